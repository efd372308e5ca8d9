"""The packed network does the arithmetic that the fit assumes."""

from importlib.resources import files
from random import Random

import pytest

from engine.agents.evaluation.network import GATES, Network
from engine.agents.evaluation.terms import SCORED, Reading
from engine.agents.evaluation.timing import gates
from engine.agents.evaluation.weights import FILE_NAME, Weights, decode, encode, shipped_weights
from engine.agents.levels import first_lines


def test_it_agrees_with_plain_arithmetic():
    random, units = Random(1), 7
    drawn = Weights(
        {name: [random.gauss(0, 2) for _ in range(GATES + units)] for name in "abc"},
        [[random.gauss(0, 1) for _ in range(GATES)] for _ in range(units)],
    )
    inputs, outputs = weights = decode(encode(drawn))
    assert inputs["a"] == pytest.approx(drawn.inputs["a"], abs=0.001)
    sizes = (("a", 1.5), ("b", -0.25), ("c", 3))
    facts = [(iter, sizes), (iter, ((SCORED, -4), ("never fitted", 1)))]
    lanes = [
        sum(size * inputs[name][lane] for name, size in sizes) for lane in range(GATES + units)
    ]
    levels = [max(0, lane) for lane in lanes[GATES:]]
    assert 0 < levels.count(0) < units
    expected = -4 + sum(
        gate * (lanes[g] + sum(level * out[g] for level, out in zip(levels, outputs, strict=True)))
        for g, gate in enumerate(gates(0.5, 0.3))
    )
    assert Network(weights).value(Reading(facts, 0.5, 0.3)) == pytest.approx(expected)


def test_the_shipped_file_is_as_the_fit_writes_it():
    shipped = files("engine.agents.evaluation").joinpath(FILE_NAME).read_text()
    assert encode(shipped_weights()).decode() == shipped


def test_the_last_pass_is_worth_exactly_the_final_score(table):
    table.lay(era=7, endgame_cards=("most_water", "highest_morale"))
    you = table.seat(
        has="5 vp 3 water gold",
        builds=[101, 406, "the_ultimate_plan"],
        anomalies=["factory_1"],
        breakthroughs="circle/warfare square/warfare triangle/society",
        warped={5: "gold scientist"},
        tired="scientist",
        time_travel=3,
        morale=2,
    )
    [line] = (line for line in first_lines(you.view.position, 0) if line.keys == ("pass",))
    assert line.value == you.score.total
