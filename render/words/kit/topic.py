"""A topic of the rules reference, and where its numbers come from."""

from collections.abc import Callable

from msgspec import Struct

from engine import View
from engine.model.box import Box
from engine.model.kinds import Board
from engine.model.terms import PATHS


def no_lines(*_arguments: object) -> list[str]:
    return []


class Scope(Struct, frozen=True):
    """Where a topic's numbers come from: a box, and the asker's game if the topic is in it."""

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
    def paths(self) -> tuple[str, ...]:
        """The asker's Path or, without one, all four."""
        return (self.path,) if self.path else PATHS

    @property
    def board(self) -> Board | None:
        """The asker's Player board, or the one that all share. The B sides have none in common."""
        if self.path:
            return self.box.boards[self.path]
        return self.box.boards["harmony"] if self.side == "a" else None


class Topic(Struct, frozen=True, kw_only=True):
    """Something that `/rules` explains.

    Its words are functions, so that each call speaks the language of the moment.
    """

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
    # The module that it belongs to, if any.
    module: str = ""
    # Lines of a module's topic: its printed numbers, how it stands in a game, and for one seat.
    numbers: Callable[[Scope], list[str]] = no_lines
    on_the_table: Callable[[View], list[str]] = no_lines
    for_the_asker: Callable[[View, int], list[str]] = no_lines
    # The components of this kind, where they depend on the host's corrections.
    members: Callable[[Scope], list["Topic"]] | None = None
