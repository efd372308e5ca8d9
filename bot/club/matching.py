"""Finding people a game: as soon as enough want the same, it starts."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from bot.club.opening import NewGame, Opener
from bot.club.premises import Premises
from bot.store.club.servers import Servers
from bot.store.club.wishes import Wish, Wishes, Withdrawn, fulfil
from bot.store.rows import DAY
from bot.tables.model import templates
from bot.tables.model.locks import Locks
from bot.tables.model.options import PACE
from bot.tables.model.table import Person, Table
from render.catalogue import _, speaking

WISH_SECONDS = 3 * DAY


def alike(wishes: Sequence[Wish]) -> list[list[Wish]]:
    """The wishes, grouped by their terms and their place. The oldest come first."""
    groups: dict[tuple[int, str, int], list[Wish]] = {}
    for wish in wishes:
        groups.setdefault((wish.players, wish.pace, wish.channel_id), []).append(wish)
    return list(groups.values())


@dataclass(frozen=True)
class Matchmaker:
    """Turns a server's wishes into games."""

    wishes: Wishes
    servers: Servers
    opener: Opener
    _lock: Locks = field(default_factory=Locks)

    async def match(self, guild_id: int, premises: Premises) -> list[Table]:
        """Starts every game for which there are enough people. Raises as `Opener.open` does."""
        started = []
        async with self._lock(guild_id):
            while party := await self._next_party(guild_id):
                with suppress(Withdrawn):
                    started.append(await self._start(party, premises))
        return started

    async def _next_party(self, guild_id: int) -> list[Wish]:
        groups = alike(await self.wishes.of_server(guild_id, self.opener.tables.clock()))
        return next((one[: one[0].players] for one in groups if len(one) >= one[0].players), [])

    async def _start(self, party: Sequence[Wish], premises: Premises) -> Table:
        first = party[0]
        settings = await self.servers.settings(first.guild_id)
        language = settings.language or first.language
        with speaking(language):
            name = _("Anachrony match {number}").format(number=first.id)
        game = NewGame(
            first.guild_id,
            settings.home_id or first.channel_id,
            name,
            language,
            templates.with_value(settings.template, PACE, first.pace),
            [(Person(wish.user_id, wish.name, wish.username), None) for wish in party],
        )
        return await self.opener.open(premises, game, lambda sql, _game_id: fulfil(sql, party))
