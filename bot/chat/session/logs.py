"""The log of a live bot: a line for each event, and never a token."""

import logging
import re
from typing import Any

from bot.chat.wire.failures import SEND_ERRORS, summary
from bot.host.tracebacks import without_text

_INTERACTION_TOKEN = re.compile(r"(/(?:webhooks|interactions)/\d+/)[^/\s?'\"]+")


class LogFormat(logging.Formatter):
    """Formats a line of the log, without tokens or the text of exceptions."""

    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)-7s %(message)s", "%Y-%m-%d %H:%M:%S")
        self._token = token

    def formatException(self, ei: Any) -> str:
        return without_text(ei[1]) if ei[1] else ""

    def format(self, record: logging.LogRecord) -> str:
        error = record.exc_info[1] if record.exc_info else None
        if record.name.startswith("discord.") and isinstance(error, SEND_ERRORS):
            # Such as a suggestion that came too late. The traceback would say nothing more.
            line = f"{record.getMessage()}: {summary(error)}"
            brief = {"msg": line, "args": (), "exc_info": None, "exc_text": None}
            record = logging.makeLogRecord(vars(record) | brief)
        # aiohttp puts the address in its errors, and those can be the cause of any other.
        hidden = _INTERACTION_TOKEN.sub(r"\1…", super().format(record))
        return hidden.replace(self._token, "…")


def start_logging(token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(LogFormat(token))
    logging.basicConfig(level=logging.INFO, handlers=[handler])
    logging.getLogger("discord").setLevel(logging.WARNING)
