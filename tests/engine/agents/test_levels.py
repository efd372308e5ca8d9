"""The searching agents play legal games, repeatably, from what their seat can see."""

import os
import subprocess
import sys
from collections import defaultdict
from random import Random

import pytest

from engine import Game, ScriptedLuck, Setup
from engine.agents import AGENTS
from engine.agents.evaluation.network import fitted_network
from engine.agents.levels import considered_lines, first_lines
from engine.events import Chance

LEVELS = ("easy", "normal", "hard")
EVERYTHING = Setup(
    players=2,
    side="b",
    choose_evacuation=True,
    endgame_draft=True,
    simultaneous_power_up=True,
    modules=("doomsday", "pioneers", "guardians", "alternate-timeline", "asset-draft"),
)
SOLO = Setup(players=2, modules=("chronobot",))


def advance(game: Game, until, agent="random") -> Game:
    random = Random(0)
    while not until(game):
        seat = game.waiting()[0]
        game.apply(seat, AGENTS[agent](game.view(seat), random))
    return game


def judgement(view):
    """All that the levels make of a view. Their choices could agree by luck, unlike the values."""
    values = [(line.keys, line.value) for line in considered_lines(view.position, view.seat)]
    return values, [AGENTS[level](view, Random(5)) for level in LEVELS]


@pytest.mark.parametrize("setup", [EVERYTHING, SOLO], ids=["every module", "solo"])
def test_the_levels_finish_a_game(setup, short_sighted):
    game, random, moves = Game(setup, 1), Random(1), 0
    while not game.over:
        seat = game.waiting()[0]
        # The levels take one seat in turn, since a search costs far more than the rules do.
        level = LEVELS[moves % 3] if seat == 1 else "random"
        game.apply(seat, AGENTS[level](game.view(seat), random))
        moves += seat == 1
    assert game.scores()[1].total > 20


def with_another_seed(setup: Setup, seed: int) -> Game:
    """The game of seed 1 at its first turn, but with all luck yet to come from this seed."""
    game = Game(setup, 1)
    events, moves = list(game.opening), []
    while "pass" not in game.options(0):
        seat = game.waiting()[0]
        moves.append((seat, AGENTS["greedy"](game.view(seat), Random(0))))
        events += game.apply(*moves[-1])
    outcomes = defaultdict(list)
    for event in events:
        if isinstance(event, Chance):
            outcomes[event.source].append(event.outcome)
    twin = Game(setup, ScriptedLuck(outcomes, seed))
    for move in moves:
        twin.apply(*move)
    return twin


def test_the_secret_seed_changes_nothing(short_sighted):
    """Even for an agent whose view has been given the game's luck, which a real view lacks."""
    futures, judgements = set(), []
    for seed in (1, 2):
        game = with_another_seed(Setup(players=2, modules=("pioneers",)), seed)
        view = game.view(0)
        view.position.luck = game.position.luck
        judgements.append(judgement(view))
        game.apply(0, "place:adventure")
        while game.waiting() == (0,):
            game.apply(0, game.options(0)[0])
        futures.add(game.save())
    assert len(futures) == 2
    assert judgements[0] == judgements[1]


def test_a_rivals_sealed_warp_changes_nothing():
    game = advance(Game(Setup(players=2), 1), lambda game: "warp:none" in game.options(0))
    other = game.copy(seed=2)
    game.apply(0, "warp:none")
    other.apply(0, "warp:gold+titanium")
    assert judgement(game.view(1)) == judgement(other.view(1))


def test_a_rivals_hand_changes_nothing():
    game = Game(Setup(players=3, endgame_draft=True), 1)
    other = game.copy(seed=2)
    own, second, third = game.position.state.hands
    other.position.state.hands = (own, third, second)
    assert judgement(game.view(0)) == judgement(other.view(0))


def test_endgame_cards_are_drafted_by_their_worth_and_not_their_order():
    game = Game(Setup(players=2, endgame_draft=True), 1)
    lines = first_lines(game.view(0).position, 0)
    assert len({line.value for line in lines}) == len(game.options(0)) == 6


def test_thinking_leaves_the_view_as_it_was():
    game = advance(Game(Setup(players=2), 3), lambda game: "pass" in game.options(0))
    view = game.view(0)
    AGENTS["hard"](view, Random(1))
    assert view.position.state == game.view(0).position.state
    assert view.position.stack == game.position.stack


FIRST_ERA = """
from random import Random
from engine import Game, ScriptedLuck, Setup
from engine.events import Chance
from collections import defaultdict
from engine.agents import AGENTS

game, random, keys = Game(Setup(players=2), 4), Random(4), []
while game.era == 1:
    seat = game.waiting()[0]
    keys.append(AGENTS[("easy", LEVEL)[seat]](game.view(seat), random))
    game.apply(seat, keys[-1])
    game = Game.load(game.save(), 4) if RELOAD else game
"""


@pytest.mark.parametrize("level", ["hard", "master"])
def test_a_seed_repeats_play_in_another_process_with_cold_caches(level):
    here = {"RELOAD": False, "LEVEL": level}
    with subprocess.Popen(
        [sys.executable, "-c", f"RELOAD, LEVEL = True, {level!r}\n{FIRST_ERA}\nprint(keys)"],
        env=os.environ | {"PYTHONHASHSEED": "12345"},
        stdout=subprocess.PIPE,
        text=True,
    ) as there:
        exec(FIRST_ERA, here)
        assert there.communicate()[0].strip() == str(here["keys"])


def test_a_full_cache_changes_nothing(monkeypatch):
    game = advance(Game(Setup(players=2), 3), lambda game: "pass" in game.options(0))
    before = [line.value for line in first_lines(game.view(0).position, 0)]
    fitted_network()._sums.clear()
    monkeypatch.setattr(fitted_network()._sums, "room", 50)
    assert [line.value for line in first_lines(game.view(0).position, 0)] == before
