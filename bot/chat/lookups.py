"""Looking without moving: the boards, the score, the log and help."""

from discord import ButtonStyle

from bot.chat import text
from bot.chat.press import Press
from bot.chat.screen import Control, Screen, button, draw, menu, option
from bot.tables.table import Table
from bot.tables.tables import Tables
from render import pictures
from render.words import boards
from render.words.catalogue import _
from render.words.choices import Choice
from render.words.names import name
from render.words.prompts import heading
from render.words.story import tell

LOG_PAGE_LIMIT = 1800


def _play(table: Table) -> Control:
    return button(_("Play"), Press("play", table.id), ButtonStyle.primary)


def board_choices(table: Table) -> list[Choice]:
    """A player's board has their Path for a key."""
    paths = [player.path for player in table.view().position.players]
    return [
        Choice(key="table", name=_("Whole table")),
        Choice(key="main", name=_("Main board")),
        Choice(key="timeline", name=_("Timeline")),
        Choice(key="offer", name=_("Buildings on offer")),
        *(
            Choice(key=path, name=f"{text.seat_name(seat)} ({name(path)})")
            for seat, path in zip(table.seats, paths, strict=True)
        ),
    ]


def _board_lines(table: Table, board: str) -> list[str]:
    view, players = table.view(), text.players(table)
    match board:
        case "table":
            return boards.table_lines(view, players)
        case "main":
            return boards.main_board_lines(view, players)
        case "timeline":
            return boards.timeline_lines(view, players)
        case "offer":
            return boards.offer_lines(view)
        case _:
            return boards.player_lines(view, players, _seat_playing(table, board))


async def _board_picture(table: Table, board: str) -> pictures.Picture | None:
    view, names = table.view(), text.picture_names(table)
    shared = {
        "table": pictures.draw_table,
        "main": pictures.draw_main_board,
        "timeline": pictures.draw_timeline,
        "offer": pictures.draw_offer,
    }
    if board in shared:
        return await draw(shared[board], view, names)
    return await draw(pictures.draw_player, view, names, _seat_playing(table, board))


def _seat_playing(table: Table, path: str) -> int:
    return next(n for n, player in enumerate(table.view().position.players) if player.path == path)


async def board_screen(table: Table, board: str, as_text: bool) -> Screen:
    choices = board_choices(table)
    shown = next((choice for choice in choices if choice.key == board), choices[0])
    verb, other_verb = ("boards_text", "boards") if as_text else ("boards", "boards_text")
    options = [option(choice.name, choice.key, default=choice is shown) for choice in choices]
    other = button(
        _("As a picture") if as_text else _("As text"),
        Press(other_verb, table.id, subject=shown.key),
    )
    rows = [menu(_("Another board…"), Press(verb, table.id), options), [_play(table), other]]
    screen = Screen(f"{text.bold(shown.name)} · {heading(table.view())}", rows=rows)
    screen.picture = None if as_text else await _board_picture(table, shown.key)
    if screen.picture is None:
        screen.add_lines(_board_lines(table, shown.key))
    return screen


async def score_screen(table: Table) -> Screen:
    view = table.view()
    title = _("Final score") if view.over else _("The score if the game ended now")
    picture = await draw(pictures.draw_scores, view, text.picture_names(table))
    screen = Screen(f"**{title}**", picture, [[_play(table)]])
    screen.add_lines(boards.score_lines(view, text.players(table)))
    return screen


async def log_screen(tables: Tables, table: Table, page: int | None = None) -> Screen:
    """Pages count from 1; with none, the last."""
    table.view()  # Refuses a game that has not started.
    pages = text.pages(tell(await tables.events(table), text.players(table)), LOG_PAGE_LIMIT)
    page = len(pages) if page is None else max(1, min(page, len(pages)))
    turns = [(_("Earlier"), page - 1), (_("Later"), page + 1)]
    row = [
        button(label, Press("log", table.id, subject=str(number)))
        for label, number in turns
        if 1 <= number <= len(pages)
    ]
    title = _("Log, page {page} of {pages}").format(page=page, pages=len(pages))
    return Screen(f"**{title}**\n{pages[page - 1]}", rows=[[*row, _play(table)]])


async def help_screen() -> Screen:
    content = _(
        "**Anachrony, for 2 to 4 players, a turn at a time**\n"
        "`/game new` opens a lobby in this channel or thread. When the game waits for you, you "
        "are pinged: press **Play** on any of its messages, or type `/play`. Every press is "
        "saved, so you can stop at any point. Warp picks are secret and come by DM.\n\n"
        "**An Era**: power up Exosuits, borrow from the future, then take turns placing a Worker "
        "until all have passed. The Impact follows Era 4, and most VP after Era 7 wins. "
        "A Motivated Worker comes home Active, not Tired. T/U/G is Titanium, Uranium or Gold.\n\n"
        "**Type a move**: `/powerup` `/warp` `/place` `/free` `/pass`, or `/choose` for anything\n"
        "**Look**: `/board` `/score` `/log`\n"
        "**The table**: `/game join` `leave` `start` `end`"
    )
    return Screen(content, await draw(pictures.draw_key))
