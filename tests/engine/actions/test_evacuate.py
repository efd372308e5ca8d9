"""The Evacuation Action. The conditions are tested with the Path boards."""

import pytest

APEX = {"evacuation": "apex_of_humanity", "has": "8 water", "active": "engineer"}


def test_nobody_evacuates_before_the_impact(table):
    assert table.lay(era=4).seat(**APEX).closed["place:evacuation"] == "before_impact"


def test_any_worker_in_an_exosuit_may_evacuate(table):
    workers = {"scientist", "engineer", "administrator", "genius"}
    you = table.lay(era=5).seat(**APEX | {"active": " ".join(workers)})
    you.play("place:evacuation")
    assert you.offered("worker") == workers
    you.play("worker:administrator")
    assert you.exosuits == 1


@pytest.mark.parametrize("players", [2, 3, 4])
def test_only_the_last_of_all_players_to_evacuate_loses_three(table, players):
    seats = [table.lay(era=5).seat(**APEX) for _ in range(players)]
    for seat in seats:
        seat.play("place:evacuation")
    assert [seat.has["vp"] for seat in seats] == [3] * (players - 1) + [0]


@pytest.mark.parametrize(("earlier", "vp"), [(0, 11), (2, 8)])
def test_tired_and_busy_workers_count_and_nobody_evacuates_twice(table, earlier, vp):
    you = table.lay(era=5, players=3).seat(
        evacuation="industrial_revolution",
        builds=[201, 202, 203],
        has="5 titanium",
        active="2 engineer scientist",
        tired="engineer",
        exosuits=3,
    )
    others = [table.seat(**APEX) for _ in range(earlier)]
    you.play("place:mine_gold", "worker:engineer", "mine:gold")
    for other in others:
        other.play("place:evacuation")
    you.play("place:evacuation", "worker:engineer")
    assert you.has == f"5 titanium 2 gold {vp} vp"
    assert you.closed["place:evacuation"] == "evacuated"


def test_the_evacuation_stays_closed_in_later_eras(table):
    you = table.lay(era=5).seat(**APEX | {"active": "2 engineer"})
    you.play("place:evacuation", "pass", "power:1", "warp:none")
    assert you.closed["place:evacuation"] == "evacuated"


def test_the_penalty_never_makes_an_evacuation_negative(table):
    first = table.lay(era=5).seat(**APEX)
    you = table.seat(
        evacuation="welfare_and_prosperity", builds=[305, 306, 307], active="engineer", has="5 vp"
    )
    first.play("place:evacuation")
    you.play("place:evacuation")
    assert you.has == "5 vp"


@pytest.mark.parametrize(
    ("neutronium", "last", "vp"), [(9, False, 30), (10, False, 30), (9, True, 27), (10, True, 30)]
)
def test_an_evacuation_pays_at_most_thirty_after_the_penalty(table, neutronium, last, vp):
    first = table.lay(era=5).seat(**APEX)
    you = table.seat(
        evacuation="overwhelming_power",
        builds=[101, 102, 103],
        active="engineer",
        has=f"{neutronium} neutronium",
    )
    first.play("place:evacuation" if last else "pass")
    you.play("place:evacuation")
    assert you.has["vp"] == vp


def test_a_doomed_worker_counts_for_the_evacuation_but_not_at_the_end(table):
    table.lay(era=7, endgame_cards=["most_workers"])
    you = table.seat(evacuation="power_of_unity", morale=7, builds=[310], active="2 engineer")
    table.rival(tired="2 scientist")
    you.play("place:310", "place:evacuation")
    assert you.has["vp"] == 3 + 2
    you.play("pass")
    assert table.game.over and you.score.endgame_cards == 0
