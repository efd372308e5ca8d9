"""The two ways to write a topic of the reference: as a term, or as a component."""

from collections.abc import Callable
from functools import partial

from engine import View
from render.catalogue import _
from render.words.kit.topic import Scope, Topic, no_lines
from render.words.names import name


def term(
    key: str,
    text: str,
    related: str,
    *,
    title: str = "",
    icon: str = "",
    also: tuple[str, ...] = (),
    covers: str = "",
    numbers: Callable[[Scope], list[str]] = no_lines,
    on_the_table: Callable[[View], list[str]] = no_lines,
    for_the_asker: Callable[[View, int], list[str]] = no_lines,
) -> Topic:
    """The topic of a term of the rules, which has a fixed text.

    Texts are untranslated, and lists of keys are separated by spaces. The title and the icon are
    by default those of the key.
    """
    return Topic(
        key=key,
        title=lambda: _(title) if title else name(key),
        icon=icon or key,
        explain=lambda scope: [_(text)],
        aliases=lambda: [*map(_, also), *map(name, covers.split())],
        related=tuple(related.split()),
        covers=tuple(covers.split()),
        numbers=numbers,
        on_the_table=on_the_table,
        for_the_asker=for_the_asker,
    )


def component(
    key: str,
    kind: str,
    explain: Callable[[str, Scope], list[str]],
    *related: str,
    icon: str = "",
    title: Callable[[], str] | None = None,
    module: str = "",
    covers: tuple[str, ...] = (),
) -> Topic:
    """The topic of a tile or a card, whose text `explain` makes from its key and a box.

    `kind` is the key of the term for such things, and by default also the icon.
    """
    return Topic(
        key=key,
        title=title or partial(name, key),
        icon=icon or kind,
        explain=partial(explain, key),
        kind=kind,
        related=related,
        module=module,
        covers=covers,
    )
