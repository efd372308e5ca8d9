"""Playing a game on from one seat's view, with made-up luck and secrets."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from engine.agents.evaluation.network import fitted_network
from engine.agents.greedy import greedy
from engine.agents.levels import first_lines
from engine.agents.modules import knowledge_for
from engine.agents.review.effects import Tally, holdings, points
from engine.agents.review.estimates import counts_margin, estimate, result
from engine.agents.review.ways import is_turn
from engine.agents.search.sieve import Sieve
from engine.events import Event, reveals
from engine.game import Game, View
from engine.model.position import Position

# Far from the small seeds that people give their games, so that no sample has a game's true luck.
_FIRST_SEED = 7**40
# Work is counted in the positions that a search values. A rule of thumb takes as long as this many,
# and a search whose positions are not counted as long as this many for each option.
_THUMB, _AN_OPTION = 6, 4


class PlayOut(NamedTuple):
    """How one way of playing turned out on one sample of the luck."""

    # The seat's final score, its estimate where the play stopped, or its margin over an automaton.
    value: float
    # The seat's keys in the rest of the Era in which it began.
    keys: list[str]
    # The Era in which it stopped, and the work that it took.
    last_era: int
    work: int
    # What the seat had once the Era was over, or None if the game ended with it.
    holdings: Tally | None
    # Its final score by parts, or None if the play stopped before the end.
    points: Tally | None


def sample(view: View, index: int) -> Game:
    """A game that agrees with the view, in which nobody has sealed an answer yet."""
    game = view.sample(_FIRST_SEED + index)
    game.position.state.sealed.clear()
    return game


def play_out(view: View, keys: Sequence[str], index: int, last_era: int) -> PlayOut:
    """Takes these options in sample number `index`, and plays on until `last_era` is over."""
    assert view.seat is not None
    seat, game, later, seen = view.seat, sample(view, index), list[str](), list[Event]()
    follow(game, seat, keys, seen)
    work = play_on(game, seat, lambda: game.era == view.era, later, seen)
    had = None if game.over else holdings(game.position, seat)
    work += play_on(game, seat, lambda: game.era <= last_era or is_paradox_phase(game), None, seen)
    position = game.position
    if not game.over:
        return PlayOut(estimate(position, seat), later, game.era, work, had, None)
    value = result(position, seat, as_margin=counts_margin(view.position, seat))
    return PlayOut(value, later, game.era, work, had, points(position, seat, seen))


def is_paradox_phase(game: Game) -> bool:
    return game.position.state.phase == "paradox"


def follow(
    game: Game, seat: int, keys: Sequence[str], seen: list[Event] | None = None
) -> list[str]:
    """Takes a seat's options up to the first roll or reveal, and returns those that it took.

    What happens is added to `seen`.
    """
    taken = []
    for key in keys:
        if seat not in game.waiting() or key not in game.options(seat):
            break
        taken.append(key)
        events = game.apply(seat, key)
        if seen is not None:
            seen += events
        if any(map(reveals, events)):
            break
    return taken


def play_on(
    game: Game,
    seat: int,
    goes_on: Callable[[], bool],
    noted: list[str] | None = None,
    seen: list[Event] | None = None,
) -> int:
    """Plays for as long as `goes_on`, and returns the work that it took.

    The seat searches each turn. Its keys are added to `noted`, and what they bring about to `seen`.
    Its rivals, who only have to get in its way, follow rules of thumb.
    """
    work, sieves = 0, dict[int, Sieve]()
    while not game.over and goes_on():
        mover = game.waiting()[0]
        view = game.view(mover)
        if mover != seat:
            # The same whims in every play-out, so that a pair differs only by the seat's choice.
            game.apply(mover, greedy(view, Random(mover)))
            work += _THUMB
            continue
        if game.era not in sieves:
            sieves[game.era] = Sieve(fitted_network(), knowledge_for(view.position))
        keys, leaves = _search(view.position, seat, sieves[game.era])
        taken = follow(game, seat, keys[:1] if game.simultaneous else keys, seen)
        work += leaves
        if noted is not None:
            noted += taken
    return work


def _search(position: Position, seat: int, sieve: Sieve) -> tuple[tuple[str, ...], int]:
    """The keys of the seat's best line, and the work that it took to find."""
    if not is_turn(position):
        lines = first_lines(position, seat)
        return lines[0].keys, _AN_OPTION * len(lines)
    search = sieve.search(position, seat)
    return sieve.lines(search)[0].keys, search.leaves
