"""Each of a referee's deeds: asking for its details, having it confirmed, and doing it.

A deed is written as its name and its numbers, such as "time/123/3600" for a user and seconds.
Each question adds a number, and a deed that has them all is put up for confirmation.
"""

from collections.abc import Sequence
from functools import partial

from bot.screens.club.access import referees_table
from bot.screens.club.referee import REFEREE, game_screen
from bot.screens.kit import names, text
from bot.screens.kit.press import Pressed
from bot.screens.kit.request import Declined, Request
from bot.screens.kit.screen import (
    MENU_OPTIONS,
    Button,
    Control,
    Menu,
    Option,
    Picker,
    Screen,
    Style,
)
from bot.screens.kit.verbs import Verb, id_in, unknown_button
from bot.screens.play.undo import taken_back_text
from bot.store.club.rating import is_rated
from bot.store.rows import DAY
from bot.tables.model.paces import HOUR
from bot.tables.model.refusals import Refused, Why
from bot.tables.model.table import Person, Table
from bot.tables.past.history import UndoPoint
from bot.tables.seats import refereeing
from bot.tables.seats.substitution import require_no_other_seat
from render.catalogue import _
from render.words.names import all_of
from render.words.story import tell

ASK = Verb("referee_ask")
DO = Verb("referee_do")

EXTRA_TIMES = (4 * HOUR, 12 * HOUR, DAY, 3 * DAY, 7 * DAY)
# In place of a user's id.
COMPUTER = 0


async def _read(request: Request, pressed: Pressed) -> tuple[Table, str, list[int]]:
    """The game, the deed's name and its numbers, once it is known that the person may do it."""
    table = await referees_table(request, pressed.game)
    refereeing.require_impartial(table, request.person)
    deed, *numbers = [*pressed.subject.split("/"), *pressed.values[:1]]
    leagues, takes_points = request.club.leagues.store, deed in ("void", "end")
    if takes_points and await leagues.plays_in_league_of(table.id, request.person.id):
        raise Declined(_("You play in this game's league, so another referee must do that."))
    return table, deed, [id_in(number) for number in numbers]


def _written(*parts: str | int) -> str:
    return "/".join(map(str, parts))


def _question(table: Table, line: str, *controls: Control) -> Screen:
    cancel = Button(_("Cancel"), REFEREE.press(table.id))
    return Screen(f"⚖️ {line}", controls=[*controls, [cancel]])


def _confirmation(table: Table, lines: Sequence[str], label: str, *deed: str | int) -> Screen:
    do = Button(label, DO.press(table.id, subject=_written(*deed)), Style.DANGER)
    cancel = Button(_("Cancel"), REFEREE.press(table.id))
    nothing_yet = _("Nothing has happened yet.")
    return Screen(*lines, nothing_yet, controls=[[do, cancel]])


@ASK.on_press_anywhere
async def ask(request: Request, pressed: Pressed) -> Screen:
    table, deed, numbers = await _read(request, pressed)
    players = all_of(names.players(table))
    match deed, numbers:
        case "start", []:
            line = _("This starts the game of {players} in its host's place.")
            return _confirmation(table, [line.format(players=players)], _("Start the game"), deed)
        case "end", [] if table.row.status == "lobby":
            line = _("This closes the lobby, and tells whoever is in it.")
            return _confirmation(table, [line], _("Close the lobby"), "close")
        case "end", []:
            line = _("This ends the game of {players} for good, and it counts for nobody.")
            return _confirmation(table, [line.format(players=players)], _("End their game"), deed)
        case "void", []:
            line = _(
                "This strikes the game of {players} from the ratings, the statistics and any "
                "league, for good. All ratings are worked out again without it."
            )
            return _confirmation(table, [line.format(players=players)], _("Void the game"), deed)
        case "replace" | "time", []:
            return _which_player(table, deed)
        case "replace", [user_id]:
            return _which_heir(table, user_id)
        case "replace", [user_id, heir_id]:
            return await _confirm_replacing(request, table, user_id, heir_id)
        case "time", [user_id]:
            return _how_much_time(table, user_id)
        case "time", [user_id, seconds] if seconds in EXTRA_TIMES:
            line = _("This adds {time} to the clock of {who}.")
            line = line.format(time=text.duration(seconds), who=_player(table, user_id))
            return _confirmation(table, [line], _("Add the time"), deed, user_id, seconds)
        case "rewind", []:
            return await _how_far_back(request, table)
        case "rewind", [move]:
            return await _confirm_rewinding(request, table, move)
    raise unknown_button()


@DO.on_press_anywhere
async def do(request: Request, pressed: Pressed) -> Screen:
    table, deed, numbers = await _read(request, pressed)
    referee, change = request.person, partial(request.tables.change, table.id)
    match deed, numbers:
        case "start", []:
            table = await change(
                lambda c: refereeing.start(c, referee, request.services.components)
            )
        case "close", []:
            table = await change(lambda c: refereeing.close(c, referee))
        case "end", []:
            table = await change(lambda c: refereeing.end(c, referee))
        case "void", []:
            table = await change(lambda c: refereeing.void(c, referee))
        case "replace", [user_id, heir_id]:
            heir = await _heir(request, heir_id)
            table = await change(lambda c: refereeing.replace(c, referee, user_id, heir))
        case "time", [user_id, seconds] if seconds in EXTRA_TIMES:
            table = await change(lambda c: refereeing.give_time(c, referee, user_id, seconds))
        case "rewind", [move, seen]:
            table = await request.tables.rewind(
                table.id, lambda c, past: refereeing.rewind(c, past, referee, move, seen)
            )
        case _:
            raise unknown_button()
    return game_screen(request, table, _("✅ Done, and the table is told."))


# Replacing a player, and adding time.


def _player(table: Table, user_id: int) -> str:
    if (seat := table.seat_of(user_id)) is None:
        raise Refused(Why.SEAT_GONE)
    return names.players(table, caretaken=())[seat]


def _which_player(table: Table, deed: str) -> Screen:
    table.require_playing()
    buttons = [
        Button(name, ASK.press(table.id, subject=_written(deed, seat.user_id)), Style.PRIMARY)
        for seat, name in zip(table.seats, names.seat_names(table), strict=True)
        if seat.user_id
    ]
    line = _("Who is to be replaced?") if deed == "replace" else _("Who is to get more time?")
    return _question(table, line, buttons)


def _which_heir(table: Table, user_id: int) -> Screen:
    deed = _written("replace", user_id)
    people = Picker(_("Pick a person"), ASK.press(table.id, subject=deed))
    computer = Button(_("A computer"), ASK.press(table.id, subject=_written(deed, COMPUTER)))
    line = _("Who takes the seat of {who}?").format(who=_player(table, user_id))
    return _question(table, line, people, [computer])


async def _heir(request: Request, heir_id: int) -> Person | None:
    """The person who is to have a seat, or None for a computer."""
    if heir_id == COMPUTER:
        return None
    if heir_id == request.person.id:
        raise Refused(Why.REFEREE_SEATS_SELF)
    heir = await request.channel.premises.member(heir_id)
    if heir is None or heir.is_bot:
        raise Declined(_("Pick a person who is in this server. A bot cannot take a seat."))
    return heir


async def _confirm_replacing(request: Request, table: Table, user_id: int, heir_id: int) -> Screen:
    heir, who = await _heir(request, heir_id), _player(table, user_id)
    require_no_other_seat(table, table.require_seat(user_id), heir.id if heir else None)
    line = _("This gives the seat of {who} to {heir}, at once.")
    lines = [line.format(who=who, heir=text.bold(heir.name) if heir else _("a computer"))]
    if is_rated(table.row, table.seats) and user_id in [seat.starter for seat in table.seats]:
        lines.append(_("For the rating of {who} it counts as last place.").format(who=who))
    return _confirmation(table, lines, _("Replace them"), "replace", user_id, heir_id)


def _how_much_time(table: Table, user_id: int) -> Screen:
    buttons = [
        Button(text.duration(time), ASK.press(table.id, subject=_written("time", user_id, time)))
        for time in EXTRA_TIMES
    ]
    return _question(table, _("How much for {who}?").format(who=_player(table, user_id)), buttons)


# Rewinding.


async def _how_far_back(request: Request, table: Table) -> Screen:
    table.require_running()
    points = refereeing.rewind_points(table, await request.tables.archive.history(table))
    if not points:
        raise Declined(_("Nobody has made a move that could be taken back."))
    options = [_point_option(table, point) for point in points[:MENU_OPTIONS]]
    menu = Menu(_("Go back to before…"), ASK.press(table.id, subject="rewind"), options)
    return _question(table, _("How far back? The latest move comes first."), menu)


def _point_option(table: Table, point: UndoPoint) -> Option:
    story = [line for line in tell(point.own_events, names.seat_names(table)) if line]
    label = story[0] if story else _("A choice that had led to nothing yet")
    return Option(label, str(point.move), _("Era {era}").format(era=point.era))


async def _confirm_rewinding(request: Request, table: Table, move: int) -> Screen:
    lines = [
        _("This takes back, without asking the players:"),
        taken_back_text(table, await request.tables.archive.events(table, after=move)),
        _("-# An undo never rolls anew: the same dice and cards come up again."),
    ]
    return _confirmation(table, lines, _("Rewind"), "rewind", move, table.row.told_through)
