"""The `greedy` agent: it rates each option by rule of thumb and takes the best. No search."""

from functools import cache
from random import Random

from engine.agents.heuristics.rating import Rating
from engine.agents.modules.alternate_timeline import TimelineRating
from engine.agents.modules.asset_draft import DraftRating
from engine.agents.modules.chronobot import SoloRating
from engine.agents.modules.doomsday import DoomsdayRating
from engine.agents.modules.guardians import GuardiansRating
from engine.agents.modules.pioneers import PioneersRating
from engine.game import View
from engine.rules import flow

# Options that are this close in worth are chosen between at random, so that games differ.
WHIM = 0.1

# Each deals with what its module adds, and leaves the rest to `super()`, so that any can be mixed.
MODULE_RATINGS: dict[str, type[Rating]] = {
    "doomsday": DoomsdayRating,
    "pioneers": PioneersRating,
    "guardians": GuardiansRating,
    "alternate-timeline": TimelineRating,
    "asset-draft": DraftRating,
    "chronobot": SoloRating,
}


def greedy(view: View, random: Random) -> str:
    assert view.seat is not None
    options = flow.options_for(view.position, view.seat)
    if len(options) == 1:
        return next(iter(options))
    mind = rating_for(frozenset(view.setup.modules))(view.position, view.seat)
    return max(options, key=lambda key: mind.rate(key, options[key]) + WHIM * random.random())


@cache
def rating_for(modules: frozenset[str]) -> type[Rating]:
    parts = tuple(rating for name, rating in MODULE_RATINGS.items() if name in modules)
    return type("MixedRating", parts, {}) if parts else Rating
