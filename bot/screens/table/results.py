"""Telling people how a game came out, in the first words of a notification."""

from collections.abc import Collection, Sequence

from bot.host.painting import Painters
from bot.screens.kit import names, text
from bot.screens.kit.boards import Board
from bot.screens.kit.screen import Screen
from bot.screens.kit.verbs import links
from bot.screens.play.seed import seed_text
from bot.screens.table.pings import game_name, mentions, users_in
from bot.store.club.ladder import RatingChange
from bot.tables.model.table import Table
from render.catalogue import _
from render.words.boards.speech import points


def _ordinal(place: int) -> str:
    # Translators: A player's place at the end of a game.
    return (_("1st"), _("2nd"), _("3rd"), _("4th"))[place - 1]


def standings_line(table: Table, called: Collection[int]) -> str:
    """Everyone's place and score, with these seats' players mentioned."""
    if not table.is_readable:
        return f"{_('🏁 **Ended early**')} {mentions(table, list(called))}".strip()
    view, players = table.view(), names.players(table, caretaken=())
    place, scores = table.places(), view.scores()
    entries = []
    for seat in sorted(range(len(players)), key=place.__getitem__):
        who = mentions(table, [seat]) if seat in called else players[seat]
        if table.seats[seat].resigned and table.seats[seat].user_id:
            who = _("{who} (resigned)").format(who=who)
        entries.append(f"{_ordinal(place[seat])} {who} {points(scores[seat].total)}")
    title = _("🏁 **Game over**") if table.row.status == "finished" else _("🏁 **Ended early**")
    return " · ".join([title, *entries])


def rating_lines(table: Table, changes: Sequence[RatingChange]) -> list[str]:
    """A line with everyone's new rating and its change, or none if the game was not rated."""
    entries = []
    for change in changes:
        who = names.person(table, change.user_id, change.name or _("Someone"))
        difference = f"{change.after - change.before:+}".replace("-", "−")
        entries.append(f"{who} {change.after} ({difference})")
    return [_("📈 Ratings: {changes}").format(changes=" · ".join(entries))] if entries else []


def lead_with_result(
    screen: Screen, table: Table, called: Sequence[int], changes: Sequence[RatingChange] = ()
) -> Screen:
    """Makes the channel's last message begin with the standings, and ping these seats."""
    screen.body[:0] = [standings_line(table, called), *rating_lines(table, changes)]
    screen.ping = users_in(table, called)
    return screen


def _own_result(table: Table, seat: int) -> str:
    if not table.is_readable:
        return _("🏁 Your game in {game} was ended early.").format(game=game_name(table))
    view = table.view()
    place = table.places()[seat]
    if table.row.status != "finished":
        line = _("🏁 Ended early: you were **{place}** of {players} with **{score}** in {game}.")
    elif place == 1:
        line = _("🏆 You won: **{place}** of {players} with **{score}** in {game}.")
    else:
        line = _("🏁 Game over: you came **{place}** of {players} with **{score}** in {game}.")
    return line.format(
        place=_ordinal(place),
        players=len(table.seats),
        score=points(view.scores()[seat].total),
        game=game_name(table),
    )


def late_result_screen(table: Table, seat: int) -> Screen:
    """The ping in the channel for a player who was resting when the game ended."""
    line = f"{mentions(table, [seat])} {_own_result(table, seat)}"
    return Screen(line, controls=[links(table, "score", "log")], ping=users_in(table, [seat]))


async def result_dm(
    table: Table, seat: int, painters: Painters, ended_by: str, changes: Sequence[RatingChange] = ()
) -> Screen:
    """The DM with a player's result. It says all, as the channel may be lost."""
    screen = Screen(_own_result(table, seat), controls=[links(table, "score", "log", "export")])
    if table.is_readable:
        screen.controls = [links(table, "review", "score", "log", "export")]
        screen.body += [standings_line(table, ()), *rating_lines(table, changes)]
        as_text = table.preferences_of(seat).text_only
        await Board("scores", table, table.view()).put_on(
            screen, painters, as_text=as_text, aside=True
        )
    if ended_by:
        screen.body.append(_("{who} ended the game early.").format(who=text.bold(ended_by)))
    screen.body += [names.game_link(table), seed_text(table)]
    return screen
