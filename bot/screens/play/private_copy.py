"""The panel of a private copy of the game, which `/try` or a review has made."""

from bot.practice.trials import Trial
from bot.screens.kit import names, text
from bot.screens.kit.boards import Board, board_choices
from bot.screens.kit.commands import Section
from bot.screens.kit.game_commands import game_command
from bot.screens.kit.press import Pressed
from bot.screens.kit.refusals import warning
from bot.screens.kit.request import Request
from bot.screens.kit.screen import Button, Menu, Option, Question, Screen, Showcase, Style
from bot.screens.kit.verbs import Verb, verb_named
from bot.screens.play.moves import PLAY
from bot.screens.play.news import news
from bot.screens.play.panel import holdings_line
from bot.tables.model.refusals import Refused, Why
from bot.tables.model.table import Table
from engine import View
from render.catalogue import N_, _
from render.words.options.prompts import heading, prompt_for
from render.words.options.resolve import NotAnOption, resolve_warp
from render.words.story import totals_text

TRY = Verb("try", label=N_("Try it"))
PICK = Verb("try_pick")
PICK_PARTS = Verb("try_pick_parts")
BACK = Verb("try_back")
LOOK = Verb("try_look")


@TRY.on_press
@game_command(
    "try", N_("Try moves, for any seat, on a private copy"), section=Section.THINK, ask_with=TRY
)
async def start(request: Request, table: Table) -> Screen:
    trial = await request.services.trials.start(table, request.person.id)
    return await copy_screen(request, table, trial)


@LOOK.on_choice
async def look(request: Request, table: Table, pressed: Pressed) -> Screen:
    return await copy_screen(request, table, await _current(request, table), board=pressed.picked)


@PICK.on_choice
async def pick(request: Request, table: Table, pressed: Pressed) -> Screen:
    return await _step(request, table, pressed, pressed.picked)


@PICK_PARTS.on_choice
async def pick_warp_tiles(request: Request, table: Table, pressed: Pressed) -> Screen:
    trial = await _current(request, table)
    prompt = prompt_for(trial.view)
    try:
        key = resolve_warp(trial.view, prompt, pressed.values) if prompt else ""
    except NotAnOption as reason:
        return await copy_screen(request, table, trial, warning(reason))
    return await _step(request, table, pressed, key)


@BACK.on_choice
async def go_back(request: Request, table: Table, pressed: Pressed) -> Screen:
    return await _step(request, table, pressed, None)


async def _current(request: Request, table: Table) -> Trial:
    return await request.services.trials.current(table, request.person.id)


async def _step(request: Request, table: Table, pressed: Pressed, key: str | None) -> Screen:
    """Makes a choice in the copy or, with no key, takes the last one back."""
    try:
        trial = await request.services.trials.step(table, request.person.id, pressed.prompt, key)
    except Refused as refused:
        if refused.why not in (Why.STALE, Why.ILLEGAL):
            raise
        return await copy_screen(request, table, await _current(request, table), warning(refused))
    return await copy_screen(request, table, trial)


async def copy_screen(
    request: Request, table: Table, trial: Trial, notice: str = "", board: str = ""
) -> Screen:
    """The panel of a copy. Computers play the other seats in that of a finished game."""
    view, players = trial.view, names.players(table)
    made_up = _(
        "-# Its dice, decks and hidden picks are made up, and say nothing about the real ones. "
        "Use the buttons: a typed move is made in the real game."
    )
    if not table.is_open:
        made_up = _("-# Computers play the other seats. The dice and decks are new.")
    screen = Screen(
        *text.unless_empty(notice),
        *request.viewer.link_to(table),
        _("🧪 **Private copy: nothing here counts** · {heading}").format(heading=heading(view)),
        made_up,
        news(table, trial.events, view),
        _standings(table, view, players),
        Showcase(),
    )
    about = "scores"
    if view.seat is not None and (prompt := prompt_for(view)):
        # Back crosses anything here, so nothing is final.
        for choice in prompt.choices:
            choice.final = False
        about = prompt.about
        answer, in_parts = (v.press(table.id, prompt=trial.prompt) for v in (PICK, PICK_PARTS))
        screen.body += [
            _("🧪 You are playing for {who}.").format(who=players[view.seat]),
            holdings_line(view, view.seat),
            Question(prompt, answer, in_parts),
        ]

    boards = [Option(choice.name, choice.key, icon=choice.icon) for choice in board_choices(table)]
    look_at = Menu(_("Look at a board of the copy…"), LOOK.press(table.id), boards, spare=True)
    screen.controls = [look_at, _own_buttons(table, trial)]
    shown = board if any(option.value == board for option in boards) else about
    return await Board(shown, table, view, trial.events).put_on(
        screen, request.services.painters, as_text=request.viewer.text_only, aside=True
    )


def _standings(table: Table, view: View, players: list[str]) -> str:
    """The copy's totals. At its end the news has those, so a finished game's own stand here."""
    if view.over and not table.is_open:
        real = totals_text([score.total for score in table.view().scores()], players)
        return _("In the real game: {totals}").format(totals=real)
    return f"-# {totals_text([score.total for score in view.scores()], players)}"


def _own_buttons(table: Table, trial: Trial) -> list[Button]:
    buttons = [
        Button(_("New copy"), TRY.press(table.id)),
        Button(_("Leave the copy"), PLAY.press(table.id), Style.SUCCESS),
    ]
    if not table.is_open:
        buttons = [Button(_("Back to the review"), verb_named("review").press(table.id))]
    if trial.steps:
        buttons.insert(0, Button(_("Back"), BACK.press(table.id, prompt=trial.prompt)))
    return buttons
