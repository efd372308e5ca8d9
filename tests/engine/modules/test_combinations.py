"""Which modules go together, and that the core knows none of them."""

import re
from itertools import combinations
from pathlib import Path

import pytest

import engine
from engine import Game, Setup
from engine.model.manifest import Conflict
from engine.modules import MODULES, OWN_MIX, first_conflict, solo_level_in, solo_levels

SOLO_LEVELS = ("chronobot-beginner", "chronobot-expert")
NOT_SOLO = ("doomsday", "pioneers", "guardians", "alternate-timeline", "asset-draft")
REVISED, CHRONOSSUS = "chronobot-revised", "chronossus"
# Each opponent's options, by the further module that they need.
OPTIONS = {
    (REVISED,): "council no-leader no-reboot last-turn more-actions",
    (CHRONOSSUS,): """
        council tiles-b c01-b c02-b c03-b swapped-tiles dealt-tiles cores-1 cores-2 cores-3
        free-exosuit cores-score objectives-2 objectives-1 objectives-0 failures-score new-shapes
    """,
    (CHRONOSSUS, "doomsday"): "c07-b c08-b marked-1 marked-2 marked-3",
    (CHRONOSSUS, "pioneers"): "c09-b c10-b upgrades-b tokens-score",
    (CHRONOSSUS, "guardians"): "c11-b late-guardians-score first-guardian",
    (CHRONOSSUS, "alternate-timeline"): "slots-score",
}
NEEDS = {f"{needs[0]}-{key}": needs for needs, keys in OPTIONS.items() for key in keys.split()}

# What the setup has, why it is refused, and the error.
REFUSED = [
    (
        {"modules": ("planned-experiments",)},
        Conflict("planned-experiments", "needs", "doomsday"),
        "planned-experiments needs doomsday",
    ),
    *(
        ({"modules": (level,)}, Conflict(level, "needs", "chronobot"), f"{level} needs chronobot")
        for level in SOLO_LEVELS
    ),
    *(
        (
            {"modules": ("chronobot", other)},
            Conflict("chronobot", "excludes", other),
            f"chronobot cannot be played with {other}",
        )
        for other in NOT_SOLO
    ),
    (
        {"modules": ("chronobot",), "endgame_draft": True},
        Conflict("chronobot", "excludes", "endgame_draft"),
        "chronobot cannot be played with endgame_draft",
    ),
    (
        {"modules": ("chronobot", *SOLO_LEVELS)},
        Conflict("chronobot-beginner", "excludes", "chronobot-expert"),
        "chronobot-beginner cannot be played with chronobot-expert",
    ),
    *(
        (
            {"modules": ("chronobot",), "players": players},
            Conflict("chronobot", "players", "2"),
            "chronobot takes this many players: 2",
        )
        for players in (3, 4)
    ),
    *(
        (
            {"modules": (opponent, other)},
            Conflict(opponent, "excludes", other),
            f"{opponent} cannot be played with {other}",
        )
        for opponent, others in ((REVISED, (*NOT_SOLO, CHRONOSSUS)), (CHRONOSSUS, ["asset-draft"]))
        for other in others
    ),
    *(
        (
            {"modules": (CHRONOSSUS, "doomsday", other)},
            Conflict("doomsday", "excludes", other, because_of=CHRONOSSUS),
            f"doomsday cannot be played with {other} against chronossus",
        )
        for other in ("pioneers", "guardians")
    ),
]


@pytest.mark.parametrize(("settings", "conflict", "error"), REFUSED)
def test_a_combination_is_refused_with_its_reason(settings, conflict, error):
    setup = Setup(**{"players": 2} | settings)
    flags = ["endgame_draft"] if setup.endgame_draft else []
    assert first_conflict(setup.modules, flags, setup.players) == conflict
    with pytest.raises(ValueError, match=f"^{error}$"):
        Game(setup, 0)


def test_nothing_else_is_refused():
    main = [name for name in MODULES if name not in NEEDS]
    for size in range(len(main) + 1):
        for names in map(set, combinations(main, size)):
            if names & {"chronobot", *SOLO_LEVELS}:
                allowed = "chronobot" in names and any(
                    names <= {"chronobot", level} for level in SOLO_LEVELS
                )
            elif REVISED in names:
                allowed = len(names) == 1
            else:
                allowed = "doomsday" in names or "planned-experiments" not in names
                if CHRONOSSUS in names:
                    barred = {"pioneers", "guardians"} if "doomsday" in names else set()
                    allowed &= names.isdisjoint({"asset-draft", *barred})
            assert (first_conflict(names, (), players=2) is None) == allowed, names


@pytest.mark.parametrize(("option", "needs"), NEEDS.items())
def test_an_option_needs_its_opponent_and_any_module_that_it_bears_on(option, needs):
    assert first_conflict((option, *needs), (), players=2) is None
    for missing in needs:
        names = {option, *needs} - {missing}
        assert first_conflict(names, (), players=2) == Conflict(option, "needs", missing)


def test_options_go_in_any_mix_but_for_two_values_of_one_number():
    for one, other in combinations(NEEDS, 2):
        needs = {*NEEDS[one], *NEEDS[other]}
        if first_conflict(needs, (), players=2) is None:
            same_number = one[-1].isdigit() and one[:-1] == other[:-1]
            assert bool(first_conflict({one, other, *needs}, (), players=2)) == same_number


def test_a_level_is_known_by_its_modules_and_any_other_mix_is_ones_own():
    for key, level in solo_levels().items():
        assert solo_level_in(("pioneers", *level.modules[::-1])).key == key
        assert first_conflict(level.modules, (), players=2) is None
    assert solo_level_in((CHRONOSSUS, "chronossus-cores-2")).key == OWN_MIX
    assert solo_level_in(NOT_SOLO) is None


@pytest.mark.parametrize("opponent", ["chronobot", REVISED, CHRONOSSUS])
def test_a_solo_game_takes_the_other_variants(opponent):
    flags = ("choose_evacuation", "fixed_paradox", "simultaneous_power_up", "tough_council")
    setup = Setup(players=2, side="b", modules=(opponent,), **dict.fromkeys(flags, True))
    assert Game(setup, 0).waiting() == (1,)


def test_an_unknown_module_is_refused_with_those_that_there_are():
    with pytest.raises(ValueError, match="no module 'fractures', only doomsday, "):
        Game(Setup(players=2, modules=("fractures",)), 0)


def test_the_order_in_which_a_setup_names_its_modules_changes_nothing():
    one, other = (Game(Setup(players=3, modules=names), 0) for names in (NOT_SOLO, NOT_SOLO[::-1]))
    assert one.opening == other.opening


def test_the_core_names_no_module():
    root = Path(engine.__file__).parent
    words = [name.replace("-", ".") for name in MODULES] + ["experiment", "adventure", "guardian"]
    named = [
        (path.name, found)
        for path in root.rglob("*.py")
        if path.relative_to(root).parts[0] not in ("modules", "agents")
        for found in re.findall("|".join(words), path.read_text(encoding="utf-8"), re.IGNORECASE)
    ]
    assert named == []
