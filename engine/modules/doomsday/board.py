"""The Doomsday board: its printed numbers, and what lies on it."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from engine.corrections.schema import Count, Numbers, Signed
from engine.model.manifest import Own
from engine.model.position import Position

Tracker = Literal["save_earth", "seal_fate"]
TRACKER_OF: dict[str, Tracker] = {
    "harmony": "save_earth",
    "dominance": "save_earth",
    "progress": "seal_fate",
    "salvation": "seal_fate",
}

_Track = Annotated[tuple[Signed, ...], Meta(min_length=1, max_length=8)]
_Die = Annotated[tuple[Signed, ...], Meta(min_length=6, max_length=6)]


class TrackVp(Numbers, frozen=True):
    """What a Path gains on moving its tracker to each step."""

    harmony: tuple[Count, ...]
    dominance: tuple[Count, ...]
    progress: tuple[Count, ...]
    salvation: tuple[Count, ...]


class DoomsdayNumbers(Numbers, frozen=True):
    track_vp: TrackVp
    # Plus symbols less minus symbols: beside the shared starting slot, then beside each step.
    start_symbols: Signed
    save_earth_symbols: _Track
    seal_fate_symbols: _Track
    trajectory_dice: tuple[_Die, _Die]

    def __post_init__(self) -> None:
        for path, tracker in TRACKER_OF.items():
            if len(self.vp_for(path)) != len(self.symbols(tracker)):
                raise ValueError(f"track_vp.{path} and {tracker}_symbols differ in length")

    def symbols(self, tracker: Tracker) -> tuple[int, ...]:
        return self.save_earth_symbols if tracker == "save_earth" else self.seal_fate_symbols

    def vp_for(self, path: str) -> tuple[int, ...]:
        vp: tuple[int, ...] = getattr(self.track_vp, path)
        return vp


NUMBERS = DoomsdayNumbers(
    track_vp=TrackVp(
        harmony=(0, 0, 0, 2, 3),
        dominance=(1, 1, 1, 2, 0),
        progress=(1, 1, 2, 0),
        salvation=(0, 0, 2, 2),
    ),
    start_symbols=0,
    save_earth_symbols=(0, 1, 1, 2, 2),
    seal_fate_symbols=(0, -1, -2, -2),
    trajectory_dice=((-1, -1, 0, 0, 0, 1), (-1, 0, 0, 0, 0, 1)),
)


class DoomsdayBoard(Struct, frozen=True):
    """The module's state: the Experiments and the two trackers."""

    # By Era, as far as they are face up; None where one has been claimed.
    experiments: tuple[str | None, ...]
    # A face-down card is drawn when it is turned up, so these hold no order.
    level_1: tuple[str, ...]
    level_2: tuple[str, ...]
    # With Planned Experiments: the face-up top of the Level 2 stack.
    next_up: str | None = None
    # Steps from the start.
    save_earth: int = 0
    seal_fate: int = 0

    def steps(self, tracker: Tracker) -> int:
        return self.save_earth if tracker == "save_earth" else self.seal_fate


DOOMSDAY: Own[DoomsdayBoard, DoomsdayNumbers] = Own("doomsday")


def is_planned(position: Position) -> bool:
    """Whether the Planned Experiments variant is in play."""
    return "planned-experiments" in position.state.setup.modules


def has_arrived(position: Position, tracker: Tracker) -> bool:
    """Whether a tracker is on the last step of its track."""
    last_step = len(DOOMSDAY.numbers(position.box).symbols(tracker))
    return DOOMSDAY.state(position).steps(tracker) == last_step


def trackers_are_frozen(position: Position) -> bool:
    """Whether the trackers can no longer move: one has arrived, or the Impact is past."""
    arrived = has_arrived(position, "save_earth") or has_arrived(position, "seal_fate")
    return arrived or position.state.after_impact


def track_symbols(position: Position) -> int:
    """The plus symbols less the minus symbols beside the slots where the trackers stand.

    The starting slot, which they share, counts once.
    """
    numbers, board = DOOMSDAY.numbers(position.box), DOOMSDAY.state(position)
    trackers: tuple[Tracker, ...] = ("save_earth", "seal_fate")
    moved = [numbers.symbols(t)[board.steps(t) - 1] for t in trackers if board.steps(t)]
    if len(moved) < len(trackers):
        return sum(moved) + numbers.start_symbols
    return sum(moved)
