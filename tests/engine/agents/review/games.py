"""Records for the tests of reviews, played by `greedy` because it is quick."""

from functools import cache
from random import Random

from engine import Participant, Recorder, Setup
from engine.agents import AGENTS
from engine.agents.review import review, verdicts, work

NAMES = ("Ann", "Bob", "Cy", "Dee")
TWO = Setup(players=2, paths=("harmony", "progress"))


def play(recorder, until=lambda game: False):
    game, random = recorder.game, Random(1)
    while not game.over and not until(game):
        seat = game.waiting()[0]
        recorder.apply(seat, AGENTS["greedy"](game.view(seat), random))
    return recorder


def record_of(recorder):
    return recorder.record([Participant(name) for name in NAMES[: recorder.game.setup.players]])


def at_warp(game):
    return game.position.state.phase == "warp"


@cache
def with_a_blunder():
    """A whole game, and the move at which Ann passes as the last Era's Action rounds begin."""

    def is_time(game):
        in_rounds = game.position.state.phase == "action_rounds"
        return game.era == 7 and in_rounds and game.waiting() == (0,)

    recorder = play(Recorder(TWO, seed=4), until=is_time)
    recorder.apply(0, "pass")
    move = len(record_of(recorder).moves)
    return record_of(play(recorder)), move


@cache
def blunder_reviewed():
    """Ann's review of that game, from the blunder on."""
    record, move = with_a_blunder()
    return review(record, 0, skip=range(move))


def try_little(monkeypatch, mistakes=1, fine_moves=1):
    """Has reviews run the same code on fewer suspects and play-outs."""
    monkeypatch.setattr(verdicts, "MISTAKES_TRIED", mistakes)
    monkeypatch.setattr(verdicts, "FINE_MOVES_TRIED", fine_moves)
    for pairs in ("PAIRS_TO_NAME", "MOST_PAIRS", "PAIRS_TO_PRAISE"):
        monkeypatch.setattr(verdicts, pairs, 1)
    monkeypatch.setattr(work, "SLICE", 3000)
