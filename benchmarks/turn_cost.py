"""What a turn costs the host in CPU time, and a player in presses.

    python -m benchmarks.turn_cost

Four people, advised by `greedy`, play whole games through the bot's own code and a real SQLite
file. The press that finishes a turn is timed, in all threads, until the mover's panel and the
channel's message are both ready to send. The baseline is encoding that turn's table picture as a
full-colour PNG with Pillow's defaults.
"""

import argparse
import asyncio
import io
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from random import Random
from statistics import median
from time import process_time

from PIL import Image

from benchmarks.host import Host
from bot.store.database import Database
from engine.agents import AGENTS
from engine.events import Placed, TurnEnded
from render.words.options.prompts import prompt_for


@dataclass(frozen=True)
class Turn:
    era: int
    seconds: float
    # Play, each choice, and any confirmation.
    presses: int
    places_a_worker: bool
    last: bool
    picture_bytes: int
    baseline_seconds: float


class TimedHost(Host):
    async def play(self, seed: int) -> list[Turn]:
        table, random, turns, presses = await self.start(seed, seed), Random(seed), [], 1
        while not table.view().over:
            seat = table.view().waiting()[0]
            view, told = table.view(seat), table.row.told_through
            key, prompt = AGENTS["greedy"](view, random), prompt_for(view)
            assert prompt
            presses += 1 + any(choice.warning for choice in prompt.choices if choice.key == key)
            began = process_time()
            table, ready = await self.press(table.id, seat, key)
            seconds = process_time() - began
            events = await self.tables.archive.events(table, told)
            over = table.view().over
            if over or any(isinstance(event, TurnEnded) for event in events):
                (png,) = [screen.picture.png for screen in ready if screen.picture]
                places = any(isinstance(event, Placed) for event in events)
                turns.append(
                    Turn(view.era, seconds, presses, places, over, len(png), baseline(png))
                )
            if table.row.told_through != told or view.simultaneous:
                presses = 1
        return turns


def baseline(png: bytes) -> float:
    image = Image.open(io.BytesIO(png)).convert("RGB")
    began = process_time()
    image.save(io.BytesIO(), "PNG")
    return process_time() - began


async def measure(games: int) -> list[Turn]:
    with tempfile.TemporaryDirectory() as folder:
        database = await Database.open(Path(folder) / "bench.sqlite3")
        try:
            host = TimedHost(database)
            return [turn for seed in range(1, games + 1) for turn in await host.play(seed)]
        finally:
            await database.close()


def report(turns: list[Turn]) -> bool:
    """Whether every target is met."""

    def cost(some: list[Turn]) -> float:
        return 1000 * median(turn.seconds for turn in some)

    usual = [turn for turn in turns if not turn.last]
    early = [turn for turn in turns if turn.era == 2]
    last = [turn for turn in turns if turn.last]
    late = [turns[n - back] for n, turn in enumerate(turns) if turn.last for back in range(1, 9)]
    ratio = sum(t.seconds for t in usual) / sum(t.baseline_seconds for t in usual)
    largest = max(turn.picture_bytes for turn in turns) / 1000
    presses = [turn.presses for turn in turns if turn.places_a_worker]
    encoding = 1000 * median(turn.baseline_seconds for turn in usual)
    print(f"{len(turns)} turns: median {cost(usual):.0f} ms, full-colour PNG {encoding:.0f} ms")
    rows = [
        ("Turn to PNG, in total", ratio, 1.0),
        ("Largest table picture, kB", largest, 400),
        ("Last turn to Era 2", cost(last) / cost(early), 1.3),
        ("The eight before it to Era 2", cost(late) / cost(early), 1.3),
        ("Presses to place a Worker, median", median(presses), 4),
    ]
    for label, value, most in rows:
        print(f"{label:36}{value:8.2f}   at most {most}{'' if value <= most else '   MISSED'}")
    within = sum(count <= 4 for count in presses) / len(presses)
    print(f"{within:.0%} of {len(presses)} placing turns take four presses or fewer, with Play")
    return all(value <= most for _label, value, most in rows)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3)
    sys.exit(not report(asyncio.run(measure(parser.parse_args().games))))
