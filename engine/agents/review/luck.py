"""What a seat's rolls brought it, against what their odds promised."""

from collections import Counter
from collections.abc import Callable, Sequence

from engine.agents.levels import first_lines
from engine.agents.modules import knowledge_for
from engine.agents.review.estimates import estimate
from engine.agents.review.playouts import is_paradox_phase, play_on
from engine.agents.review.ways import is_turn
from engine.agents.search.own_steps import answer_alone, branch, run_own_steps
from engine.events import Chance, ParadoxRolled
from engine.game import Game
from engine.model.luck import Luck, SeededLuck, T
from engine.model.position import Position
from engine.records.record import Move, outcomes_in
from engine.rules import flow

PARADOX, RESEARCH = "paradox", "research"
_PARADOX_DIE = "paradox_die"
_RESEARCH_DICE = ("shape_die", "icon_die")

Face = str | int


class _Unrolled(Exception):
    """A die in question was rolled once more than there are faces to give it."""

    def __init__(self, faces: Sequence[Face]) -> None:
        self.faces = faces


class _Rigged:
    """The luck that a move had, except that one seat's rolls of some dice show the given faces."""

    def __init__(self, move: Move, seat: int, dice: Sequence[str], faces: Sequence[Face]) -> None:
        self._seat, self._dice, self._faces = seat, dice, list(faces)
        self._true = outcomes_in(move.events)
        # Other seats roll this die too, and each must keep its own faces.
        self._paradoxes = [event for event in move.events if isinstance(event, ParadoxRolled)]

    def roll(self, die: str, seat: int, count: int, faces: Sequence[T]) -> T:
        if seat == self._seat and die in self._dice:
            if not self._faces:
                raise _Unrolled(faces)
            return _among(faces, self._faces.pop(0))
        if die == _PARADOX_DIE:
            for event in self._paradoxes:
                if event.seat == seat:
                    self._paradoxes.remove(event)
                    return _among(faces, event.paradoxes)
        return self.draw(die, faces)

    def draw(self, deck: str, items: Sequence[T]) -> T:
        if self._true.get(deck):
            return _among(items, self._true[deck].pop(0))
        return SeededLuck(0).draw(deck, items)


def _among(items: Sequence[T], wanted: Face) -> T:
    return next((item for item in items if str(item) == str(wanted)), items[0])


def luck_in(game: Game, move: Move, seat: int) -> dict[str, float]:
    """By source: the VP that the seat's rolls in the game's next move brought beyond their odds."""
    luck = {}
    rolls = [event for event in move.events if isinstance(event, ParadoxRolled)]
    own = [roll.paradoxes for roll in rolls if roll.seat == seat]
    if own and not game.setup.fixed_paradox:
        luck[PARADOX] = _beyond_odds(
            lambda faces: _after_paradoxes(
                game, move, _Rigged(move, seat, [_PARADOX_DIE], faces), seat
            ),
            own,
        )
    if move.seat == seat and not game.simultaneous:
        for source, dice in _action_dice(game.position).items():
            if (vp := _in_action(game.position, move, dice)) is not None:
                luck[source] = vp
    return luck


def _action_dice(position: Position) -> dict[str, Sequence[str]]:
    """By source: the dice of an Action. A module's gamble has the die that is named after it."""
    gambles = knowledge_for(position).gambles.values()
    return {RESEARCH: _RESEARCH_DICE} | {topic: [f"{topic}_die"] for topic in gambles}


def _in_action(position: Position, move: Move, dice: Sequence[str]) -> float | None:
    """The luck of the mover's rolls of these dice, or None if it made none."""
    shown = [e.outcome for e in move.events if isinstance(e, Chance) and e.source in dice]
    if not shown:
        return None
    seat, knowledge = move.seat, knowledge_for(position)
    choice = flow.options_for(position, seat)[move.key]

    def value(faces: Sequence[Face]) -> float:
        after = branch(position, seat, _Rigged(move, seat, dice, faces))
        answer_alone(knowledge, after, seat, move.key, choice)
        if run_own_steps(after, seat) or is_turn(after):
            return first_lines(after, seat)[0].value
        return estimate(after, seat)

    try:
        value(())
    except _Unrolled:
        return _beyond_odds(value, shown)
    # The dice were an automaton's, in the turn that followed.
    return None


def _after_paradoxes(game: Game, move: Move, luck: Luck, seat: int) -> float:
    trial = game.copy(luck)
    trial.apply(move.seat, move.key)
    play_on(trial, seat, lambda: is_paradox_phase(trial))
    return estimate(trial.position, seat)


def _beyond_odds(value: Callable[[Sequence[Face]], float], shown: Sequence[Face]) -> float:
    """What these faces are worth, less the mean of all that the dice could have shown."""

    def mean(faces: Sequence[Face]) -> float:
        try:
            return value(faces)
        except _Unrolled as die:
            odds = Counter(die.faces).items()
        return sum(ways * mean([*faces, face]) for face, ways in odds) / sum(w for _, w in odds)

    return mean(shown) - mean(())
