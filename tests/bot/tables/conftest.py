"""Games below the Discord layer, where presses can race and whole games are quick."""

import pytest

from bot.store.database import Database
from bot.store.games import Games
from bot.tables.service import Tables


@pytest.fixture
async def database(tmp_path):
    database = await Database.open(tmp_path / "games.sqlite3")
    yield database
    await database.close()


@pytest.fixture
def tables(database, seed, errors):
    return Tables(Games(database), clock=lambda: 1_800_000_000, on_posts=lambda game: None)
