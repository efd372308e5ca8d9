"""What each option of a question is worth. A module's rules of thumb extend this class."""

from typing import Any

from engine.agents.heuristics.appraisal import Appraisal
from engine.model.goods import goods, total
from engine.model.steps import Actor
from engine.model.terms import COLUMNS, ICONS, ROWS, SHAPES, WORKERS
from engine.rules.actions.construct import Construct
from engine.rules.actions.placement import ChooseWorker, action_at
from engine.rules.actions.time_travel import WARP_GOODS
from engine.rules.effects import Offer
from engine.rules.phases.power_up import power_up_prices, slot_water
from engine.rules.phases.warp import Pick, warp_price


class Rating(Appraisal):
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
                # It costs no turn, so a good one comes first; an extra placement waits its turn.
                return worth + 20 * (
                    worth > 0.3 and name not in ("haulani", "exocrawler", "supply")
                )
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
                return 1 - self.change(pay=WARP_GOODS[choice]) + (name == "exosuit")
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
            case _:
                return 0

    def _power_up(self, count: int) -> float:
        """Each Exosuit is worth less than the last, and nothing without a Worker to go in it."""
        at_home = min(self.plants, len(self.player.warps), 1)
        pilots = self.hands + 1 - at_home
        worth = sum(3.2 - 0.3 * n for n in range(min(count, pilots)))
        price = max(
            self.change(pay=way) for way in power_up_prices(self.position, self.seat)[count]
        )
        water = goods(water=slot_water(self.position, self.seat, count))
        return worth + price + self.change(gain=water)

    def _warp(self, tiles: Pick) -> float:
        """A loan is cheap while Power Plants can be expected to turn it into Time Travel."""
        worth = self.change(warp_price(tiles), total(WARP_GOODS[tile] for tile in tiles))
        trips = max(1, self.plants) * (self.eras_left - (-0.3 if self.plants else 1.5))
        for debts, tile in enumerate(tiles, start=len(self.player.warps) + 1):
            worth -= 0 if debts <= trips else 1.9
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
        return sum(outcomes) / len(outcomes) - 0.3 * bool(shape and icon)

    def _row_need(self, spot: int) -> float:
        """How much the player wants to keep the row of this spot for buildings."""
        row = ROWS[spot // COLUMNS]
        return self.stake(row) + 2 * (row == "power_plant" and not self.plants)
