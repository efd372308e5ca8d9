"""`/games`: a person's games on all servers, and which of them wait for a move."""

from typing import Annotated

from bot.screens.kit import names, text
from bot.screens.kit.commands import Argument, Section, command
from bot.screens.kit.press import Pressed
from bot.screens.kit.request import Request
from bot.screens.kit.screen import Button, Passage, Screen, Style
from bot.screens.kit.verbs import Verb, number_in
from bot.screens.play.moves import PLAY
from bot.screens.play.panel import waiting_text
from bot.store.club.directory import PastGame
from bot.tables.model.table import Table
from render.catalogue import N_, _, ngettext
from render.words.boards.speech import points
from render.words.options.prompts import heading

# Its subject is a page.
PAST_GAMES = Verb("past_games")

MOST_BUTTONS = 5
PAST_GAMES_ON_A_PAGE = 10
# It leaves room for a line on the games that are left out.
LIST_LIMIT = text.EMBED_LIMIT - 100


@command("games", N_("Your games, those that wait for you first"), section=Section.YOURS)
async def show_games(
    request: Request,
    finished: Annotated[bool, Argument(N_("List those that are over"))] = False,
) -> Screen:
    if finished:
        return await _past_games(request, 0)
    user_id = request.person.id
    tables = await request.tables.open_to(user_id)
    has_past = await request.club.directory.past_of(user_id, 0, 1)
    past = [Button(_("Finished games"), PAST_GAMES.press())] if has_past else []
    if not tables:
        line = _("You are in no game. In a server, `/open` finds one and `/game new` starts one.")
        return Screen(line, controls=[past])
    waiting = [table for table in tables if _waiting_since(table, user_id)]
    if waiting:
        title = ngettext("**{n} game waits for you**", "**{n} games wait for you**", len(waiting))
    else:
        title = _("**No game waits for you**")

    entries = [_entry(table, user_id) for table in tables]
    listed = text.pages(entries, LIST_LIMIT)[:1]
    if left_out := sum(entry not in listed[0] for entry in entries):
        listed.append(ngettext("… and {n} more", "… and {n} more", left_out))
    buttons = [
        Button(text.plain(table.row.title, 40), PLAY.press(table.id), Style.PRIMARY)
        for table in waiting[:MOST_BUTTONS]
    ]
    return Screen(title, Passage(listed), controls=[buttons, past])


def _waiting_since(table: Table, user_id: int) -> int | None:
    """When this game began waiting for the user, or None if it is not waiting for them."""
    return None if table.paused else table.seats[table.require_seat(user_id)].clocks.turn_since


def _entry(table: Table, user_id: int) -> str:
    """A game's two lines in the list: where it is, and how it stands."""
    link = names.game_link(table)
    if table.row.status == "lobby":
        return f"🪑 {link}\n-# {_('In the lobby')}"
    if not table.is_readable:
        return f"⚠️ {link}\n-# {_('Cannot be read; `/play` there says more')}"
    view = table.view()
    if table.seats[table.require_seat(user_id)].has_caretaker:
        return f"🤖 {link}\n-# {heading(view)} · {_('the caretaker plays for you')}"
    if since := _waiting_since(table, user_id):
        state = _("your move, which came {when}").format(when=f"<t:{since}:R>")
        return f"▶️ {link}\n-# {heading(view)} · **{state}**"
    return f"⏳ {link}\n-# {heading(view)} · {waiting_text(table, view)}"


@PAST_GAMES.on_press_anywhere
async def show_past_games(request: Request, pressed: Pressed) -> Screen:
    return await _past_games(request, number_in(pressed.subject or "0"))


async def _past_games(request: Request, page: int) -> Screen:
    size = PAST_GAMES_ON_A_PAGE
    games = await request.club.directory.past_of(request.person.id, page * size, size + 1)
    if not games:
        return Screen(_("None of your games is over."))
    leafing = [Button(_("Later"), PAST_GAMES.press(subject=str(page - 1)))] if page else []
    if len(games) > size:
        leafing.append(Button(_("Earlier"), PAST_GAMES.press(subject=str(page + 1))))
    entries = Passage([_past_entry(game) for game in games[:size]])
    return Screen(_("**Finished games**, latest first"), entries, controls=[leafing])


def _past_entry(game: PastGame) -> str:
    facts = [f"<t:{game.ended_at}:D>"]
    if not game.counts:
        facts.append(_("does not count"))
    elif game.place:
        facts.append(_("place {place} of {players}").format(place=game.place, players=game.players))
    if game.counts and game.score is not None:
        facts.append(points(game.score))
    mark = "🏆" if game.counts and game.place == 1 else "🏁"
    return (
        f"{mark} {names.link(game.title, game.guild_id, game.channel_id)}\n-# {' · '.join(facts)}"
    )
