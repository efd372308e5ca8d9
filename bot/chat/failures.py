"""Telling apart the ways in which a request to Discord fails."""

import logging
from http import HTTPStatus

import aiohttp
import discord

# discord.py lets connection errors through as they are.
SEND_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError, TimeoutError)

_THREAD_ARCHIVED_OR_LOCKED = (50083, 160005)


def may_mend(error: BaseException) -> bool:
    """Outages pass, and permissions and threads can be given back. The rest would fail again."""
    if not isinstance(error, discord.HTTPException):
        return isinstance(error, SEND_ERRORS)
    hopeless = error.status in (HTTPStatus.BAD_REQUEST, HTTPStatus.NOT_FOUND)
    return not hopeless or error.code in _THREAD_ARCHIVED_OR_LOCKED


def summary(error: BaseException) -> str:
    """For the log. The text of aiohttp's errors can hold the request, and so a token."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__


def log_failure(log: logging.Logger, error: BaseException, what: str) -> None:
    """With the traceback, unless it is a connection's and might show a token."""
    traceback = None if isinstance(error, aiohttp.ClientError) else error
    log.error("%s: %s", what, summary(error), exc_info=traceback)
