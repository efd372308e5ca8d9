"""The events of what only the Chronossus does."""

from engine.events import Event, SeatEvent
from engine.model.terms import Resource
from engine.modules.automata.terms import TileId
from engine.modules.chronossus.board import Subject


class ObjectivesLaid(Event, frozen=True):
    objectives: tuple[Subject, ...]


class EnergyDrawn(SeatEvent, frozen=True):
    """It drew so many charged and exhausted cores from its bag."""

    charged: int
    exhausted: int


class CoresAdded(SeatEvent, frozen=True):
    """Charged cores went into its bag."""

    cores: int


class Autoleapt(SeatEvent, frozen=True):
    """A token moved onto a tile that is resolved at once."""

    token: int
    action_tile: TileId


class ExosuitDiscarded(SeatEvent, frozen=True):
    """It gave up a powered Exosuit, for which it had found no space."""


class ExperimentMarked(SeatEvent, frozen=True):
    era: int


class MarkerDisplaced(SeatEvent, frozen=True):
    """The player claimed an Experiment with its marker, which went on to another or was lost."""

    era: int
    to_era: int | None


class BotAdventured(SeatEvent, frozen=True):
    """It rolled for the Adventures that it had drawn, and succeeded in one or in none."""

    power: int
    rolled: int
    adventure: str | None


class BotUpgraded(SeatEvent, frozen=True):
    """It put a Resource on its Upgrade board, or with None a VP token from the supply."""

    resource: Resource | None
    power: int


class BotAdvanced(SeatEvent, frozen=True):
    """It moved along its Time Travel track without taking back a tile."""

    time_travel: int


class RewardSlotsFilled(SeatEvent, frozen=True):
    """So many of its Warp tiles went on slots with a bonus."""

    count: int
