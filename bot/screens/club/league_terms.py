"""Setting up a league: its name, size, rounds and options, and opening its sign-ups."""

from collections.abc import Sequence

from bot.club.leagues import MOST_ENTRANTS, MOST_ROUNDS, NAME_LIMIT
from bot.screens.club import league_messages as words
from bot.screens.club import templates as template_menus
from bot.screens.club.access import require_referee, require_server
from bot.screens.kit import text
from bot.screens.kit.forms import Field, Form
from bot.screens.kit.places import place_here
from bot.screens.kit.press import Press, Pressed
from bot.screens.kit.request import Declined, Request
from bot.screens.kit.screen import Menu, Option, Screen, Style
from bot.screens.kit.verbs import Verb, number_in, unknown_button
from bot.screens.table.homes import home_for_threads
from bot.store.club.leagues import League
from bot.tables.model.options import PACE
from bot.tables.model.refusals import Refused, Why
from engine.model.state import MAX_PLAYERS, MIN_PLAYERS
from render.catalogue import _, ngettext

NEW_LEAGUE = Verb("league_new")
# Its subject is the league's id and what is set, as in "3/rounds". The others have only the id.
SET_TERM = Verb("league_set")
RENAME = Verb("league_rename")
RENAMED = Verb("league_renamed")
OPEN_SIGN_UPS = Verb("league_open")

_NUMBERS = {"table_size": range(MIN_PLAYERS, MAX_PLAYERS + 1), "rounds": range(1, MOST_ROUNDS + 1)}


async def league_in(request: Request, pressed: Pressed) -> League:
    """The league whose id a press's subject begins with."""
    require_server(request)
    league_id = number_in(pressed.subject.partition("/")[0])
    league = await request.club.leagues.get(request.guild_id, league_id)
    if not await may_see(request, league):
        raise Refused(Why.NO_LEAGUE)
    return league


async def may_see(request: Request, league: League) -> bool:
    """Whether the person is in the league, or sees its channel, or could have set it up."""
    is_in = league.entrant_of(request.person.id) is not None
    return is_in or request.channel.asker_sees(league.row.channel_id) or await request.is_referee()


async def organisers_league(request: Request, pressed: Pressed) -> League:
    await require_referee(request)
    return await league_in(request, pressed)


@NEW_LEAGUE.on_press_anywhere
async def new_league(request: Request, _pressed: Pressed) -> Screen:
    await require_referee(request)
    league = await request.club.leagues.draft(request.guild_id, request.preferences.speaks)
    if league.row.stage != "draft":
        raise Declined(_("A server has one league at a time. `/league` shows it."))
    return terms_screen(request, league)


def terms_screen(request: Request, league: League, notice: Sequence[str] = ()) -> Screen:
    row = league.row

    def press(key: str) -> Press:
        return SET_TERM.press(subject=f"{row.id}/{key}")

    sizes = [
        Option(_("Tables of {size}").format(size=n), str(n), default=n == row.table_size)
        for n in _NUMBERS["table_size"]
    ]
    rounds = [
        Option(ngettext("{n} round", "{n} rounds", n), str(n), default=n == row.rounds)
        for n in _NUMBERS["rounds"]
    ]
    about = _(
        "Set its terms, then open the sign-ups in this channel, for up to {most} people. Once you "
        "start it, I seat each round, open the threads and post the standings here."
    )
    buttons = [
        words.button(league, _("Open sign-ups here"), OPEN_SIGN_UPS.name, Style.SUCCESS),
        words.button(league, _("Rename…"), RENAME.name),
    ]
    return Screen(
        *notice,
        _("**A new league: {name}**").format(name=text.escaped(row.name)),
        about.format(most=MOST_ENTRANTS),
        words.scoring_note(league),
        controls=[
            Menu(_("Table size"), press("table_size"), sizes),
            Menu(_("Rounds"), press("rounds"), rounds),
            *template_menus.menus(request, row.template, [PACE], press),
            buttons,
        ],
    )


@SET_TERM.on_press_anywhere
async def set_term(request: Request, pressed: Pressed) -> Screen:
    row, key = (await organisers_league(request, pressed)).row, pressed.subject.partition("/")[2]
    terms: dict[str, object]
    notice: list[str] = []
    if key in _NUMBERS:
        if (number := number_in(pressed.picked)) not in _NUMBERS[key]:
            raise unknown_button()
        terms = {key: number}
    else:
        template, notice = template_menus.changed(row.template, key, pressed.values)
        terms = {"template": template}
    return terms_screen(request, await request.club.leagues.set_terms(row, terms), notice)


@RENAME.opens_form
async def ask_for_name(request: Request, pressed: Pressed) -> Form:
    row = (await organisers_league(request, pressed)).row
    field = Field("name", _("Its name"), _("Winter league"), row.name, NAME_LIMIT)
    return Form(_("The league's name"), RENAMED.press(subject=str(row.id)), [field])


@RENAMED.on_submit
async def rename(request: Request, pressed: Pressed) -> Screen:
    row = (await organisers_league(request, pressed)).row
    name = text.plain(pressed.answers.get("name", ""), NAME_LIMIT) or row.name
    return terms_screen(request, await request.club.leagues.set_terms(row, {"name": name}))


@OPEN_SIGN_UPS.on_press_anywhere
async def open_sign_ups(request: Request, pressed: Pressed) -> Screen:
    league = await organisers_league(request, pressed)
    here, home_id = place_here(request), home_for_threads(request, await request.server_settings())
    await request.club.leagues.open_sign_ups(league.row, here.channel_id, home_id)
    line = _(
        "✅ The sign-ups are open in this channel. Sign up there if you play too, and press "
        "**Start…** when everyone is in. The games get their threads in {channel}."
    )
    return Screen(line.format(channel=f"<#{home_id}>"))
