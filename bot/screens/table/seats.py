"""`/game substitute` and `/game caretaker`: a seat changing hands in a game that has begun."""

from collections.abc import Callable
from typing import Annotated

from bot.screens.kit import names, text
from bot.screens.kit.commands import Argument
from bot.screens.kit.game_commands import game_command, suggest_from
from bot.screens.kit.press import Pressed
from bot.screens.kit.request import Declined, Request
from bot.screens.kit.screen import Aside, Screen, Style
from bot.screens.kit.verbs import Verb, number_in
from bot.screens.play.absences import absence_buttons, absence_lines
from bot.screens.play.moves import show_panel
from bot.screens.table.stopping import offer_to_end
from bot.store.club.rating import is_rated
from bot.tables.model import consent
from bot.tables.model.refusals import Refused, Why
from bot.tables.model.table import Change, Person, Table
from bot.tables.play import votes
from bot.tables.seats import caretaking, substitution
from render.catalogue import N_, _
from render.words.ledger import ledger_lines
from render.words.names import all_of, name
from render.words.options.choices import Choice
from render.words.options.typed import meant

# The seat in these presses is the one that is to change hands.
TAKE_SEAT = Verb("take_seat", label=N_("Take my seat back"), style=Style.PRIMARY)
SEAT_COMPUTER = Verb("seat_computer", label=N_("Let a computer play it"))
START_VOTE = Verb("handover")
STEP_IN = Verb("step_in")
CARETAKER = Verb("caretaker", label=N_("Let a computer play for me"))
# Their subject is the vote's number.
HANDOVER_YES = Verb("handover_yes")
HANDOVER_NO = Verb("handover_no")


def _seat_choices(request: Request, table: Table) -> list[Choice]:
    """The seats that people are playing, by their players' names and their Paths."""
    paths = [player.path for player in table.view().position.players]
    return [
        Choice(key=paths[n], name=names.seat_names(table)[n], terms=name(paths[n]))
        for n in table.humans()
    ]


@game_command(
    "game substitute", N_("Hand over your seat, or ask the table about an absent player's")
)
async def substitute(
    request: Request,
    table: Table,
    player: Annotated[
        Person | None, Argument(N_("Who is to take it; otherwise anyone may, or a computer"))
    ] = None,
    seat: Annotated[
        str | None,
        Argument(N_("Whose seat; otherwise your own"), suggest=suggest_from(_seat_choices)),
    ] = None,
) -> Screen:
    if player and player.is_bot:
        raise Declined(_("A bot cannot take a seat. For a computer, name nobody."))
    person, heir = request.person, player.id if player else None
    table.require_playing()
    own = table.require_seat(person.id)
    number = own if seat is None else _seat_meant(request, table, seat)
    if number == own and table.in_dm:
        # Nobody else can come there to take it.
        return offer_to_end(request, table)
    if number == own:
        await request.tables.change(table.id, lambda c: substitution.offer_seat(c, person, heir))
        screen = Screen(
            _("Your seat is on offer. Until it is taken, `/game join` gives it back to you.")
        )
        if is_rated(table.row, table.seats) and table.seats[own].starter == person.id:
            screen.body.append(_("Once it is taken, it counts as last place for your rating."))
        return screen
    if heir is None and consent.is_leaving(table, number):
        return _already_on_offer(table, number)
    return await _ask_table(
        request, table, number, lambda c: substitution.ask_to_replace(c, person, number, heir)
    )


def _seat_meant(request: Request, table: Table, typed: str) -> int:
    choices = _seat_choices(request, table)
    matches = meant(typed, choices)
    if len(matches) != 1:
        players = all_of(text.bold(choice.name) for choice in choices)
        message = _("I cannot tell whose seat that is. The players are {players}.")
        raise Declined(message.format(players=players))
    return table.humans()[choices.index(matches[0])]


def _already_on_offer(table: Table, seat: int) -> Screen:
    """Says so, with the offer's button in case the channel's message has been deleted."""
    screen = Screen(_("The seat is on offer."))
    if table.seats[seat].agent is None and consent.is_leaving(table, seat):
        screen.controls.append([SEAT_COMPUTER.button(table, seat)])
    return screen


# Voting on an absent player's seat.


@START_VOTE.on_choice
async def start_vote(request: Request, table: Table, pressed: Pressed) -> Screen:
    person, seat = request.person, pressed.seat
    table.require_playing()
    if table.require_seat(person.id) == seat:
        return await show_panel(request, table)
    if seat not in table.humans():
        raise Refused(Why.SEAT_GONE)
    return await _ask_table(
        request, table, seat, lambda change: substitution.start_vote(change, person, seat)
    )


@HANDOVER_YES.on_choice
@HANDOVER_NO.on_choice
async def answer(request: Request, table: Table, pressed: Pressed) -> Screen:
    person, number = request.person, number_in(pressed.picked)
    agree = pressed.verb == HANDOVER_YES.name
    seat = substitution.require_vote(table, person, number).seat
    table = await request.tables.change(
        table.id, lambda change: substitution.answer(change, person, number, agree=agree)
    )
    return _state_of_vote(table, seat)


async def _ask_table(
    request: Request, table: Table, seat: int, ask: Callable[[Change], None]
) -> Screen:
    try:
        table = await request.tables.change(table.id, ask)
    except Refused as refused:
        if refused.why is not Why.NOT_ABSENT:
            raise
        if consent.is_timed(table, seat):
            line = _("This game has a clock. If the time of {who} runs out, a caretaker plays.")
            raise Declined(line.format(who=names.players(table)[seat])) from None
        if consent.is_overdue(table, seat):
            buttons = absence_buttons(table, [seat])
            raise Declined(Screen(*absence_lines(table, [seat]), controls=[buttons])) from None
        message = _(
            "The table can vote on the seat of {who} once the game has waited {time} for them. "
            "Before that, only they can hand it over."
        )
        who, time = names.players(table)[seat], text.days(table.row.absence_days)
        raise Declined(message.format(who=who, time=time)) from None
    return _state_of_vote(table, seat)


def _state_of_vote(table: Table, seat: int) -> Screen:
    vote = votes.on_seat(table, seat)
    if table.seats[seat].offered and (vote is None or vote.passed):
        return _already_on_offer(table, seat)
    if vote is None:
        return Screen(_("The seat stays with its player."))
    players = names.players(table)
    message = _(
        "To hand over the seat I still need a yes from {players}. After {time} of silence, "
        "`/game substitute seat:{path}` goes ahead without it."
    )
    missing = all_of(players[n] for n in consent.needed_for(table, vote))
    # Without the seat, that command would offer the reader's own.
    path, time = name(table.view().position.players[seat].path), text.days(table.row.absence_days)
    return Screen(message.format(players=missing, time=time, path=path))


# Filling a seat.


@TAKE_SEAT.on_choice
async def take_pressed_seat(request: Request, table: Table, pressed: Pressed) -> Screen:
    return await take_seat(request, table, pressed.seat)


async def take_seat(request: Request, table: Table, wanted: int | None) -> Screen:
    """Takes a seat on offer, or one's own back. A newcomer is shown the seat's ledger too."""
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
    ledger = ledger_lines(table.view(), names.players(table), table.require_seat(person.id))
    screen.body.append(Aside(["", *ledger]))
    return screen


@SEAT_COMPUTER.on_choice
async def seat_computer(request: Request, table: Table, pressed: Pressed) -> Screen:
    table = await request.tables.change(
        table.id, lambda change: substitution.seat_computer(change, request.person, pressed.seat)
    )
    return await show_panel(request, table)


@STEP_IN.on_choice
async def step_in(request: Request, table: Table, pressed: Pressed) -> Screen:
    table = await request.tables.change(
        table.id, lambda change: caretaking.step_in(change, request.person, pressed.seat)
    )
    return await show_panel(request, table)


@CARETAKER.on_press
@game_command("game caretaker", N_("Let a computer play your seat until you take it back"))
async def ask_for_caretaker(request: Request, table: Table) -> Screen:
    table = await request.tables.change(table.id, lambda c: caretaking.ask_for(c, request.person))
    notice = _(
        "🤖 The caretaker plays for you, and you get no pings for its turns. You are still asked "
        "about ending the game or an undo. Come back at any time."
    )
    return await show_panel(request, table, notice)
