"""Which game a command means, and autocompletion."""

from collections.abc import Awaitable, Callable, Coroutine, Sequence
from contextlib import suppress
from typing import Any

from discord import app_commands

from bot.screens.kit import text
from bot.screens.kit.press import Press
from bot.screens.kit.request import Declined, Interaction, Request, respond
from bot.screens.kit.screen import BUTTONS_PER_ROW, MAX_ROWS, MENU_OPTIONS, Button, Screen
from bot.tables.model.refusals import Refused
from bot.tables.model.table import Table
from engine import Unreadable
from render.catalogue import N_, _, speaking
from render.words.options.choices import Choice
from render.words.options.prompts import heading
from render.words.options.typed import meant, suggested

GAME = N_("In a DM: which of your games")

Suggestions = list[app_commands.Choice[str]]
# Whether a command makes sense for this seat of this game.
Fits = Callable[[Table, int], bool]


def _game_choice(table: Table) -> Choice:
    where = heading(table.view()) if table.is_readable else ""
    return Choice(key=str(table.id), name=text.plain(table.row.title, 60), terms=where)


async def find_table(
    request: Request, game: str | None, fits: Fits | None, verb: str | None
) -> Table:
    """In a server it is the channel's game. A DM serves all of a player's, so there it may ask."""
    if game is None and not request.in_dm:
        return await request.table_here()
    tables = await request.tables.played_by(request.person.id)
    if not tables:
        with suppress(Refused):
            # The lobby of a game in this DM, or the last one played here.
            return await request.table_here()
        raise Declined(Screen(_("You are in no game. Start one with `/game new`.")))
    if game is not None:
        named = {choice.key for choice in meant(game, [_game_choice(table) for table in tables])}
        candidates = [table for table in tables if str(table.id) in named]
    else:
        person = request.person.id
        readable = [table for table in tables if table.is_readable]
        candidates = [t for t in readable if fits and fits(t, t.require_seat(person))] or tables
    return one_of(request, candidates, tables, verb)


def one_of(
    request: Request, candidates: Sequence[Table], tables: Sequence[Table], verb: str | None
) -> Table:
    if len(candidates) == 1:
        return candidates[0]
    # A button cannot carry the other arguments. For a move, the panel that it opens will do.
    has_arguments = any(name != "game" for name, _value in request.interaction.namespace)
    raise Declined(
        _which_game(candidates or tables, None if has_arguments and verb != "play" else verb)
    )


def _which_game(tables: Sequence[Table], verb: str | None) -> Screen:
    if verb is None:
        return Screen(_("Which game do you mean? Repeat the command with `game` filled in."))
    buttons = [Button(_game_choice(table).label, Press(verb, table.id)) for table in tables]
    rows = [buttons[start::MAX_ROWS][:BUTTONS_PER_ROW] for start in range(MAX_ROWS)]
    question = _("Which game do you mean? Press it, or repeat the command with `game` filled in.")
    return Screen(question, rows=rows)


async def with_table(
    interaction: Interaction,
    game: str | None,
    work: Callable[[Request, Table], Awaitable[Screen]],
    fits: Fits | None = None,
    verb: str | None = "play",
) -> None:
    """`verb` is what the buttons do if the player has to be asked which game; None for none."""

    async def find_and_work(request: Request) -> Screen:
        return await work(request, await find_table(request, game, fits, verb))

    await respond(interaction, find_and_work)


def suggestions(typed: str, choices: Sequence[Choice]) -> Suggestions:
    return [
        app_commands.Choice(name=text.clip(choice.marked(choice.suggestion), 100), value=choice.key)
        for choice in suggested(typed, choices)[:MENU_OPTIONS]
    ]


def completing(
    choices_of: Callable[[Request, Table], Sequence[Choice]], fits: Fits | None = None
) -> Callable[[Interaction, str], Coroutine[Any, Any, Suggestions]]:
    async def complete(interaction: Interaction, typed: str) -> Suggestions:
        request = await Request.of(interaction)
        try:
            with speaking(request.preferences.speaks):
                table = await find_table(request, interaction.namespace.game or None, fits, "play")
                return suggestions(typed, choices_of(request, table))
        except (Refused, Declined, Unreadable):
            return []

    return complete


async def complete_game(interaction: Interaction, typed: str) -> Suggestions:
    tables = await interaction.client.tables.played_by(interaction.user.id)
    with speaking((await Request.of(interaction)).preferences.speaks):
        return suggestions(typed, [_game_choice(table) for table in tables])
