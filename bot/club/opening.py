"""Starting a game in a thread of its own, for people whom the bot has brought together."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.club.premises import Premises
from bot.store.club.directory import Directory
from bot.store.games import Rider
from bot.tables.model import templates
from bot.tables.model.table import Change, Person, Place, Table
from bot.tables.seats import inviting
from bot.tables.service import Tables
from render.catalogue import speaking

# The host of such a game.
_NOBODY = Person(0, name="", username="")


@dataclass(frozen=True)
class NewGame:
    """A game to be opened: where, with which options, and for whom."""

    guild_id: int
    home_id: int
    thread_name: str
    language: str
    template: str
    # Each person's Path, or None to have Paths and seats dealt.
    seating: Sequence[tuple[Person, str | None]]


@dataclass(frozen=True)
class Opener:
    """Opens threads, and starts games in them."""

    tables: Tables
    directory: Directory

    async def open(self, premises: Premises, game: NewGame, rider: Rider) -> Table:
        """Raises `NoThread`, `Refused` if the server is full, or whatever the rider raises.

        The rider notes in the game's own commit that it has been opened, so none is opened twice.
        """
        await self.tables.require_room_in(game.guild_id)
        place = replace(await self._thread_for(premises, game), language=game.language)

        def seat(change: Change) -> None:
            templates.apply(game.template, change.table, len(game.seating))
            inviting.seat_and_start(change, game.seating, self.tables.components)

        return await self.tables.open(place, _NOBODY, seat, rider)

    async def _thread_for(self, premises: Premises, game: NewGame) -> Place:
        # Threads have no nonce. One that a crash has left without its game is known by its name.
        for place in premises.threads_named(game.home_id, game.thread_name):
            if not await self.directory.has_held_a_game(place.channel_id):
                return place
        with speaking(game.language):
            return await premises.open_thread(game.home_id, game.thread_name, "playing")
