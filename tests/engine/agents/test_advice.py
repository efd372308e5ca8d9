"""Hints are legal, whole, unlike each other and in order, and their reasons are true."""

from random import Random

import pytest

from engine import Game, Setup
from engine.agents import AGENTS
from engine.agents.advice import Advice, advise, topics
from engine.events import TurnEnded, reveals
from render.words.options.advice import reasons_text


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
        costs = [vp < 0 for _, vp in hint.reasons]
        assert len(costs) <= 3 and costs == sorted(costs)
        assert reasons_text(hint)
        assert {topic for topic, _ in hint.reasons} <= set(topics())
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


def hint_for(you, key):
    return next(hint for hint in advise(you.view, Random(1), count=30) if key in hint.keys)


def signs(hint):
    return [f"{'+' if vp > 0 else '-'}{topic}" for topic, vp in hint.reasons]


def test_an_action_is_offered_once_whichever_space_gives_it(table):
    table.lay(era=2, modules=("guardians",), offer=[201])
    you = table.seat(
        has="4 titanium 2 gold 6 water",
        active="engineer scientist",
        cards=("guardian_1", "guardian_2"),
        drones_owned=2,
        drones=2,
        exosuits=3,
    )
    assert you.can("place:guardian_1") and you.can("place:construct_1")
    hints = advise(you.view, Random(1), count=30)
    check(table.game, you.seat, hints[:3])
    assert sum("+buildings" in signs(hint) for hint in hints) == 1
    assert sum(hint.keys[0].startswith("place:mine") for hint in hints) == 1


def test_two_buildings_that_give_only_water_are_one_choice(table):
    table.lay(era=2)
    you = table.seat(builds=[306, 308], active="scientist", exosuits=0)
    firsts = [hint.keys[0] for hint in advise(you.view, Random(1))]
    assert len({"place:306", "place:308"} & set(firsts)) == 1 and "pass" in firsts


def test_warps_differ_in_more_than_the_type_of_worker_or_common_resource(table):
    table.lay(phase="warp")
    you = table.seat(has="4 water", active="scientist", exosuits=3)
    keys = {hint.keys[0] for hint in advise(you.view, Random(1), count=50)}
    assert len(keys & {"warp:scientist", "warp:engineer", "warp:administrator"}) == 1
    assert len(keys & {"warp:titanium", "warp:uranium", "warp:gold"}) == 1


def test_a_warped_exosuit_gives_more_to_do_and_a_debt(table):
    table.lay(phase="warp")
    you = table.seat(has="4 water", active="3 scientist")
    assert signs(hint_for(you, "warp:exosuit")) == ["+actions_left", "-warp_debt"]


def test_exosuits_are_powered_to_do_more(table):
    table.lay(era=2, phase="power_up")
    you = table.seat(has="2 core", active="2 scientist 2 engineer")
    for count in range(1, 5):
        assert signs(hint_for(you, f"power:{count}"))[0] == "+actions_left"


def test_the_last_exosuit_is_powered_to_evacuate(table):
    table.lay(era=7, phase="power_up")
    you = table.seat(
        path="progress",
        evacuation="apex_of_humanity",
        builds=["cloning_vat"],
        has="8 water",
        active="engineer",
    )
    assert signs(hint_for(you, "power:1"))[0] == "+evacuation"


def test_a_pass_is_not_said_to_give_more_to_do(table):
    table.lay(era=2)
    assert hint_for(table.seat(exosuits=0), "pass").reasons == ()


def test_a_pass_leaves_the_chronobot_fewer_turns(table):
    table.lay(era=2, modules=("chronobot",), module_state={"chronobot": {"turns_this_era": 3}})
    table.lay(first_player=1).rival(exosuits=3)
    you = table.seat(active="scientist", exosuits=0)
    assert signs(hint_for(you, "pass")) == ["+chronobot"]


def test_sealing_an_anomaly_is_not_said_to_risk_one(table):
    table.lay(era=3)
    you = table.seat(anomalies=["lab_1"], has="2 water neutronium", active="engineer", exosuits=0)
    [sealing] = [hint for hint in advise(you.view, Random(1)) if hint.keys != ("pass",)]
    assert signs(sealing)[0] == "+anomaly"
    assert set(signs(sealing)[1:]) <= {"-stock", "-workers"}


def test_a_building_of_the_last_era_is_built_for_its_points(table):
    table.lay(era=7, offer=[201])
    you = table.seat(has="4 titanium 2 gold 4 water", active="scientist", exosuits=1)
    hints = advise(you.view, Random(1), count=30)
    [building] = [hint for hint in hints if hint.keys[0].startswith("place:construct")]
    assert signs(building)[0] == "+score"


@pytest.mark.parametrize(
    ("space", "reason"), [("research_1", "+breakthrough"), ("adventure", "+adventure")]
)
def test_no_outcome_of_a_roll_is_promised(table, space, reason):
    table.lay(era=2, modules=("pioneers",))
    you = table.seat(has="3 water", active="scientist")
    assert signs(hint_for(you, f"place:{space}")) == [reason]


def test_a_placement_leads_the_free_action_before_it(table):
    table.lay(era=2)
    you = table.seat(builds=[414], active="scientist")
    hints = advise(you.view, Random(1), count=30)
    opened = [hint for hint in hints if hint.keys[:2] == ("free:414", "place:research_1")]
    assert [signs(hint)[:2] for hint in opened] == [["+breakthrough", "+score"]]


def test_a_hint_does_not_depend_on_the_secret_seed_or_a_sealed_pick():
    hints = []
    game = Game(Setup(players=2), 3)
    while game.position.state.phase != "warp":
        game.apply(game.waiting()[0], game.options(game.waiting()[0])[-1])
    for seed in (1, 2):
        twin = game.copy(seed)
        twin.apply(1, twin.options(1)[seed])
        hints.append(advise(twin.view(0), Random(seed)))
    assert hints[0] == hints[1]


def test_every_topic_has_words_of_its_own():
    texts = {reasons_text(Advice((), 0, ((topic, 1),))) for topic in topics()}
    assert len(texts) == len(topics()) > 12
