"""What a Player board, its Leader and its tiles add up to. Computed, never stored."""

from collections.abc import Iterable, Mapping

from msgspec import Struct
from msgspec.structs import astuple

from engine.model.kinds import NO_PASSIVES, Action, Board, FreeAction, Passives, WorkerAction
from engine.model.terms import COLUMNS, ROWS, SPOTS, Row


class Abilities(Struct, frozen=True):
    """What a player's board, Leader, tiles and cards let them do at present."""

    passives: Passives
    worker_actions: dict[str, WorkerAction]
    free_actions: dict[str, FreeAction]
    free_spots: tuple[int, ...]
    # Where the next building of each type goes; a full row is absent.
    next_spots: dict[Row, int]
    # The left spot of each pair that a Superproject may take.
    superproject_spots: tuple[int, ...]


def leftmost(spots: tuple[int, ...]) -> tuple[int, ...]:
    """Those of the spots that are in the leftmost column that any of them is in."""
    column = min([spot % COLUMNS for spot in spots], default=0)
    return tuple([spot for spot in spots if spot % COLUMNS == column])


def _sum_of(sources: Iterable[Passives]) -> Passives:
    """Several components' passives, added up field by field."""
    giving = [passives for passives in sources if passives is not NO_PASSIVES]
    if len(giving) == 1:
        return giving[0]
    return Passives(*map(sum, zip(*map(astuple, giving), strict=True)))


def add_up(
    board: Board,
    sources: Iterable[Passives],
    actions: Mapping[str, Action | None],
    spots: tuple[str | None, ...],
    anomalies: tuple[int, ...],
) -> Abilities:
    """The abilities of a player with these passives and Actions, and these spots taken."""
    free = tuple([s for s in range(len(SPOTS)) if spots[s] is None and s not in anomalies])
    pairs = tuple([spot for spot in free if spot % COLUMNS < COLUMNS - 1 and spot + 1 in free])
    next_spots: dict[Row, int] = {}
    for spot in free:
        next_spots.setdefault(ROWS[spot // COLUMNS], spot)
    return Abilities(
        passives=_sum_of(sources),
        worker_actions={k: a for k, a in actions.items() if isinstance(a, WorkerAction)},
        free_actions={k: a for k, a in actions.items() if isinstance(a, FreeAction)},
        free_spots=free,
        next_spots=next_spots,
        superproject_spots=pairs if board.superprojects_anywhere else leftmost(pairs),
    )
