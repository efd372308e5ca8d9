"""Queuing a Warp pick, a Power up or a pass, and seeing and cancelling what is queued."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.chat.wire.questions import parts_menu
from bot.screens.kit.buttons import links, own_press
from bot.screens.kit.press import Press
from bot.screens.kit.refusals import refusal_text
from bot.screens.kit.request import Request
from bot.screens.kit.screen import Button, Menu, Option, Row, Screen
from bot.screens.play.mail import letter_lines
from bot.screens.play.panel import holdings_line
from bot.tables.model.refusals import Refused, Why
from bot.tables.model.table import Change, Table
from bot.tables.play import queueing, turns
from engine.forecasts.planning import Plan, forecast
from render.catalogue import _
from render.words.options.choices import Choice
from render.words.options.plans import kind_name, plan_name, prompts_ahead
from render.words.options.resolve import NotAnOption, resolve_warp
from render.words.options.typed import meant

CANCEL = "cancel"


async def show(request: Request, table: Table, notice: str = "") -> Screen:
    table.require_playing()
    seat = table.require_seat(request.person.id)
    view = table.view(seat)
    ahead = prompts_ahead(view)
    queued = {one.plan.kind: one.plan for one in queueing.pending(table.seats[seat])}
    lines = [*[notice] * bool(notice), *request.viewer.link_to(table)]
    lines += [_("**Your queue.** Nobody else sees it."), holdings_line(view, seat)]
    lines += letter_lines(table.seats[seat].mail)
    for kind, plan in queued.items():
        choice = ahead[kind][1].choice(plan.key) if kind in ahead else None
        what = f": {choice.label}" if choice and kind != "pass" else ""
        lines.append(f"✅ **{plan_name(plan)}**{what}")
    if not queued:
        lines.append(_("Nothing is queued.") if ahead else _("Nothing can be queued just now."))

    rows: list[Row] = []
    buttons: list[Button] = []
    for kind, (era, prompt) in ahead.items():
        chosen = queued[kind].key if kind in queued else None
        placeholder = f"{kind_name(kind, era)}…"
        if kind == "power":
            options = [Option(c.label, c.key, default=c.key == chosen) for c in prompt.choices]
            rows.append(Menu(placeholder, own_press("enqueue", table, seat), options))
        elif kind == "warp":
            press = own_press("enqueue_warp", table, seat)
            rows += [parts_menu(placeholder, press, prompt, chosen)] if prompt.parts else []
            buttons.append(
                Button(_("Queue No Warp"), own_press("enqueue", table, seat, "warp:none"))
            )
        else:
            lines += [f"⚠️ {choice.warning}" for choice in prompt.choices if choice.warning]
            if not chosen:
                buttons.append(Button(_("Queue a pass"), own_press("enqueue", table, seat, "pass")))
    lines.append(
        _(
            "-# A queued move is made for you when its moment comes. It is dropped, and you are "
            "told, if its price or yield changes, you gain an Anomaly or, for a pass, a new "
            "option opens."
        )
    )
    cancels = [
        Button(
            _("Cancel: {move}").format(move=plan_name(plan)),
            Press("dequeue", table.id, subject=_subject(plan)),
            ButtonStyle.danger,
        )
        for plan in queued.values()
    ]
    return Screen("\n".join(lines), rows=[*rows, buttons, cancels, links(table, "play")])


async def add(request: Request, table: Table, press: Press, key: str) -> Screen:
    def alter(change: Change) -> None:
        turns.require_current(change.table, request.person, press.seat, press.prompt)
        queueing.add(change, press.seat, key)

    try:
        return await show(request, await request.tables.change(table.id, alter))
    except Refused as refused:
        if refused.why not in (Why.STALE, Why.CANNOT_QUEUE):
            raise
        table = await request.tables.get(table.id)
        return await show(request, table, f"⚠️ {refusal_text(refused.why)}")


async def add_warp(request: Request, table: Table, press: Press, tiles: Sequence[str]) -> Screen:
    view = table.view(table.require_seat(request.person.id))
    if (ahead := forecast(view, "warp")) is None:
        return await show(request, table, f"⚠️ {refusal_text(Why.CANNOT_QUEUE)}")
    try:
        key = resolve_warp(ahead, prompts_ahead(view)["warp"][1], tiles)
    except NotAnOption as reason:
        return await show(request, table, f"⚠️ {reason}")
    return await add(request, table, press, key)


def _subject(plan: Plan) -> str:
    """With the Era, so that an old button cannot cancel what was queued since."""
    return f"{plan.kind}/{plan.era}"


async def cancel(request: Request, table: Table, subjects: Sequence[str] | None) -> Screen:
    """With no subjects, everything."""
    cancelled = False

    def alter(change: Change) -> None:
        nonlocal cancelled
        change.table.require_playing()
        seat = change.table.require_seat(request.person.id)
        plans = [queued.plan for queued in queueing.pending(change.seats[seat])]
        kinds = [plan.kind for plan in plans if subjects is None or _subject(plan) in subjects]
        cancelled = queueing.cancel(change, seat, kinds)

    table = await request.tables.change(table.id, alter)
    too_late = _("⚠️ That is not in your queue. It may have been played; Play shows the game.")
    return await show(request, table, _("Cancelled.") if cancelled else too_late)


def choices(request: Request, table: Table) -> list[Choice]:
    """All that `/queue` takes."""
    table.require_playing()
    seat = table.require_seat(request.person.id)
    found = [
        Choice(key=c.key, name=kind_name(kind, era), terms="" if kind == "pass" else c.label)
        for kind, (era, prompt) in prompts_ahead(table.view(seat)).items()
        for c in prompt.choices
    ]
    # The many Warp picks go last, so that they crowd out nothing.
    found.sort(key=lambda choice: choice.key.startswith("warp"))
    anything = bool(queueing.pending(table.seats[seat]))
    return [Choice(key=CANCEL, name=_("Cancel everything"))] * anything + found


async def typed(request: Request, table: Table, move: str | None) -> Screen:
    if move is None:
        return await show(request, table)
    matches = meant(move, choices(request, table))
    if len(matches) != 1:
        return await show(request, table, _("⚠️ I cannot tell which move that is. Pick it below."))
    if matches[0].key == CANCEL:
        return await cancel(request, table, None)
    press = own_press("enqueue", table, table.require_seat(request.person.id))
    return await add(request, table, press, matches[0].key)
