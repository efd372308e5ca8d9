"""The base game's events: what happened, as typed records.

Their names and fields are public, and a stored format. Each is also listed in `engine.rules.saved`.
"""

from engine.model.events import Chance as Chance
from engine.model.events import Event as Event
from engine.model.events import PhaseBegan as PhaseBegan
from engine.model.goods import Goods
from engine.model.terms import Resource, WarpTile, Worker


class SeatEvent(Event, frozen=True):
    """Something that one player did, or that befell them."""

    seat: int


# The course of the game.


class TurnEnded(SeatEvent, frozen=True):
    """A player's turn in the Action rounds is over."""


class Sealed(SeatEvent, frozen=True):
    """An answer to a simultaneous question. Always private."""

    key: str


class Unsealed(Event, frozen=True):
    """All answers to a simultaneous question are in and now shown, and cannot be taken back."""


class SuperprojectRevealed(Event, frozen=True):
    era: int
    superproject: str


class BuildingRevealed(Event, frozen=True):
    building: str


class PoolsFilled(Event, frozen=True):
    """This Era's Workers and Resources were laid out."""

    recruit_pool: Goods
    mine_pool: tuple[Resource, ...]


class EndgameCardsLaid(Event, frozen=True):
    cards: tuple[str, ...]


class Impact(Event, frozen=True):
    """The asteroid struck: Collapsing Capital tiles were laid, and Exosuit slots covered."""

    # Each is a space and the tile on it.
    capital_tiles: tuple[tuple[str, str], ...]
    # By seat.
    slots_lost: tuple[int, ...]


class Collapsed(Event, frozen=True):
    """The Collapsing Capital tiles on these spaces were flipped, which closes them."""

    spaces: tuple[str, ...]
    tiles_left: int


class GameEnded(Event, frozen=True):
    """The final totals by seat, and the seats that won."""

    totals: tuple[int, ...]
    winners: tuple[int, ...]


# Setup, Power up and Warp.


class EvacuationChosen(SeatEvent, frozen=True):
    evacuation: str


class LeaderChosen(SeatEvent, frozen=True):
    leader: str


class PoweredUp(SeatEvent, frozen=True):
    exosuits: int


class Warped(SeatEvent, frozen=True):
    """A player put these Warp tiles, perhaps none, on the present Era."""

    tiles: tuple[WarpTile, ...]


# Holdings.


class Paid(SeatEvent, frozen=True):
    goods: Goods


class Gained(SeatEvent, frozen=True):
    goods: Goods


class Wasted(SeatEvent, frozen=True):
    """A gain for which the player had no room."""

    goods: Goods


class Refreshed(SeatEvent, frozen=True):
    """So many Tired Workers became Active."""

    workers: int


class WorkerDied(SeatEvent, frozen=True):
    worker: Worker
    space: str


# Actions.


class Placed(SeatEvent, frozen=True):
    """A Worker was put on a space, of the Main board or of the player's own."""

    space: str
    worker: Worker


class SentOut(SeatEvent, frozen=True):
    """An Exosuit was placed with no Worker in it. `piece` says what kind."""

    space: str
    piece: str


class FreeActionUsed(SeatEvent, frozen=True):
    space: str


class LeaderActed(SeatEvent, frozen=True):
    leader: str


class Passed(SeatEvent, frozen=True):
    pass


class Copied(SeatEvent, frozen=True):
    """An Action was taken through another: a Capital Action, a building's or a Superproject's."""

    action: str


class BecameFirstPlayer(SeatEvent, frozen=True):
    pass


class Built(SeatEvent, frozen=True):
    """A building or Superproject went on the Player board. `spot` is the left of its spots."""

    tile: str
    spot: int


class DieRolled(SeatEvent, frozen=True):
    """A Research die came up with this shape or icon."""

    face: str


class Researched(SeatEvent, frozen=True):
    """A player took a Breakthrough."""

    breakthrough: str


class BreakthroughsSpent(SeatEvent, frozen=True):
    breakthroughs: tuple[str, ...]


class Evacuated(SeatEvent, frozen=True):
    vp: int


# Time.


class FocusSet(SeatEvent, frozen=True):
    era: int


class Repaid(SeatEvent, frozen=True):
    """A Warp tile was repaid. `time_travel` is the step that the marker now stands on."""

    tile: WarpTile
    era: int
    time_travel: int


class Retrieved(SeatEvent, frozen=True):
    """A Warp tile was taken back from an Era for nothing."""

    tile: WarpTile
    era: int


class ParadoxRolled(SeatEvent, frozen=True):
    """A player rolled for an Era. `held` is their total, before any Anomaly clears it."""

    era: int
    paradoxes: int
    held: int


class AnomalyStruck(SeatEvent, frozen=True):
    """A player's Paradoxes reached the limit. The Anomaly is placed later."""


class AnomalyPlaced(SeatEvent, frozen=True):
    spot: int


class AnomalySealed(SeatEvent, frozen=True):
    spot: int


class BuildingGivenUp(SeatEvent, frozen=True):
    building: str


class Untangled(SeatEvent, frozen=True):
    """At the end of the game a player repaid the Warp tiles that they could."""

    repaid: tuple[WarpTile, ...]
    unpaid: tuple[WarpTile, ...]


def ends_turn(event: Event) -> bool:
    """Whether a player's turn is over with this event, or the phase that it was part of."""
    return isinstance(event, TurnEnded | PhaseBegan)


def ends_turn_or_picks(event: Event) -> bool:
    """Like `ends_turn`, but the reveal of simultaneous picks also counts as the end of one."""
    return ends_turn(event) or isinstance(event, Unsealed)


def reveals(event: Event) -> bool:
    """Whether someone learned something from this event, so that it cannot be taken back."""
    return isinstance(event, Chance | Unsealed)
