"""Placing a Worker: first the space, then the Worker."""

from collections.abc import Iterator

from engine.events import Placed, SentOut
from engine.model.kinds import WorkerAction
from engine.model.position import Position
from engine.model.state import Placement
from engine.model.steps import Actor, Decision
from engine.model.terms import WORKERS, Obstacle
from engine.rules.actions.performing import fate_on, obstacle_to, perform
from engine.rules.exosuits import spend_exosuit
from engine.rules.holdings import water_rebate


def ready_workers(position: Position, seat: int) -> list[Actor]:
    """An actor for each type of Active Worker, not yet placed."""
    active = position.players[seat].active
    if not any(active.values()):
        return []
    passives = position.passives(seat)
    return [
        Actor(
            seat,
            worker,
            "genius" if worker == "scientist" and passives.scientists_are_geniuses else worker,
            passives.water_rebate,
            placed=False,
        )
        for worker in WORKERS
        if active[worker]
    ]


def _drone(position: Position, seat: int) -> Actor:
    """An actor for an Exosuit that needs no Worker. It counts as a Genius."""
    return Actor(seat, None, "genius", water_rebate(position, seat), placed=False)


def _pilots(position: Position, seat: int, workers: list[Actor]) -> list[Actor]:
    """Who can go to the Main board: a Worker needs an Exosuit that is not a drone."""
    player = position.players[seat]
    if not player.drones:
        return workers
    if player.exosuits > player.drones:
        return [*workers, _drone(position, seat)]
    return [_drone(position, seat)]


def occupied_hexes(position: Position) -> set[str]:
    """Main board spaces with an Exosuit on them, pools included."""
    return {
        placed.space for player in position.players for placed in player.busy if placed.in_exosuit
    }


def main_board_actions(position: Position) -> dict[str, WorkerAction]:
    """What each space of the Main board does at present."""
    return position.box.main_board_actions(position.state.capital_tiles)


def action_at(position: Position, seat: int, space: str) -> WorkerAction:
    """What a space does, whether of the Main board or of the player's own."""
    return main_board_actions(position).get(space) or position.abilities(seat).worker_actions[space]


def main_board_obstacles(
    position: Position, seat: int, workers: list[Actor]
) -> Iterator[tuple[str, Obstacle | None]]:
    """Each Main board space, with what stops the player from using it, or None."""
    occupied, player, spaces = occupied_hexes(position), position.players[seat], position.box.spaces
    pilots, collapsed = _pilots(position, seat, workers), position.state.collapsed
    for space, action in main_board_actions(position).items():
        owner_card = spaces[space].owner_card
        if owner_card and owner_card not in player.cards:
            continue
        if space in collapsed:
            yield space, "collapsed"
        elif space in occupied and not spaces[space].pool:
            yield space, "occupied"
        elif not player.exosuits:
            yield space, "no_exosuit"
        elif owner_card and not player.drones:
            yield space, "no_drone"
        elif owner_card:
            yield space, obstacle_to(position, _drone(position, seat), action)
        else:
            yield space, _obstacle_to_all(position, pilots, action)


def own_board_obstacles(
    position: Position, seat: int, workers: list[Actor]
) -> Iterator[tuple[str, Obstacle | None]]:
    """Each of a player's own spaces, with what stops them from using it, or None."""
    occupied = [placed.space for placed in position.players[seat].busy]
    for space, action in position.abilities(seat).worker_actions.items():
        if space in occupied:
            yield space, "occupied"
        else:
            yield space, _obstacle_to_all(position, workers, action)


def _obstacle_to_all(
    position: Position, workers: list[Actor], action: WorkerAction
) -> Obstacle | None:
    """None if any of the Workers can take the Action, or else the most telling reason."""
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
    if not workers and not position.players[seat].drones:
        return {}
    found: list[tuple[str, Obstacle | None]] = []
    if main and position.players[seat].exosuits:
        found += main_board_obstacles(position, seat, workers)
    if own:
        found += own_board_obstacles(position, seat, workers)
    return {f"place:{space}": space for space, obstacle in found if obstacle is None}


class ChooseWorker(Decision[Actor], frozen=True):
    """Chooses who goes to a space, puts them there and starts its Action."""

    space: str

    def options(self, position: Position, actor: Actor) -> dict[str, Actor]:
        action = action_at(position, actor.seat, self.space)
        candidates = ready_workers(position, actor.seat)
        if space := position.box.spaces.get(self.space):
            candidates = _pilots(position, actor.seat, [] if space.owner_card else candidates)
        return {
            f"worker:{ready.worker or position.box.drone}": ready
            for ready in candidates
            if obstacle_to(position, ready, action) is None
        }

    def choose(self, position: Position, actor: Actor, choice: Actor) -> None:
        worker = choice.worker
        player = position.players[actor.seat]
        action = action_at(position, actor.seat, self.space)
        in_exosuit = self.space in position.box.spaces
        if worker:
            player.active[worker] -= 1
            position.emit(Placed(actor.seat, self.space, worker))
        else:
            player.drones -= 1
            position.emit(SentOut(actor.seat, self.space, position.box.drone))
        if in_exosuit:
            spend_exosuit(player)
        player.busy += (Placement(self.space, worker, fate_on(action, choice), in_exosuit),)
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
