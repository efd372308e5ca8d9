"""Whether the bot stays fair to every game at ten times its usual size.

    python -m benchmarks.scale [holds] [reminders] [memory] [starting]

The usual size is 300 finished and 200 running games, and two games with computers. One server has
all the finished games, and one party of regulars has one game in 25. The larger database takes
2 GB of the temporary folder, and three times that while it is compacted.
"""

import argparse
import asyncio
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from multiprocessing import get_context
from pathlib import Path

from benchmarks.scale import holds, memory, reminders, starting
from benchmarks.stored import FINISHED, RUNNING, Copy, add, script, store_originals

ERAS = 7
_REGULARS = 1
_GAMES_ON_A_SERVER = 400

# What is measured, its value, and the most that it may be if it has a target.
Row = tuple[str, float, float | None]


@dataclass(frozen=True)
class Size:
    """So many times the usual size. The two originals count among its games."""

    times: int

    @property
    def finished(self) -> range:
        return range(3, 2 + 300 * self.times)

    @property
    def running(self) -> range:
        return range(self.finished.stop, 1 + 500 * self.times)

    def copies(self) -> Iterator[Copy]:
        def party(game: int) -> int:
            return 3 + game % (20 * self.times) if game % 25 else _REGULARS

        for game in self.finished:
            yield Copy(game, FINISHED, 1, party(game))
        for number, game in enumerate(self.running):
            yield Copy(game, RUNNING, 1 + number // _GAMES_ON_A_SERVER, party(game))


def holds_rows(path: Path, size: Size) -> list[Row]:
    it = asyncio.run(holds.measure(path, script(0), size.running, size.finished, 10 * _REGULARS))
    return [
        ("A move holds the database, median ms", 1000 * it.usual_move, None),
        ("A slow move (1 in 20), ms", 1000 * it.slow_move, None),
        *((f"{name}, ÷ a slow move", held / it.slow_move, 1) for name, held in it.commands.items()),
        ("An erasure's longest step, ÷ a slow move", it.erasure / it.slow_move, None),
    ]


def reminders_rows(path: Path, size: Size) -> list[Row]:
    it = asyncio.run(reminders.measure(path, script(0)))
    return [
        ("Reminders sent", it.sent, None),
        ("Seconds until the last", it.seconds, 300),
        ("Most requests in a second", it.most_requests_a_second, 50),
        ("A turn's message alone, median ms", 1000 * it.turn_alone, None),
        ("A turn's message meanwhile, ÷ that", it.turn_meanwhile / it.turn_alone, 1.25),
    ]


def memory_rows(path: Path, size: Size) -> list[Row]:
    with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
        it = fresh.submit(memory.measure, path, 2 * size.times, ERAS).result()
    return [
        ("Games with three hard computers", 2 * size.times, None),
        ("The bot's process, MB", it.bot, None),
        ("Thinking processes, MB", it.thinkers, None),
        ("Drawing processes, MB", it.painters, None),
        ("All processes, MB", it.total, 400),
    ]


def starting_rows(path: Path, size: Size) -> list[Row]:
    it = asyncio.run(starting.measure(path))
    return [
        ("A start that works out all results, seconds", it.filling_in_results, None),
        ("A start after an erasure, seconds", it.compacting, None),
        ("A start after a restore, seconds", it.taking_up_a_restore, None),
    ]


# In the order in which they run. The later ones leave games changed or deleted.
PARTS: dict[str, Callable[[Path, Size], list[Row]]] = {
    "reminders": reminders_rows,
    "memory": memory_rows,
    "holds": holds_rows,
    "starting": starting_rows,
}


def main(parts: list[str]) -> bool:
    """Whether every target is met."""
    columns = []
    with tempfile.TemporaryDirectory() as folder:
        originals = Path(folder) / "originals.sqlite3"
        asyncio.run(store_originals(originals))
        for size in Size(1), Size(10):
            path = shutil.copyfile(originals, Path(folder) / f"{size.times}.sqlite3")
            add(path, size.copies())
            columns.append(
                [row for part in PARTS if part in parts for row in PARTS[part](path, size)]
            )
    print(f"{'':50}{'Usual':>8}{'Ten times':>11}")
    met = True
    for (label, usual, most), (_label, tenfold, _most) in zip(*columns, strict=True):
        missed = most is not None and max(usual, tenfold) > most
        aim = "" if most is None else f"   at most {most}{'   MISSED' * missed}"
        print(f"{label:50}{usual:8.2f}{tenfold:11.2f}{aim}")
        met &= not missed
    return met


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; all by default")
    chosen = parser.parse_args().parts or list(PARTS)
    if unknown := set(chosen) - set(PARTS):
        parser.error(f"there is no part {min(unknown)}")
    sys.exit(not main(chosen))
