"""The work that a start does once: after an upgrade, an erasure or a restore."""

import sqlite3
from contextlib import closing
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

from benchmarks.host import NOW
from bot.services import Services


class Starts(NamedTuple):
    """Seconds until the games are open."""

    filling_in_results: float
    compacting: float
    taking_up_a_restore: float


async def _start_after(path: Path, statement: str) -> float:
    with closing(sqlite3.connect(path, isolation_level=None)) as sql:
        sql.execute(statement)
    began = perf_counter()
    services = await Services.open(path, lambda: NOW, lambda game: None)
    seconds = perf_counter() - began
    await services.close()
    return seconds


async def measure(path: Path) -> Starts:
    return Starts(
        await _start_after(path, "UPDATE results SET place = NULL"),
        await _start_after(path, "REPLACE INTO chores VALUES ('compact')"),
        await _start_after(path, "UPDATE games SET restored = 1 WHERE status = 'playing'"),
    )
