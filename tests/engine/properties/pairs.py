"""Which setups with modules to play: a few that hold every pair of choices, or all of them.

A choice is the player count, the side, or a switch or module being on or off. Each new module
doubles the combinations, but adds only a setup or two to those that cover the pairs. The
automata's many options are no such choices: they are sampled, so that each is played.
"""

from collections.abc import Collection, Iterator
from itertools import combinations, product
from random import Random

from msgspec.structs import replace

from engine import Setup
from engine.modules import MODULES, first_conflict, solo_levels
from tests.engine.properties.tables import PLAYER_COUNTS, SIDES, SWITCHES

# Some of the choices, by their names.
Choices = dict[str, object]
Pair = frozenset[tuple[str, object]]

OPTIONS = [name for one in MODULES.values() if one.automaton for name in one.automaton.options]
MAIN_MODULES = [name for name in MODULES if name not in OPTIONS]
VALUES = {"players": PLAYER_COUNTS, "side": SIDES} | dict.fromkeys(
    (*SWITCHES, *MAIN_MODULES), (False, True)
)


def choices_of(setup: Setup) -> Choices:
    return {
        name: name in setup.modules if name in MODULES else getattr(setup, name) for name in VALUES
    }


def pairs_in(choices: Choices) -> set[Pair]:
    return set(map(frozenset, combinations(choices.items(), 2)))


def all_pairs() -> list[Pair]:
    """Those that the rules forbid too."""
    return [
        frozenset(zip(names, values, strict=True))
        for names in combinations(VALUES, 2)
        for values in product(*(VALUES[name] for name in names))
    ]


def covering_setups(random: Random) -> list[Setup]:
    """Everything on at each player count, each plain solo level, then enough for the pairs left."""
    setups = [_everything_on(players) for players in PLAYER_COUNTS]
    covered = set().union(*(pairs_in(choices_of(setup)) for setup in setups))
    plain = (level for level in solo_levels().values() if not {*level.modules} & {*OPTIONS})
    levels = [{name: name in level.modules for name in MAIN_MODULES} for level in plain]
    for start in (*levels, *map(dict, all_pairs())):
        if _allowed(start) and (start in levels or not pairs_in(start) <= covered):
            choices = _completed(start, covered, random)
            covered |= pairs_in(choices)
            setups.append(_setup(choices))
    return setups


def solo_setups(random: Random) -> list[Setup]:
    """Each allowed set of modules with an automaton that has options, and each level made of such.

    Every option is in at least one.
    """
    setups, unplayed = [], set(OPTIONS)
    for modules in _module_sets():
        if any(modules[MODULES[option].needs[0]] for option in OPTIONS):
            setup = _setup(_completed(modules, set(), random))
            setups.append(_with_options(setup, random, first=unplayed))
            unplayed -= {*setups[-1].modules}
    levels = (level for level in solo_levels().values() if {*level.modules} & {*OPTIONS})
    return setups + [Setup(players=2, modules=level.modules) for level in levels]


def every_combination(random: Random) -> Iterator[list[Setup]]:
    """For each allowed set of one or more modules, a setup at each player count that it allows."""
    for modules in _module_sets():
        tables = filter(_allowed, (modules | {"players": players} for players in PLAYER_COUNTS))
        yield [_with_options(_setup(_completed(one, set(), random)), random) for one in tables]


def _module_sets() -> Iterator[Choices]:
    for chosen in product((False, True), repeat=len(MAIN_MODULES)):
        modules: Choices = dict(zip(MAIN_MODULES, chosen, strict=True))
        if any(chosen) and _allowed(modules):
            yield modules


def _with_options(setup: Setup, random: Random, first: Collection[str] = ()) -> Setup:
    """Adds those of `first` that it allows, and about half of the other options."""
    shuffled = random.sample(OPTIONS, len(OPTIONS))
    for option in sorted(shuffled, key=lambda option: option not in first):
        modules = (*setup.modules, option)
        if (option in first or random.random() < 0.5) and not first_conflict(modules, (), None):
            setup = replace(setup, modules=modules)
    return setup


def _everything_on(players: int) -> Setup:
    """Each module and switch in turn, unless it conflicts with those before it."""
    choices = {"players": players, "side": "b"}
    for name in (*MAIN_MODULES, *SWITCHES):
        choices[name] = _allowed(choices | {name: True})
    return _setup(choices)


def _allowed(choices: Choices) -> bool:
    """Whether the choices that are still open can be made so that the rules allow them all."""
    modules = [name for name in MAIN_MODULES if choices.get(name)]
    # The list grows as it is read, so that it takes in what the needed modules need.
    for name in modules:
        modules += [needed for needed in MODULES[name].needs if needed not in modules]
    if any(choices.get(name) is False for name in modules):
        return False
    switches = [name for name in SWITCHES if choices.get(name)]
    return first_conflict(modules, switches, choices.get("players")) is None


def _completed(choices: Choices, covered: set[Pair], random: Random) -> Choices:
    """Makes the open choices in a random order, each for the most pairs not yet covered."""
    for name in random.sample(list(VALUES), len(VALUES)):
        if name not in choices:
            values = random.sample(VALUES[name], len(VALUES[name]))
            allowed = filter(_allowed, (choices | {name: value} for value in values))
            choices = max(allowed, key=lambda more: len(pairs_in(more) - covered))
    return choices


def _setup(choices: Choices) -> Setup:
    fields = {name: value for name, value in choices.items() if name not in MODULES}
    return Setup(modules=tuple(name for name in MAIN_MODULES if choices[name]), **fields)
