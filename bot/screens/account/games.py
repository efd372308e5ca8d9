"""Looking across games: `/games` and `/stats`."""

import asyncio
from collections.abc import Sequence
from statistics import mean, median

from discord import ButtonStyle

from bot.chat.wire.emoji import icon
from bot.screens.kit import text
from bot.screens.kit.press import Press
from bot.screens.kit.request import Request
from bot.screens.kit.screen import BUTTONS_PER_ROW, Button, Screen
from bot.screens.play.panel import waiting_text
from bot.tables.model.table import Person, Table
from bot.tables.past.stats import Stats, Tally, tally
from engine.model.terms import PATHS
from render.catalogue import _, ngettext
from render.words.names import name
from render.words.odds import with_decimal_mark
from render.words.options.prompts import heading

MOST_RANKED = 10


def _waits_for(table: Table, user_id: int) -> int | None:
    """Since when, if it does."""
    return None if table.paused else table.seats[table.require_seat(user_id)].turn_since


def _game_line(table: Table, user_id: int) -> str:
    link = text.game_link(table)
    if table.row.status == "lobby":
        return f"🪑 {link}\n-# {_('In the lobby')}"
    if not table.is_readable:
        return f"⚠️ {link}\n-# {_('Cannot be read; `/play` there says more')}"
    view = table.view()
    if table.seats[table.require_seat(user_id)].has_caretaker:
        return f"🤖 {link}\n-# {heading(view)} · {_('the caretaker plays for you')}"
    if since := _waits_for(table, user_id):
        state = _("your move, which came {when}").format(when=f"<t:{since}:R>")
        return f"▶️ {link}\n-# {heading(view)} · **{state}**"
    return f"⏳ {link}\n-# {heading(view)} · {waiting_text(table, view)}"


async def games_screen(request: Request) -> Screen:
    user_id = request.person.id
    tables = await request.tables.open_to(user_id)
    if not tables:
        return Screen(_("You are in no game. Start one in a server with `/game new`."))
    mine = [table for table in tables if _waits_for(table, user_id)]
    title = ngettext("**{n} game waits for you**", "**{n} games wait for you**", len(mine))
    buttons = [
        Button(text.plain(table.row.title, 40), Press("play", table.id), ButtonStyle.primary)
        for table in mine[:BUTTONS_PER_ROW]
    ]
    screen = Screen(title if mine else _("**No game waits for you**"), rows=[buttons])
    lines = [_game_line(table, user_id) for table in tables]
    first, *others = text.pages(lines, text.EMBED_LIMIT - 100)
    left_out = sum(line not in first for line in lines) if others else 0
    more = [ngettext("… and {n} more", "… and {n} more", left_out)] if left_out else []
    screen.add_lines([first, *more])
    return screen


def _tally_text(results: Tally) -> str:
    return _("{games}, {wins}, mean {mean} VP, best {best}").format(
        games=ngettext("{n} game", "{n} games", len(results.scores)),
        wins=ngettext("{n} win", "{n} wins", results.wins),
        mean=with_decimal_mark(f"{mean(results.scores):.1f}"),
        best=max(results.scores),
    )


def _pace_text(waits: Sequence[int]) -> str:
    return _("Time to move: {time} (the median of {turns})").format(
        time=text.duration(round(median(waits))),
        turns=ngettext("{n} turn", "{n} turns", len(waits)),
    )


def _ranking(stats: Stats) -> list[str]:
    ranked = sorted(stats.by_user.items(), key=lambda it: (-it[1].wins, -mean(it[1].scores)))
    lines = []
    for user, results in ranked[:MOST_RANKED]:
        waits = stats.waits.get(user)
        pace = _(", moves in {time}").format(time=text.duration(round(median(waits or [0]))))
        turns = stats.caretaken.get(user, 0)
        helped = ngettext(", {n} turn by a caretaker", ", {n} turns by a caretaker", turns)
        notes = pace * bool(waits) + helped * bool(turns)
        lines.append(f"• {text.bold(stats.names[user])}: {_tally_text(results)}{notes}")
    return [_("**Players**"), *lines] if lines else []


async def stats_screen(request: Request, player: Person | None) -> Screen:
    """A server sees only its own games. In a DM, people see only themselves."""
    guild_id = request.interaction.guild_id
    if guild_id is None and player and player.id != request.person.id:
        return Screen(_("Ask about someone else in a server that you share with them."))
    player = request.person if guild_id is None else player
    user_id = player.id if player else None
    played = await request.interaction.client.results.played(guild_id, user_id)
    stats = await asyncio.to_thread(tally, played, user_id)
    if player is None:
        title = _("**This server's games**")
    else:
        title = _("{who} on all servers") if guild_id is None else _("{who} on this server")
        title = title.format(who=text.bold(player.name))
    counts = _("{finished} finished, {running} running, {ended} ended early")
    lines = [counts.format(finished=stats.finished, running=stats.running, ended=stats.ended_early)]
    lines += [_tally_text(stats.by_user[player.id])] if player and stats.by_user else []
    if waits := [wait for own in stats.waits.values() for wait in own]:
        lines.append(_pace_text(waits))
    if turns := sum(stats.caretaken.values()):
        lines.append(ngettext("A caretaker took {n} turn", "A caretaker took {n} turns", turns))
    if stats.by_path:
        lines.append(_("**By Path**"))
        paths = [path for path in PATHS if path in stats.by_path]
        lines += [f"• {icon(p)}{name(p)}: {_tally_text(stats.by_path[p])}" for p in paths]
    screen = Screen(title)
    screen.add_lines([*lines, *([] if player else _ranking(stats))])
    return screen
