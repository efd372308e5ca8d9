"""Staying connected to Discord's gateway.

This stands in for `Client.connect`, which crashes if its first attempt fails, and which starts a
new session every five seconds if Discord keeps ending them. A thousand in a day cost the token.
"""

import asyncio
import logging
from contextlib import suppress
from time import monotonic
from typing import Any, NoReturn

import discord
from discord.gateway import DiscordWebSocket, ReconnectWebSocket

from bot.chat.wire.failures import SEND_ERRORS, log_failure, summary
from bot.host.back_off import BackOff

log = logging.getLogger(__name__)

CONNECT_SECONDS = 60
# discord.py would wait 30 for a dead line to say goodbye.
GOODBYE_SECONDS = 2
# With these two no run of failures starts more than some 730 sessions a day.
RECONNECTS = BackOff(first=1, longest=120)
STEADY_SECONDS = 15 * 60
# Discord does not count resumes. They pause only so as not to spin while the line is dead.
RESUMES = BackOff(first=1, longest=8)
RESUMED_SECONDS = 10
# The session has its own address, which may never answer again.
MOST_FAILED_RESUMES = 16

_BAD_TOKEN = 4004
_NORMAL_CLOSE = 1000
# Any other code than 1000 and 1001 leaves the session open to be resumed.
_CLOSE_TO_RESUME = 4000


class Attempts:
    """Counts the attempts to start a session since the last session that held."""

    def __init__(self) -> None:
        self._failures = 0

    def pause_after(self, lasted: float = 0) -> float:
        """The pause after an attempt that worked for so many seconds."""
        if lasted >= STEADY_SECONDS:
            self._failures = 0
            return 0
        self._failures += 1
        return RECONNECTS.pause(self._failures - 1)


async def stay_connected(client: discord.Client) -> NoReturn:
    """Reads Discord's events for ever, connecting again whenever the line drops.

    Raises `LoginFailure`, or `ConnectionClosed` if Discord says that trying again is no use.
    """
    attempts, failed_resumes = Attempts(), 0
    session: dict[str, Any] = {}
    while True:
        socket = None
        if not session:
            session_began = last_heard = monotonic()
        try:
            async with asyncio.timeout(CONNECT_SECONDS):
                # As `initial` it adds no pause of its own.
                socket = await DiscordWebSocket.from_client(client, initial=True, **session)
            client.ws, connected_at = socket, monotonic()
            if session:
                log.info("Connected to Discord again")
            while True:
                await socket.poll_event()
        except asyncio.CancelledError:
            if socket:
                await _hang_up(socket, _NORMAL_CLOSE)
            raise
        except ReconnectWebSocket as request:
            why = "dropped" if request.resume else "the session was ended"
        except discord.ConnectionClosed as closed:
            if closed.code == _BAD_TOKEN:
                raise discord.LoginFailure from None
            if closed.code != _NORMAL_CLOSE:
                raise
            why = summary(closed)
        except SEND_ERRORS as error:
            why = summary(error)
        except Exception as error:
            # Its sequence number is counted, so the session goes on after it.
            log_failure(log, error, "could not read an event from Discord")
            why = summary(error)
        client.dispatch("disconnect")
        failed_resumes += 1
        if socket:
            last_heard = monotonic()
            if last_heard - connected_at >= RESUMED_SECONDS:
                failed_resumes = 0
            session = _to_resume(socket)
            await _hang_up(socket, _CLOSE_TO_RESUME)
        if session and failed_resumes <= MOST_FAILED_RESUMES:
            pause = RESUMES.pause(failed_resumes - 1) if failed_resumes else 0
        else:
            pause = attempts.pause_after(last_heard - session_began)
            session, failed_resumes = {}, 0
        log.warning("No connection to Discord (%s). Next try in %d s", why, pause)
        await asyncio.sleep(pause)


async def _hang_up(socket: DiscordWebSocket, code: int) -> None:
    with suppress(*SEND_ERRORS):
        async with asyncio.timeout(GOODBYE_SECONDS):
            await socket.close(code)


def _to_resume(socket: DiscordWebSocket) -> dict[str, Any]:
    if socket.session_id is None:
        return {}
    return {
        "resume": True,
        "session": socket.session_id,
        "sequence": socket.sequence,
        "gateway": socket.gateway,
    }
