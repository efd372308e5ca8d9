"""The final scores to expect as a game goes on."""

from collections.abc import Sequence
from itertools import groupby, pairwise
from statistics import fmean

from msgspec.structs import replace

from engine.agents.evaluation.network import fitted_network
from engine.agents.modules import knowledge_for
from engine.agents.review.estimates import estimate, moment_in, own_score
from engine.agents.review.playouts import play_on, sample
from engine.agents.review.results import Point
from engine.agents.search.standings import standings_of
from engine.events import PhaseBegan, TurnEnded
from engine.game import View
from engine.model.position import Position
from engine.records.record import Move

# An automaton's score is the mean of so many games, played to the end from the start of each Era.
ENDINGS = 10


def earns_a_point(move: Move, view: View) -> bool:
    """Whether the chart has a point after a move: one after each turn, Power up and Warp."""
    if view.over or view.position.state.phase not in ("power_up", "warp", "action_rounds"):
        return False
    return any(isinstance(event, TurnEnded | PhaseBegan) for event in move.events)


def endings_from(view: View, move: int) -> tuple[list[list[int]], int]:
    """The final scores of some games that are played on from here, and the work that they took.

    They are only needed with an automaton, for which the evaluation has no score.
    """
    endings, work = list[list[int]](), 0
    for index in range(ENDINGS if view.position.box.automata else 0):
        game = sample(view, ENDINGS * move + index)
        work += play_on(game, game.position.choosers()[0], lambda: True)
        endings.append([score.total for score in game.scores()])
    return endings, work


def point_at(view: View, move: int, endings: Sequence[list[int]]) -> Point:
    """The point for what everyone could see after a move."""
    position = view.position
    if endings:
        scores = [fmean(seats_scores) for seats_scores in zip(*endings, strict=True)]
        seat = position.choosers()[0]
        own = own_score(position, seat)
        its_score = max(scores[automaton] for automaton in position.box.automata)
        scores[seat] = estimate(position, seat) + its_score if own is None else own
    else:
        moments = [moment_in(position, seat) for seat in range(len(position.players))]
        knowledge = knowledge_for(position)
        scores = list(standings_of(fitted_network(), knowledge, position, moments).scores)
    return Point(move, view.era, tuple(round(score, 1) for score in scores))


def smoothed(points: Sequence[Point], position: Position) -> list[Point]:
    """The points, with an automaton's steps from Era to Era evened out.

    Its scores come from few games, so each Era's is averaged with those beside it. Where the
    evaluation is of the margin, the player's line moves along.
    """
    if not (points and position.box.automata):
        return list(points)
    automaton, seat = min(position.box.automata), position.choosers()[0]
    moved = (automaton, seat) if own_score(position, seat) is None else (automaton,)
    eras = [list(own) for _, own in groupby(points[:-1], key=lambda point: point.era)]
    sampled = [point.scores[automaton] for point, *_ in (*eras, points[-1:])]
    levels = [fmean(sampled[max(0, n - 1) : n + 2]) for n in range(len(eras))] + sampled[-1:]
    even = []
    for era, (start, end) in zip(eras, pairwise(levels), strict=True):
        for turn, point in enumerate(era):
            shift = start + (end - start) * turn / len(era) - point.scores[automaton]
            scores = (vp + shift * (s in moved) for s, vp in enumerate(point.scores))
            even.append(replace(point, scores=tuple(round(vp, 1) for vp in scores)))
    return [*even, points[-1]]
