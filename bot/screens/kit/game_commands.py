"""Commands that are about one game: finding which game is meant, and suggesting from it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from bot.screens.kit import names, text
from bot.screens.kit.advice import advised
from bot.screens.kit.commands import (
    Argument,
    Command,
    F,
    Parameter,
    Section,
    Suggest,
    Suggestion,
    add_command,
    parameters_of,
)
from bot.screens.kit.request import Declined, Request
from bot.screens.kit.screen import MENU_OPTIONS, Button, ButtonList, Screen
from bot.screens.kit.verbs import Verb
from bot.tables.model.refusals import Refused
from bot.tables.model.table import Table
from engine import Unreadable
from render.catalogue import N_, _
from render.words.options.choices import Choice
from render.words.options.prompts import heading
from render.words.options.typed import meant, suggested

# Whether a command makes sense for this seat of this game.
Fits = Callable[[Table, int], bool]


def game_command(
    name: str,
    description: str,
    *,
    section: Section | None = None,
    fits: Fits | None = None,
    ask_with: Verb | None = None,
    looks_back: bool = False,
    in_lobby: bool = False,
) -> Callable[[F], F]:
    """Like `command`, for a function that takes the request, a table and then any arguments.

    It adds the argument `game`, for DMs. Where that is left out, `fits` narrows the person's
    games down, and if several are left each gets a button with the verb `ask_with`.

    One that `looks_back`, as all in `Section.LOOK` do, also finds a game that is over. One that
    works `in_lobby` means the lobby, in a DM that has one.
    """
    looks_back = looks_back or section is Section.LOOK

    def declare(answer: F) -> F:
        async def at_the_table(
            request: Request, game: str | None = None, **arguments: object
        ) -> Screen:
            lobby = (
                await _lobby_here(request) if game is None and (looks_back or in_lobby) else None
            )
            if looks_back:
                table = await _table_to_look_at(request, game, ask_with)
            else:
                table = lobby or await find_table(request, game, fits, ask_with)
            async with advised(request, table.id):
                screen = await answer(request, table, **arguments)
            if lobby and not table.is_open:
                screen.body.insert(0, _("-# This is the last game. The new one has not started."))
            return screen

        which = _WHICH_PAST_OR_PRESENT if looks_back else WHICH_GAME
        parameters = [*parameters_of(answer), Parameter("game", str, False, which)]
        add_command(Command(name, description, section, parameters, at_the_table))
        return answer

    return declare


async def find_table(
    request: Request, game: str | None, fits: Fits | None = None, ask_with: Verb | None = None
) -> Table:
    """The game that a command means: the channel's, or in a DM one of the person's."""
    if game is None and not request.in_dm:
        return await request.table_here()
    user_id = request.person.id
    tables = await request.tables.played_by(user_id)
    if not tables:
        with suppress(Refused):
            # The lobby of a game in this DM, or the last one played here.
            return await request.table_here()
        raise await _no_game(request)
    candidates = []
    if game is not None:
        candidates = _named(game, tables)
        if not candidates:
            raise _which_game(request, tables, ask_with)
    elif fits:
        candidates = [t for t in tables if t.is_readable and fits(t, t.require_seat(user_id))]
    return only_one_of(request, candidates or tables, ask_with)


async def _table_to_look_at(request: Request, game: str | None, ask_with: Verb | None) -> Table:
    """Like `find_table`, but where that finds no game under way it is the last one played."""
    tables, user_id = request.tables, request.person.id
    if game is None and not request.in_dm:
        here = await request.table_here()
        if here.row.status == "lobby":
            return await tables.last_played_in(request.channel_id) or here
        return here
    running = await tables.played_by(user_id)
    if game is None:
        found = [] if running else (await tables.last_played_by(user_id))[:1]
    else:
        found = _named(game, running) or _named(game, await tables.last_played_by(user_id))[:1]
    return found[0] if len(found) == 1 else await find_table(request, game, ask_with=ask_with)


async def _lobby_here(request: Request) -> Table | None:
    with suppress(Refused):
        table = await request.table_here()
        if table.row.status == "lobby":
            return table
    return None


async def _no_game(request: Request) -> Declined:
    if lobbies := await request.tables.open_to(request.person.id):
        message = _("None of your games has started. Your lobby is here: {link}")
        return Declined(message.format(link=names.game_link(lobbies[0])))
    return Declined(_("You are in no game. Start one with `/game new`."))


def _named(game: str, tables: Sequence[Table]) -> list[Table]:
    named = {choice.key for choice in meant(game, [_as_choice(table) for table in tables])}
    return [table for table in tables if str(table.id) in named]


def only_one_of(request: Request, tables: Sequence[Table], ask_with: Verb | None) -> Table:
    """The table, if there is just one. Otherwise it declines, asking which is meant."""
    if len(tables) != 1:
        raise _which_game(request, tables, ask_with)
    return tables[0]


def _which_game(request: Request, tables: Sequence[Table], ask_with: Verb | None) -> Declined:
    # A button cannot carry the other arguments. For a move, the panel that it opens will do.
    has_arguments = any(name != "game" for name in request.arguments)
    if ask_with is None or (has_arguments and ask_with.name != "play"):
        return Declined(_("Which game do you mean? Repeat the command with `game` filled in."))
    question = _("Which game do you mean? Press it, or repeat the command with `game` filled in.")
    return Declined(Screen(question, controls=[game_buttons(tables, ask_with)]))


def game_buttons(tables: Sequence[Table], verb: Verb) -> ButtonList:
    """A button with this verb for each of the games."""
    return ButtonList([Button(_as_choice(table).label, verb.press(table.id)) for table in tables])


def _as_choice(table: Table) -> Choice:
    where = ""
    if not table.is_open:
        where = _("Game over")
    elif table.is_readable:
        where = heading(table.view())
    return Choice(key=str(table.id), name=text.plain(table.row.title, 60), terms=where)


def _suggestions(typed: str, choices: Sequence[Choice]) -> list[Suggestion]:
    return [
        Suggestion(text.clip(choice.marked(choice.suggestion), 100), choice.key)
        for choice in suggested(typed, choices)[:MENU_OPTIONS]
    ]


def suggest_from(
    choices_of: Callable[[Request, Table], Sequence[Choice]],
    fits: Fits | None = None,
    *,
    looks_back: bool = False,
) -> Suggest:
    """Suggests among what `choices_of` finds in the game that the command would mean."""

    async def suggest(request: Request, typed: str) -> list[Suggestion]:
        game = str(request.arguments.get("game", "")) or None
        try:
            if looks_back:
                table = await _table_to_look_at(request, game, None)
            else:
                table = await find_table(request, game, fits)
            return _suggestions(typed, choices_of(request, table))
        except (Refused, Declined, Unreadable):
            return []

    return suggest


async def suggest_games(request: Request, typed: str) -> list[Suggestion]:
    tables = await request.tables.played_by(request.person.id)
    return _suggestions(typed, [_as_choice(table) for table in tables])


async def _suggest_past_games_too(request: Request, typed: str) -> list[Suggestion]:
    tables, user_id = request.tables, request.person.id
    games = [*await tables.played_by(user_id), *await tables.last_played_by(user_id)]
    return _suggestions(typed, [_as_choice(table) for table in games])


WHICH_GAME = Argument(N_("In a DM: which of your games"), suggest=suggest_games)
_WHICH_PAST_OR_PRESENT = replace(WHICH_GAME, suggest=_suggest_past_games_too)
