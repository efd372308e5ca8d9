"""What a module adds to the words. The base files call these hooks, and never name a module."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

from msgspec import Struct, field

from engine import Event, Setup, View
from engine.model.position import Position
from engine.model.state import Player
from engine.model.steps import Actor, Step
from engine.model.terms import Obstacle

if TYPE_CHECKING:
    from render.words.options.choices import Choice

K = TypeVar("K")
V = TypeVar("V")


class Asked(Struct, frozen=True):
    """A question, and the seat that it is put to."""

    view: View
    seat: int

    @property
    def position(self) -> Position:
        return self.view.position

    @property
    def player(self) -> Player:
        return self.position.players[self.seat]

    @property
    def step(self) -> Step:
        return self.position.stack[-1][0]

    @property
    def actor(self) -> Actor:
        return self.position.stack[-1][1]


def _no_text(*_arguments: object) -> str:
    return ""


def _no_lines(*_arguments: object) -> list[str]:
    return []


def _no_change(*_arguments: object) -> None:
    return None


def _never(event: Event) -> bool:
    return False


class ModuleWords(Struct, frozen=True, kw_only=True):
    """Texts in tables are untranslated. A hook that returns no text leaves the base game's."""

    # The engine's name for the module, which is also the key of its board.
    key: str
    names: Mapping[str, str] = field(default_factory=dict)
    counted: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    with_article: Mapping[str, str] = field(default_factory=dict)
    steps: Mapping[type[Step], str] = field(default_factory=dict)

    # Its own questions: the words, the board that helps, and what the channel is told.
    questions: Mapping[type[Step], str] = field(default_factory=dict)
    about: Mapping[type[Step], str] = field(default_factory=dict)
    tasks: Mapping[type[Step], str] = field(default_factory=dict)
    # Its own options, by the first word of their keys.
    options: Mapping[str, Callable[[Asked, Any], "Choice"]] = field(default_factory=dict)

    # What it changes in any question.
    question: Callable[[Asked], str] = _no_text
    notes: Callable[[Asked], list[str]] = _no_lines
    space_text: Callable[[Asked, str], str] = _no_text
    amend: Callable[[Asked, "Choice"], None] = _no_change
    why_closed: Callable[[Asked, str, Obstacle], str] = _no_text

    # What a player did, to follow their name, and what befell the table.
    deeds: Mapping[type[Event], Callable[[Any], str]] = field(default_factory=dict)
    news: Mapping[type[Event], Callable[[Any], str]] = field(default_factory=dict)
    opens_a_line: Callable[[Event], bool] = _never
    # Whether what the player gives up next is a loss rather than a price.
    is_setback: Callable[[Event], bool] = _never

    board_name: str
    board: Callable[[View, Sequence[str]], list[str]]
    # Its part of the base boards, by seat or by Era. An automaton has no other summary.
    player_lines: Callable[[View, int], list[str]] = _no_lines
    summary: Callable[[View, int], str] = _no_text
    score_note: Callable[[View, int], str] = _no_text
    era_text: Callable[[View, int], str] = _no_text
    main_lines: Callable[[View], list[str]] = _no_lines
    deck_lines: Callable[[View], list[str]] = _no_lines
    ledger_lines: Callable[[View, int], list[str]] = _no_lines
    # Only while it is unsettled when, or whether, the Impact comes.
    impact_text: Callable[[View], str] = _no_text
    evacuation_text: Callable[[View], str] = _no_text


@cache
def every_module() -> tuple[ModuleWords, ...]:
    # Imported late, since the modules' words are made of the base game's.
    from render.words.modules import WORDS

    return tuple(WORDS.values())


def in_play(setup: Setup) -> list[ModuleWords]:
    return [words for words in every_module() if words.key in setup.modules]


def look_up(table: Callable[[ModuleWords], Mapping[K, V]], key: K) -> V | None:
    """The entry of whichever module has one."""
    return next((table(words)[key] for words in every_module() if key in table(words)), None)


def first_text(texts: Iterable[str]) -> str:
    return next(filter(None, texts), "")
