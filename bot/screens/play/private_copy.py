"""`/try`: the panel of a private copy of the game."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.chat.wire.questions import Controls
from bot.practice.trials import Trial
from bot.screens.kit import text
from bot.screens.kit.boards import Board, board_choices
from bot.screens.kit.press import Press
from bot.screens.kit.refusals import refusal_text
from bot.screens.kit.request import Request
from bot.screens.kit.screen import MAX_ROWS, Button, Menu, Option, Row, Screen
from bot.screens.play.panel import holdings_line, with_story
from bot.tables.model.refusals import Refused, Why
from bot.tables.model.table import Table
from render.catalogue import _
from render.words.options.prompts import heading, prompt_for
from render.words.options.resolve import NotAnOption, resolve_warp
from render.words.story import totals_text


async def start(request: Request, table: Table) -> Screen:
    return await _screen(request, table, await request.trials.start(table, request.person.id))


async def look(request: Request, table: Table, board: str) -> Screen:
    trial = await request.trials.current(table, request.person.id)
    return await _screen(request, table, trial, board=board)


async def step(request: Request, table: Table, press: Press, key: str | None) -> Screen:
    try:
        trial = await request.trials.step(table, request.person.id, press.prompt, key)
    except Refused as refused:
        if refused.why not in (Why.STALE, Why.ILLEGAL):
            raise
        trial = await request.trials.current(table, request.person.id)
        return await _screen(request, table, trial, refusal_text(refused.why))
    return await _screen(request, table, trial)


async def warp(request: Request, table: Table, press: Press, tiles: Sequence[str]) -> Screen:
    trial = await request.trials.current(table, request.person.id)
    prompt = prompt_for(trial.view)
    try:
        key = resolve_warp(trial.view, prompt, tiles) if prompt else ""
    except NotAnOption as reason:
        return await _screen(request, table, trial, str(reason))
    return await step(request, table, press, key)


async def _screen(
    request: Request, table: Table, trial: Trial, notice: str = "", board: str = ""
) -> Screen:
    view, players = trial.view, text.players(table)
    top = [f"⚠️ {notice}"] * bool(notice) + request.viewer.link_to(table)
    top += [
        _("🧪 **Private copy: nothing here counts** · {heading}").format(heading=heading(view)),
        _(
            "-# Its dice, decks and hidden picks are made up, and say nothing about the real ones. "
            "Use the buttons: a typed move is made in the real game."
        ),
    ]
    bottom = [f"-# {totals_text([score.total for score in view.scores()], players)}"]
    rows: list[Row] = []
    last: list[Button] = []
    about = "scores"
    if view.seat is not None and (prompt := prompt_for(view)):
        # Back crosses anything here, so nothing is final.
        for choice in prompt.choices:
            choice.final = False
        controls = Controls(prompt, Press("try_pick", table.id, 0, trial.prompt), None)
        bottom += [
            _("🧪 You are playing for {who}.").format(who=players[view.seat]),
            holdings_line(view, view.seat),
            f"**{prompt.question}**",
            *controls.notes,
        ]
        rows, last, about = controls.rows, controls.ways_out, prompt.about
    boards = [Option(choice.name, choice.key, icon=choice.icon) for choice in board_choices(table)]
    if len(rows) + 2 <= MAX_ROWS:
        rows.append(Menu(_("Look at a board of the copy…"), Press("try_look", table.id), boards))
    if trial.steps:
        last.append(Button(_("Back"), Press("try_back", table.id, 0, trial.prompt)))
    last += [
        Button(_("New copy"), Press("try", table.id)),
        Button(_("Leave the copy"), Press("play", table.id), ButtonStyle.success),
    ]
    screen = Screen(with_story(top, trial.events, table, bottom), rows=[*rows, last])
    shown = board if any(option.value == board for option in boards) else about
    return await Board(shown, table, view, trial.events).put_on(
        screen, as_text=request.viewer.text_only, below=True
    )
