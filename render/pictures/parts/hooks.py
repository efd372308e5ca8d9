"""What a module adds to the pictures. The core calls these hooks, and never names a module."""

from collections.abc import Callable, Iterable, Mapping
from enum import IntEnum
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from msgspec import field

from engine import Event
from engine.model.steps import Step
from render.pictures.kit.artwork import Artwork
from render.pictures.kit.canvas import Canvas
from render.pictures.kit.card import Card
from render.pictures.kit.colours import MUTED, Colour
from render.pictures.parts.marks import Marks
from render.registry import Registry
from render.words.reference import Entry

if TYPE_CHECKING:
    # A scene lists the modules in play, and each of their hooks is given the scene.
    from render.pictures.parts.scene import Scene


class Note(NamedTuple):
    """A few words of a module on a plate, outlined if they have just changed."""

    markup: str
    marked: bool = False


class News(NamedTuple):
    """A marked change, which the module's board and the table always show."""

    text: str
    # The other pictures that show it: a Player board by its seat, or one of these.
    also_on: tuple[int | Literal["main", "timeline"], ...] = ()


class Weight(IntEnum):
    """How much a deed matters, where there is no room for all."""

    ROUTINE = 0
    NOTABLE = 1
    GREAT = 2


class Deed(NamedTuple):
    """Something that a move brought, for a card on the overview. Its texts are markup."""

    # None if it is nobody's, or everybody's.
    seat: int | None
    icon: str
    title: str
    row: str
    colour: Colour = MUTED
    weight: Weight = Weight.ROUTINE
    vp: int | None = None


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


class ModulePictures(Artwork, frozen=True, kw_only=True):
    """All that is drawn for one module. Only `key` is required.

    Texts in tables are untranslated. A `draw_` hook adds rows below all that is drawn.
    """

    # For the key: the meanings of the icons that it uses.
    legend: Mapping[str, str] = field(default_factory=dict)
    # Those of its icons that the bot also uploads as emoji.
    emoji: tuple[str, ...] = ()
    # What each of its effects does, as markup for a card.
    steps: Mapping[type[Step], Callable[[Any], str]] = field(default_factory=dict)
    # The cards in the picture of one of its `/rules` entries. With none, the base game's apply.
    entry_cards: Callable[[Entry], Iterable[Card]] = _none

    # Its own board, if its words have one. By default that board's text is written out.
    draw_board: Callable[[Canvas, "Scene"], None] | None = None
    news: Callable[["Scene"], Iterable[News]] = _none
    # The changes that only its own board shows.
    own_news: Callable[["Scene"], Iterable[str]] = _none
    # For its board's alt text: what the picture shows and the board's text does not.
    first_facts: Callable[["Scene"], Iterable[str]] = _none
    # What one of its events changes on the base game's boards.
    mark: Callable[[Marks, Event], None] = _nothing
    # The overview's card for one of its events.
    deed: Callable[["Scene", Event], Deed | None] = _nothing

    draw_on_table: Callable[[Canvas, "Scene"], None] = _nothing
    draw_on_main_board: Callable[[Canvas, "Scene"], None] = _nothing
    draw_on_player: Callable[[Canvas, "Scene", int], None] = _nothing
    # The seat is that of the Warp picture, or None for the Timeline's.
    draw_on_timeline: Callable[[Canvas, "Scene", int | None], None] = _nothing
    # By Era, by seat, and by the Main board's Action.
    era_note: Callable[["Scene", int], Note | None] = _nothing
    player_note: Callable[["Scene", int], Note | None] = _nothing
    action_notes: Mapping[str, str] = field(default_factory=dict)
    # By the Free Action's space.
    free_action_icons: Mapping[str, str] = field(default_factory=dict)

    outlook: Callable[["Scene"], Outlook | None] = _nothing
    # The options with which nobody has a Leader.
    leaderless: tuple[str, ...] = ()


PICTURES: Registry[ModulePictures] = Registry()
