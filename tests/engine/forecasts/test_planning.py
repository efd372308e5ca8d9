"""Answers given in advance, and what makes them lapse."""

import pytest

from engine import IllegalMove
from engine.forecasts.planning import KINDS, forecast, is_asked, lapse, plan, upset_seats
from render.words.options.plans import plan_name, prompts_ahead
from tests.engine.modules.doomsday_table import doomsday

PLENTY = "3 titanium 3 gold 3 uranium 3 neutronium 3 water"


def ahead(seat):
    """The Era of each question that the seat can answer in advance."""
    return {kind: view.era for kind in KINDS if (view := forecast(seat.view, kind))}


def test_what_can_be_planned_as_an_era_goes_by(table):
    table.lay(era=2, phase="power_up")
    first, you = table.seat(active="scientist"), table.seat(active="scientist")
    assert ahead(first) == {"warp": 2}
    assert ahead(you) == {"warp": 2, "power": 2}
    first.play("power:3")
    assert ahead(first) == {"warp": 2, "power": 3}
    you.play("power:3")
    assert ahead(first) == ahead(you) == {"power": 3}
    first.play("warp:none")
    you.play("warp:none")
    assert ahead(first) == {"power": 3}
    assert ahead(you) == {"pass": 2, "power": 3}
    first.play("pass")
    assert ahead(first) == ahead(you) == {"power": 3}


def test_no_power_up_follows_the_last_era(table):
    table.lay(era=7)
    table.seat()
    assert ahead(table.seat()) == {"pass": 7}


def test_no_power_up_follows_a_saved_earth(table):
    you = table.seat()
    doomsday(table, era=3, save_earth=5)
    assert ahead(you) == {}


def test_the_power_up_after_a_sealed_fate_has_the_impacts_four_slots(table):
    you = table.seat(has="3 core")
    doomsday(table, era=3, seal_fate=4)
    assert list(forecast(you.view, "power").options()) == [f"power:{n}" for n in range(5)]
    planned = plan(you.view, "power:3")
    you.play("pass")
    assert is_asked(you.view, "power")
    assert lapse(you.view, planned) is None


@pytest.mark.parametrize("key", ["power:4", "power:-1", "warp:gold", "place:purify", "", "pass:"])
def test_only_what_a_forecast_offers_can_be_planned(table, key):
    table.seat()
    you = table.seat(active="scientist")
    with pytest.raises(IllegalMove):
        plan(you.view, key)


def test_planning_changes_nothing_and_a_plan_does_not_print_its_choice(table):
    table.lay(phase="power_up")
    you = table.seat()
    view, before = you.view, table.game.save()
    planned = plan(view, "warp:gold")
    assert (table.game.save(), view.options()) == (before, you.options)
    assert "gold" not in f"{planned!r} {planned} {plan_name(planned)}".lower()


def test_a_power_up_after_the_impact_is_shown_with_two_slots_fewer(table):
    table.lay(era=4)
    you = table.seat(has="core")
    era, prompt = prompts_ahead(you.view)["power"]
    assert era == 5
    assert [choice.label for choice in prompt.choices] == [
        "0 Exosuits · +4 Water",
        "1 Exosuit · +3 Water",
        "2 Exosuits · pay 1 Core · +2 Water",
    ]
    planned = plan(you.view, "power:2")
    you.play("pass")
    assert is_asked(you.view, "power")
    assert lapse(you.view, planned) is None


def test_a_power_up_lapses_when_its_core_is_spent_or_its_era_is_over(table):
    you = table.seat(has="core", active="scientist")
    three, four = plan(you.view, "power:3"), plan(you.view, "power:4")
    you.play("place:trade", "trade:core>3water")
    assert (lapse(you.view, three), lapse(you.view, four)) == (None, "terms")
    you.play("pass", "power:0")
    assert lapse(you.view, three) == "era"


def test_a_power_up_lapses_when_it_would_be_paid_in_another_way(table):
    you = table.seat(path="dominance", leader="wolfe", has="core", active="scientist")
    planned = plan(you.view, "power:4")
    you.play("place:trade", "trade:core>3water")
    assert "power:4" in forecast(you.view, "power").options()
    assert lapse(you.view, planned) == "terms"


@pytest.mark.parametrize(
    ("key", "exosuits", "why"),
    [
        ("warp:exosuit", 5, None),
        ("warp:exosuit", 6, "terms"),
        ("warp:gold", 6, None),
    ],
)
def test_a_warp_pick_lapses_if_the_power_up_rules_it_out(table, key, exosuits, why):
    table.lay(phase="power_up")
    you = table.seat(has="3 core")
    planned = plan(you.view, key)
    you.play(f"power:{exosuits}")
    assert is_asked(you.view, "warp")
    assert lapse(you.view, planned) == why
    you.play("warp:none")
    assert lapse(you.view, planned) == "era"


def test_a_pass_holds_when_options_only_close(table):
    other = table.seat(active="engineer")
    you = table.seat(active="scientist")
    planned = plan(you.view, "pass")
    other.play("place:mine_gold", "mine:titanium")
    assert lapse(you.view, planned) is None
    you.play("pass")
    assert lapse(you.view, planned) == "era"


def test_a_pass_lapses_when_the_council_opens(table):
    other = table.seat(active="2 scientist", has="water")
    you = table.seat(active="2 scientist", has="2 water")
    table.luck(icon_die=["society", "society"])
    other.play("place:research_1", "set:circle")
    you.play("place:purify")
    planned = plan(you.view, "pass")
    assert "place:council_right" not in planned.terms
    other.play("place:research_2", "set:circle")
    assert you.can("place:council_right")
    assert lapse(you.view, planned) == "new_option"


@pytest.mark.parametrize(("has", "why"), [(PLENTY, "new_option"), ("2 water", None)])
def test_a_new_building_voids_a_pass_only_if_the_player_could_build_it(table, has, why):
    table.lay(offer=[201])
    other = table.seat(active="engineer", has=PLENTY)
    you = table.seat(active="engineer", has=has)
    planned = plan(you.view, "pass")
    other.play("place:construct_1")
    assert other.board == {"factory_1": 201}
    assert lapse(you.view, planned) == why


def test_a_pass_lapses_when_the_quantum_chameleon_has_more_to_copy(table):
    table.lay(offer=[201])
    other = table.seat(active="engineer", has=PLENTY, builds=[202])
    you = table.seat(active="genius", has=PLENTY, builds=["quantum_chameleon"], exosuits=0)
    planned = plan(you.view, "pass")
    before = forecast(you.view, "pass").options()
    other.play("place:construct_1")
    assert you.options == before
    assert lapse(you.view, planned) == "new_option"


def test_an_anomaly_upsets_only_its_own_seat(table):
    table.lay(era=2, phase="paradox")
    table.seat(warped={1: "gold"})
    table.seat(warped={1: "gold"}, paradoxes=2)
    table.luck(paradox_die=[1, 1])
    assert table.game
    assert upset_seats(table.events) == {1}


def test_a_new_building_voids_the_pass_of_a_player_who_has_only_a_guardian(table):
    table.lay(modules=("guardians",), offer=[201])
    other = table.seat(active="engineer", has=PLENTY)
    you = table.seat(has=PLENTY, cards=("guardian_1",), drones_owned=1, drones=1, exosuits=1)
    planned = plan(you.view, "pass")
    other.play("place:construct_1")
    assert lapse(you.view, planned) == "new_option"
