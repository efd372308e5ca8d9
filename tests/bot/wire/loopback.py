"""A small Discord on 127.0.0.1: the REST routes that the bot uses, and faults to put on them."""

import asyncio
import json
import re
import socket
import struct
from collections import defaultdict
from dataclasses import dataclass, field
from fnmatch import fnmatch
from itertools import count
from secrets import token_hex

from aiohttp import web

from tests.bot.wire.gateway import Gateway
from tests.bot.wire.limits import Limits

APPLICATION, GUILD = 900, 901
# A person's DM channel has their id plus this.
DM_OFFSET = 10**6
COMMAND, COMPONENT = 2, 3
TEXT_CHANNEL, GROUP_DM, PUBLIC_THREAD, PRIVATE_THREAD = 0, 3, 11, 12
# How an application is installed, and where an interaction comes from.
SERVER_INSTALL, USER_INSTALL = 0, 1
IN_SERVER, IN_BOT_DM, IN_OTHER_DM = 0, 1, 2
# Administrator and Manage Threads, the permissions that the bot lacks.
MODERATING = 1 << 3 | 1 << 34
# Two places without the bot, which only its commands can reach.
GROUP_CHAT, FOREIGN_CHANNEL, FOREIGN_GUILD = 801, 802, 803


def user(user_id):
    name = f"user{user_id}"
    return {"id": str(user_id), "username": name, "discriminator": "0", "avatar": None}


def answer(body, status=200, **headers):
    # discord.py takes anything else, even with a charset, for text.
    headers["Content-Type"] = "application/json"
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


def no_access():
    return answer({"message": "Missing Access", "code": 50001}, 403)


def mentioned_by(body):
    """Whom a message's text mentions. An edit of the text works that out anew."""
    allowed = body.get("allowed_mentions", {"parse": ["users"]})
    named = dict.fromkeys(re.findall(r"<@(\d+)>", body.get("content") or ""))
    listed = set(map(str, allowed.get("users", [])))
    return [user(one) for one in named if "users" in allowed["parse"] or one in listed]


# A fault is given the request, and a function that carries it out.


def status(number, code=0, **headers):
    async def fault(request, carry_out):
        return answer({"message": "A fault", "code": code}, number, **headers)

    return fault


def rate_limit(seconds):
    async def fault(request, carry_out):
        body = {"message": "You are being rate limited.", "retry_after": seconds, "global": False}
        return answer(body, 429, Via="1.1 google")

    return fault


async def no_answer(request, carry_out):
    await carry_out()
    await asyncio.Event().wait()


async def reset(request, carry_out):
    response = await carry_out()
    no_lingering = struct.pack("ii", 1, 0)
    own_end = request.transport.get_extra_info("socket")
    own_end.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, no_lingering)
    request.transport.abort()
    return response


@dataclass
class Interaction:
    payload: dict
    acknowledged: bool = False
    replies: list = field(default_factory=list)


class Discord:
    def __init__(self):
        self.token = f"bot.{token_hex(16)}.token"
        application = {"id": str(APPLICATION), "flags": 0}
        guilds = [{"id": str(GUILD), "unavailable": True}]
        ready = {"user": user(APPLICATION), "guilds": guilds, "application": application}
        self.gateway = Gateway(self.token, ready, self._guild)
        self.limits = Limits()
        self.threads = {}
        # The private threads that the bot is not in, and the places where it has never been.
        self.closed_to_bot = {GROUP_CHAT, FOREIGN_CHANNEL}
        self.requests = []
        self.messages = defaultdict(list)
        self.interactions = {}
        self.commands, self.emoji = [], []
        # The messages that would be returned in place of a repeat, by nonce.
        self.nonces = {}
        self.repeats_dropped = 0
        self.archived, self.locked = set(), set()
        self.edits_refused = 0
        self.unknown_routes = []
        self.faults = []
        self._ids = count(10**17)
        self._runner = None
        # Bound at once, so that until `listen` the port is ours and refuses connections.
        self._socket = socket.socket()
        self._socket.bind(("127.0.0.1", 0))
        self.port = self._socket.getsockname()[1]

    async def listen(self):
        middlewares = [self._with_faults, self._with_limits]
        app = web.Application(middlewares=middlewares, client_max_size=10 * 2**20)
        ours, hook = f"/api/applications/{APPLICATION}", f"/api/webhooks/{APPLICATION}/{{token}}"
        routes = [
            ("GET", "/api/users/@me", lambda body: user(APPLICATION)),
            ("GET", "/api/oauth2/applications/@me", self._application),
            ("GET", f"{ours}/commands", lambda body: self.commands),
            ("PUT", f"{ours}/commands", self._overwrite_commands),
            ("GET", f"{ours}/emojis", lambda body: {"items": self.emoji}),
            ("POST", f"{ours}/emojis", self._create_emoji),
            ("POST", "/api/users/@me/channels", self._open_dm),
            ("POST", "/api/channels/{channel}/threads", self._start_thread),
            ("POST", "/api/channels/{channel}/messages", self._send),
            ("PATCH", "/api/channels/{channel}/messages/{message}", self._edit),
            ("POST", "/api/interactions/{number}/{token}/callback", self._acknowledge),
            ("PATCH", hook + "/messages/@original", self._reply),
            ("POST", hook, self._reply),
        ]
        for method, path, route in routes:
            app.router.add_route(method, path, self._handler(route))
        app.router.add_get("/gateway", self.gateway.serve)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.05)
        await self._runner.setup()
        await web.SockSite(self._runner, self._socket).start()

    async def close(self):
        if self._runner:
            await self._runner.cleanup()
        self._socket.close()

    def fail(self, method, pattern, *faults):
        """Each fault takes one matching request, in turn."""
        self.faults += [(method, pattern, fault) for fault in faults]

    @web.middleware
    async def _with_faults(self, request, handler):
        path = request.path.removeprefix("/api")
        self.requests.append((request.method, path))
        if request.match_info.http_exception:
            self.unknown_routes.append((request.method, path))
        for entry in self.faults:
            if fnmatch(request.method, entry[0]) and fnmatch(path, entry[1]):
                self.faults.remove(entry)
                return await entry[2](request, lambda: handler(request))
        return await handler(request)

    @web.middleware
    async def _with_limits(self, request, handler):
        found = request.match_info
        # Answers to interactions do not count.
        if found.http_exception or "token" in found or request.path == "/gateway":
            return await handler(request)
        route = found.route.resource.canonical
        headers, refusal = self.limits.take(request.method, route, found.get("channel"))
        response = answer(refusal, 429) if refusal else await handler(request)
        response.headers.update(headers)
        return response

    def _handler(self, route):
        async def handle(request):
            authorised = request.headers.get("Authorization") == f"Bot {self.token}"
            if not authorised and "token" not in request.match_info:
                return answer({"message": "401: Unauthorized", "code": 0}, 401)
            try:
                body = await _body(request)
            except (ConnectionError, ValueError):
                return answer({"message": "Cut short", "code": 0}, 400)
            result = route(body, **request.match_info)
            return result if isinstance(result, web.Response) else answer(result)

        return handle

    # The routes.

    def _application(self, body):
        texts = dict.fromkeys(("name", "description", "verify_key"), "Anachrony")
        flags = {"bot_public": True, "bot_require_code_grant": False}
        return {"id": str(APPLICATION), "icon": None, "owner": user(1), **texts, **flags}

    def _overwrite_commands(self, body):
        self.commands = [
            command | {"id": str(next(self._ids)), "application_id": str(APPLICATION)}
            for command in body
        ]
        return self.commands

    def _create_emoji(self, body):
        self.emoji.append({"id": str(next(self._ids)), "name": body["name"]})
        return self.emoji[-1]

    def _open_dm(self, body):
        person = int(body["recipient_id"])
        return {"id": str(person + DM_OFFSET), "type": 1, "recipients": [user(person)]}

    def _guild(self):
        seen = [one for number, one in self.threads.items() if number not in self.closed_to_bot]
        return {"id": str(GUILD), "name": "Friends", "unavailable": False, "threads": seen}

    def _new_thread(self, number, parent, kind, name):
        state = {"archived": False, "auto_archive_duration": 60, "archive_timestamp": None}
        self.threads[number] = {
            "id": str(number),
            "guild_id": str(GUILD),
            "parent_id": str(parent),
            "owner_id": "1",
            "type": kind,
            "name": name,
            "message_count": 0,
            "member_count": 1,
            "thread_metadata": state,
        }
        return self.threads[number]

    def _start_thread(self, body, channel):
        return self._new_thread(5000 + len(self.threads), channel, body["type"], body["name"])

    def _message(self, channel, body):
        files = [
            {"id": "1", "size": 1, "filename": file["filename"], "url": "", "proxy_url": ""}
            for file in body.get("attachments", [])
        ]
        return {
            "id": str(next(self._ids)),
            "channel_id": str(channel),
            "type": 0,
            "author": user(APPLICATION),
            "content": body.get("content", ""),
            "components": body.get("components", []),
            "attachments": files,
            "mentions": mentioned_by(body),
            "nonce": body.get("nonce"),
        }

    def _send(self, body, channel):
        if len(body["nonce"]) > 25:
            return answer({"message": "Invalid Form Body", "code": 50035}, 400)
        if int(channel) in self.closed_to_bot:
            return no_access()
        if int(channel) in self.locked:
            return answer({"message": "Thread is locked", "code": 160005}, 403)
        self.archived.discard(int(channel))
        if body.get("enforce_nonce") and body["nonce"] in self.nonces:
            self.repeats_dropped += 1
        else:
            self.nonces[body["nonce"]] = self._message(channel, body)
            self.messages[int(channel)].append(self.nonces[body["nonce"]])
        return self.nonces[body["nonce"]]

    def _edit(self, body, channel, message):
        if int(channel) in self.archived:
            self.edits_refused += 1
            return answer({"message": "Thread is archived", "code": 50083}, 400)
        for stored in self.messages[int(channel)]:
            if stored["id"] == message:
                stored |= {key: body[key] for key in ("content", "components") if key in body}
                if "content" in body:
                    stored["mentions"] = mentioned_by(body)
                return stored
        return answer({"message": "Unknown Message", "code": 10008}, 404)

    def _acknowledge(self, body, number, token):
        interaction = self.interactions[token]
        if interaction.acknowledged:
            return answer({"message": "Already acknowledged.", "code": 40060}, 400)
        interaction.acknowledged = True
        return {"interaction": {"id": number, "type": interaction.payload["type"]}}

    def _reply(self, body, token):
        interaction = self.interactions[token]
        interaction.replies.append(body.get("content", ""))
        return self._message(interaction.payload["channel"]["id"], body)

    # What people do.

    def starts_private_thread(self, number):
        """The bot is not in it, and so hears nothing of it."""
        self._new_thread(number, 1, PRIVATE_THREAD, "private")
        self.closed_to_bot.add(number)

    async def mentions_bot(self, thread):
        """That adds it to a private thread."""
        self.closed_to_bot.discard(thread)
        await self.gateway.dispatch("THREAD_CREATE", self.threads[thread])

    def is_offered(self, command, channel):
        """Whether someone who has added the application to their account sees the command there."""
        (held,) = [one for one in self.commands if one["name"] == command.split()[0]]
        # What a command leaves open, a new application allows.
        installs = held.get("integration_types") or [SERVER_INSTALL, USER_INSTALL]
        contexts = held.get("contexts") or [IN_SERVER, IN_BOT_DM, IN_OTHER_DM]
        install, context = _origin(channel)
        return install in installs and context in contexts

    async def types(self, person, channel, command, **options):
        name, *subcommand = command.split()
        given = [{"name": key, "type": 3, "value": value} for key, value in options.items()]
        if subcommand:
            given = [{"name": subcommand[0], "type": 1, "options": given}]
        data = {"id": "1", "name": name, "type": 1, "options": given}
        return await self._interact(COMMAND, person, channel, data)

    async def presses(self, person, channel, custom_id):
        data = {"custom_id": custom_id, "component_type": 2}
        message = self._message(channel, {})
        return await self._interact(COMPONENT, person, channel, data, message=message)

    async def _interact(self, kind, person, channel, data, **more):
        everything = str(2**53 - 1 - MODERATING)
        install, context = _origin(channel)
        owner = GUILD if install == SERVER_INSTALL else person
        plain = {
            "id": str(channel),
            "type": TEXT_CHANNEL,
            "name": f"table-{channel}",
            "position": 0,
        }
        payload = {
            "id": str(next(self._ids)),
            "application_id": str(APPLICATION),
            "type": kind,
            "token": token_hex(20),
            "version": 1,
            "attachment_size_limit": 10 * 2**20,
            "app_permissions": everything,
            "authorizing_integration_owners": {str(install): str(owner)},
            "context": context,
            "guild_id": str(FOREIGN_GUILD if channel == FOREIGN_CHANNEL else GUILD),
            "channel": self.threads.get(channel, plain),
            "member": {"user": user(person), "roles": [], "flags": 0, "permissions": "0"},
            "data": data,
            **more,
        }
        if context != IN_SERVER:
            del payload["guild_id"], payload["member"]
            payload |= {"user": user(person), "channel": self._open_dm({"recipient_id": person})}
        if context == IN_OTHER_DM:
            payload["channel"] |= {"id": str(channel), "type": GROUP_DM}
        interaction = self.interactions[payload["token"]] = Interaction(payload)
        await self.deliver(interaction)
        return interaction

    async def deliver(self, interaction):
        await self.gateway.dispatch("INTERACTION_CREATE", interaction.payload)


def _origin(channel):
    """The install through which a command in that channel comes, and its context."""
    if channel == GROUP_CHAT:
        return USER_INSTALL, IN_OTHER_DM
    if channel == FOREIGN_CHANNEL:
        return USER_INSTALL, IN_SERVER
    return SERVER_INSTALL, IN_BOT_DM if channel > DM_OFFSET else IN_SERVER


async def _body(request):
    if request.content_type.startswith("multipart/"):
        return json.loads((await request.post())["payload_json"])
    return await request.json() if request.body_exists else None
