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
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from time import process_time
from types import SimpleNamespace
from typing import Any

from PIL import Image

from bot.chat.courier import Courier
from bot.chat.panel import panel
from bot.chat.screen import Screen
from bot.chat.viewer import Viewer
from bot.store.database import Database
from bot.store.games import Games
from bot.store.outbox import Outbox
from bot.store.personal import Personal
from bot.tables import lobby, play
from bot.tables.locks import Locks
from bot.tables.table import Person, Place, Table
from bot.tables.tables import Tables
from engine.agents import AGENTS
from engine.events import Placed, TurnEnded
from render.words.prompts import prompt_for

PEOPLE = [Person(n, name, name) for n, name in enumerate(("Ann", "Bob", "Cy", "Di"), start=1)]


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


@dataclass(frozen=True)
class Unsent(Courier):
    """Does all that a courier does but talk to Discord."""

    ready: list[Screen] = field(default_factory=list)

    async def _send(self, screen: Screen) -> Any:
        screen.to_send({})
        self.ready.append(screen)
        return SimpleNamespace(id=self.row.id)

    async def _dm(self, seat: int, screen: Screen, silent: bool = False) -> Any:
        screen.to_send({})
        return SimpleNamespace(id=self.row.id)

    async def _edit(self, *message: Any) -> bool:
        return True


class Host:
    def __init__(self, database: Database) -> None:
        self.tables = Tables(Games(database), lambda: 1_800_000_000, lambda game: None)
        self.components = None
        self.outbox = Outbox(database)
        self.personal = Personal(database)

    async def start(self, seed: int) -> Table:
        table = await self.tables.open_lobby(Place(1, seed, "#bench"), PEOPLE[0])
        for person in PEOPLE[1:]:
            await self.tables.change(table.id, partial(lobby.join, person=person))
        lobby.new_seed = lambda: seed
        return await self.tables.change(table.id, partial(lobby.start, author=PEOPLE[0]))

    async def press(self, game_id: int, seat: int, key: str) -> tuple[Table, list[Screen]]:
        """The steps of `moves.make_move`, then those of `Delivery`."""
        table = await self.tables.get(game_id)
        row = table.seats[seat]
        person = Person(row.user_id or 0, row.name, row.username)
        await self.personal.preferences(person.id)
        prompt_for(table.view(seat))
        move = partial(play.move, person=person, seat=seat, prompt=row.prompt, keys=[key])
        moved = await self.tables.change(game_id, move)
        since = table.row.told_through
        (await panel(self.tables.archive, moved, Viewer(person.id), since=since)).to_edit({})
        ready: list[Screen] = []
        while post := await self.outbox.oldest(game_id):
            bot: Any = self
            await Unsent(bot, await self.tables.get(game_id), post, Locks(), ready).deliver()
            await self.outbox.remove(post)
        return moved, ready

    async def play(self, seed: int) -> list[Turn]:
        table, random, turns, presses = await self.start(seed), Random(seed), [], 1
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
            host = Host(database)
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
