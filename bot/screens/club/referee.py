"""`/referee`: the server's games by longest wait, and what can be done to each."""

from bot.screens.club.access import is_for_referee, is_visible, referees_table, require_referee
from bot.screens.kit import names, text
from bot.screens.kit.commands import Audience, Section, command
from bot.screens.kit.press import Pressed
from bot.screens.kit.refusals import refusal_text
from bot.screens.kit.request import Request
from bot.screens.kit.screen import Button, Menu, Option, Passage, Screen, Style
from bot.screens.kit.verbs import Verb, id_in, number_in, verb_named
from bot.screens.play.absences import clock_lines
from bot.screens.table.results import standings_line
from bot.store.club.directory import Listed
from bot.tables.model import consent
from bot.tables.model.refusals import Refused, Why
from bot.tables.model.table import Table
from bot.tables.play import time_banks
from render.catalogue import N_, _
from render.words.names import all_of

# For the game in the press, or the one picked in its menu.
REFEREE = Verb("referee")
# Their subject is a page.
WAITING_GAMES = Verb("referee_list")
FINISHED_GAMES = Verb("referee_finished")

ON_A_PAGE = 10
# An older one is reached by typing the command in its channel.
MOST_FINISHED = 100


@command(
    "referee",
    N_("For referees: step in at this game, or list all by longest wait"),
    section=Section.SERVER,
    audience=Audience.IN_SERVERS,
)
async def referee(request: Request) -> Screen:
    await require_referee(request)
    try:
        table = await request.table_here()
    except Refused:
        return await _list(request, 0, finished=False)
    return game_screen(request, table)


@REFEREE.on_press_anywhere
async def show_game(request: Request, pressed: Pressed) -> Screen:
    game_id = id_in(pressed.values[0]) if pressed.values else pressed.game
    return game_screen(request, await referees_table(request, game_id))


@WAITING_GAMES.on_press_anywhere
@FINISHED_GAMES.on_press_anywhere
async def show_list(request: Request, pressed: Pressed) -> Screen:
    await require_referee(request)
    finished = pressed.verb == FINISHED_GAMES.name
    return await _list(request, number_in(pressed.subject or "0"), finished=finished)


async def _list(request: Request, page: int, *, finished: bool) -> Screen:
    directory = request.club.directory
    if finished:
        title, verb = _("**Finished games**, latest first"), FINISHED_GAMES
        listed = await directory.finished_in(request.guild_id, MOST_FINISHED)
        buttons = [Button(_("All games"), WAITING_GAMES.press())]
    else:
        title, verb = _("**This server's games**, longest wait first"), WAITING_GAMES
        listed = sorted(await directory.open_in(request.guild_id), key=_waiting_since)
        buttons = [Button(_("Finished games"), FINISHED_GAMES.press())]
    listed = [one for one in listed if await _may_see(request, one)]
    shown = listed[page * ON_A_PAGE : (page + 1) * ON_A_PAGE]
    if not shown:
        return Screen(title, _("There is none in a channel that you can see."), controls=[buttons])
    buttons += [
        Button(label, verb.press(subject=str(other)))
        for label, other in ((_("Previous"), page - 1), (_("Next"), page + 1))
        if 0 <= other * ON_A_PAGE < len(listed)
    ]
    lines, options = [], []
    for number, one in enumerate(shown, start=page * ON_A_PAGE + 1):
        table = await request.tables.get(one.row.id)
        lines.append(f"**{number}** · {_where(request, table)} · {_state(table)}")
        name = table.row.title if is_visible(request, table.row) else _where(request, table)
        label = f"{number} · {text.plain(name, 80)}"
        options.append(Option(label, str(table.id), ", ".join(names.seat_names(table))))
    menu = Menu(_("Referee a game…"), REFEREE.press(), options)
    return Screen(title, Passage(lines), controls=[menu, buttons])


async def _may_see(request: Request, game: Listed) -> bool:
    if is_visible(request, game.row) or game.row.status != "finished":
        return is_visible(request, game.row)
    return is_for_referee(request, await request.tables.get(game.row.id))


def _where(request: Request, table: Table) -> str:
    return (
        f"<#{table.row.channel_id}>" if is_visible(request, table.row) else _("A private channel")
    )


def _waiting_since(game: Listed) -> int:
    return game.waiting_since or game.row.touched_at


def _state(table: Table) -> str:
    """How the game stands, from what anyone in its channel could know."""
    row, players = table.row, names.players(table)
    if row.status == "lobby":
        line = _("lobby with {count} seated, last changed {when}")
        return line.format(count=len(table.seats), when=f"<t:{row.touched_at}:R>")
    if not table.is_open:
        over = standings_line(table, ()) if table.snapshot is not None else _("lobby closed")
        return f"{over} · {_('void')}" if row.void else over
    if table.paused:
        return _("paused {when}").format(when=f"<t:{row.paused_at}:R>")
    waits = {n: at for n, seat in enumerate(table.seats) if (at := seat.clocks.turn_since)}
    if not waits:
        return _("a computer is thinking")
    return _("{players} to move, for {time}").format(
        players=all_of(players[seat] for seat in waits),
        time=text.duration(max(0, table.loaded_at - min(waits.values()))),
    )


def game_screen(request: Request, table: Table, notice: str = "") -> Screen:
    """One game, with a button for each thing that this referee can do to it now."""
    lines = [*text.unless_empty(notice), f"⚖️ {_where(request, table)} · {_state(table)}"]
    if table.is_open and table.seats:
        lines += [line for seat in table.people() for line in clock_lines(table, [seat])] or [
            ", ".join(names.players(table))
        ]
    deeds = []
    if consent.may_moderate(table, request.person.id):
        deeds = [
            Button(label, verb_named("referee_ask").press(table.id, subject=deed), style)
            for deed, label, style in _deeds(table)
        ]
    elif table.seat_of(request.person.id) is not None:
        lines.append(_("You play in this game, so another referee must step in."))
    else:
        lines.append(refusal_text(Refused(Why.REFEREE_PLAYS)))
    if deeds and not notice:
        lines.append(_("-# Each of these asks you to confirm first."))
    return Screen(*lines, controls=[deeds, [Button(_("All games"), WAITING_GAMES.press())]])


def _deeds(table: Table) -> list[tuple[str, str, Style]]:
    if table.row.status == "lobby":
        return [("start", _("Start…"), Style.PRIMARY), ("end", _("Close…"), Style.DANGER)]
    if table.row.status != "playing":
        can_void = table.row.status == "finished" and not table.row.void
        return [("void", _("Void…"), Style.DANGER)] if can_void else []
    deeds = [("replace", _("Replace a player…"), Style.PLAIN)]
    if time_banks.clock_of(table):
        deeds.append(("time", _("Add time…"), Style.PLAIN))
    return [*deeds, ("rewind", _("Rewind…"), Style.PLAIN), ("end", _("End…"), Style.DANGER)]
