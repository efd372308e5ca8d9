"""`/stats`: games, wins, scores by Path and time to move."""

import asyncio
from collections.abc import Sequence
from statistics import mean, median
from typing import Annotated

from bot.screens.kit import text
from bot.screens.kit.commands import Argument, Section, command
from bot.screens.kit.icons import icon
from bot.screens.kit.request import Request
from bot.screens.kit.screen import Passage, Screen
from bot.tables.model.table import Person
from bot.tables.past.stats import Stats, Tally, tally
from engine.model.terms import PATHS
from render.catalogue import N_, _, ngettext
from render.words.names import name
from render.words.odds import with_decimal_mark

MOST_RANKED = 10


@command("stats", N_("Games, wins, scores by Path and time to move"), section=Section.YOURS)
async def show_stats(
    request: Request,
    player: Annotated[
        Person | None, Argument(N_("Whose; leave it out for the whole server"))
    ] = None,
) -> Screen:
    """A server's or a person's results. A server sees only its own games, and a DM one's own."""
    if request.in_dm:
        if player and player.id != request.person.id:
            return Screen(_("Ask about someone else in a server that you share with them."))
        player = request.person
    user_id = player.id if player else None
    played = await request.services.results.played(request.channel.place.guild_id or None, user_id)
    stats = await asyncio.to_thread(tally, played, user_id)

    counts = _("{finished} finished, {running} running, {ended} ended early")
    lines = [counts.format(finished=stats.finished, running=stats.running, ended=stats.ended_early)]
    if player and stats.by_user:
        lines.append(_tally_text(stats.by_user[player.id]))
    if waits := [wait for own in stats.waits.values() for wait in own]:
        lines.append(_pace_text(waits))
    if turns := sum(stats.caretaken.values()):
        lines.append(ngettext("A caretaker took {n} turn", "A caretaker took {n} turns", turns))
    if stats.by_path:
        lines.append(_("**By Path**"))
        paths = [path for path in PATHS if path in stats.by_path]
        lines += [f"• {icon(p)}{name(p)}: {_tally_text(stats.by_path[p])}" for p in paths]
    if player is None and stats.by_user:
        lines += [_("**Players**"), *_ranking(stats)]
    return Screen(_title(request, player), Passage(lines))


def _title(request: Request, player: Person | None) -> str:
    if player is None:
        return _("**This server's games**")
    title = _("{who} on all servers") if request.in_dm else _("{who} on this server")
    return title.format(who=text.bold(player.name))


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
    """A line for each of the best players: by their wins, and then by their mean score."""
    ranked = sorted(stats.by_user.items(), key=lambda it: (-it[1].wins, -mean(it[1].scores)))
    lines = []
    for user, results in ranked[:MOST_RANKED]:
        line = f"• {text.bold(stats.names[user])}: {_tally_text(results)}"
        if waits := stats.waits.get(user):
            line += _(", moves in {time}").format(time=text.duration(round(median(waits))))
        if turns := stats.caretaken.get(user):
            line += ngettext(", {n} turn by a caretaker", ", {n} turns by a caretaker", turns)
        lines.append(line)
    return lines
