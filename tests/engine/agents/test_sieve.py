"""The sieve saves leaves on a seat's later turns, and loses little by it."""

from random import Random
from statistics import fmean

from engine import Game, Setup
from engine.agents import AGENTS
from engine.agents.evaluation.network import fitted_network
from engine.agents.modules import knowledge_for
from engine.agents.search.sieve import Sieve


def turns_of_a_game():
    game, random = Game(Setup(players=2), 3), Random(1)
    while not game.over:
        seat = game.waiting()[0]
        if "pass" in game.options(seat):
            yield game.view(seat).position, seat
        game.apply(seat, AGENTS["greedy"](game.view(seat), random))


def test_a_turn_that_it_has_met_gets_the_best_line_for_half_the_leaves():
    whole = sifted = 0
    regrets = []
    for position, seat in turns_of_a_game():
        sieve = Sieve(fitted_network(), knowledge_for(position))
        plain, first, again = (sieve.search(position, seat) for _ in range(3))
        lines = plain.lines()
        assert {line.keys[0] for line in sieve.lines(first)} == {line.keys[0] for line in lines}
        found = sieve.lines(again)
        assert "pass" in [line.keys[0] for line in found]
        regrets.append(lines[0].value - found[0].value)
        whole, sifted = whole + plain.leaves, sifted + again.leaves
    assert sifted < whole / 2
    assert fmean(regrets) < 0.02
