"""The exact search of a game's last turns: all seats' options, and every roll at its odds."""

from collections import Counter
from collections.abc import Callable, Sequence
from math import fsum
from operator import attrgetter
from typing import Any

from msgspec import msgpack
from msgspec.structs import replace

from engine.model.luck import T
from engine.model.position import Position
from engine.model.score import Score
from engine.model.state import Player
from engine.model.steps import SKIP
from engine.model.terms import ERAS, ROWS
from engine.rules import flow
from engine.rules.actions.placement import occupied_hexes, open_spaces
from engine.rules.actions.research import Reroll
from engine.rules.phases.action_rounds import Turn
from engine.rules.phases.clean_up import is_cut_short
from engine.rules.phases.scoring import score_now, winners

# What an ending is worth to each seat.
Worths = Sequence[float]
Aim = Callable[[Sequence[Score]], Worths]

# In VP: so many that no margin makes up for a chance of winning.
A_WIN = 1000
# The search is begun only once the seats that have yet to pass have so few of their own spaces
# open in all. An Exosuit that has a Worker counts as several, since it has the whole Main board.
MOST_SPACES = 5
SPACES_AN_EXOSUIT = 4


def to_score(scores: Sequence[Score]) -> Worths:
    """The aim of a seat that plays for its own points."""
    return [score.total for score in scores]


def to_win(scores: Sequence[Score]) -> Worths:
    """The aim of a seat that plays to win, and then for its margin over the best rival."""
    won, totals = winners(scores), to_score(scores)
    return [
        A_WIN * (seat in won) / len(won) + total - max([*totals[:seat], *totals[seat + 1 :]])
        for seat, total in enumerate(totals)
    ]


def is_last_era(position: Position) -> bool:
    """Whether it is already certain that the game ends with this Era."""
    state = position.state
    if state.era == ERAS or is_cut_short(position):
        return True
    used = occupied_hexes(position).union(state.collapsed)
    return state.after_impact and all(space in used for space, _ in state.capital_tiles)


def board_key(player: Player) -> bytes:
    """A key that is the same for boards that differ only in the order of their Actions."""
    busy = tuple(sorted(player.busy, key=attrgetter("space")))
    used = tuple(sorted(player.used_free_actions))
    return msgpack.encode(replace(player, busy=busy, used_free_actions=used))


def exact_worths(position: Position, seat: int, aim: Aim, most_positions: int) -> dict[str, float]:
    """What each option is worth to the seat, best first, if all seats play perfectly for this aim.

    It is empty unless the end is within `most_positions`, and in any game with an automaton.
    """
    if position.box.automata or not _is_near_the_end(position):
        return {}
    try:
        ranked = _Search(aim, most_positions).ranked(position, flow.options_for(position, seat))
    except _OutOfReach:
        return {}
    return {key: round(worths[seat], 6) for key, worths in ranked}


def _is_near_the_end(position: Position) -> bool:
    if position.state.phase not in ("action_rounds", "clean_up") or not is_last_era(position):
        return False
    if position.state.phase == "clean_up":
        return True
    spaces = 0
    for seat, player in enumerate(position.players):
        if not player.passed:
            hands = sum(player.active.values()) + sum(player.tired.values()) + player.drones
            spaces += SPACES_AN_EXOSUIT * min(player.exosuits, hands)
            spaces += len(open_spaces(position, seat, main=False, own=True))
    return spaces <= MOST_SPACES


class _OutOfReach(Exception):
    """The search cannot be finished."""


class _Fork(Exception):
    """Play came to a roll or a draw whose outcome has not been chosen."""

    def __init__(self, outcomes: Sequence[str | int]) -> None:
        self.ways = Counter(outcomes)


class _ChosenLuck:
    """Luck that gives these outcomes in order, and then raises `_Fork`."""

    def __init__(self, outcomes: tuple[Any, ...]) -> None:
        self._outcomes = iter(outcomes)

    def roll(self, die: str, seat: int, count: int, faces: Sequence[T]) -> T:
        outcome: T | None = next(self._outcomes, None)
        if outcome is None:
            raise _Fork(faces)
        return outcome

    def draw(self, deck: str, items: Sequence[T]) -> T:
        # The building that comes to light is seldom built any more, so one stands for all.
        return items[len(items) // 2] if deck in ROWS else self.roll(deck, 0, 0, items)


class _Search:
    """One search to the end of the game, which raises `_OutOfReach` if it runs out of positions."""

    def __init__(self, aim: Aim, positions: int) -> None:
        self._aim, self._positions_left = aim, positions
        self._turns: dict[tuple[object, ...], Worths] = {}

    def ranked(self, position: Position, options: flow.Options) -> list[tuple[str, Worths]]:
        """The options of the seat that is asked, best first. Among equals, doing nothing leads."""
        step, actor = position.stack[-1]
        if isinstance(step, Reroll):
            # It can go on for ever.
            raise _OutOfReach
        keys = sorted(options, key=lambda key: key not in ("pass", SKIP))
        tried = [(key, self._after(position, key, options[key], ())) for key in keys]
        return sorted(tried, key=lambda option: -round(option[1][actor.seat], 6))

    def _after(self, position: Position, key: str, choice: Any, luck: tuple[Any, ...]) -> Worths:
        """What an option is worth, given the first outcomes of any rolls that it leads to."""
        if self._positions_left <= 0:
            raise _OutOfReach
        self._positions_left -= 1
        after = position.copy(_ChosenLuck(luck))
        try:
            flow.answer(after, position.stack[-1][1].seat, key, choice)
            options = flow.run_to_question(after)
        except _Fork as fork:
            ways = fork.ways
        else:
            return self._worths(after, options)
        outcomes = [
            [count * worth for worth in self._after(position, key, choice, (*luck, outcome))]
            for outcome, count in ways.items()
        ]
        return [fsum(column) / ways.total() for column in zip(*outcomes, strict=True)]

    def _worths(self, position: Position, options: flow.Options | None) -> Worths:
        if not position.stack:
            return self._aim(score_now(position))
        if options is None:
            # The question is a simultaneous one.
            raise _OutOfReach
        step, actor = position.stack[-1]
        if not isinstance(step, Turn):
            return self.ranked(position, options)[0][1]
        table = msgpack.encode(replace(position.state, players=[], rolls={}))
        key = (actor.seat, table, *map(board_key, position.players))
        if key not in self._turns:
            self._turns[key] = self.ranked(position, options)[0][1]
        return self._turns[key]
