"""The Chronossus with Guardians. C11 is on slot II, and token 3 leaps onto it from Time Travel."""

import pytest

from engine import Game, Setup
from engine.events import SentOut
from tests.engine.modules.solo.solo_table import (
    CHRONOSSUS,
    failures,
    modules_of,
    occupying,
    rolling,
    sit,
    spaces,
    wait,
)

GUARDIANS = ["guardians"]
ALL_SIX = tuple(f"guardian_{number}" for number in range(1, 7))


def owning(count, powered=None):
    drones = count if powered is None else powered
    return {"cards": ALL_SIX[:count], "drones_owned": count, "drones": drones}


def acquire(table, options="", era=2, **holdings):
    table.lay(era=era)
    more = {"also": GUARDIANS, "warped": {1: "gold"}}
    return rolling(table, CHRONOSSUS, "time_travel", options, **more, **holdings)


def pieces(table):
    return [event.piece for event in table.happened(SentOut) if event.seat == 0]


def test_the_right_council_space_is_blocked():
    game = Game(Setup(players=2, modules=(CHRONOSSUS, "guardians")), 0)
    assert "council_right" not in game.position.box.spaces


def test_at_the_council_it_takes_the_leftmost_free_one_and_goes_first(table):
    table.lay(first_player=1)
    bot = acquire(table, active="genius", you=owning(1, powered=0))
    table.apply(1, "place:purify")
    assert (spaces(bot), table.state.first_player) == (["council_left"], 0)
    assert (bot.cards, bot.active, bot.has, bot.exosuits) == (("guardian_2",), "genius", "", 5)
    # It is not powered before the next Era.
    assert (bot.drones_owned, bot.drones) == (1, 0)


@pytest.mark.parametrize(
    ("held", "left"),
    [
        ("scientist 2 genius", "scientist genius"),
        ("scientist engineer genius", "engineer genius"),
        ("engineer administrator genius", "administrator genius"),
        ("administrator genius", "genius"),
    ],
)
def test_with_the_council_taken_it_gives_up_a_worker(table, held, left):
    bot = acquire(table, active=held, you=occupying("council_left"))
    assert (bot.cards, bot.active, spaces(bot), bot.exosuits) == (ALL_SIX[:1], left, [], 6)


def test_with_no_exosuit_it_gives_up_a_worker_and_does_not_pass(table):
    bot = acquire(table, active="genius", exosuits=0)
    assert (bot.cards, bot.active, spaces(bot), bot.passed) == (ALL_SIX[:1], "", [], False)


@pytest.mark.parametrize(
    ("why", "era", "you", "options", "vp"),
    [
        ("no_worker", 2, occupying("council_left"), "", 1),
        ("none_left", 2, owning(6, powered=0), "", 1),
        ("after_impact", 5, {}, "", 1),
        ("after_impact", 5, {}, "late-guardians-score", 2),
        ("none_left", 2, owning(6, powered=0), "late-guardians-score", 1),
        # It is a Failed Action, and the tile's own VP come besides.
        ("none_left", 2, owning(6, powered=0), "failures-score", 2),
        ("after_impact", 5, {}, "failures-score late-guardians-score", 2),
        ("after_impact", 5, {}, "c11-b", 1 + 2),
    ],
)
def test_otherwise_it_gains_vp_and_keeps_its_exosuits(table, why, era, you, options, vp):
    bot = acquire(table, options, era, you=you)
    assert (failures(table), bot.has["vp"], bot.cards, bot.exosuits) == ([why], vp, (), 6)


@pytest.mark.parametrize(("owned", "powered"), [(0, 0), (2, 2), (5, 4)])
def test_guardians_count_within_its_number_and_are_powered_first(table, owned, powered):
    table.lay(phase="power_up")
    luck = {"energy_pool": ["charged", "exhausted", "exhausted"]}
    more = {"also": GUARDIANS, "luck": luck, "exosuits": 0, "you": {"exosuits": 0}}
    bot, _ = sit(table, CHRONOSSUS, **more, **owning(owned, powered=0))
    assert (bot.exosuits, bot.drones) == (4, powered)


def test_they_are_placed_last(table):
    more = {"also": GUARDIANS, "luck": {"ai_die": [5, 5, 5]}, "exosuits": 3}
    _, you = sit(table, CHRONOSSUS, **more, **owning(1))
    wait(you, 2)
    assert pieces(table) == ["exosuit", "exosuit", "guardian"]


def test_when_all_is_full_a_guardian_acts_from_its_own_space(table):
    you = occupying("research_1", "research_2", "council_left")
    bot = rolling(table, CHRONOSSUS, "research", also=GUARDIANS, you=you, **owning(1))
    assert (spaces(bot), pieces(table), failures(table)) == (["guardian_1"], ["guardian"], [])
    assert (len(bot.breakthroughs), bot.has, bot.exosuits, bot.drones) == (1, "", 5, 0)


def test_an_unpowered_guardian_does_not(table):
    you = occupying("research_1", "research_2", "council_left")
    rolling(table, CHRONOSSUS, "research", also=GUARDIANS, you=you, **owning(1, powered=0))
    assert failures(table) == ["no_space"]


@pytest.mark.parametrize(("exosuits", "guardians_left"), [(2, 1), (1, 0)])
def test_a_full_mine_discards_a_plain_exosuit_first(table, exosuits, guardians_left):
    you = occupying("mine_uranium", "mine_gold", "mine_titanium")
    more = {"also": GUARDIANS, "you": you, "exosuits": exosuits}
    bot = rolling(table, CHRONOSSUS, "mine", **more, **owning(1))
    assert (failures(table), bot.exosuits) == (["no_space"], exosuits - 1)
    assert (bot.drones, bot.drones_owned) == (guardians_left, 1)


def test_it_can_start_with_one_which_is_powered_in_the_first_era():
    game = Game(Setup(players=2, modules=modules_of(CHRONOSSUS, "first-guardian", GUARDIANS)), 0)
    game.apply(1, game.options(1)[0])
    bot = game.position.players[0]
    assert (bot.cards, bot.drones) == (("guardian_1",), 1)
