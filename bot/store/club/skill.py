"""A player's strength as openskill estimates it, and the rating that is shown for it."""

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import PlackettLuce

_MODEL = PlackettLuce()
FIRST_RATING = 1500
_POINTS_PER_MU = 40
# With fewer games than this, a rating is marked as uncertain.
SETTLED_AFTER = 5


class Skill(NamedTuple):
    """The estimate of a strength, and its uncertainty. The default is a newcomer's."""

    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def rating(self) -> int:
        # Not openskill's cautious ordinal, which can rise with a loss.
        return round(FIRST_RATING + _POINTS_PER_MU * (self.mu - _MODEL.mu))


def after_game(skills: Sequence[Skill], places: Sequence[int]) -> list[Skill]:
    """The players' skills after a game in which they took these places."""
    teams = [[_MODEL.rating(*skill)] for skill in skills]
    return [Skill(one.mu, one.sigma) for (one,) in _MODEL.rate(teams, ranks=list(places))]
