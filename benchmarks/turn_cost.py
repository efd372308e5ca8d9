"""What a turn costs the host in CPU time, and a player in taps.

    python -m benchmarks.turn_cost

Four people, advised by `normal`, play whole games through the bot's own code and a real SQLite
file. A turn is timed in all threads: the panel that Play opens, the panel after each press, and
the channel's message, each with its picture and ready to send. The baseline is encoding the
whole table after that turn as a full-colour PNG with Pillow's defaults.
"""

import argparse
import asyncio
import gc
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
from bot.chat.wire.v2.message import V2Message
from bot.screens.kit import names
from bot.screens.kit.screen import Menu
from bot.store.database import Database
from bot.tables.model.table import Table
from engine.agents import AGENTS
from engine.events import Placed, TurnEnded
from render.pictures import draw_table
from render.words.options.prompts import prompt_for


@dataclass
class Turn:
    era: int = 0
    seconds: float = 0
    # Play is one, as are a button and a confirmation. A menu is two.
    taps: int = 1
    places_a_worker: bool = False
    last: bool = False
    picture_bytes: int = 0
    baseline_seconds: float = 0


def taps_for(panel: V2Message, key: str) -> int:
    menus = [part for part in panel.parts if isinstance(part, Menu)]
    return 2 if any(option.value == key for menu in menus for option in menu.options) else 1


def baseline(table: Table) -> float:
    png = draw_table(table.view(), names.picture_names(table)).png
    image = Image.open(io.BytesIO(png)).convert("RGB")
    began = process_time()
    image.save(io.BytesIO(), "PNG")
    return process_time() - began


class TimedHost(Host):
    async def play(self, seed: int, agent: str) -> list[Turn]:
        table, random, turns = await self.start(seed, seed), Random(seed), []
        turn, panel = Turn(), None
        while not table.view().over:
            seat = table.view().waiting()[0]
            view, told = table.view(seat), table.row.told_through
            key, prompt = AGENTS[agent](view, random), prompt_for(view)
            assert prompt

            began = process_time()
            panel = panel or await self.open_panel(table.id, seat)
            turn.taps += taps_for(panel, key)
            table, panel, ready = await self.press(table.id, seat, key, on=panel)
            turn.seconds += process_time() - began
            turn.taps += sum(bool(choice.warning) for choice in prompt.choices if choice.key == key)

            events = await self.tables.archive.events(table, told)
            turn.era, turn.last = view.era, table.view().over
            if turn.last or any(isinstance(event, TurnEnded) for event in events):
                turn.places_a_worker = any(isinstance(event, Placed) for event in events)
                turn.picture_bytes = max(len(one.picture.png) for one in ready if one.picture)
                turn.baseline_seconds = baseline(table)
                turns.append(turn)
            if table.row.told_through != told or view.simultaneous:
                turn, panel = Turn(), None
        return turns


async def measure(games: int, agent: str) -> list[Turn]:
    with tempfile.TemporaryDirectory() as folder:
        database = await Database.open(Path(folder) / "bench.sqlite3")
        try:
            host = TimedHost(database)
            return [turn for seed in range(1, games + 1) for turn in await host.play(seed, agent)]
        finally:
            await database.close()


def report(turns: list[Turn]) -> bool:
    """Prints the figures, and returns whether every target is met."""

    def cost(some: list[Turn]) -> float:
        return 1000 * median(turn.seconds for turn in some)

    usual = [turn for turn in turns if not turn.last]
    early = [turn for turn in turns if turn.era == 2]
    last = [turn for turn in turns if turn.last]
    late = [turns[n - back] for n, turn in enumerate(turns) if turn.last for back in range(1, 9)]
    ratio = sum(t.seconds for t in usual) / sum(t.baseline_seconds for t in usual)
    taps = [turn.taps for turn in turns if turn.places_a_worker]
    encoding = 1000 * median(turn.baseline_seconds for turn in usual)
    print(f"{len(turns)} turns: median {cost(usual):.0f} ms, full-colour PNG {encoding:.0f} ms")
    rows = [
        ("A whole turn to the PNG, in total", ratio, 0.8),
        ("Largest picture in the channel, kB", max(t.picture_bytes for t in turns) / 1000, 400),
        ("Last turn to Era 2", cost(last) / cost(early), 1.3),
        ("The eight before it to Era 2", cost(late) / cost(early), 1.3),
        ("Taps to place a Worker, median", median(taps), 4),
    ]
    for label, value, most in rows:
        print(f"{label:38}{value:8.2f}   at most {most}{'' if value <= most else '   MISSED'}")
    within = sum(count <= 4 for count in taps) / len(taps)
    print(f"{within:.0%} of {len(taps)} placing turns take four taps or fewer, with Play")
    return all(value <= most for _label, value, most in rows)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3)
    parser.add_argument("--agent", choices=AGENTS, default="normal")
    arguments = parser.parse_args()
    # As `anachrony run` does.
    gc.freeze()
    sys.exit(not report(asyncio.run(measure(arguments.games, arguments.agent))))
