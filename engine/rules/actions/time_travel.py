"""Power Plants: moving Focus into the past and repaying a Warp tile there."""

from engine.events import FocusSet, Repaid
from engine.model.goods import Goods, goods
from engine.model.position import Position
from engine.model.steps import Actor, Decision
from engine.model.terms import WARP_TILES, Obstacle, WarpTile
from engine.rules.effects import Gain, pay_one_of
from engine.rules.holdings import after_rebate, can_pay, deduct, held, pay

# What each Warp tile brings, and so what repays it.
WARP_GOODS: dict[WarpTile, Goods] = {
    tile: ((tile, 2 if tile == "water" else 1),) for tile in WARP_TILES
}


def _turn_to(position: Position, actor: Actor, era: int) -> None:
    """Puts the player's Focus on an Era, and offers a repayment there."""
    position.players[actor.seat].focus = era
    position.emit(FocusSet(actor.seat, era))
    position.push(actor, Repay())


class SetFocus(Decision[int], frozen=True):
    """Moves Focus to a past Era within range, which counts from the present Era."""

    range: int
    # The fewest Eras that it must go back.
    at_least: int = 1
    # Labs extend Power Plants only.
    power_plant: bool = True

    def obstacle(self, position: Position, actor: Actor) -> Obstacle | None:
        return "no_past" if position.state.era == 1 else None

    def options(self, position: Position, actor: Actor) -> dict[str, int]:
        reach = self.range
        if self.power_plant:
            reach += position.passives(actor.seat).range_bonus
        now = position.state.era
        return {f"focus:{era}": era for era in range(max(1, now - reach), now - self.at_least + 1)}

    def choose(self, position: Position, actor: Actor, choice: int) -> None:
        _turn_to(position, actor, choice)


class FocusForWater(Decision[tuple[int, Goods]], frozen=True):
    """Moves Focus for 1 Water an Era that Labs do not cover, and at least 1."""

    def obstacle(self, position: Position, actor: Actor) -> Obstacle | None:
        if position.state.era == 1:
            return "no_past"
        return None if self.options(position, actor) else "cannot_pay"

    def options(self, position: Position, actor: Actor) -> dict[str, tuple[int, Goods]]:
        bonus = position.passives(actor.seat).range_bonus
        now = position.state.era
        prices = {
            era: after_rebate(goods(water=max(1, now - era - bonus)), actor)
            for era in range(1, now)
        }
        return {
            f"focus:{era}": (era, price)
            for era, price in prices.items()
            if can_pay(position.players[actor.seat], price)
        }

    def choose(self, position: Position, actor: Actor, choice: tuple[int, Goods]) -> None:
        era, price = choice
        pay(position, actor.seat, price)
        _turn_to(position, actor, era)


class FocusForResources(Decision[int], frozen=True):
    """Pays x Titanium, Uranium or Gold for x VP and goes back x Eras, or further with Labs."""

    def obstacle(self, position: Position, actor: Actor) -> Obstacle | None:
        if position.state.era == 1:
            return "no_past"
        return None if self.options(position, actor) else "cannot_pay"

    def options(self, position: Position, actor: Actor) -> dict[str, int]:
        most = min(position.state.era - 1, held(position.players[actor.seat], "tug"))
        return {f"amount:{x}": x for x in range(1, most + 1)}

    def choose(self, position: Position, actor: Actor, choice: int) -> None:
        position.push(
            actor,
            pay_one_of(goods(tug=choice)),
            Gain(goods(vp=choice)),
            SetFocus(choice, at_least=choice),
        )


class Repay(Decision[WarpTile], frozen=True):
    """Repays a Warp tile in the Era in Focus, which moves the Time Travel marker.

    A Worker that is sent back must be Active, and of the tile's own type.
    """

    def options(self, position: Position, actor: Actor) -> dict[str, WarpTile]:
        player = position.players[actor.seat]
        return {
            f"repay:{tile}": tile
            for tile in WARP_TILES
            if player.warps.get(tile) == player.focus and can_pay(player, WARP_GOODS[tile])
        }

    def choose(self, position: Position, actor: Actor, choice: WarpTile) -> None:
        player = position.players[actor.seat]
        deduct(player, WARP_GOODS[choice])
        last_step = len(position.board(actor.seat).time_travel_vp) - 1
        player.time_travel = min(player.time_travel + 1, last_step)
        position.emit(Repaid(actor.seat, choice, player.warps.pop(choice), player.time_travel))

    def may_skip(self) -> bool:
        return True
