"""Opening a copy of one of the stored databases."""

import shutil
from contextlib import asynccontextmanager
from pathlib import Path

from bot.store.database import Database


@asynccontextmanager
async def copy_of(file_name, folder):
    path = shutil.copyfile(Path(__file__).with_name(file_name), folder / "old.sqlite3")
    database = await Database.open(path)
    # Whole games are played on it, and a power cut is not what is tested.
    await database.run("PRAGMA synchronous = OFF")
    try:
        yield database
    finally:
        await database.close()
