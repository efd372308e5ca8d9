"""Telling whether a turn is empty: whether passing now gives nothing up.

It plays out all that the player could still do in the Era. Whatever it does not know to be
worthless counts as useful, so a new effect or module can only make it ask more often.
"""

from collections.abc import Sequence

from engine.events import (
    Event,
    FocusSet,
    FreeActionUsed,
    Paid,
    Placed,
    Refreshed,
    TurnEnded,
    Wasted,
    ends_turn,
)
from engine.game import View
from engine.model.goods import amount
from engine.model.luck import ChanceReached, NoLuck
from engine.model.position import Position
from engine.model.terms import Obstacle, WarpTile
from engine.rules import flow
from engine.rules.phases.action_rounds import Turn, closed_options
from engine.rules.phases.scoring import retrieve_workers, untangle

# A turn with more lines of play than this is left to its player.
MOST_CHOICES_TRIED = 200

_FORCE_WORKERS = "free:force_workers"
# These bring nothing by themselves. What they make possible is found by playing on.
_MEANS = (Placed, FreeActionUsed, FocusSet, Wasted, TurnEnded)
# No rival's move lifts one of these before Clean up.
_LASTING: frozenset[Obstacle] = frozenset(
    (
        "no_worker",
        "no_exosuit",
        "no_drone",
        "wrong_worker",
        "occupied",
        "collapsed",
        "used",
        "cannot_pay",
        "nowhere_to_place",
        "no_past",
        "no_slot",
        "no_new_shape",
    )
)


def has_nothing_useful(view: View) -> bool:
    """Whether it is the seat's turn, and nothing that it could still do in this Era would gain."""
    seat = view.seat
    if seat is None or view.waiting() != (seat,) or not _is_turn(view.position):
        return False
    start = view.position.copy(NoLuck())
    rivals = [player for number, player in enumerate(start.players) if number != seat]
    rivals_play_on = not all(rival.passed for rival in rivals)
    # So that each turn is followed by the seat's next.
    for rival in rivals:
        rival.passed = True
    repaid = _repaid_at_the_end(start, seat)

    untried = _choices(start, seat)
    for _ in range(MOST_CHOICES_TRIED):
        if not untried:
            return True
        before, key = untried.pop()
        after = before.copy(NoLuck())
        try:
            flow.answer(after, seat, key, flow.options_for(after, seat)[key])
            flow.run_to_question(after)
        except ChanceReached:
            return False
        if _gains(after.events, key) or _repaid_at_the_end(after, seat) != repaid:
            return False
        gives_way = rivals_play_on and any(map(ends_turn, after.events))
        if gives_way and not _LASTING.issuperset(closed_options(after, seat).values()):
            return False
        untried += _choices(after, seat)
    return False


def _is_turn(position: Position) -> bool:
    return isinstance(position.stack[-1][0], Turn)


def _choices(position: Position, seat: int) -> list[tuple[Position, str]]:
    """The options other than passing, with the first last, as it is the likeliest to gain."""
    return [(position, key) for key in reversed(flow.options_for(position, seat)) if key != "pass"]


def _gains(events: Sequence[Event], key: str) -> bool:
    """Whether anything that followed from the choice may be of use."""
    for event in events:
        if isinstance(event, Paid):
            useful = amount(event.goods, "paradox") > 0
        elif isinstance(event, Refreshed):
            # Force Workers would wake them as well in the next Era, and at the same price.
            useful = event.workers > 0 and key != _FORCE_WORKERS
        else:
            useful = not isinstance(event, _MEANS)
        if useful:
            return True
    return False


def _repaid_at_the_end(position: Position, seat: int) -> tuple[WarpTile, ...]:
    """The debts that the seat would repay if the game ended with this Era.

    Waking a Worker can repay one, and tiring one can keep it for an Endgame card.
    """
    player = position.players[seat].copy()
    retrieve_workers(player)
    return untangle(player)
