"""Routing every button, menu and form by its `custom_id`."""

from collections.abc import Awaitable, Callable, Mapping

from bot.screens.account import my_data as privacy
from bot.screens.account import settings as preferences
from bot.screens.kit.forms import Form
from bot.screens.kit.press import Press
from bot.screens.kit.request import Declined, Request
from bot.screens.kit.screen import Screen
from bot.screens.learn import rules, tutorial
from bot.screens.learn.help import help_screen
from bot.screens.look import boards
from bot.screens.look import log as chronicle
from bot.screens.play import hints, moves, notes, tips
from bot.screens.play import private_copy as trying
from bot.screens.play import queue as queue_screens
from bot.screens.play import undo as undoing
from bot.screens.table import lobby as seating
from bot.screens.table import relocating
from bot.screens.table import seats as running
from bot.tables.model.table import Table
from bot.tables.seats import lobby
from render.catalogue import _
from render.words.options.resolve import resolve_warp

# These are answered with a form, which must be the first reply.
FORMS: dict[str, Callable[[Request, Press], Awaitable[Form]]] = {
    "edit_note": notes.form,
    "edit_times": preferences.form,
}


def _unknown() -> Declined:
    return Declined(Screen(_("I do not know that button. `/play` shows your options.")))


def _number(subject: str) -> int:
    if not (subject.isascii() and subject.isdecimal() and len(subject) < 10):
        raise _unknown()
    return int(subject)


async def handle_form(request: Request, press: Press | None, answers: Mapping[str, str]) -> Screen:
    if press and press.verb == "save_note":
        return await notes.save(request, await request.table(press.game), answers.get("note", ""))
    if press and press.verb == "save_times":
        return await preferences.change(request, answers)
    raise _unknown()


async def handle(request: Request, press: Press | None, values: list[str]) -> Screen:
    if press is None:
        raise _unknown()
    request = await tips.note_press(request)
    if press.verb in ("rules", "explain"):
        return await rules.handle(request, press, values)
    if press.verb == "help":
        return await help_screen(request.viewer, press.subject)
    if press.verb == "thread":
        return await seating.new_in_thread(request)
    if press.verb == "set":
        key, _slash, value = press.subject.partition("/")
        return await preferences.change(request, {key: values[0] if values else value})
    if press.verb.startswith("tutorial"):
        return await tutorial.handle(request, press, values)
    if press.verb == "my_data":
        return await privacy.handle(request, press.subject)
    table = await request.table(press.game)
    subject = values[0] if values else press.subject
    for route in (_playing, _looking, _planning, _in_the_lobby, _running):
        if screen := await route(request, table, press, subject, values):
            return screen
    raise _unknown()


async def _playing(
    request: Request, table: Table, press: Press, subject: str, values: list[str]
) -> Screen | None:
    match press.verb:
        case "play":
            return await moves.show_panel(request, table)
        case "pick" | "sure":
            sure = subject if press.verb == "sure" else ""
            return await moves.make_move(request, table, lambda *_seen: [subject], press, sure)
        case "follow":
            return await moves.make_move(request, table, lambda *_seen: subject.split(" "), press)
        case "hint":
            return await hints.show(request, table)
        case "warp" | "pick_parts":
            return await moves.make_move(
                request, table, lambda view, prompt: [resolve_warp(view, prompt, values)], press
            )
        case "back":
            return await moves.go_back(request, table, press)
        case tips.TURN_OFF:
            return await moves.turn_tips_off(request, table)
        case "closed":
            return await moves.show_closed(request, table, press)
        case "undo":
            return await undoing.take_back(request, table, press)
        case "undo_to":
            return await undoing.ask(request, table, press, _number(subject))
        case "undo_yes" | "undo_no":
            agree = press.verb == "undo_yes"
            return await undoing.answer(request, table, _number(subject), agree=agree)
    return None


async def _looking(
    request: Request, table: Table, press: Press, subject: str, values: list[str]
) -> Screen | None:
    archive, viewer = request.tables.archive, request.viewer
    match press.verb:
        case "boards":
            return await boards.board_screen(table, viewer, subject, as_text=viewer.text_only)
        case "boards_picture" | "boards_text":
            as_text = press.verb == "boards_text"
            return await boards.board_screen(table, viewer, subject, as_text=as_text)
        case "score":
            return await boards.score_screen(archive, table, viewer)
        case "ledger":
            return boards.ledger_screen(table, viewer)
        case "decks":
            return boards.decks_screen(table, viewer)
        case "log":
            page = _number(subject) if subject else None
            return await chronicle.log_screen(archive, table, viewer, page)
        case "past":
            move, _slash, board = subject.partition("/")
            return await chronicle.past_screen(archive, table, viewer, _number(move), board)
        case "export":
            return await chronicle.export_screen(archive, table)
    return None


async def _planning(
    request: Request, table: Table, press: Press, subject: str, values: list[str]
) -> Screen | None:
    match press.verb:
        case "notes":
            return await notes.show(request, table)
        case "queue":
            return await queue_screens.show(request, table)
        case "enqueue":
            return await queue_screens.add(request, table, press, subject)
        case "enqueue_warp":
            return await queue_screens.add_warp(request, table, press, values)
        case "dequeue":
            return await queue_screens.cancel(request, table, [subject])
        case "try":
            return await trying.start(request, table)
        case "try_pick":
            return await trying.step(request, table, press, subject)
        case "try_pick_parts":
            return await trying.warp(request, table, press, values)
        case "try_back":
            return await trying.step(request, table, press, None)
        case "try_look":
            return await trying.look(request, table, subject)
        case "snooze":
            return await preferences.snooze_for_a_day(request, table)
    return None


async def _in_the_lobby(
    request: Request, table: Table, press: Press, subject: str, values: list[str]
) -> Screen | None:
    match press.verb:
        case "join":
            return await seating.join(request, table)
        case "path":
            return await seating.pick_path(request, table, subject)
        case "leave":
            return await seating.leave_lobby(request, table)
        case "start":
            return await seating.start(request, table)
        case "add_computer":
            return await seating.add_computer(request, table)
        case "set_level":
            return await seating.set_level(request, table, subject)
        case "options":
            lobby.require_lobby(table)
            return await seating.show_options(request, table)
        case "table_options":
            return await seating.show_options(request, table)
        case "set_options":
            return await seating.set_variants(request, table, values)
        case "set_solo":
            return await seating.set_solo(request, table, subject)
        case "set_absence":
            return await seating.set_absence(request, table, _number(subject))
        case "set_pictures":
            return await seating.set_pictures(request, table, latest_only=subject == "latest")
        case "set_language":
            return await seating.set_language(request, table, subject)
        case "remove":
            return await seating.remove(request, table, subject)
        case "rematch":
            return await seating.rematch(request, table)
    return None


async def _running(
    request: Request, table: Table, press: Press, subject: str, values: list[str]
) -> Screen | None:
    match press.verb:
        case "take_seat":
            return await running.take_seat(request, table, press.seat)
        case "seat_computer":
            return await running.seat_computer(request, table, press.seat)
        case "handover":
            return await running.start_vote(request, table, press.seat)
        case "handover_yes" | "handover_no":
            agree = press.verb == "handover_yes"
            return await running.vote_on_seat(request, table, _number(subject), agree=agree)
        case "move":
            return await relocating.move_here(request, table)
        case "resume":
            return await running.resume(request, table)
        case "end_yes" | "end_no":
            return await running.vote_to_end(request, table, press.verb == "end_yes")
    return None
