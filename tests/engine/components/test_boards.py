"""The Player boards: side A's printed numbers, and every way in which a B side differs."""

import pytest

from tests.engine.driver import Table

PATHS = ["harmony", "dominance", "progress", "salvation"]
BOARDS = [("a", path) for path in PATHS] + [("b", path) for path in PATHS]

SPOT_PRICES = {
    "power_plant_1": "2 titanium neutronium water",
    "power_plant_2": "2 titanium gold neutronium 2 water",
    "power_plant_3": "2 titanium 2 neutronium 2 water",
    "factory_1": "2 titanium gold",
    "factory_2": "2 titanium gold 2 water",
    "factory_3": "2 titanium 2 gold 2 water",
    "life_support_1": "2 titanium",
    "life_support_2": "2 titanium uranium water",
    "life_support_3": "2 titanium uranium gold 2 water",
    "lab_1": "2 titanium uranium water",
    "lab_2": "2 titanium uranium 2 water",
    "lab_3": "2 titanium 2 uranium gold 2 water",
}
B_SPOT_PRICES = {
    "harmony": {"factory_1": "2 titanium gold water", "life_support_1": "2 titanium water"},
    "dominance": {
        "power_plant_2": "2 titanium neutronium 2 water",
        "factory_3": "2 titanium gold 2 water",
        "life_support_2": "2 titanium water",
    },
    "progress": {
        "power_plant_1": "2 titanium gold neutronium water",
        "life_support_1": "2 titanium uranium",
    },
    "salvation": {
        "power_plant_2": "2 titanium neutronium 2 water",
        "lab_3": "2 titanium neutronium 2 water",
    },
}
MORALE_VP = {
    "a": [-6, -4, -2, 0, 2, 4, 6],
    "harmony": [-4, -2, 0, 2, 4, 6, 8],
    "dominance": [-3, -2, -1, 0, 2, 4, 6],
    "progress": [-6, -4, -2, 0, 3, 5, 7],
    "salvation": [-8, -6, -4, -2, 0, 2, 4],
}
SUPPLY_WATER = {
    "a": [4, 4, 5, 5, 6, 7, 7],
    "harmony": [4, 4, 5, 5, 6, 7, 8],
    "dominance": [4, 4, 4, 4, 5, 5, 5],
    "progress": [4, 4, 5, 5, 7, 8, 8],
    "salvation": [4, 4, 4, 5, 5, 6, 7],
}
TIME_TRAVEL_VP = {
    "a": [0, 2, 4, 6, 8, 10, 12, 14, 16],
    "harmony": [0, 2, 4, 6, 8, 10, 12, 14, 16],
    "dominance": [0, 2, 4, 6, 8, 10, 12, 12, 12],
    "progress": [0, 1, 2, 4, 8, 10, 12, 14, 16],
    "salvation": [0, 2, 4, 6, 8, 12, 14, 16, 20],
}


def side_b(table, path, **holdings):
    return table.lay(side="b").seat(path=path, **holdings)


@pytest.mark.parametrize(("side", "path"), BOARDS)
def test_the_price_of_each_building_spot(side, path):
    prices = SPOT_PRICES | (B_SPOT_PRICES[path] if side == "b" else {})
    for index, (spot, price) in enumerate(prices.items()):
        first = 100 * (index // 3 + 1) + 4
        building = first + index % 3
        table = Table().lay(side=side, offer=[building])
        you = table.seat(path=path, builds=range(first, building), active="scientist", has=price)
        you.play("place:construct_1")
        assert you.board[spot] == building and you.has == "", spot


@pytest.mark.parametrize(("side", "path"), BOARDS)
def test_the_vp_of_each_step_of_both_tracks(side, path):
    def score(**step):
        return Table().lay(side=side).seat(path=path, **step).score

    board = path if side == "b" else "a"
    assert [score(morale=step).morale for step in range(1, 8)] == MORALE_VP[board]
    assert [score(time_travel=step).time_travel for step in range(9)] == TIME_TRAVEL_VP[board]


@pytest.mark.parametrize(("side", "path"), BOARDS)
def test_the_price_of_supply_at_each_step_and_its_vp_at_the_top(side, path):
    board = path if side == "b" else "a"
    top_vp = "3 vp" if board == "harmony" else "2 vp"
    for morale, water in enumerate(SUPPLY_WATER[board], 1):
        table = Table().lay(side=side)
        you = table.seat(path=path, morale=morale, active="engineer", has=f"{water} water")
        you.play("free:supply" if board == "dominance" else "place:supply")
        assert you.has == (top_vp if morale == 7 else "") and you.morale == min(7, morale + 1)


@pytest.mark.parametrize(
    ("path", "era", "has", "moves", "left"),
    [
        ("harmony", 1, "", "power:0", "12 water"),
        ("harmony", 1, "", "power:1", "10 water"),
        ("harmony", 1, "core 3 water", "power:4 pay:3water", "core 4 water"),
        ("harmony", 1, "core 3 water", "power:4 pay:core", "7 water"),
        ("harmony", 1, "core 6 water", "power:6", ""),
        ("harmony", 5, "", "power:1", "4 water"),
        ("harmony", 5, "6 water", "power:3", ""),
        ("dominance", 1, "", "power:0", ""),
        ("dominance", 1, "3 core", "power:4", "2 core"),
        ("dominance", 5, "3 core", "power:2", "2 core"),
        ("progress", 1, "titanium uranium gold", "power:6", ""),
        ("progress", 1, "core gold", "power:4 pay:gold", "core 2 water"),
        ("progress", 5, "core gold", "power:3", "water"),
        ("salvation", 1, "", "power:2", "4 water"),
        ("salvation", 1, "core gold", "power:3 pay:gold", "core 3 water"),
        ("salvation", 1, "2 core titanium uranium", "power:6", ""),
        ("salvation", 5, "", "power:2", "2 water"),
        ("salvation", 5, "2 core 2 gold", "power:4", "core gold"),
    ],
)
def test_the_prices_and_water_of_side_b_slots(table, path, era, has, moves, left):
    you = side_b(table.lay(era=era, phase="power_up"), path, has=has)
    you.play(*moves.split())
    assert you.has == left and you.can("warp:none")


@pytest.mark.parametrize(
    ("path", "era", "has", "most"),
    [
        ("harmony", 1, "20 water", 5),
        ("harmony", 1, "2 water 9 gold", 3),
        ("harmony", 5, "20 water 9 core", 3),
        ("dominance", 1, "20 water 9 gold", 3),
        ("dominance", 5, "9 core", 4),
        ("progress", 1, "20 water 9 neutronium", 3),
        ("progress", 5, "9 core 9 gold", 4),
        ("salvation", 1, "9 neutronium", 2),
        ("salvation", 1, "9 core", 4),
        ("salvation", 1, "9 gold", 4),
        ("salvation", 5, "9 core", 3),
        ("salvation", 5, "9 gold", 3),
        ("salvation", 5, "9 core 9 gold", 4),
    ],
)
def test_how_many_exosuits_side_b_can_power(table, path, era, has, most):
    you = side_b(table.lay(era=era, phase="power_up"), path, has=has)
    assert you.options == [f"power:{count}" for count in range(most + 1)]


def test_harmony_may_give_up_a_building_and_still_takes_back_a_warp_tile(table):
    you = side_b(
        table,
        "harmony",
        builds={"factory_1": 204, "factory_2": 202, "lab_1": 414, "power_plant_1": "exocrawler"},
        anomalies=["factory_2"],
        paradoxes=2,
        warped={1: "gold"},
    )
    you.play("free:414")
    assert you.offered("give_up") == {"204", "414"} and you.offered("anomaly") == {"life_support_1"}
    you.play("give_up:204", "retrieve:gold")
    assert "factory_1" not in you.board and you.board["factory_2"] == 202
    assert you.anomalies == ["factory_2"] and you.paradoxes == 0 and you.warped == {}


def test_harmony_stops_rolling_though_it_gives_up_a_building(table):
    table.lay(era=3, phase="paradox").luck(paradox_die=[1, 2])
    you = side_b(table, "harmony", builds=[204], paradoxes=2, warped={1: "gold", 2: "water"})
    you.play("give_up:204", "skip")
    assert you.paradoxes == 0 and you.anomalies == [] and you.board == {}


@pytest.mark.parametrize(("side", "builds"), [("b", ["exocrawler"]), ("a", [204])])
def test_harmony_takes_the_anomaly_without_a_building_or_on_side_a(table, side, builds):
    table.lay(era=2, phase="paradox", side=side, fixed_paradox=True)
    you = table.seat(path="harmony", builds=builds, paradoxes=2, warped={1: "gold"})
    assert you.offered("anomaly") and not you.offered("give_up")


@pytest.mark.parametrize("building", [305, 310])
def test_a_worker_on_the_building_given_up_stays_busy_and_ends_up_tired(table, building):
    you = side_b(table, "harmony", builds=[building, 414], active="engineer", paradoxes=2)
    you.play(f"place:{building}", "free:414", f"give_up:{building}", "free:force_workers")
    assert you.busy == "engineer" and you.active == ""
    you.play("pass")
    assert you.tired == "engineer" and you.active == ""


def test_a_building_given_up_comes_out_last_from_its_primary_stack(table):
    you = side_b(table, "harmony", builds=[204, 414], paradoxes=2)
    you.play("free:414", "give_up:204")
    factories = table.state.stacks["factory"]
    assert factories.under == ("204",) and "204" not in (*factories.unseen, *factories.on_offer())


def test_a_building_given_up_onto_an_empty_stack_is_on_offer_and_as_good_as_new(table):
    table.lay(offer=[])
    has = "2 titanium uranium water"
    you = side_b(table, "harmony", builds=[414], paradoxes=2, active="scientist", has=has)
    you.play("free:414", "give_up:414", "place:construct_1")
    assert you.board == {"lab_1": 414} and you.can("free:414")
    assert table.state.stacks["lab"].on_offer() == ()


def test_dominance_supplies_as_a_free_action_once_an_era_beside_force_workers(table):
    you = side_b(table, "dominance", builds=[311], active="genius", tired="engineer", has="9 water")
    assert not you.can("place:supply")
    you.play("free:supply")
    assert you.has == "7 water" and you.active == "genius engineer" and you.morale == 5
    assert you.closed["free:supply"] == "used" and you.can("free:force_workers")


def test_dominance_builds_a_superproject_on_any_empty_pair_in_a_row(table):
    table.lay(offer=[], superprojects={1: "rescue_pods"})
    you = side_b(
        table,
        "dominance",
        builds={"power_plant_1": 101, "factory_2": 201},
        anomalies=["lab_3"],
        active="scientist",
        has="2 titanium 3 water core",
        breakthroughs="triangle/society",
    )
    you.play("place:construct_1")
    assert you.offered("spot") == {"power_plant_2", "life_support_1", "life_support_2", "lab_1"}


@pytest.mark.parametrize(
    ("space", "worker", "leader", "fate"),
    [
        (101, "scientist", None, "active"),
        (202, "scientist", None, "active"),
        (413, "scientist", None, "active"),
        (309, "scientist", None, "tired"),
        ("cloning_vat", "engineer", None, "tired"),
        ("purify", "scientist", None, "tired"),
        (415, "scientist", None, "dies"),
        (202, "engineer", None, "tired"),
        (202, "genius", None, "active"),
        (404, "genius", None, "active"),
        (212, "genius", None, "tired"),
        (212, "scientist", "valerian", "active"),
        (408, "administrator", None, "active"),
        ("supply", "administrator", None, "tired"),
        ("supply", "genius", None, "tired"),
        ("supply", "scientist", "valerian", "tired"),
    ],
)
def test_whom_progress_keeps_motivated(table, space, worker, leader, fate):
    builds = [] if space in ("purify", "supply") else [space]
    has = "5 water neutronium"
    you = side_b(table.lay(era=2), "progress", builds=builds, active=worker, leader=leader, has=has)
    you.play(f"place:{space}", "pass")
    assert you.active == (worker if fate == "active" else "")
    assert bool(you.tired) == (fate == "tired")


@pytest.mark.parametrize("path", ["harmony", "salvation"])
def test_the_other_b_sides_keep_an_administrator_motivated_on_supply(table, path):
    you = side_b(table, path, active="administrator", has="5 water")
    you.play("place:supply", "pass")
    assert you.active == "administrator"


@pytest.mark.parametrize(("labs", "limit"), [([414], 4), ([414, 405], 5)])
def test_progress_needs_one_more_paradox_for_an_anomaly(labs, limit):
    for before, after in [(limit - 2, limit - 1), (limit - 1, 0)]:
        you = side_b(Table(), "progress", builds=labs, paradoxes=before)
        you.play("free:414")
        assert you.paradoxes == after and bool(you.offered("anomaly")) == (after == 0)


def test_salvation_puts_an_anomaly_on_any_empty_spot(table):
    you = side_b(table, "salvation", builds=[101, 102, 201, 305, 401, 402, 414], paradoxes=2)
    you.play("free:414")
    assert you.offered("anomaly") == {
        "power_plant_3",
        "factory_2",
        "factory_3",
        "life_support_2",
        "life_support_3",
    }
