"""Computer players. They see one seat's view and use the same API as any other caller."""

from collections.abc import Callable
from random import Random

from engine.agents.greedy import greedy
from engine.agents.levels import easy, hard, master, normal
from engine.game import View

# An agent returns one of `view.options()`. It keeps nothing between calls, so a restart changes
# nothing.
Agent = Callable[[View, Random], str]


def at_random(view: View, random: Random) -> str:
    return random.choice(view.options())


AGENTS: dict[str, Agent] = {
    "random": at_random,
    "greedy": greedy,
    "easy": easy,
    "normal": normal,
    "hard": hard,
    "master": master,
}
