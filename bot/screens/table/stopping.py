"""`/game pause`, `/game resume` and `/game end`."""

from bot.screens.kit import names, text
from bot.screens.kit.game_commands import game_command
from bot.screens.kit.press import Pressed
from bot.screens.kit.request import Declined, Request
from bot.screens.kit.screen import Button, Screen, Style
from bot.screens.kit.verbs import Verb
from bot.screens.play.moves import PLAY, show_panel
from bot.tables.model import consent
from bot.tables.model.table import Table
from bot.tables.seats import stopping
from render.catalogue import N_, _
from render.words.names import all_of

RESUME = Verb("resume", label=N_("Resume"), style=Style.PRIMARY)
END_YES = Verb("end_yes", label=N_("End the game"), style=Style.DANGER)
END_NO = Verb("end_no", label=N_("Keep playing"))
END_AS_MODERATOR = Verb("end_as_moderator", label=N_("End their game"), style=Style.DANGER)
END_OWN = Verb("end_own", label=N_("End the game"), style=Style.DANGER)


async def _presides(request: Request, table: Table) -> bool:
    """Whether the person manages the game's channel, or is a referee who has come there."""
    is_there = table.row.channel_id == request.channel_id
    return request.manages(table) or (is_there and await request.is_referee())


@game_command(
    "game pause",
    N_("Pause the game, and its reminders"),
    fits=lambda table, seat: not table.paused,
)
async def pause(request: Request, table: Table) -> Screen:
    person, manager = request.person, await _presides(request, table)
    await request.tables.change(table.id, lambda c: stopping.pause(c, person, manager=manager))
    return Screen(_("Paused. `/game resume` goes on from here."))


@RESUME.on_press
@game_command(
    "game resume",
    N_("Go on with a paused game"),
    fits=lambda table, seat: table.paused,
    ask_with=RESUME,
)
async def resume(request: Request, table: Table) -> Screen:
    person, manager = request.person, await _presides(request, table)
    table = await request.tables.change(
        table.id, lambda change: stopping.resume(change, person, manager=manager)
    )
    return await show_panel(request, table)


# It works in a DM too, since that is all that is left of a game whose channel is deleted.
@game_command("game end", N_("End the game early, if its players agree"), in_lobby=True)
async def end(request: Request, table: Table) -> Screen:
    if table.row.status == "playing" and request.moderates(table):
        return _ask_moderator(table)
    is_onlooker = table.seat_of(request.person.id) is None
    if table.row.status == "playing" and request.manages(table) and is_onlooker:
        raise Declined(
            _(
                "You have no seat in this game. Managing its channel gives no say if you have "
                "played in it or it came from another server. After a player's data is erased, it "
                "does only once the game has stood still for {time}."
            ).format(time=text.days(consent.OVERDUE_ABSENCES * table.row.absence_days))
        )
    return await _end(request, table, manager=request.manages(table))


def _ask_moderator(table: Table) -> Screen:
    line = _(
        "This ends the game of {players} without asking them, and cannot be undone. They are "
        "told that you did it. Nothing has happened yet."
    )
    players = all_of(names.players(table)[seat] for seat in table.people())
    return Screen(line.format(players=players), controls=[[END_AS_MODERATOR.button(table)]])


@END_AS_MODERATOR.on_press
async def end_as_moderator(request: Request, table: Table) -> Screen:
    table.require_playing()
    return await _end(request, table, manager=request.manages(table))


async def _end(request: Request, table: Table, *, manager: bool) -> Screen:
    table = await request.tables.change(
        table.id, lambda change: stopping.end(change, request.person, manager=manager)
    )
    return _state_of_request(request, table)


def offer_to_end(request: Request, table: Table) -> Screen:
    """What someone who wants to leave is asked, if no other person is in the game."""
    return Screen(
        *request.viewer.link_to(table),
        _("You are the only person in this game, so leaving ends it. That cannot be undone."),
        _("-# For a break, just come back when you like. `/game pause` stops the reminders."),
        controls=[[END_OWN.button(table), Button(_("Keep playing"), PLAY.press(table.id))]],
    )


@END_OWN.on_press
async def end_own(request: Request, table: Table) -> Screen:
    """Ends the game as one of its players, so that anyone who has joined since is asked."""
    return await _end(request, table, manager=False)


@END_YES.on_choice
@END_NO.on_choice
async def answer(request: Request, table: Table, pressed: Pressed) -> Screen:
    person, to_end = request.person, pressed.verb == END_YES.name
    table = await request.tables.change(
        table.id, lambda change: stopping.vote(change, person, to_end=to_end)
    )
    return _state_of_request(request, table) if to_end else Screen(_("The game goes on."))


def _state_of_request(request: Request, table: Table) -> Screen:
    """Says that the game has ended, or whose yes is still missing."""
    if not table.is_open and table.row.channel_id != request.channel_id:
        return Screen(_("Ended: {link}").format(link=names.game_link(table)))
    if not table.is_open:
        return Screen(_("Ended. `/game new` opens another game here."))
    players, missing = names.players(table), consent.needed_to_end(table)
    if unreached := [players[seat] for seat in missing if table.seats[seat].clocks.unreached]:
        message = _(
            "I can reach {players} neither here nor by DM, so the game cannot end without their "
            "yes. If their turn lasts {time}, you can have a computer play for them."
        )
        time = text.days(consent.OVERDUE_ABSENCES * table.row.absence_days)
        return Screen(message.format(players=all_of(unreached), time=time))
    named = all_of(players[seat] for seat in missing)
    lines = [_("To end the game I still need a yes from {players}.").format(players=named)]
    if table.paused:
        lines.append(_("Silence does not count while the game is paused."))
    else:
        line = _("If no answer comes, `/game end` goes ahead without it from {date}.")
        lines.append(line.format(date=f"<t:{consent.may_end_from(table)}:f>"))
    return Screen(*lines, controls=[[RESUME.button(table)]] if table.paused else [])
