"""Steps and prices that several modules share."""

from engine.actions.construct import can_spare_worker
from engine.events import BreakthroughsSpent
from engine.position import Position
from engine.state import Player
from engine.steps import Actor, Decision
from engine.terms import WORKERS


def remove_breakthrough(player: Player, tile: str) -> None:
    index = player.breakthroughs.index(tile)
    player.breakthroughs = player.breakthroughs[:index] + player.breakthroughs[index + 1 :]


class LoseBreakthrough(Decision[str], frozen=True):
    def options(self, position: Position, actor: Actor) -> dict[str, str]:
        return {f"discard:{tile}": tile for tile in position.players[actor.seat].breakthroughs}

    def choose(self, position: Position, actor: Actor, choice: str) -> None:
        remove_breakthrough(position.players[actor.seat], choice)
        position.emit(BreakthroughsSpent(actor.seat, (choice,)))


def can_spare_any_worker(player: Player, actor: Actor) -> bool:
    return any(can_spare_worker(player, actor, worker) for worker in WORKERS)
