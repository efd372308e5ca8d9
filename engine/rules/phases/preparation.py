"""Preparation: the next Superproject, the building stacks and the two pools."""

from engine.events import PoolsFilled, SuperprojectRevealed
from engine.model.goods import amount
from engine.model.position import Position
from engine.model.steps import Actor, Effect
from engine.model.terms import ERAS, ROWS, WORKERS
from engine.rules import stacks


def reveal_superproject(position: Position) -> None:
    """Turns up the next Era's Superproject, unless all are face up."""
    state = position.state
    if len(state.superprojects) < ERAS:
        unseen = [name for name in position.box.superprojects if name not in state.superprojects]
        state.superprojects += (position.draw("superproject", unseen),)
        position.emit(SuperprojectRevealed(len(state.superprojects), state.superprojects[-1]))


class Preparation(Effect, frozen=True):
    """The Preparation phase, which asks nobody anything."""

    def run(self, position: Position, actor: Actor) -> None:
        state = position.state
        position.begin("preparation")
        reveal_superproject(position)
        for row in ROWS:
            stacks.shift(position, row)

        state.recruit_card = position.draw("recruit_card", state.recruit_deck)
        state.recruit_deck = tuple(c for c in state.recruit_deck if c != state.recruit_card)
        recruits = position.box.recruit_cards[state.recruit_card]
        state.recruit_pool = {worker: amount(recruits, worker) for worker in WORKERS}

        mine_card = position.draw("mine_card", state.mine_deck)
        state.mine_deck = tuple(card for card in state.mine_deck if card != mine_card)
        printed = position.box.mine_cards[mine_card]
        state.mine_pool = ("neutronium", *printed[1:]) if state.after_impact else printed
        position.emit(PoolsFilled(recruits, state.mine_pool))
