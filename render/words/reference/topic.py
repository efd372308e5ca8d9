"""What the reference is made of."""

from collections.abc import Callable

from msgspec import Struct

from engine import View
from engine.model.box import Box
from engine.model.kinds import Board
from render.catalogue import _
from render.words.names import name


class Scope(Struct, frozen=True):
    """Where a topic's numbers come from. The view is that of a game in which the topic is."""

    box: Box
    side: str
    view: View | None = None

    @property
    def seat(self) -> int | None:
        return self.view.seat if self.view else None

    @property
    def path(self) -> str | None:
        if self.view is None or self.view.seat is None:
            return None
        return self.view.position.players[self.view.seat].path

    @property
    def board(self) -> Board | None:
        """The asker's own, or the one that all share. The B sides have none in common."""
        if self.path:
            return self.box.boards[self.path]
        return self.box.boards["harmony"] if self.side == "a" else None


class Topic(Struct, frozen=True, kw_only=True):
    """Its words are functions, so that each call speaks the language of the moment."""

    key: str
    title: Callable[[], str]
    # The picture's icon.
    icon: str
    explain: Callable[[Scope], list[str]]
    # Other names that find it.
    aliases: Callable[[], list[str]] = list
    # For a component: the term that says what kind of thing it is.
    kind: str = ""
    related: tuple[str, ...] = ()
    # Ids that stand for it in option keys, such as those of an Action's spaces.
    covers: tuple[str, ...] = ()
    module: str = ""


def term(
    key: str,
    text: str,
    related: str,
    *,
    title: str = "",
    icon: str = "",
    also: tuple[str, ...] = (),
    covers: str = "",
    module: str = "",
) -> Topic:
    """Texts are untranslated, and lists of keys are separated by spaces."""
    return Topic(
        key=key,
        title=lambda: _(title) if title else name(key),
        icon=icon or key,
        explain=lambda scope: [_(text)],
        aliases=lambda: [*map(_, also), *map(name, covers.split())],
        related=tuple(related.split()),
        covers=tuple(covers.split()),
        module=module,
    )
