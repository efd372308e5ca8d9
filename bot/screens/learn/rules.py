"""`/rules` and "What is this?": one topic of the rules, in private."""

import asyncio
from collections.abc import Sequence

from discord import ButtonStyle

from bot.screens.kit import text
from bot.screens.kit.buttons import links
from bot.screens.kit.press import Press
from bot.screens.kit.request import Request
from bot.screens.kit.screen import MAX_ROWS, MENU_OPTIONS, Button, Menu, Option, Row, Screen, draw
from bot.tables.model.table import Table
from engine import View
from render import pictures
from render.catalogue import _
from render.words import reference
from render.words.options.prompts import prompt_for
from render.words.reference import Entry, Topic

OVERVIEW = "overview"
# So many other matches are offered beside the best one.
_MOST_ALTERNATIVES = 8


def view_for(request: Request, table: Table | None) -> View | None:
    """A lobby has no numbers yet."""
    if table is None or table.snapshot is None or not table.is_readable:
        return None
    return table.view(table.seat_of(request.person.id))


async def look_up(request: Request, table: Table | None, typed: str) -> Screen:
    """What was typed is never repeated."""
    if topic := reference.find(typed or OVERVIEW):
        return await _show(request, table, topic)
    matches = await asyncio.to_thread(reference.search, typed)
    if not matches:
        notice = _("⚠️ I found nothing by that name. Try another word, or browse below.")
        return await _show(request, table, reference.topics()[OVERVIEW], notice=notice)
    best, *others = matches
    if best.score == reference.EXACT:
        others = [match for match in others if match.score == reference.EXACT]
    alike = [match.topic for match in others[:_MOST_ALTERNATIVES]]
    notice = _("-# The closest match. Others are first in the menu.") if alike else ""
    return await _show(request, table, best.topic, first=alike, notice=notice)


async def handle(request: Request, press: Press, values: Sequence[str]) -> Screen:
    """`explain` began at the panel, and keeps the way back to it."""
    table = await request.table(press.game) if press.game else None
    view = view_for(request, table)
    topic = reference.find(values[0] if values else press.subject)
    if topic is None and press.verb == "explain" and view:
        topic, named = reference.present_topic(view), reference.option_topics(view)
        asked = f"-# {prompt.question}" if (prompt := prompt_for(view)) else ""
        return await _show(request, table, topic, first=named, notice=asked, verb=press.verb)
    return await _show(request, table, topic or reference.topics()[OVERVIEW], verb=press.verb)


async def _show(
    request: Request,
    table: Table | None,
    topic: Topic,
    *,
    first: Sequence[Topic] = (),
    notice: str = "",
    verb: str = "rules",
) -> Screen:
    view = view_for(request, table)
    entry = reference.entry_for(topic, view, request.components)
    top = [notice] if notice else []
    top += request.viewer.link_to(table) if table and view else []
    screen = entry_screen(entry, table if view else None, verb, first, top)
    if not request.viewer.text_only:
        screen.picture = await draw(pictures.draw_entry, entry)
    return screen


def entry_screen(
    entry: Entry,
    table: Table | None,
    verb: str = "rules",
    first: Sequence[Topic] = (),
    top: Sequence[str] = (),
) -> Screen:
    """Without its picture. `first` are listed before the entry's own related topics."""
    title = " · ".join(filter(None, [f"**{entry.title}**", _kind_of(entry.topic)]))
    screen = Screen("\n".join([*top, title]), rows=_rows(entry, table, verb, first))
    screen.add_lines(entry.explanation)
    numbers = _("**In this game**") if entry.scope.view else _("**Numbers**")
    for heading, lines in ((numbers, entry.numbers), (_("**Rulings**"), entry.rulings)):
        if lines:
            screen.add_lines([heading, *(f"• {line}" for line in lines)])
    return screen


def _kind_of(topic: Topic) -> str:
    """Empty for a term, and where the name says it already."""
    kind = reference.topics()[topic.kind].title() if topic.kind else ""
    return "" if kind in topic.title() or topic.kind == "capital_tile" else kind


def label(topic: Topic) -> str:
    return text.clip(" · ".join(filter(None, [topic.title(), _kind_of(topic)])), 100)


def _rows(entry: Entry, table: Table | None, verb: str, first: Sequence[Topic]) -> list[Row]:
    game = table.id if table else 0
    listed = {topic.key: topic for topic in (*first, *entry.related)}
    listed.pop(entry.topic.key, None)
    options = [Option(t.title(), t.key, _kind_of(t), icon=t.icon) for t in listed.values()]
    menus = [
        Menu(
            _("More topics…") if start else _("Related topics…"),
            Press(verb, game, subject=str(start)),
            options[start : start + MENU_OPTIONS],
        )
        for start in range(0, len(options), MENU_OPTIONS)
    ]
    buttons = []
    if table and verb == "explain":
        buttons.append(Button(_("Back"), Press("play", game), ButtonStyle.primary))
    elif table and table.is_open:
        buttons += links(table, "play")
    if entry.topic.key != OVERVIEW:
        buttons.append(Button(_("The game in brief"), Press(verb, game, subject=OVERVIEW)))
    return [*menus[: MAX_ROWS - 1], buttons]
