"""`/game`: the lobby, and running a table."""

import discord
from discord import app_commands

from bot.screens.kit.finding import GAME, complete_game, completing, find_table, one_of, with_table
from bot.screens.kit.request import Declined, Interaction, Request, respond
from bot.screens.kit.screen import Screen
from bot.screens.look import log as chronicle
from bot.screens.table import lobby as seating
from bot.screens.table import relocating
from bot.screens.table import seats as running
from bot.screens.table.lobby_message import LEVEL_NAMES
from bot.tables.model.table import Table
from engine.model.terms import PATHS
from render.catalogue import N_, _
from render.words.names import NAMES

game = app_commands.Group(name="game", description=N_("Open, join and run a game"))

_path_choices = app_commands.choices(
    path=[app_commands.Choice[str](name=NAMES[path], value=path) for path in PATHS]
)
_path_described = app_commands.describe(path=N_("The Path you want; otherwise one is dealt"))


@game.command(description=N_("Open a lobby here and take a seat; in a DM, for a solo game"))
@_path_choices
@_path_described
@app_commands.describe(solo=N_("Play alone against the Chronobot, at this level"))
@app_commands.choices(
    solo=[app_commands.Choice[str](name=name, value=level) for level, name in LEVEL_NAMES.items()]
)
async def new(interaction: Interaction, path: str | None = None, solo: str | None = None) -> None:
    await respond(interaction, lambda request: seating.new(request, path, solo))


@game.command(description=N_("Take a seat in the lobby, or one that a player has left"))
@_path_choices
@_path_described
async def join(interaction: Interaction, path: str | None = None) -> None:
    await with_table(interaction, None, lambda request, table: seating.join(request, table, path))


@game.command(description=N_("Leave the lobby, or offer your seat in a running game"))
@app_commands.describe(game=GAME)
@app_commands.autocomplete(game=complete_game)
async def leave(interaction: Interaction, game: str | None = None) -> None:
    await with_table(interaction, game, seating.leave, verb=None)


@game.command(description=N_("Start the game; for the lobby's host"))
async def start(interaction: Interaction) -> None:
    async def work(request: Request) -> Screen:
        return await seating.start(request, await request.table_here())

    await respond(interaction, work)


@game.command(description=N_("End the game: at once with Manage Channels, else if all agree"))
@app_commands.describe(game=GAME)
@app_commands.autocomplete(game=complete_game)
async def end(interaction: Interaction, game: str | None = None) -> None:
    # It works in a DM too, since that is all that is left of a game whose channel is deleted.
    await with_table(interaction, game, running.end, verb=None)


@game.command(description=N_("Pause the game, and its reminders"))
@app_commands.describe(game=GAME)
@app_commands.autocomplete(game=complete_game)
async def pause(interaction: Interaction, game: str | None = None) -> None:
    await with_table(interaction, game, running.pause, lambda table, seat: not table.paused, None)


@game.command(description=N_("Go on with a paused game"))
@app_commands.describe(game=GAME)
@app_commands.autocomplete(game=complete_game)
async def resume(interaction: Interaction, game: str | None = None) -> None:
    await with_table(interaction, game, running.resume, lambda table, seat: table.paused, "resume")


@game.command(description=N_("Hand over your seat, or ask the table about an absent player's"))
@app_commands.describe(
    player=N_("Who is to take it; otherwise anyone may, or a computer"),
    seat=N_("Whose seat; otherwise your own"),
    game=GAME,
)
@app_commands.autocomplete(
    seat=completing(lambda request, table: running.seat_choices(table)), game=complete_game
)
async def substitute(
    interaction: Interaction,
    player: discord.User | None = None,
    seat: str | None = None,
    game: str | None = None,
) -> None:
    async def work(request: Request, table: Table) -> Screen:
        if player and player.bot:
            raise Declined(Screen(_("A bot cannot take a seat. For a computer, name nobody.")))
        return await running.substitute(request, table, player.id if player else None, seat)

    await with_table(interaction, game, work, verb=None)


@game.command(description=N_("Let a computer play your seat until you take it back"))
@app_commands.describe(game=GAME)
@app_commands.autocomplete(game=complete_game)
async def caretaker(interaction: Interaction, game: str | None = None) -> None:
    await with_table(interaction, game, running.ask_for_caretaker, verb=None)


@game.command(description=N_("Bring a game here whose channel is gone, or closed to me"))
@app_commands.describe(game=N_("Which of your games"))
@app_commands.autocomplete(game=complete_game)
async def move(interaction: Interaction, game: str | None = None) -> None:
    async def work(request: Request) -> Screen:
        if game is None:
            stranded = await relocating.stranded_games(request)
            table = one_of(request, stranded, stranded, "move")
        else:
            table = await find_table(request, game, None, "move")
        return await relocating.move_here(request, table)

    await respond(interaction, work)


@game.command(description=N_("The table's options, such as keeping only the latest picture"))
@app_commands.describe(game=GAME)
@app_commands.autocomplete(game=complete_game)
async def options(interaction: Interaction, game: str | None = None) -> None:
    await with_table(interaction, game, seating.show_options, verb="table_options")


@game.command(description=N_("The game as a file; while it runs, with nothing hidden in it"))
@app_commands.describe(game=GAME)
@app_commands.autocomplete(game=complete_game)
async def export(interaction: Interaction, game: str | None = None) -> None:
    await with_table(
        interaction,
        game,
        lambda request, table: chronicle.export_screen(request.tables.archive, table),
        verb="export",
    )
