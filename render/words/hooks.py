"""What a module adds to the words. The core calls these hooks, and never names a module."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import IntEnum, auto
from typing import Any, NamedTuple

from msgspec import Struct, field

from engine import Event, Setup, View
from engine.events import SeatEvent
from engine.model.box import Box
from engine.model.steps import Step
from engine.model.terms import Obstacle
from render.registry import Registry
from render.words.kit.choice import Choice
from render.words.kit.question import Asked, Fact, Question
from render.words.kit.topic import Topic, no_lines


class LobbyLine(NamedTuple):
    """A module or variant as the lobby offers it. The texts are untranslated."""

    name: str
    # What it does, in at most 100 characters.
    about: str
    # The key of a related term. With one, the line is also an entry of `/rules`.
    term: str = ""
    # What to do about a wrong number of seats, where there is more to say than the right one.
    wrong_players: str = ""


class LevelName(NamedTuple):
    """What a level of an automaton is called. The texts are untranslated."""

    alone: str
    # For a list that has the levels of other automata too.
    with_opponent: str
    # What sets it apart, in at most 100 characters. By default, the line of its last module.
    about: str = ""


class SoloWords(NamedTuple):
    """An automaton as the lobby and `/game new` offer it. The texts are untranslated."""

    # A line of the lobby's menu, with `{level}` in it.
    label: str
    # By the keys of the engine's levels.
    levels: Mapping[str, LevelName]
    # Whether it wins at equal totals, so that there is no tie-break.
    wins_ties: bool = False


class Rank(IntEnum):
    """How much an event matters in the news, from the least to the most."""

    ROUTINE = auto()
    ORDINARY = auto()
    # It is told, without the rest of its turn, before any ordinary line is.
    NOTABLE = auto()
    # From here on it always shows.
    ESSENTIAL = auto()
    # It befell the whole table, and changes the game.
    OCCASION = auto()


def _no_text(*_arguments: object) -> str:
    return ""


def _nothing(*_arguments: object) -> None:
    return None


def _no_topics(box: Box) -> tuple[Topic, ...]:
    return ()


def _never(*_arguments: object) -> bool:
    return False


class ModuleWords(Struct, frozen=True, kw_only=True):
    """All that is said about one module. Only `key` and `lobby` are required.

    Texts in tables are untranslated, and functions translate their own. A function that returns no
    text leaves the base game's.
    """

    # The engine's name for the module, which is also the key of its board and of its topic.
    key: str

    # The lobby. There is a line for the module, and for each that is only a rule or level of it.
    lobby: Mapping[str, LobbyLine]
    solo: SoloWords | None = None
    # Which of its numbers are made up, as an item of a list.
    stand_ins: str = ""
    # By another module: what to tell a table that picks both.
    advice: Mapping[str, str] = field(default_factory=dict)

    # Its things, by their ids. A building with a number needs no name.
    names: Mapping[str, str] = field(default_factory=dict)
    counted: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    with_article: Mapping[str, str] = field(default_factory=dict)
    # What each of its effects does: a message, or a function of the step.
    steps: Mapping[type[Step], str | Callable[[Any], str]] = field(default_factory=dict)

    # Its own questions, and its own options by the first word of their keys.
    questions: Mapping[type[Step], Question] = field(default_factory=dict)
    options: Mapping[str, Callable[[Asked, Any], Choice]] = field(default_factory=dict)
    # By a hint's reason: the words for a gain, then for a loss if there can be one.
    reasons: Mapping[str, tuple[str, ...]] = field(default_factory=dict)

    # What it changes in any question.
    reword: Callable[[Asked], str] = _no_text
    notes: Callable[[Asked], list[str]] = no_lines
    # Its lines to follow those of a fact, wherever a question has that.
    facts: Mapping[Fact, Callable[[Asked], list[str]]] = field(default_factory=dict)
    space_text: Callable[[Asked, str], str] = _no_text
    amend: Callable[[Asked, Choice], None] = _nothing
    why_closed: Callable[[Asked, str, Obstacle], str] = _no_text

    # The story: what a player did, to follow their name, and what befell the table.
    deeds: Mapping[type[Event], Callable[[Any], str]] = field(default_factory=dict)
    news: Mapping[type[Event], Callable[[Any], str]] = field(default_factory=dict)
    # Other words for any deed in a game with this module, given the events before it.
    retell: Callable[[SeatEvent, Sequence[Event], Box], str] = _no_text
    opens_a_line: Callable[[Event], bool] = _never
    # Whether an event that would open a line stays on that of the second, which came before it.
    carries_on: Callable[[Event, Event | None], bool] = _never
    # Whether what the player gives up next is a loss rather than a price.
    is_setback: Callable[[Event], bool] = _never
    # How much an event of its own matters. With None it is ordinary.
    rank: Callable[[Event], Rank | None] = _nothing
    # Whether the event makes the present Era the last.
    ends_game: Callable[[Event], bool] = _never

    # Its own board, if it has one. An automaton's takes the place of a Player board.
    board: Callable[[View, Sequence[str]], list[str]] | None = None
    # By default, its name in the lobby.
    board_name: str = ""
    # Its lines on the boards of other modules, by their keys.
    on_other_boards: Mapping[str, Callable[[View], list[str]]] = field(default_factory=dict)
    # Its names for rows of the score sheet that it puts to another use.
    score_rows: Mapping[str, str] = field(default_factory=dict)
    # Its part of the base boards, by seat or by Era.
    player_lines: Callable[[View, int], list[str]] = no_lines
    summary: Callable[[View, int], str] = _no_text
    score_note: Callable[[View, int], str] = _no_text
    era_text: Callable[[View, int], str] = _no_text
    main_lines: Callable[[View], list[str]] = no_lines
    deck_lines: Callable[[View], list[str]] = no_lines
    ledger_lines: Callable[[View, int], list[str]] = no_lines
    # Only while it is unsettled when, or whether, the Impact comes.
    impact_text: Callable[[View], str] = _no_text
    evacuation_text: Callable[[View], str] = _no_text

    # `/rules`. Without a term under its own key, the module's entry is its line in the lobby.
    terms: tuple[Topic, ...] = ()
    # Terms that other modules have too, and which so belong to none.
    shared_terms: tuple[Topic, ...] = ()
    # The topics of its new kinds of component. Those of the base game's kinds make themselves.
    components: Callable[[Box], Iterable[Topic]] = _no_topics
    # The topic for a key that only a host's corrections bring about.
    find_topic: Callable[[str], Topic | None] = _nothing
    # By the first word of an option's key: what makes the rest of it the key of a topic.
    topic_prefixes: Mapping[str, str] = field(default_factory=dict)
    # Each has the keys of the topics that it touches, separated by spaces, and its text.
    rulings: tuple[tuple[str, str], ...] = ()
    # The topics, or kinds of them, whose entries warn of the stand-in numbers.
    stand_in_topics: tuple[str, ...] = ()


WORDS: Registry[ModuleWords] = Registry()


def in_play(setup: Setup) -> list[ModuleWords]:
    """The words of the modules that a game is played with."""
    return WORDS.among(setup.modules)


def in_box(box: Box | None) -> list[ModuleWords]:
    """The words of a box's modules. With no box there are none."""
    return WORDS.among([module.name for module in box.modules] if box else ())


def has_tie_break(box: Box | None) -> bool:
    """Whether equal totals are decided as usual, and not simply won by an automaton."""
    return not any(words.solo and words.solo.wins_ties for words in in_box(box))


def first_text(texts: Iterable[str]) -> str:
    """The first that is not empty, or else an empty one."""
    return next(filter(None, texts), "")
