"""The bot's own code on a real SQLite file, up to the point where it would talk to Discord."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from types import SimpleNamespace
from typing import Any

from msgspec.structs import replace

from bot.chat.delivery.sender import Sender
from bot.chat.delivery.to_channel import ToChannel
from bot.chat.delivery.transport import Transport
from bot.chat.wire.layout import lay_out
from bot.chat.wire.v2.layout import lay_out_v2
from bot.chat.wire.v2.message import V2Message
from bot.screens.kit.screen import Screen
from bot.screens.kit.viewer import Viewer
from bot.screens.play.panel import panel, question_in
from bot.services import Services
from bot.store.database import Database
from bot.tables.model.locks import Locks
from bot.tables.model.posts import decode_post
from bot.tables.model.table import Person, Place, Table
from bot.tables.play import turns
from bot.tables.seats import lobby

NAMES = ("Ann", "Bob", "Cy", "Di")
NOW = 1_800_000_000


@dataclass(frozen=True)
class Unsent(Transport):
    """Makes each message ready to send, and keeps those for the channel."""

    ready: list[Screen] = field(default_factory=list)

    async def send(self, screen: Screen, silent: bool = False) -> Any:
        self.ready.append(screen)
        return SimpleNamespace(id=self.serial, attachments=lay_out(screen).to_send({})["files"])

    async def dm(self, seat: int, screen: Screen, silent: bool = False) -> Any:
        lay_out(screen).to_send({})
        return SimpleNamespace(id=self.serial)

    async def edit(self, *message: Any) -> bool:
        return True


class Host(Services):
    """The bot's services, with the steps that a press takes through them."""

    def __init__(self, database: Database) -> None:
        self.now = NOW
        self.on_posts: Callable[[int], None] = lambda game: None
        super().__init__(database, lambda: self.now, lambda game: self.on_posts(game))

    async def start(self, seed: int, channel: int, computers: Sequence[str] = ()) -> Table:
        """Starts a game of four, with computers of these levels in place of people."""
        author, *guests = (Person(10 * channel + n, name, name) for n, name in enumerate(NAMES))
        table = await self.tables.open_lobby(Place(channel, channel, "#bench"), author)
        for person in guests[len(computers) :]:
            await self.tables.change(table.id, partial(lobby.join, person=person))
        for level in computers:
            table = await self.tables.change(table.id, partial(lobby.add_computer, author=author))
            choose = partial(lobby.set_level, author=author, computer=table.seats[-1].name)
            await self.tables.change(table.id, partial(choose, level=level))
        lobby.new_seed = lambda: seed
        return await self.tables.change(table.id, partial(lobby.start, author=author))

    async def open_panel(self, game_id: int, seat: int) -> V2Message:
        """The steps of pressing Play."""
        table = await self.tables.get(game_id)
        user_id = table.seats[seat].user_id or 0
        await self.personal.preferences(user_id)
        note = await self.personal.note(game_id, user_id)
        return _ready(await panel(self, table, Viewer(user_id, table.row.channel_id), note=note))

    async def press(
        self,
        game_id: int,
        seat: int,
        key: str,
        *,
        on: V2Message | None = None,
        with_panel: bool = True,
    ) -> tuple[Table, V2Message | None, list[Screen]]:
        """The steps of `moves.make_move`, then those of `Delivery`.

        Returns the table, the panel that replaces `on`, and what the channel is sent.
        """
        table = await self.tables.get(game_id)
        user_id = table.seats[seat].user_id or 0
        await self.personal.preferences(user_id)
        question_in(table.view(seat))
        moved, reply = await self.move(table, seat, key), None
        if with_panel:
            viewer, since = Viewer(user_id, table.row.channel_id), table.row.told_through
            shown = replace(on.picture, png=b"") if on and on.picture else None
            reply = _ready(await panel(self, moved, viewer, since=since, picture=shown))
        return moved, reply, await self._drain(game_id)

    async def move(self, table: Table, seat: int, key: str) -> Table:
        """Only commits the move."""
        row = table.seats[seat]
        person = Person(row.user_id or 0, row.name, row.username)
        move = partial(turns.move, person=person, seat=seat, prompt=row.prompt, keys=[key])
        return await self.tables.change(table.id, move)

    async def _drain(self, game_id: int) -> list[Screen]:
        ready: list[Screen] = []
        nothing: Any = None
        while row := await self.outbox.oldest(game_id):
            present = await self.tables.get(game_id)
            transport = Unsent(nothing, nothing, self.outbox, present, row.id, 0, ready)
            sender = Sender(self, transport, ToChannel(self, transport), Locks())
            await sender.deliver(decode_post(row.post))
            await self.outbox.remove(row)
        return ready


def _ready(screen: Screen) -> V2Message:
    message = lay_out_v2(screen)
    assert message
    message.to_edit({})["view"].to_components()
    return message
