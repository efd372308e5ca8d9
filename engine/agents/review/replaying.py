"""Going through a record again, and finding one seat's decisions in it."""

from collections.abc import Collection

from engine.events import GameEnded, Sealed, Unsealed, ends_turn, reveals
from engine.game import Game, View
from engine.records.record import Move, Record, begin, play_next
from engine.records.reseeding import REDEAL


class Unreviewable(ValueError):
    """The record or the seat can have no review. The message says why."""


def reached_the_end(record: Record) -> bool:
    """Whether the game was played up to its final scoring."""
    return any(isinstance(event, GameEnded) for move in record.moves[-1:] for event in move.events)


def reviewable_seats(record: Record) -> list[int]:
    """The seats that made choices. Raises `Unreviewable` if the record can have no review."""
    if not record.replayable:
        raise Unreviewable("the game was played by rules that this release does not have")
    # An export holds the seed as soon as its game is finished, however that came about.
    if record.seed is None and not reached_the_end(record):
        raise Unreviewable("the game is still running, and only a finished game has a review")
    return sorted(begin(record).position.choosers())


def game_after(record: Record, count: int) -> Game:
    """The record's game once so many moves have been made, secrets included."""
    game = begin(record)
    for made in range(count):
        play_next(record, game, made)
    return game


def view_before(record: Record, move: int, seat: int) -> View:
    """The position as a seat saw it just before a move, which is counted from 1."""
    if not 1 <= move <= len(record.moves):
        raise ValueError(f"the record has moves 1 to {len(record.moves)}, not {move}")
    return game_after(record, move - 1).view(seat)


def decisions(record: Record, seat: int, skip: Collection[int]) -> list[range]:
    """The seat's decisions, each as the numbers of its moves.

    A decision runs to the end of a turn, or to a roll or a reveal. A sealed answer stands alone.
    A move in `skip` is somebody else's, and so is whatever led up to it.
    """
    found, first = [], 1
    for number, move in enumerate(record.moves, start=1):
        following = record.moves[number] if number < len(record.moves) else None
        if move.seat != seat or move.key == REDEAL or number in skip:
            first = number + 1
        elif _has(move, Sealed):
            if _stood(record, number):
                found.append(range(number, number + 1))
            first = number + 1
        elif _concludes(move, following):
            found.append(range(first, number + 1))
            first = number + 1
    return found


def _has(move: Move, kind: type) -> bool:
    return any(isinstance(event, kind) for event in move.events)


def _concludes(move: Move, following: Move | None) -> bool:
    """Whether a move is the last of its decision. A game may stop in the middle of one."""
    if any(ends_turn(event) or reveals(event) for event in move.events):
        return True
    return following is not None and (following.seat != move.seat or _has(following, Sealed))


def _stood(record: Record, number: int) -> bool:
    """Whether a sealed answer was revealed as it was, and not replaced or dealt away."""
    pick = record.moves[number - 1]
    if _has(pick, Unsealed):
        return True
    for move in record.moves[number:]:
        if move.key == REDEAL or move.seat == pick.seat:
            return False
        if _has(move, Unsealed):
            return True
    return False
