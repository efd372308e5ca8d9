"""Placing a Worker: first the space, then the Worker."""

from collections.abc import Iterator

from engine.actions.performing import fate_on, obstacle_to, perform
from engine.components.kinds import WorkerAction
from engine.events import Placed
from engine.exosuits import spend_exosuit
from engine.holdings import water_rebate
from engine.position import Position
from engine.state import Placement
from engine.steps import Actor, Decision
from engine.terms import WORKERS, Obstacle


def ready_workers(position: Position, seat: int) -> list[Actor]:
    """An actor for each type of Active Worker, not yet placed."""
    active = position.players[seat].active
    passives = position.passives(seat)
    rebate = water_rebate(position, seat)
    return [
        Actor(
            seat,
            worker,
            "genius" if worker == "scientist" and passives.scientists_are_geniuses else worker,
            rebate,
            placed=False,
        )
        for worker in WORKERS
        if active[worker]
    ]


def occupied_hexes(position: Position) -> set[str]:
    """Main board spaces with a Worker on them, pools included."""
    return {
        placed.space for player in position.players for placed in player.busy if placed.in_exosuit
    }


def main_board_actions(position: Position) -> dict[str, WorkerAction]:
    return position.box.main_board_actions(position.state.capital_tiles)


def action_at(position: Position, seat: int, space: str) -> WorkerAction:
    return main_board_actions(position).get(space) or position.abilities(seat).worker_actions[space]


def main_board_obstacles(
    position: Position, seat: int, workers: list[Actor]
) -> Iterator[tuple[str, Obstacle | None]]:
    occupied = occupied_hexes(position)
    for space, action in main_board_actions(position).items():
        if space in position.state.collapsed:
            yield space, "collapsed"
        elif space in occupied and not position.box.spaces[space].pool:
            yield space, "occupied"
        elif not position.players[seat].exosuits:
            yield space, "no_exosuit"
        else:
            yield space, _obstacle_to_all(position, workers, action)


def own_board_obstacles(
    position: Position, seat: int, workers: list[Actor]
) -> Iterator[tuple[str, Obstacle | None]]:
    occupied = [placed.space for placed in position.players[seat].busy]
    for space, action in position.abilities(seat).worker_actions.items():
        yield (
            space,
            "occupied" if space in occupied else _obstacle_to_all(position, workers, action),
        )


def _obstacle_to_all(
    position: Position, workers: list[Actor], action: WorkerAction
) -> Obstacle | None:
    reason: Obstacle = "wrong_worker" if workers else "no_worker"
    for actor in workers:
        obstacle = obstacle_to(position, actor, action)
        if obstacle is None:
            return None
        if obstacle != "wrong_worker":
            reason = obstacle
    return reason


def open_spaces(position: Position, seat: int, *, main: bool, own: bool) -> dict[str, str]:
    """The spaces that take one of the player's Workers, by option key."""
    workers = ready_workers(position, seat)
    if not workers:
        return {}
    found: list[tuple[str, Obstacle | None]] = []
    if main and position.players[seat].exosuits:
        found += main_board_obstacles(position, seat, workers)
    if own:
        found += own_board_obstacles(position, seat, workers)
    return {f"place:{space}": space for space, obstacle in found if obstacle is None}


class ChooseWorker(Decision[Actor], frozen=True):
    space: str

    def options(self, position: Position, actor: Actor) -> dict[str, Actor]:
        action = action_at(position, actor.seat, self.space)
        return {
            f"worker:{ready.worker}": ready
            for ready in ready_workers(position, actor.seat)
            if obstacle_to(position, ready, action) is None
        }

    def choose(self, position: Position, actor: Actor, choice: Actor) -> None:
        worker = choice.worker
        assert worker
        player = position.players[actor.seat]
        action = action_at(position, actor.seat, self.space)
        in_exosuit = self.space in position.box.spaces
        if in_exosuit:
            spend_exosuit(player)
        player.active[worker] -= 1
        player.busy += (Placement(self.space, worker, fate_on(action, choice), in_exosuit),)
        position.emit(Placed(actor.seat, self.space, worker))
        perform(position, Actor(actor.seat, worker, choice.role, choice.rebate), action)


class ExtraPlacement(Decision[str], frozen=True):
    """A whole placement as a Free Action, on the Main board or on the player's own."""

    main_board: bool

    def obstacle(self, position: Position, actor: Actor) -> Obstacle | None:
        return None if self.options(position, actor) else "nowhere_to_place"

    def options(self, position: Position, actor: Actor) -> dict[str, str]:
        return open_spaces(position, actor.seat, main=self.main_board, own=not self.main_board)

    def choose(self, position: Position, actor: Actor, choice: str) -> None:
        position.push(Actor(actor.seat), ChooseWorker(choice))
