"""The commands that only look."""

from discord import app_commands

from bot.screens.kit.boards import board_choices
from bot.screens.kit.finding import GAME, complete_game, completing, with_table
from bot.screens.kit.request import Interaction, Request
from bot.screens.kit.screen import Screen
from bot.screens.look import boards
from bot.screens.look import log as chronicle
from bot.tables.model.table import Table
from engine.model.terms import ERAS
from render.catalogue import N_, _
from render.words.options.typed import meant


@app_commands.command(description=N_("Show any board, as a picture or as text"))
@app_commands.describe(
    which=N_("The table, the Main board, the Timeline, the buildings, a module or a player"),
    text=N_("As text rather than a picture"),
    game=GAME,
)
@app_commands.autocomplete(
    which=completing(lambda request, table: board_choices(table)), game=complete_game
)
async def board(
    interaction: Interaction,
    which: str = "table",
    text: bool | None = None,
    game: str | None = None,
) -> None:
    async def work(request: Request, table: Table) -> Screen:
        as_text = request.viewer.text_only if text is None else text
        matches = meant(which, board_choices(table))
        if len(matches) == 1:
            key, notice = matches[0].key, ""
        else:
            key, notice = "table", _("⚠️ I cannot tell which board that is. Pick one from the menu.")
        return await boards.board_screen(table, request.viewer, key, as_text=as_text, notice=notice)

    await with_table(interaction, game, work, verb="boards")


@app_commands.command(description=N_("The score if the game ended now"))
@app_commands.describe(game=GAME)
@app_commands.autocomplete(game=complete_game)
async def score(interaction: Interaction, game: str | None = None) -> None:
    await with_table(
        interaction,
        game,
        lambda request, table: boards.score_screen(request.tables.archive, table, request.viewer),
        verb="score",
    )


@app_commands.command(description=N_("Your debts, Power Plants, Paradox odds and Evacuation"))
@app_commands.describe(game=GAME)
@app_commands.autocomplete(game=complete_game)
async def ledger(interaction: Interaction, game: str | None = None) -> None:
    async def work(request: Request, table: Table) -> Screen:
        return boards.ledger_screen(table, request.viewer)

    await with_table(interaction, game, work, verb="ledger")


@app_commands.command(description=N_("The cards left in the Mine and Recruit decks"))
@app_commands.describe(game=GAME)
@app_commands.autocomplete(game=complete_game)
async def decks(interaction: Interaction, game: str | None = None) -> None:
    async def work(request: Request, table: Table) -> Screen:
        return boards.decks_screen(table, request.viewer)

    await with_table(interaction, game, work, verb="decks")


@app_commands.command(description=N_("All that has happened, and the table at any past turn"))
@app_commands.describe(era=N_("Open the log where this Era begins"), game=GAME)
@app_commands.autocomplete(game=complete_game)
async def log(
    interaction: Interaction,
    era: app_commands.Range[int, 1, ERAS] | None = None,
    game: str | None = None,
) -> None:
    await with_table(
        interaction,
        game,
        lambda request, table: chronicle.log_screen(
            request.tables.archive, table, request.viewer, era=era
        ),
        verb="log",
    )
