import discord
import pytest

from bot.tables.seats import caretaking, substitution
from tests.bot.tables.conftest import database, tables

__all__ = ["database", "tables"]


@pytest.fixture(autouse=True)
def quick_caretakers(monkeypatch):
    for module in (caretaking, substitution):
        monkeypatch.setattr(module, "DEFAULT_LEVEL", "greedy")


@pytest.fixture
def boss(server):
    """Someone with Manage Server."""
    role = server.guild.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
    return server.person("boss", roles=[role])


@pytest.fixture
async def forum(server, boss):
    """A forum that is the server's home."""
    forum = server.guild.create_forum_channel("games")
    await boss.types("server")
    await boss.points_at("Home", forum)
    return forum


@pytest.fixture
async def results(server, boss):
    channel = server.guild.create_text_channel("results")
    await boss.types("server")
    await boss.points_at("results", channel)
    return channel
