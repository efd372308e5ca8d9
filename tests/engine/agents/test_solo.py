"""The computer players against the revised Chronobot and the Chronossus."""

from itertools import cycle
from random import Random

import pytest

from engine import Game, Setup
from engine.agents import AGENTS
from engine.agents.advice import advise, topics
from engine.agents.evaluation.network import fitted_network
from engine.agents.levels import first_lines
from engine.agents.modules import knowledge_for
from engine.agents.modules.solo_objectives import expected_vp
from engine.model.steps import Actor
from engine.modules import solo_levels
from engine.modules.chronossus.board import CHRONOSSUS as BOARD
from engine.modules.chronossus.printed import NUMBERS
from engine.modules.doomsday.board import DOOMSDAY
from engine.modules.doomsday.steps import obstacle_to_claiming

REVISED, CHRONOSSUS = "chronobot-revised", "chronossus"
SLOTS = "alternate-timeline"


def values(you):
    return {line.keys[0]: line.value for line in first_lines(you.view.position, you.seat)}


def against(table, *modules, era=2, board=None, its_exosuits=3, **layout):
    """Lays a table at which the player moves first."""
    states = {modules[0]: board or {}}
    table.lay(era=era, first_player=1, modules=modules, module_state=states, **layout)
    table.rival(exosuits=its_exosuits)
    return table


@pytest.mark.parametrize(
    "modules",
    [
        solo_levels()["revised-brutal"].modules,
        (CHRONOSSUS, "doomsday", "planned-experiments", SLOTS, "chronossus-marked-3"),
        (*solo_levels()["chronossus-hard"].modules, "pioneers", "guardians", SLOTS),
    ],
    ids=["revised", "doomsday", "pioneers and guardians"],
)
def test_all_of_them_finish_a_game_and_leave_their_view_as_it_was(modules, short_sighted):
    game, random = Game(Setup(players=2, modules=modules), 1), Random(1)
    thinkers = cycle(("greedy", "easy", "greedy", "normal", "greedy", "hard", "hint"))
    while not game.over:
        view, thinker = game.view(1), next(thinkers)
        if thinker == "hint":
            hints = advise(view, random)
            assert {topic for hint in hints for topic, _ in hint.reasons} <= set(topics())
            key = hints[0].keys[0]
        else:
            key = AGENTS[thinker](view, random)
        assert view.position.state == game.view(1).position.state
        game.apply(1, key)
    assert game.scores()[1].total > 20


@pytest.mark.parametrize(
    "holdings",
    [
        {"has": "13 water", "active": "8 engineer"},
        # Untangling takes both below a tier.
        {"has": "13 water", "active": "8 engineer", "warped": {6: "water engineer"}},
    ],
)
def test_the_last_pass_is_worth_the_margin_with_the_objectives(table, holdings):
    board = {"objectives": ("water", "workers", "morale")}
    against(table, CHRONOSSUS, era=7, board=board, its_exosuits=0)
    you = table.seat(exosuits=0, morale=7, **holdings)
    its_score, score = table.game.scores()
    assert score.endgame_cards == (3 if "warped" in holdings else 5)
    assert values(you)["pass"] == score.total - its_score.total


def test_more_toward_an_objective_is_never_worth_less_nor_more_than_its_top_tier():
    for objective in NUMBERS.all_objectives():
        for eras_left in (0, 0.5, 2, 6):
            worths = [expected_vp(objective, count, eras_left, 0) for count in range(25)]
            assert worths == sorted(worths) and 0 <= worths[0] <= worths[-1] <= objective.vp[-1]


@pytest.mark.parametrize(
    ("subject", "space"), [("workers", "recruit"), ("breakthroughs", "research")]
)
def test_the_last_exosuit_goes_for_the_objective_in_reach(table, subject, space):
    board = {"objectives": (subject,)}
    against(table, CHRONOSSUS, era=7, board=board, its_exosuits=0, recruit_pool="administrator")
    table.lay(offer=[])
    you = table.seat(
        active="scientist engineer",
        tired="13 engineer",
        breakthroughs=" ".join(
            f"{shape}/{icon}"
            for shape in ("circle", "square", "triangle")
            for icon in ("warfare", "genetics", "society")
        ).rpartition(" ")[0],
        exosuits=1,
    )
    assert AGENTS["hard"](you.view, Random(1)).startswith(f"place:{space}")


def test_greedy_adds_what_an_objective_would_pay(table):
    against(table, CHRONOSSUS, era=7, board={"objectives": ()}, its_exosuits=0)
    position = table.seat(active="15 engineer", exosuits=0).view.position

    def worth_of_a_worker():
        return knowledge_for(position).rating(position, 1).recruit("engineer")

    without = worth_of_a_worker()
    BOARD.update(position, objectives=("workers",))
    # The sixteenth takes it from 2 VP to 4.
    assert worth_of_a_worker() == pytest.approx(without + 2)


def test_a_hint_names_the_objective_that_a_turn_reaches(table):
    against(table, CHRONOSSUS, era=7, board={"objectives": ("water",)}, its_exosuits=0)
    you = table.seat(has="15 water", active="scientist", morale=1, exosuits=1)
    hints = {hint.keys[0]: dict(hint.reasons) for hint in advise(you.view, Random(1), count=9)}
    assert hints["place:purify"]["solo_objectives"] == pytest.approx(2, abs=0.02)


def worth_of_stopping(table, *modules, board=None):
    """What a pass gains on waiting for another turn, for a seat that has nothing left to do."""
    you = against(table, *modules, board=board).seat(exosuits=0)
    position = you.view.position
    reader = knowledge_for(position).reader(position, 1)
    passed, waiting = (reader.read(position, moment) for moment in ("passed", "waiting"))
    greedy = knowledge_for(position).rating(position, 1).rate("pass", None)
    return fitted_network().value(passed) - fitted_network().value(waiting), greedy


@pytest.mark.parametrize(
    ("modules", "board", "stops_it"),
    [
        ((REVISED,), {"actions_this_era": 3}, True),
        ((REVISED, f"{REVISED}-last-turn"), {"actions_this_era": 3}, True),
        ((REVISED, f"{REVISED}-more-actions"), {"actions_this_era": 3}, False),
        ((CHRONOSSUS,), None, False),
    ],
)
def test_a_pass_is_worth_a_turn_only_if_it_denies_one(table, modules, board, stops_it):
    searched, greedy = worth_of_stopping(table, *modules, board=board)
    assert (searched > 0.8, greedy > 0.8) == (stops_it, stops_it)


@pytest.mark.parametrize(
    ("modules", "board", "group"),
    [
        ((CHRONOSSUS,), {}, "construct"),
        # Tokens 2 and 4 stand on Mine.
        ((CHRONOSSUS,), {"steps": (1, 1, 2, 0)}, "mine"),
        # Token 4's Genius is in the pool.
        ((CHRONOSSUS,), {"steps": (3, 1, 4, 1)}, "recruit"),
        ((REVISED,), {}, "construct"),
        ((REVISED,), {"tokens": ((2, 9), (3, 4), (4, 12), (5, 12))}, "research"),
    ],
)
def test_it_is_expected_where_its_next_roll_is_likeliest_to_lead(table, modules, board, group):
    position = against(table, *modules, board=board).seat().view.position
    assert knowledge_for(position).habits.wishes(position)[0].startswith(group)


@pytest.mark.parametrize(("charged", "exhausted", "exosuits"), [(5, 0, 6), (0, 5, 3), (2, 4, 4)])
def test_its_exosuits_are_expected_from_its_bag(table, charged, exhausted, exosuits):
    board = {"charged": charged, "exhausted": exhausted}
    against(table, CHRONOSSUS, phase="power_up", board=board, its_exosuits=0)
    position = table.seat(has="3 core").view.position
    assert knowledge_for(position).habits.exosuits(position, 0) == exosuits


def _is_met(position, card):
    return obstacle_to_claiming(position, Actor(1), card) is None


def test_a_claim_gains_by_a_marker_only_if_it_is_discarded_or_about_to_take_the_card(table):
    against(table, CHRONOSSUS, "doomsday", era=2, board={"objectives": ()})
    position = table.seat(
        has="9 water 3 titanium 3 gold 3 uranium",
        active="3 scientist",
        morale=7,
        builds=[101, 201, 301, 401],
    ).view.position
    cards = position.box.cards.values()
    first, second = [c.id for c in cards if c.level == 1 and _is_met(position, c)][:2]
    DOOMSDAY.update(position, experiments=(first, second))

    def lead_of_claiming(focus, marked, steps=(0, 0, 0, 0)):
        position.players[1].focus = focus
        BOARD.update(position, marked=marked, steps=steps)
        worths = {line.keys[0]: line.value for line in first_lines(position, 1)}
        return worths["place:experiment"] - worths["place:purify"]

    assert lead_of_claiming(2, (2,)) > lead_of_claiming(2, ()) + 1
    # The marker only moves on to the second Era.
    assert lead_of_claiming(1, (1,)) == pytest.approx(lead_of_claiming(1, ()), abs=0.05)
    # Tokens 2 and 4 stand on the level 1 Experiment.
    assert lead_of_claiming(1, (1,), (2, 0, 1, 0)) > lead_of_claiming(1, (), (2, 0, 1, 0)) + 1
