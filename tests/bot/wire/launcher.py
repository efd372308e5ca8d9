"""`anachrony run`, pointed at a loopback Discord.

python -m tests.bot.wire.launcher PORT SEED [hurry | restless ROUNDS]
"""

import asyncio
import gc
import signal
import sys
import threading
from dataclasses import replace
from random import Random
from time import monotonic

import discord
from discord.gateway import DiscordWebSocket
from yarl import URL

import bot.cli
from engine import View

HOST = "127.0.0.1"


def point_at(port):
    def allow_no_other_address(event, arguments):
        looks_up = event in ("socket.getaddrinfo", "socket.gethostbyname") and arguments[0] != HOST
        connects = event in ("socket.connect", "socket.sendto") and arguments[1] != (HOST, port)
        if looks_up or connects:
            print(f"ERROR: the bot tried another address, by {event}", file=sys.stderr)
            raise PermissionError(event)

    sys.addaudithook(allow_no_other_address)
    discord.http.Route.BASE = f"http://{HOST}:{port}/api"
    discord.Asset.BASE = f"http://{HOST}:{port}/cdn"
    DiscordWebSocket.DEFAULT_GATEWAY = URL(f"ws://{HOST}:{port}/gateway")


def seed_games(seed):
    from bot.tables.seats import lobby

    random = Random(seed)
    lobby.new_seed = lambda: random.getrandbits(128)


def draw_each_board_once():
    """Later ones reuse its picture: the wire needs a file of the real size, not a new drawing."""
    from bot.host.painting import Painters

    draw, drawn = Painters.draw, {}

    async def draw_or_reuse(painters, drawing, *args):
        if not any(isinstance(argument, View) for argument in args):
            return await draw(painters, drawing, *args)
        board = (drawing, *(argument for argument in args if isinstance(argument, int | str)))
        if board not in drawn:
            drawn[board] = asyncio.ensure_future(draw(painters, drawing, *args))
        return await asyncio.shield(drawn[board])

    Painters.draw = draw_or_reuse


def hurry():
    """Shortens the bot's waits, and changes nothing else."""
    from bot.chat.delivery import draining
    from bot.chat.session import gateway, rate_limits

    # Before the client is imported, since its timer takes this.
    draining.RETRIES = replace(draining.RETRIES, first=0.2)
    gateway.RECONNECTS = replace(gateway.RECONNECTS, first=0.02)
    gateway.RESUMES = replace(gateway.RESUMES, first=0.02)
    rate_limits.REQUEST_SECONDS = 8


def be_restless(rounds):
    """Starts again and again, with SIGTERM a little later each time, from the start to past ready.

    One process does them all, since importing is most of a start.
    """
    from bot.chat import live
    from bot.chat.session import shutdown
    from bot.cli import hosting
    from bot.store.database import Database

    # So that a busy machine cannot cut a press short.
    shutdown.LAST_ANSWERS_SECONDS = 120
    close, serve = Database.close, live._serve
    ready_after, stop_after = [], None

    async def close_on_a_slow_disk(database):
        await asyncio.sleep(0.05)
        await close(database)
        await asyncio.sleep(0.05)

    async def serve_briefly(new_bot, *args, **kwargs):
        def hasty_bot():
            bot = new_bot()
            bot._connection.guild_ready_timeout = 0.05
            bot._connection.handlers["ready"] = on_ready
            return bot

        def on_ready():
            ready_after.append(monotonic() - began)
            if stop_after is None:
                signal.raise_signal(signal.SIGTERM)

        began = monotonic()
        if stop_after is not None:
            asyncio.get_running_loop().call_later(stop_after, signal.raise_signal, signal.SIGTERM)
        await serve(hasty_bot, *args, **kwargs)

    Database.close, live._serve = close_on_a_slow_disk, serve_briefly
    for number in range(-2, rounds):
        # The first two only find out how long a start takes.
        stop_after = None if number < 0 else 1.5 * ready_after[1] * number / rounds
        hosting.run()
        gc.collect()
        for thread in threading.enumerate()[1:]:
            if not thread.name.startswith("painter"):
                thread.join(10)
                if thread.is_alive():
                    print(f"ERROR: {thread.name} outlived the bot", file=sys.stderr)


if __name__ == "__main__":
    point_at(int(sys.argv[1]))
    seed_games(sys.argv[2])
    if "hurry" in sys.argv:
        hurry()
    if "restless" in sys.argv:
        be_restless(int(sys.argv[-1]))
    else:
        draw_each_board_once()
        sys.argv[1:] = ["run"]
        bot.cli.main()
