"""The private panel: what happened, where the player stands and what they can do."""

from collections.abc import Sequence
from dataclasses import replace

from discord import ButtonStyle

from bot.chat import text
from bot.chat.controls import Controls
from bot.chat.press import Press
from bot.chat.screen import Control, Row, Screen, button, draw
from bot.tables.table import Table
from bot.tables.tables import Tables
from engine import Event, View
from render import pictures
from render.words.boards import holdings_text
from render.words.catalogue import _
from render.words.choices import Choice
from render.words.names import all_of, name
from render.words.prompts import About, Prompt, closed_choices, heading, prompt_for
from render.words.story import tell
from render.words.variants import variants_text

# About a phone's screen of catching up; the rest is in /log.
STORY_LIMIT = 900


def pick_press(table: Table, seat: int) -> Press:
    return Press("pick", table.id, seat, table.seats[seat].prompt)


def waiting_text(table: Table, view: View) -> str:
    if table.row.status != "playing":
        return _("The game is over.") if view.over else _("This game was ended early.")
    players = text.players(table)
    return _("Waiting for {players}.").format(players=all_of(players[s] for s in view.waiting()))


async def panel(
    tables: Tables,
    table: Table,
    seat: int | None,
    *,
    with_link: bool,
    notice: str = "",
    since: int | None = None,
) -> Screen:
    """`since` is given after the player's own move: the story then begins after that move."""
    view = table.view(seat)
    prompt = prompt_for(view) if table.is_open else None
    events = await tables.events(table, _catch_up_from(table, seat) if since is None else since)
    top = [f"⚠️ {notice}"] if notice else []
    top += [text.game_link(table)] if with_link else []
    top.append(_title(view))
    top += [f"-# {variants}"] if (variants := variants_text(view.setup)) else []

    about: About = "table" if since is None else "player"
    rows: list[Row] = [[_boards(table), button(_("Score"), Press("score", table.id))]]
    bottom = [waiting_text(table, view)]
    if prompt and seat is not None:
        about = prompt.about
        bottom, rows = _question(table, seat, view, prompt)

    room = text.CONTENT_LIMIT - text.length("\n".join(top + bottom)) - 3
    quoted = [f"> {line}" for line in tell(events, text.players(table))]
    story = text.latest_lines(quoted, min(room, STORY_LIMIT))
    content = "\n".join([*top, *([story, ""] if story else []), *bottom])
    picture = await _picture(about, table, view, events)
    return Screen(text.clip(content, text.CONTENT_LIMIT), picture, rows)


def _title(view: View) -> str:
    if view.seat is None:
        return f"**{heading(view)}**"
    path = name(view.position.players[view.seat].path)
    return _("**{heading}** · you are {path}").format(heading=heading(view), path=path)


def _catch_up_from(table: Table, seat: int | None) -> int:
    """Since the player last acted, or in a half-made turn since it began."""
    told = table.row.told_through
    return told if seat is None else min(table.seats[seat].last_move, told)


def _boards(table: Table) -> Control:
    return button(_("Boards"), Press("boards", table.id))


def _question(table: Table, seat: int, view: View, prompt: Prompt) -> tuple[list[str], list[Row]]:
    pick = pick_press(table, seat)
    controls = Controls(prompt, pick, view.sealed())
    holdings = holdings_text(view.position.players[seat])
    lines = ["-# " + _("You have {holdings}").format(holdings=holdings)]
    if not view.simultaneous and table.row.head > table.row.told_through:
        lines.append(_("Your move is not finished yet."))
    lines += [f"**{prompt.question}**", *controls.notes]
    if sealed := prompt.choice(view.sealed()):
        saved = _("✅ Saved: **{choice}**. Any later choice replaces it, until all have chosen.")
        lines += [saved.format(choice=sealed.label), waiting_text(table, view)]
    elif view.simultaneous and view.waiting() == (seat,):
        lines.append(_("You are the last to choose, so your choice is final."))

    last_row = controls.ways_out
    if table.can_go_back:
        last_row.append(button(_("Back"), replace(pick, verb="back")))
    if prompt.choice("pass"):
        last_row.append(button(_("Why not…?"), replace(pick, verb="closed")))
    return lines, [*controls.rows, [*last_row, _boards(table)]]


async def _picture(
    about: About, table: Table, view: View, events: Sequence[Event]
) -> pictures.Picture | None:
    names = text.picture_names(table)
    if view.over:
        return await draw(pictures.draw_scores, view, names)
    if view.seat is None or about == "table":
        return await draw(pictures.draw_table, view, names, events)
    if about == "offer":
        return await draw(pictures.draw_offer, view, names)
    if about == "timeline":
        return await draw(pictures.draw_timeline, view, names)
    if about == "warp":
        return await draw(pictures.draw_warp, view, names, view.seat)
    return await draw(pictures.draw_player, view, names, view.seat, events)


def confirmation(table: Table, seat: int, choice: Choice) -> Screen:
    sure = replace(pick_press(table, seat), verb="sure", subject=choice.key)
    anyway = _("{choice} anyway").format(choice=choice.name)
    row = [button(anyway, sure, ButtonStyle.danger), button(_("Back"), Press("play", table.id))]
    return Screen(f"⚠️ {choice.warning}\n{_('Nothing has happened yet.')}", rows=[row])


def closed_spaces(table: Table, seat: int) -> Screen:
    by_reason: dict[str, list[str]] = {}
    for choice in closed_choices(table.view(seat)):
        by_reason.setdefault(choice.detail, []).append(choice.name)
    lines = [f"• **{', '.join(names)}**: {reason}" for reason, names in by_reason.items()]
    content = "\n".join([_("Closed to you now:"), *lines]) if lines else _("Everything is open.")
    row = [button(_("Back"), Press("play", table.id), ButtonStyle.primary)]
    return Screen(text.clip(content, text.CONTENT_LIMIT), rows=[row])
