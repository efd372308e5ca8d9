"""`/stats`: games, wins, scores by Path and time to move."""

from collections.abc import Sequence
from typing import Annotated

from bot.screens.kit import text
from bot.screens.kit.commands import Argument, Section, command
from bot.screens.kit.icons import icon
from bot.screens.kit.request import Request
from bot.screens.kit.screen import Passage, Screen
from bot.store.results import Ranked, SoloGame, Tally
from bot.tables.model.table import Person
from engine.model.terms import PATHS
from engine.modules import OWN_MIX, SoloLevel, solo_level_in, solo_levels
from render import pictures
from render.catalogue import N_, _, ngettext
from render.people import Name
from render.words.names import name
from render.words.odds import with_decimal_mark
from render.words.solo import opponent_name, short_label
from render.words.variants import option_name

_RATINGS_LISTED = 10
SOLO_LIMIT = 1200


@command("stats", N_("Games, wins, rating, scores by Path and time to move"), section=Section.YOURS)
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
    stats = await request.services.results.stats(request.channel.place.guild_id or None, user_id)

    counts = _("{finished} finished, {running} running, {ended} ended early")
    lines = [counts.format(finished=stats.finished, running=stats.running, ended=stats.ended_early)]
    if player:
        lines += [_tally_text(own.tally) for own in stats.ranking]
    if stats.speed.median is not None:
        lines.append(_pace_text(stats.speed.median, stats.speed.turns))
    if turns := stats.speed.turns_by_caretaker:
        lines.append(ngettext("A caretaker took {n} turn", "A caretaker took {n} turns", turns))
    if count := stats.speed.time_outs:
        lines.append(ngettext("{n} time-out", "{n} time-outs", count))
    if stats.by_path:
        lines.append(_("**By Path**"))
        paths = [path for path in PATHS if path in stats.by_path]
        lines += [f"• {icon(p)}{name(p)}: {_tally_text(stats.by_path[p])}" for p in paths]
    lines += _solo_lines(stats.solo)
    if player is None and stats.ranking:
        lines += [_("**Players**"), *map(_ranked_text, stats.ranking)]
    if request.in_dm and stats.finished:
        lines.append(_("-# Each server keeps its own rating. Use `/stats` with your name there."))
    screen = Screen(_title(request, player), Passage(lines))
    if player and not request.in_dm:
        await _add_rating(request, screen, player)
    return screen


async def _add_rating(request: Request, screen: Screen, player: Person) -> None:
    """Puts the person's rating and its history below the title, if they have one here."""
    rung, history = await request.club.ladder.career(request.guild_id, player.id)
    if rung is None:
        return
    games = ngettext("{n} rated game", "{n} rated games", rung.games)
    line = _("📈 Rating **{rating}**, place {place}, after {games}")
    latest = " → ".join(map(str, history[-_RATINGS_LISTED:]))
    screen.body[1:1] = [
        line.format(rating=rung.shown, place=rung.place, games=games),
        f"-# {latest}",
    ]
    if not request.viewer.text_only:
        name, painters = Name(player.name, player.username), request.services.painters
        screen.picture = await painters.try_to_draw(pictures.draw_rating_history, name, history)


def _title(request: Request, player: Person | None) -> str:
    if player is None:
        return _("**This server's games**")
    title = _("{who} on all servers") if request.in_dm else _("{who} on this server")
    return title.format(who=text.bold(player.name))


def _tally_text(results: Tally) -> str:
    games = ngettext("{n} game", "{n} games", results.games)
    wins = ngettext("{n} win", "{n} wins", results.wins)
    if results.mean is None:
        return f"{games}, {wins}"
    return _("{games}, {wins}, mean {mean} VP, best {best}").format(
        games=games, wins=wins, mean=with_decimal_mark(f"{results.mean:.1f}"), best=results.best
    )


def _solo_lines(games: Sequence[SoloGame]) -> list[str]:
    """For each opponent and difficulty, the wins and the game with the best margin.

    Each mix of a player's own is a difficulty by itself.
    """
    by_label: dict[str, list[SoloGame]] = {short_label(one): [] for one in solo_levels().values()}
    for game in games:
        if level := solo_level_in(game.modules):
            by_label.setdefault(_difficulty(level), []).append(game)
    lines = []
    for label, played in by_label.items():
        if not played:
            continue
        count, won = len(played), sum(game.won for game in played)
        line = f"• {label}: {ngettext('{n} game', '{n} games', count)}, "
        line += ngettext("{n} win", "{n} wins", won)
        scores = [(g.score, g.opponents_score or 0) for g in played if g.score is not None]
        if scores:
            own, its = max(scores, key=lambda pair: (pair[0] - pair[1], pair[0]))
            line += _(", best {own} to {its}").format(own=own, its=its)
        lines.append(line)
    return [_("**Solo**"), text.first_lines(lines, SOLO_LIMIT)] if lines else []


def _difficulty(level: SoloLevel) -> str:
    if level.key != OWN_MIX:
        return short_label(level)
    opponent, *options = level.modules
    return f"{opponent_name(opponent)}: {text.clip(', '.join(map(option_name, options)), 150)}"


def _pace_text(median: float, turns: int) -> str:
    return _("Time to move: {time} (the median of {turns})").format(
        time=text.duration(round(median)), turns=ngettext("{n} turn", "{n} turns", turns)
    )


def _ranked_text(player: Ranked) -> str:
    line = f"• {text.bold(player.name)}: {_tally_text(player.tally)}"
    if player.speed.median is not None:
        line += _(", moves in {time}").format(time=text.duration(round(player.speed.median)))
    if turns := player.speed.turns_by_caretaker:
        line += ngettext(", {n} turn by a caretaker", ", {n} turns by a caretaker", turns)
    if count := player.speed.time_outs:
        line += f", {ngettext('{n} time-out', '{n} time-outs', count)}"
    return line
