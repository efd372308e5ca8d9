"""Where dice and decks get their outcomes."""

from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from hashlib import blake2b, sha256
from typing import Protocol, TypeVar

T = TypeVar("T", bound=str | int)


class Luck(Protocol):
    """A source of chance. docs/engine.md lists the dice and decks by name."""

    def roll(self, die: str, seat: int, count: int, faces: Sequence[T]) -> T:
        """One of `faces`, for a seat that has rolled this die `count` times before."""

    def draw(self, deck: str, items: Sequence[T]) -> T:
        """One of `items`, which are all that is left in the deck."""


def seed_hash(seed: int) -> str:
    """A hash that commits to a seed without showing it, as `printf %s SEED | sha256sum` does."""
    return sha256(str(seed).encode()).hexdigest()


class SeededLuck:
    """Luck from a keyed hash: the same in any process, and unpredictable without the seed.

    No outcome depends on an earlier one. A deck yields its item with the lowest hash and each
    seat's die has its own counter, so playing a different move neither changes nor foretells any
    other luck.
    """

    def __init__(self, seed: int) -> None:
        self._hasher = blake2b(key=blake2b(str(seed).encode()).digest(), digest_size=8)
        # By deck and item, to save hashing a whole deck again for each draw.
        self._hashes: dict[str, dict[str | int, bytes]] = {}

    def roll(self, die: str, seat: int, count: int, faces: Sequence[T]) -> T:
        return faces[int.from_bytes(self._hash(f"{die}/{seat}/{count}")) % len(faces)]

    def draw(self, deck: str, items: Sequence[T]) -> T:
        hashes = self._hashes.setdefault(deck, {})
        for item in items:
            if item not in hashes:
                hashes[item] = self._hash(f"{deck}/{item}")
        return min(items, key=hashes.__getitem__)

    def _hash(self, text: str) -> bytes:
        hasher = self._hasher.copy()
        hasher.update(text.encode())
        return hasher.digest()


class ScriptedLuck:
    """Luck whose outcomes the caller lists for each die or deck, in order.

    Where a list has run out, it falls back on `seed`.
    """

    def __init__(self, outcomes: Mapping[str, Iterable[str | int]], seed: int = 0) -> None:
        self._outcomes = {source: deque(listed) for source, listed in outcomes.items()}
        self._otherwise = SeededLuck(seed)

    def roll(self, die: str, seat: int, count: int, faces: Sequence[T]) -> T:
        if self._outcomes.get(die):
            return self._next(die, faces)
        return self._otherwise.roll(die, seat, count, faces)

    def draw(self, deck: str, items: Sequence[T]) -> T:
        if self._outcomes.get(deck):
            return self._next(deck, items)
        return self._otherwise.draw(deck, items)

    def _next(self, source: str, possible: Sequence[T]) -> T:
        wanted = self._outcomes[source].popleft()
        for outcome in possible:
            if str(outcome) == str(wanted):
                return outcome
        raise ValueError(f"{source} cannot yield {wanted!r}, only one of {list(possible)}")


class ChanceReached(Exception):
    """Play that has no luck came to a roll or a draw."""


class NoLuck:
    """Luck for looking ahead: it raises `ChanceReached` at the first roll or draw."""

    def roll(self, die: str, seat: int, count: int, faces: Sequence[T]) -> T:
        raise ChanceReached(die)

    def draw(self, deck: str, items: Sequence[T]) -> T:
        raise ChanceReached(deck)
