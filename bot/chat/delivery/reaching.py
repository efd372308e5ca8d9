"""Making sure that whoever stands to lose something is told where they can see it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial

from bot.chat.delivery.to_dms import ToDms
from bot.chat.delivery.transport import Transport
from bot.screens.kit.screen import Screen
from bot.screens.table.stakes import stake_matter, stake_screen
from bot.services import Services
from bot.store.rows import DAY
from bot.tables.model.posts import Matter, StakePost
from bot.tables.play import silence
from bot.tables.play.quiet_times import is_resting, next_awake
from render.catalogue import speaking


@dataclass(frozen=True)
class Reach:
    """Sends the DMs that stand in for a channel which a player cannot see, or is not reading."""

    services: Services
    transport: Transport
    channel_is_lost: bool

    def needs_dm(self, seat: int) -> bool:
        """Whether a DM is the only way known to the seat's player."""
        return self.channel_is_lost or self.transport.table.seats[seat].outside

    async def copy(
        self, screen: Screen, asks: Matter | None, asked: Iterable[int], *, to_all: bool
    ) -> None:
        """DMs what the channel was just sent to those who would miss it there.

        The `asked` seats must answer it, and so get it even while they are away.
        """
        table, asked = self.transport.table, set(asked)
        dms = ToDms(self.services, self.transport)
        for seat in table.people():
            row, preferences = table.seats[seat], table.preferences_of(seat)
            pinged = row.user_id in screen.ping
            is_away = next_awake(preferences, table.loaded_at) > table.loaded_at + DAY
            is_for_them = (row.outside and (to_all or pinged)) or (is_away and seat in asked)
            # They have asked for it themselves, or get word of their own.
            is_told = asks == Matter("caretaker", seat)
            if is_for_them and not (self.channel_is_lost or is_told):
                await dms.write_to(seat, dms.as_dm(screen), not pinged, asks)
            if seat in asked and self.needs_dm(seat) and row.user_id:
                await self._note(seat, reached=not await self.transport.dm_is_closed(row.user_id))

    async def tell_stake(self, post: StakePost) -> tuple[Screen, bool] | None:
        """Sends the post's DM. If it cannot, returns the channel's message and if it is silent."""
        table = self.transport.table
        preferences = await self.services.personal.preferences(post.user_id)
        with speaking(preferences.speaks):
            screen = stake_screen(table, post, by_dm=True)
        seat = table.seat_of(post.user_id)
        gets_notices = seat is not None and self.needs_dm(seat)
        if screen is None or (gets_notices and post.stake in ("offered", "resumed")):
            return None
        silent = is_resting(preferences, table.loaded_at)
        sent = await self.transport.dm_user(post.user_id, preferences, screen, silent)
        if sent:
            await self.transport.note_asking(sent, stake_matter(table, post), post.user_id)
        is_warning = post.stake in ("warning", "short_of_time")
        if seat is not None and is_warning:
            await self._note(seat, reached=sent is not None or not self.needs_dm(seat))
        # The channel has a notice of its own for all but the warnings.
        if sent or not is_warning:
            return None
        in_channel = stake_screen(table, post, by_dm=False)
        return (in_channel, silent) if in_channel else None

    async def _note(self, seat: int, *, reached: bool) -> None:
        table = self.transport.table
        if table.seats[seat].clocks.unreached == reached:
            note = partial(silence.note_reach, number=seat, reached=reached)
            await self.services.tables.change(table.id, note)
