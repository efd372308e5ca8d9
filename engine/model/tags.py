"""Tagged records: steps and events are saved under their class name in snake case."""

import re
from collections.abc import Iterator
from functools import reduce
from operator import or_
from typing import Any


def snake_case(class_name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", class_name).lower()


def union_of_kinds(base: type) -> Any:
    """The union of the classes at the tips of `base`'s family, as msgspec needs to decode."""
    return reduce(or_, _tips(base))


def _tips(kind: type[object]) -> Iterator[type]:
    for child in kind.__subclasses__():
        yield from _tips(child) if child.__subclasses__() else (child,)
