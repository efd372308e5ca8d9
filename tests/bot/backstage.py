"""Playing the running bot's games below Discord, where moves are much quicker."""

from contextlib import asynccontextmanager
from functools import partial
from random import Random

from bot.store.database import Database
from bot.store.games import Games
from bot.tables.model.table import Person, Place
from bot.tables.seats import lobby
from bot.tables.service import Tables
from engine.agents import AGENTS
from tests.bot.tables import sitting


def person(player):
    return Person(player.id, player.name, player.name)


@asynccontextmanager
async def backstage(server, clock=None):
    """The bot's games, played without a word to Discord."""
    database = await Database.open(server.database)
    try:
        yield Tables(Games(database), clock or (lambda: server.now), lambda game: None)
        await database.run("DELETE FROM outbox")
    finally:
        await database.close()


async def seated(tables, server, *players, channel=None, guild=None, computers=0):
    host, *guests = map(person, players)
    channel, guild = channel or server.channel, guild or server.guild
    table = await tables.open_lobby(
        Place(guild.id, channel.id, f"#{channel.name}"), host, "harmony"
    )
    for guest, path in zip(guests, ("dominance", "progress"), strict=False):
        await tables.change(table.id, partial(lobby.pick_path, person=guest, path=path))
    for _ in range(computers):
        await tables.change(table.id, partial(lobby.add_computer, author=host))
    return await tables.change(table.id, partial(lobby.start, author=host))


async def play_well(tables, table, until):
    """Greedy moves, up to the first for which `until(table, seat, key)` holds. Returns both."""
    random = Random(1)
    while True:
        seat = table.view().waiting()[0]
        key = AGENTS["greedy"](table.view(seat), random)
        if until(table, seat, key):
            return table, key
        table = await sitting.press(tables, table, seat, key)


def ends_the_game(table, seat, key):
    if table.view().era < 5:
        return False
    trial = table.game.copy(int(table.row.seed))
    trial.apply(seat, key)
    return trial.over


async def skip_to_the_last_move(server, channel=None):
    """Plays the game on backstage, and returns the key that will end it."""
    async with backstage(server) as tables:
        _table, key = await play_well(tables, await server.table(channel), ends_the_game)
    return key
