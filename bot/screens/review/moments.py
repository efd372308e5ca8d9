"""One decision of a review: the position as its player saw it, and playing on from there."""

import asyncio
from collections.abc import Iterator
from itertools import groupby
from string import ascii_uppercase

from bot.screens.kit import names, text
from bot.screens.kit.boards import Board, board_choices
from bot.screens.kit.press import Pressed
from bot.screens.kit.request import Declined, Request, require_pace
from bot.screens.kit.screen import Button, Control, Menu, Option, Screen, Style
from bot.screens.kit.verbs import Verb, number_in, unknown_button, verb_named
from bot.screens.play.panel import holdings_line
from bot.screens.play.private_copy import copy_screen
from bot.tables.model.table import Table
from engine import View
from engine.agents.advice import Advice
from engine.agents.review import Moment, Review, view_before
from render.catalogue import _
from render.words.options.advice import steps_text
from render.words.options.prompts import heading, prompt_for
from render.words.review.moments import about, moment_lines

# The subject of each is the number of the decision's move.
OPEN = Verb("review_moment")
LOOK = Verb("review_look")
PLAY_ON = Verb("review_play")

_LINE_LIMIT = 420


def moments_of(review: Review) -> list[Moment]:
    return [*review.mistakes, *filter(None, [review.best])]


def moment_buttons(table: Table, review: Review, without: Moment | None = None) -> list[Button]:
    """A button for each of the review's decisions."""
    buttons = []
    # Letters tell two of one Era apart, where numbers would seem to be the chart's.
    for letter, moment in zip(ascii_uppercase, moments_of(review), strict=False):
        # Translators: A button that opens a mistake in a review. Keep it short.
        label = _("Era {era}: −{vp} VP").format(era=moment.era, vp=about(moment.loss))
        label = f"{letter} · {label}"
        style = Style.PRIMARY if without is None else Style.PLAIN
        if moment is review.best:
            label = _("My best decision")
        if moment is not without:
            buttons.append(Button(label, OPEN.press(table.id, subject=str(moment.move)), style))
    return buttons


@OPEN.on_choice
async def open_moment(request: Request, table: Table, pressed: Pressed) -> Screen:
    return await _screen(request, table, pressed, board="")


@LOOK.on_choice
async def look(request: Request, table: Table, pressed: Pressed) -> Screen:
    return await _screen(request, table, pressed, board=pressed.picked)


@PLAY_ON.on_choice
async def play_on(request: Request, table: Table, pressed: Pressed) -> Screen:
    review, moment, view = await _find(request, table, pressed)
    require_pace(request.services.hint_pace, request.person.id)
    trial = await request.services.trials.start_from(table, request.person.id, view)
    if moment is review.best:
        return await copy_screen(request, table, trial)
    steps = text.clip(steps_text(view, Advice(moment.better, 0, ())), _LINE_LIMIT)
    return await copy_screen(request, table, trial, _("💡 Try: {steps}").format(steps=steps))


async def _find(request: Request, table: Table, pressed: Pressed) -> tuple[Review, Moment, View]:
    """The person's review, the decision that was pressed, and what they saw before it."""
    review = await request.services.reviews.look_up(table, request.person.id)
    if not isinstance(review, Review):
        raise Declined(_("You have no review of this game. `/review` makes one."))
    move = number_in(pressed.subject)
    moment = next((one for one in moments_of(review) if one.move == move), None)
    if moment is None:
        raise unknown_button()
    record = await request.tables.archive.record(table)
    return review, moment, await asyncio.to_thread(view_before, record, move, moment.seat)


async def _screen(request: Request, table: Table, pressed: Pressed, board: str) -> Screen:
    review, moment, view = await _find(request, table, pressed)
    is_best = moment is review.best
    title = _("🌟 **Your best decision** · {heading}").format(heading=heading(view))
    if not is_best:
        title = _("🧭 **Costly decision {letter}** · {heading}").format(
            letter=ascii_uppercase[review.mistakes.index(moment)], heading=heading(view)
        )
    # Not in bold, which is kept for the labels.
    players = [text.escaped(who) for who in names.seat_names(table)]
    lines = moment_lines(
        view, moment, players, is_best=is_best, stressed="**{}**".format, set_off="> {}".format
    )
    screen = Screen(
        *request.viewer.link_to(table),
        title,
        holdings_line(view, moment.seat),
        *_with_room_after_quotes([text.clip(line, _LINE_LIMIT) for line in lines]),
        _("-# Judged by what you could know then, not by how the dice fell."),
    )
    boards = [Option(choice.name, choice.key, icon=choice.icon) for choice in board_choices(table)]
    screen.controls = _controls(table, review, moment, boards)
    if not any(option.value == board for option in boards):
        board = _board_for(view, moment.played if is_best else moment.better)
    return await Board(board, table, view).put_on(
        screen, request.services.painters, as_text=request.viewer.text_only, aside=True
    )


def _with_room_after_quotes(lines: list[str]) -> Iterator[str]:
    for is_quote, block in groupby(lines, key=lambda line: line.startswith(">")):
        yield from block
        if is_quote:
            yield ""


def _board_for(view: View, keys: tuple[str, ...]) -> str:
    """The board on which the stronger way is played."""
    kind, _colon, space = keys[0].partition(":")
    if kind == "free" or (kind == "place" and space not in view.position.box.spaces):
        return "player"
    for key in keys:
        if key.startswith("construct:"):
            is_building = key.removeprefix("construct:") in view.position.box.buildings
            return "offer" if is_building else "timeline"
    return prompt.about if (prompt := prompt_for(view)) else "table"


def _controls(table: Table, review: Review, moment: Moment, boards: list[Option]) -> list[Control]:
    subject = str(moment.move)
    others = moment_buttons(table, review, without=moment)
    return [
        Menu(_("Look at a board as it was then…"), LOOK.press(table.id, subject=subject), boards),
        [
            Button(_("Play from here"), PLAY_ON.press(table.id, subject=subject), Style.SUCCESS),
            Button(_("Back to the review"), verb_named("review").press(table.id)),
        ],
        *([others] if others else []),
    ]
