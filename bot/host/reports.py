"""Where players' reports go: to the host's channel, or else into the log."""

import logging
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

log = logging.getLogger(__name__)

MOST_RECORDS_KEPT = 50


def bots_version() -> str:
    return version("anachrony-bot")


def about(game_id: int, move: int) -> str:
    """What a report is about, in the host's words."""
    where = f"game {game_id}, move {move}" if move >= 0 else f"lobby {game_id}"
    return f"{where if game_id else 'no game'}, version {bots_version()}"


@dataclass(frozen=True)
class ReportDesk:
    """The host's channel for reports, if they have named one, and the folder for the records."""

    channel_id: int | None
    folder: Path

    def write_down(
        self, number: int, game_id: int, move: int, text: str, record: bytes | None
    ) -> None:
        """Logs a report, and saves its record beside the latest others."""
        where = "There is no record."
        if record:
            file = self.folder / f"report-{number}-game-{game_id}.json"
            try:
                self._save(file, record)
                where = f"Its record is {file}"
            except OSError as error:
                where = f"Its record could not be saved: {error.strerror}"
        log.warning("A player reports (%s): %r %s", about(game_id, move), text, where)

    def _save(self, file: Path, record: bytes) -> None:
        self.folder.mkdir(exist_ok=True)
        file.write_bytes(record)
        by_age = sorted(self.folder.glob("report-*.json"), key=lambda one: one.stat().st_mtime)
        for old in by_age[:-MOST_RECORDS_KEPT]:
            old.unlink()
