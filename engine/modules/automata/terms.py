"""The automata's nouns. These strings are saved, so they never change."""

from typing import Annotated, Literal

from msgspec import Meta

from engine.corrections.schema import Count
from engine.model.terms import WARP_TILES, Resource, Worker

# An automaton is the First Player of the first Era.
SEAT = 0
# In a game with one, this is the player.
RIVAL = 1

Construction = Literal[
    "construct_power_plant",
    "construct_factory",
    "construct_life_support",
    "construct_lab",
    "construct_superproject",
]
CommonAction = Literal[Construction, "recruit", "research", "mine", "time_travel", "remove_anomaly"]
FirstAction = Literal[CommonAction, "supply_or_recruit", "water"]
RevisedAction = Literal[CommonAction, "genius_or_research", "reboot"]
# The Chronossus's Action tiles.
TileId = Literal["c01", "c02", "c03", "c07", "c08", "c09", "c10", "c11"]
BotAction = Literal[FirstAction, RevisedAction, TileId]

WORKER_PRIORITY: tuple[Worker, ...] = ("genius", "administrator", "engineer", "scientist")
RESOURCE_PRIORITY: tuple[Resource, ...] = ("neutronium", "uranium", "gold", "titanium")
MOST_ANOMALIES = 3
# Its tiles stand for nothing; the names only tell them apart.
OWN_WARP_TILES = WARP_TILES[:8]

Track = Annotated[tuple[Count, ...], Meta(min_length=2, max_length=10)]
