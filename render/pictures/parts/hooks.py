"""What a module adds to the pictures. The core calls these hooks, and never names a module."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import IntEnum
from typing import TYPE_CHECKING, Any, NamedTuple

from msgspec import field

from engine import Event
from engine.model.steps import Step
from render.pictures.kit.artwork import Artwork
from render.pictures.kit.canvas import Canvas
from render.pictures.kit.card import Card
from render.pictures.kit.colours import MUTED, Colour
from render.pictures.kit.geometry import Rect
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
    # The other pictures that show it: a Player board by its seat, "main", "timeline", or another
    # module's board by its key.
    also_on: tuple[int | str, ...] = ()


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


class Goal(NamedTuple):
    """Something that scores at the end: what it counts with how far that is, and its VP now."""

    text: str
    vp: int


class Goals(NamedTuple):
    """What one seat scores in the place of Endgame cards."""

    title: str
    seat: int
    goals: Sequence[Goal]


# Adds rows below all that is drawn.
Rows = Callable[[Canvas, "Scene"], None]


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
    draw_board: Rows | None = None
    news: Callable[["Scene"], Iterable[News]] = _none
    # The changes that only its own board shows.
    own_news: Callable[["Scene"], Iterable[str]] = _none
    # For its board's alt text: what the picture shows and the board's text does not.
    first_facts: Callable[["Scene"], Iterable[str]] = _none
    # What one of its events changes on the base game's boards.
    mark: Callable[[Marks, Event], None] = _nothing
    # The overview's card for one of its events.
    deed: Callable[["Scene", Event], Deed | None] = _nothing
    # The cards for a whole turn's events, in place of all others. None leave it to `deed`.
    turn_deeds: Callable[["Scene", Sequence[Event]], Sequence[Deed]] = _none
    # Fills a panel beside the overview's banners, while a game for two lasts; and its alt text.
    draw_on_overview: Callable[[Canvas, "Scene", Rect], None] | None = None
    overview_facts: Callable[["Scene"], Iterable[str]] = _none

    draw_on_table: Rows = _nothing
    # At the table's foot, where the Endgame cards are.
    draw_under_table: Rows = _nothing
    draw_on_main_board: Rows = _nothing
    draw_on_player: Callable[[Canvas, "Scene", int], None] = _nothing
    # The seat is that of the Warp picture, or None for the Timeline's.
    draw_on_timeline: Callable[[Canvas, "Scene", int | None], None] = _nothing
    # By Era, by seat, and by the Main board's Action.
    era_note: Callable[["Scene", int], Note | None] = _nothing
    player_note: Callable[["Scene", int], Note | None] = _nothing
    action_notes: Mapping[str, str] = field(default_factory=dict)
    # By the Free Action's space.
    free_action_icons: Mapping[str, str] = field(default_factory=dict)

    # An automaton's part in another module's pictures, by the place that that module names: rows
    # on its board, and a note where it has one for each player.
    draw_as_guest: Mapping[str, Rows] = field(default_factory=dict)
    guest_notes: Mapping[str, Callable[["Scene"], Note]] = field(default_factory=dict)
    # Its marker on the card that another module lays under an Era.
    era_marker: Callable[["Scene", int], Note | None] = _nothing

    goals: Callable[["Scene"], Goals | None] = _nothing
    outlook: Callable[["Scene"], Outlook | None] = _nothing
    # The options with which nobody has a Leader.
    leaderless: tuple[str, ...] = ()


PICTURES: Registry[ModulePictures] = Registry()
