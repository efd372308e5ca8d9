"""The base game's numbers as a host may correct them, and the components that they then make."""

from typing import Annotated, Any, Literal, TypeVar, cast

from msgspec import Meta
from msgspec.structs import replace

from engine.components import boards, chance, paths
from engine.components.buildings import BUILDINGS
from engine.components.superprojects import SUPERPROJECTS
from engine.corrections.overlay import Unfit
from engine.corrections.schema import Count, Numbers, Signed
from engine.model.box import Box
from engine.model.goods import Goods, bundle
from engine.model.kinds import Board, Dice, Start, Superproject
from engine.model.terms import (
    COLUMNS,
    ERAS,
    ICONS,
    ROWS,
    SHAPES,
    TOP_MORALE,
    WORKERS,
    Asset,
    Path,
    Resource,
    Row,
    Worker,
)

T = TypeVar("T")
Shape = Literal["circle", "triangle", "square"]
Icon = Literal["time_travel", "warfare", "genetics", "technology", "society"]

RECRUITS_A_CARD = 4
_Digit = Annotated[int, Meta(ge=0, le=9)]
_Die = Annotated[tuple[T, ...], Meta(min_length=6, max_length=6)]
# Each Era uses up a card.
_Deck = Annotated[tuple[T, ...], Meta(min_length=ERAS, max_length=20)]
_MoraleTrack = Annotated[tuple[T, ...], Meta(min_length=TOP_MORALE, max_length=TOP_MORALE)]
_SpotCosts = Annotated[
    tuple[dict[Literal[Resource, "water"], _Digit], ...],
    Meta(min_length=COLUMNS, max_length=COLUMNS),
]


class DiceNumbers(Numbers, frozen=True):
    paradox: _Die[Annotated[int, Meta(ge=0, le=3)]]
    shape: _Die[Shape]
    icon: _Die[Literal[Icon, "any"]]

    def __post_init__(self) -> None:
        # Research rolls again until it finds a tile that is left, which may be any of them.
        for key, needed in (("shape", SHAPES), ("icon", ICONS)):
            if missing := [face for face in needed if face not in getattr(self, key)]:
                raise Unfit(key, f"no face shows {missing[0]}. It needs {', '.join(needed)}")


class SuperprojectNumbers(Numbers, frozen=True):
    vp: Count
    cost: dict[Literal[Resource, "water", "core", Worker], _Digit]
    one: Annotated[tuple[Literal[Shape, Icon], ...], Meta(max_length=2)]
    two: tuple[Shape, Shape]

    def __post_init__(self) -> None:
        if (workers := sum(self.cost.get(worker, 0) for worker in WORKERS)) > 1:
            raise Unfit("cost", f"it has {workers} Workers. A Superproject takes at most 1")
        if self.one and not (self.one[0] in SHAPES and self.one[-1] in ICONS):
            raise Unfit("one", 'it takes a shape and then an icon, as ["circle", "warfare"], or []')


class PoolCards(Numbers, frozen=True):
    mine: _Deck[Annotated[tuple[Resource, ...], Meta(min_length=5, max_length=5)]]
    recruit: _Deck[dict[Worker, _Digit]]

    def __post_init__(self) -> None:
        for position, card in enumerate(self.recruit, start=1):
            if (workers := sum(card.values())) != RECRUITS_A_CARD:
                reason = f"it has {workers} Workers. A card takes {RECRUITS_A_CARD}"
                raise Unfit("recruit", reason, position)


class StartNumbers(Numbers, frozen=True):
    assets: dict[Asset, Count]
    active: dict[Worker, _Digit]
    tired: dict[Worker, _Digit]
    random_breakthroughs: Annotated[int, Meta(ge=0, le=2)]


class EvacuationNumbers(Numbers, frozen=True):
    vp: Count
    set_vp: Count


class BoardNumbers(Numbers, frozen=True):
    morale_start: Annotated[int, Meta(ge=1, le=TOP_MORALE)]
    morale_vp: _MoraleTrack[Signed]
    supply_water: _MoraleTrack[Count]
    supply_at_top_vp: Count
    time_travel_vp: Annotated[tuple[Count, ...], Meta(min_length=5, max_length=11)]
    power_plant: _SpotCosts
    factory: _SpotCosts
    life_support: _SpotCosts
    lab: _SpotCosts


class BaseNumbers(Numbers, frozen=True):
    """All the base game's numbers. Each field is a section of a components file."""

    dice: DiceNumbers
    building_vp: dict[Row, Annotated[tuple[Count, ...], Meta(min_length=15, max_length=15)]]
    superprojects: dict[str, SuperprojectNumbers]
    pool_cards: PoolCards
    start: dict[Path, StartNumbers]
    evacuation: dict[str, EvacuationNumbers]
    board: dict[str, BoardNumbers]


def _amounts(some: Goods) -> dict[Any, int]:
    return dict(some)


def _board_numbers(board: Board) -> BoardNumbers:
    costs = tuple(map(_amounts, board.spot_costs))
    return BoardNumbers(
        board.morale_start,
        board.morale_vp,
        board.supply_water,
        board.supply_at_top_vp,
        board.time_travel_vp,
        *(costs[first : first + COLUMNS] for first in range(0, len(costs), COLUMNS)),
    )


_BOARDS = {"a": boards.SIDE_A, **{f"{path}_b": board for path, board in boards.SIDE_B.items()}}

BASE = BaseNumbers(
    dice=DiceNumbers(
        chance.DICE.paradox, cast(Any, chance.DICE.shape), cast(Any, chance.DICE.icon)
    ),
    building_vp={row: tuple(b.vp for b in BUILDINGS if b.row == row) for row in ROWS},
    superprojects={
        tile.id: SuperprojectNumbers(
            tile.vp,
            _amounts(tile.cost),
            cast(Any, tuple(tile.one.split("/")) if tile.one else ()),
            cast(Any, tile.two),
        )
        for tile in SUPERPROJECTS
    },
    pool_cards=PoolCards(chance.MINE_CARDS, tuple(map(_amounts, chance.RECRUIT_CARDS))),
    start={
        path: StartNumbers(
            _amounts(own.assets),
            _amounts(own.active),
            _amounts(own.tired),
            own.random_breakthroughs,
        )
        for path, own in paths.STARTS.items()
    },
    evacuation={side.id: EvacuationNumbers(side.vp, side.set_vp) for side in paths.EVACUATIONS},
    board={name: _board_numbers(board) for name, board in _BOARDS.items()},
)


def correct(box: Box, numbers: BaseNumbers, side: str) -> None:
    """Puts these numbers on the components in a box, before any module adds to them."""
    box.dice = Dice(numbers.dice.paradox, numbers.dice.shape, numbers.dice.icon)
    box.mine_cards = numbers.pool_cards.mine
    box.recruit_cards = tuple(map(bundle, numbers.pool_cards.recruit))
    for row in ROWS:
        in_row = [building for building in box.buildings.values() if building.row == row]
        for building, vp in zip(in_row, numbers.building_vp[row], strict=True):
            box.buildings[building.id] = replace(building, vp=vp)
    for name, tile in numbers.superprojects.items():
        box.superprojects[name] = _superproject(box.superprojects[name], tile)
    for name, pays in numbers.evacuation.items():
        box.evacuations[name] = replace(box.evacuations[name], vp=pays.vp, set_vp=pays.set_vp)
    for path, own in numbers.start.items():
        box.starts[path] = Start(
            bundle(own.assets), bundle(own.active), bundle(own.tired), own.random_breakthroughs
        )
        box.boards[path] = _board(
            box.boards[path], numbers.board["a" if side == "a" else f"{path}_b"]
        )


def _superproject(tile: Superproject, own: SuperprojectNumbers) -> Superproject:
    return replace(
        tile, vp=own.vp, cost=bundle(own.cost), one="/".join(own.one) or None, two=own.two
    )


def _board(board: Board, own: BoardNumbers) -> Board:
    return replace(
        board,
        morale_start=own.morale_start,
        morale_vp=own.morale_vp,
        supply_water=own.supply_water,
        supply_at_top_vp=own.supply_at_top_vp,
        time_travel_vp=own.time_travel_vp,
        spot_costs=tuple(bundle(cost) for row in ROWS for cost in getattr(own, row)),
    )
