"""What is written on a card. `parts/cards.py` draws one."""

from typing import NamedTuple

from render.pictures.kit.colours import Colour


class Card(NamedTuple):
    """A title on a coloured band, over a row of markup."""

    title: str
    row: str
    colour: Colour
    vp: int | None = None
    # The Worker standing on it, or "done" for a Free Action that has been used.
    used_by: str | None = None
    marked: bool = False
    # An empty place is only an outline.
    empty: bool = False
    # The icon of a thing that stands: a building, a Superproject, a Leader.
    emblem: str | None = None
