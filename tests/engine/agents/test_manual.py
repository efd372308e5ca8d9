"""docs/engine.md says what the engine does."""

import re
from pathlib import Path
from random import Random

import engine
from engine import Game, Setup
from engine.agents import AGENTS
from engine.events import Chance

MANUAL = (Path(__file__).parents[3] / "docs" / "engine.md").read_text(encoding="utf-8")


def test_the_examples_run():
    scope = {}
    for example in re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL):
        exec(example, scope)
    assert scope["game"].over
    assert scope["record"].view_after(len(scope["record"].moves)).over


def test_every_public_name_is_described():
    assert [name for name in engine.__all__ if f"`{name}" not in MANUAL] == []


def test_the_keys_dice_and_decks_of_a_game_are_listed():
    game = Game(Setup(players=4, side="b", endgame_draft=True, choose_evacuation=True), 1)
    random, events, words = Random(1), list(game.opening), set()
    while not game.over:
        seat = game.waiting()[0]
        words |= {key.partition(":")[0] for key in game.options(seat)}
        events += game.apply(seat, AGENTS["greedy"](game.view(seat), random))
    words |= {event.source for event in events if isinstance(event, Chance)}
    assert {word for word in words if not re.search(f"`{word}[:`]", MANUAL)} == set()
