"""What an organiser does to a league once it is public. Each is confirmed first."""

from collections import Counter

from bot.club.seating import table_sizes
from bot.screens.club import league_messages as words
from bot.screens.club.league import LEAGUE, league_screen
from bot.screens.club.league_terms import league_in, organisers_league
from bot.screens.kit import text
from bot.screens.kit.press import Pressed
from bot.screens.kit.request import Declined, Request
from bot.screens.kit.screen import Button, Picker, Screen, Style
from bot.screens.kit.verbs import Verb, id_in
from bot.screens.table.homes import trouble_with_threads
from bot.store.club.leagues import League
from bot.tables.model.refusals import Refused, Why
from engine.model.state import MIN_PLAYERS
from render.catalogue import _, ngettext
from render.words.names import all_of

# The subject of each is the league's id. That of REMOVE has a user's after it, as in "3/123".
ASK_START = Verb("league_ask_start")
START = Verb("league_start")
ASK_REMOVE = Verb("league_ask_remove")
REMOVE = Verb("league_remove")
ASK_END = Verb("league_ask_end")
END = Verb("league_end")


def _confirmation(league: League, line: str, go: Button) -> Screen:
    cancel = words.button(league, _("Cancel"), LEAGUE.name)
    return Screen(f"**{words.title(league)}**", line, controls=[[go, cancel]])


async def _done(request: Request, pressed: Pressed, notice: str) -> Screen:
    return await league_screen(request, await league_in(request, pressed), notice)


@ASK_START.on_press_anywhere
async def ask_to_start(request: Request, pressed: Pressed) -> Screen:
    league = await organisers_league(request, pressed)
    if league.row.stage != "signing_up":
        raise Refused(Why.LEAGUE_MOVED_ON)
    if (people := len(league.active())) < MIN_PLAYERS:
        raise Refused(Why.TOO_FEW_ENTRANTS)
    home_id = (await request.server_settings()).home_id or league.row.parent_id
    if trouble := trouble_with_threads(request, home_id):
        raise Declined(f"{trouble} {_('Ask an admin to mend that, then try again.')}")
    tables = all_of(
        ngettext("{n} table of {size}", "{n} tables of {size}", count, size=size)
        for size, count in Counter(table_sizes(people, league.row.table_size)).items()
    )
    line = _("This closes the sign-ups, and starts round 1 for {count} people at {tables}.")
    go = words.button(league, _("Start the league"), START.name, Style.SUCCESS)
    return _confirmation(league, line.format(count=people, tables=tables), go)


@START.on_press_anywhere
async def start(request: Request, pressed: Pressed) -> Screen:
    row = (await organisers_league(request, pressed)).row
    await request.club.leagues.start(row)
    line = _(
        "✅ The league is on. I am opening the threads, and will list them in {channel}. Each "
        "later round starts by itself when the one before is over."
    )
    return Screen(line.format(channel=f"<#{row.channel_id}>"))


@ASK_REMOVE.on_press_anywhere
async def ask_to_remove(request: Request, pressed: Pressed) -> Screen:
    league = await organisers_league(request, pressed)
    if not pressed.values:
        people = Picker(_("Pick a person"), ASK_REMOVE.press(subject=str(league.row.id)))
        cancel = words.button(league, _("Cancel"), LEAGUE.name)
        return Screen(
            _("Who is to be left out of the rounds to come?"), controls=[people, [cancel]]
        )
    if (entrant := league.entrant_of(id_in(pressed.values[0]))) is None or entrant.dropped_out:
        raise Declined(_("That person is not playing in this league."))
    line = _(
        "This leaves {who} out of the rounds to come. They keep their points, and can rejoin. For "
        "a game that they are in, use `/referee` there."
    )
    press = REMOVE.press(subject=f"{league.row.id}/{entrant.user_id}")
    go = Button(_("Remove them"), press, Style.DANGER)
    return _confirmation(league, line.format(who=text.bold(entrant.name)), go)


@REMOVE.on_press_anywhere
async def remove(request: Request, pressed: Pressed) -> Screen:
    league = await organisers_league(request, pressed)
    user_id = id_in(pressed.subject.partition("/")[2])
    await request.club.leagues.drop_out(league.row, user_id, request.person)
    return await _done(request, pressed, _("✅ They are left out from now on."))


@ASK_END.on_press_anywhere
async def ask_to_end(request: Request, pressed: Pressed) -> Screen:
    league = await organisers_league(request, pressed)
    if league.row.round:
        line = _("This makes the present round the last, and says in the channel that you did so.")
    else:
        line = _("This calls the league off.")
    return _confirmation(
        league, line, words.button(league, _("End the league"), END.name, Style.DANGER)
    )


@END.on_press_anywhere
async def end(request: Request, pressed: Pressed) -> Screen:
    row = (await organisers_league(request, pressed)).row
    await request.club.leagues.cut_short(row, request.person)
    return Screen(_("The league ends with this round.") if row.round else _("The league is over."))
