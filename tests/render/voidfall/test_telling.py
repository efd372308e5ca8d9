"""A battle of Voidfall in words and as a picture."""

import pytest

from engine.voidfall.forces import Battle, Side
from engine.voidfall.legality import Fault, Illegal
from engine.voidfall.report import work_out
from render.catalogue import LANGUAGES, speaking
from render.pictures.voidfall.battle import draw_battle
from render.words.voidfall.battle import aftermath_lines, doubt_lines, step_lines
from render.words.voidfall.faults import fault_text
from tests.render.picture_checks import assert_legible, canvas_of

EXAMPLE = Battle(Side(corvette=4, shields=1), Side(voidborn=3, sector_defense=1))
LONGEST = Battle(Side(corvette=14, bombard_salvo=10), Side(carrier=14, shields=2))
WORDIEST = Battle(
    Side(1, 1, 2, 1, 1, 0, 1, 0, 0, 2, 1, 1, 1, 1, deep_space_missiles=1, autonomous_drones=2),
    Side(1, 2, 1, 1, 1, sector_defense=2, starbase=2, energy_cells=2, combat_replicators=2),
)


def test_the_steps_say_who_loses_what():
    assert step_lines(work_out(EXAMPLE))[:4] == [
        "**Approach** → 3 : 3",
        "-# Invader: −1 Corvette",
        "**Salvo 1** → 3 : 2 · both at once",
        "-# Invader: absorbs 1 · Defender: −1 Voidborn",
    ]


@pytest.mark.parametrize(
    ("battle", "expected"),
    [
        (EXAMPLE, "No other choice of losses"),
        (EXAMPLE, "No disputed rule"),
        (Battle(Side(corvette=5), Side(corvette=1, sentry=1)), "keeps 3 to 4 cubes"),
        (
            Battle(Side(corvette=3), Side(corvette=1, sentry=1)),
            "wins with 2 cubes; at the other, both",
        ),
        (Battle(Side(destroyer=2), Side(corvette=4)), "its losses, the defender holds with 1 cube"),
    ],
)
def test_what_else_could_happen(battle, expected):
    assert expected in " ".join(doubt_lines(work_out(battle)))


@pytest.mark.parametrize(
    ("technology", "defender", "expected"),
    [
        ({"combat_replicators": 1}, Side(1), ["1 Bounty"]),
        ({"combat_replicators": 2}, Side(1), ["1 Bounty", "deploy 1 cube"]),
        ({"combat_replicators": 2}, Side(5), []),
        ({"salvage_scanner": 1}, Side(1), []),
        ({"salvage_scanner": 1}, Side(voidborn=1), ["Reclaim token"]),
        ({"salvage_scanner": 2}, Side(1), ["If the sector is Corrupted", "removes"]),
        ({"escape_pods": 2}, Side(3), ["Glory token", "3 lost cubes"]),
    ],
)
def test_what_follows_the_fight(technology, defender, expected):
    lines = aftermath_lines(work_out(Battle(Side(corvette=3, **technology), defender)))
    assert [part in line for part, line in zip(expected, lines, strict=True)] == [True] * len(lines)


def test_every_fault_has_its_own_reason():
    assert len({fault_text(Illegal(0, fault)) for fault in Fault}) == len(Fault)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("battle", [EXAMPLE, LONGEST, WORDIEST, Battle(Side(voidborn=24), Side(3))])
def test_the_picture_is_legible(battle, language):
    with speaking(language):
        canvas = canvas_of(draw_battle, work_out(battle))
    assert_legible(canvas, 0.03)
    assert canvas.height <= 2.2 * canvas.width


def test_the_alt_text_has_the_result_the_sides_and_the_steps():
    assert draw_battle(work_out(EXAMPLE)).alt == (
        "The invader wins. Left: 2 Corvettes. Invader: 4 Corvettes, basic Shields. "
        "Defender: 3 Voidborn, 1 Sector Defense. "
        "Approach 3:3. Salvo 1 3:2. Salvo 2 2:1. Salvo 3 2:0."
    )
