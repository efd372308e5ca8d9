"""Commands that are about one game: finding which game is meant, and suggesting from it."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from bot.screens.kit import text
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
) -> Callable[[F], F]:
    """Like `command`, for a function that takes the request, a table and then any arguments.

    It adds the argument `game`, for DMs. Where that is left out, `fits` narrows the person's
    games down, and if several are left each gets a button with the verb `ask_with`.
    """

    def declare(answer: F) -> F:
        async def at_the_table(
            request: Request, game: str | None = None, **arguments: object
        ) -> Screen:
            table = await find_table(request, game, fits, ask_with)
            return await answer(request, table, **arguments)

        parameters = [*parameters_of(answer), Parameter("game", str, False, WHICH_GAME)]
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
        raise Declined(_("You are in no game. Start one with `/game new`."))
    candidates = []
    if game is not None:
        named = {choice.key for choice in meant(game, [_as_choice(table) for table in tables])}
        candidates = [table for table in tables if str(table.id) in named]
        if not candidates:
            raise _which_game(request, tables, ask_with)
    elif fits:
        candidates = [t for t in tables if t.is_readable and fits(t, t.require_seat(user_id))]
    return only_one_of(request, candidates or tables, ask_with)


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
    buttons = [Button(_as_choice(table).label, ask_with.press(table.id)) for table in tables]
    question = _("Which game do you mean? Press it, or repeat the command with `game` filled in.")
    return Declined(Screen(question, controls=[ButtonList(buttons)]))


def _as_choice(table: Table) -> Choice:
    where = heading(table.view()) if table.is_readable else ""
    return Choice(key=str(table.id), name=text.plain(table.row.title, 60), terms=where)


def _suggestions(typed: str, choices: Sequence[Choice]) -> list[Suggestion]:
    return [
        Suggestion(text.clip(choice.marked(choice.suggestion), 100), choice.key)
        for choice in suggested(typed, choices)[:MENU_OPTIONS]
    ]


def suggest_from(
    choices_of: Callable[[Request, Table], Sequence[Choice]], fits: Fits | None = None
) -> Suggest:
    """Suggests among what `choices_of` finds in the game that the command would mean."""

    async def suggest(request: Request, typed: str) -> list[Suggestion]:
        game = str(request.arguments.get("game", "")) or None
        try:
            return _suggestions(typed, choices_of(request, await find_table(request, game, fits)))
        except (Refused, Declined, Unreadable):
            return []

    return suggest


async def suggest_games(request: Request, typed: str) -> list[Suggestion]:
    tables = await request.tables.played_by(request.person.id)
    return _suggestions(typed, [_as_choice(table) for table in tables])


WHICH_GAME = Argument(N_("In a DM: which of your games"), suggest=suggest_games)
