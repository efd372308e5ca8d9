"""A question that the game puts to a seat, and the words for one kind of question."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct

from engine import View
from engine.model.position import Position
from engine.model.state import Player
from engine.model.steps import Actor, Step

# The lines that `render.words.options.facts` can put beside a question.
Fact = Literal[
    "clock",
    "unaffordable",
    "offer",
    "prices",
    "pools",
    "tired",
    "morale",
    "debts",
    "evacuation",
    "open_evacuation",
    "evacuation_terms",
    "endgame_cards",
    "superproject",
    "superprojects",
    "breakthroughs",
    "dice",
]


class Asked(Struct, frozen=True):
    """The question on top of a view's stack, and the seat that it is put to."""

    view: View
    seat: int

    @property
    def position(self) -> Position:
        return self.view.position

    @property
    def player(self) -> Player:
        return self.position.players[self.seat]

    @property
    def step(self) -> Step:
        return self.position.stack[-1][0]

    @property
    def actor(self) -> Actor:
        return self.position.stack[-1][1]


class Question(Struct, frozen=True):
    """The words for one kind of step that asks something."""

    # An untranslated message, or a function if the wording depends on the position.
    text: str | Callable[[Asked], str]
    # The key of the `/rules` topic that explains it.
    topic: str
    # The board that helps most: "player", "main", "offer", "timeline", "warp" or a module's key.
    board: str = "player"
    # What the channel is told that the player has to do, untranslated. By default, the phase's.
    task: str = ""
    # What a player needs to know to answer it, besides their stock and its options.
    facts: tuple[Fact, ...] = ()
