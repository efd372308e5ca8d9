"""The list of modules that the core of a layer consults without importing any of them."""

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from typing import Generic, Protocol, TypeVar


class _Manifest(Protocol):
    """What a module brings to a layer, under the module's name."""

    @property
    def key(self) -> str: ...


class _Cache(Protocol):
    """A function under `functools.cache` or `lru_cache`."""

    def cache_clear(self) -> None: ...


M = TypeVar("M", bound=_Manifest)
C = TypeVar("C", bound=_Cache)
K = TypeVar("K")
V = TypeVar("V")


class Registry(Generic[M]):
    """The modules' manifests, in the order in which they were handed in.

    A layer's `__init__.py` hands in the built-in ones. Python runs that file before any other of
    the package, so the list is whole whichever part a program imports.
    """

    def __init__(self) -> None:
        self._by_key: dict[str, M] = {}
        self._caches: list[_Cache] = []

    def __iter__(self) -> Iterator[M]:
        return iter(self._by_key.values())

    def __getitem__(self, key: str) -> M:
        return self._by_key[key]

    def get(self, key: str) -> M | None:
        return self._by_key.get(key)

    def among(self, keys: Collection[str]) -> list[M]:
        """The manifests with these keys, in the registry's order."""
        return [manifest for manifest in self if manifest.key in keys]

    def look_up(self, table: Callable[[M], Mapping[K, V]], key: K) -> V | None:
        """The entry for `key` of the first manifest whose `table` has one."""
        for manifest in self:
            if key in (entries := table(manifest)):
                return entries[key]
        return None

    def add(self, *manifests: M) -> None:
        """Appends the manifests. Raises `ValueError`, and adds none, if a key is taken."""
        by_key = dict(self._by_key)
        for manifest in manifests:
            if manifest.key in by_key:
                raise ValueError(f"there is already a module {manifest.key!r}")
            by_key[manifest.key] = manifest
        self._become(by_key)

    @contextmanager
    def plugged_in(self, *manifests: M) -> Iterator[None]:
        """Adds the manifests for the length of a `with` block."""
        before = self._by_key
        self.add(*manifests)
        try:
            yield
        finally:
            self._become(before)

    def clears(self, cached_function: C) -> C:
        """Decorates a cached function that depends on the list, so that a change empties it."""
        self._caches.append(cached_function)
        return cached_function

    def _become(self, by_key: dict[str, M]) -> None:
        # A new dict, since another thread may be going through the old one.
        self._by_key = by_key
        for cache in self._caches:
            cache.cache_clear()
