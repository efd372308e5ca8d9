"""`/review`: how far a review has come and, once it is made, its first page."""

import asyncio
from functools import partial
from string import ascii_uppercase

from bot.practice.reviews import REVIEWS_A_DAY, Pending, TooManyReviews
from bot.screens.kit import names, text
from bot.screens.kit.commands import Section
from bot.screens.kit.game_commands import game_command
from bot.screens.kit.request import Declined, Request
from bot.screens.kit.screen import Aside, Button, Screen
from bot.screens.kit.verbs import Verb
from bot.screens.review.moments import moment_buttons
from bot.tables.model.table import Table
from engine import Record
from engine.agents.review import Review
from engine.agents.review.turning import moves_leading_to
from render import pictures
from render.catalogue import N_, _, ngettext
from render.words.review.summary import (
    chart_lines,
    decisive_era_lines,
    lesser_mistakes_lines,
    luck_lines,
    turning_point_text,
)

REVIEW = Verb("review", label=N_("Review my game"))

UPDATE_SECONDS = 4
# Discord lets a reply be edited for 15 minutes.
MOST_UPDATES = 150
_BAR_LENGTH = 10
# The most room for one turning point.
_LINE = 300


@REVIEW.on_press
@game_command(
    "review",
    N_("After a game: its turning points, your costliest decisions and your luck"),
    section=Section.LEARN,
    ask_with=REVIEW,
    looks_back=True,
)
async def show_review(request: Request, table: Table) -> Screen:
    try:
        found = await request.services.reviews.ask(table, request.person.id)
    except TooManyReviews as limit:
        message = _(
            "I make {most} reviews a day for each person, and you have had them. "
            "Ask again in {time}. Those that are made stay open to you."
        )
        time = text.duration(limit.seconds_to_wait)
        raise Declined(message.format(most=REVIEWS_A_DAY, time=time)) from None
    return await _screen(request, table, found, MOST_UPDATES)


async def _follow(table: Table, updates_left: int, request: Request) -> Screen:
    reviews = request.services.reviews
    await reviews.work_for(UPDATE_SECONDS)
    found = await reviews.look_up(table, request.person.id)
    return await _screen(request, table, found, updates_left if reviews.is_working else 0)


async def _screen(
    request: Request, table: Table, found: Review | Pending | None, updates_left: int
) -> Screen:
    if isinstance(found, Review):
        return await _first_page(request, table, found)
    if found is None:
        failed = _("I could not make this review. The bot's host will find the reason in its log.")
        return Screen(failed, controls=[[Button(_("Try again"), REVIEW.press(table.id))]])
    screen = Screen(*request.viewer.link_to(table), *_progress_lines(found))
    # Either the message updates itself or it has a button, so that no update undoes a press.
    if updates_left:
        screen.sequel = partial(_follow, table, updates_left - 1)
    else:
        screen.controls = [[Button(_("Look again"), REVIEW.press(table.id))]]
    return screen


def _progress_lines(pending: Pending) -> list[str]:
    full = pending.percent * _BAR_LENGTH // 100
    where = f"{'▰' * full}{'▱' * (_BAR_LENGTH - full)} {pending.percent}%"
    if pending.behind:
        where = ngettext(
            "{n} review comes before yours.", "{n} reviews come before yours.", pending.behind
        )
    return [
        _("🔎 **I am going through your game**"),
        where,
        _("-# It takes about a minute. You need not wait: `/review` will have it."),
    ]


async def _first_page(request: Request, table: Table, review: Review) -> Screen:
    record, players = await request.tables.archive.record(table), names.players(table, ())
    turning_points = await asyncio.to_thread(_turning_point_lines, record, review, players)
    screen = Screen(
        *request.viewer.link_to(table),
        _("🔎 **Your game in review**"),
        *turning_points,
        *_luck_lines(review),
        " ".join([_what_to_open(review), *lesser_mistakes_lines(review), *_no_best(review)]),
        _(
            "-# The chart expects strong play from each point on, so slips make a line sink. All "
            "lines move when the game looks set to end sooner or later."
        ),
        controls=[buttons] if (buttons := moment_buttons(table, review)) else [],
    )
    if not request.viewer.text_only:
        screen.picture = await request.services.painters.try_to_draw(
            pictures.draw_review, table.view(), names.picture_names(table), review
        )
    if screen.picture is None:
        screen.body.append(Aside(chart_lines(review, players)))
    return screen


def _turning_point_lines(record: Record, review: Review, players: list[str]) -> list[str]:
    """The turning points, numbered as in the chart."""
    lines = []
    for number, index in enumerate(review.turning_points, start=1):
        line = text.clip(turning_point_text(record, review, index, players), _LINE)
        moves = moves_leading_to(review.expected, index)
        for letter, mistake in zip(ascii_uppercase, review.mistakes, strict=False):
            if index in review.slips and mistake.move in moves:
                line = _("{turning_point} (see {letter})").format(turning_point=line, letter=letter)
        lines.append(f"> **{number}** · {line}")
    lines += [f"> {line}" for line in decisive_era_lines(review)]
    return [_("📈 **Turning points** in the expected final score"), *lines, ""] if lines else []


def _luck_lines(review: Review) -> list[str]:
    in_all, *by_source = luck_lines(review)
    return [f"🎲 {in_all}", *([f"-# {' · '.join(by_source)}"] if by_source else [])]


def _what_to_open(review: Review) -> str:
    if not review.mistakes:
        return _("✅ I found no decision of yours that was clearly a mistake.")
    return ngettext(
        "🧭 Your costliest decision is marked A. Open it below.",
        "🧭 Your {n} costliest decisions are marked with letters. Open them below.",
        len(review.mistakes),
    )


def _no_best(review: Review) -> list[str]:
    return [] if review.best else [_("No decision stood out clearly as your best.")]
