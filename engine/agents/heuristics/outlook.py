"""What things are worth to one player just now, in Victory Points. All rules of thumb."""

from collections import Counter
from functools import cached_property

from engine.model.goods import Goods, amount
from engine.model.kinds import Superproject, WorkerAction
from engine.model.measures import measure
from engine.model.position import Position
from engine.model.terms import ERAS, SHAPES, TOP_MORALE, Asset, Good, Measure, Row, shape_of
from engine.rules.actions.construct import breakthrough_payments
from engine.rules.actions.evacuate import evacuation_of, meets_condition
from engine.rules.actions.supply import supply_water
from engine.rules.actions.time_travel import WARP_GOODS
from engine.rules.phases.scoring import BREAKTHROUGH_SET_VP

# The worth of one unit that the player has a use for.
PRICES: dict[Good, float] = {
    "titanium": 1.1,
    "uranium": 0.9,
    "gold": 0.9,
    "tug": 0.7,
    "neutronium": 1.8,
    "water": 0.45,
    "core": 1.3,
}
# Each unit beyond what the player has a use for is worth this much of the one before.
SURPLUS = 0.7
# What a Resource is worth besides when the next building needs it.
GOAL = 0.6
# What a typical Evacuation pays, and an unpaid Warp tile and an Anomaly cost.
EVACUATION = 15.0
DEBT = 2.0
ANOMALY = 3.0
# How many Eras usually follow the Impact.
AFTER_IMPACT = 1.7


class Outlook:
    """One player's needs in one position, and what goods and Breakthroughs are worth to them.

    `Appraisal` builds the worth of Actions on this, and `Rating` that of options.
    """

    def __init__(self, position: Position, seat: int) -> None:
        self.position = position
        self.seat = seat
        self.state = position.state
        self.player = position.players[seat]
        self.board = position.board(seat)
        self.abilities = position.abilities(seat)
        self.active = sum(self.player.active.values())
        self.tired = sum(self.player.tired.values())
        # The powered Exosuits that need a Worker.
        self.suits = self.player.exosuits - self.player.drones
        self.eras_left = self._eras_left()
        # Goods are only worth what can still be done with them: 1 for most of the game, then less.
        exosuits = self.player.exosuits
        if self.state.phase == "power_up":
            exosuits += 3
        self.time = min(1.0, 0.1 + 0.5 * self.eras_left + 0.12 * exosuits)
        spent = (*self.player.used_free_actions, *(placed.space for placed in self.player.busy))
        self.may_supply = "supply" not in spent
        # The same questions come up for every Worker at every space, so the answers are kept.
        self._stakes: dict[str, float] = {}
        self._changes: dict[tuple[Goods, Goods], float] = {}

    def _eras_left(self) -> float:
        """How many more Eras to expect. After the Impact the Capital seldom lasts three."""
        state = self.state
        if not state.after_impact:
            return state.impact_after_era - state.era + AFTER_IMPACT
        used = {placed.space for player in state.players for placed in player.busy}
        standing = {space for space, _ in state.capital_tiles} - used - set(state.collapsed)
        return 0.0 if state.era == ERAS else min(0.8, 0.2 * len(standing))

    def count(self, what: Measure | str) -> int:
        return measure(self.position.box, self.player, what)

    # Goals.

    @cached_property
    def condition(self) -> tuple[Measure, int] | None:
        """What the player needs in order to evacuate, until they have."""
        if self.player.evacuation is None or self.seat in self.state.evacuated:
            return None
        return evacuation_of(self.position, self.seat).needs

    def stake(self, what: Measure | str) -> float:
        """What one more of something adds through Evacuation and the Endgame cards."""
        if what not in self._stakes:
            self._stakes[what] = self._evacuation_stake(what) + self._endgame_stake(what)
        return self._stakes[what]

    def _evacuation_stake(self, what: Measure | str) -> float:
        if self.condition is None:
            return 0.0
        stake = 0.0
        needed, target = self.condition
        if what == needed and what != "water" and not meets_condition(self.position, self.seat):
            missing = target - self.count(what)
            if missing <= 2 * self.eras_left + 2:
                stake += EVACUATION / (missing + self.eras_left / 2)
        evacuation = evacuation_of(self.position, self.seat)
        sizes: dict[str, int] = dict(evacuation.set_of)
        sets = {part: self.count(part) // size for part, size in sizes.items()}
        if sets.get(what) == min(sets.values()):
            stake += evacuation.set_vp / sizes[what] / (1.3 + self.eras_left / 2)
        return stake

    def _endgame_stake(self, what: Measure | str) -> float:
        box = self.position.box
        counted = (box.endgame_cards[card].most for card in self.state.endgame_cards)
        if what == "water" or what not in counted:
            return 0.0
        rivals = (other for other in self.state.players if other is not self.player)
        lead = self.count(what) - max(measure(box, other, what) for other in rivals)
        return 1.0 if -2 <= lead <= 0 else 0.3

    @cached_property
    def projects(self) -> list[Superproject]:
        """The unbuilt Superprojects that are in Focus or soon will be, the nearest first."""
        state = self.state
        if not self.abilities.superproject_spots:
            return []
        names = [state.superprojects[self.player.focus - 1]]
        if self.eras_left > 0.5:
            names += state.superprojects[state.era :]
        return [self.position.box.superprojects[n] for n in names if state.builder_of(n) is None]

    @cached_property
    def goal(self) -> tuple[Goods, float]:
        """The price of what the player would most like to build next, and its extra worth."""
        for project in self.projects:
            if breakthrough_payments(self.player, project):
                return project.cost, 2
        spots = self.abilities.next_spots
        if not spots:
            return (), 0

        def appeal(row: Row) -> float:
            worth = self.stake(row)
            if row == "power_plant" and not self.plants and self.eras_left > 1:
                worth += 4
            return worth - self.count(row)

        row = max(spots, key=appeal)
        return self.board.spot_costs[spots[row]], self.stake(row)

    def breakthrough(self, tile: str) -> float:
        """What a Breakthrough adds; `tile` may be a bare shape."""
        shape = shape_of(tile)
        shapes = [shape_of(owned) for owned in self.player.breakthroughs]
        worth = 1 + self.stake("breakthroughs")
        if shapes.count(shape) == min(map(shapes.count, SHAPES)):
            worth += 0.8
        for project in self.projects:
            if not breakthrough_payments(self.player, project):
                missing = Counter(project.two) - Counter(shapes)
                if tile == project.one:
                    worth += 3 * self.time
                elif shape in missing:
                    worth += 2.4 * self.time / missing.total()
        return worth

    def parting_with(self, tile: str) -> float:
        """What giving up one of the player's Breakthroughs costs."""
        shape = shape_of(tile)
        shapes = [shape_of(owned) for owned in self.player.breakthroughs]
        cost = 1 + self.stake("breakthroughs")
        if shapes.count(shape) == min(map(shapes.count, SHAPES)):
            cost += BREAKTHROUGH_SET_VP
        elif shapes.count(shape) == 1:
            cost += 0.5 * self.time
        for project in self.projects:
            if tile == project.one or shapes.count(shape) <= project.two.count(shape):
                cost += (2.5 if breakthrough_payments(self.player, project) else 0.7) * self.time
        return cost

    # Goods.

    @cached_property
    def owed(self) -> Counter[Good]:
        """The goods that would repay all of the player's Warp tiles."""
        return Counter(dict(part for tile in self.player.warps for part in WARP_GOODS[tile]))

    @cached_property
    def uses(self) -> Counter[Good]:
        """How much of each good the player has a use for."""
        uses = Counter(dict(self.goal[0]))
        uses["titanium"] += 2
        uses["water"] += supply_water(self.position, self.seat) + 1
        if self.eras_left > 0.5:
            uses["core"] += 3
        if self.state.phase == "power_up":
            uses["core"] = min(3, round(1.5 * self.eras_left))
        return uses

    def change(self, pay: Goods = (), gain: Goods = ()) -> float:
        """The worth of paying one bundle and gaining another."""
        if (pay, gain) not in self._changes:
            lost = sum(self._unit(good, -n) for good, count in pay for n in range(count))
            won = sum(self._unit(good, n + 1) for good, count in gain for n in range(count))
            self._changes[pay, gain] = won - lost
        return self._changes[pay, gain]

    def _unit(self, good: Good, offset: int) -> float:
        """The worth of the last unit of a good, were the player to hold `offset` more."""
        match good:
            case "vp":
                return 1.0
            case "morale":
                top = self.player.morale + offset > TOP_MORALE
                return 0.0 if top else 2 + self.stake("morale")
            case "paradox":
                return self.stake("anomalies") / 2 - 0.8
            case "exosuit":
                return 2.0 if self.player.exosuits + offset <= self.hands else 0.0
            case "scientist" | "engineer" | "administrator" | "genius":
                crowd = max(0, self.count("workers") + offset - 6)
                worth = (2.7 if good == "genius" else 2.2) * 0.6**crowd
                rarity = 0.1 if good == "administrator" else 0.8 / (self.count(good) + offset or 1)
                return (worth + rarity) * self.time + self.stake(good) + self.stake("workers")
            case "tug":
                return PRICES[good] * self.time
            case _:
                return self._asset(good, self.player.stock[good] + offset)

    def _asset(self, good: Asset, nth: int) -> float:
        """The worth of holding an `nth` unit of an asset."""
        beyond = max(0, nth - self.uses[good] - self.owed[good])
        fading = 0.88 if good == "water" else SURPLUS
        worth = PRICES[good] * self.time * max(0.15, fading**beyond) + self.stake(good)
        price, urgency = self.goal
        if good == "water":
            if nth <= supply_water(self.position, self.seat):
                worth += self.thirst
        elif 0 < nth <= amount(price, good):
            worth += (GOAL + urgency / 5) * self.time
        if 0 < nth <= self.owed[good] and self.eras_left < 1:
            worth = max(worth, DEBT / self.owed[good] * (1 - self.time / 2))
        if self.condition and self.condition[0] == good and nth <= self.condition[1]:
            if self.eras_left < 1:
                worth += 1.0
            elif self.eras_left < 2:
                worth += 0.3
        return worth

    # Workers.

    @cached_property
    def hands(self) -> int:
        """How many more placements the player can expect to have someone for in this Era."""
        drones_out = sum(placed.worker is None for placed in self.player.busy)
        hands = self.active + self.player.drones_owned - drones_out
        if self.may_supply:
            hands += max(0, self.tired - 1)
        return hands

    @cached_property
    def thirst(self) -> float:
        """What each Water toward the price of Supply is worth besides, when Supply is due."""
        if not self.may_supply or self.tired < 2:
            return 0.1 * self.time + self.stake("morale") / 10
        return (0.6 if self.active <= 2 else 0.3) + self.stake("morale") / 10

    @cached_property
    def none_return(self) -> bool:
        """Whether Supply will need a Worker next Era, and none is coming home Active."""
        returning = any(placed.fate == "active" for placed in self.player.busy)
        return not returning and isinstance(self.board.supply, WorkerAction)

    @cached_property
    def plants(self) -> int:
        return self.count("power_plant")
