"""The commands that make a move. With no arguments they open the panel."""

from collections.abc import Callable, Sequence
from typing import Annotated

from bot.screens.kit.commands import Argument, F, Section, Suggest
from bot.screens.kit.game_commands import Fits, game_command, suggest_from
from bot.screens.kit.request import Request
from bot.screens.kit.screen import Screen
from bot.screens.play.moves import PLAY, make_move, show_panel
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

# An option's kind is the beginning of its key, so every option is of this one.
ANY_KIND = ""


def _offers(kind: str) -> Fits:
    return lambda table, seat: any(key.startswith(kind) for key in table.view(seat).options())


def move_command(name: str, description: str, kind: str) -> Callable[[F], F]:
    """Declares a command for one kind of option. In a DM it means the game that offers one."""
    return game_command(name, description, section=Section.MOVE, fits=_offers(kind), ask_with=PLAY)


def _suggest(
    kind: str, pick: Callable[[Request, View, Prompt], Sequence[Choice]] | None = None
) -> Suggest:
    """Suggests the person's own options of a kind, or else what `pick` makes of their question."""

    def choices(request: Request, table: Table) -> Sequence[Choice]:
        table.require_playing()
        view = table.view(table.require_seat(request.person.id))
        if not (prompt := prompt_for(view)):
            return []
        return pick(request, view, prompt) if pick else of_kind(prompt.choices, kind)

    return suggest_from(choices, _offers(kind))


def _workers(request: Request, view: View, prompt: Prompt) -> Sequence[Choice]:
    """Those who could go to the space that is already filled in."""
    try:
        place = resolve(view, prompt, str(request.arguments.get("space", "")), "place")
    except NotAnOption:
        return []
    return workers_for(view, place.key)


def _warp_tiles(request: Request, view: View, prompt: Prompt) -> Sequence[Choice]:
    return [*prompt.parts, no_warp()] if of_kind(prompt.choices, "warp") else []


async def _choose(
    request: Request, table: Table, typed: str | None, kind: str, confirmed_as: str = ""
) -> Screen:
    """Picks the option of this kind that was typed, or shows the panel if none was."""
    if typed is None:
        return await show_panel(request, table)
    return await make_move(
        request,
        table,
        lambda view, prompt: [resolve(view, prompt, typed, kind).key],
        confirmed_as=confirmed_as,
    )


@move_command("play", N_("Your panel: what happened, your board and your options"), ANY_KIND)
async def play(request: Request, table: Table) -> Screen:
    return await show_panel(request, table)


@move_command("powerup", N_("Power up Exosuits"), "power")
async def power_up(
    request: Request,
    table: Table,
    exosuits: Annotated[str | None, Argument(N_("How many"), suggest=_suggest("power"))] = None,
) -> Screen:
    return await _choose(request, table, exosuits, "power")


_suggest_tile = _suggest("warp", _warp_tiles)


@move_command("warp", N_("Pick your Warp tiles, in secret"), "warp")
async def warp(
    request: Request,
    table: Table,
    first: Annotated[str | None, Argument(N_("A tile, or No Warp"), suggest=_suggest_tile)] = None,
    second: Annotated[str | None, Argument(N_("A second tile"), suggest=_suggest_tile)] = None,
) -> Screen:
    tiles = [tile for tile in (first, second) if tile is not None]
    if not tiles:
        return await show_panel(request, table)
    return await make_move(request, table, lambda view, prompt: [resolve_warp(view, prompt, tiles)])


@move_command("place", N_("Place a Worker"), "place")
async def place(
    request: Request,
    table: Table,
    space: Annotated[str | None, Argument(N_("Where"), suggest=_suggest("place"))] = None,
    worker: Annotated[
        str | None, Argument(N_("Which Worker"), suggest=_suggest("place", _workers))
    ] = None,
) -> Screen:
    if not space:
        return await show_panel(request, table)
    return await make_move(
        request, table, lambda view, prompt: resolve_placement(view, prompt, space, worker)
    )


@move_command("free", N_("Use a Free Action; your turn goes on afterwards"), "free")
async def free(
    request: Request,
    table: Table,
    action: Annotated[
        str | None, Argument(N_("Which Free Action"), suggest=_suggest("free"))
    ] = None,
) -> Screen:
    return await _choose(request, table, action, "free")


@move_command("pass", N_("Pass for the rest of this Era"), "pass")
async def pass_(request: Request, table: Table) -> Screen:
    return await _choose(request, table, "pass", "pass")


@move_command("choose", N_("Answer whatever the game is asking you"), ANY_KIND)
async def choose(
    request: Request,
    table: Table,
    option: Annotated[
        str,
        Argument(N_("One of your options; type to narrow the list"), suggest=_suggest(ANY_KIND)),
    ],
) -> Screen:
    # An option named in full is not questioned, so that a game can be played with this alone.
    # Its suggestions carry the warning instead.
    return await _choose(request, table, option, ANY_KIND, confirmed_as=option)
