"""Bringing games to a chosen result quickly, and looking at what a server sees of them."""

import discord
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType

from bot.store.games import Games
from bot.tables.play.run import Run
from bot.tables.service import Tables
from engine.events import TurnEnded
from engine.forecasts.ledger import is_last_era
from tests.bot.backstage import backstage
from tests.bot.tables import sitting


async def to_the_last_pass(tables, table, order, lead=None):
    """Gives these users VP from first to last, and passes until one person's pass is left.

    Computers come after them, but for the one in the seat `lead`.
    """
    table = await sitting.play_until(tables, table, "action_rounds")

    def award(change):
        players = change.table.game.position.players
        for place, user_id in enumerate(order):
            players[change.table.seat_of(user_id)].stock["vp"] = 500 - 100 * place
        if lead is not None:
            players[lead].stock["vp"] = 600
        run = Run(change, present=None, afresh=True)
        run.record(None, "", [TurnEnded(0)])
        run.finish()

    table = await tables.change(table.id, award)
    while not _is_last_pass(table):
        table = await _plain_move(tables, table)
    return table


async def _plain_move(tables, table):
    seat = table.game.waiting()[0]
    options = table.game.options(seat)
    plain = [key for key in ("pass", "power:0", "skip", "warp:none") if key in options]
    return await sitting.press(tables, table, seat, (plain or options)[0])


def _is_last_pass(table):
    position = table.game.position
    playing = [seat for seat in table.humans() if not position.players[seat].passed]
    return position.state.phase == "action_rounds" and is_last_era(position) and len(playing) == 1


async def finished(tables, table, order, lead=None):
    table = await to_the_last_pass(tables, table, order, lead)
    while table.is_open:
        table = await _plain_move(tables, table)
    return table


async def finish(server, channel, *order):
    """Ends the channel's game with these players from first to last. The last move is typed."""
    async with backstage(server) as tables:
        await to_the_last_pass(tables, await server.table(channel), [one.id for one in order])
    await (await server.to_move(channel)).types("choose", channel, option="pass")


def tables_at(database, now):
    """Tables whose clock is `tables.now`."""
    tables = Tables(Games(database), lambda: tables.now, lambda game: None)
    tables.now = now
    return tables


def tags_of(server, post):
    stored = server.env.backend.get_channel(post.id)
    offered = server.env.backend.get_channel(stored.parent_id).available_tags
    return [tag["name"] for tag in offered if int(tag["id"]) in stored.applied_tags]


async def deny(server, channel, *permissions, to=None):
    """Takes permissions from a role in a channel, or else from the bot."""
    backend, denied = server.env.backend, discord.Permissions(**dict.fromkeys(permissions, True))
    target = (to.id, OverwriteType.ROLE) if to else (backend.bot_user.id, OverwriteType.MEMBER)
    backend.set_overwrite(channel.id, Overwrite(*target, deny=denied.value))
    await server.env.settle()


async def allow_all(server, channel):
    server.env.backend.delete_overwrite(channel.id, server.env.backend.bot_user.id)
    await server.env.settle()


def private_channel(server, *members):
    sees, blind = (discord.PermissionOverwrite(view_channel=value) for value in (True, False))
    readers = [server.guild.me, *(one.member for one in members)]
    overwrites = {server.guild.default_role: blind} | dict.fromkeys(readers, sees)
    return server.guild.create_text_channel("secret", overwrites=overwrites)


def all_said(channel):
    return "\n".join(message.content for message in channel.history())
