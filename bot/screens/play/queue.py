"""`/queue`: making a Warp pick, a Power up or a pass in advance, and cancelling it."""

import re
from collections.abc import Sequence
from typing import Annotated

from bot.screens.kit import text
from bot.screens.kit.commands import Argument, Section
from bot.screens.kit.game_commands import game_command, suggest_from
from bot.screens.kit.press import Press, Pressed
from bot.screens.kit.refusals import warning
from bot.screens.kit.request import Request
from bot.screens.kit.screen import Button, Menu, Option, Screen, Style, parts_menu
from bot.screens.kit.verbs import Verb
from bot.screens.play.mail import letter_lines
from bot.screens.play.moves import PLAY
from bot.screens.play.panel import holdings_line
from bot.tables.model.refusals import Refused, Why
from bot.tables.model.table import Change, Table
from bot.tables.play import queueing, turns
from engine import View
from engine.forecasts.planning import Kind, Plan, forecast
from render.catalogue import N_, _
from render.words.names import name
from render.words.options.choices import Choice
from render.words.options.plans import kind_name, plan_name, prompts_ahead
from render.words.options.resolve import NotAnOption, resolve_warp
from render.words.options.typed import folded, meant

QUEUE = Verb("queue", label=N_("Queue"))
ENQUEUE = Verb("enqueue")
ENQUEUE_WARP = Verb("enqueue_warp")
DEQUEUE = Verb("dequeue")

CANCEL_ALL = "cancel"
# So many letters tell a kind of move, whatever its ending: "powerup", "energizar", "passen".
_STEM = 4


@QUEUE.on_press
async def show_queue(request: Request, table: Table, notice: str = "") -> Screen:
    table.require_playing()
    seat = table.require_seat(request.person.id)
    view = table.view(seat)
    ahead = prompts_ahead(view)
    queued = {one.plan.kind: one.plan for one in queueing.pending(table.seats[seat])}

    lines = [*text.unless_empty(notice), *request.viewer.link_to(table)]
    lines += [_("**Your queue.** Nobody else sees it."), holdings_line(view, seat)]
    lines += letter_lines(table.seats[seat].mail)
    for kind, plan in queued.items():
        line = f"✅ **{plan_name(plan)}**"
        if kind in ahead and kind != "pass" and (choice := ahead[kind][1].choice(plan.key)):
            line += f": {choice.label}"
        lines.append(line)
    if not queued:
        lines.append(_("Nothing is queued.") if ahead else _("Nothing can be queued just now."))

    menus, buttons = [], []
    for kind, (era, prompt) in ahead.items():
        chosen = queued[kind].key if kind in queued else None
        placeholder = f"{kind_name(kind, era)}…"
        if kind == "power":
            options = [Option(c.label, c.key, default=c.key == chosen) for c in prompt.choices]
            menus.append(Menu(placeholder, ENQUEUE.own_press(table, seat), options))
        elif kind == "warp":
            if prompt.parts:
                press = ENQUEUE_WARP.own_press(table, seat)
                menus.append(parts_menu(placeholder, press, prompt, chosen))
            buttons.append(Button(_("Queue No Warp"), ENQUEUE.own_press(table, seat, "warp:none")))
        else:
            lines += [f"⚠️ {choice.warning}" for choice in prompt.choices if choice.warning]
            if not chosen:
                buttons.append(Button(_("Queue a pass"), ENQUEUE.own_press(table, seat, "pass")))
    lines.append(
        _(
            "-# A queued move is made for you when its moment comes. It is dropped, and you are "
            "told, if its price or yield changes, you gain an Anomaly or, for a pass, a new "
            "option opens."
        )
    )
    cancels = [_cancel_button(table, plan) for plan in queued.values()]
    return Screen(*lines, controls=[*menus, buttons, cancels, [PLAY.button(table)]])


def _cancel_button(table: Table, plan: Plan) -> Button:
    label = _("Cancel: {move}").format(move=plan_name(plan))
    return Button(label, DEQUEUE.press(table.id, subject=_subject(plan)), Style.DANGER)


def _subject(plan: Plan) -> str:
    """Names a queued move, with its Era so that an old button cannot cancel a later one."""
    return f"{plan.kind}/{plan.era}"


@ENQUEUE.on_choice
async def enqueue(request: Request, table: Table, pressed: Pressed) -> Screen:
    return await _add(request, table, pressed, pressed.picked)


@ENQUEUE_WARP.on_choice
async def enqueue_warp(request: Request, table: Table, pressed: Pressed) -> Screen:
    view = table.view(table.require_seat(request.person.id))
    if (ahead := forecast(view, "warp")) is None:
        return await show_queue(request, table, warning(Refused(Why.CANNOT_QUEUE)))
    try:
        key = resolve_warp(ahead, prompts_ahead(view)["warp"][1], pressed.values)
    except NotAnOption as reason:
        return await show_queue(request, table, warning(reason))
    return await _add(request, table, pressed, key)


@DEQUEUE.on_choice
async def dequeue(request: Request, table: Table, pressed: Pressed) -> Screen:
    return await _cancel(request, table, [pressed.picked])


async def _add(request: Request, table: Table, press: Press, key: str) -> Screen:
    def add(change: Change) -> None:
        turns.require_current(change.table, request.person, press.seat, press.prompt)
        queueing.add(change, press.seat, key)

    try:
        return await show_queue(request, await request.tables.change(table.id, add))
    except Refused as refused:
        if refused.why not in (Why.STALE, Why.CANNOT_QUEUE):
            raise
        return await show_queue(request, await request.tables.get(table.id), warning(refused))


async def _cancel(request: Request, table: Table, subjects: Sequence[str] | None) -> Screen:
    """Cancels the queued moves with these subjects, or with None all of them."""
    cancelled = False

    def cancel(change: Change) -> None:
        nonlocal cancelled
        change.table.require_playing()
        seat = change.table.require_seat(request.person.id)
        plans = [queued.plan for queued in queueing.pending(change.seats[seat])]
        kinds = [plan.kind for plan in plans if subjects is None or _subject(plan) in subjects]
        cancelled = queueing.cancel(change, seat, kinds)

    table = await request.tables.change(table.id, cancel)
    too_late = _("⚠️ That is not in your queue. It may have been played; Play shows the game.")
    return await show_queue(request, table, _("Cancelled.") if cancelled else too_late)


def _choices(request: Request, table: Table) -> list[Choice]:
    """All that can be typed after `/queue`."""
    table.require_playing()
    seat = table.require_seat(request.person.id)
    found = [
        Choice(key=c.key, name=kind_name(kind, era), terms="" if kind == "pass" else c.label)
        for kind, (era, prompt) in prompts_ahead(table.view(seat)).items()
        for c in prompt.choices
    ]
    # The many Warp picks go last, so that they crowd out nothing.
    found.sort(key=lambda choice: choice.key.startswith("warp"))
    if queueing.pending(table.seats[seat]):
        found.insert(0, Choice(key=CANCEL_ALL, name=_("Cancel everything")))
    return found


def _kind_named(typed: str) -> tuple[Kind | None, list[str]]:
    """The kind of move that a text names, in English or the reader's language, and the rest."""
    names: dict[Kind, list[str]] = {
        # First, since an Exosuit can be warped in too.
        "warp": ["warp", name("warp")],
        "power": ["power", "exosuit", name("power_up"), name("exosuit")],
        "pass": ["pass", _("Pass")],
    }
    words = re.findall(r"\d+|[^\W\d_]+", folded(typed))
    for kind, texts in names.items():
        stems = tuple(folded(one)[:_STEM] for one in texts)
        others = [word for word in words if not word.startswith(stems)]
        if others != words:
            return kind, others
    return None, words


def _loosely_meant(typed: str, view: View) -> str | None:
    """The key of a move that is typed like its command, as "powerup 4" or "warp gold and water".

    Raises `NotAnOption` for Warp tiles that cannot be picked.
    """
    kind, words = _kind_named(typed)
    ahead = forecast(view, kind) if kind else None
    if kind is None or ahead is None:
        return None
    prompt = prompts_ahead(view)[kind][1]
    if kind == "pass":
        return None if words else "pass"
    if kind == "power":
        counts = [word for word in words if word.isdecimal()]
        choice = prompt.choice(f"power:{counts[0]}") if len(counts) == 1 else None
        return choice.key if choice else None
    # Translators: The word between two things, as a player would type it.
    joining = ("and", folded(_("and")))
    # A count stays with its tile, as in "2 Water".
    tiles = re.findall(r"(?:\d+ )?\S+", " ".join(word for word in words if word not in joining))
    return resolve_warp(ahead, prompt, tiles) if tiles else None


@game_command(
    "queue",
    N_("Queue your Warp pick, next Power up or a pass, in private"),
    section=Section.THINK,
    ask_with=QUEUE,
)
async def queue_typed_move(
    request: Request,
    table: Table,
    move: Annotated[
        str | None,
        Argument(
            N_("What to queue; leave it out to see your queue"), suggest=suggest_from(_choices)
        ),
    ] = None,
) -> Screen:
    if move is None:
        return await show_queue(request, table)
    matches = meant(move, _choices(request, table))
    seat = table.require_seat(request.person.id)
    try:
        key = matches[0].key if len(matches) == 1 else _loosely_meant(move, table.view(seat))
    except NotAnOption as reason:
        return await show_queue(request, table, warning(reason))
    if key is None:
        notice = _("⚠️ I cannot tell which move that is. Pick it below.")
        return await show_queue(request, table, notice)
    if key == CANCEL_ALL:
        return await _cancel(request, table, None)
    return await _add(request, table, ENQUEUE.own_press(table, seat), key)
