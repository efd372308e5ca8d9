"""Each seat's Path, score and place in a game that is over, for the table `results`."""

import logging
import sqlite3
import zlib
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from bot.store.rows import SeatRow
from engine import Game, Unreadable
from engine.events import GameEnded
from engine.model.luck import NoLuck
from engine.model.score import places_by
from engine.snapshot import decode_events

log = logging.getLogger(__name__)

_GAMES_A_COMMIT = 100
_LAST_MOVE = """
    SELECT data, events FROM games
    LEFT JOIN snapshots ON snapshots.game_id = id AND move = head
    LEFT JOIN moves ON moves.game_id = id AND number = head
    WHERE id = ?
"""


class Standing(NamedTuple):
    """How a seat came out. What cannot be read is None."""

    path: str | None = None
    score: int | None = None
    # From 1. Seats that are level after the tie-breaks share one, and the next is left out.
    place: int | None = None


def standings(snapshot: bytes, last_events: bytes) -> list[Standing]:
    """By seat, how a game stood at its end. It is empty if neither of the two can be read.

    The result as it was announced goes before what today's rules make of the position.
    """
    paths: Sequence[str | None] = []
    totals: Sequence[int] = []
    tie_breaks: Sequence[tuple[int, ...]] = []
    # A damaged position can fail in any way, and must not stop an ending or a start.
    with suppress(Exception):
        game = Game.load(snapshot, NoLuck())
        scores = game.scores()
        paths = [player.path for player in game.position.players]
        totals, tie_breaks = [s.total for s in scores], [s.tie_break for s in scores]
    winners: Sequence[int] = []
    if announced := _announced(last_events):
        totals, winners = announced.totals, announced.winners
    if len(paths) != len(totals):
        paths, tie_breaks = [None] * len(totals), [()] * len(totals)
    ranks = [
        (True, 0, ()) if seat in winners else (False, total, tie_breaks[seat])
        for seat, total in enumerate(totals)
    ]
    return list(map(Standing, paths, totals, places_by(ranks)))


def with_last(places: Sequence[int], are_last: Sequence[bool]) -> list[int]:
    """The places once some seats are put last, and the others have moved up."""
    ahead = [place for place, is_last in zip(places, are_last, strict=True) if not is_last]
    return [
        len(places) if is_last else 1 + sum(other < place for other in ahead)
        for place, is_last in zip(places, are_last, strict=True)
    ]


def starters_places(seats: Sequence[SeatRow], places: Sequence[int]) -> list[int]:
    """The places of those who began the game. Whoever resigned or lost their seat is last."""
    return with_last(places, [seat.resigned or seat.starter != seat.user_id for seat in seats])


def _announced(events: bytes) -> GameEnded | None:
    try:
        return next((one for one in decode_events(events) if isinstance(one, GameEnded)), None)
    except Unreadable:
        return None


def fill_in(connection: sqlite3.Connection) -> None:
    """Works out the results that an upgrade has left blank, since SQL cannot read a position.

    It commits as it goes, and runs at every start, so one that is killed loses nothing.
    """
    blank = connection.execute(
        "SELECT DISTINCT game_id FROM results WHERE place IS NULL"
    ).fetchall()
    if len(blank) > _GAMES_A_COMMIT:
        log.info("Working out the results of %d earlier games.", len(blank))
    for first in range(0, len(blank), _GAMES_A_COMMIT):
        rows = [
            (*standing, game_id, seat)
            for (game_id,) in blank[first : first + _GAMES_A_COMMIT]
            for seat, standing in enumerate(_stored_standings(connection, game_id))
        ]
        with connection:
            connection.execute("BEGIN")
            connection.executemany(
                "UPDATE results SET path = ?, score = ?, place = ? WHERE game_id = ? AND seat = ?",
                rows,
            )


def _stored_standings(connection: sqlite3.Connection, game_id: int) -> list[Standing]:
    packed, events = connection.execute(_LAST_MOVE, [game_id]).fetchone()
    try:
        snapshot = zlib.decompress(packed)
    except (TypeError, zlib.error):
        snapshot = b""
    return standings(snapshot, events if isinstance(events, bytes) else b"")
