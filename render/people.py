"""A player's name, as the pictures are given it."""

from msgspec import Struct


class Name(Struct, frozen=True):
    """A player's name, which is any text at all, and a plain one for when a font cannot draw it."""

    display: str
    username: str = ""
