"""From `simulate`'s options to a setup and the agents that play it."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec.structs import replace

from bot.cli.terminal import USAGE_ERROR, fail, one_of
from engine import Setup
from engine.agents import AGENTS
from engine.model.manifest import Automaton
from engine.model.state import MAX_PLAYERS, MIN_PLAYERS, VARIANTS
from engine.modules import MODULES, SoloLevel, first_conflict, solo_levels

# The flags of `Setup`, which the command line treats as modules, by the name that is typed.
FLAGS = {field.replace("_", "-"): field for field, value in VARIANTS.values() if value is True}
# Help and errors list this one last.
FLAGS["choose-evacuation"] = FLAGS.pop("choose-evacuation")
_REASONS = {
    "needs": "needs {0}: add it to --modules",
    "excludes": "cannot be played with {0}",
    "players": "takes --players {0}, its own seat included",
}


def automata() -> dict[str, Automaton]:
    """The automata, by the name of their module, which is also their name in --agents."""
    return {name: module.automaton for name, module in MODULES.items() if module.automaton}


def opponents() -> dict[str, SoloLevel]:
    """What --agents takes for a solo opponent: an automaton, or the key of one of its levels.

    A key that is also an agent's name stays the agent's.
    """
    levels = solo_levels()
    usual = {name: levels[automaton.usual_level] for name, automaton in automata().items()}
    return usual | {key: level for key, level in levels.items() if key not in AGENTS}


def module_names() -> list[str]:
    """All that --modules takes."""
    return [*MODULES, *FLAGS]


def modules_in_brief() -> list[str]:
    """`module_names` for people to read, with one entry for all of an automaton's options."""
    brief = {one: f"{name}-OPTION" for name, bot in automata().items() for one in bot.options}
    return list(dict.fromkeys(brief.get(name, name) for name in module_names()))


def solo_choices() -> Iterator[str]:
    """For each automaton that has options, a paragraph with those and one with its levels."""
    for name, automaton in automata().items():
        if automaton.options:
            levels = (f"{key} ({_endings(name, own)})" for key, own in automaton.levels.items())
            yield f"{name}-OPTION takes {_endings(name, automaton.options)}."
            yield f"Its levels for --agents are {', '.join(levels)}."


def _endings(automaton: str, options: Iterable[str]) -> str:
    return ", ".join(option.removeprefix(f"{automaton}-") for option in options) or "no option"


def agent_names() -> list[str]:
    """All that --agents takes."""
    return [*AGENTS, *opponents()]


def line_up(
    players: int | None, side: str, modules: str, agents: str
) -> tuple[Setup, tuple[str, ...]]:
    """The setup, and the agents that choose. An automaton is not one: the rules play it."""
    # An empty option is refused like any other unknown name.
    typed = agents.replace(",", " ").split() or [""]
    named = [one_of("--agents", name, agent_names()) for name in typed]
    chosen = _modules_in(modules)
    choosers = tuple(name for name in named if name in AGENTS)
    for name, level in opponents().items():
        if name not in named:
            continue
        if len(named) != 2 or len(choosers) != 1:
            rule = f"the {level.automaton.name} plays against exactly one other agent"
            fail(f"{rule}, as in --agents {name},greedy.", USAGE_ERROR)
        chosen.update(level.modules)
    if players is None:
        players = MIN_PLAYERS if chosen.intersection(automata()) else MAX_PLAYERS
    return _setup(players, side, chosen), choosers


def _modules_in(text: str) -> set[str]:
    """The modules and flags that --modules names. A space may lie within a name or between two."""
    known = module_names()
    chosen: set[str] = set()
    for part in text.lower().replace("_", "-").split(","):
        words = part.split()
        as_one_name = "-".join(words)
        if as_one_name not in known and all(word in known for word in words):
            chosen.update(words)
        elif as_one_name in known:
            chosen.add(as_one_name)
        else:
            fail(f"--modules does not take {as_one_name!r}. {_instead(as_one_name)}.", USAGE_ERROR)
    return chosen


def _instead(unknown: str) -> str:
    """What to type in place of an unknown module, going by what it seems meant for."""
    if unknown in opponents():
        return f"It is a level, as in --agents {unknown},greedy"
    for name, automaton in automata().items():
        if automaton.options and unknown.startswith(f"{name}-"):
            return f"After {name}- choose from: {_endings(name, automaton.options)}"
    return f"Choose from: {', '.join(modules_in_brief())} (--help lists each OPTION)"


def _setup(players: int, side: str, chosen: set[str]) -> Setup:
    flags: dict[str, Any] = {field: True for name, field in FLAGS.items() if name in chosen}
    is_side_b = one_of("--side", side, ("a", "b")) == "b"
    try:
        setup = Setup(players=players, side="b" if is_side_b else "a", **flags)
    except ValueError as error:
        fail(f"--players: {error}.", USAGE_ERROR)
    setup = replace(setup, modules=tuple(name for name in MODULES if name in chosen))
    if conflict := first_conflict(setup.modules, flags, players):
        reason = _REASONS[conflict.why].format(conflict.other.replace("_", "-"))
        beside = f" against {conflict.because_of}" if conflict.because_of else ""
        fail(f"{conflict.module} {reason}{beside}.", USAGE_ERROR)
    return setup
