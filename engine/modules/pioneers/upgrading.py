"""Power Upgrade and Sensor Upgrade."""

from engine.events import SeatEvent
from engine.model.goods import goods
from engine.model.manifest import with_item
from engine.model.position import Position
from engine.model.steps import Actor, Decision
from engine.model.terms import TUG, Obstacle, Resource, shape_of
from engine.modules.pieces import remove_breakthrough
from engine.modules.pioneers.board import PIONEERS, UpgradeSlot
from engine.modules.pioneers.venturing import SENSOR_POWER, exosuit_power
from engine.rules.holdings import gain, pay

SENSOR_VP = 2


class PowerUpgraded(SeatEvent, frozen=True):
    gained: int
    power: int


class SensorInstalled(SeatEvent, frozen=True):
    breakthrough: str
    power: int


def empty_slots(position: Position, seat: int) -> dict[int, UpgradeSlot]:
    """The unfilled slots of a player's Upgrade board, by their index."""
    board = PIONEERS.numbers(position.box).board_of(position.players[seat].path)
    filled = PIONEERS.state(position).upgrades[seat]
    return {index: slot for index, slot in enumerate(board.slots) if index not in filled}


def _fitting(slot: UpgradeSlot) -> tuple[Resource, ...]:
    return TUG if slot.takes == "tug" else (slot.takes,)


class UpgradePower(Decision[tuple[int, Resource]], frozen=True):
    """Puts a Resource on a slot of the Upgrade board. The choice is the slot and Resource."""

    def obstacle(self, position: Position, actor: Actor) -> Obstacle | None:
        if not empty_slots(position, actor.seat):
            return "no_slot"
        return None if self.options(position, actor) else "cannot_pay"

    def options(self, position: Position, actor: Actor) -> dict[str, tuple[int, Resource]]:
        stock = position.players[actor.seat].stock
        slots = empty_slots(position, actor.seat)
        # Of slots that are alike, the first stands for all.
        distinct = sorted({slot: index for index, slot in reversed(slots.items())}.values())
        return {
            f"upgrade:{resource}/{index + 1}": (index, resource)
            for index in distinct
            for resource in _fitting(slots[index])
            if stock[resource]
        }

    def choose(self, position: Position, actor: Actor, choice: tuple[int, Resource]) -> None:
        seat, (index, resource) = actor.seat, choice
        gained = empty_slots(position, seat)[index].power
        upgrades = PIONEERS.state(position).upgrades
        pay(position, seat, ((resource, 1),))
        filled = tuple(sorted((*upgrades[seat], index)))
        PIONEERS.update(position, upgrades=with_item(upgrades, seat, filled))
        position.emit(PowerUpgraded(seat, gained, exosuit_power(position, seat)))


class UpgradeSensor(Decision[str], frozen=True):
    """Installs a Breakthrough of a new shape, for one more card on each Adventure."""

    def obstacle(self, position: Position, actor: Actor) -> Obstacle | None:
        return None if self.options(position, actor) else "no_new_shape"

    def options(self, position: Position, actor: Actor) -> dict[str, str]:
        player = position.players[actor.seat]
        shapes = set(map(shape_of, player.installed))
        return {f"sensor:{t}": t for t in player.breakthroughs if shape_of(t) not in shapes}

    def choose(self, position: Position, actor: Actor, choice: str) -> None:
        player = position.players[actor.seat]
        remove_breakthrough(player, choice)
        player.installed = tuple(sorted((*player.installed, choice)))
        position.emit(SensorInstalled(actor.seat, choice, exosuit_power(position, actor.seat)))
        if player.path not in SENSOR_POWER:
            gain(position, actor.seat, goods(vp=SENSOR_VP))
