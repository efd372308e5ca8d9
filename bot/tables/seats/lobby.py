"""Gathering players and starting the game."""

import secrets
from collections.abc import Collection, Mapping
from random import Random
from typing import Any

from bot.store.rows import SeatRow
from bot.tables.model import options
from bot.tables.model.posts import LobbyPost, NoticePost
from bot.tables.model.refusals import Refused, Why
from bot.tables.model.table import Change, Person, Table
from bot.tables.play import turns
from bot.tables.play.thinking import DEFAULT_LEVEL, LEVELS
from engine import Game
from engine.model.state import MAX_PLAYERS, MIN_PLAYERS
from engine.snapshot import RULES_REVISION

IDLE_LOBBY_SECONDS = 7 * 24 * 3600
HINTS = "hints"
ABSENCE_DAYS = (2, 3, 7, 14, 30)

AUTOMATON_NAME = "Chronobot"


def new_seed() -> int:
    return secrets.randbits(128)


def is_idle(table: Table, now: int) -> bool:
    return table.row.status == "lobby" and now - table.row.touched_at >= IDLE_LOBBY_SECONDS


def require_lobby(table: Table, author: Person | None = None) -> None:
    if table.row.status != "lobby":
        raise Refused(Why.ALREADY_STARTED if table.is_open else Why.GAME_OVER)
    if author and author.id != table.row.author_id:
        raise Refused(Why.NOT_AUTHOR)


def _require_room(table: Table) -> None:
    if table.seats and options.solo_level(table):
        raise Refused(Why.SOLO_IS_FOR_ONE)
    if len(table.seats) >= MAX_PLAYERS:
        raise Refused(Why.TABLE_FULL)


def join(change: Change, person: Person) -> None:
    require_lobby(change.table)
    if change.table.seat_of(person.id) is not None:
        raise Refused(Why.ALREADY_SEATED)
    _require_room(change.table)
    change.seats.append(SeatRow(user_id=person.id, name=person.name, username=person.username))
    change.post(LobbyPost())


def pick_path(change: Change, person: Person, path: str | None) -> None:
    """Seats the person first if need be. With no Path, one is dealt at the start."""
    require_lobby(change.table)
    if path and any(seat.path == path and seat.user_id != person.id for seat in change.seats):
        raise Refused(Why.PATH_TAKEN)
    if change.table.seat_of(person.id) is None:
        join(change, person)
    else:
        change.post(LobbyPost())
    change.seats[change.table.require_seat(person.id)].path = path


def computer_name(table: Table) -> str:
    taken = {seat.name for seat in table.seats}
    return next(name for n in range(1, MAX_PLAYERS + 2) if (name := f"Computer {n}") not in taken)


def add_computer(change: Change, author: Person) -> None:
    require_lobby(change.table, author)
    _require_room(change.table)
    change.seats.append(SeatRow(agent=DEFAULT_LEVEL, name=computer_name(change.table)))
    change.post(LobbyPost())


def set_level(change: Change, author: Person, computer: str, level: str) -> None:
    require_lobby(change.table, author)
    seat = next((seat for seat in change.seats if seat.agent and seat.name == computer), None)
    if seat is None or level not in LEVELS:
        raise Refused(Why.SEAT_GONE)
    seat.agent = level
    change.post(LobbyPost())


def leave(change: Change, person: Person) -> None:
    require_lobby(change.table)
    _vacate(change, change.table.require_seat(person.id))


def occupant(seat: SeatRow) -> str:
    """Names a seat's holder in a way that stays true while others come and go."""
    return str(seat.user_id or seat.name)


def remove(change: Change, author: Person, who: str) -> None:
    require_lobby(change.table, author)
    occupants = [occupant(seat) for seat in change.seats]
    if who not in occupants:
        raise Refused(Why.SEAT_GONE)
    _vacate(change, occupants.index(who))


def _vacate(change: Change, seat: int) -> None:
    del change.seats[seat]
    people = [seat.user_id for seat in change.seats if seat.user_id is not None]
    if not people:
        change.row.status = "ended"
    elif change.row.author_id not in people:
        change.row.author_id = people[0]
    change.post(LobbyPost())


def close(change: Change) -> None:
    require_lobby(change.table)
    change.row.status = "ended"
    change.post(LobbyPost())


def set_options(change: Change, author: Person, switches: Collection[str]) -> None:
    require_lobby(change.table, author)
    options.choose(change.table, set(switches) - {HINTS}, options.solo_level(change.table))
    change.row.hints = HINTS in switches
    change.post(LobbyPost())


def set_solo(change: Change, author: Person, level: str | None) -> None:
    require_lobby(change.table, author)
    switches = [name for name in options.chosen(change.table) if name in options.SWITCHES]
    options.choose(change.table, switches, level)
    change.post(LobbyPost())


def set_absence(change: Change, author: Person, days: int) -> None:
    """Fixed at the start, so that nobody can shorten it to be rid of a slow player."""
    require_lobby(change.table, author)
    if days not in ABSENCE_DAYS:
        raise Refused(Why.ILLEGAL)
    change.row.absence_days = days
    change.post(LobbyPost())


def require_say(table: Table, person: Person) -> None:
    """Options are the host's in the lobby. Those that can change later are any player's."""
    if table.row.status == "lobby":
        require_lobby(table, person)
    else:
        table.require_playing()
        table.require_seat(person.id)


def keep_pictures(change: Change, person: Person, *, latest_only: bool) -> None:
    require_say(change.table, person)
    change.row.latest_picture_only = latest_only


def set_language(change: Change, person: Person, language: str) -> None:
    require_say(change.table, person)
    change.row.language = language
    change.post(LobbyPost())


def rematch(change: Change, author: Person, finished: Table) -> None:
    """Seats the same table in a new lobby, which anyone can leave."""
    if finished.row.status != "finished":
        raise Refused(Why.NOT_FINISHED)
    finished.require_seat(author.id)
    change.row.options = finished.row.options
    change.row.absence_days = finished.row.absence_days
    change.row.latest_picture_only = finished.row.latest_picture_only
    change.row.hints = finished.row.hints
    for seat in finished.seats:
        if seat.user_id == author.id or (seat.user_id and not seat.offered):
            change.seats.append(
                SeatRow(user_id=seat.user_id, name=seat.name, username=seat.username)
            )
        elif not seat.user_id and seat.agent not in (None, options.AUTOMATON):
            level = seat.agent if seat.agent in LEVELS else DEFAULT_LEVEL
            change.seats.append(SeatRow(agent=level, name=seat.name))
    others = [n for n in change.table.humans() if change.seats[n].user_id != author.id]
    change.post(LobbyPost())
    if others:
        change.post(NoticePost("rematch", author.name, ping=tuple(others)))


def start(change: Change, author: Person, components: Mapping[str, Any] | None = None) -> None:
    table, seed = change.table, new_seed()
    require_lobby(table, author)
    Random(f"{seed}/seats").shuffle(change.seats)
    if options.solo_level(table):
        change.seats.insert(0, SeatRow(agent=options.AUTOMATON, name=AUTOMATON_NAME))
    if len(change.seats) < MIN_PLAYERS:
        raise Refused(Why.TOO_FEW_PLAYERS)
    if "tough_council" in options.chosen(table) and len(change.seats) != MIN_PLAYERS:
        raise Refused(Why.COUNCIL_NEEDS_TWO)
    paths = [seat.path for seat in change.seats]
    table.game = Game(options.setup_for(table, paths, components), seed)
    change.row.status, change.row.seed = "playing", str(seed)
    change.row.rules_revision = RULES_REVISION
    change.post(LobbyPost())
    turns.open_game(change, author)
