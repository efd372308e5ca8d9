"""Voidfall's units, Technologies and disputed rules. Each result is worked out beside its test."""

import pytest

from engine.voidfall.best_play import Search
from engine.voidfall.changes import smallest_additions, steps_from
from engine.voidfall.combat import Fight
from engine.voidfall.disputes import Reading, readings_in
from engine.voidfall.endings import endings_of
from engine.voidfall.forces import (
    BASIC,
    DEFENDER,
    FALLEN_HOUSE,
    IMPROVED,
    INVADER,
    Battle,
    Fleet,
    Side,
)
from engine.voidfall.legality import Fault, Illegal, check
from engine.voidfall.report import work_out


def course(invader, defender, reading=None):
    """The Fleet Power after each step of best play, such as "3:3 2:2"."""
    battle = Battle(invader, defender)
    check(battle)
    steps, _ending = Search(Fight(battle, reading)).play()
    return " ".join(f"{step.power[0]}:{step.power[1]}" for step in steps)


def corvettes(cubes, **more):
    return Side(corvette=cubes, **more)


def test_the_rulebooks_example():
    defender = Side(voidborn=3, sector_defense=1)
    assert course(corvettes(4, shields=BASIC), defender) == "3:3 3:2 2:1 2:0"


@pytest.mark.parametrize(
    ("invader", "defender", "expected"),
    [
        # Equal Initiative: the shots land together, to the last.
        (corvettes(2), corvettes(2), "2:2 1:1 0:0"),
        # The faster side shoots first, and a side with no cube left does not reply.
        (corvettes(3), corvettes(2), "3:2 2:1 2:0"),
        # Defending Sentries deal 1 each in the Approach, and never shoot in a Salvo.
        (corvettes(3), Side(sentry=2), "1:2 1:1 1:0"),
        (corvettes(3), Side(sentry=2, sentries=IMPROVED), "1:2 1:1 1:0"),
        # Invading, they are as Corvettes.
        (Side(sentry=2), corvettes(2), "2:2 1:1 0:0"),
        # A Destroyer has Initiative 2, and deals 2 in the first Salvo only.
        (Side(destroyer=1), corvettes(2), "1:2 0:0"),
        (Side(destroyer=1, corvette=2), corvettes(4), "3:4 2:2 1:1 1:0"),
        (corvettes(1), Side(destroyer=1, destroyers=IMPROVED), "1:1 0:0"),
        # Improved, two of them deal 1 in the Approach, then 3.
        (Side(destroyer=2, destroyers=IMPROVED), corvettes(4), "2:3 1:0"),
        # An invading Dreadnought absorbs the Sector Defense, and has Initiative 2.
        (Side(dreadnought=1), corvettes(1, sector_defense=1), "1:1 1:0"),
        # A defending one is as fast as 2 Corvettes, absorbs one shot, and then is the faster.
        (corvettes(2), Side(dreadnought=1), "2:1 1:1 0:1"),
        # A defending Carrier absorbs one shot, and is no faster than a Corvette.
        (corvettes(2), Side(carrier=1), "2:1 1:1 0:0"),
        # Launched Corvettes fight at once.
        (Side(carrier=2, launched=2), corvettes(1, starbase=1), "3:1 3:0"),
        # Basic Shields take one Salvo hit; improved ones also one in the Approach.
        (corvettes(2, shields=BASIC), corvettes(1, sector_defense=1), "1:1 1:0"),
        (corvettes(2, shields=IMPROVED), corvettes(1, sector_defense=1), "2:1 2:0"),
        (Side(sentry=1, shields=IMPROVED), corvettes(1), "1:1 0:0"),
        # Basic Targeting is 1 + 5: as fast as 6 cubes, and nothing without a Corvette.
        (corvettes(1, targeting=BASIC), corvettes(6), "1:6 0:5"),
        (corvettes(1, targeting=BASIC), corvettes(7), "1:7 0:7"),
        (Side(sentry=1, targeting=BASIC), corvettes(1), "1:1 0:0"),
        # Improved Targeting shoots first against anything.
        (Side(sentry=1, targeting=IMPROVED), corvettes(3, targeting=BASIC), "1:3 0:2"),
        # Torpedoes add 1 to the first Salvo or, improved, to each.
        (corvettes(4, torpedoes=BASIC), corvettes(4), "4:4 3:2 2:1 2:0"),
        (corvettes(4, torpedoes=IMPROVED), corvettes(4), "4:4 3:2 3:0"),
        (Side(sentry=2, torpedoes=IMPROVED), corvettes(2), "2:2 1:1 0:0"),
        # Basic Missiles deal 1, only for an invader who pays.
        (
            corvettes(1, deep_space_missiles=BASIC, yards=2, pays_missiles=1),
            corvettes(2),
            "1:1 0:0",
        ),
        (corvettes(1, deep_space_missiles=BASIC, yards=2), corvettes(2), "1:2 0:2"),
        (corvettes(1), corvettes(1, deep_space_missiles=BASIC, yards=1), "1:1 0:0"),
        # Improved, they deal 1 for each yard up to 2, for either side.
        (corvettes(1, deep_space_missiles=IMPROVED, yards=3), corvettes(3), "1:1 0:0"),
        (corvettes(2), corvettes(1, deep_space_missiles=IMPROVED, yards=1), "1:1 0:0"),
        # Energy Cells add 1 to a defender's Approach damage, if there is any before absorption.
        (corvettes(3), corvettes(1, sector_defense=1, energy_cells=BASIC), "1:1 0:0"),
        (Side(dreadnought=1), corvettes(1, starbase=1, energy_cells=IMPROVED), "0:1"),
        (corvettes(1), corvettes(1, energy_cells=IMPROVED), "1:1 0:0"),
        # Drones absorb 1 in the Approach, and 1 or 2 in the Salvos, if paid for.
        (
            corvettes(1, autonomous_drones=BASIC, pays_drones=1),
            Side(voidborn=3, sector_defense=1),
            "1:3 1:2 0:2",
        ),
        (
            corvettes(1, autonomous_drones=IMPROVED, pays_drones=1),
            Side(voidborn=3, sector_defense=1),
            "1:3 1:2 1:1 0:0",
        ),
        (corvettes(1, autonomous_drones=IMPROVED), Side(voidborn=3, sector_defense=1), "0:3"),
        # Each Starbase deals 1.
        (corvettes(3), corvettes(1, starbases=IMPROVED, starbase=2), "1:1 0:0"),
        # Spare Approach absorption is lost, and Salvo absorption is no help in the Approach.
        (corvettes(1, bombard_approach=3), corvettes(1, sector_defense=1), "1:1 0:0"),
        (corvettes(2, bombard_salvo=1), corvettes(1, sector_defense=1), "1:1 1:0"),
        # Hyperdrive only moves fleets.
        (corvettes(2, hyperdrive=BASIC), corvettes(2, hyperdrive=IMPROVED), "2:2 1:1 0:0"),
    ],
)
def test_a_unit_or_technology(invader, defender, expected):
    assert course(invader, defender) == expected


@pytest.mark.parametrize(
    ("reading", "invader", "defender", "ours", "other"),
    [
        # 4 Corvettes shoot first. The reply is 1 + 2, or 1 + 1 after the loss.
        (Reading.LATE_BONUS, Side(destroyer=2), corvettes(4), "2:4 1:1 1:0", "2:4 1:2 0:1"),
        # The first hit uses up 2 absorption or, spent point by point, only 1.
        (
            Reading.ABSORB_AT_ONCE,
            corvettes(3),
            Side(carrier=2),
            "3:2 2:2 1:2 0:2",
            "3:2 2:2 1:1 0:0",
        ),
        # 4 Corvettes take two tokens, so the first shot is 3 and not 2.
        (Reading.EACH_TOKEN, corvettes(4, torpedoes=BASIC), corvettes(3), "4:3 3:1 3:0", "4:3 4:0"),
        (
            Reading.EACH_DESTROYER,
            Side(destroyer=2, destroyers=IMPROVED),
            corvettes(2),
            "2:1 2:0",
            "2:0",
        ),
        (
            Reading.SENTRIES_FIRE,
            corvettes(2),
            Side(sentry=1, targeting=IMPROVED),
            "1:1 1:0",
            "1:1 0:1",
        ),
        # A Destroyer's 2 and 1 both go into 2 Carriers' absorption, whichever comes first.
        (
            Reading.CHOSEN_SALVO,
            Side(destroyer=1, corvette=1),
            Side(carrier=2),
            "2:2 1:2 0:1",
            "2:2 1:2 0:1",
        ),
    ],
)
def test_a_disputed_rule(reading, invader, defender, ours, other):
    assert course(invader, defender) == ours
    assert course(invader, defender, reading) == other
    assert reading in readings_in(Battle(invader, defender))


def test_under_one_reading_the_destroyers_may_wait():
    battle = Battle(Side(destroyer=2), corvettes(2))
    ours, other = Fight(battle), Fight(battle, Reading.CHOSEN_SALVO)
    assert [shot.hits for shot in ours.next_shots(ours.approach())] == [(0, 3)]
    now, later = other.next_shots(other.approach())
    assert (now.hits, later.hits) == ((0, 3), (0, 1))
    # Spent once, the bonus is gone; saved, it is offered again.
    again = [other.next_shots(shot._replace(owed=(0, 0), reply=None)) for shot in (now, later)]
    assert [[shot.hits[DEFENDER] for shot in shots] for shots in again] == [[1], [3, 1]]


def test_of_losses_that_fall_together_the_invaders_are_picked_first():
    battle = Battle(
        Side(corvette=1, sentry=1, yards=1, deep_space_missiles=IMPROVED),
        Side(corvette=1, sentry=1),
    )
    fights = Fight(battle), Fight(battle, Reading.DEFENDER_PICKS_FIRST)
    assert [fight.loser_of_cubes(fight.approach()) for fight in fights] == [INVADER, DEFENDER]


def test_absorption_outlasts_its_source_but_not_the_approach():
    # Shields are totalled after the Approach, so the Sentry is the cube to lose in it.
    report = work_out(Battle(Side(corvette=1, sentry=1, shields=BASIC), corvettes(1, starbase=1)))
    assert report.steps[0].blows[0].lost == Fleet(sentry=1)
    assert report.ending == ("invader", Fleet(corvette=1))
    assert report.endings == [("invader", Fleet(corvette=1)), ("tie", Fleet())]


def test_a_defender_keeps_the_cube_that_can_shoot():
    # 1 of 3 falls to the Sentry. Losing the Sentry, the defender replies once; else never.
    battle = Battle(corvettes(3), Side(corvette=1, sentry=1))
    assert course(*battle) == "2:2 1:1 0:0"
    assert endings_of(battle) == [("invader", Fleet(corvette=2)), ("tie", Fleet())]


def test_a_fallen_house_yields_to_any_survivor_and_otherwise_holds():
    assert work_out(Battle(corvettes(3), FALLEN_HOUSE)).ending == ("invader", Fleet(corvette=1))
    wiped_out = corvettes(2, combat_replicators=IMPROVED)
    assert work_out(Battle(wiped_out, FALLEN_HOUSE)).ending == ("defender", Fleet())


@pytest.mark.parametrize(("level", "winner"), [(BASIC, "tie"), (IMPROVED, "invader")])
def test_improved_replicators_make_a_win_of_a_tie(level, winner):
    report = work_out(Battle(corvettes(2, combat_replicators=level), corvettes(2)))
    assert (report.ending.winner, report.replicates) == (winner, level == IMPROVED)


@pytest.mark.parametrize(("level", "saved"), [(0, 0), (BASIC, 1), (IMPROVED, 2)])
def test_escape_pods_save_one_lost_cube_or_all(level, saved):
    report = work_out(Battle(corvettes(3), corvettes(2, escape_pods=level)))
    assert (report.escaped(INVADER), report.escaped(DEFENDER)) == (0, saved)


def test_a_report_names_only_the_readings_that_change_the_result():
    report = work_out(Battle(Side(destroyer=2), corvettes(4)))
    assert report.otherwise == {Reading.LATE_BONUS: ("defender", Fleet(corvette=1))}


def test_the_smallest_additions():
    # From 2 against 3: a third Corvette ties. A Destroyer or a Dreadnought adds 2 Initiative, and
    # so fires first throughout. Torpedoes tie, and Targeting leaves 1 defender. Improved Drones
    # absorb the first two shots.
    turns = smallest_additions(Battle(corvettes(2), Side(voidborn=3)))
    assert {role: [change[:2] for change in found] for role, found in turns.items()} == {
        INVADER: [("destroyer", 1), ("dreadnought", 1), ("autonomous_drones", 1)]
    }
    tied = smallest_additions(Battle(corvettes(1), Side(voidborn=1)))
    assert [change.field for change in tied[DEFENDER]] == ["voidborn", "sector_defense"]
    assert [change.field for change in tied[INVADER]] == [
        *("corvette", "sentry", "destroyer", "carrier", "dreadnought"),
        *("shields", "targeting", "deep_space_missiles", "autonomous_drones", "combat_replicators"),
    ]


def test_a_carrier_takes_its_launched_corvette_with_it():
    battle = Battle(Side(corvette=1, carrier=1, launched=1), FALLEN_HOUSE)
    changes = {change[:2]: change.battle.invader for change in steps_from(battle, INVADER)}
    assert changes["carrier", -1] == corvettes(1)
    assert ("launched", 1) not in changes


@pytest.mark.parametrize(
    ("invader", "defender", "fault"),
    [
        (Side(shields=BASIC), corvettes(1), Fault.NO_FLEET),
        (corvettes(13, carrier=1, launched=1), corvettes(1), Fault.CUBES),
        (corvettes(1), Side(voidborn=10), Fault.VOIDBORN),
        (Side(voidborn=1, shields=BASIC), corvettes(1), Fault.VOIDBORN_WITH_MORE),
        (Side(voidborn=1), Side(voidborn=1), Fault.VOIDBORN_TWICE),
        (Side(1, 1, 1, 1, 1, shields=1, targeting=1, torpedoes=1), Side(), Fault.TECHNOLOGIES),
        (corvettes(1, shields=IMPROVED), corvettes(1, shields=IMPROVED), Fault.SAME_IMPROVED),
        (corvettes(1, starbase=1), corvettes(1), Fault.INVADING_INSTALLATIONS),
        (corvettes(1), Side(sector_defense=7), Fault.INSTALLATIONS),
        (corvettes(1), Side(starbase=2, starbases=BASIC), Fault.STARBASES),
        (corvettes(1), Side(starbase=3, starbases=IMPROVED), Fault.STARBASES),
        (corvettes(1), Side(carrier=1, launched=1), Fault.ONLY_INVADING),
        (Side(carrier=1, launched=2), Side(), Fault.LAUNCH),
        (corvettes(1, yards=7), Side(), Fault.YARDS),
        (corvettes(1, deep_space_missiles=BASIC, pays_missiles=1), Side(), Fault.MISSILES),
        (corvettes(1, pays_drones=1), Side(), Fault.DRONES),
        (corvettes(1, bombard_approach=5, bombard_salvo=6), Side(), Fault.BOMBARD),
    ],
)
def test_a_force_that_the_rules_do_not_allow(invader, defender, fault):
    with pytest.raises(Illegal) as caught:
        check(Battle(invader, defender))
    assert caught.value.fault is fault


def test_improved_dreadnoughts_and_carriers_share_a_token():
    assert Side(dreadnought=3, carrier=2).tokens == 5
    assert Side(dreadnought=3, carrier=2, dreadnoughts=IMPROVED, carriers=IMPROVED).tokens == 2
