"""Players' names, as the words and the pictures are given them."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

# A longer name may be cut short where it is shown, and so lose what tells it apart.
_ROOM_FOR_BOTH = 24
_LONGEST = 32


class Name(Struct, frozen=True):
    """A player's name, which is any text at all, and a plain one for when a font cannot draw it."""

    display: str
    username: str = ""


def told_apart(people: Sequence[Name]) -> list[Name]:
    """The names by seat, with the username or else the seat's number in any that look alike."""
    named = [
        _with_username(person) if is_shared else person
        for person, is_shared in zip(people, _shared(people), strict=True)
    ]
    return [
        Name(f"{seat + 1} · {person.display}"[:_LONGEST], person.username) if is_shared else person
        for seat, (person, is_shared) in enumerate(zip(named, _shared(named), strict=True))
    ]


def _with_username(person: Name) -> Name:
    if not person.username:
        return person
    both = f"{person.display} ({person.username})"
    return Name(both if len(both) <= _ROOM_FOR_BOTH else person.username, person.username)


def _shared(people: Sequence[Name]) -> list[bool]:
    looks = [_look(person.display) for person in people]
    counts = Counter(looks)
    return [counts[look] > 1 for look in looks]


@lru_cache(maxsize=256)
def _look(name: str) -> str:
    """A name without its case and its ornaments, which a picture may leave out."""
    plain = unicodedata.normalize("NFKC", name).casefold()
    return "".join(filter(str.isalnum, plain)) or plain
