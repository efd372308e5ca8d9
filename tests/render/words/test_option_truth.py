"""Over whole games, every option's words agree with what playing it does."""

import os
from random import Random

import pytest

from engine import Game, Setup
from render.catalogue import LANGUAGES, speaking
from render.words.kit.choice import OPTION_LIMIT
from render.words.options.prompts import prompt_for
from tests.engine.properties.run import Curious, play
from tests.engine.properties.tables import Benefactor
from tests.render.picture_module_positions import ALL
from tests.render.words.option_truth import amounts, check_option, holdings

SOAK = bool(os.environ.get("ANACHRONY_SOAK"))
SEEDS = range(12 if SOAK else 1)
# In the short run, one turn in so many is checked, and every other question.
EVERY = 1 if SOAK else 3
# Each with whether the players begin rich. The poor meet the most forced choices.
TABLES = {
    "base-a": (Setup(players=2), False),
    "base-b": (Setup(players=2, side="b", choose_evacuation=True), True),
    "modules-a": (Setup(players=3, modules=ALL, simultaneous_power_up=True), True),
    "modules-b": (Setup(players=3, modules=ALL, side="b"), False),
    "chronobot": (Setup(players=2, modules=("chronobot",), side="b"), True),
    "revised": (Setup(players=2, modules=("chronobot-revised",)), False),
    "chronossus-a": (Setup(players=2, modules=("chronossus", "doomsday")), True),
    "chronossus-b": (
        Setup(players=2, modules=("chronossus", "pioneers", "guardians", "alternate-timeline")),
        True,
    ),
}


def check_sealed_pick(game, seat, choice):
    """The price of a pick that all make at once, with the others picking nothing."""
    kind = choice.key.partition(":")[0]
    if kind not in ("warp", "power"):
        return
    trial = game.copy()
    happened = trial.apply(seat, choice.key)
    for other in trial.waiting() if trial.position.state.sealed else ():
        happened += trial.apply(other, trial.options(other)[0])
    before, after = (holdings(each.position.players[seat]) for each in (game, trial))
    # A rival's tiles can push this seat's onto a marked slot, of which the notes tell.
    is_sure = kind == "power" or game.position.state.turn_order()[0] == seat
    for good, count in (before - after).items():
        if is_sure or good == "water":
            assert amounts(f"{choice.terms} {choice.detail}")[good] >= count or good == "paradox"


def check_question(game, seat, random, where):
    view = game.view(seat)
    for choice in prompt_for(view).choices:
        try:
            assert choice.final == (view.preview(choice.key).final and not game.simultaneous)
            if not game.simultaneous:
                check_option(game, seat, choice, random)
            elif SOAK or random.random() < 0.1:
                check_sealed_pick(game, seat, choice)
        except AssertionError as error:
            error.add_note(f"{where}: {choice.key}: {choice.label} | {choice.detail}")
            raise
    with speaking(random.choice(LANGUAGES)):
        # The price is in the label, and so survives a menu's cut.
        labels = [choice.marked(choice.label) for choice in prompt_for(view).choices]
    assert [label for label in labels if len(label) > OPTION_LIMIT] == []


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("table", TABLES)
def test_options_name_all_they_take_and_promise_only_what_they_give(table, seed):
    setup, is_rich = TABLES[table]
    random, game = Random(f"{table} {seed}"), Game(setup, seed)
    if is_rich:
        game = Benefactor(random).enrich(game, seed)
    moves = list(play(game, seed, table, random, Curious(random)))
    for number, move in enumerate(moves):
        if move.question != "Turn" or number % EVERY == 0:
            check_question(move.before, move.seat, random, move.where)
