"""The rulebook's nouns. These strings are saved and typed, so they never change."""

from typing import Literal, get_args

Path = Literal["harmony", "dominance", "progress", "salvation"]
Worker = Literal["scientist", "engineer", "administrator", "genius"]
Resource = Literal["titanium", "uranium", "gold", "neutronium"]
Asset = Literal[Resource, "water", "core", "vp"]
# "tug" stands for any one of Titanium, Uranium and Gold, still to be chosen.
Good = Literal[Worker, Resource, "tug", "water", "core", "exosuit", "morale", "vp", "paradox"]
WarpTile = Literal[Resource, "water", "scientist", "engineer", "administrator", "exosuit"]
Row = Literal["power_plant", "factory", "life_support", "lab"]
CapitalAction = Literal["construct", "recruit", "research"]
Phase = Literal[
    "setup", "preparation", "paradox", "power_up", "warp", "action_rounds", "clean_up", "ended"
]
# What an Evacuation condition or an Endgame card counts.
Measure = Literal[
    Asset,
    Worker,
    Row,
    "workers",
    "buildings",
    "superprojects",
    "occupied_spots",
    "anomalies",
    "breakthroughs",
    "morale",
    "time_travel",
    "range",
]
# Where a placed Worker goes at Clean up.
Fate = Literal["tired", "active", "dies"]
# Why a space or Free Action is closed to a player.
Obstacle = Literal[
    "no_worker",
    "no_exosuit",
    "wrong_worker",
    "occupied",
    "collapsed",
    "used",
    "cannot_pay",
    "nothing_to_build",
    "nobody_to_recruit",
    "sold_out",
    "nothing_to_copy",
    "nowhere_to_place",
    "no_past",
    "before_impact",
    "evacuated",
    "condition_unmet",
    "no_drone",
    "no_card",
    "card_condition_unmet",
    "no_slot",
    "no_new_shape",
]

PATHS: tuple[Path, ...] = get_args(Path)
WORKERS: tuple[Worker, ...] = get_args(Worker)
RESOURCES: tuple[Resource, ...] = get_args(Resource)
ASSETS: tuple[Asset, ...] = get_args(Asset)
GOODS: tuple[Good, ...] = get_args(Good)
WARP_TILES: tuple[WarpTile, ...] = get_args(WarpTile)
ROWS: tuple[Row, ...] = get_args(Row)
CAPITAL_ACTIONS: tuple[CapitalAction, ...] = get_args(CapitalAction)
TUG: tuple[Resource, ...] = ("titanium", "uranium", "gold")

SHAPES = ("circle", "triangle", "square")
ICONS = ("time_travel", "warfare", "genetics", "technology", "society")
BREAKTHROUGHS = tuple(f"{shape}/{icon}" for shape in SHAPES for icon in ICONS)

COLUMNS = 3
# A spot is an index into this tuple: row by row, left to right.
SPOTS = tuple(f"{row}_{column}" for row in ROWS for column in range(1, COLUMNS + 1))
# Where an Anomaly lies when it finds neither a free spot nor a building to cover.
BESIDE_BOARD = -1

ERAS = 7
EXOSUITS = 6
TOP_MORALE = 7


def shape_of(breakthrough: str) -> str:
    """The shape of a Breakthrough: `circle` for `circle/warfare`."""
    return breakthrough.partition("/")[0]


def spot_name(spot: int) -> str:
    """A spot as option keys name it, such as `lab_1`."""
    return "beside" if spot == BESIDE_BOARD else SPOTS[spot]
