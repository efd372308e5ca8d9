"""Action rounds: any Free Actions, then one placement or a pass, until all have passed."""

from typing import ClassVar, Literal

from engine.events import FreeActionUsed, Passed, TurnEnded
from engine.model.abilities import Abilities
from engine.model.position import Position
from engine.model.steps import Actor, Decision, Effect
from engine.model.terms import Obstacle
from engine.rules.actions.performing import obstacle_to, perform
from engine.rules.actions.placement import (
    ChooseWorker,
    Obstacles,
    main_board_obstacles,
    own_board_obstacles,
    ready_workers,
    space_obstacles,
)

Move = tuple[Literal["place", "free", "pass"], str]


class ActionRounds(Effect, frozen=True):
    """Begins the Action rounds, with the First Player's turn."""

    def run(self, position: Position, actor: Actor) -> None:
        position.begin("action_rounds")
        position.follow(Actor(position.state.first_player), Turn(), EndTurn())


def _without_worker(seat: int, abilities: Abilities) -> Actor:
    return Actor(seat, rebate=abilities.passives.water_rebate)


def free_action_obstacles(position: Position, seat: int) -> Obstacles:
    """Each of a player's Free Actions, with what stops it, or None."""
    used = position.players[seat].used_free_actions
    abilities = position.abilities(seat)
    actor = _without_worker(seat, abilities)
    found: Obstacles = []
    for space, action in abilities.free_actions.items():
        found.append((space, "used" if space in used else obstacle_to(position, actor, action)))
    return found


def closed_options(position: Position, seat: int) -> dict[str, Obstacle]:
    """What a turn would not offer this player, by option key, with the reason."""
    workers = ready_workers(position, seat)
    spaces = [
        *main_board_obstacles(position, seat, workers),
        *own_board_obstacles(position, seat, workers),
    ]
    closed = {f"place:{space}": why for space, why in spaces if why}
    return closed | {f"free:{k}": why for k, why in free_action_obstacles(position, seat) if why}


class Turn(Decision[Move], frozen=True):
    """A player's turn: a placement or a pass, or a Free Action and then the same question again.

    Contested: Free Actions come before the placement or pass, never after.
    """

    asks_always: ClassVar[bool] = True

    def options(self, position: Position, actor: Actor) -> dict[str, Move]:
        options: dict[str, Move] = {}
        for space, obstacle in space_obstacles(position, actor.seat, main=True, own=True):
            if obstacle is None:
                options[f"place:{space}"] = ("place", space)
        for space, obstacle in free_action_obstacles(position, actor.seat):
            if obstacle is None:
                options[f"free:{space}"] = ("free", space)
        options["pass"] = ("pass", "")
        return options

    def choose(self, position: Position, actor: Actor, choice: Move) -> None:
        kind, space = choice
        player = position.players[actor.seat]
        if kind == "place":
            position.push(actor, ChooseWorker(space))
        elif kind == "free":
            player.used_free_actions += (space,)
            position.emit(FreeActionUsed(actor.seat, space))
            position.push(actor, self)
            abilities = position.abilities(actor.seat)
            perform(position, _without_worker(actor.seat, abilities), abilities.free_actions[space])
        else:
            player.passed = True
            position.emit(Passed(actor.seat))


class EndTurn(Effect, frozen=True):
    """Hands the turn to the next player who has not passed, if there is one."""

    def run(self, position: Position, actor: Actor) -> None:
        position.emit(TurnEnded(actor.seat))
        count = len(position.players)
        for offset in range(1, count + 1):
            seat = (actor.seat + offset) % count
            if not position.players[seat].passed:
                position.follow(Actor(seat), Turn(), self)
                return
