"""Checking a record from outside: by playing it again, or else by looking it over."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import zip_longest

import msgspec

from engine.events import Event
from engine.game import Game
from engine.model.errors import Unreadable
from engine.records import patches
from engine.records.plausibility import Plausibility
from engine.records.record import Move, Record, begin, play_next
from engine.records.reseeding import REDEAL


@contextmanager
def errors_at(place: str) -> Iterator[None]:
    """Turns an error in the block into an `Unreadable` that begins with this place.

    msgspec's errors and `IllegalMove` count too.
    """
    try:
        yield
    except RecursionError:
        raise Unreadable(f"{place}: nested too deeply") from None
    except (ValueError, msgspec.MsgspecError) as error:
        # The message may quote the file, at any length.
        problem = " ".join(str(error).split())
        short = problem if len(problem) <= 240 else f"{problem[:150]}…{problem[-80:]}"
        raise Unreadable(f"{place}: {short}") from None


def play_again(record: Record) -> None:
    """Plays a record's moves, and raises `Unreadable` at the first thing that differs."""
    with errors_at("the opening"):
        game = begin(record)
        _compare(game, game.opening, record.opening, record.start)
    reseeded = {later.after for later in record.later_seeds}
    for number, move in enumerate(record.moves, start=1):
        with errors_at(f"move {number}"):
            if game.over:
                raise Unreadable("the game is already over")
            if move.key == REDEAL and record.seed is not None and number - 1 not in reseeded:
                raise Unreadable("a draft is dealt again, but no new seed takes over here")
            _compare(game, play_next(record, game, number - 1), move.events, move.snapshot)


def _compare(
    game: Game, events: Sequence[Event], recorded: Sequence[Event], snapshot: bytes | None
) -> None:
    """Checks the recorded events and snapshot against those that the rules have just given."""
    for number, (said, true) in enumerate(zip_longest(recorded, events), start=1):
        if said != true:
            raise Unreadable(f"event {number} is {_shown(said)}, but the rules give {_shown(true)}")
    if snapshot:
        # Compared once loaded, since one position can be written in several ways.
        saved = Game.load(snapshot, 0)
        one, other = saved.position, game.position
        if (one.state, one.stack) != (other.state, other.stack):
            patch = patches.difference(*(msgspec.json.decode(g.save()) for g in (saved, game)))
            pointer = next(iter((*patch.set, *patch.drop)), "/")
            raise Unreadable(f"the snapshot differs from the game at {pointer}")


def _shown(event: Event | None) -> str:
    return msgspec.json.encode(event).decode() if event else "nothing"


def look_over(record: Record) -> None:
    """Raises `Unreadable` unless a record that was played by other rules is fit to be shown."""
    plausibility = Plausibility(record.setup, record.rules)
    opening = Move(0, "", record.opening, record.start)
    for number, move in enumerate((opening, *record.moves)):
        with errors_at(f"move {number}" if number else "the opening"):
            if not 0 <= move.seat < record.setup.players:
                raise Unreadable(f"there is no seat {move.seat}")
            plausibility.check_events(move.events)
            if move.snapshot:
                with errors_at("snapshot"):
                    plausibility.check_position(Game.load(move.snapshot, 0))
