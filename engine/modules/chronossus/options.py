"""The Chronossus's ways to be harder. Each is a manifest that needs it."""

from engine.model.manifest import Module
from engine.model.position import Position
from engine.modules.automata.manifests import close_right_council, is_on, options_of
from engine.modules.automata.terms import TileId
from engine.modules.chronossus.board import NAME

_option = options_of(NAME)


def _one_of(key: str, counts: tuple[int, ...], *needs: str) -> dict[int, Module]:
    """Options that set one number, and so exclude each other."""
    return {
        count: _option(
            f"{key}-{count}",
            *needs,
            excludes=tuple(f"{NAME}-{key}-{other}" for other in counts if other != count),
        )
        for count in counts
    }


def count_in(position: Position, choices: dict[int, Module], otherwise: int) -> int:
    """The number that one of such options has set."""
    return next((count for count, one in choices.items() if is_on(position, one)), otherwise)


COUNCIL = _option("council", equip=close_right_council)
ALL_TILES_B = _option("tiles-b")
TILE_B: dict[TileId, Module] = {
    "c01": _option("c01-b"),
    "c02": _option("c02-b"),
    "c03": _option("c03-b"),
    "c07": _option("c07-b", "doomsday"),
    "c08": _option("c08-b", "doomsday"),
    "c09": _option("c09-b", "pioneers"),
    "c10": _option("c10-b", "pioneers"),
    "c11": _option("c11-b", "guardians"),
}
SWAPPED_TILES = _option("swapped-tiles")
# For variety. It is no harder.
DEALT_TILES = _option("dealt-tiles")
MORE_CORES = _one_of("cores", (1, 2, 3))
FREE_EXOSUIT = _option("free-exosuit")
CORES_SCORE = _option("cores-score")
OBJECTIVES = _one_of("objectives", (2, 1, 0))
FAILURES_SCORE = _option("failures-score")
NEW_SHAPES = _option("new-shapes")

MARKED_EXPERIMENTS = _one_of("marked", (1, 2, 3), "doomsday")
UPGRADE_BOARD_B = _option("upgrades-b", "pioneers")
TOKENS_SCORE = _option("tokens-score", "pioneers")
LATE_GUARDIANS_SCORE = _option("late-guardians-score", "guardians")
FIRST_GUARDIAN = _option("first-guardian", "guardians")
SLOTS_SCORE = _option("slots-score", "alternate-timeline")

OPTIONS = (
    *(COUNCIL, ALL_TILES_B, *TILE_B.values(), SWAPPED_TILES, DEALT_TILES),
    *(*MORE_CORES.values(), FREE_EXOSUIT, CORES_SCORE, *OBJECTIVES.values()),
    *(FAILURES_SCORE, NEW_SHAPES, *MARKED_EXPERIMENTS.values(), UPGRADE_BOARD_B, TOKENS_SCORE),
    *(LATE_GUARDIANS_SCORE, FIRST_GUARDIAN, SLOTS_SCORE),
)

_HARD = (ALL_TILES_B, MORE_CORES[1], FAILURES_SCORE)
_BRUTAL = (
    *(COUNCIL, ALL_TILES_B, SWAPPED_TILES, MORE_CORES[3], FREE_EXOSUIT, CORES_SCORE),
    *(OBJECTIVES[0], FAILURES_SCORE, NEW_SHAPES),
)
LEVELS = {
    f"{NAME}-standard": (),
    f"{NAME}-hard": tuple(option.name for option in _HARD),
    f"{NAME}-brutal": tuple(option.name for option in _BRUTAL),
}
