"""What `/open` and `/leaderboard` cost in a server with 3,000 finished games, against one with 300.

    python -m benchmarks.server_lists

Both have 10 lobbies and 40 running games. The larger has ten times the people on its ladder too.
The two take turns in one run, so a busy machine slows both alike.
"""

import asyncio
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from statistics import median
from time import perf_counter

from benchmarks import stored
from benchmarks.host import Host
from benchmarks.scale.holds import AnyChannel
from bot.chat.wire.layout import lay_out
from bot.screens.kit.commands import COMMANDS
from bot.screens.kit.request import Request
from bot.store.club.rating import rate_earlier_games
from bot.store.database import Database
from bot.store.rows import Preferences
from bot.tables.model.table import Person, Place

SIZES = (300, 3000)
MOST_GROWTH = 2
LOBBIES, RUNNING, GAMES_OF_A_PARTY = 10, 40, 20
REPEATS = 40
SERVER = 7
# The command, and whether it is for a reader who wants no picture.
CASES = {
    "/open": ("open", False),
    "/leaderboard": ("leaderboard", False),
    "/leaderboard, as text": ("leaderboard", True),
}


async def server_with(path: Path, finished: int) -> Host:
    await stored.store_originals(path)
    first, parties = stored.next_id(path), finished // GAMES_OF_A_PARTY
    originals = [stored.FINISHED] * finished + [stored.RUNNING] * RUNNING
    copies = (
        stored.Copy(first + n, one, SERVER, 100 + n % parties) for n, one in enumerate(originals)
    )
    stored.add(path, copies)
    with closing(sqlite3.connect(path)) as sql, sql:
        sql.execute(
            "INSERT INTO to_rate (game_id) SELECT id FROM games "
            "WHERE guild_id = ? AND status = 'finished'",
            [SERVER],
        )
    host = Host(await Database.open(path))
    began = perf_counter()
    await rate_earlier_games(host.database)
    print(f"Rating {finished} earlier games, as an upgrade does: {perf_counter() - began:.1f} s")
    for number in range(LOBBIES):
        await host.tables.open_lobby(
            Place(SERVER, 10**9 + number, "#bench"), Person(1, "Ann", "Ann")
        )
    return host


async def cost(host: Host, name: str, text_only: bool) -> float:
    """The seconds from the request until its message is ready to be sent."""
    channel, reader = AnyChannel(Place(SERVER, 5, "#bench")), Person(1000, "Bob", "Bob")
    request = Request(host, reader, Preferences(text_only=text_only), channel, {})
    began = perf_counter()
    lay_out(await COMMANDS[name].answer(request)).to_edit({})
    return perf_counter() - began


async def measure(folder: Path) -> bool:
    hosts = [await server_with(folder / f"{size}.sqlite3", size) for size in SIZES]
    is_met = True
    try:
        for label, case in CASES.items():
            runs = [[await cost(host, *case) for host in hosts] for _ in range(REPEATS)]
            small, large = map(median, zip(*runs, strict=True))
            is_met &= large / small <= MOST_GROWTH
            print(
                f"{label}: {1000 * small:.1f} ms at {SIZES[0]}, {1000 * large:.1f} ms at "
                f"{SIZES[1]}, ratio {large / small:.2f} (at most {MOST_GROWTH})"
            )
    finally:
        for host in hosts:
            await host.close()
    return is_met


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        sys.exit(not asyncio.run(measure(Path(temporary))))
