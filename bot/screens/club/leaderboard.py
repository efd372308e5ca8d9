"""`/leaderboard`: the server's ratings, as a picture and as text."""

from collections.abc import Sequence

from bot.screens.club.access import require_server
from bot.screens.kit import names, text
from bot.screens.kit.commands import Audience, Section, command
from bot.screens.kit.press import Pressed
from bot.screens.kit.request import Request
from bot.screens.kit.screen import Button, Passage, Screen
from bot.screens.kit.verbs import Verb, number_in
from bot.store.club.ladder import Rung
from bot.store.club.skill import SETTLED_AFTER
from render import pictures
from render.catalogue import N_, _, ngettext
from render.people import Name

# Its subject is a page.
LEADERBOARD = Verb("leaderboard")

ON_A_PAGE = 10


@command(
    "leaderboard",
    N_("This server's ratings"),
    section=Section.SERVER,
    audience=Audience.IN_SERVERS,
)
async def show_leaderboard(request: Request, page: int = 0) -> Screen:
    require_server(request)
    reader = request.person.id
    ladder = await request.club.ladder.page(request.guild_id, reader, page * ON_A_PAGE, ON_A_PAGE)
    if not ladder.rungs and page:
        return await show_leaderboard(request)
    if not ladder.rungs:
        return Screen(
            _("**Nobody is rated yet.**"),
            _("A game counts if only people play it, without hints, and it is not casual."),
        )
    rungs = list(ladder.rungs)
    if ladder.own and ladder.own not in rungs:
        rungs = sorted([*rungs, ladder.own], key=lambda rung: rung.place)
    people = names.of_people([(rung.name, rung.username) for rung in rungs])
    size = ngettext("{n} player", "{n} players", ladder.length)
    note = ""
    if not all(rung.is_settled for rung in rungs):
        note = _("? means fewer than {count} rated games").format(count=SETTLED_AFTER)

    lines = [_line(rung, name) for rung, name in zip(rungs, people, strict=True)]
    lines += text.unless_empty(note and f"-# {note}")
    leafing = [
        Button(label, LEADERBOARD.press(subject=str(other)))
        for label, other in ((_("Higher"), page - 1), (_("Lower"), page + 1))
        if 0 <= other * ON_A_PAGE < ladder.length
    ]
    screen = Screen(f"**{_('Leaderboard')}** · {size}", Passage(lines), controls=[leafing])
    if not request.viewer.text_only:
        ranking = _ranking(rungs, people, reader, size, note)
        screen.picture = await request.services.painters.try_to_draw(pictures.draw_ranking, ranking)
    return screen


@LEADERBOARD.on_press_anywhere
async def show_page(request: Request, pressed: Pressed) -> Screen:
    return await show_leaderboard(request, number_in(pressed.subject or "0"))


def _line(rung: Rung, name: Name) -> str:
    games = ngettext("{n} game", "{n} games", rung.games)
    wins = ngettext("{n} win", "{n} wins", rung.wins)
    return f"{rung.place}\\. {text.bold(name.display)} **{rung.shown}** · {games}, {wins}"


def _ranking(
    rungs: Sequence[Rung], people: Sequence[Name], reader: int, subtitle: str, note: str
) -> pictures.Ranking:
    rows = tuple(
        pictures.RankingRow(
            rung.place, name, (rung.shown, str(rung.games), str(rung.wins)), rung.user_id == reader
        )
        for rung, name in zip(rungs, people, strict=True)
    )
    # Translators: The headings of narrow columns.
    columns = _("Rating"), _("Games"), _("Wins")
    return pictures.Ranking(_("Leaderboard"), subtitle, columns, rows, note)
