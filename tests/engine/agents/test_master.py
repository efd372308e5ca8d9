"""`master` plays to win, and searches its last turns exactly."""

from random import Random

import pytest

from engine import Game, Setup
from engine.agents import AGENTS, levels
from engine.agents.advice import advise
from engine.agents.levels import contested_lines
from engine.agents.search.endgame import exact_worths, to_score, to_win
from engine.agents.search.standings import Standings
from tests.engine.agents.test_levels import EVERYTHING, SOLO, advance, with_another_seed

# Every space of a two-player Capital but `research_1`.
ALL_BUT_ONE = ("construct_1", "construct_2", "recruit_1", "recruit_2", "research_2")
PLAIN_RESEARCH = {"research_1": "research_remove_paradoxes"}


def choice(level, you):
    return AGENTS[level](you.view, Random(1))


def judgement(view):
    return [(line.keys, line.value) for line in contested_lines(view.position, view.seat)]


@pytest.mark.parametrize(
    ("rival_has", "best"),
    [("circle/warfare square/warfare", "place:research_1"), ("", "place:construct_1")],
    ids=["a set is at stake", "one point is at stake"],
)
def test_it_takes_the_space_that_a_rival_needs_more(table, rival_has, best):
    """Building scores 3 VP and Research 1, but a third shape would give the rival 3."""
    table.lay(era=7, offer=[204], collapsed=ALL_BUT_ONE[1:], capital_tiles=PLAIN_RESEARCH)
    you = table.seat(has="2 titanium gold", active="scientist", exosuits=1)
    table.seat(breakthroughs=rival_has, active="scientist", exosuits=1)
    assert choice("hard", you) == "place:construct_1"
    assert choice("master", you) == best


@pytest.mark.parametrize(("own_vp", "rival_vp", "ends"), [(15, 0, True), (0, 15, False)])
def test_it_brings_down_the_capital_only_when_ahead(table, own_vp, rival_vp, ends):
    table.lay(era=5, collapsed=ALL_BUT_ONE, capital_tiles=PLAIN_RESEARCH)
    alike = {"active": "2 scientist 2 engineer", "builds": [102]}
    you = table.seat(has=f"{own_vp} vp 2 titanium 3 water", exosuits=1, **alike)
    table.seat(has=f"{rival_vp} vp 2 titanium 3 water", exosuits=0, **alike)
    while not table.game.over and table.game.era == 5:
        seat = table.game.waiting()[0]
        level = "master" if seat == you.seat else "hard"
        table.apply(seat, AGENTS[level](table.game.view(seat), Random(1)))
    assert table.game.over == ends


def test_its_last_worker_seals_an_anomaly_and_leaves_the_factory(table):
    table.lay(era=7)
    you = table.seat(
        builds=[209], anomalies=["lab_1"], has="2 uranium 2 water", active="engineer", exosuits=0
    )
    assert you.can("place:209")
    assert exact_choice(you.view.position, 0, to_win, 100) == "place:anomaly"
    assert choice("master", you) == "place:anomaly"


def exact_choice(position, seat, aim, most_positions):
    return next(iter(exact_worths(position, seat, aim, most_positions)), None)


def a_sure_point_or_a_card(table):
    """Factory 209 scores 1 VP. Keeping its Water scores none, but costs the rival a card's 3."""
    table.lay(era=7, endgame_cards=["most_water"])
    you = table.seat(builds=[209], has="uranium 3 water", active="engineer", exosuits=0, morale=4)
    table.rival(has="2 water 3 vp", exosuits=0, morale=4)
    return you


def test_the_exact_search_follows_its_aim(table):
    position = a_sure_point_or_a_card(table).view.position
    assert exact_choice(position, 0, to_score, 100) == "place:209"
    assert exact_choice(position, 0, to_win, 100) == "pass"


def test_the_exact_search_weighs_a_roll_by_its_odds(table):
    table.lay(era=7, capital_tiles=PLAIN_RESEARCH)
    you = table.seat(breakthroughs="circle/warfare square/warfare", active="scientist", exosuits=1)
    table.rival(exosuits=0)
    you.play("place:research_1")
    assert exact_choice(you.view.position, 0, to_score, 1000) == "set:triangle"


def test_the_exact_search_gives_up_rather_than_guess(table):
    you = a_sure_point_or_a_card(table)
    assert exact_choice(you.view.position, 0, to_win, 2) is None
    table.state.era = 6
    assert exact_choice(you.view.position, 0, to_win, 1000) is None


def test_hard_and_the_hints_search_the_last_turns_exactly(table, monkeypatch):
    you = a_sure_point_or_a_card(table)
    monkeypatch.setattr(levels, "reconsider", None)
    assert choice("hard", you) == "place:209"
    hints = advise(you.view, Random(0))
    assert [(hint.keys[0], hint.worth) for hint in hints[:2]] == [("place:209", 0), ("pass", -1)]


def test_the_rival_who_contends_counts_most():
    lead = Standings([60, 58, 30], 1).lead(0)
    assert Standings([60, 57, 30], 1).lead(0) - lead > 0.8
    assert abs(Standings([60, 58, 29], 1).lead(0) - lead) < 0.1


def test_the_secret_seed_changes_nothing(few_heats):
    """Even if the view has been given the game's luck, which a real view lacks."""
    judgements = []
    for seed in (1, 2):
        game = with_another_seed(Setup(players=2, modules=("pioneers",)), seed)
        view = game.view(0)
        view.position.luck = game.position.luck
        judgements.append(judgement(view))
    assert judgements[0] == judgements[1]


def test_a_rivals_sealed_warp_changes_nothing(few_heats):
    """Even if it is handed the whole position, with the pick in it."""
    game = advance(Game(Setup(players=2), 1), lambda game: "warp:none" in game.options(0))
    game.apply(0, "warp:gold+titanium")
    view = game.view(1)
    hidden = judgement(view)
    view.position.state.sealed[0] = "warp:gold+titanium"
    assert judgement(view) == hidden


def test_a_reloaded_game_is_judged_alike_and_the_view_is_left_as_it_was(few_heats):
    game = advance(Game(Setup(players=3), 3), lambda game: "pass" in game.options(0))
    view = game.view(0)
    assert judgement(view) == judgement(Game.load(game.save(), 3).view(0))
    assert view.position.state == game.view(0).position.state
    assert view.position.stack == game.position.stack


@pytest.mark.parametrize(
    "setup", [EVERYTHING, Setup(players=4), SOLO], ids=["every module", "four", "solo"]
)
def test_it_finishes_a_game(setup, few_heats, short_sighted):
    game, random, moves = Game(setup, 1), Random(1), 0
    while not game.over:
        seat = game.waiting()[0]
        # It takes a third of one seat's choices, since a search costs far more than the rules do.
        level = "master" if seat == 1 and moves % 3 == 0 else "greedy"
        game.apply(seat, AGENTS[level](game.view(seat), random))
        moves += seat == 1
    assert game.scores()[1].total > 20
