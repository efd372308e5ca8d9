"""`/open`: the server's lobbies, who is looking for a game, and the games to watch."""

from collections.abc import Sequence

from bot.club.matching import alike
from bot.screens.club.access import is_visible, require_server, visible_table
from bot.screens.club.wishes import FIND, WITHDRAW, terms_text, visible_wishes, wish_text
from bot.screens.kit import names, text
from bot.screens.kit.commands import Audience, Section, command
from bot.screens.kit.press import Pressed
from bot.screens.kit.request import Request
from bot.screens.kit.screen import Button, Passage, Screen, Style
from bot.screens.kit.verbs import Verb, number_in
from bot.screens.table.lobby import join
from bot.screens.table.lobby_message import terms_of
from bot.store.club.wishes import Wish
from bot.store.rows import GameRow
from bot.tables.model import consent, game_setup
from bot.tables.model.table import Table
from bot.tables.seats import lobby
from engine.model.state import MAX_PLAYERS
from render.catalogue import N_, _, ngettext

# Its subject is a page.
OPEN_GAMES = Verb("open_games")
JOIN_LISTED = Verb("join_listed")

# Of lobbies, and of running games.
ON_A_PAGE = 5


@command(
    "open",
    N_("Find a game: this server's open lobbies, and the games to watch"),
    section=Section.SERVER,
    audience=Audience.IN_SERVERS,
)
async def show_open_games(request: Request, page: int = 0) -> Screen:
    require_server(request)
    listed = await request.club.directory.open_in(request.guild_id)
    lobbies = [
        one.row for one in listed if one.seats < MAX_PLAYERS and _can_be_joined(request, one.row)
    ]
    running = [one.row for one in listed if one.row.status == "playing"]
    running = [row for row in reversed(running) if is_visible(request, row)]
    pages = max(1, -(-max(len(lobbies), len(running)) // ON_A_PAGE))
    shown = slice(page % pages * ON_A_PAGE, (page % pages + 1) * ON_A_PAGE)
    to_join = [await request.tables.get(row.id) for row in lobbies[shown]]
    to_watch = [await request.tables.get(row.id) for row in running[shown]]
    wishes = await visible_wishes(request)

    if lobbies:
        lines = [ngettext("**{n} open lobby**", "**{n} open lobbies**", len(lobbies))]
    else:
        lines = [_("**No lobby is open.** `/game new` opens one, or I can find you a game.")]
    numbered = list(enumerate(to_join, start=shown.start + 1))
    lines += [_lobby_entry(number, table) for number, table in numbered]
    lines += _wish_lines(request, wishes)
    if to_watch:
        lines.append(ngettext("**{n} game to watch**", "**{n} games to watch**", len(running)))
        lines += map(_running_entry, to_watch)

    joins = [
        Button(
            _("Join lobby {number}").format(number=number),
            JOIN_LISTED.press(table.id),
            Style.PRIMARY,
        )
        for number, table in numbered
        if table.seat_of(request.person.id) is None
    ]
    buttons = [Button(_("Find me a game"), FIND.press(), Style.SUCCESS)]
    if any(wish.user_id == request.person.id for wish in wishes):
        buttons = [
            Button(_("Change my search"), FIND.press()),
            Button(_("Stop looking"), WITHDRAW.press()),
        ]
    if pages > 1:
        label = _("Page {page} of {pages}").format(page=(page + 1) % pages + 1, pages=pages)
        buttons.append(Button(f"{label} ▸", OPEN_GAMES.press(subject=str((page + 1) % pages))))
    return Screen(lines[0], Passage(lines[1:]), controls=[joins, buttons])


@OPEN_GAMES.on_press_anywhere
async def show_page(request: Request, pressed: Pressed) -> Screen:
    return await show_open_games(request, number_in(pressed.subject or "0"))


@JOIN_LISTED.on_press_anywhere
async def join_listed(request: Request, pressed: Pressed) -> Screen:
    table = await visible_table(request, pressed.game)
    lobby.require_lobby(table)
    return await join(request, table)


def _can_be_joined(request: Request, row: GameRow) -> bool:
    if row.status != "lobby" or not is_visible(request, row):
        return False
    table = Table(row, [])
    is_closed = game_setup.solo_level(table) or lobby.is_idle(table, request.tables.clock())
    return not is_closed and lobby.admits(table, request.person.id)


def _lobby_entry(number: int, table: Table) -> str:
    seats = _("{taken} of {seats} seats").format(
        taken=len(table.seats), seats=lobby.seats_to_start(table) or MAX_PLAYERS
    )
    opening = [f"**{number}** · <#{table.row.channel_id}>", seats, ", ".join(names.players(table))]
    return f"{' · '.join(filter(None, opening))}\n-# {text.clip(' · '.join(terms_of(table)), 250)}"


def _wish_lines(request: Request, wishes: Sequence[Wish]) -> list[str]:
    lines: list[str] = []
    for group in alike(wishes):
        if own := next((wish for wish in group if wish.user_id == request.person.id), None):
            lines.insert(0, wish_text(own, len(group)))
        else:
            line = ngettext(
                "🔎 {n} person is looking for: {terms}",
                "🔎 {n} people are looking for: {terms}",
                len(group),
                terms=terms_text(group[0].players, group[0].pace),
            )
            lines.append(line)
    return lines


def _running_entry(table: Table) -> str:
    parts = [f"👁️ <#{table.row.channel_id}>", ", ".join(names.players(table, caretaken=()))]
    if table.is_readable:
        parts.append(_("Era {era}").format(era=table.view().era))
    if any(consent.is_leaving(table, seat) for seat in table.people()):
        parts.append(_("a seat is on offer"))
    return " · ".join(parts)
