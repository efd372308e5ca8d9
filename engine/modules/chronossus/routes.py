"""Where the Chronossus's tokens stand, and what lies there."""

from collections.abc import Collection
from typing import TypeGuard, cast, get_args

from engine.model.position import Position
from engine.modules.automata.manifests import is_on
from engine.modules.automata.revised import WITHOUT_EXOSUIT
from engine.modules.automata.terms import RevisedAction, TileId
from engine.modules.chronossus.board import CHRONOSSUS, ActionTile, TileSide, TileSlot
from engine.modules.chronossus.options import ALL_TILES_B, TILE_B

SLOTS: tuple[TileSlot, ...] = get_args(TileSlot)
# With Pioneers it covers Genius or Research.
COVERING_TILE: TileId = "c10"
# The module without which a tile's Action does nothing. Only a host's own tiles can come to that.
_NEEDS = {
    "experiment_1": "doomsday",
    "experiment_2": "doomsday",
    "adventure": "pioneers",
    "acquire_guardian": "guardians",
}

# What a token can stand on.
Stop = RevisedAction | TileId


def tiles_for(modules: Collection[str]) -> tuple[TileId, ...]:
    """The tiles for slots I, II and III, in a game with these modules."""
    if "doomsday" in modules:
        return "c07", "c08", "c03"
    if "pioneers" in modules:
        return "c03", "c09", "c11" if "guardians" in modules else "c02"
    if "guardians" in modules:
        return "c02", "c11", "c03"
    return "c01", "c02", "c03"


def is_tile(stop: str) -> TypeGuard[TileId]:
    return stop in TILE_B


def is_on_side_b(position: Position, tile: TileId) -> bool:
    return is_on(position, ALL_TILES_B) or is_on(position, TILE_B[tile])


def side_of(position: Position, tile: TileId) -> TileSide:
    """The side of a tile that is face up."""
    sides: ActionTile = getattr(CHRONOSSUS.numbers(position.box).tiles, tile)
    return sides.b if is_on_side_b(position, tile) else sides.a


def has_action(position: Position, side: TileSide) -> bool:
    return _NEEDS.get(side.action) in position.state.setup.modules


def stops_of(position: Position, token: int) -> list[Stop]:
    """A token's route, with the tiles that lie on it."""
    lying: dict[str, Stop] = dict(zip(SLOTS, CHRONOSSUS.state(position).tiles, strict=True))
    if "pioneers" in position.state.setup.modules:
        lying["genius_or_research"] = COVERING_TILE
    route = CHRONOSSUS.numbers(position.box).route(token)
    return [lying.get(step, cast(Stop, step)) for step in route]


def action_of(position: Position, token: int) -> Stop:
    """What it does if the die shows this token's number."""
    return stops_of(position, token)[CHRONOSSUS.state(position).step_of(token)]


def needs_exosuit(position: Position, stop: Stop) -> bool:
    """Whether rolling this with no Exosuit left makes it pass."""
    if not is_tile(stop):
        return stop not in WITHOUT_EXOSUIT
    side = side_of(position, stop)
    return has_action(position, side) and side.action != "acquire_guardian"
