"""One person's command or press, and all that a screen needs in order to answer it."""

from collections.abc import Awaitable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from typing import Literal, Protocol

from bot.club.premises import Premises
from bot.club.service import Club
from bot.host.pacing import Pace
from bot.screens.kit import text
from bot.screens.kit.screen import Screen
from bot.screens.kit.viewer import Viewer
from bot.services import Services
from bot.store.club.servers import ServerSettings
from bot.store.database import Unavailable
from bot.store.rows import Preferences
from bot.tables.model import consent
from bot.tables.model.refusals import Refused, Why
from bot.tables.model.table import Person, Place, Table
from bot.tables.seats import naming, relocating
from bot.tables.service import Tables
from render.catalogue import _


class Declined(Exception):
    """Ends a request with this reply, having changed nothing."""

    def __init__(self, reply: str | Screen) -> None:
        super().__init__()
        self.screen = Screen(reply) if isinstance(reply, str) else reply


class Obstacle(Enum):
    """What keeps the bot's messages out of a channel."""

    NOT_IN_SERVER = auto()
    # A group DM, or a DM between two people.
    NOT_IN_CHAT = auto()
    PRIVATE_THREAD = auto()
    LOCKED_THREAD = auto()
    AUTOMOD = auto()
    # For any other reason.
    REFUSED = auto()
    # An outage or a rate limit, which passes by itself.
    DELAY = auto()


class Channel(Protocol):
    """The channel in which a request was made, and what a screen may ask of Discord from there."""

    @property
    def place(self) -> Place: ...

    @property
    def kind(self) -> Literal["dm", "text", "thread", "other"]: ...

    @property
    def is_managed_by_asker(self) -> bool:
        """Whether the person who asks has Manage Channels here."""

    @property
    def asker_manages_server(self) -> bool: ...

    def asker_has_role(self, role_id: int) -> bool: ...

    def asker_sees(self, channel_id: int, parent_id: int | None = None) -> bool:
        """Whether the person who asks is known to see that channel of this server."""

    @property
    def premises(self) -> Premises:
        """This channel's server."""

    @property
    def obstacle(self) -> Obstacle | None:
        """What is known, without trying, to keep the bot from posting here. Never a delay."""

    @property
    def invite_link(self) -> str: ...

    def allows_bot(self, permission: str) -> bool:
        """Whether the bot has a permission here, by discord.py's name for it."""

    async def see_posted(
        self, channel_id: int, opening: Awaitable[Table]
    ) -> tuple[Table, Obstacle | None]:
        """Opens a lobby in that channel, and finds out what its message meets, if anything."""

    @property
    def asker_may_post(self) -> bool: ...

    async def post(self, screen: Screen) -> Obstacle | None:
        """Tries once to show the screen to everyone here. Returns what kept it out, if anything."""

    async def is_lost(self, table: Table) -> bool:
        """Whether that game's channel is gone, or closed to the bot."""


@dataclass(frozen=True)
class Request:
    """Who is asking, where, and the services with which to answer them."""

    services: Services
    person: Person
    preferences: Preferences
    channel: Channel
    # A command's arguments by name, as far as they are filled in. Empty for a press.
    arguments: Mapping[str, object]

    @property
    def tables(self) -> Tables:
        return self.services.tables

    @property
    def club(self) -> Club:
        return self.services.club

    @property
    def guild_id(self) -> int:
        """The server, or 0 in a DM."""
        return self.channel.place.guild_id

    async def server_settings(self) -> ServerSettings:
        return await self.club.servers.settings(self.guild_id)

    async def is_referee(self) -> bool:
        """Whether the person has this server's referee role, or manages the server."""
        role_id = (await self.server_settings()).referee_role_id
        has_role = role_id is not None and self.channel.asker_has_role(role_id)
        return not self.in_dm and (has_role or self.channel.asker_manages_server)

    @property
    def channel_id(self) -> int:
        return self.channel.place.channel_id

    @property
    def in_dm(self) -> bool:
        return self.channel.kind == "dm"

    @property
    def viewer(self) -> Viewer:
        return Viewer(self.person.id, self.channel_id, self.preferences.text_only)

    def manages(self, table: Table) -> bool:
        """Whether the person manages that game's channel. We know it only of this channel."""
        return table.row.channel_id == self.channel_id and self.channel.is_managed_by_asker

    def moderates(self, table: Table) -> bool:
        """Whether managing its channel gives the person a say in that game."""
        in_lobby = table.row.status == "lobby"
        return self.manages(table) and (in_lobby or consent.may_moderate(table, self.person.id))

    async def require_room_at(self, table: Table) -> None:
        """Refuses if a seat at this table would put the person in too many games."""
        if table.seat_of(self.person.id) is None:
            await self.tables.require_room_for(self.person.id)

    async def table_here(self) -> Table:
        return await self._up_to_date(await self.tables.in_channel(self.channel_id))

    async def table(self, game_id: int) -> Table:
        """Loads a game, if the person plays in it or it is in this channel. Ids can be forged."""
        table = await self.tables.get(game_id)
        if table.row.channel_id != self.channel_id and table.seat_of(self.person.id) is None:
            raise Refused(Why.NOT_SEATED if self.in_dm else Why.NO_GAME)
        return await self._up_to_date(table)

    async def _up_to_date(self, table: Table) -> Table:
        """The table, having taken note of the person's new name, or that they have found it."""
        person = self.person
        # A look at the game must work even while nothing can be saved.
        with suppress(Unavailable):
            # A nickname is one server's.
            in_server = self.channel.place.guild_id == table.row.guild_id
            if in_server and naming.is_outdated(table, person):
                table = await self.tables.change(table.id, partial(naming.rename, person=person))
            if self.channel_id == table.row.channel_id and relocating.is_new_here(table, person.id):
                arrive = partial(relocating.arrive, person=person)
                table = await self.tables.change(table.id, arrive)
        return table


def require_pace(pace: Pace, user_id: int) -> None:
    """Counts a request, and declines it if the person has made too many of late."""
    if seconds := pace.seconds_to_wait(user_id):
        message = _("That is more than I take from one person. Try again in {time}.")
        raise Declined(message.format(time=text.duration(seconds)))
