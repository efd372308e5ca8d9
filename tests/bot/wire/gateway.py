"""Discord's gateway, as far as the bot uses it."""

import json
from contextlib import suppress
from dataclasses import dataclass, field

from aiohttp import WSMsgType, web

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
AUTHENTICATION_FAILED = 4004


@dataclass
class Session:
    id: str
    # All that was ever dispatched, to be replayed to whoever resumes.
    events: list = field(default_factory=list)


class Gateway:
    def __init__(self, token, ready, guild):
        self.token = token
        self.identifies = self.resumes = self.heartbeats = 0
        self._ready, self._guild = ready, guild
        self._session = None
        self._socket = self._transport = None

    @property
    def online(self):
        return self._socket is not None

    async def serve(self, request):
        socket = web.WebSocketResponse()
        try:
            with suppress(ConnectionError):
                await socket.prepare(request)
                await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 1000}})
                async for frame in socket:
                    if frame.type is WSMsgType.TEXT:
                        await self._hear(request, socket, **json.loads(frame.data))
        finally:
            if self._socket is socket:
                self._socket = None
        return socket

    async def _hear(self, request, socket, op, d):
        if op == HEARTBEAT:
            self.heartbeats += 1
            await socket.send_json({"op": HEARTBEAT_ACK})
        elif d["token"] != self.token:
            await socket.close(code=AUTHENTICATION_FAILED)
        elif op == IDENTIFY:
            self.identifies += 1
            self._session = Session(f"session-{self.identifies}")
            self._socket, self._transport = socket, request.transport
            again = {
                "session_id": self._session.id,
                "resume_gateway_url": f"ws://{request.host}/gateway",
            }
            await self.dispatch("READY", self._ready | again)
            await self.dispatch("GUILD_CREATE", self._guild())
        elif op == RESUME and self._session and d["session_id"] == self._session.id:
            self.resumes += 1
            sent = d["seq"]
            while sent < len(self._session.events):
                await socket.send_json(self._session.events[sent])
                sent += 1
            self._socket, self._transport = socket, request.transport
            await self.dispatch("RESUMED", {})
        elif op == RESUME:
            await socket.send_json({"op": INVALID_SESSION, "d": False})

    async def dispatch(self, name, data):
        if self._session is None:
            return
        events = self._session.events
        events.append({"op": DISPATCH, "t": name, "s": len(events) + 1, "d": data})
        if self._socket is not None:
            with suppress(ConnectionError):
                await self._socket.send_json(events[-1])

    def drop(self, *, keep_session):
        """Cuts the connection with no goodbye."""
        if self._transport:
            self._transport.abort()
        self._socket = None
        if not keep_session:
            self._session = None
