"""What a button, menu or form carries in its `custom_id`. Old messages keep these for ever."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Self

from bot.tables.model.table import Person
from render.pictures import Picture

CUSTOM_ID_LIMIT = 100
_FORMAT = re.compile(r"([a-z_]+):([0-9]{1,15}):([0-9]):([0-9]{1,9}):(.*)")


@dataclass(frozen=True)
class Press:
    """What pressing a control asks for: a verb, and what to apply it to."""

    verb: str
    game: int = 0
    seat: int = 0
    # The seat's prompt number when the control was drawn, by which a stale press is known.
    prompt: int = 0
    # An option key, a page or a board. A menu's answers come in its values instead.
    subject: str = ""

    @property
    def custom_id(self) -> str:
        return f"{self.verb}:{self.game}:{self.seat}:{self.prompt}:{self.subject}"

    @classmethod
    def parse(cls, custom_id: str) -> Self | None:
        """The press that a `custom_id` stands for, or None if it is not one of ours."""
        if match := _FORMAT.fullmatch(custom_id):
            verb, game, seat, prompt, subject = match.groups()
            return cls(verb, int(game), int(seat), int(prompt), subject)
        return None


@dataclass(frozen=True)
class Pressed(Press):
    """A press as it comes back from a player, with what they picked or wrote."""

    # What was ticked in a menu, and what was written in a form's boxes.
    values: tuple[str, ...] = ()
    answers: Mapping[str, str] = field(default_factory=dict)
    # Whom the values name, in a menu of people.
    people: tuple[Person, ...] = ()
    # The message that was pressed, and all the controls on it.
    message_id: int = 0
    shown: tuple[Press, ...] = ()
    # Its picture without the bytes, if a reply could keep that in place.
    picture: Picture | None = None

    @property
    def picked(self) -> str:
        """The value picked in a menu, or else the button's subject."""
        return self.values[0] if self.values else self.subject
