"""The greedy agent plays a real game with every setup, from what its seat can see."""

from collections import Counter
from random import Random
from statistics import fmean

import pytest

from engine import Game, Setup
from engine.agents import AGENTS
from engine.events import Built, Event

greedy = AGENTS["greedy"]


def play(setup: Setup, seed: int, agents=("greedy",)) -> tuple[Game, list[Event]]:
    game, random, events = Game(setup, seed), Random(seed), []
    while not game.over:
        seat = game.waiting()[0]
        events += game.apply(seat, AGENTS[agents[seat % len(agents)]](game.view(seat), random))
    return game, events


def advance(game: Game, until) -> Game:
    random = Random(0)
    while not until(game):
        seat = game.waiting()[0]
        game.apply(seat, greedy(game.view(seat), random))
    return game


@pytest.mark.parametrize("side", ["a", "b"])
def test_it_builds_travels_seals_and_evacuates(side):
    games = [play(Setup(players=4, side=side), seed) for seed in range(3)]
    events = [event for _, own in games for event in own]
    seen = Counter(type(event).__name__ for event in events)
    superprojects = sum(isinstance(e, Built) and not e.tile.isdigit() for e in events)
    seats = 12
    assert seen["Built"] - superprojects >= 3 * seats
    assert superprojects >= seats / 3
    assert seen["Repaid"] >= 1.5 * seats
    assert seen["AnomalySealed"] >= 2
    assert seen["Evacuated"] >= seats / 2
    assert fmean(score.total for game, _ in games for score in game.scores()) >= 35


@pytest.mark.parametrize("side", ["a", "b"])
def test_it_beats_random_play_with_every_variant(side):
    setup = Setup(
        players=2,
        side=side,
        choose_evacuation=True,
        endgame_draft=True,
        fixed_paradox=True,
        simultaneous_power_up=True,
        tough_council=True,
    )
    assert play(setup, 1, ("greedy", "random"))[0].winners() == (0,)
    assert play(setup, 2, ("random", "greedy"))[0].winners() == (1,)


@pytest.mark.parametrize("seed", range(4))
def test_it_can_take_over_at_any_question(seed):
    """Random moves lead it to questions that it would not have reached by itself."""
    game, random = Game(Setup(players=3, side="ab"[seed % 2]), seed), Random(seed)
    while not game.over:
        seat = game.waiting()[0]
        before = game.save()
        key = greedy(game.view(seat), random)
        assert key in game.options(seat)
        assert game.save() == before
        game.apply(seat, key if random.random() < 0.7 else random.choice(game.options(seat)))


def test_the_same_random_gives_the_same_game():
    assert play(Setup(players=2), 5)[1] == play(Setup(players=2), 5)[1]


def test_its_warp_depends_on_neither_the_seed_nor_another_seats_pick():
    game = advance(Game(Setup(players=2), 3), lambda game: game.era == 2 and game.secret)
    picks = set()
    for seed, other in enumerate(game.options(0)):
        twin = game.copy(seed)
        twin.apply(0, other)
        picks.add(greedy(twin.view(1), Random(1)))
    assert len(picks) == 1


def test_its_last_exosuit_goes_to_an_open_evacuation():
    setup = Setup(players=2, paths=("progress",))
    game = advance(Game(setup, 1), lambda game: game.era == 5 and "pass" in game.options(0))
    player = game.position.players[0]
    player.evacuation, player.exosuits, player.leader = "apex_of_humanity", 1, "valerian"
    player.stock["water"] = 30
    player.active["engineer"] += 2
    advance(game, lambda game: not player.exosuits or player.passed)
    assert 0 in game.position.state.evacuated
