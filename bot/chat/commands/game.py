"""`/game`: the lobby, and leaving or ending a game."""

from discord import app_commands

from bot.chat import seating
from bot.chat.commands.finding import GAME, complete_game, with_table
from bot.chat.request import Interaction, respond
from engine.terms import PATHS
from render.words.catalogue import N_
from render.words.names import NAMES

game = app_commands.Group(name="game", description=N_("Open, join, leave, start or end a game"))

_path_choices = app_commands.choices(
    path=[app_commands.Choice[str](name=NAMES[path], value=path) for path in PATHS]
)
_path_described = app_commands.describe(path=N_("The Path you want; otherwise one is dealt"))


@game.command(description=N_("Open a lobby in this channel or thread, and take a seat"))
@_path_choices
@_path_described
async def new(interaction: Interaction, path: str | None = None) -> None:
    await respond(interaction, lambda request: seating.new(request, path))


@game.command(description=N_("Take a seat in the lobby, or one that a player has left"))
@_path_choices
@_path_described
async def join(interaction: Interaction, path: str | None = None) -> None:
    await with_table(interaction, None, lambda request, table: seating.join(request, table, path))


@game.command(description=N_("Leave the lobby, or offer your seat in a running game"))
@app_commands.describe(game=GAME)
@app_commands.autocomplete(game=complete_game)
async def leave(interaction: Interaction, game: str | None = None) -> None:
    await with_table(interaction, game, seating.leave)


@game.command(description=N_("Start the game; for the lobby's host"))
async def start(interaction: Interaction) -> None:
    await with_table(interaction, None, seating.start)


@game.command(description=N_("End the game: at once with Manage Channels, else if all agree"))
@app_commands.describe(game=GAME)
@app_commands.autocomplete(game=complete_game)
async def end(interaction: Interaction, game: str | None = None) -> None:
    # It works in a DM too, since that is all that is left of a game whose channel is deleted.
    await with_table(interaction, game, seating.end)
