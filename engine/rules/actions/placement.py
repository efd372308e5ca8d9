"""Placing a Worker: first the space, then the Worker."""

from collections.abc import Sequence
from functools import lru_cache
from operator import itemgetter

from engine.events import Placed, SentOut
from engine.model.kinds import WorkerAction
from engine.model.position import Position
from engine.model.state import Placement
from engine.model.steps import Actor, Decision
from engine.model.terms import WORKERS, Obstacle
from engine.rules.actions.performing import fate_on, obstacle_to, perform
from engine.rules.exosuits import spend_exosuit
from engine.rules.holdings import water_rebate

# Spaces or Free Actions by name, each with what stops a player from using it, or None.
Obstacles = list[tuple[str, Obstacle | None]]

_by_type = itemgetter(*WORKERS)


def ready_workers(position: Position, seat: int) -> Sequence[Actor]:
    """An actor for each type of Active Worker, not yet placed."""
    passives, active = position.passives(seat), _by_type(position.players[seat].active)
    return _actors(seat, active, passives.scientists_are_geniuses, passives.water_rebate)


@lru_cache(maxsize=2048)
def _actors(seat: int, active: tuple[int, ...], promoted: int, rebate: int) -> Sequence[Actor]:
    """The actors for so many Workers of each type. Scientists that are `promoted` are Geniuses."""
    return tuple(
        Actor(seat, kind, "genius" if promoted and kind == "scientist" else kind, rebate, False)
        for kind, count in zip(WORKERS, active, strict=True)
        if count
    )


def _drone(position: Position, seat: int) -> Actor:
    """An actor for an Exosuit that needs no Worker. It counts as a Genius."""
    return Actor(seat, None, "genius", water_rebate(position, seat), placed=False)


def _pilots(position: Position, seat: int, workers: Sequence[Actor]) -> Sequence[Actor]:
    """Who can go to the Main board: a Worker needs an Exosuit that is not a drone."""
    player = position.players[seat]
    if not player.drones:
        return workers
    if player.exosuits > player.drones:
        return [*workers, _drone(position, seat)]
    return [_drone(position, seat)]


def occupied_hexes(position: Position) -> set[str]:
    """Main board spaces with an Exosuit on them, pools included."""
    occupied = set()
    for player in position.players:
        for placed in player.busy:
            if placed.in_exosuit:
                occupied.add(placed.space)
    return occupied


def main_board_actions(position: Position) -> dict[str, WorkerAction]:
    """What each space of the Main board does at present."""
    return position.box.main_board_actions(position.state.capital_tiles)


def action_at(position: Position, seat: int, space: str) -> WorkerAction:
    """What a space does, whether of the Main board or of the player's own."""
    return main_board_actions(position).get(space) or position.abilities(seat).worker_actions[space]


def main_board_obstacles(position: Position, seat: int, workers: Sequence[Actor]) -> Obstacles:
    """Each Main board space, with what stops the player from using it, or None."""
    occupied, player, spaces = occupied_hexes(position), position.players[seat], position.box.spaces
    pilots, collapsed = _pilots(position, seat, workers), position.state.collapsed
    found: Obstacles = []
    for space, action in main_board_actions(position).items():
        owner_card = spaces[space].owner_card
        if owner_card and owner_card not in player.cards:
            continue
        obstacle: Obstacle | None
        if space in collapsed:
            obstacle = "collapsed"
        elif space in occupied and not spaces[space].pool:
            obstacle = "occupied"
        elif not player.exosuits:
            obstacle = "no_exosuit"
        elif not owner_card:
            obstacle = _obstacle_to_all(position, pilots, action)
        elif not player.drones:
            obstacle = "no_drone"
        else:
            obstacle = obstacle_to(position, _drone(position, seat), action)
        found.append((space, obstacle))
    return found


def own_board_obstacles(position: Position, seat: int, workers: Sequence[Actor]) -> Obstacles:
    """Each of a player's own spaces, with what stops them from using it, or None."""
    occupied = [placed.space for placed in position.players[seat].busy]
    found: Obstacles = []
    for space, action in position.abilities(seat).worker_actions.items():
        obstacle = "occupied" if space in occupied else _obstacle_to_all(position, workers, action)
        found.append((space, obstacle))
    return found


def _obstacle_to_all(
    position: Position, workers: Sequence[Actor], action: WorkerAction
) -> Obstacle | None:
    """None if any of the Workers can take the Action, or else the most telling reason."""
    reason: Obstacle = "wrong_worker" if workers else "no_worker"
    for actor in workers:
        if actor.role not in action.workers and actor.role != "genius":
            continue
        if action.pay:
            obstacle = obstacle_to(position, actor, action)
        else:
            # A third of a game's time goes into these checks, so the usual case skips a call.
            obstacle = action.effects[0].obstacle(position, actor)
        if obstacle is None:
            return None
        if obstacle != "wrong_worker":
            reason = obstacle
    return reason


def space_obstacles(position: Position, seat: int, *, main: bool, own: bool) -> Obstacles:
    """Each space with what stops it, or None. A board that nobody could go to is left out."""
    workers = ready_workers(position, seat)
    if not workers and not position.players[seat].drones:
        return []
    found: Obstacles = []
    if main and position.players[seat].exosuits:
        found += main_board_obstacles(position, seat, workers)
    if own:
        found += own_board_obstacles(position, seat, workers)
    return found


def open_spaces(position: Position, seat: int, *, main: bool, own: bool) -> dict[str, str]:
    """The spaces that take one of the player's Workers, by option key."""
    found = space_obstacles(position, seat, main=main, own=own)
    return {f"place:{space}": space for space, obstacle in found if obstacle is None}


class ChooseWorker(Decision[Actor], frozen=True):
    """Chooses who goes to a space, puts them there and starts its Action."""

    space: str

    def options(self, position: Position, actor: Actor) -> dict[str, Actor]:
        action = action_at(position, actor.seat, self.space)
        candidates = ready_workers(position, actor.seat)
        if space := position.box.spaces.get(self.space):
            candidates = _pilots(position, actor.seat, [] if space.owner_card else candidates)
        options = {}
        for ready in candidates:
            if obstacle_to(position, ready, action) is None:
                options[f"worker:{ready.worker or position.box.drone}"] = ready
        return options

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
