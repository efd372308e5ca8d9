"""What one way of playing leaves a seat with that another does not, in things that can be seen."""

from collections.abc import Iterable, Sequence
from statistics import median_high, median_low

from engine.events import Evacuated, Event
from engine.model.measures import measure
from engine.model.position import Position
from engine.model.score import CATEGORIES
from engine.rules.phases.scoring import ENDGAME_CARD_VP, score_now

# Counts or VP by name. A name that is missing has 0.
Tally = dict[str, int]
# A name in a tally, and how much more of it the stronger way has.
Effect = tuple[str, int]

WARP_TILES, EVACUATION, AUTOMATON = "warp_tiles", "evacuation", "automaton"
# Rough worths in VP, which only rank the differences and tell the good ones from the bad.
_WORTHS = {
    "superprojects": 6,
    "buildings": 3,
    "anomalies": -3,
    "workers": 2,
    "morale": 2,
    "time_travel": 2,
    "breakthroughs": 1.5,
    "neutronium": 1.5,
    WARP_TILES: -1.5,
    "vp": 1,
    "core": 1,
    AUTOMATON: -1,
    "titanium": 0.8,
    "uranium": 0.8,
    "gold": 0.8,
    "water": 0.35,
}
# A difference is told if it has the same sign in this share of the pairs, and is worth this much.
USUALLY, WORTH_TELLING = 0.7, 0.8
MOST_GAINS, MOST_PRICES = 3, 1


def holdings(position: Position, seat: int) -> Tally:
    """What a seat has, and the points of an automaton."""
    box, player = position.box, position.players[seat]
    own = {WARP_TILES: len(player.warps), AUTOMATON: _automaton_points(position)}
    return {what: own[what] if what in own else measure(box, player, what) for what in _WORTHS}


def points(position: Position, seat: int, events: Iterable[Event]) -> Tally:
    """A seat's final score by rows. Its Endgame cards, and an Evacuation in `events`, are apart."""
    score = score_now(position)[seat]
    tally = {category: getattr(score, category) for category in CATEGORIES}
    for card in score.endgame_cards_won:
        tally[card] = ENDGAME_CARD_VP
        tally["endgame_cards"] -= ENDGAME_CARD_VP
    tally[EVACUATION] = sum(e.vp for e in events if isinstance(e, Evacuated) and e.seat == seat)
    tally["vp_tokens"] -= tally[EVACUATION]
    tally[AUTOMATON] = -_automaton_points(position)
    return tally


def _automaton_points(position: Position) -> int:
    return sum(score_now(position)[seat].total for seat in position.box.automata)


def difference(stronger: Tally, weaker: Tally) -> Tally:
    changes = {what: stronger.get(what, 0) - weaker.get(what, 0) for what in stronger | weaker}
    return {what: change for what, change in changes.items() if change}


def usual(differences: Sequence[Tally], least: float, *, in_points: bool) -> tuple[Effect, ...]:
    """The differences that most pairs agree on: the largest gains, and then the largest price.

    There are none unless they are worth more than `least` VP in all.
    """
    found = []
    for what in dict.fromkeys(what for each in differences for what in each):
        changes = [each.get(what, 0) for each in differences]
        change = min(median_low(changes), median_high(changes), key=abs)
        worth = change * (1 if in_points else _WORTHS[what])
        agreeing = sum(each * change > 0 for each in changes)
        if agreeing >= USUALLY * len(changes) and abs(worth) >= WORTH_TELLING:
            found.append((worth, what, change))
    gains = sorted((each for each in found if each[0] > 0), reverse=True)[:MOST_GAINS]
    prices = sorted(each for each in found if each[0] < 0)[:MOST_PRICES]
    if sum(worth for worth, _, _ in gains + prices) <= least:
        return ()
    return tuple((what, change) for _, what, change in gains + prices)
