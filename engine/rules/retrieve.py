"""Taking a Warp tile back for nothing, from any Era, without a Time Travel step."""

from engine.events import Retrieved
from engine.model.position import Position
from engine.model.steps import Actor, Decision
from engine.model.terms import WARP_TILES, WarpTile


class Retrieve(Decision[WarpTile], frozen=True):
    """Takes one of the player's Warp tiles off the Timeline, or several in turn."""

    up_to: int = 1
    optional: bool = False

    def options(self, position: Position, actor: Actor) -> dict[str, WarpTile]:
        warps = position.players[actor.seat].warps
        return {f"retrieve:{tile}": tile for tile in WARP_TILES if tile in warps}

    def choose(self, position: Position, actor: Actor, choice: WarpTile) -> None:
        era = position.players[actor.seat].warps.pop(choice)
        position.emit(Retrieved(actor.seat, choice, era))
        if self.up_to > 1:
            position.push(actor, Retrieve(self.up_to - 1, optional=True))

    def may_skip(self) -> bool:
        return self.optional
