"""Paradoxes, the Anomalies that they cause, and sealing those."""

from msgspec.structs import replace

from engine.events import AnomalyPlaced, AnomalySealed, AnomalyStruck, BuildingGivenUp, Paid
from engine.model.abilities import leftmost
from engine.model.position import Position
from engine.model.steps import Actor, Decision
from engine.model.terms import BESIDE_BOARD, spot_name
from engine.rules.retrieve import Retrieve
from engine.rules.stacks import put_under

PARADOXES_FOR_ANOMALY = 3
# The space of a Worker whose building has gone from under it.
SET_ASIDE = "aside"


def paradox_limit(position: Position, seat: int) -> int:
    """The number of Paradoxes that brings an Anomaly."""
    return PARADOXES_FOR_ANOMALY + position.passives(seat).extra_paradoxes


def add_paradoxes(position: Position, seat: int, count: int) -> bool:
    """Gives a player Paradoxes, and returns whether an Anomaly is now due.

    If so all their Paradoxes are gone, any surplus too.
    """
    player = position.players[seat]
    player.paradoxes += count
    if player.paradoxes < paradox_limit(position, seat):
        return False
    player.paradoxes = 0
    position.emit(AnomalyStruck(seat))
    return True


class PlaceAnomaly(Decision[tuple[int, bool]], frozen=True):
    """Puts an Anomaly on the Player board.

    The choice is a spot, and whether its building is given up instead.
    """

    def options(self, position: Position, actor: Actor) -> dict[str, tuple[int, bool]]:
        player = position.players[actor.seat]
        board = position.board(actor.seat)
        free = position.abilities(actor.seat).free_spots
        buildings = tuple(
            spot
            for spot, tile in enumerate(player.spots)
            if tile in position.box.buildings and spot not in player.anomalies
        )
        if free:
            spots = free if board.anomalies_anywhere else leftmost(free)
        else:
            spots = buildings or (BESIDE_BOARD,)
        options = {f"anomaly:{spot_name(spot)}": (spot, False) for spot in spots}
        if board.may_give_up_building:
            options |= {f"give_up:{player.spots[spot]}": (spot, True) for spot in buildings}
        return options

    def choose(self, position: Position, actor: Actor, choice: tuple[int, bool]) -> None:
        spot, give_up = choice
        if give_up:
            _give_up_building(position, actor.seat, spot)
            return
        player = position.players[actor.seat]
        player.anomalies = tuple(sorted((*player.anomalies, spot)))
        position.emit(AnomalyPlaced(actor.seat, spot))


# Contested: Harmony B is offered the retrieval even when it gives up a building instead.
SUFFER_ANOMALY = (PlaceAnomaly(), Retrieve(optional=True))


def _give_up_building(position: Position, seat: int, spot: int) -> None:
    player = position.players[seat]
    building = player.spots[spot]
    assert building
    player.spots = (*player.spots[:spot], None, *player.spots[spot + 1 :])
    player.used_free_actions = tuple(used for used in player.used_free_actions if used != building)
    player.busy = tuple(
        replace(placed, space=SET_ASIDE, fate="tired") if placed.space == building else placed
        for placed in player.busy
    )
    put_under(position, building)
    position.emit(BuildingGivenUp(seat, building))


class SealAnomaly(Decision[int], frozen=True):
    """Removes an Anomaly, and with it the Worker that was just placed, if one was."""

    optional: bool = False

    def may_skip(self) -> bool:
        return self.optional

    def options(self, position: Position, actor: Actor) -> dict[str, int]:
        return {f"seal:{spot_name(s)}": s for s in position.players[actor.seat].anomalies}

    def choose(self, position: Position, actor: Actor, choice: int) -> None:
        player = position.players[actor.seat]
        index = player.anomalies.index(choice)
        player.anomalies = player.anomalies[:index] + player.anomalies[index + 1 :]
        if actor.worker:
            position.emit(Paid(actor.seat, ((actor.worker, 1),)))
            player.busy = player.busy[:-1]
        position.emit(AnomalySealed(actor.seat, choice))
