"""The host's machine: the bot's processes, their log and the database."""

import asyncio
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from threading import Thread

from bot.store.database import Database

ROOT = Path(__file__).parents[3]
# Only so that a failure is not a hang.
PATIENCE_SECONDS = 180

# Keeps every post that was ever committed, which the outbox does not.
_WITNESS = """
CREATE TABLE posted (id, game_id, post);
CREATE TRIGGER witness AFTER INSERT ON outbox BEGIN
    INSERT INTO posted VALUES (new.id, new.game_id, new.post);
END;
"""


class Host:
    def __init__(self, discord, database):
        self.discord = discord
        self.database = database
        self.process = None
        # The games' seeds follow from it.
        self.seed = 1
        self._lines = []
        self._readers = []

    @property
    def log(self):
        return "".join(self._lines)

    @property
    def starts(self):
        return len(self._readers)

    @property
    def running(self):
        return self.process is not None and self.process.poll() is None

    async def install(self):
        await (await Database.open(self.database)).close()
        with closing(sqlite3.connect(self.database)) as connection:
            connection.executescript(_WITNESS)

    def sql(self, query, *values):
        # Read-only, so that it never tidies up after a crash on the bot's behalf.
        address = f"{self.database.as_uri()}?mode=ro"
        with closing(sqlite3.connect(address, uri=True, timeout=PATIENCE_SECONDS)) as connection:
            return connection.execute(query, values).fetchall()

    def launch(self, *flags):
        settings = {"DISCORD_TOKEN": self.discord.token, "ANACHRONY_DB": str(self.database)}
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("ANACHRONY_")}
        # Without cached bytecode, compiling would be most of each start, and of each worker's.
        inherited.pop("PYTHONDONTWRITEBYTECODE", None)
        arguments = [str(self.discord.port), f"{self.seed}/{self.starts}", *flags]
        self.process = subprocess.Popen(
            [sys.executable, "-m", "tests.bot.wire.launcher", *arguments],
            env=inherited | settings | {"PYTHONPATH": str(ROOT)},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        self._readers.append(Thread(target=self._read, args=(self.process.stdout,), daemon=True))
        self._readers[-1].start()

    def _read(self, pipe):
        # The copy is for whoever has to find out why a long run failed.
        with pipe, self.database.with_name("bot.log").open("a", 1, "utf-8") as copy:
            for line in pipe:
                self._lines.append(line)
                copy.write(line)

    async def start(self):
        self.launch()
        await self.until(lambda: self.discord.gateway.online or not self.running)
        assert self.running, self.log

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.discord.gateway.drop(keep_session=False)

    async def exit_status(self):
        await self.until(lambda: not self.running)
        return self.process.returncode

    async def until(self, condition):
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                while not (result := condition()):  # noqa: ASYNC110
                    await asyncio.sleep(0.03)
        except TimeoutError:
            raise AssertionError(f"Waited in vain. The log ends:\n{self.log[-4000:]}") from None
        return result

    async def check_nothing_is_left(self):
        """Workers inherit the log's pipe, so it closes only when the last of them has gone."""
        await self.until(lambda: not any(reader.is_alive() for reader in self._readers))

    def check_log(self):
        log = self.log
        assert "Traceback" not in log, log[log.find("Traceback") - 300 :][:4000]
        alarms = [line for line in self._lines if "ERROR" in line or "Warning" in line]
        assert not alarms, alarms
        seeds = [seed for (seed,) in self.sql("SELECT seed FROM games WHERE seed != ''")]
        picks = [key for (key,) in self.sql("SELECT DISTINCT key FROM moves WHERE key GLOB '*:*'")]
        secrets = [self.discord.token, *self.discord.interactions, *seeds, *picks]
        leaked = [secret for secret in secrets if secret in log]
        assert not leaked, leaked
        assert not self.discord.unknown_routes, self.discord.unknown_routes
