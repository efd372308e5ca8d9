"""The agents know a module only by its manifest, and can play one that has none."""

import re
from itertools import cycle
from pathlib import Path
from random import Random

import pytest

import engine.agents
import engine.modules
from engine import Game, Setup
from engine.agents import AGENTS, modules
from engine.agents.advice import advise
from engine.agents.hints.topics import BASE_TOPICS
from engine.agents.levels import considered_lines, first_lines
from engine.agents.modules import knowledge_for, plugged_in
from engine.agents.search import foresight
from tests.plug_in import rules
from tests.plug_in.agents import KNOWLEDGE

THINKERS = ("greedy", "easy", "normal", "hard")


def test_the_core_names_no_module():
    words = {name.removesuffix("s").replace("-", ".") for name in engine.modules.MODULES}
    words |= {"adventure", "experiment", "tracker", r"engine\.modules"}
    root = Path(engine.agents.__file__).parent
    core = [path for path in root.rglob("*.py") if path.parent != root / "modules"]
    named = {
        (path.name, word)
        for path in core
        for word in words
        if re.search(word, path.read_text(encoding="utf-8"), re.IGNORECASE)
    }
    assert len(core) > 20 and named == set()


def test_every_manifest_is_of_a_module():
    names = [module.name for module in modules.KNOWLEDGE]
    assert len(set(names)) == len(names) and set(names) <= set(engine.modules.MODULES)


@pytest.fixture
def plugged_in_rules():
    with engine.modules.plugged_in(*rules.MODULES):
        yield


@pytest.fixture
def farmer(table, plugged_in_rules):
    table.lay(era=2, modules=("orchard",))
    return table.seat(builds=[316], active="2 scientist 2 administrator", exosuits=0)


def test_greedy_values_a_new_effect_only_while_its_manifest_is_plugged_in(farmer):
    def choice():
        return AGENTS["greedy"](farmer.view, Random(1))

    assert choice() == "pass"
    with plugged_in(*KNOWLEDGE):
        assert choice() == "place:316"
    assert choice() == "pass"


@pytest.mark.parametrize("manifests", [KNOWLEDGE, ()], ids=["manifest", "no manifest"])
def test_the_search_and_the_hints_value_a_new_effect(farmer, manifests):
    with plugged_in(*manifests):
        assert AGENTS["hard"](farmer.view, Random(1)) == "place:316"
        best = advise(farmer.view, Random(1))[0]
    assert best.keys[0] == "place:316"
    assert best.reasons[0][0] == "stock" and best.reasons[0][1] > 0


def test_a_manifests_facts_count_in_the_evaluation(table, plugged_in_rules):
    table.lay(era=7, first_player=1, modules=("scarecrow",)).rival(has="9 vp", exosuits=0)
    you = table.seat(has="20 vp", exosuits=0)

    def worth_of_passing():
        [line] = (line for line in first_lines(you.view.position, 1) if line.keys == ("pass",))
        return line.value

    assert worth_of_passing() == you.score.total
    with plugged_in(*KNOWLEDGE):
        assert worth_of_passing() == you.score.total - 9


def test_foresight_asks_an_automatons_own_habits(table, plugged_in_rules, monkeypatch):
    table.lay(phase="power_up", first_player=1, modules=("scarecrow",)).rival()
    position = table.seat(has="3 core 3 water", active="4 engineer").view.position
    monkeypatch.setattr(foresight, "FOR_THE_ERA", foresight.Effort(2, 99, 2, 1))

    def gains_by_foresight():
        before = {line.keys: line.value for line in first_lines(position, 1)}
        return [line.value - before[line.keys] for line in considered_lines(position, 1)]

    crowded = gains_by_foresight()
    with plugged_in(*KNOWLEDGE):
        assert knowledge_for(position).habits.exosuits(position, rules.SEAT) == 0
        assert gains_by_foresight() != pytest.approx(crowded)


def play_seat_1(game, until):
    """The agents and the hints take seat 1 in turn. Returns the topics of the hints."""
    random, thinkers, topics = Random(1), cycle((*THINKERS, "hint")), set()
    while not until(game):
        seat = game.waiting()[0]
        thinker = next(thinkers) if seat == 1 else "greedy"
        if thinker == "hint":
            hints = advise(game.view(seat), random)
            topics |= {topic for hint in hints for topic, _ in hint.reasons}
            game.apply(seat, hints[0].keys[0])
        else:
            game.apply(seat, AGENTS[thinker](game.view(seat), random))
    return topics


@pytest.mark.parametrize("manifests", [KNOWLEDGE, ()], ids=["manifest", "no manifest"])
def test_the_agents_beat_the_scarecrow(plugged_in_rules, short_sighted, manifests):
    game = Game(Setup(players=2, modules=("scarecrow", "scarecrow-wild", "orchard")), 1)
    with plugged_in(*manifests):
        topics = play_seat_1(game, lambda game: game.over)
    assert game.winners() == (1,) and game.scores()[1].total > 40
    assert set() < topics <= set(BASE_TOPICS)


@pytest.mark.parametrize(
    "names",
    [("chronobot",), ("doomsday", "pioneers", "guardians", "alternate-timeline", "asset-draft")],
    ids=["an automaton", "the others"],
)
def test_the_built_in_modules_can_be_played_without_their_manifests(
    names, short_sighted, monkeypatch
):
    monkeypatch.setattr(modules, "KNOWLEDGE", [])
    game = Game(Setup(players=2, modules=names), 1)
    assert not knowledge_for(game.position).modules
    assert set() < play_seat_1(game, lambda game: game.era == 3) <= set(BASE_TOPICS)


@pytest.mark.parametrize("agent", THINKERS)
def test_a_drone_can_be_sent_without_a_manifest(table, agent, monkeypatch):
    monkeypatch.setattr(modules, "KNOWLEDGE", [])
    table.lay(era=2, modules=("guardians",))
    you = table.seat(has="3 water", cards=("guardian_1",), drones_owned=1, drones=1, exosuits=1)
    assert AGENTS[agent](you.view, Random(1)).startswith("place:")
