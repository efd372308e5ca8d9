"""Playing the tutorial's script, and leaving it for a move to see what another option does."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache

from bot.practice.tutorial_script import (
    LEARNER,
    LESSONS,
    LUCK,
    RIVAL,
    RIVAL_MOVES,
    SEED,
    SETUP,
    Lesson,
)
from bot.store.practice.tutorials import Bookmark, Bookmarks
from bot.tables.model.locks import Locks
from bot.tables.model.refusals import Refused, Why
from engine import Event, Game, IllegalMove, ScriptedLuck, View
from engine.events import Built, FreeActionUsed, Impact, Placed, ends_turn

# Far more than any one move has questions.
_PROMPTS_PER_LESSON = 100


@dataclass(frozen=True)
class Stage:
    """Where a learner stands: at a lesson, or some choices away from it."""

    number: int
    # Shared between all learners, so it is copied before any move.
    game: Game
    # The public events to narrate and mark.
    events: tuple[Event, ...]
    detour: tuple[str, ...] = ()

    @property
    def lesson(self) -> Lesson:
        return LESSONS[self.number]

    @property
    def view(self) -> View:
        return self.game.view(LEARNER)

    @property
    def prompt(self) -> int:
        """A number that any press changes, so that a doubled one is stale."""
        return self.number * _PROMPTS_PER_LESSON + len(self.detour)

    @property
    def is_last(self) -> bool:
        return self.number == len(LESSONS) - 1

    @property
    def asks(self) -> bool:
        """Whether there is a question to answer. A detour lasts for one move."""
        if not self.detour:
            return bool(self.lesson.key)
        options = self.game.options(LEARNER)
        ended = any(map(ends_turn, self.events))
        return bool(options) and "pass" not in options and not ended

    def choose(self, key: str) -> "Stage":
        if not self.asks or key not in self.game.options(LEARNER):
            raise IllegalMove(f"the learner cannot choose {key!r}")
        if not self.detour and key == self.lesson.key:
            return stages()[self.number + 1]
        game = self.game.copy(SEED)
        # The narration begins where the turn did, as it does in the panel.
        earlier = self.events if self.detour else _unfinished_turn(self.events)
        events = (*earlier, *_public(game.apply(LEARNER, key)))
        return replace(self, game=game, events=events, detour=(*self.detour, key))

    def go_on(self) -> "Stage":
        """The stage after Continue: back from a detour, or past a lesson that is only read."""
        stays = self.detour or self.lesson.key or self.is_last
        return stages()[self.number if stays else self.number + 1]


def _public(events: Sequence[Event]) -> list[Event]:
    return [event for event in events if event.visible_to(None)]


def _turns(events: Sequence[Event]) -> list[list[Event]]:
    """The events split into turns. The last is the unfinished one, and may be empty."""
    turns: list[list[Event]] = [[]]
    for event in events:
        turns[-1].append(event)
        if ends_turn(event):
            turns.append([])
    return turns


def _unfinished_turn(events: Sequence[Event]) -> list[Event]:
    """The events of the turn under way, if it has placed a Worker or used a Free Action."""
    acting = [event for event in events if isinstance(event, Placed | FreeActionUsed)]
    last = _turns(events)[-1]
    return last if acting and acting[-1] in last else []


def _told(lesson: Lesson, events: Sequence[Event]) -> tuple[Event, ...]:
    """Those of the events that the lesson narrates."""
    match lesson.tells:
        case "all":
            return tuple(events)
        case "own_building":
            return tuple(e for e in events if isinstance(e, Built) and e.seat == LEARNER)
        case "impact":
            return tuple(event for event in events if isinstance(event, Impact))
        case "nothing":
            return ()


def _play(game: Game, keys: Sequence[str], rival: Iterator[str]) -> list[Event]:
    """Makes the learner's moves and the rival's, and returns the public events.

    The rival answers as soon as it is asked, so the learner's Warp pick is always the last.
    """
    events = []
    for key in (None, *keys):
        if key:
            events += game.apply(LEARNER, key)
        while RIVAL in game.waiting():
            events += game.apply(RIVAL, next(rival))
    return _public(events)


@cache
def stages() -> tuple[Stage, ...]:
    """The position at each lesson. It is the same for everyone, so none is stored."""
    game, rival = Game(SETUP, ScriptedLuck(LUCK, SEED)), iter(RIVAL_MOVES.split())
    found: list[Stage] = []
    events: list[Event] = []
    for number, lesson in enumerate(LESSONS):
        events += _play(game, lesson.after.split(), rival)
        found.append(Stage(number, game.copy(SEED), _told(lesson, events)))
        events = _unfinished_turn(events) + _play(game, [lesson.key], rival)
    return tuple(found)


def _stage_at(mark: Bookmark) -> Stage | None:
    """The stage that a bookmark names. Of another release's, as much counts as fits the script."""
    lesson = next((stage for stage in stages() if stage.lesson.name == mark.lesson), None)
    if lesson is None:
        return None
    with suppress(IllegalMove):
        stage = lesson
        for key in mark.detour:
            stage = stage.choose(key)
        if stage.number == lesson.number:
            return stage
    return lesson


class Tutorials:
    """Keeps each person's place in the tutorial."""

    def __init__(self, bookmarks: Bookmarks) -> None:
        self._bookmarks = bookmarks
        self._lock = Locks()

    async def current(self, user_id: int) -> Stage:
        mark = await self._bookmarks.get(user_id)
        return (mark and _stage_at(mark)) or stages()[0]

    async def step(self, user_id: int, prompt: int, move: Callable[[Stage], Stage]) -> Stage:
        async with self._lock(user_id):
            stage = await self.current(user_id)
            if stage.prompt != prompt:
                raise Refused(Why.STALE)
            try:
                stage = move(stage)
            except IllegalMove:
                raise Refused(Why.ILLEGAL) from None
            await self._bookmarks.set(user_id, Bookmark(stage.lesson.name, stage.detour))
            return stage
