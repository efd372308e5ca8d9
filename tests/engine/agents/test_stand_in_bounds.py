"""Two bounds of `make stand-ins`, on made-up games and figures."""

from types import SimpleNamespace

import pytest

from benchmarks.stand_ins.checks import balance, drift_of_wins, successes
from benchmarks.stand_ins.games import Played


@pytest.mark.parametrize(("won", "missed"), [(34, True), (35, False), (92, False), (100, False)])
def test_a_decks_successes_are_bounded_only_from_below(won, missed):
    assert successes([True] * won + [False] * (100 - won)).missed == missed


@pytest.mark.parametrize(
    ("was", "wins", "further", "missed"),
    [
        pytest.param(15, 30, -15, False, id="up toward even"),
        pytest.param(55, 35, -20, False, id="down toward even"),
        pytest.param(40, 52, 12, False, id="away, to the bound"),
        pytest.param(40, 53, 13, True, id="up and away"),
        pytest.param(30, 17, 13, True, id="down and away"),
        pytest.param(20, 46, 0, False, id="across, to as far on the other side"),
        pytest.param(31, 48, 13, True, id="across, and much further"),
    ],
)
def test_a_paths_wins_are_bounded_in_moving_away_from_an_even_share(was, wins, further, missed):
    figure = drift_of_wins("harmony", was, wins, even=33)
    assert (figure.value, figure.missed) == (further, missed)


def test_the_even_share_follows_the_number_of_players():
    state = SimpleNamespace(players=[SimpleNamespace(path=p) for p in ("harmony", "progress")])
    won, lost = (Played(state, [50, 50], (winner,), []) for winner in (0, 1))
    figures = balance(games=[won, lost], base=[won, lost, lost, lost])
    [wins] = [figure for figure in figures if figure.name.startswith("harmony: wins")]
    assert wins.value == -25
