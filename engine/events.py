"""What happened, as typed records. Their names and fields are a stored format."""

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
    pass


class Sealed(SeatEvent, frozen=True):
    """An answer to a simultaneous question. Always private."""

    key: str


class Unsealed(Event, frozen=True):
    """All answers are in and now shown: they cannot be taken back."""


class SuperprojectRevealed(Event, frozen=True):
    era: int
    superproject: str


class BuildingRevealed(Event, frozen=True):
    building: str


class PoolsFilled(Event, frozen=True):
    recruit_pool: Goods
    mine_pool: tuple[Resource, ...]


class EndgameCardsLaid(Event, frozen=True):
    cards: tuple[str, ...]


class Impact(Event, frozen=True):
    capital_tiles: tuple[tuple[str, str], ...]
    # By seat.
    slots_lost: tuple[int, ...]


class Collapsed(Event, frozen=True):
    spaces: tuple[str, ...]
    tiles_left: int


class GameEnded(Event, frozen=True):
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
    workers: int


class WorkerDied(SeatEvent, frozen=True):
    worker: Worker
    space: str


# Actions.


class Placed(SeatEvent, frozen=True):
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
    """`action` is a Capital Action, a building or a Superproject."""

    action: str


class BecameFirstPlayer(SeatEvent, frozen=True):
    pass


class Built(SeatEvent, frozen=True):
    tile: str
    spot: int


class DieRolled(SeatEvent, frozen=True):
    face: str


class Researched(SeatEvent, frozen=True):
    breakthrough: str


class BreakthroughsSpent(SeatEvent, frozen=True):
    breakthroughs: tuple[str, ...]


class Evacuated(SeatEvent, frozen=True):
    vp: int


# Time.


class FocusSet(SeatEvent, frozen=True):
    era: int


class Repaid(SeatEvent, frozen=True):
    tile: WarpTile
    era: int
    time_travel: int


class Retrieved(SeatEvent, frozen=True):
    tile: WarpTile
    era: int


class ParadoxRolled(SeatEvent, frozen=True):
    era: int
    paradoxes: int
    held: int


class AnomalyStruck(SeatEvent, frozen=True):
    pass


class AnomalyPlaced(SeatEvent, frozen=True):
    spot: int


class AnomalySealed(SeatEvent, frozen=True):
    spot: int


class BuildingGivenUp(SeatEvent, frozen=True):
    building: str


class Untangled(SeatEvent, frozen=True):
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
