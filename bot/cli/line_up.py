"""From `simulate`'s options to a setup and the agents that play it."""

from msgspec.structs import replace

from bot.cli.terminal import USAGE_ERROR, fail, one_of
from engine import Setup
from engine.agents import AGENTS
from engine.model.state import MAX_PLAYERS, MIN_PLAYERS
from engine.modules import MODULES, first_conflict
from engine.modules.chronobot import MODULE as CHRONOBOT

# Flags of `Setup`, which the command line treats as modules.
VARIANTS = (
    "endgame-draft",
    "fixed-paradox",
    "simultaneous-power-up",
    "tough-council",
    "choose-evacuation",
)
MODULE_NAMES = (*MODULES, *VARIANTS)
AGENT_NAMES = (*AGENTS, CHRONOBOT.name)
_REASONS = {
    "needs": "needs {0}: add it to --modules",
    "excludes": "cannot be played with {0}",
    "players": "takes --players {0}, its own seat included",
}


def line_up(
    players: int | None, side: str, modules: str, agents: str
) -> tuple[Setup, tuple[str, ...]]:
    """The agents are those that choose: the rules play the Chronobot."""
    named = [one_of("--agents", n, AGENT_NAMES) for n in agents.replace(",", " ").split() or [""]]
    chosen = _modules_in(modules)
    choosers = tuple(name for name in named if name in AGENTS)
    if CHRONOBOT.name in named:
        if (len(named), len(choosers)) != (2, 1):
            example = f"--agents {CHRONOBOT.name},greedy"
            fail(
                f"the Chronobot plays against exactly one other agent, as in {example}.",
                USAGE_ERROR,
            )
        chosen.add(CHRONOBOT.name)
    if players is None:
        players = MIN_PLAYERS if CHRONOBOT.name in chosen else MAX_PLAYERS
    return _setup(players, side, chosen), choosers


def _modules_in(text: str) -> set[str]:
    """A space may lie within a name or between two."""
    chosen: set[str] = set()
    for part in text.lower().replace("_", "-").split(","):
        words, whole = part.split(), "-".join(part.split())
        apart = all(word in MODULE_NAMES for word in words) and whole not in MODULE_NAMES
        chosen.update(words if apart else [one_of("--modules", whole, MODULE_NAMES)])
    return chosen


def _setup(players: int, side: str, chosen: set[str]) -> Setup:
    try:
        setup = Setup(
            players=players,
            side="b" if one_of("--side", side, ("a", "b")) == "b" else "a",
            endgame_draft="endgame-draft" in chosen,
            fixed_paradox="fixed-paradox" in chosen,
            simultaneous_power_up="simultaneous-power-up" in chosen,
            tough_council="tough-council" in chosen,
            choose_evacuation="choose-evacuation" in chosen,
        )
    except ValueError as error:
        fail(f"--players: {error}.", USAGE_ERROR)
    setup = replace(setup, modules=tuple(name for name in MODULES if name in chosen))
    flags = [name.replace("-", "_") for name in VARIANTS if name in chosen]
    if conflict := first_conflict(setup.modules, flags, players):
        reason = _REASONS[conflict.why].format(conflict.other.replace("_", "-"))
        fail(f"{conflict.module} {reason}.", USAGE_ERROR)
    return setup
