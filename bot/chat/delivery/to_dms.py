"""The destination of a table's messages while its channel is lost: its players' DMs."""

from collections.abc import Sequence

from bot.chat.delivery.panels import ask_by_dm, last_asked
from bot.chat.delivery.transport import Transport
from bot.screens.kit import names
from bot.screens.kit.screen import Screen
from bot.services import Services
from bot.tables.model.posts import Matter, NoticePost, PanelPost, TurnPost, WaitingPost
from bot.tables.play.quiet_times import seat_is_resting
from render.catalogue import speaking


class ToDms:
    """A `Destination` that never touches the channel."""

    reminds_by_dm = True

    def __init__(self, services: Services, transport: Transport) -> None:
        self._services, self._transport, self._table = services, transport, transport.table

    async def write_to(
        self, seat: int, screen: Screen, silent: bool = False, asks: Matter | None = None
    ) -> bool:
        """Sends a DM, silently if its reader is resting. Returns whether it arrived."""
        silent = silent or seat_is_resting(self._table, seat)
        if message := await self._transport.dm(seat, screen, silent):
            await self._transport.note_asking(message, asks, self._table.seats[seat].user_id)
        return message is not None

    async def announce(
        self, screen: Screen, silent: bool = False, asks: Matter | None = None
    ) -> None:
        """Gives everyone what the channel would have shown. It rings for those it would ping."""
        for seat in self._table.people():
            pinged = self._table.seats[seat].user_id in screen.ping
            await self.write_to(seat, self.as_dm(screen), silent or not pinged, asks)

    async def call(self, screen: Screen, silent: bool = False, asks: Matter | None = None) -> None:
        for seat in self._table.people():
            if self._table.seats[seat].user_id in screen.ping:
                await self.write_to(seat, self.as_dm(screen), silent, asks)

    def as_dm(self, screen: Screen) -> Screen:
        """A message for the channel, with a line that says which game it is about."""
        with speaking(screen.language):
            return Screen(*screen.body, names.game_link(self._table), controls=screen.controls)

    async def show_lobby(self) -> None:
        """Does nothing, since nobody waits for a move in a lobby."""

    async def show_who_is_missing(self, post: WaitingPost) -> None:
        """Does nothing, since the panels show it."""

    async def tell_end(self, post: TurnPost | NoticePost, called: Sequence[int]) -> list[int]:
        """Does nothing, since each person's own result says it all."""
        return []

    async def tell_turn(self, post: TurnPost) -> None:
        """Sends their panel to whoever is next."""
        services, table = self._services, self._table
        if post.through != table.row.told_through:
            return
        for seat in post.ping:
            asking = PanelPost(seat, post.through, table.seats[seat].prompt)
            is_waited_for = table.seats[seat].clocks.waiting_since is not None
            if is_waited_for and await last_asked(services, table, seat) != asking:
                await ask_by_dm(services, self._transport, asking)
