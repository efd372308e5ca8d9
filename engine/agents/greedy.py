"""The `greedy` agent: it rates each option by rule of thumb and takes the best. No search."""

from random import Random

from engine.agents.modules import knowledge_for
from engine.game import View
from engine.rules import flow

# Options that are this close in worth are chosen between at random, so that games differ.
WHIM = 0.1


def greedy(view: View, random: Random) -> str:
    assert view.seat is not None
    options = flow.options_for(view.position, view.seat)
    if len(options) == 1:
        return next(iter(options))
    rating = knowledge_for(view.position).rating(view.position, view.seat)
    return max(options, key=lambda key: rating.rate(key, options[key]) + WHIM * random.random())
