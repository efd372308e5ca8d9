from random import Random

import pytest

from engine import Game, Setup
from engine.model.terms import WARP_TILES
from render.words.decks import deck_lines
from render.words.ledger import ledger_lines
from tests.engine.driver import Table

PLAYERS = ["Ann", "Bob", "Cy", "Di"]
LONG = [f"**{letter * 40}**" for letter in "ABCD"]


@pytest.fixture
def table():
    return Table()


def ledger_of(you):
    return ledger_lines(you.view, PLAYERS, you.seat)


def test_a_whole_ledger(table):
    you = table.lay(era=4).seat(
        path="salvation",
        evacuation="overwhelming_power",
        builds=[101, 112, 401],
        has="gold, neutronium, 2 water",
        active="engineer",
        paradoxes=1,
        warped={1: "gold", 2: "scientist", 4: "neutronium"},
    )
    table.rival(warped={2: "gold, water", 4: "titanium"})
    assert ledger_of(you) == [
        "**Warp tiles owed**",
        "Era 1: Gold (can repay now).",
        "Era 2: Scientist (you lack it).",
        "Era 4: Neutronium (you have it).",
        "A tile unpaid at the end costs 2 VP. If that were now, you would lose 2.",
        "**Ways back**",
        "Power Plant 101 reaches Era 2. Next Era: Era 4.",
        "Power Plant 112 reaches Era 1 for 2 Water and Era 2 for 1 Water."
        " Next Era: Eras 1, 2 and 4.",
        "Your Labs add 1 to a Power Plant's range, included above.",
        "**Next Paradox phase**",
        "Ann rolls for Eras 1 and 4.",
        "Bob rolls for Eras 2 and 4.",
        "You hold 1 Paradox, and 3 bring an Anomaly. Your chance of one: **3 in 4 (75%)**.",
        "**Evacuation**",
        "Overwhelming Power needs 3 Power Plants, and you have 2: not met.",
        "Today it would pay **6 VP** (3, plus 3 per 1 Neutronium).",
        "It opens after the Impact, which ends Era 4.",
    ]


def test_plants_that_are_occupied_covered_or_about_to_fall_short(table):
    you = table.lay(era=2).seat(
        builds=[101, 102, 104], anomalies=["power_plant_2"], active="2 engineer", warped={1: "gold"}
    )
    you.play("place:101")
    assert ledger_of(you)[4:7] == [
        "Power Plant 101 reaches Era 1. It is occupied this Era. Next Era: none.",
        "Power Plant 102 is covered by an Anomaly.",
        "Power Plant 104 reaches Era 1. No Active Worker suits it. Next Era: Era 1.",
    ]


def test_a_near_certainty_is_not_rounded_up(table):
    warped = dict(enumerate(WARP_TILES[:5], 1))
    you = table.lay(era=5).seat(paradoxes=2, warped=warped)
    assert any("**7775 in 7776 (99.9%)**" in line for line in ledger_of(you))


def test_the_last_era_has_no_odds(table):
    you = table.lay(era=7).seat(paradoxes=2, warped={6: "gold"})
    assert "There is none: this is the last Era." in ledger_of(you)
    you.play("pass")
    assert ledger_of(you)[1:3] == ["Era 6: Gold.", "Left unpaid, which cost you 2 VP."]
    assert ledger_of(you)[-1] == "You did not evacuate."


def test_the_last_to_evacuate_is_told_of_the_penalty(table):
    first = table.lay(era=5).seat(
        path="progress", evacuation="apex_of_humanity", has="8 water", active="scientist"
    )
    last = table.seat(
        path="salvation",
        evacuation="overwhelming_power",
        has="2 neutronium",
        builds=["rescue_pods"],
    )
    assert ledger_of(first)[-3] == "The Apex of Humanity needs 8 Water, and you have 8: met."
    assert "**9 VP**" in ledger_of(last)[-2]
    first.play("place:evacuation")
    assert ledger_of(first)[-1] == "You have evacuated."
    assert ledger_of(last)[-3:] == [
        "Overwhelming Power needs 3 Power Plants, and you have 0, but that is waived.",
        "Today it would pay **6 VP** (3, plus 3 per 1 Neutronium).",
        "It is open. You would be the last to go, so that is after a penalty of 3 VP.",
    ]


def test_the_fullest_ledger_fits_a_message(table):
    warped = dict(enumerate(WARP_TILES[:6], 1))
    warped |= {1: "titanium, exosuit", 2: "uranium, engineer", 3: "gold, administrator"}
    you = table.lay(era=6, fixed_paradox=True).seat(
        path="progress",
        evacuation="technological_superiority",
        builds=[112, 113, 109, 401, "temporal_tourism", "quantum_chameleon"],
        warped=warped,
    )
    for builds in ([101, 107], [110], [102]):
        table.rival(builds=builds, warped=warped)
    assert len("\n".join(ledger_lines(you.view, LONG, 0))) < 1800


@pytest.mark.parametrize(
    "setup",
    [
        Setup(players=4, side="b", choose_evacuation=True, endgame_draft=True),
        Setup(players=2, fixed_paradox=True, simultaneous_power_up=True),
    ],
)
def test_in_every_phase_the_ledger_and_decks_fit_and_tell_no_secret(setup):
    game, random = Game(setup, 1), Random(1)
    phases = set()
    while True:
        phases.add(game.position.state.phase)
        unsealed = game.copy()
        unsealed.position.state.sealed.clear()
        for seat in range(setup.players):
            lines = ledger_lines(game.view(seat), LONG, seat)
            assert lines == ledger_lines(unsealed.view(), LONG, seat)
            assert len("\n".join(lines)) < 1800
        assert len("\n".join(deck_lines(game.view()))) < 1900
        if game.over:
            break
        seat = game.waiting()[0]
        game.apply(seat, random.choice(game.options(seat)))
    assert phases >= {"setup", "paradox", "power_up", "warp", "action_rounds", "ended"}


def decks_in(era, mine, recruit):
    table = Table().lay(era=era)
    table.seat()
    table.state.mine_deck, table.state.recruit_deck = mine, recruit
    return deck_lines(table.game.view())


def test_the_decks_list_what_is_left_whatever_its_order():
    assert decks_in(3, (5, 0), (3, 9, 1)) == decks_in(3, (0, 5), (1, 3, 9))
    assert decks_in(3, (5, 0), (3, 9, 1)) == [
        "**Mine deck**, 2 cards left",
        "- 1 Gold, 3 Uranium, 1 Titanium",
        "- 2 Neutronium, 3 Uranium",
        "From Era 5, after the Impact, a card's first unit becomes Neutronium.",
        "**Recruit deck**, 3 cards left",
        "- 1 Scientist, 1 Engineer, 2 Administrators (2 cards)",
        "- 2 Engineers, 2 Geniuses",
        "At most 4 more cards will be drawn from each. The order here means nothing.",
    ]


def test_once_every_draw_follows_the_impact_the_swap_is_shown():
    assert decks_in(4, (0,), (0,))[1] == "- 1 Neutronium, 3 Uranium, 1 Titanium"
    assert decks_in(7, (0,), (0,))[-1] == "No more cards will be drawn."
