"""The command for learning the game."""

from discord import app_commands

from bot.screens.kit.request import Interaction, respond
from bot.screens.learn.tutorial import resume
from render.catalogue import N_


@app_commands.command(description=N_("Learn to play in a private, guided game of ten minutes"))
async def tutorial(interaction: Interaction) -> None:
    await respond(interaction, resume)
