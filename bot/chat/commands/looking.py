"""The commands that only look."""

from discord import app_commands

from bot.chat import lookups
from bot.chat.commands.finding import GAME, complete_game, completing, with_table
from bot.chat.request import Interaction, Request, respond
from bot.chat.screen import Screen
from bot.tables.table import Table
from render.words.catalogue import N_, _
from render.words.typed import meant


@app_commands.command(description=N_("Show any board, as a picture or as text"))
@app_commands.describe(
    which=N_("The table, the Main board, the Timeline, the buildings or a player"),
    text=N_("As text rather than a picture"),
    game=GAME,
)
@app_commands.autocomplete(
    which=completing(lambda request, table: lookups.board_choices(table)), game=complete_game
)
async def board(
    interaction: Interaction, which: str = "table", text: bool = False, game: str | None = None
) -> None:
    async def work(request: Request, table: Table) -> Screen:
        matches = meant(which, lookups.board_choices(table))
        if len(matches) == 1:
            return await lookups.board_screen(table, matches[0].key, text)
        screen = await lookups.board_screen(table, "table", as_text=False)
        notice = _("I cannot tell which board that is. Pick one from the menu.")
        screen.content = f"⚠️ {notice}"
        return screen

    await with_table(interaction, game, work, verb="boards")


@app_commands.command(description=N_("The score if the game ended now"))
@app_commands.describe(game=GAME)
@app_commands.autocomplete(game=complete_game)
async def score(interaction: Interaction, game: str | None = None) -> None:
    await with_table(interaction, game, lambda _, table: lookups.score_screen(table), verb="score")


@app_commands.command(description=N_("Everything that has happened in the game"))
@app_commands.describe(game=GAME)
@app_commands.autocomplete(game=complete_game)
async def log(interaction: Interaction, game: str | None = None) -> None:
    await with_table(
        interaction,
        game,
        lambda request, table: lookups.log_screen(request.tables, table),
        verb="log",
    )


@app_commands.command(name="help", description=N_("How to play here, and a key to the icons"))
async def help_(interaction: Interaction) -> None:
    await respond(interaction, lambda request: lookups.help_screen())
