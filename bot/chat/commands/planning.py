"""The commands for thinking: taking back, trying out, queuing and notes."""

from discord import app_commands

from bot.screens.kit.finding import GAME, complete_game, completing, with_table
from bot.screens.kit.request import Interaction, Request
from bot.screens.kit.screen import Screen
from bot.screens.play import hints, notes
from bot.screens.play import private_copy as trying
from bot.screens.play import queue as queue_screens
from bot.screens.play import undo as undoing
from bot.tables.model.table import Table
from render.catalogue import N_


@app_commands.command(description=N_("Take back your last turn, or ask to go further back"))
@app_commands.describe(game=GAME)
@app_commands.autocomplete(game=complete_game)
async def undo(interaction: Interaction, game: str | None = None) -> None:
    await with_table(interaction, game, undoing.take_back)


@app_commands.command(description=N_("The computer's best turns for you, if the table allows it"))
@app_commands.describe(game=GAME)
@app_commands.autocomplete(game=complete_game)
async def hint(interaction: Interaction, game: str | None = None) -> None:
    await with_table(interaction, game, hints.show, verb="hint")


@app_commands.command(name="try", description=N_("Try moves, for any seat, on a private copy"))
@app_commands.describe(game=GAME)
@app_commands.autocomplete(game=complete_game)
async def try_(interaction: Interaction, game: str | None = None) -> None:
    await with_table(interaction, game, trying.start, verb="try")


@app_commands.command(description=N_("Queue your Warp pick, next Power up or a pass, in private"))
@app_commands.describe(move=N_("What to queue; leave it out to see your queue"), game=GAME)
@app_commands.autocomplete(move=completing(queue_screens.choices), game=complete_game)
async def queue(interaction: Interaction, move: str | None = None, game: str | None = None) -> None:
    await with_table(
        interaction,
        game,
        lambda request, table: queue_screens.typed(request, table, move),
        verb="queue",
    )


@app_commands.command(name="notes", description=N_("Your private notes on this game"))
@app_commands.describe(add=N_("A line to add"), game=GAME)
@app_commands.autocomplete(game=complete_game)
async def notes_(interaction: Interaction, add: str | None = None, game: str | None = None) -> None:
    async def work(request: Request, table: Table) -> Screen:
        if add is None:
            return await notes.show(request, table)
        return await notes.save(request, table, add, append=True)

    await with_table(interaction, game, work, verb="notes")
