"""Telling apart the ways in which a request to Discord fails."""

import logging
from http import HTTPStatus
from math import ceil

import aiohttp
import discord

from bot.host.tracebacks import without_text

# discord.py lets connection errors through as they are, and RateLimited is no HTTPException.
SEND_ERRORS = (
    discord.HTTPException,
    discord.RateLimited,
    aiohttp.ClientError,
    OSError,
    TimeoutError,
)

# Discord's error codes.
UNKNOWN_MESSAGE = 10008
INVALID_FORM = 50035
MISSING_PERMISSION = 50013
BLOCKED_BY_AUTOMOD = 200000
_MISSING_ACCESS = 50001
_UNKNOWN_CHANNEL_OR_SERVER = (10003, 10004)
_THREAD_ARCHIVED_OR_LOCKED = (50083, 160005)
_DMS_CLOSED_OR_NO_SHARED_SERVER = (50007, 50278)
_UNKNOWN_USER = 10013
_OPENING_DMS_TOO_FAST = 40003

_PASSING = (
    HTTPStatus.UNAUTHORIZED,
    HTTPStatus.FORBIDDEN,
    HTTPStatus.REQUEST_TIMEOUT,
    HTTPStatus.TOO_MANY_REQUESTS,
)


def code_of(error: BaseException) -> int:
    return error.code if isinstance(error, discord.HTTPException) else 0


def may_mend(error: BaseException) -> bool:
    """Whether the same request may work later.

    Outages pass, and permissions and threads can be given back. The rest would fail again.
    """
    if not isinstance(error, discord.HTTPException):
        return isinstance(error, SEND_ERRORS)
    if channel_is_closed(error) or error.code == _OPENING_DMS_TOO_FAST:
        return True
    passing = error.status in _PASSING or error.status >= HTTPStatus.INTERNAL_SERVER_ERROR
    return passing and error.code != BLOCKED_BY_AUTOMOD


def channel_is_gone(error: BaseException) -> bool:
    return code_of(error) in _UNKNOWN_CHANNEL_OR_SERVER


def channel_is_closed(error: BaseException) -> bool:
    """Whether the bot is kept out of the channel, until somebody lets it in again."""
    return code_of(error) in (
        _MISSING_ACCESS,
        MISSING_PERMISSION,
        *_THREAD_ARCHIVED_OR_LOCKED,
        *_DMS_CLOSED_OR_NO_SHARED_SERVER,
    )


def lacks_access(error: BaseException) -> bool:
    """Whether the bot cannot even see the channel."""
    return code_of(error) == _MISSING_ACCESS


def thread_is_shut(error: BaseException) -> bool:
    return code_of(error) in _THREAD_ARCHIVED_OR_LOCKED


def refuses_dms(error: BaseException) -> bool:
    return code_of(error) in (*_DMS_CLOSED_OR_NO_SHARED_SERVER, _UNKNOWN_USER)


def shuts_out(error: BaseException) -> bool:
    """Whether every request would fare the same: the token is revoked, or the address banned."""
    if not isinstance(error, discord.HTTPException):
        return False
    return error.status == HTTPStatus.UNAUTHORIZED or (
        error.status == HTTPStatus.TOO_MANY_REQUESTS and "Via" not in error.response.headers
    )


def wait_asked(error: BaseException) -> int:
    """The seconds for which Discord has asked not to be sent the request again."""
    if isinstance(error, discord.RateLimited):
        return ceil(error.retry_after)
    if not isinstance(error, discord.HTTPException):
        return 0
    seconds = error.response.headers.get("Retry-After", "")
    return int(seconds) if seconds.isdecimal() else 0


def summary(error: BaseException) -> str:
    """An error in a few words for the log. Its own text can hold the request, and so a token."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    if isinstance(error, discord.ConnectionClosed):
        return f"closed with code {error.code}"
    return type(error).__name__


def log_failure(log: logging.Logger, error: BaseException, what: str) -> None:
    log.error("%s: %s\n%s", what, summary(error), without_text(error))
