"""Pioneers of New Earth: setup, the Adventure Action, Power slots and the Upgrade boards."""

from fractions import Fraction

import pytest

from engine import Game, ScriptedLuck, Setup
from engine.events import Chance
from engine.model.terms import PATHS, WORKERS
from engine.modules.pioneers.board import Deck
from engine.modules.pioneers.venturing import (
    AdventureBegun,
    AdventureRolled,
    AdventuresDrawn,
    chance_of_success,
    exosuit_power,
)

SENSORS = ("circle/warfare", "square/society", "triangle/genetics")
SLOTS = [
    {"takes": "titanium", "power": 2},
    {"takes": "titanium", "power": 2},
    {"takes": "tug", "power": 3},
    {"takes": "neutronium", "power": 4},
]


def pioneers(table, base_power=0, modules=(), **state):
    """Upgrade boards of our own, and the printed Power slots and die."""
    board = {"base_power": base_power, "slots": SLOTS, "sensor_price": {"gold": 1}}
    return table.lay(
        modules=("pioneers", *modules),
        components={"pioneers": dict.fromkeys(PATHS, board)},
        module_state={"pioneers": state},
    )


def board(table):
    return table.state.modules["pioneers"]


def power(you):
    return exosuit_power(you.table.game.position, you.seat)


def next_era(you):
    you.play("pass", "power:3", "warp:none")


# Setup.


def test_only_dominance_starts_with_power():
    game = Game(Setup(players=4, paths=PATHS, modules=("pioneers",)), 0)
    powers = {path: exosuit_power(game.position, seat) for seat, path in enumerate(PATHS)}
    assert powers == {"harmony": 0, "dominance": 2, "progress": 0, "salvation": 0}


def test_its_endgame_card_joins_the_pool_but_is_not_certain():
    setup = Setup(players=2, modules=("pioneers",))
    laid = [Game(setup, seed).position.state.endgame_cards for seed in range(12)]
    assert {len(cards) for cards in laid} == {5}
    assert {"most_adventures" in cards for cards in laid} == {True, False}
    with pytest.raises(ValueError, match="cannot yield"):
        Game(Setup(players=2), ScriptedLuck({"endgame": ["most_adventures"]}))


def test_the_most_successes_score_three_vp_lasting_ones_included(table):
    pioneers(table).lay(endgame_cards=["most_adventures"])
    table.seat(cards=("old_sewers", "giant_sandworm"))
    table.rival(cards=("nuclear_winter",))
    table.rival(cards=("rogue_ai", "the_time_maker"))
    assert [score.endgame_cards for score in table.game.scores()] == [3, 0, 3]


# The Adventure Action.


@pytest.mark.parametrize(
    ("card", "die", "has", "lasting"),
    [("giant_sandworm", 4, "water", 8), ("ancient_gold_mine", 1, "gold vp", 4)],
)
def test_the_worked_adventure(table, card, die, has, lasting):
    you = pioneers(table, base_power=4, markers=(1,)).seat(
        path="progress", active="engineer", has="2 water", installed=SENSORS[:1]
    )
    table.luck(adventure_5=["giant_sandworm", "ancient_gold_mine"], adventure_die=[die])
    you.play("place:adventure", "adventure:5", f"attempt:{card}")
    [rolled] = table.happened(AdventureRolled)
    assert (rolled.power + rolled.rolled, rolled.succeeded) == (5 + die, die == 4)
    assert you.has == has and power(you) == lasting


@pytest.mark.parametrize("worker", WORKERS)
def test_any_worker_adventures_in_an_exosuit_and_comes_back_tired(table, worker):
    you = pioneers(table).seat(active=worker, has="water")
    table.luck(adventure_5=["old_sewers"])
    you.play("place:adventure")
    assert you.busy == worker and you.exosuits == 1
    you.play("pass")
    assert you.tired == worker


def test_a_guardian_adventures_alone(table):
    guardian = {"cards": ("guardian_1",), "drones_owned": 1, "drones": 1, "exosuits": 1}
    you = pioneers(table, 5, modules=["guardians"]).seat(has="water", **guardian)
    table.luck(adventure_5=["nuclear_winter"])
    you.play("place:adventure")
    assert you.has == "6 water vp" and you.exosuits == 0


def test_the_exocrawler_reaches_the_adventure(table):
    you = pioneers(table).seat(active="engineer", has="water", builds=["exocrawler"])
    you.play("free:exocrawler")
    assert you.can("place:adventure")


def test_the_die_is_rolled_only_after_the_player_commits_to_a_card(table):
    you = pioneers(table).seat(path="progress", active="genius", has="water", installed=SENSORS[:1])
    table.luck(adventure_5=["old_sewers", "nuclear_winter"])
    you.play("place:adventure")
    assert you.has == "" and board(table).markers == (0,)
    assert you.options == ["attempt:old_sewers", "attempt:nuclear_winter"]
    assert "adventure_die" not in [event.source for event in table.happened(Chance)]
    assert you.view.preview("attempt:old_sewers").final


@pytest.mark.parametrize(
    ("own", "chance"), [(2, 0), (3, Fraction(1, 6)), (5, Fraction(1, 2)), (8, 1), (20, 1)]
)
def test_the_chance_of_reaching_nine(table, own, chance):
    pioneers(table).seat()
    assert chance_of_success(table.game.position, own, "old_sewers") == chance


@pytest.mark.parametrize(("deck", "left"), [(5, "4 water"), (10, "3 water")])
def test_the_decks_cost_one_and_two_water(table, deck, left):
    you = pioneers(table).seat(active="genius", has="5 water", installed=SENSORS[:1])
    you.play("place:adventure", f"adventure:{deck}")
    assert you.has == left


def test_without_water_there_is_no_adventure(table):
    assert pioneers(table).seat(active="genius").closed["place:adventure"] == "cannot_pay"


def test_an_empty_deck_cannot_be_chosen(table):
    decks = (Deck(5, ()), Deck(10, ("rogue_ai",)))
    you = pioneers(table, decks=decks).seat(active="genius", has="water")
    assert you.closed["place:adventure"] == "cannot_pay"


def test_with_both_decks_empty_there_is_no_adventure(table):
    you = pioneers(table, decks=(Deck(5, ()), Deck(10, ()))).seat(active="engineer", has="2 water")
    assert you.closed["place:adventure"] == "no_card"


def test_a_thin_deck_yields_all_that_it_has(table):
    decks = (Deck(5, ("old_sewers",), under=("nuclear_winter",)), Deck(10, ()))
    you = pioneers(table, decks=decks).seat(active="genius", has="9 water", installed=SENSORS)
    you.play("place:adventure")
    assert you.options == ["attempt:old_sewers", "attempt:nuclear_winter"]


@pytest.mark.parametrize("path", ["harmony", "salvation"])
@pytest.mark.parametrize("sensors", [0, 1, 2, 3])
def test_each_sensor_draws_one_more_card(table, path, sensors):
    you = pioneers(table).seat(path=path, active="genius", has="water", installed=SENSORS[:sensors])
    you.play("place:adventure")
    assert len(set(table.happened(AdventuresDrawn)[0].adventures)) == 1 + sensors


def test_the_rest_go_under_in_the_players_order_then_a_failed_card_and_come_up_so(table):
    cards = ("old_sewers", "giant_sandworm", "nuclear_winter")
    decks = (Deck(5, (*cards, "temporal_crack")), Deck(10, ()))
    you = pioneers(table, decks=decks).seat(
        path="progress", active="2 genius", has="2 water", installed=SENSORS[:2]
    )
    table.luck(adventure_5=cards, adventure_die=[1])
    you.play("place:adventure", "attempt:giant_sandworm", "under:nuclear_winter")
    assert board(table).deck(5).under == ("nuclear_winter", "old_sewers", "giant_sandworm")
    you.play("place:adventure")
    assert you.offered("attempt") == {"temporal_crack", "nuclear_winter", "old_sewers"}


def test_power_slots_fill_from_the_top_for_all_players_and_then_cost_three(table):
    pioneers(table, base_power=20)
    seats = [table.seat(active="3 genius", has="water", exosuits=3) for _ in range(2)]
    watery = ["exosuit_malfunction", "nuclear_winter", "old_sewers", "giant_sandworm"]
    table.luck(adventure_5=[*watery, "ancient_gold_mine", "irradiated_vermin_tide"])
    for turn, you in enumerate(seats * 3):
        you.play("place:adventure", *["adventure:5"] * (turn > 1))
    assert [event.slot_power for event in table.happened(AdventureBegun)] == [2, 1, 0, -1, -3, -3]
    assert [event.power for event in table.happened(AdventureRolled)] == [22, 21, 20, 19, 17, 21]
    assert board(table).markers == (0, 1, 0, 1)


def test_clean_up_frees_the_power_slots(table):
    you = pioneers(table).seat(active="genius")
    next_era(you)
    table.luck(adventure_5=["old_sewers"])
    you.play("place:adventure", "adventure:5")
    assert board(table).markers == (0,)
    next_era(you)
    assert board(table).markers == ()


# Power Upgrade.


@pytest.mark.parametrize("worker", WORKERS)
@pytest.mark.parametrize("path", ["harmony", "dominance", "progress"])
def test_who_may_upgrade_power(table, path, worker):
    you = pioneers(table).seat(path=path, active=worker, has="neutronium", exosuits=0)
    assert not you.can("free:power_upgrade")
    if path == "dominance" and worker in ("scientist", "administrator"):
        assert you.closed["place:power_upgrade"] == "wrong_worker"
        return
    you.play("place:power_upgrade")
    assert you.has == "" and you.busy == worker and power(you) == 4


def test_salvation_upgrades_power_as_a_free_action_for_one_water_once_an_era(table):
    you = pioneers(table).seat(path="salvation", has="2 water 2 titanium")
    assert "place:power_upgrade" not in {*you.options, *you.closed}
    you.play("free:power_upgrade", "upgrade:titanium/1")
    assert you.has == "water titanium" and power(you) == 2
    assert you.closed["free:power_upgrade"] == "used"
    next_era(you)
    you.play("free:power_upgrade", "upgrade:titanium/2")
    assert power(you) == 4


@pytest.mark.parametrize("has", ["water", "titanium"])
def test_salvation_needs_both_the_water_and_the_resource(table, has):
    you = pioneers(table).seat(path="salvation", has=has)
    assert you.closed["free:power_upgrade"] == "cannot_pay"


def test_a_resource_goes_only_on_an_empty_slot_of_its_kind(table):
    you = pioneers(table, upgrades=((3,), ())).seat(active="genius", has="titanium gold neutronium")
    you.play("place:power_upgrade")
    assert you.options == ["upgrade:titanium/1", "upgrade:titanium/3", "upgrade:gold/3"]
    you.play("upgrade:gold/3")
    assert power(you) == 4 + 3 and you.has == "titanium neutronium"


# Sensor Upgrade.


@pytest.mark.parametrize("worker", WORKERS)
@pytest.mark.parametrize("path", PATHS)
def test_who_may_upgrade_sensors_and_for_what(table, path, worker):
    you = pioneers(table).seat(
        path=path, active=worker, has="gold", breakthroughs="circle/warfare", exosuits=0
    )
    if path != "salvation" and worker in ("engineer", "administrator"):
        assert you.closed["place:sensor_upgrade"] == "wrong_worker"
        return
    you.play("place:sensor_upgrade")
    assert you.breakthroughs == () and you.installed == ("circle/warfare",)
    assert (you.has, power(you)) == (("", 2) if path == "harmony" else ("2 vp", 0))


def test_harmony_has_two_power_for_each_sensor(table):
    assert power(pioneers(table).seat(path="harmony", installed=SENSORS)) == 6


def test_a_sensor_has_its_price(table):
    you = pioneers(table).seat(active="scientist", breakthroughs="circle/warfare")
    assert you.closed["place:sensor_upgrade"] == "cannot_pay"


def test_only_one_sensor_of_each_shape(table):
    you = pioneers(table).seat(
        active="scientist",
        has="gold",
        breakthroughs="circle/society square/society triangle/society",
        installed=("circle/warfare",),
    )
    you.play("place:sensor_upgrade")
    assert you.options == ["sensor:square/society", "sensor:triangle/society"]


def test_each_upgrade_space_takes_one_worker_an_era_and_haulani_reaches_both(table):
    you = pioneers(table).seat(
        leader="haulani", active="4 scientist", has="3 gold", breakthroughs=" ".join(SENSORS)
    )
    you.play("free:haulani")
    assert you.offered("place") == {"power_upgrade", "sensor_upgrade"}
    you.play("place:power_upgrade", "place:sensor_upgrade", "sensor:circle/warfare")
    assert you.closed["place:power_upgrade"] == you.closed["place:sensor_upgrade"] == "occupied"
    next_era(you)
    assert you.can("place:sensor_upgrade") and you.tired == "2 scientist"


def test_installed_pieces_count_for_no_points_condition_or_tie_break(table):
    pioneers(table).lay(endgame_cards=["most_breakthroughs"])
    you = table.seat(active="2 genius", has="gold neutronium", breakthroughs=" ".join(SENSORS))
    table.rival(breakthroughs="circle/society circle/society circle/society")
    assert (you.score.breakthroughs, you.score.endgame_cards) == (5, 3)
    you.play("place:sensor_upgrade", "sensor:circle/warfare", "place:power_upgrade")
    assert (you.score.breakthroughs, you.score.endgame_cards, you.score.tie_break) == (2, 0, (0, 0))


def test_a_sensor_does_not_count_for_an_evacuation(table):
    pioneers(table).lay(era=5)
    you = table.seat(
        path="progress",
        evacuation="technological_superiority",
        builds=[401, 402, 405],
        active="4 scientist",
        breakthroughs="circle/society",
        installed=SENSORS,
    )
    you.play("place:evacuation")
    assert you.has == "10 vp"


def test_a_sensor_never_returns_to_the_supply(table):
    you = pioneers(table).seat(
        active="scientist", has="water", builds=[411], installed=("circle/warfare",)
    )
    table.rival(breakthroughs="circle/warfare circle/warfare")
    you.play("place:research_1")
    assert you.can("set:circle/society") and not you.can("set:circle/warfare")
