"""The Energy Pool, from which the Chronossus powers its Exosuits."""

from collections import defaultdict
from fractions import Fraction
from math import comb

from engine.events import PoweredUp
from engine.model.goods import goods
from engine.model.position import Position
from engine.model.steps import Actor, Effect
from engine.modules.automata.manifests import is_on
from engine.modules.automata.terms import SEAT
from engine.modules.chronossus.board import CHRONOSSUS
from engine.modules.chronossus.events import CoresAdded, EnergyDrawn
from engine.modules.chronossus.options import FREE_EXOSUIT
from engine.rules.holdings import gain


def add_cores(position: Position, count: int) -> None:
    if count:
        CHRONOSSUS.update(position, charged=CHRONOSSUS.state(position).charged + count)
        position.emit(CoresAdded(SEAT, count))


def powered_by(position: Position, charged: int, *, after_impact: bool) -> tuple[int, int]:
    """The Exosuits that so many charged cores power, and how many of the cores are surplus."""
    pool = CHRONOSSUS.numbers(position.box).energy_pool
    least = pool.least_after_impact if after_impact else pool.least_before_impact
    most = pool.most_after_impact if after_impact else pool.most_before_impact
    wanted = least + is_on(position, FREE_EXOSUIT) + charged
    return min(wanted, most), min(charged, max(0, wanted - most))


def exosuit_odds(position: Position, *, after_impact: bool) -> dict[int, Fraction]:
    """The chance of each number of Exosuits at its next Power up, from the bag as it is now."""
    bag = CHRONOSSUS.state(position)
    drawn = min(CHRONOSSUS.numbers(position.box).energy_pool.drawn, bag.charged + bag.exhausted)
    odds: dict[int, Fraction] = defaultdict(Fraction)
    for charged in range(drawn + 1):
        if ways := comb(bag.charged, charged) * comb(bag.exhausted, drawn - charged):
            count, _surplus = powered_by(position, charged, after_impact=after_impact)
            odds[count] += Fraction(ways, comb(bag.charged + bag.exhausted, drawn))
    return dict(odds)


class ChronossusPowersUp(Effect, frozen=True):
    """Draws cores, and powers an Exosuit more for each charged one. Drones are powered first."""

    def run(self, position: Position, actor: Actor) -> None:
        numbers, board = CHRONOSSUS.numbers(position.box), CHRONOSSUS.state(position)
        bag = ["charged"] * board.charged + ["exhausted"] * board.exhausted
        for _ in range(min(numbers.energy_pool.drawn, len(bag))):
            bag.remove(position.roll("energy_pool", SEAT, bag))
        charged = board.charged - bag.count("charged")
        exhausted = board.exhausted - bag.count("exhausted")
        position.emit(EnergyDrawn(SEAT, charged, exhausted))
        # One exhausted core goes back, and the rest leave the game.
        kept = bag.count("exhausted") + min(1, exhausted)
        CHRONOSSUS.update(position, charged=bag.count("charged"), exhausted=kept)

        bot = position.players[SEAT]
        count, surplus = powered_by(position, charged, after_impact=position.state.after_impact)
        bot.exosuits, bot.drones = count, min(count, bot.drones_owned)
        position.emit(PoweredUp(SEAT, count))
        if is_on(position, FREE_EXOSUIT):
            gain(position, SEAT, goods(vp=surplus * numbers.harder.vp_per_surplus_core))
