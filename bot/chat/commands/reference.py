"""The commands that explain."""

import asyncio

from discord import app_commands

from bot.screens.kit.finding import GAME, Suggestions, complete_game, find_table
from bot.screens.kit.request import Declined, Interaction, Request, respond
from bot.screens.kit.screen import MENU_OPTIONS, Screen
from bot.screens.learn import rules as reference
from bot.screens.learn.help import help_screen
from bot.tables.model.refusals import Refused
from bot.tables.model.table import Table
from engine import Unreadable
from render.catalogue import N_, speaking
from render.words.reference import search, topics


def _suggestions(typed: str) -> Suggestions:
    if typed.strip():
        found = [match.topic for match in search(typed)]
    else:
        found = [
            topics()[key] for key in (reference.OVERVIEW, *topics()[reference.OVERVIEW].related)
        ]
    return [
        app_commands.Choice(name=reference.label(topic), value=topic.key)
        for topic in found[:MENU_OPTIONS]
    ]


async def _complete_topic(interaction: Interaction, typed: str) -> Suggestions:
    with speaking((await Request.of(interaction)).preferences.speaks):
        return await asyncio.to_thread(_suggestions, typed)


async def _table_if_any(request: Request, game: str | None) -> Table | None:
    """A rule can be told without a game, so this never asks which one is meant."""
    try:
        return await find_table(request, game, None, None)
    except (Refused, Declined, Unreadable):
        return None


@app_commands.command(description=N_("Look up any building, card, Action, phase or term"))
@app_commands.describe(topic=N_("Its name or number, such as Warp or 208"), game=GAME)
@app_commands.autocomplete(topic=_complete_topic, game=complete_game)
async def rules(interaction: Interaction, topic: str = "", game: str | None = None) -> None:
    async def work(request: Request) -> Screen:
        return await reference.look_up(request, await _table_if_any(request, game), topic)

    await respond(interaction, work)


@app_commands.command(name="help", description=N_("How to play here, and a key to the icons"))
async def help_(interaction: Interaction) -> None:
    await respond(interaction, lambda request: help_screen(request.viewer))
