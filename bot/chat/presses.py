"""Routing every button and menu by its `custom_id`."""

from bot.chat import lookups, moves, seating
from bot.chat.lobby_screens import ANY_PATH, options_screen
from bot.chat.press import Press
from bot.chat.request import Declined, Request
from bot.chat.screen import Screen
from bot.tables import departures, lobby
from bot.tables.refusals import Refused, Why
from bot.tables.table import Table
from engine.terms import PATHS
from render.words.catalogue import _
from render.words.resolve import resolve_warp


def _unknown() -> Declined:
    return Declined(Screen(_("I do not know that button. `/play` shows your options.")))


async def handle(request: Request, custom_id: str, values: list[str]) -> Screen:
    press = Press.parse(custom_id)
    if press is None:
        raise _unknown()
    if press.verb == "thread":
        return await seating.new_in_thread(request)
    table = await request.table(press.game)
    subject = values[0] if values else press.subject
    match press.verb:
        case "play":
            return await moves.show_panel(request, table)
        case "pick" | "sure":
            sure = subject if press.verb == "sure" else ""
            return await moves.make_move(request, table, lambda *_seen: [subject], press, sure)
        case "warp":
            return await moves.make_move(
                request, table, lambda view, prompt: [resolve_warp(view, prompt, values)], press
            )
        case "back":
            return await moves.go_back(request, table, press)
        case "closed":
            return await moves.show_closed(request, table, press)
        case "boards" | "boards_text":
            return await lookups.board_screen(table, subject, press.verb == "boards_text")
        case "score":
            return await lookups.score_screen(table)
        case "log":
            page = int(subject) if subject.isdecimal() else None
            return await lookups.log_screen(request.tables, table, page)
        case _:
            return await _at_the_table(request, table, press, values)


async def _at_the_table(request: Request, table: Table, press: Press, values: list[str]) -> Screen:
    person, change = request.person, request.tables.change
    match press.verb, values:
        case "join", _:
            return await seating.join(request, table)
        case "path", [path]:
            if path not in (*PATHS, ANY_PATH):
                raise Refused(Why.ILLEGAL)
            return await seating.pick_path(request, table, None if path == ANY_PATH else path)
        case "leave", _:
            # The lobby's button must not give up a seat in a game that has since begun.
            lobby.require_lobby(table)
            return await seating.leave(request, table)
        case "start", _:
            return await seating.start(request, table)
        case "add_computer", _:
            await change(table.id, lambda c: lobby.add_computer(c, person))
            return Screen(_("A computer has sat down. Remove it under Options."))
        case "options", _:
            lobby.require_lobby(table, person)
            return options_screen(table)
        case "set_options", _:
            return options_screen(
                await change(table.id, lambda c: lobby.set_options(c, person, values))
            )
        case "remove", [who]:
            return options_screen(await change(table.id, lambda c: lobby.remove(c, person, who)))
        case "take_seat", _:
            return await seating.take_seat(request, table, press.seat)
        case "seat_computer", _:
            table = await change(
                table.id, lambda c: departures.seat_computer(c, person, press.seat)
            )
            return await moves.show_panel(request, table)
        case "end_yes" | "end_no", _:
            return await seating.vote(request, table, press.verb == "end_yes")
        case _:
            raise _unknown()
