"""What a button or menu carries in its `custom_id`. Old messages keep these for ever."""

import re
from dataclasses import dataclass
from typing import Self

_FORMAT = re.compile(r"([a-z_]+):([0-9]{1,15}):([0-9]):([0-9]{1,9}):(.*)")


@dataclass(frozen=True)
class Press:
    verb: str
    game: int = 0
    seat: int = 0
    prompt: int = 0
    # An option key, a page or a board. A menu's answers come in its values instead.
    subject: str = ""

    @property
    def custom_id(self) -> str:
        return f"{self.verb}:{self.game}:{self.seat}:{self.prompt}:{self.subject}"

    @classmethod
    def parse(cls, custom_id: str) -> Self | None:
        if match := _FORMAT.fullmatch(custom_id):
            verb, game, seat, prompt, subject = match.groups()
            return cls(verb, int(game), int(seat), int(prompt), subject)
        return None
