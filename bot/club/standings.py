"""Scoring a league: points by place, then wins, then the strength of the opponents."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from fractions import Fraction
from statistics import mean

from bot.store.club.leagues import Entrant, Fixture, League

# Every share of it that two to four players can come to is a whole number.
POINTS_FOR_A_WIN = 12


@dataclass(frozen=True)
class Standing:
    """One entrant's line in the standings."""

    # From 1. Those who are level after the tie-breaks share one.
    place: int
    entrant: Entrant
    points: int
    wins: int
    games: int
    # The mean points of everyone whom they have met, once for each meeting.
    opponents: Fraction


def points_at(fixture: Fixture) -> list[int]:
    """By seat, the points from one table: a win's for first, none for last, and evenly between.

    Level players share the points of their places.
    """
    places = [outcome.place for outcome in fixture.outcomes]
    last = len(places)
    # Two who have resigned are both last, and so would come to less than nothing.
    return [
        max(0, POINTS_FOR_A_WIN * (2 * (last - place) - places.count(place) + 1) // (2 * last - 2))
        for place in places
    ]


def standings(league: League, through_round: int | None = None) -> list[Standing]:
    """Everyone's standing, from the first. A game that was ended early or voided adds nothing."""
    points, wins, games = Counter[int](), Counter[int](), Counter[int]()
    met = defaultdict[int, list[int]](list)
    for fixture in league.fixtures:
        if not fixture.outcomes or fixture.round > (through_round or fixture.round):
            continue
        seated = [entrant for entrant, _path in fixture.seats]
        for one, outcome, won in zip(seated, fixture.outcomes, points_at(fixture), strict=True):
            points[one] += won
            wins[one] += outcome.place == 1
            games[one] += 1
            met[one] += [other for other in seated if other != one]

    def merit(entrant: Entrant) -> tuple[int, int, Fraction]:
        opponents = [Fraction(points[other]) for other in met[entrant.id]]
        return points[entrant.id], wins[entrant.id], mean(opponents or [Fraction()])

    merits = {entrant.id: merit(entrant) for entrant in league.entrants}
    lines = []
    for entrant in sorted(league.entrants, key=lambda one: merits[one.id], reverse=True):
        own = merits[entrant.id]
        place = 1 + sum(other > own for other in merits.values())
        lines.append(Standing(place, entrant, own[0], own[1], games[entrant.id], own[2]))
    return lines
