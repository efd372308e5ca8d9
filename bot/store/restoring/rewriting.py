"""What is done to a restored database in one go, before its games are taken up one by one.

Discord still has the buttons and nonces from after the backup, and the backup cannot know how far
their numbers went. So all numbers go on from a floor that is above any of them.
"""

from bot.store.database import Database, Transaction

# The floor is the seconds since 2025, so it rises from restore to restore even on a new machine.
_EPOCH = 1_735_689_600
# A button has room for nine digits.
_HIGHEST_BY_CLOCK = 900_000_000
# It is also this far above what is known, as the clock may be wrong. No game has so many prompts.
_STRIDE = 100_000
# Posts are numbered across all games, so their floor is higher. A nonce has room for 11 digits.
_POSTS_A_SECOND = 100

_OPEN = "SELECT id FROM games WHERE status IN ('lobby', 'playing')"


async def rewrite(database: Database, now: int, last_game: int, last_post: int) -> None:
    """Raises the numbers, drops the open games' unsent posts, and flags those games as restored.

    `last_game` and `last_post` are the highest ids that are known to have been given out.
    """
    known = max(last_game, last_post // _POSTS_A_SECOND)
    floor = max(known + _STRIDE, min(now - _EPOCH, _HIGHEST_BY_CLOCK))
    async with database.transaction() as sql:
        await _drop_posts(sql)
        await sql.run(f"UPDATE games SET restored = 1 WHERE id IN ({_OPEN})")
        await sql.run("UPDATE games SET votes_held = ? WHERE restored", floor)
        await sql.run(f"UPDATE seats SET prompt = ? WHERE game_id IN ({_OPEN})", floor)
        lobbies = await _renumber_lobbies(sql, floor)
        await sql.run("DELETE FROM sqlite_sequence WHERE name IN ('games', 'outbox')")
        await sql.insert(
            "sqlite_sequence",
            {"name": "games", "seq": floor + lobbies},
            {"name": "outbox", "seq": floor * _POSTS_A_SECOND},
        )
        # The clocks start again, so the time since the backup is not to be left out of them too.
        await sql.run("UPDATE uptime SET seen_at = ?", now)


async def _drop_posts(sql: Transaction) -> None:
    """Drops what the open games were about to say, but for the edits that close a question."""
    await sql.run(
        f"DELETE FROM outbox WHERE game_id IN ({_OPEN}) AND NOT instr(post, ?)",
        b'{"type":"settled"',
    )
    # These DMs may show by now how the pick came out, and new ones are sent.
    await sql.run(
        f"DELETE FROM messages WHERE game_id IN ({_OPEN}) AND instr(post, ?)",
        b'{"type":"open_pick"',
    )


async def _renumber_lobbies(sql: Transaction, floor: int) -> int:
    """Gives each lobby a new id and no messages, and returns how many there are.

    It may have started since, and then its new game would have that game's prompts.
    """
    lobbies = await sql.run("SELECT id FROM games WHERE status = 'lobby'")
    await sql.run("PRAGMA defer_foreign_keys = ON")
    for new_id, lobby in enumerate(lobbies, start=floor + 1):
        await sql.run("UPDATE games SET id = ? WHERE id = ?", new_id, lobby["id"])
        for table in ("seats", "notes", "remarks"):
            await sql.run(f"UPDATE {table} SET game_id = ? WHERE game_id = ?", new_id, lobby["id"])
        for table in ("messages", "outbox"):
            await sql.run(f"DELETE FROM {table} WHERE game_id = ?", lobby["id"])
    return len(lobbies)


async def restored_games(database: Database) -> list[int]:
    """The games that are yet to be taken up."""
    return [row["id"] for row in await database.run("SELECT id FROM games WHERE restored")]
