"""`/league`: how the server's league stands, and signing up for it or dropping out."""

from bot.club.spreadsheet import results_csv
from bot.club.standings import standings
from bot.screens.club import league_messages as words
from bot.screens.club.access import require_server
from bot.screens.club.league_messages import button
from bot.screens.club.league_terms import league_in, may_see, terms_screen
from bot.screens.kit import text
from bot.screens.kit.commands import Audience, Section, command
from bot.screens.kit.press import Pressed
from bot.screens.kit.request import Declined, Request
from bot.screens.kit.screen import Button, Passage, Screen, Style
from bot.screens.kit.verbs import Verb, verb_named
from bot.screens.table.homes import trouble_with_threads
from bot.store.club.leagues import League
from render.catalogue import N_, _

# The subject of each is the league's id.
LEAGUE = Verb("league")
SIGN_UP = Verb("league_join")
LEAVE = Verb("league_leave")
EXPORT = Verb("league_csv")


@command(
    "league",
    N_("This server's league: sign up, see the standings, or set one up"),
    section=Section.SERVER,
    audience=Audience.IN_SERVERS,
)
async def show_league(request: Request) -> Screen:
    require_server(request)
    leagues = request.club.leagues
    known = [one for one in await leagues.latest(request.guild_id) if one.row.stage != "draft"]
    if known and (known[0].is_open or known[0].row.round) and await may_see(request, known[0]):
        return await league_screen(request, known[0])
    if await request.is_referee():
        return terms_screen(
            request, await leagues.draft(request.guild_id, request.preferences.speaks)
        )
    return Screen(
        _("This server has no league. A referee, or someone with Manage Server, opens one here."),
        _("`/open` finds you a game meanwhile."),
    )


@LEAGUE.on_press_anywhere
async def show_pressed_league(request: Request, pressed: Pressed) -> Screen:
    return await league_screen(request, await league_in(request, pressed))


async def league_screen(request: Request, league: League, notice: str = "") -> Screen:
    """The league as one person sees it, with what they can do."""
    row = league.row
    screen = Screen(*text.unless_empty(notice), f"**{words.title(league)}**")
    screen.body += words.terms_lines(league)
    screen.controls = [_own_buttons(request, league), await _organisers_buttons(request, league)]
    if not row.round:
        screen.body += [words.scoring_note(league), Passage(words.signed_up_lines(league))]
        return screen
    lines, own = standings(league), league.entrant_of(request.person.id)
    subtitle = words.round_title(league, row.round) if league.is_open else _("Final standings")
    fixtures = league.tables_of(row.round) if league.is_open else []
    own_table = [one for one in fixtures if own and own.id in dict(one.seats)]
    screen.body += [*await _trouble(request, league), f"**{subtitle}**"]
    screen.body += [words.table_line(league, one) for one in own_table]
    if not league.is_open:
        screen.body += words.winners_line(league, lines)
    # In the largest leagues not all fits, so the other tables come last.
    rest = [words.table_line(league, one) for one in fixtures if one not in own_table]
    if any(line.games for line in lines):
        rest[:0] = [*words.standing_lines(league, lines), words.scoring_note(league)]
        if not request.viewer.text_only:
            painters, reader = request.services.painters, request.person.id
            screen.picture = await words.standings_picture(
                league, lines, subtitle, painters, reader
            )
    screen.body.append(Passage(rest))
    return screen


async def _trouble(request: Request, league: League) -> list[str]:
    """Why a table has no thread yet, if the bot knows."""
    if all(fixture.game_id is not None for fixture in league.fixtures):
        return []
    home_id = (await request.server_settings()).home_id or league.row.parent_id
    trouble = trouble_with_threads(request, home_id)
    return [f"⚠️ {trouble} {_('I will keep trying.')}"] if trouble else []


def _own_buttons(request: Request, league: League) -> list[Button]:
    stage, entrant, buttons = league.row.stage, league.entrant_of(request.person.id), []
    if stage == "signing_up" and entrant:
        buttons.append(button(league, _("Leave"), LEAVE.name))
    elif stage == "signing_up":
        buttons.append(button(league, _("Sign up"), SIGN_UP.name, Style.PRIMARY))
    elif stage == "running" and entrant and league.row.round < league.row.rounds:
        label, verb = (_("Rejoin"), SIGN_UP) if entrant.dropped_out else (_("Drop out"), LEAVE)
        buttons.append(button(league, label, verb.name))
    if league.row.round:
        buttons.append(button(league, _("Export"), EXPORT.name))
    return buttons


async def _organisers_buttons(request: Request, league: League) -> list[Button]:
    if not await request.is_referee():
        return []
    if not league.is_open:
        return [Button(_("New league…"), verb_named("league_new").press(), Style.PRIMARY)]
    buttons = [
        button(league, _("Remove someone…"), "league_ask_remove"),
        button(league, _("End the league…"), "league_ask_end"),
    ]
    if league.row.stage == "signing_up":
        buttons.insert(0, button(league, _("Start…"), "league_ask_start", Style.SUCCESS))
    return buttons


@SIGN_UP.on_press_anywhere
async def sign_up(request: Request, pressed: Pressed) -> Screen:
    row = (await league_in(request, pressed)).row
    if not request.channel.asker_sees((await request.server_settings()).home_id or row.parent_id):
        raise Declined(_("Games are played in a channel that you cannot see. Ask an admin."))
    await request.tables.require_room_for(request.person.id)
    await request.club.leagues.join(row, request.person)
    if row.stage == "running":
        return Screen(_("✅ You play again from the next round."))
    return Screen(_("✅ You are signed up. You will be pinged for your first game."))


@LEAVE.on_press_anywhere
async def leave(request: Request, pressed: Pressed) -> Screen:
    league = await league_in(request, pressed)
    await request.club.leagues.drop_out(league.row, request.person.id)
    if league.row.stage != "running":
        return Screen(_("You have left the league."))
    notice, own = (
        _("You are left out of the rounds to come, and keep your points."),
        league.entrant_of(request.person.id),
    )
    if own and any(one.is_playing and own.id in dict(one.seats) for one in league.fixtures):
        notice += " " + _("Your present game goes on: play it out, or use `/game resign` there.")
    return await league_screen(request, await league_in(request, pressed), notice)


@EXPORT.on_press_anywhere
async def export(request: Request, pressed: Pressed) -> Screen:
    league = await league_in(request, pressed)
    return Screen(
        _("The results so far, with a row for each seat of each game."),
        download=(f"anachrony-league-{league.row.id}.csv", results_csv(league)),
        controls=[[button(league, _("Standings"), LEAGUE.name)]],
    )
