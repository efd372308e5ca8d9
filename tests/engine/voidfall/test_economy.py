"""Voidfall's Skirmish strength, production and upkeep."""

import pytest

from engine.voidfall.economy import Sector, agenda_upkeep, pay, produce
from engine.voidfall.skirmish import Skirmish


@pytest.mark.parametrize(
    ("skirmish", "strength"),
    [
        (Skirmish(corruption=0, cycle=1), 0),
        (Skirmish(corruption=2, cycle=2), 3),
        (Skirmish(corruption=2, cycle=3, crisis=3, is_shiveus=True, event=1), 8),
        # The Cycle counts only in the Evaluation.
        (Skirmish(corruption=2, cycle=3, war_card=0), 2),
        (Skirmish(corruption=1, cycle=2, war_card=-2), 0),
    ],
)
def test_the_voidborns_strength(skirmish, strength):
    assert skirmish.strength == strength


def test_each_guild_adds_its_sectors_population_up_to_level_13():
    sectors = [Sector(6, {"farmer": 2, "banker": 1}), Sector(4, {"farmer": 1, "miner": 2})]
    produced = produce(sectors, {}, {"materials": 1, "science": 1})
    assert {resource: made[:2] for resource, made in produced.items()} == {
        "food": (13, 15),
        "energy": (0, 0),
        "materials": (9, 6),
        "credits": (6, 3),
        "science": (1, 1),
    }


@pytest.mark.parametrize(("held", "wasted", "influence"), [(12, 0, 0), (13, 1, 3), (15, 3, 3)])
def test_overflow_gives_3_influence_however_much_is_wasted(held, wasted, influence):
    made = produce([Sector(4, {"engineer": 1})], {"energy": held}, {})["energy"]
    assert (made.stock, made.wasted, made.influence) == (15, wasted, influence)


def test_upkeep_comes_from_agendas_without_a_token_and_from_last_slots():
    assert agenda_upkeep(3, trade_tokens=1) == 4
    assert Sector(3, {"farmer": 2}, installations=2).upkeep == 0
    assert Sector(3, {"farmer": 2, "miner": 1}, installations=3).upkeep == 2
    assert Sector(3, {"farmer": 1}, is_home=True).upkeep == 0
    assert Sector(3, {"farmer": 2}, is_home=True).upkeep == 1


def test_a_point_takes_one_food_or_any_two_of_energy_and_materials():
    assert pay(2, {"food": 5, "energy": 4}) == (2, 0, 0)
    short = pay(6, {"food": 1, "energy": 3, "materials": 2, "credits": 15, "science": 15})
    assert (*short, short.influence_lost) == (1, 4, 3, 9)
