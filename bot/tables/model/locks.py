"""A lock for each game, channel or person, kept only while it is in use."""

import asyncio
from weakref import WeakValueDictionary


class Locks:
    """Gives the same lock for the same id, for as long as anyone holds or awaits it."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def __call__(self, number: int) -> asyncio.Lock:
        return self._locks.setdefault(number, asyncio.Lock())
