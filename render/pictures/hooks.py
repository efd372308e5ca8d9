"""What a module adds to the pictures. The base files call these hooks, and never name a module."""

from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cache
from typing import TYPE_CHECKING, Literal, NamedTuple

from msgspec import Struct, field

from engine import Event

if TYPE_CHECKING:
    from render.pictures.kit.canvas import Canvas
    from render.pictures.parts.marks import Marks
    from render.pictures.parts.scene import Scene


class Note(NamedTuple):
    markup: str
    marked: bool = False


class News(NamedTuple):
    """A marked change, which the module's board and the table always show."""

    text: str
    # The other pictures that show it: a Player board by its seat, or one of these.
    also_on: tuple[int | Literal["main", "timeline"], ...] = ()


class Outlook(NamedTuple):
    """When the Impact comes, where that is not simply where its tile lies."""

    # None if it never does.
    after_era: int | None
    text: str
    icon: str = "impact"


def _nothing(*_arguments: object) -> None:
    return None


def _none(*_arguments: object) -> tuple[()]:
    return ()


class ModulePictures(Struct, frozen=True, kw_only=True):
    """Texts in tables are untranslated. A `draw_` hook adds rows below all that is drawn."""

    # The engine's name for the module, which is also the key of its board.
    key: str
    draw_board: Callable[["Canvas", "Scene"], None]
    news: Callable[["Scene"], Iterable[News]] = _none
    # The changes that only its own board shows.
    own_news: Callable[["Scene"], Iterable[str]] = _none
    # For its board's alt text: what the picture shows and the board's text does not.
    first_facts: Callable[["Scene"], Iterable[str]] = _none
    # For the key: the meanings of its icons.
    icons: Mapping[str, str] = field(default_factory=dict)
    # What one of its events changes on the base game's boards.
    mark: Callable[["Marks", Event], None] = _nothing

    draw_on_table: Callable[["Canvas", "Scene"], None] = _nothing
    draw_on_main_board: Callable[["Canvas", "Scene"], None] = _nothing
    draw_on_player: Callable[["Canvas", "Scene", int], None] = _nothing
    # The seat is that of the Warp picture, or None for the Timeline's.
    draw_on_timeline: Callable[["Canvas", "Scene", int | None], None] = _nothing
    # By Era, by seat, and by the Main board's Action.
    era_note: Callable[["Scene", int], Note | None] = _nothing
    player_note: Callable[["Scene", int], Note | None] = _nothing
    action_notes: Mapping[str, str] = field(default_factory=dict)
    # By the Free Action's space.
    free_action_icons: Mapping[str, str] = field(default_factory=dict)

    outlook: Callable[["Scene"], Outlook | None] = _nothing
    # The options with which nobody has a Leader.
    leaderless: tuple[str, ...] = ()


@cache
def every_module() -> tuple[ModulePictures, ...]:
    # Imported late, since the modules' pictures are made of the base game's.
    from render.pictures.modules import PICTURES

    return tuple(PICTURES.values())


def in_play(modules: Collection[str]) -> list[ModulePictures]:
    return [pictures for pictures in every_module() if pictures.key in modules]
