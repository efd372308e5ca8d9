"""Taking up the games of a restored database, before the bot goes online."""

import logging
import sqlite3
from collections.abc import Callable
from functools import partial

from bot.host.tracebacks import without_text
from bot.store.database import Database
from bot.store.games import Games
from bot.store.restoring.rewriting import restored_games
from bot.tables.seats.restarting import restart, restart_without_asking
from bot.tables.service import Tables

log = logging.getLogger(__name__)


async def take_up_restored_games(database: Database, clock: Callable[[], int]) -> None:
    """Restarts each game that is flagged as restored. After a crash the rest still are."""
    if not (game_ids := await restored_games(database)):
        return
    # The posts and the computers' turns are left for the timer, as after any restart.
    tables = Tables(Games(database), clock, on_posts=lambda game_id: None)
    await tables.computers.stop()
    # One flush serves all. A commit that a power cut loses keeps its flag, and is made again.
    await database.run("PRAGMA synchronous = NORMAL")
    for game_id in game_ids:
        await _take_up(tables, game_id)
    await database.run("PRAGMA synchronous = FULL")
    await database.run("PRAGMA wal_checkpoint")
    log.info("Restored %d games and lobbies. Each table is told once online.", len(game_ids))


async def _take_up(tables: Tables, game_id: int) -> None:
    for attempt in (_restart, _restart_without_asking):
        try:
            await attempt(tables, game_id)
        except sqlite3.Error:
            raise
        except Exception as error:
            # One damaged game must not keep the others from starting.
            log.error("game %d: could not be restarted\n%s", game_id, without_text(error))
        else:
            return


async def _restart(tables: Tables, game_id: int) -> None:
    table, history = await tables.get(game_id), None
    if table.row.status == "playing" and table.is_readable and table.game.position.state.sealed:
        history = await tables.archive.history(table)
    await tables.change(game_id, partial(restart, history=history))


async def _restart_without_asking(tables: Tables, game_id: int) -> None:
    await tables.change(game_id, restart_without_asking)
