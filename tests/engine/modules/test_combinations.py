"""Which modules go together, and that the core knows none of them."""

import re
from itertools import combinations
from pathlib import Path

import pytest

import engine
from engine import Game, Setup
from engine.model.manifest import Conflict
from engine.modules import MODULES, first_conflict

SOLO_LEVELS = ("chronobot-beginner", "chronobot-expert")
NOT_SOLO = ("doomsday", "pioneers", "guardians", "alternate-timeline", "asset-draft")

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
]


@pytest.mark.parametrize(("settings", "conflict", "error"), REFUSED)
def test_a_combination_is_refused_with_its_reason(settings, conflict, error):
    setup = Setup(**{"players": 2} | settings)
    flags = ["endgame_draft"] if setup.endgame_draft else []
    assert first_conflict(setup.modules, flags, setup.players) == conflict
    with pytest.raises(ValueError, match=f"^{error}$"):
        Game(setup, 0)


def test_nothing_else_is_refused():
    for size in range(len(MODULES) + 1):
        for names in map(set, combinations(MODULES, size)):
            if names & {"chronobot", *SOLO_LEVELS}:
                allowed = "chronobot" in names and any(
                    names <= {"chronobot", level} for level in SOLO_LEVELS
                )
            else:
                allowed = "doomsday" in names or "planned-experiments" not in names
            assert (first_conflict(names, (), players=2) is None) == allowed, names


def test_a_solo_game_takes_the_other_variants():
    flags = ("choose_evacuation", "fixed_paradox", "simultaneous_power_up", "tough_council")
    setup = Setup(players=2, side="b", modules=("chronobot",), **dict.fromkeys(flags, True))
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
