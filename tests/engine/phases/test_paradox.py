"""The Paradox phase."""

from engine.events import Chance, ParadoxRolled


def rolls(table):
    return [(rolled.era, rolled.seat) for rolled in table.happened(ParadoxRolled)]


def test_whoever_has_or_shares_the_most_tiles_rolls_for_each_era_from_the_left(table):
    table.lay(era=3, phase="paradox").luck(paradox_die=[1, 0, 2])
    a = table.seat(warped={1: "gold water", 2: "titanium"})
    b = table.seat(warped={1: "gold", 2: "titanium"})
    c = table.seat()
    assert rolls(table) == [(1, 0), (2, 0), (2, 1)]
    assert (a.paradoxes, b.paradoxes, c.paradoxes) == (1, 2, 0)


def test_an_empty_timeline_needs_no_rolls_and_paradoxes_stay(table):
    you = table.lay(era=3, phase="paradox").seat(paradoxes=2)
    assert rolls(table) == [] and you.paradoxes == 2


def test_the_third_paradox_stops_the_rolling_and_the_runner_up_does_not_take_over(table):
    table.lay(era=4, phase="paradox").luck(paradox_die=[2])
    a = table.seat(
        paradoxes=2, warped={1: "gold water", 2: "titanium uranium", 3: "exosuit scientist"}
    )
    table.seat(warped={1: "gold", 2: "titanium", 3: "exosuit"})
    a.play("anomaly:lab_1", "retrieve:uranium")
    assert rolls(table) == [(1, 0)]
    assert a.paradoxes == 0 and a.anomalies == ["lab_1"] and a.time_travel == 0
    assert a.warped == {1: "gold water", 2: "titanium", 3: "exosuit scientist"}
    assert a.can("power:0")


def test_retrievals_wait_for_all_rolls_and_go_in_turn_order(table):
    table.lay(era=3, phase="paradox", first_player=1).luck(paradox_die=[1, 1])
    a = table.seat(paradoxes=2, warped={1: "gold"})
    b = table.seat(paradoxes=2, warped={2: "gold"})
    assert rolls(table) == [(1, 0), (2, 1)] and table.game.waiting() == (1,)
    b.play("anomaly:lab_1", "retrieve:gold")
    a.play("anomaly:factory_1", "skip")
    assert a.warped == {1: "gold"} and b.warped == {}


def test_paradoxes_add_up_over_the_rolls_of_one_phase(table):
    table.lay(era=4, phase="paradox").luck(paradox_die=[1, 1, 1])
    you = table.seat(warped={1: "gold", 2: "water", 3: "titanium"})
    assert len(rolls(table)) == 3 and you.offered("anomaly")


def test_a_raised_limit_keeps_the_player_rolling(table):
    table.lay(era=3, phase="paradox").luck(paradox_die=[1, 0])
    you = table.seat(builds=[405], paradoxes=2, warped={1: "gold", 2: "water"})
    assert len(rolls(table)) == 2 and you.paradoxes == 3 and you.anomalies == []


def test_the_fixed_paradox_option_gives_one_for_each_roll_without_a_die(table):
    table.lay(era=3, phase="paradox", fixed_paradox=True)
    a = table.seat(warped={1: "gold", 2: "water"})
    b = table.seat(warped={2: "gold"})
    assert (a.paradoxes, b.paradoxes) == (2, 1) and table.happened(Chance) == []
