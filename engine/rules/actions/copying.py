"""Actions that take another Action: the World Council, Outback Conditioner, Quantum Chameleon."""

from collections.abc import Iterator

from msgspec.structs import replace

from engine.events import BecameFirstPlayer, Copied
from engine.model.kinds import WorkerAction
from engine.model.position import Position
from engine.model.steps import Actor, Decision, Effect
from engine.model.terms import CAPITAL_ACTIONS, CapitalAction, Obstacle
from engine.rules.actions.performing import fate_on, obstacle_to, perform
from engine.rules.actions.placement import occupied_hexes


class BecomeFirstPlayer(Effect, frozen=True):
    """Takes the First Player banner. The new order applies from Clean up."""

    def run(self, position: Position, actor: Actor) -> None:
        position.state.first_player = actor.seat
        position.emit(BecameFirstPlayer(actor.seat))


def full_capital_actions(position: Position) -> list[CapitalAction]:
    """The Capital Actions that have no open space left."""
    closed = occupied_hexes(position).union(position.state.collapsed)
    return [name for name, spaces in position.box.capital_spaces.items() if spaces <= closed]


class CopyCapitalAction(Decision[CapitalAction], frozen=True):
    """Takes a Capital Action without going to one of its spaces.

    It is the plain Action, with its Worker limits and bonuses but nothing from its spaces.
    """

    only_if_full: bool = False
    optional: bool = False

    def obstacle(self, position: Position, actor: Actor) -> Obstacle | None:
        return None if self.optional or self.options(position, actor) else "nothing_to_copy"

    def options(self, position: Position, actor: Actor) -> dict[str, CapitalAction]:
        options = {}
        for name in full_capital_actions(position) if self.only_if_full else CAPITAL_ACTIONS:
            if obstacle_to(position, actor, position.box.capital_actions[name]) is None:
                options[f"copy:{name}"] = name
        return options

    def choose(self, position: Position, actor: Actor, choice: CapitalAction) -> None:
        position.emit(Copied(actor.seat, choice))
        perform(position, actor, position.box.capital_actions[choice])

    def may_skip(self) -> bool:
        return self.optional


class CopyWorkerAction(Decision[str], frozen=True):
    """Takes any uncovered Worker Action on anyone's tile, occupied or not, as printed."""

    def obstacle(self, position: Position, actor: Actor) -> Obstacle | None:
        return None if any(self._targets(position, actor)) else "nothing_to_copy"

    def options(self, position: Position, actor: Actor) -> dict[str, str]:
        return {f"copy:{tile}": tile for tile in sorted(set(self._targets(position, actor)))}

    def choose(self, position: Position, actor: Actor, choice: str) -> None:
        action = position.box.tiles[choice].action
        assert isinstance(action, WorkerAction)
        player = position.players[actor.seat]
        player.busy = (*player.busy[:-1], replace(player.busy[-1], fate=fate_on(action, actor)))
        position.emit(Copied(actor.seat, choice))
        perform(position, actor, action)

    def _targets(self, position: Position, actor: Actor) -> Iterator[str]:
        for player in position.players:
            for spot, tile in enumerate(player.spots):
                if tile is None or spot in player.anomalies:
                    continue
                action = position.box.tiles[tile].action
                if (
                    isinstance(action, WorkerAction)
                    and self not in action.effects
                    and obstacle_to(position, actor, action) is None
                ):
                    yield tile
