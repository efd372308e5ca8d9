"""Voidfall's sides, sectors and stocks as people type them."""

import pytest

from engine.voidfall.economy import Sector
from engine.voidfall.forces import FALLEN_HOUSE, TECHNOLOGIES, Side
from render.catalogue import speaking
from render.words.voidfall.names import side_text
from render.words.voidfall.typed import NotUnderstood
from render.words.voidfall.typed_economy import read_sectors, read_stock
from render.words.voidfall.typed_sides import as_typed, read_side
from tests.pseudo import installed

USUAL = Side(corvette=3, destroyer=1, shields=2)


@pytest.mark.parametrize(
    "typed",
    [
        "3 corvettes, 1 destroyer, improved shields",
        "THREE Corvettes and a Destroyer with Shields (improved).",
        "3 corvettes 1 destroyer improved shields",
        "corvettes: 3 destroyers: 1; shields+",
        "3x corvette + destroyer x1 + advanced shield, no torpedoes",
        "2 corvetes, 1 destoryer\nimporved sheilds, corvette 1",
        "drei Korvetten, ein Zerstörer und Fortschrittliche Schilde",
        "3 korvetten mit 1 zerstoerer, Schilde verbessert",
        "3 Korvetten, 1 Zersto\u0308rer, verbesserte Schilde",
        "três corvetas e um destróier com escudos avançados",
        "escudos aprimorados 3 corvetas 1 destroier",
    ],
)
def test_one_side_in_many_ways(typed):
    assert read_side(typed, invades=True) == USUAL


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("2 improved destroyers", Side(destroyer=2, destroyers=2)),
        ("2 destroyers, improved destroyers", Side(destroyer=2, destroyers=2)),
        ("dreadnought, corvette", Side(corvette=1, dreadnought=1)),
        ("2 carriers", Side(carrier=2, launched=2)),
        ("11 corvettes, 2 carriers", Side(corvette=11, carrier=2, launched=1)),
        ("2 carriers, launch 1 corvette", Side(carrier=2, launched=1)),
        ("2 carriers, 0 launched", Side(carrier=2)),
        (
            "1 corvette, deep space missiles",
            Side(1, yards=1, deep_space_missiles=1, pays_missiles=1),
        ),
        (
            "1 corvette, improved missiles, 2 adjacent starbases",
            Side(1, yards=2, deep_space_missiles=2),
        ),
        ("1 corvette, drones", Side(1, autonomous_drones=1, pays_drones=1)),
        ("1 corvette, drones unpaid", Side(1, autonomous_drones=1)),
        ("1 corvette, bombard 2 salvo, 1 approach", Side(1, bombard_salvo=2, bombard_approach=1)),
        ("4 Flotten der Leere", Side(voidborn=4)),
    ],
)
def test_what_an_invader_leaves_unsaid(typed, expected):
    assert read_side(typed, invades=True) == expected


@pytest.mark.parametrize(
    ("typed", "quoted"),
    [
        ("3 frigates", "frigates"),
        ("-1 corvette", "-1"),
        ("1.5 corvettes", "1.5"),
        ("1,5 corvettes", "1"),
        ("3", "3"),
        ("3 4 corvettes", "3 4 corvettes"),
        ("99999 corvettes", "99999"),
        ("2 shields", "2 shields"),
        ("improved corvettes", "improved corvettes"),
        ("1 corvette, bombard", "bombard"),
        ("1 corvette, deep space", "deep space"),
        ("fallen house, 1 corvette", ""),
        ("?!", ""),
        ("corvette " * 60, ""),
    ],
)
def test_what_cannot_be_read_is_quoted(typed, quoted):
    with pytest.raises(NotUnderstood) as caught:
        read_side(typed, invades=True)
    assert caught.value.words == quoted


@pytest.mark.parametrize("language", ["en", "de", "pt-BR"])
def test_a_side_as_it_is_shown_can_be_typed_again(language):
    invaders = [
        Side(2, 2, 2, 2, 2, launched=2, bombard_approach=2, bombard_salvo=1),
        Side(1, 1, 1, 1, 1, yards=1, deep_space_missiles=1, pays_missiles=1),
        Side(1, autonomous_drones=2, pays_drones=1),
        *(Side(1, **{name: level}) for name in TECHNOLOGIES for level in (1, 2)),
    ]
    defenders = [Side(), FALLEN_HOUSE, Side(voidborn=2, starbase=1), Side(1, starbase=2, yards=2)]
    with speaking(language):
        for sides, invades in ((invaders, True), (defenders, False)):
            for side in sides:
                assert read_side(side_text(side, invades=invades), invades=invades) == side


def test_a_language_that_cannot_be_read_gets_english_in_the_form():
    with installed() as tag, speaking(tag):
        assert as_typed(USUAL, invades=True) == "3 Corvettes, 1 Destroyer, improved Shields"


@pytest.mark.parametrize(
    "typed",
    [
        "home 3: farmer, miner; population 4: 2 engineers, 3 installations",
        "home pop 3 1 farmer 1 miner pop 4 2 engineers 3 installations",
        "farmer and miner, home population 3\n2 engineers, 3 installations at population 4",
        "a farmer and a miner at home 3, 2 engineers and 3 installations at 4",
        "Heimat 3: Bauern, Bergleute; Bevölkerung 4: 2 Ingenieure, 3 Stützpunkte",
        "natal 3: fazendeiro, mineiro; população 4: 2 engenheiros, 3 instalações",
    ],
)
def test_two_sectors_in_many_ways(typed):
    home = Sector(3, {"farmer": 1, "miner": 1}, is_home=True)
    assert read_sectors(typed) == [home, Sector(4, {"engineer": 2}, installations=3)]


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("2 farmers", "needs a Population"),
        ("population 7: farmer", "needs a Population"),
        ("population 2: 7 farmers", "has room for"),
        ("home 2; home 3", "only one Home"),
        ("pop 1; " * 16, "more sectors"),
    ],
)
def test_sectors_that_cannot_be(typed, reason):
    with pytest.raises(NotUnderstood, match=reason):
        read_sectors(typed)


def test_a_stock():
    assert read_stock("Food 2, zwei Energie, 1 de ciência", 15) == {
        "food": 2,
        "energy": 2,
        "science": 1,
    }
    with pytest.raises(NotUnderstood, match="limit is 15"):
        read_stock("9 food, 7 food", 15)
