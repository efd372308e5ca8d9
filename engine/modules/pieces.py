"""Steps, prices and kinds of manifest that modules share."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from engine.events import BreakthroughsSpent, Event
from engine.model.box import Box
from engine.model.manifest import Module
from engine.model.position import Position
from engine.model.state import Player
from engine.model.steps import Actor, Decision
from engine.model.terms import WORKERS
from engine.rules.actions.construct import can_spare_worker


class MadeUpDraft(Struct, frozen=True, kw_only=True):
    """What a published record tells in place of a draft whose course stays secret."""

    deck: str
    # By seat: the cards dealt, and the keys picked round by round.
    hands: tuple[tuple[str, ...], ...]
    picks: tuple[tuple[str, ...], ...]
    # What the keys of the draft's picks, and no others, begin with.
    prefix: str
    # Puts the made-up cards where a public view has them face down.
    fill_in: Callable[[Position], None]


class ModuleWithDraft(Module, frozen=True, kw_only=True):
    """The manifest of a module with a secret draft, which a published record must hide."""

    # It is given only the public events, so it has nothing to give away.
    make_up: Callable[[Box, Sequence[Event]], MadeUpDraft]


def remove_breakthrough(player: Player, tile: str) -> None:
    index = player.breakthroughs.index(tile)
    player.breakthroughs = player.breakthroughs[:index] + player.breakthroughs[index + 1 :]


class LoseBreakthrough(Decision[str], frozen=True):
    """Returns a Breakthrough of the player's choice to the supply."""

    def options(self, position: Position, actor: Actor) -> dict[str, str]:
        return {f"discard:{tile}": tile for tile in position.players[actor.seat].breakthroughs}

    def choose(self, position: Position, actor: Actor, choice: str) -> None:
        remove_breakthrough(position.players[actor.seat], choice)
        position.emit(BreakthroughsSpent(actor.seat, (choice,)))


def can_spare_any_worker(player: Player, actor: Actor) -> bool:
    """Whether the player could give up a Worker, besides the one being placed."""
    return any(can_spare_worker(player, actor, worker) for worker in WORKERS)


def cards_of_kind(box: Box, kind: str) -> set[str]:
    """The ids of the box's cards of one kind."""
    return {card.id for card in box.cards.values() if card.kind == kind}
