"""The lobby: opening, joining, leaving and starting it, typed or pressed."""

from typing import Annotated

from bot.club.premises import NoThread
from bot.screens.kit import names, text
from bot.screens.kit.advice import advised, label_at, language_note, taken_text
from bot.screens.kit.commands import COMMANDS, Argument, command, command_group
from bot.screens.kit.game_commands import find_table, game_buttons, game_command
from bot.screens.kit.places import (
    needed_to_post,
    posted,
    require_permissions,
)
from bot.screens.kit.press import Pressed
from bot.screens.kit.request import Declined, Request
from bot.screens.kit.screen import Button, Screen, Style
from bot.screens.kit.verbs import Verb
from bot.screens.play.moves import show_panel
from bot.screens.table import homes, seats, stopping
from bot.tables.model import game_setup
from bot.tables.model.refusals import Refused, Why
from bot.tables.model.table import Table
from bot.tables.seats import lobby
from engine.model.terms import PATHS
from engine.modules import solo_levels
from render.catalogue import N_, _
from render.words import solo as solo_words
from render.words.names import NAMES, name

NEW_THREAD = Verb("thread")
JOIN = Verb("join", label=N_("Join"), style=Style.PRIMARY)
PICK_PATH = Verb("path")
LEAVE = Verb("leave", label=N_("Leave"))
ADD_COMPUTER = Verb("add_computer", label=N_("Add computer"))
# Its subject is a level and a computer's name, as in "hard/Computer 1".
SET_LEVEL = Verb("set_level")
START = Verb("start", label=N_("Start"), style=Style.SUCCESS)
REMATCH = Verb("rematch", label=N_("Rematch"), style=Style.PRIMARY)

_FOR_A_THREAD = ("create_public_threads", *needed_to_post(in_thread=True))

ANY_PATH = "any"
# The name of each level of computer, and whom it suits.
COMPUTER_LEVELS = {
    "easy": (N_("Easy"), N_("for a first game")),
    "normal": (N_("Normal"), N_("a steady opponent")),
    "hard": (N_("Hard"), N_("a strong opponent")),
    "master": (N_("Master"), N_("our best, and it will block you")),
}

command_group("game", N_("Open, join and run a game"))

_PATH = Argument(
    N_("The Path you want; otherwise one is dealt"),
    choices=lambda: {path: NAMES[path] for path in PATHS},
)
_SOLO = Argument(
    solo_words.argument_description,
    choices=lambda: {key: solo_words.choice_name(level) for key, level in solo_levels().items()},
)


@command("game new", N_("Open a lobby here and take a seat; in a DM, for a solo game"))
async def open_lobby(
    request: Request,
    path: Annotated[str | None, _PATH] = None,
    solo: Annotated[str | None, _SOLO] = None,
) -> Screen:
    settings = await request.server_settings()
    place, notes = await homes.place_for_lobby(request, settings)
    if request.in_dm:
        solo = solo or game_setup.usual_solo_level()
    try:
        opening = request.tables.open_lobby(place, request.person, path, solo, settings.template)
        table, delay = await posted(request, place.channel_id, opening)
    except Refused as refused:
        if refused.why is not Why.CHANNEL_TAKEN:
            raise
        offer = Button(_("Open a lobby in a new thread"), NEW_THREAD.press(), Style.PRIMARY)
        controls = [[offer]] if request.channel.kind == "text" else []
        return Screen(await taken_text(request), *notes, controls=controls)
    if request.in_dm:
        return Screen(
            _("Your solo game is ready: press **Start**. For friends, use a server."),
            _("-# **Options** has the other opponents and difficulties."),
            *delay,
        )
    notes += homes.ping_note(settings, table)
    if place.channel_id != request.channel_id:
        return _opened_elsewhere(table, [*notes, *delay])
    if solo:
        return Screen(_("Your solo game is ready: press **Start**."), *notes, *delay)
    line = _("Your lobby is open. Friends press **{join}**, then you press **{start}**.")
    line = line.format(join=label_at(table, "join"), start=label_at(table, "start"))
    return Screen(line, *notes, *delay, *language_note(table))


@NEW_THREAD.on_press_anywhere
async def open_lobby_in_thread(request: Request, pressed: Pressed) -> Screen:
    return _opened_elsewhere(*await lobby_in_thread(request, pressed))


def _opened_elsewhere(table: Table, notes: list[str]) -> Screen:
    thread = f"<#{table.row.channel_id}>"
    return Screen(_("Your lobby is open in {thread}.").format(thread=thread), *notes)


def can_open_thread(request: Request) -> bool:
    return request.channel.kind == "text" and all(map(request.channel.allows_bot, _FOR_A_THREAD))


async def lobby_in_thread(request: Request, pressed: Pressed) -> tuple[Table, list[str]]:
    """Opens a thread with a lobby in it, but only one for each message that offers it.

    It returns what `posted` does.
    """
    if request.channel.kind != "text":
        raise Refused(Why.CHANNEL_TAKEN)
    require_permissions(request, *_FOR_A_THREAD)
    await request.tables.require_room_for(request.person.id)
    offers_taken = request.services.thread_offers_taken
    if pressed.message_id in offers_taken:
        raise Declined(_("Your thread is already on its way. Look for it in this channel."))
    offers_taken.append(pressed.message_id)
    settings = await request.server_settings()
    try:
        thread = await homes.new_thread(request, settings, request.channel_id)
    except NoThread as refusal:
        offers_taken.remove(pressed.message_id)
        raise Declined(no_thread_text(refusal.seconds)) from None
    opening = request.tables.open_lobby(thread, request.person, template=settings.template)
    return await posted(request, thread.channel_id, opening)


def no_thread_text(seconds: int) -> str:
    if seconds:
        line = _("Discord lets me open another thread here only in {time}.")
    else:
        line = _("Discord did not let me open a thread here.")
    cure = _("You can open one yourself, and type `/game new` in it.")
    return f"{line.format(time=text.duration(seconds))} {cure}"


@command("game join", N_("Take a seat in the lobby, or one that a player has left"))
async def join_here(request: Request, path: Annotated[str | None, _PATH] = None) -> Screen:
    if not request.in_dm and not await request.tables.open_in(request.channel_id):
        screen = await COMMANDS["open"].answer(request)
        screen.body.insert(0, _("There is no game here to join."))
        return screen
    table = await _seat_to_come_back_to(request) or await find_table(request, None)
    async with advised(request, table.id):
        return await join(request, table, path)


async def _seat_to_come_back_to(request: Request) -> Table | None:
    """In a DM, the game in which the person has a caretaker or has offered their seat."""
    user_id = request.person.id
    tables = await request.tables.played_by(user_id) if request.in_dm else []
    if not tables:
        return None
    own = [(table, table.seats[table.require_seat(user_id)]) for table in tables]
    left = [table for table, seat in own if seat.has_caretaker or seat.offered]
    if not left:
        raise Declined(
            _("You have your seat in all your games. To join another, go to its channel.")
        )
    if len(left) > 1:
        raise Declined(
            Screen(_("Which seat do you want back?"), controls=[game_buttons(left, JOIN)])
        )
    return left[0]


@JOIN.on_press
async def join(request: Request, table: Table, path: str | None = None) -> Screen:
    if table.row.status == "playing":
        return await seats.take_seat(request, table, None)
    if path:
        return await _join_as(request, table, path)
    await request.require_room_at(table)
    table = await request.tables.change(table.id, lambda c: lobby.join(c, request.person))
    return await _joined(request, table, _("You are in. You will be pinged for your first move."))


async def _joined(request: Request, table: Table, line: str) -> Screen:
    """The reply to whoever has sat down. If that has started the game, it is their panel."""
    if table.row.status == "playing":
        return await show_panel(request, table, _("You are in, and the game is on."))
    return Screen(line, *request.viewer.link_to(table), *language_note(table))


@PICK_PATH.on_choice
async def pick_path(request: Request, table: Table, pressed: Pressed) -> Screen:
    return await _join_as(request, table, pressed.picked)


async def _join_as(request: Request, table: Table, picked: str) -> Screen:
    if picked not in (*PATHS, ANY_PATH):
        raise Refused(Why.ILLEGAL)
    person, path = request.person, None if picked == ANY_PATH else picked
    await request.require_room_at(table)
    table = await request.tables.change(table.id, lambda c: lobby.pick_path(c, person, path))
    if path is None:
        return await _joined(request, table, _("You are in, and will be dealt a Path."))
    return await _joined(request, table, _("You are in, as {path}.").format(path=name(path)))


@game_command(
    "game leave", N_("Leave the lobby, or offer your seat in a running game"), in_lobby=True
)
async def leave(request: Request, table: Table) -> Screen:
    if table.row.status == "lobby":
        return await leave_lobby(request, table)
    table.require_playing()
    if table.people() == [table.require_seat(request.person.id)]:
        return stopping.offer_to_end(request, table)
    return await seats.substitute(request, table)


@LEAVE.on_press
async def leave_lobby(request: Request, table: Table) -> Screen:
    """Leaves a lobby. Unlike the command, it never gives up a seat in a game that has begun."""
    await request.tables.change(table.id, lambda change: lobby.leave(change, request.person))
    return Screen(_("You have left the lobby."))


@ADD_COMPUTER.on_press
async def add_computer(request: Request, table: Table) -> Screen:
    table = await request.tables.change(table.id, lambda c: lobby.add_computer(c, request.person))
    if table.row.status != "lobby":
        return await show_panel(request, table)
    return _level_screen(table, table.seats[-1].name)


@SET_LEVEL.on_choice
async def set_level(request: Request, table: Table, pressed: Pressed) -> Screen:
    level, _slash, computer = pressed.picked.partition("/")
    table = await request.tables.change(
        table.id, lambda change: lobby.set_level(change, request.person, computer, level)
    )
    return _level_screen(table, computer)


def _level_screen(table: Table, computer: str) -> Screen:
    """Says at which level the computer with this name plays, and offers the others."""
    seat = next(seat for seat in table.seats if seat.agent and seat.name == computer)
    buttons = [
        Button(
            _(label),
            SET_LEVEL.press(table.id, subject=f"{level}/{computer}"),
            Style.SUCCESS if level == seat.agent else Style.PLAIN,
        )
        for level, (label, _about) in COMPUTER_LEVELS.items()
    ]
    label, about = COMPUTER_LEVELS.get(seat.agent or "", COMPUTER_LEVELS["normal"])
    line = _("{who} has sat down, at **{level}**: {about}. Remove it under **{options}**.")
    who = text.bold(names.seat_name(seat))
    line = line.format(who=who, level=_(label), about=_(about), options=label_at(table, "options"))
    return Screen(line, controls=[buttons])


@command("game start", N_("Start the game; for the lobby's host"))
async def start_here(request: Request) -> Screen:
    table = await request.table_here()
    async with advised(request, table.id):
        return await start(request, table)


@START.on_press
async def start(request: Request, table: Table) -> Screen:
    table = await request.tables.change(
        table.id, lambda change: lobby.start(change, request.person, request.services.components)
    )
    return await show_panel(request, table, since=table.row.head)


@REMATCH.on_press
async def rematch(request: Request, table: Table) -> Screen:
    try:
        opening = request.tables.open_rematch(table, request.person)
        table, delay = await posted(request, table.row.channel_id, opening)
    except Refused as refused:
        if refused.why is Why.CHANNEL_TAKEN:
            raise Refused(Why.REMATCH_OPEN) from None
        raise
    line = _("The same table is seated in a new lobby. Press **{start}** when all are ready.")
    return Screen(line.format(start=label_at(table, "start")), *delay, *language_note(table))
