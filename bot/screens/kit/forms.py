"""Pop-up forms. Like presses, their answers are routed by `custom_id` and survive a restart."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.screens.kit.press import Press


@dataclass(frozen=True)
class Field:
    """A box to write in. Its answer comes back under `key`."""

    key: str
    label: str
    example: str
    value: str = ""
    longest: int = 100
    paragraph: bool = False
    # A sentence under the label, of at most 100 characters.
    about: str = ""


@dataclass(frozen=True)
class Form:
    """A pop-up with boxes to fill in, and the press that submitting it makes."""

    title: str
    press: Press
    fields: Sequence[Field]
