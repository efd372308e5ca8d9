"""Advice that its reader can follow: at this table, from their seat, by the labels that they see.

`refusals.py` has the sentences that hold anywhere. These say more, where the table is known.
"""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from bot.screens.kit import names
from bot.screens.kit.request import Declined, Request
from bot.screens.kit.verbs import verb_named
from bot.tables.model import game_setup
from bot.tables.model.languages import own_name, spoken_at
from bot.tables.model.refusals import Refused, Why
from bot.tables.model.table import Table
from bot.tables.seats import lobby
from render.catalogue import _, language, speaking


def label_at(table: Table | None, verb: str) -> str:
    """A button's label as it is on the table's messages, or with no table in the reader's words."""
    with speaking(spoken_at(table) if table else language()):
        return _(verb_named(verb).label)


def language_note(table: Table | None) -> list[str]:
    """For a reader whose language is not the table's, a line on where that is changed."""
    if table is None or spoken_at(table) == language():
        return []
    if table.row.status == "lobby":
        line = _("-# This table's language is {language}. Its host changes it: `/game options`.")
    else:
        line = _("-# This table's language is {language}. Any player changes it: `/game options`.")
    return [line.format(language=own_name(spoken_at(table)))]


def play_button_note(table: Table | None) -> list[str]:
    """Lines to follow a text that names Play, if the table's messages call it otherwise."""
    own, theirs = label_at(None, "play"), label_at(table, "play")
    if own == theirs:
        return []
    line = _("-# In this channel, **{own}** is called **{theirs}**.")
    return [line.format(own=own, theirs=theirs), *language_note(table)]


async def open_table_here(request: Request) -> Table | None:
    """The game or lobby that holds the request's channel, if one does."""
    with suppress(Refused):
        table = await request.table_here()
        if table.is_open:
            return table
    return None


@asynccontextmanager
async def advised(request: Request, game_id: int) -> AsyncIterator[None]:
    """Turns a refusal at this table into advice that fits, where there is any."""
    try:
        yield
    except Refused as refused:
        advice = None
        # A forged id is refused here as well, and so learns nothing.
        with suppress(Refused):
            advice = await _advice(request, await request.table(game_id), refused.why)
        if advice is None:
            raise
        raise Declined(advice) from None


async def _advice(request: Request, table: Table, why: Why) -> str | None:
    seat, in_lobby = table.seat_of(request.person.id), table.row.status == "lobby"
    match why:
        case Why.NOT_STARTED:
            return f"{_('The game has not started.')} {_next_in_lobby(request, table)}"
        case Why.NOT_SEATED:
            return f"{_('You have no seat in this game.')} {_for_an_onlooker(request, table)}"
        case Why.GAME_OVER if await open_table_here(request):
            return _("That game is over, and there is a new one here. See the latest messages.")
        case Why.SEAT_GONE if in_lobby:
            return _("That seat has changed hands since. The lobby's message shows who is in.")
        case Why.SEAT_PROMISED if seat is None:
            return _("That seat is kept for the person who was named.")
        case Why.CARETAKER_PLAYS if seat is None:
            return _("Caretakers play every seat. One of the players has to come back first.")
        case Why.TABLE_FULL if request.person.id == table.row.author_id:
            return _("All four seats are taken. `/game options` removes one.")
        case Why.TOO_FEW_PLAYERS:
            line = _(
                "A game needs at least two players. Wait for someone to join, press **{add}**, "
                "or play solo under **{options}**."
            )
            labels = {"add": label_at(table, "add_computer"), "options": label_at(table, "options")}
            return "\n".join([line.format(**labels), *language_note(table)])
        case Why.CHANNEL_TAKEN:
            return await taken_text(request)
        case _:
            return None


def _next_in_lobby(request: Request, table: Table) -> str:
    """What this person can do to get the lobby's game going."""
    if request.person.id == table.row.author_id:
        return _("Start it with `/game start`.")
    if table.seat_of(request.person.id) is None and _has_room(request, table):
        return _("Join with `/game join`; its host starts it with `/game start`.")
    seat = table.seat_of(table.row.author_id)
    host = f"<@{table.row.author_id}>" if seat is None else names.players(table)[seat]
    return _("Its host, {who}, starts it.").format(who=host)


def _has_room(request: Request, table: Table) -> bool:
    is_closed = lobby.is_full(table) or game_setup.solo_level(table)
    return not is_closed and lobby.admits(table, request.person.id)


def _for_an_onlooker(request: Request, table: Table) -> str:
    if table.row.status == "lobby":
        return _("`/game join` takes one.") if _has_room(request, table) else _("None is free.")
    offers = (seat.offered_to for seat in table.seats if seat.offered)
    if table.is_open and any(heir in (None, request.person.id) for heir in offers):
        return _("`/game join` takes the one that is on offer.")
    return _("`/board` shows the table.")


async def taken_text(request: Request) -> str:
    """That the request's channel has a game already, and what this person can do about that."""
    table = await open_table_here(request)
    if request.in_dm:
        return _("You already have a game in this DM. Close it with `/game end`, or use a server.")
    line = _("This channel already has a game. Use another channel or a thread.")
    if table is None:
        return line
    if table.row.status == "lobby":
        may_end = request.person.id == table.row.author_id
    else:
        may_end = table.seat_of(request.person.id) is not None
    if may_end or request.moderates(table):
        line += " " + _("`/game end` closes this one.")
    return line
