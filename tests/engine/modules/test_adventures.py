"""Each of the 36 Adventures: its Power, its success, its failure, and what lasts of it."""

import re
from collections import Counter
from random import Random

import pytest

from engine.agents import AGENTS
from engine.modules.pioneers.venturing import AdventureBegun, AdventureRolled, BenefitChosen

OFFER = [101, 102, 201, 202, 305, 306, 401, 402]
# Enough to lose, beside the Water for the deck and the Scientist who goes out.
STORES = {
    "has": "5 water 3 titanium uranium gold 2 core",
    "tired": "2 engineer",
    "breakthroughs": "square/society",
    "warped": {1: "gold"},
}
NOTHING = {"morale": 1}
LOSE = "lose:tired_engineer"

# The Power, then the choices and what they change: on a success, on a failure, and on a failure
# with nothing to lose. A choice with one option makes itself.
# fmt: off
ADVENTURES = {
    "exosuit_malfunction": (5, ("", "+1 core +3 water"), ("", "-1 core +1 water"),
                            ("", "+1 water")),
    "mystical_teachings": (5, ("", "+1 genius +3 water"), ("", "-1 engineer +1 genius"),
                           ("", "+1 genius")),
    "raid_on_nomad_village": (5, ("gain:gold", "+1 gold +1 administrator"),
                              ("gain:uranium", "-1 engineer +1 uranium"),
                              ("gain:titanium", "+1 titanium")),
    "data_archives": (6, ("set:circle/warfare", "+1 breakthrough +1 vp"),
                      ("set:warfare", "-1 titanium +1 breakthrough"),
                      ("set:warfare", "+1 breakthrough")),
    "journey_through_the_rift": (6, ("benefit:take", ""), ("", "+1 paradox +1 vp"),
                                 ("", "+1 paradox +1 vp")),
    "nuclear_winter": (6, ("", "+6 water +1 vp"), ("gain:morale", "-1 engineer +1 morale"),
                       ("gain:morale", "+1 morale")),
    "ancient_gold_mine": (7, ("", "+2 gold +2 vp"), ("", "-2 water +1 gold +1 vp"),
                          ("", "+1 gold +1 vp")),
    "forgotten_time_capsule": (7, ("", ""), ("", "-2 water +1 vp"), ("", "+1 vp")),
    "irradiated_vermin_tide": (7, ("", "+2 uranium +2 vp"), ("", "-1 core +1 uranium +1 vp"),
                               ("", "+1 uranium +1 vp")),
    "passage_of_the_five_beasts": (7, ("", ""), ("", "-1 morale +2 vp"), ("", "+2 vp")),
    "electromagnetic_hurricane": (8, ("", "+2 core +1 vp"), ("", "-2 water +1 vp"), ("", "+1 vp")),
    "secret_tunnels": (8, ("copy:construct construct:305 copy:research set:warfare",
                           "-2 titanium +1 building +1 breakthrough"),
                       ("copy:recruit recruit:engineer", "-2 water +1 engineer +1 core"),
                       ("copy:research set:warfare", "+1 breakthrough")),
    "temporal_crack": (8, ("retrieve:gold", "-1 warp +2 vp"), ("", "+1 paradox +1 vp"),
                       ("", "+1 paradox +1 vp")),
    "tribes_of_the_outback": (8, ("", ""), ("trade:3water>core", "-4 water +1 core"), ("", "")),
    "cargo_ship_wreckage": (9, ("", "+1 titanium +1 uranium +1 gold +1 vp"),
                            ("pay:uranium", "-1 uranium +1 vp"), ("", "+1 vp")),
    "giant_sandworm": (9, ("", ""), ("", "-1 core +1 vp"), ("", "+1 vp")),
    "hidden_resource_storage": (9, ("", ""), ("pay:gold", "-1 gold +1 vp"), ("", "+1 vp")),
    "old_sewers": (9, ("", ""), ("", "-1 titanium +2 water"), ("", "+2 water")),

    "hostile_nomads": (10, ("trade:3water>core trade:core>neutronium",
                            "+3 water +1 neutronium +2 vp"),
                       ("", "-1 engineer +1 vp"), ("", "+1 vp")),
    "neutronium_cave": (10, ("", "+2 neutronium +1 vp"), ("", "+2 paradox +1 neutronium"),
                        ("", "+2 paradox +1 neutronium")),
    "the_time_maker": (10, ("", "+2 time_travel"), ("", "+1 paradox +1 vp"),
                       ("", "+1 paradox +1 vp")),
    "broadcast_from_the_past": (11, ("gain:2morale", "+2 morale"), ("", "-1 morale +2 vp"),
                                ("", "+2 vp")),
    "fountain_of_life": (11, ("", "+8 water +2 vp"), ("", "-1 engineer +1 uranium"),
                         ("", "+1 uranium")),
    "abandoned_factory": (12, ("construct:201", "+1 building"), ("", "-1 core +2 titanium"),
                          ("", "+2 titanium")),
    "uncontaminated_reservoir": (12, ("construct:305", "+1 building +1 vp"),
                                 ("", "-1 engineer +4 water"), ("", "+4 water")),
    "underground_laboratory": (12, ("construct:402", "+1 building"),
                               ("", "-1 morale +1 scientist"), ("", "+1 scientist")),
    "ancient_temple_ruins": (13, ("", "+4 gold +2 vp"), ("gain:morale", "-1 engineer +1 morale"),
                             ("gain:morale", "+1 morale")),
    "deserted_carrier": (13, ("", ""), ("gain:gold", "-1 core +1 gold"), ("gain:gold", "+1 gold")),
    "ice_bound_cryochamber": (13, ("recruit:scientist", "+1 scientist +2 water +1 genius +2 vp"),
                              ("", "-1 engineer +2 water +1 vp"), ("", "+2 water +1 vp")),
    "adrenaline_shots": (14, ("skip skip", "+3 water"), ("", "-1 engineer +1 core"),
                         ("", "+1 core")),
    "rogue_ai": (14, ("set:circle/warfare set:triangle/genetics", "+2 breakthrough"),
                 ("", "-1 breakthrough +2 vp"), ("", "+2 vp")),
    "asteroid_debris": (15, ("", "+1 neutronium +1 titanium +1 uranium +1 gold +1 vp"),
                        ("gain:titanium+gold", "-1 engineer +1 titanium +1 gold"),
                        ("gain:2uranium", "+2 uranium")),
    "trails_to_the_lost_city": (15, ("", ""), ("gain:morale", "-2 water -1 engineer +1 morale"),
                                ("gain:morale", "+1 morale")),
    "secret_military_facility": (16, ("", "+3 core +3 vp"), ("", "-1 core +2 vp"), ("", "+2 vp")),
    "unstable_neutronium_core": (16, ("construct:101", "+1 building"),
                                 ("", "-1 engineer +1 neutronium"), ("", "+1 neutronium")),
    "metropolis_ruins": (18, ("construct:101 construct:401", "+2 building"),
                         ("", "-1 core -1 engineer +2 vp"), ("", "+2 vp")),
}
# fmt: on


@pytest.fixture
def table(table):
    return table.lay(era=2, offer=OFFER)


def deck_of(card):
    return 5 if ADVENTURES[card][0] < 10 else 10


def with_power(table, power=0):
    board = {"base_power": power, "slots": [], "sensor_price": {}}
    numbers = {"power_slots": [2, 1, 0, -1], "adventure_die": [1, 2, 3, 4, 5, 6], "progress": board}
    return table.lay(modules=("pioneers",), components={"pioneers": numbers})


def attempt(table, card, *, wins, has="", active="", **holdings):
    """Reaches the card's Power exactly, or falls one short. The deck's Water comes on top."""
    deck = deck_of(card)
    with_power(table, ADVENTURES[card][0] - 2 - 3)
    water = f"{deck // 5} water"
    you = table.seat(
        path="progress", has=f"{has} {water}", active=f"scientist {active}", **holdings
    )
    table.luck(**{f"adventure_{deck}": [card]}, adventure_die=[3 if wins else 2])
    you.before = inventory(you) - Counter(water=deck // 5, scientist=1)
    you.play("place:adventure")
    for key in ("worker:scientist", f"adventure:{deck}"):
        if not table.happened(AdventureRolled) and you.can(key):
            you.play(key)
    return you


def inventory(you):
    return Counter(
        **you.has,
        **(you.active + you.tired),
        morale=you.morale,
        paradox=you.paradoxes,
        time_travel=you.time_travel,
        breakthrough=len(you.breakthroughs),
        building=len(you.board),
        warp=len(you.warps),
        anomaly=len(you.anomalies),
    )


def assert_changed(you, changes):
    """The Adventure is over, and this is all that it did."""
    assert you.can("pass")
    change = inventory(you)
    change.subtract(you.before)
    expected = {name: int(count) for count, name in re.findall(r"([+-]\d+) (\w+)", changes)}
    assert {name: count for name, count in change.items() if count} == expected


def deck(table, name):
    return table.state.modules["pioneers"].deck(name)


def keeping(table, card, **holdings):
    return with_power(table).seat(path="progress", cards=(card,), **holdings)


def next_era(you):
    you.play("pass", "power:3", "warp:none")


def test_the_two_decks_hold_these_cards_and_no_others(table):
    with_power(table).seat()
    for name in (5, 10):
        assert sorted(deck(table, name).cards) == sorted(
            card for card in ADVENTURES if deck_of(card) == name
        )
        assert len(deck(table, name).cards) == 18


@pytest.mark.parametrize("card", ADVENTURES)
def test_a_success_at_exactly_its_power(table, card):
    power, (keys, changes), _, _ = ADVENTURES[card]
    you = attempt(table, card, wins=True, **STORES)
    you.play(*keys.split())
    assert table.happened(AdventureRolled) == [AdventureRolled(0, card, power - 3, 3, power)]
    assert_changed(you, changes)
    assert you.cards == (card,) and card not in deck(table, deck_of(card)).cards


@pytest.mark.parametrize("card", ADVENTURES)
def test_a_failure_by_one(table, card):
    keys, changes = ADVENTURES[card][2]
    you = attempt(table, card, wins=False, **STORES)
    you.play(*keys.split())
    assert_changed(you, changes)
    assert you.cards == () and deck(table, deck_of(card)).under == (card,)


@pytest.mark.parametrize("card", ADVENTURES)
def test_a_failure_with_nothing_to_lose_still_rewards(table, card):
    keys, changes = ADVENTURES[card][3]
    you = attempt(table, card, wins=False, **NOTHING)
    you.play(*keys.split())
    assert_changed(you, changes)
    assert you.busy == "scientist"


@pytest.mark.parametrize(
    ("card", "keys", "changes"),
    [
        ("ancient_gold_mine", "", "-1 water +1 gold +1 vp"),
        ("forgotten_time_capsule", "", "-1 water +1 vp"),
        ("electromagnetic_hurricane", "", "-1 water +1 vp"),
        ("secret_tunnels", "skip", "-1 water"),
        ("trails_to_the_lost_city", "gain:morale", "-1 water +1 morale"),
    ],
)
def test_a_failure_takes_the_one_water_that_there_is(table, card, keys, changes):
    you = attempt(table, card, wins=False, has="water")
    you.play(*keys.split())
    assert_changed(you, changes)


def test_the_lost_worker_is_active_or_tired_as_the_player_likes_and_comes_before_the_gain(table):
    you = attempt(table, "mystical_teachings", wins=False, active="administrator", **STORES)
    assert you.options == [LOSE, "lose:active_administrator"]
    you.play("lose:active_administrator")
    assert you.active == "genius" and you.tired == "2 engineer"


def test_the_player_picks_the_lost_breakthrough(table):
    you = attempt(table, "rogue_ai", wins=False, breakthroughs="circle/warfare square/society")
    assert you.options == ["discard:circle/warfare", "discard:square/society"]
    you.play("discard:square/society")
    assert you.breakthroughs == ("circle/warfare",)


def test_paradoxes_cannot_be_declined_and_their_anomaly_comes_before_the_reward(table):
    you = attempt(table, "neutronium_cave", wins=False, paradoxes=2, warped={1: "gold"})
    assert you.has == "" and not you.can("skip")
    you.play("anomaly:lab_1", "retrieve:gold")
    assert_changed(you, "-2 paradox +1 anomaly -1 warp +1 neutronium")


@pytest.mark.parametrize(
    ("card", "skips", "changes"),
    [
        ("data_archives", 1, "+1 vp"),
        ("secret_tunnels", 2, ""),
        ("temporal_crack", 1, "+2 vp"),
        ("hostile_nomads", 2, "+6 water +2 vp"),
        ("broadcast_from_the_past", 1, ""),
        ("abandoned_factory", 1, ""),
        ("uncontaminated_reservoir", 1, "+1 vp"),
        ("underground_laboratory", 1, ""),
        ("ice_bound_cryochamber", 1, "+1 genius +2 vp"),
        ("rogue_ai", 2, ""),
        ("unstable_neutronium_core", 1, ""),
        ("metropolis_ruins", 1, ""),
    ],
)
def test_a_reward_may_be_declined(table, card, skips, changes):
    you = attempt(table, card, wins=True, **STORES)
    you.play(*["skip"] * skips)
    assert_changed(you, changes)


@pytest.mark.parametrize(
    ("card", "holdings", "keys", "changes"),
    [
        ("uncontaminated_reservoir", {"builds": [311, 312, 315]}, "", "+1 vp"),
        ("temporal_crack", {}, "", "+2 vp"),
        ("the_time_maker", {"time_travel": 7}, "", "+1 time_travel"),
        ("broadcast_from_the_past", {"morale": 6}, "gain:2morale", "+1 morale"),
    ],
)
def test_a_reward_with_no_room_is_ignored(table, card, holdings, keys, changes):
    you = attempt(table, card, wins=True, **holdings)
    you.play(*keys.split())
    assert_changed(you, changes)


# Actions that a card grants.


def test_a_granted_action_has_no_worker_limit_or_bonus(table):
    with_power(table, 20)
    you = table.seat(path="progress", active="engineer", has="water 2 titanium")
    table.luck(adventure_5=["secret_tunnels"])
    you.play("place:adventure")
    assert you.offered("copy") == {"construct", "recruit", "research"}
    you.play("copy:construct", "construct:305")
    assert you.has == ""
    assert you.offered("copy") == {"recruit", "research"}
    you.play("copy:recruit", "recruit:genius", "gain:vp")
    assert you.active == "genius" and you.has == "vp" and you.exosuits == 1


def test_a_granted_action_enjoys_passives_and_touches_no_capital_tile(table):
    table.lay(era=5, capital_tiles={"construct_1": "construct_spot_vp"})
    you = attempt(table, "secret_tunnels", wins=True, has="titanium", builds=["anti_gravity_field"])
    you.play("copy:construct", "construct:305", "skip")
    assert_changed(you, "-1 titanium +1 building")
    you.play("pass")
    assert table.state.collapsed == ()


def test_only_the_success_of_the_data_archives_sets_both_dice(table):
    you = attempt(table, "data_archives", wins=False)
    assert you.can("set:circle") and not you.can("set:circle/warfare")


@pytest.mark.parametrize(
    ("card", "buildings"),
    [
        ("unstable_neutronium_core", {"101", "102"}),
        ("abandoned_factory", {"201", "202"}),
        ("uncontaminated_reservoir", {"305", "306"}),
        ("underground_laboratory", {"401", "402"}),
    ],
)
def test_a_free_building_is_one_of_the_two_tops_of_its_type(table, card, buildings):
    assert attempt(table, card, wins=True).offered("construct") == buildings


def test_a_free_building_has_its_effect_when_built(table):
    table.lay(offer=[315])
    you = attempt(table, "uncontaminated_reservoir", wins=True)
    you.play("construct:315")
    assert you.has == "8 water vp" and you.board == {"life_support_1": 315}


def test_the_unstable_core_builds_first_and_then_removes_an_anomaly_for_nothing(table):
    you = attempt(table, "unstable_neutronium_core", wins=True, anomalies=["power_plant_1"])
    you.play("construct:101", "seal:power_plant_1")
    assert_changed(you, "+1 building -1 anomaly")
    assert you.board == {"power_plant_2": 101} and you.busy == "scientist"


def test_metropolis_ruins_waive_the_whole_price_of_any_face_up_unbuilt_superproject(table):
    timeline = {1: "tectonic_drill", 2: "cloning_vat", 3: "exocrawler", 4: "rescue_pods"}
    table.lay(era=3, offer=[], superprojects=timeline)
    you = attempt(table, "metropolis_ruins", wins=True, builds=["cloning_vat"], **STORES)
    assert you.offered("construct") == {"tectonic_drill", "exocrawler", "rescue_pods"}
    you.play("construct:tectonic_drill", "spot:factory_1")
    assert_changed(you, "+2 building")
    assert you.board["factory_2"] == "tectonic_drill"


def test_after_one_building_metropolis_ruins_offer_only_another(table):
    table.lay(offer=[305])
    you = attempt(table, "metropolis_ruins", wins=True)
    table.luck(life_support=[315])
    you.play("construct:305")
    assert you.options == ["construct:315", "skip"]


def test_adrenaline_shots_give_two_whole_adventures_without_worker_or_exosuit(table):
    """The table is saved and loaded after each of these choices."""
    you = with_power(table, 8).seat(
        path="progress", active="scientist", has="2 water", installed=("circle/warfare",)
    )
    table.luck(
        adventure_10=["adrenaline_shots", "rogue_ai", "the_time_maker", "asteroid_debris"],
        adventure_5=["giant_sandworm", "old_sewers"],
        adventure_die=[4, 1, 3],
    )
    you.play("place:adventure", "adventure:10", "attempt:adrenaline_shots")
    assert you.has == "3 water" and you.options == ["adventure:5", "adventure:10", "skip"]
    you.play("adventure:5", "attempt:giant_sandworm")
    assert you.has == "2 water"
    you.play("adventure:10", "attempt:asteroid_debris")
    begun = [(event.power, event.slot_power) for event in table.happened(AdventureBegun)]
    assert begun == [(10, 2), (9, 1), (12, 0)]
    assert you.cards == ("adrenaline_shots", "giant_sandworm", "asteroid_debris")
    assert you.has == "neutronium titanium uranium gold vp"
    assert you.busy == "scientist" and you.exosuits == 1 and you.can("pass")
    assert deck(table, 10).under == ("rogue_ai", "the_time_maker")


def test_adrenaline_shots_end_when_the_water_does(table):
    you = with_power(table, 20).seat(path="progress", active="scientist", has="2 water")
    table.luck(adventure_10=["adrenaline_shots", "the_time_maker"])
    you.play("place:adventure", "adventure:10", "adventure:10")
    assert you.options == ["adventure:5", "skip"]


def test_the_grand_reservoir_saves_on_each_deck_but_not_on_a_failure_or_a_trade(table):
    with_power(table, 6)
    you = table.seat(path="progress", active="scientist", has="water", builds=["grand_reservoir"])
    table.luck(
        adventure_10=["adrenaline_shots", "hostile_nomads"],
        adventure_5=["electromagnetic_hurricane"],
        adventure_die=[6, 3, 1],
    )
    you.play("place:adventure", "adventure:10", "adventure:10")
    assert you.has == "8 water"
    you.play("trade:3water>core", "skip", "adventure:5")
    assert you.has == "3 water core 3 vp"


# Lasting cards.


@pytest.mark.parametrize(
    ("card", "keys", "has"),
    [
        ("tribes_of_the_outback", "trade:3water>core", "4 water core"),
        ("hidden_resource_storage", "gain:uranium", "6 water uranium"),
        ("deserted_carrier", "", "7 water"),
        ("trails_to_the_lost_city", "", "6 water"),
    ],
)
def test_a_lasting_free_action_is_there_from_the_next_turn_and_once_an_era(table, card, keys, has):
    you = attempt(table, card, wins=True, has="7 water", active="administrator")
    you.play(f"free:{card}", *keys.split())
    assert you.has == has and you.closed[f"free:{card}"] == "used" and you.can("pass")
    assert you.exosuits == (2 if card == "deserted_carrier" else 1)
    assert you.morale == (5 if card == "trails_to_the_lost_city" else 4)
    next_era(you)
    assert you.can(f"free:{card}")


def test_the_deserted_carrier_needs_an_uncovered_slot(table):
    you = keeping(table.lay(era=5), "deserted_carrier", exosuits=4)
    you.play("free:deserted_carrier")
    assert you.exosuits == 4


@pytest.mark.parametrize(("worker", "has"), [("engineer", "5 water"), ("scientist", "6 water")])
def test_the_old_sewers_add_two_water_to_purifying(table, worker, has):
    you = keeping(table, "old_sewers", active=worker)
    you.play("place:purify")
    assert you.has == has


@pytest.mark.parametrize(
    ("side", "builds", "limit"), [("a", [414], 4), ("a", [414, 405], 5), ("b", [414, 405], 6)]
)
@pytest.mark.parametrize("short_by", [1, 2])
def test_the_rift_allows_one_more_paradox_on_top_of_other_limits(
    table, side, builds, limit, short_by
):
    card = "journey_through_the_rift"
    you = keeping(table.lay(side=side), card, builds=builds, paradoxes=limit - short_by)
    you.play("free:414")
    assert bool(you.offered("anomaly")) == (short_by == 1)


@pytest.mark.parametrize(("key", "struck"), [("benefit:take", False), ("benefit:decline", True)])
def test_the_rift_may_be_declined_and_then_the_third_paradox_strikes(table, key, struck):
    table.lay(endgame_cards=["most_adventures"])
    card = "journey_through_the_rift"
    you = attempt(table, card, wins=True, builds=[414], paradoxes=2)
    assert table.game.options(0) == ["benefit:take", "benefit:decline"]
    you.play(key)
    assert table.happened(BenefitChosen) == [BenefitChosen(0, card, taken=not struck)]
    assert card not in deck(table, 5).cards
    assert [score.endgame_cards for score in table.game.scores()] == [3, 0]
    you.play("free:414")
    assert bool(you.offered("anomaly")) == struck


@pytest.mark.parametrize("agent", ["greedy", "normal", "hard"])
def test_a_computer_takes_the_rift_to_put_off_an_anomaly(table, agent):
    attempt(table, "journey_through_the_rift", wins=True, paradoxes=2, warped={1: "gold"})
    assert AGENTS[agent](table.game.view(0), Random(0)) == "benefit:take"


@pytest.mark.parametrize("agent", ["greedy", "hard"])
def test_a_computer_declines_the_rift_while_it_needs_anomalies_to_evacuate(table, agent):
    attempt(table, "journey_through_the_rift", wins=True, evacuation="masters_of_time")
    assert AGENTS[agent](table.game.view(0), Random(0)) == "benefit:decline"


@pytest.mark.parametrize(("morale", "vp"), [(6, 4), (7, 10)])
def test_the_five_beasts_add_four_vp_only_at_top_morale(table, morale, vp):
    assert keeping(table, "passage_of_the_five_beasts", morale=morale).score.morale == vp


@pytest.mark.parametrize(("has", "morale", "vp"), [("", 1, 3), ("", 7, 6), ("9 water", 7, 6)])
def test_the_time_capsule_scores_one_missed_condition_and_takes_nothing(table, has, morale, vp):
    table.lay(endgame_cards=["most_water", "highest_morale"])
    you = keeping(table, "forgotten_time_capsule", has=has, morale=morale)
    rival = table.rival(has="9 water", morale=7)
    assert you.score.endgame_cards == vp and rival.score.endgame_cards == 6


def test_the_time_makers_steps_count_as_time_travels(table):
    table.lay(endgame_cards=["most_time_travels"])
    you = attempt(table, "the_time_maker", wins=True, builds=["archive_of_the_eras"])
    assert you.score.time_travel == 4 + 2
    assert [score.endgame_cards for score in table.game.scores()] == [3, 0]
