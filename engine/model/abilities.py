"""What a Player board, its Leader and its tiles add up to. Computed, never stored."""

from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import astuple, replace

from engine.model.kinds import Action, Building, FreeAction, Passives, WorkerAction
from engine.model.terms import COLUMNS, ROWS, SPOTS, Row

if TYPE_CHECKING:
    from engine.model.box import Box


class Abilities(Struct, frozen=True):
    passives: Passives
    worker_actions: dict[str, WorkerAction]
    free_actions: dict[str, FreeAction]
    free_spots: tuple[int, ...]
    # Where the next building of each type goes; a full row is absent.
    next_spots: dict[Row, int]
    # The left spot of each pair that a Superproject may take.
    superproject_spots: tuple[int, ...]


def leftmost(spots: tuple[int, ...]) -> tuple[int, ...]:
    column = min((spot % COLUMNS for spot in spots), default=0)
    return tuple(spot for spot in spots if spot % COLUMNS == column)


def work_out_abilities(
    box: "Box",
    path: str,
    leader_id: str | None,
    spots: tuple[str | None, ...],
    anomalies: tuple[int, ...],
    cards: tuple[str, ...],
) -> Abilities:
    board = box.boards[path]
    passives = [board.passives]
    actions: dict[str, Action | None] = {}
    in_use = spots if board.uses_abilities else ()
    uncovered = (tile for spot, tile in enumerate(in_use) if tile and spot not in anomalies)
    for tile in map(box.tiles.__getitem__, dict.fromkeys(uncovered)):
        passives.append(tile.passives)
        action = tile.action
        motivating = isinstance(tile, Building) and tile.row in board.motivating_rows
        if motivating and isinstance(action, WorkerAction):
            action = replace(action, motivated=(*action.motivated, "scientist"))
        actions[tile.id] = action
    actions["supply"] = board.supply
    actions["force_workers"] = box.force_workers
    if anomalies:
        actions["anomaly"] = box.seal_anomaly
    if leader_id:
        leader = box.leaders[leader_id]
        passives.append(leader.passives)
        actions[leader.id] = leader.action
    actions |= board.actions
    for card in map(box.cards.__getitem__, cards):
        passives.append(card.passives)
        actions[card.id] = card.action

    free = tuple(s for s in range(len(SPOTS)) if spots[s] is None and s not in anomalies)
    pairs = tuple(spot for spot in free if spot % COLUMNS < COLUMNS - 1 and spot + 1 in free)
    next_spots: dict[Row, int] = {}
    for spot in free:
        next_spots.setdefault(ROWS[spot // COLUMNS], spot)
    return Abilities(
        passives=Passives(*map(sum, zip(*map(astuple, passives), strict=True))),
        worker_actions={k: a for k, a in actions.items() if isinstance(a, WorkerAction)},
        free_actions={k: a for k, a in actions.items() if isinstance(a, FreeAction)},
        free_spots=free,
        next_spots=next_spots,
        superproject_spots=pairs if board.superprojects_anywhere else leftmost(pairs),
    )
