"""Laying plain data over typed numbers, with a refusal that a person can act on."""

from collections.abc import Collection, Iterator, Mapping
from difflib import get_close_matches
from functools import cache
from typing import Any, TypeVar

from msgspec import Struct, inspect
from msgspec.structs import asdict

S = TypeVar("S", bound=Struct)
# Table keys as they were written, and list positions counted from 1.
Where = tuple[str | int, ...]

_LONGEST_QUOTE = 40


class BadNumbers(ValueError):
    """A correction is refused. The message names its key and says what is allowed."""

    def __init__(self, where: Where, reason: str) -> None:
        key = _written_out(where)
        super().__init__(f"{key}: {reason}" if key else reason)


class Unfit(ValueError):
    """Numbers that do not go together, from a `__post_init__` that knows which key is at fault."""

    def __init__(self, key: str, reason: str, *positions: int) -> None:
        super().__init__(reason)
        self.key, self.positions = key, positions


class Patch(dict[str, Any]):
    """A cost that changes only the goods that it names. Any other mapping is the whole cost."""


def lay_over(ours: S, given: object, where: Where = ()) -> S:
    """Our numbers with the given ones laid over them. Raises `BadNumbers` if they do not fit.

    Tables merge key by key, while lists and costs are replaced.
    """
    fitted: S = _fit(_type_of(type(ours)), ours, given, where)
    return fitted


def entries(value: object) -> dict[str, Any] | None:
    """The parts of a table that merges, or None for a value that is replaced whole."""
    if isinstance(value, Struct):
        return asdict(value)
    if isinstance(value, dict) and not all(isinstance(item, int) for item in value.values()):
        return value
    return None


def changes(ours: Any, theirs: Any) -> Iterator[tuple[tuple[str, ...], Any, Any]]:
    """Each value that differs, as the keys that lead to it, our value and theirs."""
    if (parts := entries(theirs)) is not None:
        for key, own in (entries(ours) or {}).items():
            yield from (((key, *keys), a, b) for keys, a, b in changes(own, parts[key]))
    elif ours != theirs:
        yield (), ours, theirs


def known_keys(
    given: object, known: Collection[str], where: Where
) -> Iterator[tuple[str, Any, Where]]:
    """Each entry of a table, as the key that was meant, its value and its place.

    Raises `BadNumbers` for a key that is unknown or given twice.
    """
    if not isinstance(given, Mapping):
        raise BadNumbers(where, f"{_quote(given)} is not allowed. It takes {_table_of(known)}.")
    seen = set()
    for written, value in given.items():
        key, place = _tidy(str(written)), (*where, str(written))
        if key not in known:
            advice = f"{_hint(key, known)} Allowed: {', '.join(known)}."
            raise BadNumbers(place, f"there is no such key here.{advice}")
        if key in seen:
            raise BadNumbers(place, f"{key} is given twice.")
        seen.add(key)
        yield key, value, place


def one_word(given: object, known: Collection[str], where: Where) -> str:
    """Which of the known words was given, in any case or spacing. Raises `BadNumbers` if none."""
    word = _tidy(given) if isinstance(given, str) else ""
    if word not in known:
        raise BadNumbers(
            where,
            f"{_quote(given)} is not allowed.{_hint(word, known)} It takes {_any_of(known)}.",
        )
    return word


@cache
def _type_of(kind: type) -> inspect.Type:
    return inspect.type_info(kind)


def _fit(kind: inspect.Type, ours: Any, given: Any, where: Where) -> Any:
    """The given value as one of this type, merged with ours if it is a table."""
    if words := _words(kind):
        return one_word(given, words, where)
    match kind:
        case inspect.StructType():
            return _fit_struct(kind, ours, given, where)
        case inspect.DictType(value_type=inspect.IntType()):
            keys = known_keys(given, _words(kind.key_type), where)
            named = {key: _fit(kind.value_type, None, value, at) for key, value, at in keys}
            kept = ours if ours and isinstance(given, Patch) else {}
            return {good: count for good, count in (kept | named).items() if count}
        case inspect.DictType():
            return ours | {
                key: _fit(kind.value_type, ours[key], value, at)
                for key, value, at in known_keys(given, ours, where)
            }
        case inspect.TupleType() | inspect.VarTupleType() if isinstance(given, list | tuple):
            return _fit_list(kind, given, where)
        case inspect.UnionType(types=(inner, inspect.NoneType())):
            return None if given is None else _fit(inner, ours, given, where)
        case inspect.IntType(ge=int(low), le=int(high)) if type(given) is int:
            if low <= given <= high:
                return given
        case inspect.BoolType() if isinstance(given, bool):
            return given
    quotes = ", without quotes" if isinstance(given, str) else ""
    raise BadNumbers(where, f"{_quote(given)} is not allowed. It takes {_allowed(kind)}{quotes}.")


def _fit_struct(kind: inspect.StructType, ours: Any, given: Any, where: Where) -> Any:
    fields = {field.name: field for field in kind.fields}
    values = {} if ours is None else asdict(ours)
    for key, value, at in known_keys(given, fields, where):
        values[key] = _fit(fields[key].type, values.get(key), value, at)
    needed = [name for name, field in fields.items() if field.required]
    if missing := [name for name in needed if name not in values]:
        raise BadNumbers(where, f"{missing[0]} is missing. It needs {', '.join(needed)}.")
    try:
        return kind.cls(**values)
    except Unfit as error:
        place: Where = (*where, _as_written(given, error.key), *error.positions)
        raise BadNumbers(place, f"{error}.") from None
    except ValueError as error:
        raise BadNumbers(where, f"{error}.") from None


def _as_written(table: Mapping[str, Any], key: str) -> str:
    """A key as the host spelled it in this table."""
    return next((written for written in table if _tidy(written) == key), key)


def _fit_list(
    kind: inspect.TupleType | inspect.VarTupleType, given: Collection[Any], where: Where
) -> tuple[Any, ...]:
    fewest, most = _lengths(kind)
    if len(given) < fewest or (most is not None and len(given) > most):
        raise BadNumbers(where, f"the list has {len(given)}. It takes {_allowed(kind)}.")
    if isinstance(kind, inspect.TupleType):
        kinds = kind.item_types
    else:
        kinds = (kind.item_type,) * len(given)
    return tuple(
        _fit(item_kind, None, item, (*where, position))
        for position, (item_kind, item) in enumerate(zip(kinds, given, strict=True), start=1)
    )


def _lengths(kind: inspect.TupleType | inspect.VarTupleType) -> tuple[int, int | None]:
    """The fewest and the most items that a list may have. None is no limit."""
    if isinstance(kind, inspect.TupleType):
        return len(kind.item_types), len(kind.item_types)
    return kind.min_length or 0, kind.max_length


def _words(kind: inspect.Type) -> tuple[str, ...]:
    """All that a type allows, if that is a choice of words."""
    if isinstance(kind, inspect.LiteralType):
        return tuple(map(str, kind.values))
    if isinstance(kind, inspect.UnionType) and all(map(_words, kind.types)):
        return tuple(word for part in kind.types for word in _words(part))
    return ()


def _allowed(kind: inspect.Type) -> str:
    """What a type takes, in words."""
    match kind:
        case inspect.IntType():
            return f"a whole number from {kind.ge} to {kind.le}"
        case inspect.TupleType() | inspect.VarTupleType():
            fewest, most = _lengths(kind)
            if most is None:
                return "a list in square brackets"
            count = most if fewest == most else f"{fewest} to {most}"
            return f"a list of {count} items in square brackets"
        case inspect.BoolType():
            return "true or false"
    raise TypeError(f"a components file cannot hold {kind}")


def _table_of(keys: Collection[str]) -> str:
    return f"a table with any of {', '.join(keys)}"


def _any_of(words: Collection[str]) -> str:
    return "one of " + ", ".join(f'"{word}"' for word in words)


def _written_out(where: Where) -> str:
    """A place as a refusal names it: `board.a.lab, item 2, gold`."""
    key = ""
    for before, part in zip((None, *where), where, strict=False):
        if key:
            key += ", " if isinstance(part, int) or isinstance(before, int) else "."
        key += f"item {part}" if isinstance(part, int) else _short(part)
    return key


def _tidy(word: str) -> str:
    """A key or word as we spell it: in lower case, with underscores."""
    return "_".join(word.lower().replace("-", " ").split())


def _hint(word: str, known: Collection[str]) -> str:
    """A sentence that suggests the nearest known word, or nothing if none is near."""
    near = get_close_matches(word[:_LONGEST_QUOTE], list(known), n=1)
    return f" Did you mean {near[0]}?" if near else ""


def _quote(value: object) -> str:
    """A value as a refusal shows it, cut short if need be."""
    match value:
        case Mapping():
            return "a table"
        case list() | tuple():
            return "a list"
        case bool():
            return str(value).lower()
        case str():
            return f'"{_short(value)}"'
        # Python refuses to print a number of thousands of digits.
        case int() if abs(value) >= 10**_LONGEST_QUOTE:
            return "so long a number"
    return _short(str(value))


def _short(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}..."
