"""The memory that games with `hard` computers take, in all processes.

As in `benchmarks.load` it is the sum of the processes' peak resident sizes, so pages that they
share count once for each. The largest worker of each kind stands for the others.
"""

import asyncio
import gc
import resource
import sys
from pathlib import Path
from random import Random
from typing import NamedTuple

from benchmarks.host import Host
from bot.store.database import Database
from engine.agents import AGENTS

_FIRST_CHANNEL = 10**8


class Memory(NamedTuple):
    """Megabytes, and the CPU seconds of the processes that think."""

    bot: float
    thinkers: float
    painters: float
    thinking_seconds: float

    @property
    def total(self) -> float:
        return self.bot + self.thinkers + self.painters


def _megabytes(usage: resource.struct_rusage) -> float:
    return usage.ru_maxrss / (1024 if sys.platform == "darwin" else 1) / 1024


async def _play(host: Host, seed: int, eras: int) -> None:
    """One person's presses, each with its panel, against three computers."""
    game_id = (await host.start(seed, _FIRST_CHANNEL + seed, ["hard"] * 3)).id
    random = Random(seed)
    while (table := await host.tables.get(game_id)).is_open and table.game.era <= eras:
        (seat,) = table.people()
        if table.row.run:
            await host.tables.computers.watch(game_id)
        else:
            await host.press(game_id, seat, AGENTS["greedy"](table.view(seat), random))


async def _measure(path: Path, games: int, eras: int) -> Memory:
    host = Host(await Database.open(path))
    try:
        await asyncio.gather(*(_play(host, seed, eras) for seed in range(1, games + 1)))
        thinkers = len(host.thinkers.pids)
        painters = len(host.painters.workers.pids) if host.painters.workers else 0
        # The smaller kind ends first, since only the peak of all that have ended can be read.
        host.thinkers.close()
        thinker = resource.getrusage(resource.RUSAGE_CHILDREN)
    finally:
        await host.close()
    return Memory(
        _megabytes(resource.getrusage(resource.RUSAGE_SELF)),
        thinkers * _megabytes(thinker),
        painters * _megabytes(resource.getrusage(resource.RUSAGE_CHILDREN)),
        thinker.ru_utime + thinker.ru_stime,
    )


def measure(path: Path, games: int, eras: int) -> Memory:
    """Plays so many games at once, through so many Eras. It needs a process of its own."""
    # As `anachrony run` does.
    gc.freeze()
    return asyncio.run(_measure(path, games, eras))
