"""Hints are legal, whole, distinct and in order."""

from random import Random
from typing import get_args

from engine import Game, Setup
from engine.agents import AGENTS
from engine.agents.advice import Factor, advise
from engine.events import TurnEnded, reveals


def test_advice_is_legal_and_ordered_at_every_kind_of_question():
    setup = Setup(players=2, endgame_draft=True, modules=("pioneers", "asset-draft"))
    game, random, seen = Game(setup, 2), Random(2), set()
    while game.era < 4:
        seat = game.waiting()[0]
        kind = game.options(seat)[0].partition(":")[0]
        if kind not in seen:
            seen.add(kind)
            check(game, seat, advise(game.view(seat), Random(1)))
        game.apply(seat, AGENTS["greedy"](game.view(seat), random))
    assert {"draft", "asset", "leader", "power", "warp", "place", "worker"} <= seen


def check(game, seat, hints):
    assert 1 <= len({hint.keys for hint in hints}) == len(hints) <= 3
    worths = [hint.worth for hint in hints]
    assert worths[0] == 0 and worths == sorted(worths, reverse=True)
    for hint in hints:
        sizes = [abs(vp) for _, vp in hint.reasons]
        assert len(sizes) in (2, 3) and sizes == sorted(sizes, reverse=True)
        assert {factor for factor, _ in hint.reasons} <= set(get_args(Factor))
        trial = game.copy(seed=9)
        events = [trial.apply(seat, key) for key in hint.keys]
        assert not any(reveals(event) for own in events[:-1] for event in own)
        if game.position.state.phase == "action_rounds":
            assert TurnEnded(seat) in events[-1] or any(map(reveals, events[-1]))


def test_a_turn_goes_on_past_its_free_action(table):
    table.lay(era=2)
    you = table.seat(builds=[303], exosuits=0)
    hints = advise(you.view, Random(1))
    check(table.game, you.seat, hints)
    assert hints[0].keys == ("free:303", "pass")
    assert hints[0].reasons[0][0] == "stock" and hints[0].reasons[0][1] > 0


def test_an_evacuation_is_explained_as_one(table):
    table.lay(era=7, recruit_pool="")
    you = table.seat(
        path="progress",
        evacuation="apex_of_humanity",
        builds=["cloning_vat"],
        has="8 water",
        active="engineer",
        exosuits=1,
    )
    [best] = advise(you.view, Random(1), count=1)
    assert best.keys == ("place:evacuation",)
    assert best.reasons[0] == ("evacuation", 8)


def test_a_seat_with_nothing_to_decide_gets_no_advice(table):
    table.seat(active="engineer")
    assert advise(table.game.view(1), Random(1)) == advise(table.game.view(), Random(1)) == []


def test_advice_on_a_simultaneous_question_stops_at_the_sealed_answer(table):
    table.lay(phase="power_up", side="b", simultaneous_power_up=True)
    you = table.seat(path="progress", has="core titanium gold uranium", active="5 engineer")
    table.seat()
    hints = advise(you.view, Random(1), count=7)
    assert ("power:4",) in [hint.keys for hint in hints]
    assert {len(hint.keys) for hint in hints} == {1}
