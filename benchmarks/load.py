"""How many turns a second the bot finishes, and whether stored games slow it.

    python -m benchmarks.load [--stored 1000 10000] [--live 8]

A database is filled with copies of one four-player game: nine in ten finished, the rest stopped
half-way. A fresh process then plays whole games on it, all at once and as fast as it can: every
press is loaded, checked and committed, and every message and DM is drawn with its picture. The
moves were chosen beforehand. The larger file takes a few GB of the temporary folder.
"""

import argparse
import asyncio
import gc
import resource
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from multiprocessing import get_context
from pathlib import Path
from time import perf_counter, process_time

from benchmarks.host import NOW, Host
from benchmarks.stored import FINISHED, RUNNING, Copy, Script, add, next_id, script, store_originals
from bot.store.database import Database

TICK_SECONDS = 0.005


@dataclass(frozen=True)
class Figures:
    turns_a_second: float
    cpu_ms_a_turn: float
    longest_stall_ms: float
    start_up_ms: float
    memory_mb: float


def fill(path: Path, games: int) -> None:
    """Adds copies until there are about so many games."""
    new_ids = range(next_id(path), games + 1)
    add(path, (Copy(new, FINISHED if new % 10 else RUNNING, new // 20, new) for new in new_ids))


async def start_up(path: Path) -> tuple[Database, Host]:
    """What the bot does before it serves, and the first round of its timer."""
    database = await Database.open(path)
    host = Host(database)
    await host.outbox.games_due(NOW)
    await host.tables.wake_computers()
    await host.tables.remind()
    return database, host


async def play(path: Path, scripts: list[Script], first_channel: int, panels: bool) -> Figures:
    starts = []
    # The best of many, since it takes so little that one hiccup of the disk would double it.
    for _ in range(50):
        began = perf_counter()
        database, host = await start_up(path)
        starts.append(perf_counter() - began)
        await database.close()
    database, host = await start_up(path)
    stall = 0.0

    async def watch() -> None:
        nonlocal stall
        while True:
            asleep = perf_counter()
            await asyncio.sleep(TICK_SECONDS)
            stall = max(stall, perf_counter() - asleep - TICK_SECONDS)

    async def one_game(game_id: int, moves: Script) -> None:
        for seat, key, _ends in moves:
            await host.press(game_id, seat, key, with_panel=panels)

    try:
        tables = [await host.start(n, first_channel + n) for n in range(1, len(scripts) + 1)]
        watcher, began, cpu = asyncio.create_task(watch()), perf_counter(), process_time()
        await asyncio.gather(*map(one_game, (table.id for table in tables), scripts))
        seconds, cpu = perf_counter() - began, process_time() - cpu
        watcher.cancel()
        workers = len(host.painters.workers.pids) if host.painters.workers else 0
    finally:
        host.painters.dismiss_workers()
        await database.close()
    turns = sum(ends for moves in scripts for _seat, _key, ends in moves)
    own, children = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    cpu += children.ru_utime + children.ru_stime
    # For children it is the peak of the largest.
    kilobytes = own.ru_maxrss + workers * children.ru_maxrss
    memory = kilobytes / (1024 if sys.platform == "darwin" else 1) / 1024
    return Figures(turns / seconds, 1000 * cpu / turns, 1000 * stall, 1000 * min(starts), memory)


def measure(path: Path, scripts: list[Script], first_channel: int, panels: bool) -> Figures:
    # As `anachrony run` does.
    gc.freeze()
    return asyncio.run(play(path, scripts, first_channel, panels))


def main(stored: list[int], live: int) -> bool:
    """Whether every target is met."""
    scripts, results = [script(seed) for seed in range(1, live + 1)], []
    with (
        tempfile.TemporaryDirectory() as folder,
        ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as fresh,
    ):
        path = Path(folder) / "load.sqlite3"
        game_bytes = asyncio.run(store_originals(path))
        runs = [(games, False) for games in stored] + [(stored[-1], True)]
        print(f"{'Stored games':26}turns/s  CPU ms/turn  stall ms  start-up ms  memory MB")
        for number, (games, panels) in enumerate(runs, start=1):
            fill(path, games)
            it = fresh.submit(measure, path, scripts, number * 10**7, panels).result()
            results.append(it)
            print(
                f"{f'{games:,}' + ', with every panel' * panels:26}{it.turns_a_second:7.1f}"
                f"{it.cpu_ms_a_turn:13.1f}{it.longest_stall_ms:10.0f}{it.start_up_ms:13.1f}"
                f"{it.memory_mb:11.0f}",
                flush=True,
            )
    few, many = results[0], results[-2]
    rows = [
        ("Seconds for 20 turns", 20 / min(few.turns_a_second, many.turns_a_second), 1.0),
        ("Longest stall, ms", max(few.longest_stall_ms, many.longest_stall_ms), 100),
        ("Memory, MB", max(it.memory_mb for it in results), 300),
        ("Growth of the time a turn", few.turns_a_second / many.turns_a_second, 1.2),
        ("Growth of start-up", many.start_up_ms / few.start_up_ms, 1.2),
        ("Growth of memory", many.memory_mb / few.memory_mb, 1.2),
        ("A finished game on disk, MB", game_bytes / 1e6, 1.0),
    ]
    for label, value, most in rows:
        print(f"{label:30}{value:8.2f}   under {most}{'' if value < most else '   MISSED'}")
    return all(value < most for _label, value, most in rows)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--stored", type=int, nargs=2, default=[1000, 10000])
    parser.add_argument("--live", type=int, default=8)
    options = parser.parse_args()
    sys.exit(not main(options.stored, options.live))
