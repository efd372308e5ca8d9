"""Recruit."""

import pytest


def test_a_scientist_cannot_recruit(table):
    you = table.seat(active="scientist engineer administrator genius")
    you.play("place:recruit_1")
    assert you.offered("worker") == {"engineer", "administrator", "genius"}


@pytest.mark.parametrize(
    ("worker", "bonus"), [("scientist", "2 water"), ("engineer", "core"), ("administrator", "vp")]
)
def test_the_recruit_leaves_the_pool_active_and_brings_a_bonus(table, worker, bonus):
    you = table.seat(active="engineer")
    you.play("place:recruit_1", f"recruit:{worker}")
    assert you.active == worker and you.has == bonus and table.state.recruit_pool[worker] == 0


@pytest.mark.parametrize("worker", ["administrator", "genius"])
def test_a_genius_brings_any_one_bonus(table, worker):
    you = table.seat(active=worker)
    you.play("place:recruit_1", "recruit:genius")
    assert you.offered("gain") == {"2water", "core", "vp"}
    you.play("gain:2water")
    assert you.active == "genius" and you.has == "2 water"


def test_an_engineer_cannot_recruit_a_genius(table):
    you = table.seat(active="engineer")
    you.play("place:recruit_1")
    assert you.offered("recruit") == {"scientist", "engineer", "administrator"}


@pytest.mark.parametrize(("pool", "worker"), [("", "administrator"), ("2 genius", "engineer")])
def test_there_must_be_someone_to_recruit(table, pool, worker):
    you = table.lay(recruit_pool=pool).seat(active=worker)
    assert you.closed["place:recruit_1"] == "nobody_to_recruit"


def test_the_bonus_cannot_pay_for_the_space(table):
    assert table.seat(active="engineer").closed["place:recruit_2"] == "cannot_pay"
