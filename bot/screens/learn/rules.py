"""`/rules` and "What is this?": one topic of the rules, in private."""

import asyncio
from collections.abc import Sequence
from typing import Annotated

from bot.screens.kit import text
from bot.screens.kit.commands import Argument, Section, Suggestion, command
from bot.screens.kit.game_commands import WHICH_GAME, find_table
from bot.screens.kit.press import Pressed
from bot.screens.kit.request import Declined, Request
from bot.screens.kit.screen import (
    MENU_OPTIONS,
    Button,
    Control,
    Menu,
    Option,
    Passage,
    Screen,
    Style,
)
from bot.screens.kit.verbs import Verb
from bot.screens.play.moves import PLAY, back_to_panel
from bot.tables.model.refusals import Refused
from bot.tables.model.table import Table
from engine import Unreadable, View
from render import pictures
from render.catalogue import N_, _
from render.words import reference
from render.words.options.prompts import prompt_for
from render.words.reference import Entry, Topic

# Both show a topic. The second begins at the panel, and keeps the way back to it.
RULES = Verb("rules")
EXPLAIN = Verb("explain", label=N_("What is this?"))

OVERVIEW = "overview"
# So many other matches are offered beside the best one.
_MOST_ALTERNATIVES = 8
_MOST_RELATED = 4 * MENU_OPTIONS


async def _suggest_topics(request: Request, typed: str) -> list[Suggestion]:
    if typed.strip():
        found = [match.topic for match in await asyncio.to_thread(reference.search, typed)]
    else:
        topics = await asyncio.to_thread(reference.topics)
        found = [topics[key] for key in (OVERVIEW, *topics[OVERVIEW].related)]
    return [Suggestion(label(topic), topic.key) for topic in found[:MENU_OPTIONS]]


@command("rules", N_("Look up any building, card, Action, phase or term"), section=Section.LEARN)
async def look_up(
    request: Request,
    topic: Annotated[
        str, Argument(N_("Its name or number, such as Warp or 208"), suggest=_suggest_topics)
    ] = "",
    game: Annotated[str | None, WHICH_GAME] = None,
) -> Screen:
    """Shows the topic that best matches what was typed, which is never repeated."""
    try:
        table = await find_table(request, game)
    except (Refused, Declined, Unreadable):
        # A rule can be told without a game, so this never asks which one is meant.
        table = None
    if found := reference.find(topic or OVERVIEW):
        return await _show(request, table, found)
    matches = await asyncio.to_thread(reference.search, topic)
    if not matches:
        notice = _("⚠️ I found nothing by that name. Try another word, or browse below.")
        return await _show(request, table, reference.topics()[OVERVIEW], notice=notice)
    best, *others = matches
    if best.score == reference.EXACT:
        others = [match for match in others if match.score == reference.EXACT]
    alike = [match.topic for match in others[:_MOST_ALTERNATIVES]]
    notice = _("-# The closest match. Others are first in the menu.") if alike else ""
    return await _show(request, table, best.topic, first=alike, notice=notice)


@RULES.on_press_anywhere
@EXPLAIN.on_press_anywhere
async def show_topic(request: Request, pressed: Pressed) -> Screen:
    """Shows the topic that was picked or, from the panel, the one behind the present question."""
    verb = EXPLAIN if pressed.verb == EXPLAIN.name else RULES
    table = await request.table(pressed.game) if pressed.game else None
    view = _view_for(request, table)
    topic = reference.find(pressed.picked)
    if topic is None and verb is EXPLAIN and view:
        topic, named = reference.present_topic(view), reference.option_topics(view)
        asked = f"-# {prompt.question}" if (prompt := prompt_for(view)) else ""
        return await _show(request, table, topic, first=named, notice=asked, verb=verb)
    return await _show(request, table, topic or reference.topics()[OVERVIEW], verb=verb)


def _view_for(request: Request, table: Table | None) -> View | None:
    """The person's view of the game, or None if there is no position to take numbers from."""
    if table is None or table.snapshot is None or not table.is_readable:
        return None
    return table.view(table.seat_of(request.person.id))


async def _show(
    request: Request,
    table: Table | None,
    topic: Topic,
    *,
    first: Sequence[Topic] = (),
    notice: str = "",
    verb: Verb = RULES,
) -> Screen:
    view = _view_for(request, table)
    entry = reference.entry_for(topic, view, request.services.components)
    top = text.unless_empty(notice)
    if table and view:
        top += request.viewer.link_to(table)
    screen = entry_screen(entry, table if view else None, verb, first, top)
    if not request.viewer.text_only:
        screen.picture = await request.services.painters.try_to_draw(pictures.draw_entry, entry)
    return screen


def entry_screen(
    entry: Entry,
    table: Table | None,
    verb: Verb = RULES,
    first: Sequence[Topic] = (),
    top: Sequence[str] = (),
) -> Screen:
    """An entry without its picture. The topics in `first` are offered before the related ones."""
    title = " · ".join(filter(None, [f"**{entry.title}**", reference.kind_of(entry.topic)]))
    controls = _controls(entry, table, verb, first)
    screen = Screen(*top, title, Passage(entry.explanation), controls=controls)
    numbers = _("**In this game**") if entry.scope.view else _("**Numbers**")
    for heading, lines in ((numbers, entry.numbers), (_("**Rulings**"), entry.rulings)):
        if lines:
            screen.body.append(Passage([heading, *(f"• {line}" for line in lines)]))
    return screen


def label(topic: Topic) -> str:
    return text.clip(reference.label(topic), 100)


def _controls(
    entry: Entry, table: Table | None, verb: Verb, first: Sequence[Topic]
) -> list[Control]:
    game = table.id if table else 0
    listed = {topic.key: topic for topic in (*first, *entry.related)}
    listed.pop(entry.topic.key, None)
    options = [Option(t.title(), t.key, reference.kind_of(t), icon=t.icon) for t in listed.values()]
    menus = [
        Menu(
            _("More topics…") if start else _("Related topics…"),
            verb.press(game, subject=str(start)),
            options[start : start + MENU_OPTIONS],
        )
        for start in range(0, min(len(options), _MOST_RELATED), MENU_OPTIONS)
    ]
    buttons = []
    if table and verb is EXPLAIN:
        buttons.append(back_to_panel(table, Style.PRIMARY))
    elif table and table.is_open:
        buttons.append(PLAY.button(table))
    if entry.topic.key != OVERVIEW:
        buttons.append(Button(_("The game in brief"), verb.press(game, subject=OVERVIEW)))
    return [*menus, buttons]
