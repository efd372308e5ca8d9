"""Construct: the tile, then how to pay, then for a Superproject where."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import combinations

from engine.events import BreakthroughsSpent, Built
from engine.model.goods import Goods, amount, bundle, less, mixes, total
from engine.model.kinds import Passives, Superproject
from engine.model.position import Position
from engine.model.state import Player
from engine.model.steps import Actor, Decision, Step
from engine.model.terms import COLUMNS, SPOTS, TUG, WORKERS, Obstacle, Row, Worker, shape_of
from engine.rules import stacks
from engine.rules.actions.performing import further_action
from engine.rules.effects import Gain, LoseWorker, pay_one_of
from engine.rules.holdings import can_pay

# The Titanium that an Engineer saves on any price.
ENGINEER_DISCOUNT = 1

# The Breakthroughs that are spent on one Superproject.
Payment = tuple[str, ...]


class Construct(Decision[str], frozen=True):
    """The Construct Action: chooses a building or a Superproject that can be paid for."""

    discount: Goods = ()
    # VP for a building, by the column that it goes in, and for a Superproject.
    column_vp: tuple[int, ...] = ()
    superproject_vp: int = 0
    superproject_only: bool = False
    # A further Action that another one grants, which may be declined.
    further: bool = False
    # Waives the whole price, Breakthroughs and Workers included.
    free: bool = False
    # Limits it to buildings of these types.
    rows: tuple[Row, ...] = ()
    # Any face-up Superproject may be built, not only the one in Focus.
    any_era: bool = False

    def obstacle(self, position: Position, actor: Actor) -> Obstacle | None:
        for _ in self._buildable(position, actor):
            return None
        return "nothing_to_build"

    def options(self, position: Position, actor: Actor) -> dict[str, str]:
        return {f"construct:{tile}": tile for tile in self._buildable(position, actor)}

    def choose(self, position: Position, actor: Actor, choice: str) -> None:
        steps: list[Step] = [pay_one_of(*self.prices(position, actor, choice))]
        if superproject := position.box.superprojects.get(choice):
            if not self.free:
                if worker := worker_cost(superproject):
                    steps.append(LoseWorker(worker))
                steps.append(SpendBreakthroughs(choice))
            vp = self.superproject_vp
        else:
            spot = position.abilities(actor.seat).next_spots[position.box.buildings[choice].row]
            vp = self.column_vp[spot % COLUMNS] if self.column_vp else 0
        if vp:
            steps.append(Gain((("vp", vp),)))
        position.push(Actor(actor.seat), *steps, Erect(choice))

    def may_skip(self) -> bool:
        return self.further

    def prices(self, position: Position, actor: Actor, tile: str) -> list[Goods]:
        """The ways in which the player can pay for a tile, Breakthroughs and Workers aside."""
        if superproject := position.box.superprojects.get(tile):
            cost = superproject.cost
        else:
            spot = position.abilities(actor.seat).next_spots[position.box.buildings[tile].row]
            cost = position.board(actor.seat).spot_costs[spot]
        discount = self._whole_discount(position, actor, position.passives(actor.seat))
        return self._ways_to_pay(position.players[actor.seat], actor, cost, discount)

    def _whole_discount(self, position: Position, actor: Actor, passives: Passives) -> Goods:
        if self.further:
            actor = further_action(position, actor)
        titanium = ENGINEER_DISCOUNT if actor.acts_as("engineer") else 0
        return _discount(self.discount, titanium, passives.construct_discount, actor.rebate)

    def _ways_to_pay(
        self, player: Player, actor: Actor, cost: Goods, discount: Goods
    ) -> list[Goods]:
        if self.free:
            return [()]
        ways = []
        for price, water in _discounted(cost, discount):
            if can_pay(player, price) and water + actor.reserved_water <= player.stock["water"]:
                ways.append(price)
        return ways

    def _buildable(self, position: Position, actor: Actor) -> Iterator[str]:
        state = position.state
        player = position.players[actor.seat]
        abilities = position.abilities(actor.seat)
        discount = self._whole_discount(position, actor, abilities.passives)
        if not self.superproject_only:
            costs = position.board(actor.seat).spot_costs
            for row, spot in abilities.next_spots.items():
                wanted = not self.rows or row in self.rows
                if wanted and self._ways_to_pay(player, actor, costs[spot], discount):
                    yield from state.stacks[row].on_offer()
        if self.rows or not abilities.superproject_spots or not (self.free or player.breakthroughs):
            return
        in_focus = state.superprojects[player.focus - 1 : player.focus]
        for name in state.superprojects if self.any_era else in_focus:
            superproject = position.box.superprojects[name]
            affordable = self.free or (
                breakthrough_payments(player, superproject)
                and can_spare_worker(player, actor, worker_cost(superproject))
                and self._ways_to_pay(player, actor, superproject.cost, discount)
            )
            if affordable and state.builder_of(name) is None:
                yield name


@cache
def _discount(printed: Goods, titanium: int, tug: int, water: int) -> Goods:
    """The sum of a Capital tile's discount and those that the player brings."""
    return total([printed, bundle({"titanium": titanium, "tug": tug, "water": water})])


@cache
def _discounted(cost: Goods, discount: Goods) -> tuple[tuple[Goods, int], ...]:
    """The prices that a cost can come to after a discount, Workers aside, each with its Water.

    Each discount removes one unit that is in the cost; the player names the open ones.
    """
    price = tuple((good, count) for good, count in less(cost, discount) if good not in WORKERS)
    units = min(amount(discount, "tug"), sum(amount(price, resource) for resource in TUG))
    ways = (less(price, mix) for mix in mixes((("tug", units),)) if not less(mix, price))
    return tuple((way, amount(way, "water")) for way in ways)


def worker_cost(superproject: Superproject) -> Worker | None:
    """The type of Worker that a Superproject costs, if it costs one."""
    return next((worker for worker in WORKERS if amount(superproject.cost, worker)), None)


def can_spare_worker(player: Player, actor: Actor, worker: Worker | None) -> bool:
    """Whether the player could give up such a Worker, besides the one being placed."""
    if worker is None:
        return True
    spare = player.active[worker] + player.tired[worker]
    if actor.worker == worker and not actor.placed:
        spare -= 1
    return spare > 0


def breakthrough_payments(player: Player, superproject: Superproject) -> tuple[Payment, ...]:
    """Each set of the player's Breakthroughs that would pay for a Superproject."""
    return _payments(player.breakthroughs, superproject.one, superproject.two)


@lru_cache(maxsize=1024)
def _payments(owned: tuple[str, ...], one: str | None, two: tuple[str, str]) -> tuple[Payment, ...]:
    shapes = sorted(two)
    exact = [(tile,) for tile in owned if tile == one]
    pairs = [pair for pair in combinations(owned, 2) if sorted(map(shape_of, pair)) == shapes]
    return (*exact, *pairs)


class SpendBreakthroughs(Decision[Payment], frozen=True):
    """Chooses which Breakthroughs pay for a Superproject."""

    superproject: str

    def options(self, position: Position, actor: Actor) -> dict[str, Payment]:
        superproject = position.box.superprojects[self.superproject]
        payments = breakthrough_payments(position.players[actor.seat], superproject)
        return {f"spend:{'+'.join(payment)}": payment for payment in payments}

    def choose(self, position: Position, actor: Actor, choice: Payment) -> None:
        player = position.players[actor.seat]
        kept = list(player.breakthroughs)
        for breakthrough in choice:
            kept.remove(breakthrough)
        player.breakthroughs = tuple(kept)
        position.emit(BreakthroughsSpent(actor.seat, choice))


class Erect(Decision[int], frozen=True):
    """Puts a tile that has been paid for on the Player board."""

    tile: str

    def options(self, position: Position, actor: Actor) -> dict[str, int]:
        abilities = position.abilities(actor.seat)
        building = position.box.buildings.get(self.tile)
        spots = (abilities.next_spots[building.row],) if building else abilities.superproject_spots
        return {f"spot:{SPOTS[spot]}": spot for spot in spots}

    def choose(self, position: Position, actor: Actor, choice: int) -> None:
        player = position.players[actor.seat]
        is_building = self.tile in position.box.buildings
        covers = (self.tile,) if is_building else (self.tile, self.tile)
        player.spots = player.spots[:choice] + covers + player.spots[choice + len(covers) :]
        position.emit(Built(actor.seat, self.tile, choice))
        if is_building:
            stacks.take(position, self.tile)
        position.push(actor, *position.box.tiles[self.tile].when_built)
