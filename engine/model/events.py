"""What an event is, and the two that a position emits by itself. `engine.events` has them all."""

from msgspec import Struct

from engine.model.tags import snake_case
from engine.model.terms import Phase


class Event(Struct, frozen=True, tag=snake_case, omit_defaults=True, kw_only=True):
    """Something that happened in a game, as a typed record with no words of its own.

    `Game.apply` returns events, and the bot narrates and stores them. Class names and fields are a
    stored format.
    """

    # The only seat that may see this event; None when all may.
    private_to: int | None = None

    def visible_to(self, seat: int | None) -> bool:
        return self.private_to is None or self.private_to == seat


class PhaseBegan(Event, frozen=True):
    """A phase of an Era began, or the setup, or the end of the game."""

    era: int
    phase: Phase


class Chance(Event, frozen=True):
    """A die was rolled or something was drawn: what led here cannot be taken back."""

    source: str
    outcome: str
