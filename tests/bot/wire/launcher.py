"""`anachrony run`, pointed at a loopback Discord: python -m tests.bot.wire.launcher PORT [hurry]"""

import sys

import discord
from discord.gateway import DiscordWebSocket
from yarl import URL

import bot.cli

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


def hurry():
    """Shortens the bot's waits, and changes nothing else."""
    from bot.chat import delivery, gateway

    # Before the client is imported, since its timer takes this.
    delivery.FIRST_RETRY_SECONDS = 0.2
    gateway.FIRST_PAUSE_SECONDS = 0.02
    from bot.chat import live

    live.REQUEST_SECONDS = 2


if __name__ == "__main__":
    point_at(int(sys.argv[1]))
    if "hurry" in sys.argv:
        hurry()
    sys.argv[1:] = ["run"]
    bot.cli.main()
