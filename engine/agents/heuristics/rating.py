"""What each option of a question is worth. A module's rules of thumb extend this class."""

from typing import Any

from engine.agents.heuristics.appraisal import Appraisal
from engine.model.goods import goods, total
from engine.model.steps import SKIP, Actor
from engine.model.terms import COLUMNS, ICONS, ROWS, SHAPES, WORKERS
from engine.rules.actions.construct import Construct
from engine.rules.actions.placement import ChooseWorker, action_at
from engine.rules.actions.time_travel import WARP_GOODS
from engine.rules.effects import Offer
from engine.rules.phases.power_up import power_up_prices, slot_water
from engine.rules.phases.warp import Pick, warp_price

# The options that are worth nothing on purpose, by their key's first word. Declining is what all
# else is measured against, and among the rest `greedy` picks at random.
WORTHLESS_OPTIONS = (SKIP, "evacuation", "leader", "reroll")
# The Free Actions that are as good later in the Era: the extra placements, and Supply.
UNHURRIED = ("haulani", "exocrawler", "supply")


class Rating(Appraisal):
    """The worth in VP of each option of the question that one player is being asked."""

    def rate(self, key: str, choice: Any) -> float:
        """What an option is worth. `choice` is what its key stands for in the rules."""
        step, actor = self.position.stack[-1]
        box = self.position.box
        verb, _, name = key.partition(":")
        match verb:
            case "pass":
                return 0.2
            case "place":
                return self.space(name)
            case "free":
                worth = self.action(self.abilities.free_actions[name], Actor(self.seat))
                if worth > 0.3 and name not in UNHURRIED:
                    # It costs no turn, so a good one comes before anything else.
                    worth += 20
                return worth
            case "worker" if isinstance(step, ChooseWorker):
                return self.placement(action_at(self.position, self.seat, step.space), choice)
            case "pay" | "gain" | "trade" if isinstance(choice, Offer):
                return self.change(choice.pay, choice.gain)
            case "power":
                return self._power_up(choice)
            case "warp":
                return self._warp(choice)
            case "construct" if isinstance(step, Construct):
                return self.construction(step, actor, name)
            case "copy":
                action = box.capital_actions.get(choice) or box.tiles[name].action
                return self.action(action, actor) if action else 0
            case "recruit" if isinstance(choice, str):
                return self.recruit(WORKERS[WORKERS.index(choice)])
            case "recruit":
                return self.change(goods(water=2), choice)
            case "mine":
                return self.change(gain=((choice, 1),))
            case "research":
                return max(map(self.breakthrough, SHAPES)) + self.change(pay=goods(water=3))
            case "set":
                return self._set_dice(*choice)
            case "take":
                return self.breakthrough(name)
            case "discard":
                return -self.parting_with(name)
            case "spend":
                return -len(choice)
            case "focus":
                price = choice[1] if isinstance(choice, tuple) else ()
                return self.focus(int(name), actor) + self.change(pay=price)
            case "amount":
                return self.paid_trip(choice, actor)
            case "repay":
                return self.repayment(choice)
            case "retrieve":
                worth = 1 - self.change(pay=WARP_GOODS[choice])
                return worth + 1 if name == "exosuit" else worth
            case "lose":
                worker, tired = choice
                return self.change(pay=((worker, 1),)) + (0.5 if tired else 0)
            case "spot":
                return -self._row_need(choice)
            case "anomaly":
                return -self._row_need(choice[0]) + int(choice[0]) % COLUMNS / 2
            case "give_up":
                return 2 - self.tile(name)
            case "seal":
                return self._row_need(choice)
            case "draft":
                return sum(self.count(box.endgame_cards[card].most) for card in choice) / 10
            case "refresh":
                return 1
            case _ if verb in WORTHLESS_OPTIONS:
                return 0
            case _:
                return self.unknown(key)

    def _power_up(self, count: int) -> float:
        """The worth of powering Exosuits. Each adds less, and none without a Worker to go in it."""
        at_home = min(self.plants, len(self.player.warps), 1)
        pilots = self.hands + 1 - at_home
        worth = sum(3.2 - 0.3 * n for n in range(min(count, pilots)))
        price = max(
            self.change(pay=way) for way in power_up_prices(self.position, self.seat)[count]
        )
        water = goods(water=slot_water(self.position, self.seat, count))
        return worth + price + self.change(gain=water)

    def _warp(self, tiles: Pick) -> float:
        """The worth of a Warp. A debt is cheap while Power Plants can turn it into Time Travel."""
        worth = self.change(warp_price(tiles), total(WARP_GOODS[tile] for tile in tiles))
        # A first Power Plant would still have to be built.
        trips = self.plants * (self.eras_left + 0.3) if self.plants else self.eras_left - 1.5
        for debts, tile in enumerate(tiles, start=len(self.player.warps) + 1):
            if debts > trips:
                worth -= 1.9
            if tile in WORKERS:
                worth -= 1.2 if self.hands <= self.player.exosuits else 2.4
            elif tile == "exosuit":
                worth -= 1.4
        if tiles and self.eras_left > 0.5:
            worth += self.change(gain=goods(paradox=1)) * (0.5 + 0.3 * self.player.paradoxes)
        return worth

    def _set_dice(self, shape: str | None, icon: str | None) -> float:
        shapes = (shape,) if shape else SHAPES
        icons = (icon,) if icon else ICONS
        outcomes = [self.breakthrough(f"{s}/{i}") for s in shapes for i in icons]
        worth = sum(outcomes) / len(outcomes)
        if shape and icon:
            # Setting the second die has a price.
            worth -= 0.3
        return worth

    def _row_need(self, spot: int) -> float:
        """How much the player wants to keep the row of this spot for buildings."""
        row = ROWS[spot // COLUMNS]
        need = self.stake(row)
        if row == "power_plant" and not self.plants:
            need += 2
        return need
