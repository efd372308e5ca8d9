"""Gathering players and starting the game."""

import secrets
from collections.abc import Collection, Mapping
from random import Random
from typing import Any

from bot.store.rows import GameRow, SeatRow
from bot.tables.model import game_setup, languages, options, seeds
from bot.tables.model.posts import LobbyNewsPost, LobbyPost, NoticePost
from bot.tables.model.refusals import Refused, Why
from bot.tables.model.table import Change, Person, Place, Table
from bot.tables.play import time_banks, turns
from bot.tables.play.thinking import DEFAULT_LEVEL, LEVELS
from engine import Game
from engine.model.state import MAX_PLAYERS, MIN_PLAYERS
from render.catalogue import _

IDLE_LOBBY_SECONDS = 7 * 24 * 3600


def new_seed() -> int:
    return secrets.randbits(128)


def thread_name(host: str) -> str:
    """What a thread that the bot opens for a lobby is called."""
    return _("Anachrony with {host}").format(host=host)


def is_idle(table: Table, now: int) -> bool:
    """Whether a lobby has been left alone for so long that another may take its channel."""
    return table.row.status == "lobby" and now - table.row.touched_at >= IDLE_LOBBY_SECONDS


def require_lobby(table: Table, author: Person | None = None) -> None:
    """Refuses unless the table is still a lobby and, if one is given, `author` is its host."""
    if table.row.status != "lobby":
        raise Refused(Why.ALREADY_STARTED if table.is_open else Why.GAME_OVER)
    if author and author.id != table.row.author_id:
        raise Refused(Why.NOT_AUTHOR)


def is_full(table: Table) -> bool:
    return len(table.seats) >= MAX_PLAYERS


def admits(table: Table, user_id: int) -> bool:
    """Whether the lobby is open to all, or else whether this person is invited."""
    return not table.row.invited or user_id in (*table.row.invited, table.row.author_id)


def _require_room(table: Table) -> None:
    if level := game_setup.solo_level(table):
        # With the newcomer, and the automaton, which sits down at the start.
        game_setup.require_playable(level.modules[:1], players=len(table.seats) + 2)
    if is_full(table):
        raise Refused(Why.TABLE_FULL)


def new_table(place: Place, author: Person, now: int) -> Table:
    """An empty lobby with the usual options, which is not stored yet."""
    row = GameRow(
        guild_id=place.guild_id,
        channel_id=place.channel_id,
        parent_id=place.parent_id,
        title=place.title,
        author_id=author.id,
        created_at=now,
        touched_at=now,
    )
    table = Table(row, [], loaded_at=now)
    for option in options.OPTIONS:
        option.set(table, option.default)
    options.LANGUAGE.set(table, place.language or options.LANGUAGE.default)
    return table


def join(change: Change, person: Person) -> None:
    require_lobby(change.table)
    if change.table.seat_of(person.id) is not None:
        raise Refused(Why.ALREADY_SEATED)
    if not admits(change.table, person.id):
        raise Refused(Why.NOT_INVITED)
    _require_room(change.table)
    change.seats.append(SeatRow(user_id=person.id, name=person.name, username=person.username))
    change.post(LobbyPost())
    if is_full(change.table):
        change.post(LobbyNewsPost("full", change.row.author_id))


def pick_path(change: Change, person: Person, path: str | None) -> None:
    """Sets a person's Path, seating them first if need be. With None, one is dealt later."""
    require_lobby(change.table)
    if path and any(seat.path == path and seat.user_id != person.id for seat in change.seats):
        raise Refused(Why.PATH_TAKEN)
    if change.table.seat_of(person.id) is None:
        join(change, person)
    else:
        change.post(LobbyPost())
    seat = change.seats[change.table.require_seat(person.id)]
    seat.path, seat.unconfirmed = path, False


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
    number = occupants.index(who)
    removed = change.seats[number].user_id
    _vacate(change, number)
    if removed and removed != author.id:
        change.post(LobbyNewsPost("removed", removed))


def _vacate(change: Change, seat: int) -> None:
    is_hosts = change.seats[seat].user_id == change.row.author_id
    del change.seats[seat]
    change.post(LobbyPost())
    if is_hosts:
        pass_on(change)


def pass_on(change: Change) -> None:
    """Makes the first person the host, in place of one who has gone. With none the lobby closes."""
    if people := [seat.user_id for seat in change.seats if seat.user_id is not None]:
        change.row.author_id = people[0]
        change.post(LobbyNewsPost("host", people[0]))
    else:
        change.row.status = "ended"


def close(change: Change, by: Person, *, for_another: bool = False) -> None:
    """Closes a lobby, perhaps to make room for another, and tells the others who were in it."""
    require_lobby(change.table)
    change.row.status = "ended"
    change.post(LobbyPost())
    for seat in change.seats:
        if seat.user_id and seat.user_id != by.id:
            change.post(LobbyNewsPost("replaced" if for_another else "closed", seat.user_id))


def is_still_news(table: Table, post: LobbyNewsPost) -> bool:
    """Whether what the post tells still holds, now that it is to be sent."""
    is_host = table.row.status == "lobby" and table.row.author_id == post.user_id
    match post.news:
        case "full":
            return is_host and is_full(table)
        case "host":
            return is_host
        case "terms":
            seat = table.seat_of(post.user_id)
            return seat is not None and table.is_open and table.seats[seat].unconfirmed
        case "removed":
            return table.seat_of(post.user_id) is None
        case _:
            return table.seat_of(post.user_id) is not None


def set_options(change: Change, author: Person, switches: Collection[str]) -> None:
    """Turns on these modules, variants and switches of the table's own, and the others off."""
    table = change.table
    require_lobby(table, author)
    of_the_game = set(switches) - {switch.key for switch in options.switches()}
    game_setup.switch(table, of_the_game)
    options.require_startable(table)
    was_unrated = table.row.casual or table.row.hints
    for switch in options.switches():
        switch.set(table, switch.key in switches)
    change.post(LobbyPost())
    if was_unrated and not (table.row.casual or table.row.hints):
        _ask_anew(change)


def _ask_anew(change: Change) -> None:
    """Tells the host's guests that the lobby asks more of them than when they joined."""
    for seat in change.seats:
        if seat.user_id and seat.user_id != change.row.author_id and not seat.unconfirmed:
            seat.unconfirmed = True
            change.post(LobbyNewsPost("terms", seat.user_id))


def set_solo(change: Change, author: Person, level: str | None) -> None:
    """Sets the level of the solo opponent, or with None turns solo off."""
    require_lobby(change.table, author)
    switched_on = set(game_setup.chosen(change.table)) & set(game_setup.on_offer())
    game_setup.choose(change.table, switched_on, level)
    change.post(LobbyPost())


def set_solo_options(change: Change, author: Person, ticked: Collection[str]) -> None:
    require_lobby(change.table, author)
    game_setup.set_solo_options(change.table, ticked)
    change.post(LobbyPost())


def set_option(change: Change, person: Person, option: options.MenuOption[Any], key: str) -> None:
    """Gives one of the table's options the value with this key."""
    if option.set_by == "host":
        require_lobby(change.table, person)
    else:
        require_may_set_options(change.table, person)
    if (value := option.value_for(key)) is None:
        raise Refused(Why.ILLEGAL)
    is_new = option.of(change.table) != value.value
    option.set(change.table, value.value)
    if option is options.STARTS_AT:
        options.require_startable(change.table)
    if option is options.LANGUAGE:
        languages.note_pick(change.table, person.id)
    # The lobby's message names the host's options, and is written in the table's language.
    if option.set_by == "host" or option is options.LANGUAGE:
        change.post(LobbyPost())
    if option is options.PACE and is_new and time_banks.clock_of(change.table):
        _ask_anew(change)


def require_may_set_options(table: Table, person: Person) -> None:
    """Refuses all but the host in a lobby, and all but the players in a running game."""
    if table.row.status == "lobby":
        require_lobby(table, person)
    else:
        table.require_playing()
        table.require_seat(person.id)


def rematch(change: Change, author: Person, finished: Table) -> None:
    """Seats the same table in a new lobby, which anyone can leave."""
    if finished.row.status != "finished":
        raise Refused(Why.NOT_FINISHED)
    finished.require_seat(author.id)
    change.row.options = seeds.options_without_seeds(finished.row)
    for option in options.OPTIONS:
        option.set(change.table, option.of(finished) if option.kept_in_rematch else option.default)
    for seat in finished.seats:
        if seat.user_id == author.id or (seat.user_id and not seat.offered):
            again = SeatRow(user_id=seat.user_id, name=seat.name, username=seat.username)
            again.unconfirmed = seat.user_id != author.id
            change.seats.append(again)
        elif seat.agent and not (seat.user_id or seat.resigned or game_setup.is_automaton(seat)):
            level = seat.agent if seat.agent in LEVELS else DEFAULT_LEVEL
            change.seats.append(SeatRow(agent=level, name=seat.name))
    others = [n for n in change.table.humans() if change.seats[n].user_id != author.id]
    change.post(LobbyPost())
    if others:
        change.post(NoticePost("rematch", change.table.name_of(author), ping=tuple(others)))


def start(change: Change, author: Person, components: Mapping[str, Any] | None = None) -> None:
    require_lobby(change.table, author)
    begin(change, components, starter=author)


def seats_to_start(table: Table) -> int:
    """With how many seats the lobby starts by itself, or 0 if it waits for its host."""
    return 0 if game_setup.solo_level(table) else options.STARTS_AT.of(table)


def start_if_due(change: Change, components: Mapping[str, Any] | None) -> None:
    table = change.table
    if table.row.status == "lobby" and 0 < seats_to_start(table) <= len(table.seats):
        begin(change, components)


def begin(
    change: Change,
    components: Mapping[str, Any] | None,
    *,
    starter: Person | None = None,
    deals_seats: bool = True,
) -> None:
    """Deals the seats, draws the secret seed and begins the game. `starter` needs no ping."""
    table, seed = change.table, new_seed()
    if deals_seats:
        Random(f"{seed}/seats").shuffle(change.seats)
    if level := game_setup.solo_level(table):
        opponent = SeatRow(agent=level.modules[0], name=level.automaton.name)
        change.seats.insert(level.automaton.seat, opponent)
    if len(change.seats) < MIN_PLAYERS or not table.people():
        raise Refused(Why.TOO_FEW_PLAYERS)
    game_setup.require_playable(game_setup.chosen(table), players=len(change.seats))
    paths = [seat.path for seat in change.seats]
    table.game = Game(game_setup.setup_for(table, paths, components), seed)
    change.row.status, change.row.seed = "playing", str(seed)
    change.row.rules_revision = table.game.revision
    change.row.invited = []
    time_banks.fill(table)
    change.post(LobbyPost())
    turns.open_game(change, table.seat_of(starter.id) if starter else None)
