"""What a table is told of its seed: its hash at the start, and the seed itself at the end."""

from bot.tables.model.table import Table
from engine.model.luck import seed_hash
from render.catalogue import _


def sealed_seed_text(table: Table) -> str:
    line = _("-# 🔒 All luck follows from a seed, shown at the end. Its SHA-256 is `{hash}`")
    return line.format(hash=seed_hash(int(table.row.seed)))


def seed_text(table: Table) -> str:
    assert not table.is_open
    line = _("-# 🔓 The seed was `{seed}`. Export the game to verify every roll.")
    return line.format(seed=table.row.seed)
