"""Mine Resource, Purify Water and Trade with Nomads."""

import pytest


@pytest.mark.parametrize("side_cube", ["uranium", "gold", "titanium"])
def test_mining_takes_one_from_the_pool_and_the_spaces_own_resource(table, side_cube):
    you = table.lay(mine_pool="neutronium 4 gold").seat(active="2 scientist")
    you.play(f"place:mine_{side_cube}")
    assert you.offered("mine") == {"neutronium", "gold"}
    you.play("mine:neutronium")
    assert you.has == f"neutronium {side_cube}" and table.state.mine_pool == ("gold",) * 4
    assert you.closed[f"place:mine_{side_cube}"] == "occupied"


@pytest.mark.parametrize("space", ["mine_uranium", "mine_gold", "mine_titanium"])
@pytest.mark.parametrize("worker", ["scientist", "engineer", "administrator", "genius"])
def test_an_engineer_or_a_genius_comes_back_from_the_mine_motivated(table, worker, space):
    you = table.seat(active=worker)
    you.play(f"place:{space}", "mine:gold", "pass")
    assert (you.active if worker in ("engineer", "genius") else you.tired) == worker


@pytest.mark.parametrize(
    ("worker", "water"), [("scientist", 4), ("engineer", 3), ("administrator", 3), ("genius", 4)]
)
def test_purifying_gives_three_water_and_a_scientist_four(table, worker, water):
    you = table.seat(active=worker)
    you.play("place:purify", "pass")
    assert you.has == f"{water} water" and you.tired == worker


PAIRS = ["2titanium", "2uranium", "2gold", "titanium+uranium", "titanium+gold", "uranium+gold"]


def test_the_nomads_make_four_exchanges_each_way_and_no_others(table):
    you = table.seat(active="engineer", has="2 titanium 2 uranium 2 gold neutronium core 3 water")
    you.play("place:trade")
    exchanges = [("3water", "core"), ("core", "neutronium")]
    exchanges += [(other, pair) for other in ("neutronium", "3water") for pair in PAIRS]
    both_ways = {f"trade:{a}>{b}" for pair in exchanges for a, b in (pair, pair[::-1])}
    assert set(you.options) == both_ways


@pytest.mark.parametrize("worker", ["administrator", "genius"])
@pytest.mark.parametrize(
    ("second", "left"),
    [("trade:core>neutronium", "neutronium"), ("trade:core>3water", "3 water"), ("skip", "core")],
)
def test_an_administrator_may_trade_again_with_what_the_first_trade_gave(
    table, worker, second, left
):
    you = table.seat(active=worker, has="3 water")
    you.play("place:trade", "trade:3water>core", second)
    assert you.has == left and you.can("pass")


@pytest.mark.parametrize("worker", ["engineer", "scientist"])
def test_other_workers_trade_once(table, worker):
    you = table.seat(active=worker, has="3 water")
    you.play("place:trade", "trade:3water>core")
    assert you.has == "core" and you.can("pass")


def test_nobody_visits_the_nomads_with_nothing_to_trade(table):
    you = table.seat(active="administrator", has="2 water gold 9 vp")
    assert you.closed["place:trade"] == "cannot_pay"
