"""The Chronossus with Pioneers. C09, an Adventure, is on slot II."""

import pytest

from engine.modules.chronossus.events import BotAdventured
from engine.modules.chronossus.with_pioneers import power
from engine.modules.pioneers.adventures import ADVENTURES
from engine.modules.pioneers.board import Deck
from engine.modules.pioneers.venturing import AdventureBegun, AdventuresDrawn
from tests.engine.modules.solo.solo_table import (
    CHRONOSSUS,
    TIMELINE,
    board,
    eras,
    failures,
    rolling,
    shapes,
    spaces,
)

ALL_SLOTS = ("titanium", "uranium", "gold", "neutronium")


def adventure(table, options="", cards=(), die=1, own=None, pioneers=None, **holdings):
    state = {CHRONOSSUS: own or {}, "pioneers": pioneers or {}}
    luck = {"adventure_5": cards, "adventure_die": [die]}
    more = {"also": ["pioneers"], "state": state, "luck": luck}
    return rolling(table, CHRONOSSUS, "II", options, **more, **holdings)


def deck(table, name=5):
    return table.state.modules["pioneers"].deck(name)


@pytest.mark.parametrize(
    ("options", "upgrades", "tokens", "total"),
    [
        ("", (), 0, 2),
        ("", ("titanium",), 0, 2 + 2),
        ("", ("uranium",), 0, 2 + 3),
        ("", ("gold",), 0, 2 + 3),
        ("", ("neutronium",), 0, 2 + 4),
        ("", (), 3, 2 + 3 * 2),
        ("upgrades-b", (), 0, 3),
        ("upgrades-b", ALL_SLOTS, 2, 3 + 12 + 2 * 3),
    ],
)
def test_the_power_of_its_upgrade_board(table, options, upgrades, tokens, total):
    adventure(table, options, own={"upgrades": upgrades, "power_tokens": tokens})
    assert table.happened(AdventureBegun)[0].power == total + 2


@pytest.mark.parametrize(("taken", "bonus"), list(enumerate([2, 1, 0, -1, -3])))
def test_it_takes_the_best_free_power_slot(table, taken, bonus):
    bot = adventure(table, pioneers={"markers": (1,) * taken})
    assert table.happened(AdventureBegun)[0].power == 2 + bonus
    assert table.state.modules["pioneers"].markers == ((1,) * taken + (0,))[:4]
    assert (spaces(bot), bot.has["water"]) == (["adventure"], 0)


@pytest.mark.parametrize(("markers", "total", "name"), [((), 9, 10), ((1,), 8, 5)])
def test_from_9_power_it_draws_its_two_from_the_harder_deck(table, markers, total, name):
    adventure(table, own={"upgrades": ("titanium", "gold")}, pioneers={"markers": markers})
    (begun,), (drawn,) = table.happened(AdventureBegun), table.happened(AdventuresDrawn)
    assert (begun.power, begun.deck, len(drawn.adventures)) == (total, name, 2)


@pytest.mark.parametrize(
    ("cards", "die", "taken"),
    [
        # They need 6 and 7, and its Power is 4.
        (("nuclear_winter", "ancient_gold_mine"), 3, "ancient_gold_mine"),
        (("nuclear_winter", "ancient_gold_mine"), 2, "nuclear_winter"),
        # Both need 7.
        (("irradiated_vermin_tide", "ancient_gold_mine"), 6, "irradiated_vermin_tide"),
        (("ancient_gold_mine", "irradiated_vermin_tide"), 6, "ancient_gold_mine"),
    ],
)
def test_it_discards_the_hardest_that_it_meets_and_the_other_goes_under(table, cards, die, taken):
    bot = adventure(table, cards=cards, die=die)
    assert table.happened(BotAdventured)[0].adventure == taken
    assert deck(table).under == tuple(card for card in cards if card != taken)
    assert (taken in deck(table).cards, bot.cards) == (False, ())


@pytest.mark.parametrize("options", ["", "failures-score"])
def test_with_no_success_it_gains_1_vp_and_suffers_nothing(table, options):
    cards = ("nuclear_winter", "temporal_crack")
    bot = adventure(table, options, cards, active="genius")
    assert (bot.has, bot.active, bot.paradoxes, failures(table)) == ("vp", "genius", 0, [])
    assert (deck(table).under, board(table).power_tokens) == (cards, 1)


def test_an_empty_deck_is_no_success(table):
    assert adventure(table, die=6, pioneers={"decks": (Deck(5, ()), Deck(10, ()))}).has == "vp"


@pytest.mark.parametrize(
    ("held", "filled", "moved", "left"),
    [
        ("titanium 2 neutronium", (), "neutronium", "titanium neutronium"),
        ("titanium gold uranium", (), "titanium", "gold uranium"),
        ("gold uranium neutronium", (), "gold", "uranium neutronium"),
        ("uranium neutronium", (), "uranium", "neutronium"),
        ("3 titanium uranium", ("titanium",), "uranium", "3 titanium"),
        ("3 titanium", ("titanium",), None, "3 titanium"),
        ("", (), None, ""),
    ],
)
def test_then_it_upgrades_with_a_resource_or_a_token(table, held, filled, moved, left):
    cards = ("old_sewers", "giant_sandworm")
    bot = adventure(table, cards=cards, own={"upgrades": filled}, has=held)
    assert board(table).upgrades == ((*filled, moved) if moved else filled)
    assert (board(table).power_tokens, bot.has) == (moved is None, f"{left} vp")


def test_a_reward_can_be_the_upgrade(table):
    bot = adventure(table, cards=("ancient_gold_mine", "old_sewers"), die=3)
    assert (bot.has, power(table.game.position)) == ("gold 2 vp", 2 + 3)


@pytest.mark.parametrize(("options", "vp"), [("", 0), ("tokens-score", 3)])
def test_its_tokens_score_only_with_the_option(table, options, vp):
    bot = adventure(table, options, ("old_sewers", "giant_sandworm"), own={"power_tokens": 2})
    assert bot.score.total == bot.has["vp"] + vp


# What each card needs, and what it changes besides the usual.
LASTING = {"has": "3 vp", "cores": 1}
REWARDS = {
    "exosuit_malfunction": (5, {"has": "2 vp", "cores": 1}),
    "mystical_teachings": (5, {"has": "2 vp", "workers": "genius"}),
    "raid_on_nomad_village": (5, {"has": "uranium", "workers": "administrator"}),
    "nuclear_winter": (6, {"has": "4 vp"}),
    "data_archives": (6, {"has": "vp", "breakthroughs": 1}),
    "irradiated_vermin_tide": (7, {"has": "2 uranium 2 vp"}),
    "ancient_gold_mine": (7, {"has": "2 gold 2 vp"}),
    "temporal_crack": (8, {"has": "2 vp", "warps": []}),
    "electromagnetic_hurricane": (8, {"has": "vp", "cores": 2}),
    "secret_tunnels": (8, {"breakthroughs": 2}),
    "cargo_ship_wreckage": (9, {"has": "titanium uranium gold vp"}),
    "neutronium_cave": (10, {"has": "2 neutronium vp"}),
    "hostile_nomads": (10, {"has": "5 vp"}),
    "the_time_maker": (10, {"time_travel": 2}),
    "fountain_of_life": (11, {"has": "6 vp"}),
    "broadcast_from_the_past": (11, {"has": "4 vp"}),
    "abandoned_factory": (12, {"built": ["201"]}),
    "uncontaminated_reservoir": (12, {"has": "vp", "built": ["301"]}),
    "underground_laboratory": (12, {"built": ["401"]}),
    "ancient_temple_ruins": (13, {"has": "4 gold 2 vp"}),
    # The Recruit gives its usual 1 VP.
    "ice_bound_cryochamber": (13, {"has": "3 vp", "workers": "engineer genius"}),
    "rogue_ai": (14, {"breakthroughs": 2}),
    "adrenaline_shots": (14, {"has": "2 vp"}),
    # One of each is a set.
    "asteroid_debris": (15, {"has": "6 vp"}),
    "secret_military_facility": (16, {"has": "3 vp", "cores": 3}),
    "unstable_neutronium_core": (16, {"built": ["101"], "anomalies": 0}),
    "metropolis_ruins": (18, {"built": [TIMELINE[2]]}),
    "journey_through_the_rift": (6, LASTING),
    "forgotten_time_capsule": (7, LASTING),
    "passage_of_the_five_beasts": (7, LASTING),
    "tribes_of_the_outback": (8, LASTING),
    "old_sewers": (9, LASTING),
    "giant_sandworm": (9, LASTING),
    "hidden_resource_storage": (9, LASTING),
    "deserted_carrier": (13, LASTING),
    "trails_to_the_lost_city": (15, LASTING),
}
USUAL = {"has": "", "workers": "", "cores": 0, "breakthroughs": 0, "built": []}
USUAL |= {"warps": [1], "time_travel": 0, "anomalies": 1}


def succeeding(table, card, options="", **holdings):
    """It draws only this card. Its board is full, so that what it gains stays."""
    own, decks = {"upgrades": ALL_SLOTS}, (Deck(5, ()), Deck(10, (card,)))
    return adventure(table, options, die=6, own=own, pioneers={"decks": decks}, **holdings)


def test_there_are_36_cards_with_these_needs():
    needs = {card: needed for card, (needed, _) in REWARDS.items()}
    assert {card.id: card.power for card in ADVENTURES} == needs and len(needs) == 36


@pytest.mark.parametrize("card", REWARDS)
def test_what_each_card_gives_it(table, card):
    table.lay(era=2, superprojects=TIMELINE, recruit_pool="engineer")
    bot = succeeding(table, card, anomalies=1, warped={1: "gold"})
    assert USUAL | REWARDS[card][1] == {
        "has": bot.has,
        "workers": bot.active,
        "cores": board(table).charged - 5,
        "breakthroughs": len(bot.breakthroughs),
        "built": [tile for tile in bot.spots if tile],
        "warps": eras(bot),
        "time_travel": bot.time_travel,
        "anomalies": len(bot.anomalies),
    }
    assert (spaces(bot), bot.exosuits, bot.cards) == (["adventure"], 5, ())
    assert (board(table).adventures, table.game.waiting()) == ((card,), (1,))


@pytest.mark.parametrize(
    ("card", "holdings"),
    [
        ("abandoned_factory", {"builds": [202, 203, 204]}),
        ("metropolis_ruins", {"superprojects": [TIMELINE[era] for era in (5, 6, 7)]}),
        ("the_time_maker", {"time_travel": 6}),
    ],
)
def test_a_reward_beyond_a_limit_gives_nothing(table, card, holdings):
    bot = succeeding(table, card, **holdings)
    assert (bot.has, failures(table)) == ("", [])
    assert (len([tile for tile in bot.spots if tile]), bot.time_travel) in ((3, 0), (0, 6))


def test_a_reward_can_complete_a_set_of_workers(table):
    bot = succeeding(table, "mystical_teachings", active="scientist engineer administrator")
    assert (bot.active, bot.has) == ("", "7 vp")


def test_the_raid_takes_a_resource_that_it_lacks(table):
    bot = succeeding(table, "raid_on_nomad_village", has="uranium gold")
    assert bot.has == "uranium gold titanium"


def test_a_free_superproject_costs_no_breakthrough(table):
    bot = succeeding(table, "metropolis_ruins", breakthroughs="circle/warfare")
    assert (shapes(bot), len(bot.spots[12:])) == (["circle"], 1)


def test_the_temporal_crack_reaches_the_present_era_too(table):
    assert eras(succeeding(table, "temporal_crack", warped={1: "gold"})) == []


def test_rewarded_research_follows_the_option_for_new_shapes(table):
    bot = succeeding(table, "rogue_ai", "new-shapes", breakthroughs="circle/warfare")
    assert shapes(bot) == ["circle", "square", "triangle"]
