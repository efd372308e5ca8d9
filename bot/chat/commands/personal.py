"""The commands that are about a person rather than one game."""

import asyncio

import discord
from discord import app_commands

from bot.chat.wire.languages import own_name
from bot.screens.account import games as overview
from bot.screens.account import settings as preferences
from bot.screens.kit.finding import Suggestions
from bot.screens.kit.request import Interaction, respond
from bot.tables.model.table import Person
from bot.times import suggest_zones
from render.catalogue import LANGUAGES, N_


@app_commands.command(description=N_("Your games, those that wait for you first"))
async def games(interaction: Interaction) -> None:
    await respond(interaction, overview.games_screen)


@app_commands.command(description=N_("Games, wins, scores by Path and time to move"))
@app_commands.describe(player=N_("Whose; leave it out for the whole server"))
async def stats(interaction: Interaction, player: discord.User | None = None) -> None:
    person = Person(player.id, player.display_name, player.name) if player else None
    await respond(interaction, lambda request: overview.stats_screen(request, person))


async def _complete_zone(interaction: Interaction, typed: str) -> Suggestions:
    zones = await asyncio.to_thread(suggest_zones, typed)
    return [app_commands.Choice(name=zone, value=zone) for zone in zones]


@app_commands.command(description=N_("Your pings, reminders, language, text-only mode and data"))
@app_commands.describe(
    ping=N_("Where you are told that it is your move"),
    remind_every=N_("Such as 12h, 2 days or off"),
    time_zone=N_("Such as Berlin, America/New_York or UTC+2"),
    quiet_hours=N_("Such as 22-8, 11pm to 7am or off"),
    snooze=N_("No pings for a while: 4h, tomorrow 9am or off"),
    away_until=N_("No pings until then, and the others see it: Monday, 3 Jan or off"),
    boards=N_("Pictures, or text only for screen readers"),
    tips=N_("A line of advice as each phase first comes up"),
    language=N_("The language of your panels and DMs"),
)
@app_commands.choices(
    ping=[
        app_commands.Choice(name=N_("In the game's channel"), value="channel"),
        app_commands.Choice(name=N_("By DM"), value="dm"),
    ],
    boards=[
        app_commands.Choice(name=N_("Pictures"), value="pictures"),
        app_commands.Choice(name=N_("Text only"), value="text"),
    ],
    tips=[
        app_commands.Choice(name=N_("Show tips"), value="on"),
        app_commands.Choice(name=N_("No tips"), value="off"),
    ],
    language=[
        app_commands.Choice(name=N_("The language of my Discord"), value="auto"),
        *(app_commands.Choice(name=own_name(tag), value=tag) for tag in LANGUAGES[:24]),
    ],
)
@app_commands.autocomplete(time_zone=_complete_zone)
async def settings(
    interaction: Interaction,
    ping: str | None = None,
    remind_every: str | None = None,
    time_zone: str | None = None,
    quiet_hours: str | None = None,
    snooze: str | None = None,
    away_until: str | None = None,
    boards: str | None = None,
    tips: str | None = None,
    language: str | None = None,
) -> None:
    typed = dict(iter(interaction.namespace))
    await respond(interaction, lambda request: preferences.change(request, typed))
