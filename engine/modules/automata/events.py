"""The events of what only an automaton does."""

from typing import Literal

from engine.events import SeatEvent
from engine.model.goods import Goods
from engine.modules.automata.terms import BotAction

Reason = Literal[
    "no_space",
    "none_left",
    "at_limit",
    "no_past_tile",
    "no_anomaly",
    "cannot_pay",
    "before_impact",
    "no_breakthrough",
    "track_full",
    "no_experiment",
    "no_worker",
    "after_impact",
]


class BotRolled(SeatEvent, frozen=True):
    """The die picked a token, and so the Action that it stands on."""

    token: int
    action: BotAction


class BotFailed(SeatEvent, frozen=True):
    """It could not take the Action that it rolled."""

    why: Reason


class BotTokenMoved(SeatEvent, frozen=True):
    """A token followed its arrow."""

    token: int
    place: int
    # What it now stands on.
    action: BotAction
    # Whether it made room for another, and was not the one rolled.
    pushed: bool = False


class BotWarped(SeatEvent, frozen=True):
    """It placed as many Warp tiles as it rolled, or as it had left."""

    rolled: int
    tiles: int


class BotTileRemoved(SeatEvent, frozen=True):
    """One of its Warp tiles left the Timeline."""

    era: int
    # Its step on the track, if this was a Time Travel.
    time_travel: int | None = None


class BotCashedSet(SeatEvent, frozen=True):
    """It gave up one of each Worker, or of each Resource, for VP."""

    goods: Goods
    vp: int


class BotAnomalies(SeatEvent, frozen=True):
    """It gained an Anomaly, removed one, or was spared one because it has its three."""

    change: int
    held: int
