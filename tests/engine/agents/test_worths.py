"""The rules of thumb have a worth for every step on a component, and for every kind of option.

If one of these fails for a new step, give it a case in `Appraisal.step` or `Rating.rate`, or in
its module's `Rating`. One that is worth nothing on purpose is declared so there. A
question that is reported as unasked goes in `RARE`.
"""

from contextlib import suppress
from random import Random

import pytest
from msgspec import Struct
from msgspec.structs import astuple

import engine.modules
from engine import Game, Setup
from engine.agents.heuristics.appraisal import Appraisal
from engine.agents.modules import knowledge_for, plugged_in
from engine.model.state import Placement
from engine.model.steps import Actor, Decision, Simultaneous, Step
from engine.model.terms import ASSETS, BESIDE_BOARD, BREAKTHROUGHS, WORKERS
from engine.modules import MODULES
from engine.modules.doomsday.steps import MoveTracker
from engine.modules.pieces import LoseBreakthrough
from engine.modules.pioneers.venturing import OfferBenefit
from engine.rules import flow
from engine.rules.actions.construct import SpendBreakthroughs
from engine.rules.actions.research import WILDCARD, Reroll, TakeBreakthrough
from engine.rules.phases.action_rounds import Turn
from engine.rules.phases.power_up import ExchangeCores
from engine.rules.saved import BASE_STEPS
from tests.plug_in import rules
from tests.plug_in.agents import KNOWLEDGE

BASE_SETUPS = (
    Setup(players=3),
    Setup(
        players=4, side="b", choose_evacuation=True, endgame_draft=True, simultaneous_power_up=True
    ),
)
# The questions that no component shows, and that the survey would seldom come to by chance.
RARE = (
    ExchangeCores(),
    LoseBreakthrough(),
    MoveTracker(),
    OfferBenefit("journey_through_the_rift"),
    Reroll("circle", "warfare"),
    SpendBreakthroughs("cloning_vat"),
    TakeBreakthrough("circle", WILDCARD),
)


def setup_with(name):
    needed = (*MODULES[name].needs, name)
    return Setup(players=min(MODULES[other].players or 3 for other in needed), modules=needed)


def steps_in(thing):
    if isinstance(thing, Step):
        yield thing
    if isinstance(thing, Struct):
        thing = astuple(thing)
    elif isinstance(thing, dict):
        thing = tuple(thing.values())
    if isinstance(thing, tuple):
        for part in thing:
            yield from steps_in(part)


def with_plenty(start, seat):
    """A copy in which the seat has just placed a Genius, and has the means for nearly any step."""
    position = start.copy(start.luck)
    player, leaders = position.players[seat], position.box.leaders.values()
    player.leader = next(leader.id for leader in leaders if leader.passives.core_exchange_water)
    player.stock, player.exosuits = dict.fromkeys(ASSETS, 9), 3
    player.active, player.tired = dict.fromkeys(WORKERS, 2), dict.fromkeys(WORKERS, 2)
    player.busy += (Placement("supply", "genius", "tired", in_exosuit=False),)
    player.warps, player.anomalies = {"gold": 1, "titanium": 1, "uranium": 2}, (BESIDE_BOARD,)
    player.breakthroughs = tuple(sorted(BREAKTHROUGHS))
    player.installed = ("circle/warfare", "square/warfare")
    return position


class Survey:
    """Has the rules of thumb value all that it can reach, and notes what they do not know."""

    def __init__(self, monkeypatch):
        self.unknown, self.rated, self.random = set(), set(), Random(1)
        monkeypatch.setattr(Appraisal, "unknown", self._note)

    def _note(self, what):
        self.unknown.add(what.partition(":")[0] if isinstance(what, str) else type(what).__name__)
        return 0

    def cover(self, setup):
        """Plays a game at random, and tries each component's steps at a turn in the middle."""
        game, tried = Game(setup, 1), False
        while not game.over:
            step, actor = game.position.stack[-1]
            if not tried and game.era == 3 and isinstance(step, Turn):
                self._try_components(game.position, actor.seat)
                tried = True
            seat = game.waiting()[0]
            game.apply(seat, self._rate(game.position, seat))
        assert tried

    def unasked(self, kinds):
        """Those of these kinds of step that are questions, and that the survey never came to."""
        questions = {kind for kind in kinds if issubclass(kind, Decision | Simultaneous)}
        return questions - {kind for kind, _ in self.rated}

    def _rate(self, position, seat):
        """Rates each kind of option that is new, and returns any key."""
        options = flow.options_for(position, seat)
        for key, choice in options.items():
            kind = type(position.stack[-1][0]), key.partition(":")[0]
            if kind not in self.rated:
                self.rated.add(kind)
                knowledge_for(position).rating(position, seat).rate(key, choice)
        return self.random.choice(list(options))

    def _try_components(self, start, seat):
        rich, actor = with_plenty(start, seat), Actor(seat, "genius", "genius")
        shown = dict.fromkeys(steps_in(vars(rich.box) | {"modules": ()}))
        for step in shown:
            # A step with no options here has no best one, but it has come to its own case.
            with suppress(ValueError):
                knowledge_for(rich).rating(rich, seat).step(step, actor)
        in_play = [*BASE_STEPS, *(kind for module in rich.box.modules for kind in module.steps)]
        for step in (*shown, *(step for step in RARE if type(step) in in_play)):
            position = rich.copy(rich.luck)
            position.stack = [(step, actor)]
            if step.obstacle(position, actor) is None:
                while options := flow.run_to_question(position):
                    key = self._rate(position, seat)
                    flow.answer(position, seat, key, options[key])


@pytest.fixture
def survey(monkeypatch):
    return Survey(monkeypatch)


def test_the_base_games_steps_and_options_have_a_worth(survey):
    for setup in BASE_SETUPS:
        survey.cover(setup)
    assert survey.unknown == set()
    assert survey.unasked(BASE_STEPS) == set()


@pytest.mark.parametrize("name", MODULES)
def test_a_modules_steps_and_options_have_a_worth(survey, name):
    survey.cover(setup_with(name))
    assert survey.unknown == set()
    assert survey.unasked(MODULES[name].steps) == set()


@pytest.mark.parametrize(("manifests", "unknown"), [((), {"Harvest"}), (KNOWLEDGE, set())])
def test_a_new_step_is_noticed_until_it_has_a_worth(survey, manifests, unknown):
    with engine.modules.plugged_in(*rules.MODULES), plugged_in(*manifests):
        survey.cover(setup_with("orchard"))
    assert survey.unknown == unknown
