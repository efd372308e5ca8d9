"""Keeping a game alive: pausing it, handing over a seat, and ending it early."""

from collections.abc import Callable

from bot.screens.kit import text
from bot.screens.kit.press import Press
from bot.screens.kit.request import Declined, Request
from bot.screens.kit.screen import Button, Screen
from bot.screens.play.moves import show_panel
from bot.tables.model.refusals import Refused, Why
from bot.tables.model.table import Change, Table
from bot.tables.play import votes
from bot.tables.seats import caretaking, stopping, substitution
from render.catalogue import _
from render.words.ledger import ledger_lines
from render.words.names import all_of, name
from render.words.options.choices import Choice
from render.words.options.typed import meant


def _is_manager(request: Request, table: Table) -> bool:
    # The permission is this channel's, and `game` may name one elsewhere.
    here = table.row.channel_id == request.interaction.channel_id
    return here and request.interaction.permissions.manage_channels


async def pause(request: Request, table: Table) -> Screen:
    person, manager = request.person, _is_manager(request, table)
    await request.tables.change(table.id, lambda c: stopping.pause(c, person, manager=manager))
    return Screen(_("Paused. `/game resume` goes on from here."))


async def resume(request: Request, table: Table) -> Screen:
    person, manager = request.person, _is_manager(request, table)
    table = await request.tables.change(
        table.id, lambda change: stopping.resume(change, person, manager=manager)
    )
    return await show_panel(request, table)


def seat_choices(table: Table) -> list[Choice]:
    paths = [player.path for player in table.view().position.players]
    return [
        Choice(key=paths[n], name=text.seat_name(table.seats[n]), terms=name(paths[n]))
        for n in table.humans()
    ]


async def substitute(request: Request, table: Table, to: int | None, whose: str | None) -> Screen:
    person = request.person
    table.require_playing()
    own = seat = table.require_seat(person.id)
    if whose is not None:
        choices = seat_choices(table)
        if len(matches := meant(whose, choices)) != 1:
            players = all_of(text.bold(choice.name) for choice in choices)
            message = _("I cannot tell whose seat that is. The players are {players}.")
            raise Declined(Screen(message.format(players=players)))
        seat = table.humans()[choices.index(matches[0])]
    if seat == own:
        await request.tables.change(table.id, lambda c: substitution.offer_seat(c, person, to))
        return Screen(
            _("Your seat is on offer. Until it is taken, `/game join` gives it back to you.")
        )
    if table.seats[seat].offered and to is None and table.seats[seat].offered_to is None:
        return _offer(table, seat)
    return await _ask_table(
        request, table, seat, lambda change: substitution.ask_to_replace(change, person, seat, to)
    )


async def start_vote(request: Request, table: Table, seat: int) -> Screen:
    person = request.person
    table.require_playing()
    if table.require_seat(person.id) == seat or seat not in table.humans():
        raise Refused(Why.SEAT_GONE)
    return await _ask_table(
        request, table, seat, lambda change: substitution.start_vote(change, person, seat)
    )


async def _ask_table(
    request: Request, table: Table, seat: int, ask: Callable[[Change], None]
) -> Screen:
    try:
        table = await request.tables.change(table.id, ask)
    except Refused as refused:
        if refused.why is not Why.NOT_ABSENT:
            raise
        message = _(
            "The table can vote on the seat of {who} once the game has waited {time} for them. "
            "Before that, only they can hand it over."
        )
        who = text.players(table)[seat]
        raise Declined(Screen(message.format(who=who, time=text.absence(table)))) from None
    return _state_of_vote(table, seat)


async def vote_on_seat(request: Request, table: Table, number: int, *, agree: bool) -> Screen:
    person = request.person
    seat = substitution.require_vote(table, person, number).seat
    table = await request.tables.change(
        table.id, lambda change: substitution.answer(change, person, number, agree=agree)
    )
    return _state_of_vote(table, seat)


def _offer(table: Table, seat: int) -> Screen:
    """With its button, in case the channel's message has been deleted."""
    computer = Button(_("Let a computer play it"), Press("seat_computer", table.id, seat))
    wanted = [computer] * (table.seats[seat].agent is None)
    return Screen(_("The seat is on offer in the channel."), rows=[wanted])


def _state_of_vote(table: Table, seat: int) -> Screen:
    vote = votes.on_seat(table, seat)
    if table.seats[seat].offered and (vote is None or vote.passed):
        return Screen(_("The seat is on offer in the channel."))
    if vote is None:
        return Screen(_("The seat stays with its player."))
    players = text.players(table)
    message = _(
        "To hand over the seat I still need a yes from {players}. After {time} of silence, "
        "`/game substitute` goes ahead without it."
    )
    missing = all_of(players[n] for n in votes.missing(table, vote, table.loaded_at))
    return Screen(message.format(players=missing, time=text.absence(table)))


async def take_seat(request: Request, table: Table, wanted: int | None) -> Screen:
    """A newcomer gets all that the seat's player had in their head."""
    person = request.person
    returning = table.seat_of(person.id) in table.humans()
    await request.require_room_at(table)
    table = await request.tables.change(
        table.id, lambda change: substitution.take_seat(change, person, wanted)
    )
    if returning:
        return await show_panel(request, table)
    welcome = _("🪑 The seat is yours. Its ledger is below, and the whole story in `/log`.")
    screen = await show_panel(request, table, welcome)
    view, players, seat = table.view(), text.players(table), table.require_seat(person.id)
    screen.add_below(["", *ledger_lines(view, players, seat)])
    return screen


async def ask_for_caretaker(request: Request, table: Table) -> Screen:
    person = request.person
    table = await request.tables.change(table.id, lambda c: caretaking.ask_for(c, person))
    notice = _("🤖 The caretaker plays for you, and you get no pings. Come back at any time.")
    return await show_panel(request, table, notice)


async def seat_computer(request: Request, table: Table, seat: int) -> Screen:
    person = request.person
    table = await request.tables.change(
        table.id, lambda change: substitution.seat_computer(change, person, seat)
    )
    return await show_panel(request, table)


async def end(request: Request, table: Table) -> Screen:
    person, manager = request.person, _is_manager(request, table)
    return _after_vote(
        await request.tables.change(table.id, lambda c: stopping.end(c, person, manager=manager))
    )


async def vote_to_end(request: Request, table: Table, to_end: bool) -> Screen:
    person = request.person
    table = await request.tables.change(
        table.id, lambda change: stopping.vote(change, person, to_end=to_end)
    )
    return _after_vote(table) if to_end else Screen(_("The game goes on."))


def _after_vote(table: Table) -> Screen:
    if not table.is_open:
        return Screen(_("Ended. `/game new` opens another game here."))
    players = text.players(table)
    missing = all_of(players[seat] for seat in stopping.missing_consent(table, table.loaded_at))
    message = _(
        "To end the game I still need a yes from {players}. After {time} of silence, "
        "`/game end` goes ahead without it."
    )
    return Screen(message.format(players=missing, time=text.absence(table)))
