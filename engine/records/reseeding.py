"""A game whose seed is replaced on the way, because the old one may have become known.

A position holds no future, so the new seed decides every later roll and draw. All that the old one
can have left hidden is the hands of a draft, and those are dealt again.
"""

from msgspec import Struct

from engine.events import Event
from engine.game import Game
from engine.model.errors import IllegalMove
from engine.model.luck import SeededLuck
from engine.model.steps import Simultaneous
from engine.rules import flow

# The key of the move that deals a draft again. It is no seat's choice, and is listed as seat 0's.
REDEAL = "redeal"


class LaterSeed(Struct, frozen=True):
    """A seed that took over from the one before, once `after` moves had been made."""

    after: int
    seed: int


def use_seed(game: Game, seed: int) -> None:
    """Has this seed decide the game's rolls and draws from now on."""
    game.position.luck = SeededLuck(seed)


def is_drafting(game: Game) -> bool:
    """Whether the players hold cards that were dealt to them in secret."""
    step = None if game.over else game.position.stack[-1][0]
    return isinstance(step, Simultaneous) and step.drafts


def redeal(game: Game) -> list[Event]:
    """Begins the present draft again with new hands, and returns what happened."""
    if not is_drafting(game):
        raise IllegalMove("there is no draft to deal again")
    position = game.position
    step, _actor = position.stack[-1]
    assert isinstance(step, Simultaneous)
    position.state.sealed.clear()
    step.put_back(position)
    flow.run_to_question(position)
    events, position.events = position.events, []
    return events


def make_move(game: Game, seat: int, key: str) -> list[Event]:
    """Does `Game.apply`, for a move from a game's history, which may also be a redeal."""
    return redeal(game) if key == REDEAL else game.apply(seat, key)
