"""What a table is told of its seed: its hash at the start, and the seed itself at the end.

A restored game has had several. Only its first and its last are named, and its export has them all.
"""

from bot.tables.model import seeds
from bot.tables.model.table import Table
from engine.model.luck import seed_hash
from render.catalogue import _


def sealed_seed_text(table: Table) -> str:
    """The hash that commits the bot to the seed, for the start of a game and after a restore."""
    first, *later = seeds.in_order(table.row)
    if later:
        line = _(
            "-# 🔒 From now on all luck follows from a new seed, shown at the end. "
            "Its SHA-256 is `{hash}`. The first seed's is `{first}`"
        )
        return line.format(hash=seed_hash(later[-1]), first=seed_hash(first))
    line = _("-# 🔒 All luck follows from a seed, shown at the end. Its SHA-256 is `{hash}`")
    return line.format(hash=seed_hash(first))


def seed_text(table: Table) -> str:
    """The seed itself, for a game that is over."""
    assert not table.is_open
    if retired := seeds.retired(table.row):
        line = _(
            "-# 🔓 The seed was `{first}` at the start, and `{seed}` since the last restore. "
            "Export the game to verify every roll."
        )
        return line.format(first=retired[0].seed, seed=table.row.seed)
    line = _("-# 🔓 The seed was `{seed}`. Export the game to verify every roll.")
    return line.format(seed=table.row.seed)
