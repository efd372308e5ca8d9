"""Find me a game: making a wish for one, and withdrawing it."""

from contextlib import suppress

from bot.club.matching import WISH_SECONDS, alike
from bot.club.premises import NoThread
from bot.screens.club.access import require_server
from bot.screens.kit import text
from bot.screens.kit.press import Pressed
from bot.screens.kit.request import Declined, Request
from bot.screens.kit.screen import Button, Menu, Option, Screen, Style
from bot.screens.kit.verbs import Verb, unknown_button, verb_named
from bot.screens.play.moves import show_panel
from bot.screens.table.homes import home_for_threads, in_language
from bot.screens.table.lobby_message import option_names
from bot.store.club.servers import ServerSettings
from bot.store.club.wishes import Wish
from bot.tables.model import templates
from bot.tables.model.options import PACE
from bot.tables.model.paces import PACES, pace_about, pace_label, pace_name
from engine.model.state import MAX_PLAYERS, MIN_PLAYERS
from render.catalogue import _, ngettext

# The values of its menus, and the subject of the second, are terms such as "3/steady".
FIND = Verb("find")
WISH = Verb("wish")
WITHDRAW = Verb("unwish")

PLAYER_COUNTS = range(MIN_PLAYERS, MAX_PLAYERS + 1)
_TERMS = {f"{count}/{pace}": (count, pace) for count in PLAYER_COUNTS for pace in PACES}


def players_text(count: int) -> str:
    return ngettext("{n} player", "{n} players", count)


def terms_text(players: int, pace: str) -> str:
    return f"{players_text(players)} · {pace_name(pace)}"


def wish_text(wish: Wish, waiting: int) -> str:
    line = _(
        "🔎 **You are looking for: {terms}.** {waiting} of {players} so far. It lapses {when}."
    )
    terms, when = terms_text(wish.players, wish.pace), f"<t:{wish.lapses_at}:R>"
    return line.format(terms=terms, waiting=waiting, players=wish.players, when=when)


def _back() -> Button:
    return Button(_("Open games"), verb_named("open_games").press())


def _read(terms: str) -> tuple[int, str]:
    if terms not in _TERMS:
        raise unknown_button()
    return _TERMS[terms]


async def visible_wishes(request: Request) -> list[Wish]:
    """The server's wishes with which the person could be matched, and their own."""
    wishes = await request.club.wishes.of_server(request.guild_id, request.tables.clock())
    sees, reader = request.channel.asker_sees, request.person.id
    return [wish for wish in wishes if wish.user_id == reader or sees(wish.channel_id)]


@FIND.on_press_anywhere
async def show_terms(request: Request, pressed: Pressed) -> Screen:
    """The choice of terms. It begins with those that are closest to making a game."""
    require_server(request)
    sample = templates.sample((await request.server_settings()).template)
    others = [wish for wish in await visible_wishes(request) if wish.user_id != request.person.id]
    waiting = {(group[0].players, group[0].pace): len(group) for group in alike(others)}
    usual = min(waiting, key=lambda t: t[0] - waiting[t], default=(MIN_PLAYERS, PACE.of(sample)))
    players, pace = _read(pressed.values[0]) if pressed.values else usual

    def note(terms: tuple[int, str]) -> str:
        count = waiting.get(terms, 0)
        return (
            ngettext("{n} person is waiting for this", "{n} people are waiting for this", count)
            if count
            else ""
        )

    counts = [
        Option(players_text(n), f"{n}/{pace}", note((n, pace)), n == players) for n in PLAYER_COUNTS
    ]
    paces = [
        Option(pace_label(p), f"{players}/{p}", note((players, p)) or pace_about(p), p == pace)
        for p in PACES
    ]
    line = _(
        "**Find me a game.** As soon as enough people want the same, I open a thread, start the "
        "game and ping you. I look for up to {time}."
    )
    lines = [line.format(time=text.duration(WISH_SECONDS))]
    if options := option_names(sample):
        lines.append("-# " + _("Options: {options}").format(options=", ".join(options)))
    lines += text.unless_empty(note((players, pace)))
    go = Button(_("Look for this game"), WISH.press(subject=f"{players}/{pace}"), Style.SUCCESS)
    return Screen(
        *lines,
        controls=[
            Menu(_("Players"), FIND.press(subject="players"), counts),
            Menu(_("Pace"), FIND.press(subject="pace"), paces),
            [go, _back()],
        ],
    )


@WISH.on_press_anywhere
async def make_wish(request: Request, pressed: Pressed) -> Screen:
    require_server(request)
    person, club, settings = request.person, request.club, await request.server_settings()
    players, pace = _read(pressed.subject)
    await request.tables.require_room_for(person.id)
    wish = Wish(
        guild_id=request.guild_id,
        user_id=person.id,
        name=person.name,
        username=person.username,
        players=players,
        pace=pace,
        channel_id=await _meeting_place(request, settings),
        language=in_language(request, settings, request.channel.place).language or "",
        lapses_at=request.tables.clock() + WISH_SECONDS,
    )
    await club.wishes.make(wish)
    # The timer tries again.
    with suppress(NoThread):
        for table in await club.matchmaker.match(request.guild_id, request.channel.premises):
            if table.seat_of(person.id) is not None:
                return await show_panel(request, table, _("🎉 I have found you a game."))
    groups = alike(await visible_wishes(request))
    group = next((g for g in groups if any(one.user_id == person.id for one in g)), None)
    if group is None:
        return Screen(f"{_('🎉 I have found you a game.')} {_('`/games` has its link.')}")
    lines = [wish_text(wish, min(len(group), players))]
    if len(group) >= players:
        lines.append(_("⏳ Discord is holding up the thread. I will keep trying."))
    return Screen(*lines, controls=[[Button(_("Stop looking"), WITHDRAW.press()), _back()]])


async def _meeting_place(request: Request, settings: ServerSettings) -> int:
    """Where the game is to be. People are matched only if they can all see the same place."""
    channel = request.channel
    others = await visible_wishes(request)
    usable = [w.channel_id for w in others if channel.premises.lacks(w.channel_id, "threads") == []]
    home_id = home_for_threads(request, settings) if settings.home_id or not usable else usable[0]
    if not channel.asker_sees(home_id):
        raise Declined(_("Games are played in a channel that you cannot see. Ask an admin."))
    # Those who wished before the server had its home are to be met all the same.
    return usable[0] if usable else home_id


@WITHDRAW.on_press_anywhere
async def withdraw(request: Request, _pressed: Pressed) -> Screen:
    require_server(request)
    if await request.club.wishes.withdraw(request.guild_id, request.person.id):
        return Screen(_("You are no longer looking for a game."), controls=[[_back()]])
    line = _("Your search has lapsed, or has become a game. `/games` lists yours.")
    return Screen(line, controls=[[_back()]])
