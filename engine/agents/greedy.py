"""The `greedy` agent: it rates each option by rule of thumb and takes the best. No search."""

from random import Random
from typing import Any

from engine import flow
from engine.actions.construct import Construct
from engine.actions.placement import ChooseWorker, action_at
from engine.actions.time_travel import WARP_GOODS
from engine.agents.appraisal import Appraisal
from engine.effects import Offer
from engine.game import View
from engine.goods import goods, total
from engine.phases.power_up import power_up_prices, slot_water
from engine.phases.warp import Pick, warp_price
from engine.steps import Actor
from engine.terms import COLUMNS, ICONS, ROWS, SHAPES, WORKERS

# Options that are this close in worth are chosen between at random, so that games differ.
WHIM = 0.1


def greedy(view: View, random: Random) -> str:
    assert view.seat is not None
    options = flow.options_for(view.position, view.seat)
    if len(options) == 1:
        return next(iter(options))
    mind = Appraisal(view.position, view.seat)
    return max(options, key=lambda key: _rate(mind, key, options[key]) + WHIM * random.random())


def _rate(mind: Appraisal, key: str, choice: Any) -> float:
    """What an option is worth. `choice` is what its key stands for in the rules."""
    step, actor = mind.position.stack[-1]
    box = mind.position.box
    verb, _, name = key.partition(":")
    match verb:
        case "pass":
            return 0.2
        case "place":
            return mind.space(name)
        case "free":
            worth = mind.action(mind.abilities.free_actions[name], Actor(mind.seat))
            # It costs no turn, so a good one comes first; an extra placement waits its turn.
            return worth + 20 * (worth > 0.3 and name not in ("haulani", "exocrawler", "supply"))
        case "worker" if isinstance(step, ChooseWorker):
            return mind.placement(action_at(mind.position, mind.seat, step.space), choice)
        case "pay" | "gain" | "trade" if isinstance(choice, Offer):
            return mind.change(choice.pay, choice.gain)
        case "power":
            return _power_up(mind, choice)
        case "warp":
            return _warp(mind, choice)
        case "construct" if isinstance(step, Construct):
            return mind.construction(step, actor, name)
        case "copy":
            action = box.capital_actions.get(choice) or box.tiles[name].action
            return mind.action(action, actor) if action else 0
        case "recruit" if isinstance(choice, str):
            return mind.recruit(WORKERS[WORKERS.index(choice)])
        case "recruit":
            return mind.change(goods(water=2), choice)
        case "mine":
            return mind.change(gain=((choice, 1),))
        case "research":
            return max(map(mind.breakthrough, SHAPES)) + mind.change(pay=goods(water=3))
        case "set":
            return _set_dice(mind, *choice)
        case "take":
            return mind.breakthrough(name)
        case "spend":
            return -len(choice)
        case "focus":
            price = choice[1] if isinstance(choice, tuple) else ()
            return mind.focus(int(name), actor) + mind.change(pay=price)
        case "amount":
            return mind.paid_trip(choice, actor)
        case "repay":
            return mind.repayment(choice)
        case "retrieve":
            return 1 - mind.change(pay=WARP_GOODS[choice]) + (name == "exosuit")
        case "lose":
            worker, tired = choice
            return mind.change(pay=((worker, 1),)) + (0.5 if tired else 0)
        case "spot":
            return -_row_need(mind, choice)
        case "anomaly":
            return -_row_need(mind, choice[0]) + int(choice[0]) % COLUMNS / 2
        case "give_up":
            return 2 - mind.tile(name)
        case "seal":
            return _row_need(mind, choice)
        case "draft":
            return sum(mind.count(box.endgame_cards[card].most) for card in choice) / 10
        case "refresh":
            return 1
        case _:
            return 0


def _power_up(mind: Appraisal, count: int) -> float:
    """Each Exosuit is worth less than the last, and nothing without a Worker to go in it."""
    at_home = min(mind.plants, len(mind.player.warps), 1)
    pilots = mind.hands + 1 - at_home
    worth = sum(3.2 - 0.3 * n for n in range(min(count, pilots)))
    price = max(mind.change(pay=way) for way in power_up_prices(mind.position, mind.seat)[count])
    water = goods(water=slot_water(mind.position, mind.seat, count))
    return worth + price + mind.change(gain=water)


def _warp(mind: Appraisal, tiles: Pick) -> float:
    """A loan is cheap while Power Plants can be expected to turn it into Time Travel."""
    worth = mind.change(warp_price(tiles), total(WARP_GOODS[tile] for tile in tiles))
    trips = max(1, mind.plants) * (mind.eras_left - (-0.3 if mind.plants else 1.5))
    for debts, tile in enumerate(tiles, start=len(mind.player.warps) + 1):
        worth -= 0 if debts <= trips else 1.9
        if tile in WORKERS:
            worth -= 1.2 if mind.hands <= mind.player.exosuits else 2.4
        elif tile == "exosuit":
            worth -= 1.4
    if tiles and mind.eras_left > 0.5:
        worth += mind.change(gain=goods(paradox=1)) * (0.5 + 0.3 * mind.player.paradoxes)
    return worth


def _set_dice(mind: Appraisal, shape: str | None, icon: str | None) -> float:
    shapes = (shape,) if shape else SHAPES
    icons = (icon,) if icon else ICONS
    outcomes = [mind.breakthrough(f"{s}/{i}") for s in shapes for i in icons]
    return sum(outcomes) / len(outcomes) - 0.3 * bool(shape and icon)


def _row_need(mind: Appraisal, spot: int) -> float:
    """How much the player wants to keep the row of this spot for buildings."""
    row = ROWS[spot // COLUMNS]
    return mind.stake(row) + 2 * (row == "power_plant" and not mind.plants)
