"""The commands that make a move. With no arguments they open the panel."""

from collections.abc import Callable, Sequence

from discord import app_commands

from bot.screens.kit.finding import GAME, Fits, complete_game, completing, with_table
from bot.screens.kit.request import Interaction, Request
from bot.screens.kit.screen import Screen
from bot.screens.play.moves import Reading, make_move, show_panel
from bot.tables.model.table import Table
from engine import View
from render.catalogue import N_
from render.words.options.choices import Choice
from render.words.options.prompts import Prompt, prompt_for, workers_for
from render.words.options.resolve import (
    NotAnOption,
    no_warp,
    of_kind,
    resolve,
    resolve_placement,
    resolve_warp,
)


def _offers(kind: str) -> Fits:
    return lambda table, seat: any(key.startswith(kind) for key in table.view(seat).options())


def _asked(
    pick: Callable[[Request, View, Prompt], Sequence[Choice]],
) -> Callable[[Request, Table], Sequence[Choice]]:
    """Autocompletion lists the person's own options and nobody else's."""

    def choices(request: Request, table: Table) -> Sequence[Choice]:
        table.require_playing()
        view = table.view(table.require_seat(request.person.id))
        prompt = prompt_for(view)
        return pick(request, view, prompt) if prompt else []

    return choices


def _of_kind(kind: str) -> Callable[[Request, Table], Sequence[Choice]]:
    return _asked(lambda request, view, prompt: of_kind(prompt.choices, kind))


def _workers(request: Request, view: View, prompt: Prompt) -> Sequence[Choice]:
    try:
        place = resolve(view, prompt, request.interaction.namespace.space or "", "place")
    except NotAnOption:
        return []
    return workers_for(view, place.key)


def _warp_tiles(request: Request, view: View, prompt: Prompt) -> Sequence[Choice]:
    return [*prompt.parts, no_warp()] if of_kind(prompt.choices, "warp") else []


async def _move(
    interaction: Interaction, game: str | None, kind: str, read: Reading | None, sure: str = ""
) -> None:
    async def work(request: Request, table: Table) -> Screen:
        if read is None:
            return await show_panel(request, table)
        return await make_move(request, table, read, sure=sure)

    await with_table(interaction, game, work, _offers(kind))


def _named(typed: str | None, kind: str) -> Reading | None:
    return None if typed is None else lambda view, prompt: [resolve(view, prompt, typed, kind).key]


@app_commands.command(description=N_("Your panel: what happened, your board and your options"))
@app_commands.describe(game=GAME)
@app_commands.autocomplete(game=complete_game)
async def play(interaction: Interaction, game: str | None = None) -> None:
    await _move(interaction, game, "", None)


@app_commands.command(description=N_("Power up Exosuits"))
@app_commands.describe(exosuits=N_("How many"), game=GAME)
@app_commands.autocomplete(
    exosuits=completing(_of_kind("power"), _offers("power")), game=complete_game
)
async def powerup(
    interaction: Interaction, exosuits: str | None = None, game: str | None = None
) -> None:
    await _move(interaction, game, "power", _named(exosuits, "power"))


_complete_warp_tile = completing(_asked(_warp_tiles), _offers("warp"))


@app_commands.command(description=N_("Pick your Warp tiles, in secret"))
@app_commands.describe(first=N_("A tile, or No Warp"), second=N_("A second tile"), game=GAME)
@app_commands.autocomplete(
    first=_complete_warp_tile, second=_complete_warp_tile, game=complete_game
)
async def warp(
    interaction: Interaction,
    first: str | None = None,
    second: str | None = None,
    game: str | None = None,
) -> None:
    tiles = [tile for tile in (first, second) if tile is not None]

    def read(view: View, prompt: Prompt) -> list[str]:
        return [resolve_warp(view, prompt, tiles)]

    await _move(interaction, game, "warp", read if tiles else None)


@app_commands.command(description=N_("Place a Worker"))
@app_commands.describe(space=N_("Where"), worker=N_("Which Worker"), game=GAME)
@app_commands.autocomplete(
    space=completing(_of_kind("place"), _offers("place")),
    worker=completing(_asked(_workers), _offers("place")),
    game=complete_game,
)
async def place(
    interaction: Interaction,
    space: str | None = None,
    worker: str | None = None,
    game: str | None = None,
) -> None:
    def read(view: View, prompt: Prompt) -> list[str]:
        return resolve_placement(view, prompt, space or "", worker)

    await _move(interaction, game, "place", read if space else None)


@app_commands.command(description=N_("Use a Free Action; your turn goes on afterwards"))
@app_commands.describe(action=N_("Which Free Action"), game=GAME)
@app_commands.autocomplete(action=completing(_of_kind("free"), _offers("free")), game=complete_game)
async def free(
    interaction: Interaction, action: str | None = None, game: str | None = None
) -> None:
    await _move(interaction, game, "free", _named(action, "free"))


@app_commands.command(name="pass", description=N_("Pass for the rest of this Era"))
@app_commands.describe(game=GAME)
@app_commands.autocomplete(game=complete_game)
async def pass_(interaction: Interaction, game: str | None = None) -> None:
    await _move(interaction, game, "pass", _named("pass", "pass"))


@app_commands.command(description=N_("Answer whatever the game is asking you"))
@app_commands.describe(option=N_("One of your options; type to narrow the list"), game=GAME)
@app_commands.autocomplete(option=completing(_of_kind(""), _offers("")), game=complete_game)
async def choose(interaction: Interaction, option: str, game: str | None = None) -> None:
    # An option named in full is not questioned, so that a game can be played with this alone.
    # Its suggestions carry the warning instead.
    await _move(interaction, game, "", _named(option, ""), sure=option)
