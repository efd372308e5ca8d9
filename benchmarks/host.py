"""The bot's own code on a real SQLite file, up to the point where it would talk to Discord."""

from dataclasses import dataclass, field
from functools import partial
from types import SimpleNamespace
from typing import Any

from bot.chat.delivery.posting import Courier
from bot.screens.kit.screen import Screen
from bot.screens.kit.viewer import Viewer
from bot.screens.play.panel import panel
from bot.store.database import Database
from bot.store.games import Games
from bot.store.outbox import Outbox
from bot.store.personal import Personal
from bot.tables.model.locks import Locks
from bot.tables.model.table import Person, Place, Table
from bot.tables.play import turns
from bot.tables.seats import lobby
from bot.tables.service import Tables
from render.words.options.prompts import prompt_for

NAMES = ("Ann", "Bob", "Cy", "Di")
NOW = 1_800_000_000


@dataclass(frozen=True)
class Unsent(Courier):
    ready: list[Screen] = field(default_factory=list)

    async def _send(self, screen: Screen, silent: bool = False) -> Any:
        self.ready.append(screen)
        return SimpleNamespace(id=self.row.id, attachments=screen.to_send({})["files"])

    async def _dm(self, seat: int, screen: Screen, silent: bool = False) -> Any:
        screen.to_send({})
        return SimpleNamespace(id=self.row.id)

    async def _edit(self, *message: Any) -> bool:
        return True


class Host:
    def __init__(self, database: Database) -> None:
        self.tables = Tables(Games(database), lambda: NOW, lambda game: None)
        self.components = None
        self.outbox = Outbox(database)
        self.personal = Personal(database)

    async def start(self, seed: int, channel: int) -> Table:
        author, *guests = (Person(10 * channel + n, name, name) for n, name in enumerate(NAMES))
        table = await self.tables.open_lobby(Place(channel, channel, "#bench"), author)
        for person in guests:
            await self.tables.change(table.id, partial(lobby.join, person=person))
        lobby.new_seed = lambda: seed
        return await self.tables.change(table.id, partial(lobby.start, author=author))

    async def press(
        self, game_id: int, seat: int, key: str, *, with_panel: bool = True
    ) -> tuple[Table, list[Screen]]:
        """The steps of `moves.make_move`, then those of `Delivery`."""
        table = await self.tables.get(game_id)
        row = table.seats[seat]
        person = Person(row.user_id or 0, row.name, row.username)
        await self.personal.preferences(person.id)
        prompt_for(table.view(seat))
        move = partial(turns.move, person=person, seat=seat, prompt=row.prompt, keys=[key])
        moved = await self.tables.change(game_id, move)
        if with_panel:
            since = table.row.told_through
            (await panel(self.tables.archive, moved, Viewer(person.id), since=since)).to_edit({})
        ready: list[Screen] = []
        while post := await self.outbox.oldest(game_id):
            bot: Any = self
            await Unsent(bot, await self.tables.get(game_id), post, Locks(), ready).deliver()
            await self.outbox.remove(post)
        return moved, ready
