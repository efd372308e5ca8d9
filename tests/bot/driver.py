"""The real bot on simcord, behind methods that read like play."""

import re
import sqlite3
from contextlib import asynccontextmanager, closing
from random import Random

import simcord
from simcord import actors

from bot import create_bot
from bot.screens.kit.press import Press
from engine.agents import AGENTS


class Reply(simcord.ResponseMessage):
    """A private reply as a player reads it. The text of a V2 message counts as its content."""

    def __init__(self, response):
        super().__init__(response._env, response._message)

    @property
    def content(self):
        if not self.flags.components_v2:
            return super().content
        return "\n".join(part["content"] for part in parts(self.components) if "content" in part)


def parts(components):
    """Discord's components and all that are nested in them, from the top of the message down."""
    for component in components:
        yield component
        yield from parts(component.get("components", []))
        if "accessory" in component:
            yield component["accessory"]


def controls(message):
    """The buttons and menus of a message, as Discord's payloads."""
    components = [one if isinstance(one, dict) else one.to_dict() for one in message.components]
    return [part for part in parts(components) if "custom_id" in part]


def labels(message):
    return [control["label"] for control in controls(message) if "label" in control]


def menu_options(message):
    return [option for control in controls(message) for option in control.get("options", [])]


def custom_id(message, label):
    (found,) = [c["custom_id"] for c in controls(message) if c.get("label") == label]
    return found


def whole_text(message):
    return "\n".join([message.content, *(embed.description for embed in message.embeds)])


def words(message):
    """Its whole text, without our icons."""
    return re.sub(r"<:\w+:\d+> ", "", whole_text(message))


class Player:
    def __init__(self, server, name, nick=None, roles=()):
        self.server = server
        self.name = name
        self.user = server.env.create_user(name)
        self.member = server.guild.add_member(self.user, nick=nick, roles=roles)
        self.id = self.user.id
        # The private message that the player last had in front of them.
        self.panel = None

    def _reply(self, result):
        assert result.acknowledged
        reply = Reply(result.followups[-1] if result.followups else result.response)
        assert reply.ephemeral or reply.channel_id == self.user.dm_channel.id
        if not result.followups:
            self.panel = reply
        return reply

    def _actor_for(self, message):
        channel_id = getattr(message, "channel_id", None) or self.server.channel_of(message)
        return self.user if channel_id == self.user.dm_channel.id else self.member

    async def types(self, command, channel=None, **options):
        channel = channel or self.server.channel
        return self._reply(await self.member.slash(channel, command, **options))

    async def types_in_dm(self, command, **options):
        return self._reply(await self.user.slash(command, **options))

    async def is_offered(self, command, option, typed="", **filled):
        return await self.member.autocomplete(self.server.channel, command, option, typed, **filled)

    async def presses(self, label, on=None):
        """Presses a button, which may be behind the panel's More button."""
        message = on or self.panel
        if label not in labels(message) and "More…" in labels(message):
            message = await self.presses("More…", on=message)
        return self._reply(await self._actor_for(message).click(message, label=label))

    async def selects(self, *values, on=None):
        """Picks in a menu, which may be on the next page of the table's options."""
        message = on or self.panel
        for _page in range(2):
            offered = {option["value"] for option in menu_options(message)}
            if not set(values) <= offered and "More options…" in labels(message):
                message = await self.presses("More options…", on=message)
        menus = [c for c in controls(message) if "options" in c]
        (menu, *_) = [m for m in menus if set(values) <= {o["value"] for o in m["options"]}]
        actor = self._actor_for(message)
        return self._reply(await actor.select(message, values, custom_id=menu["custom_id"]))

    async def points_at(self, placeholder, *targets, on=None):
        """Picks people, roles or channels in the menu whose placeholder has these words."""
        message = on or self.panel
        (menu,) = [c for c in controls(message) if placeholder in c.get("placeholder", "")]
        targets = [getattr(target, "member", target) for target in targets]
        return self._reply(await self.member.select(message, targets, custom_id=menu["custom_id"]))

    async def picks(self, key, on=None):
        """Chooses an option by whichever control carries it, and confirms if asked."""
        message = on or self.panel
        actor = self._actor_for(message)
        for control in controls(message):
            if control["type"] == 2 and Press.parse(control["custom_id"]).subject == key:
                reply = self._reply(await actor.click(message, custom_id=control["custom_id"]))
                break
        else:
            values = key.removeprefix("warp:").split("+") if key.startswith("warp:") else [key]
            reply = await self.selects(*values, on=message)
        if "Nothing has happened yet" in reply.content:
            return await self.presses(labels(reply)[0])
        return reply

    async def fills_in(self, label, on=None, **answers):
        """Presses a button that opens a form, and submits it. Other boxes stay as they came."""
        message = on or self.panel
        actor = self._actor_for(message)
        shown = await actor.click(message, label=label)
        boxes = [wrapper["component"] for wrapper in shown.modal["components"]]
        filled = {box["custom_id"]: box.get("value", "") for box in boxes}
        return self._reply(await actor.submit_modal(shown, filled | answers))

    async def sends_press(self, custom_id, *values, on=None):
        """A press of a control that is no longer there, or never was. simcord has no such verb."""
        message = on or self.panel
        actor = self._actor_for(message)
        data = {"custom_id": custom_id, "component_type": 3 if values else 2}
        data |= {"values": list(values)} if values else {}
        stored = actors._visible_message(actor, message)
        return self._reply(await actors._component_interaction(actor, stored, data))

    @property
    def dms(self):
        return self.user.dm_channel.history()

    def closes_dms(self):
        path = f"/channels/{self.user.dm_channel.id}/messages"
        self.server.env.inject_error("POST", path, status=403, code=50007, times=None)


class Server:
    def __init__(self, env, database):
        self.env = env
        self.database = database
        self.guild = env.create_guild("Friends")
        self.channel = self.guild.create_text_channel("table")
        self.players = {}

    def person(self, name, **details):
        player = Player(self, name, **details)
        self.players[player.id] = player
        return player

    def channel_of(self, message):
        stores = self.env.backend.messages
        return next(channel for channel, messages in stores.items() if message.id in messages)

    @property
    def messages(self):
        """What everyone in the channel sees."""
        return self.channel.history()

    @property
    def latest(self):
        return self.messages[-1]

    def pings(self):
        """For each message sent to the channel, the people whom it may ping."""
        path = f"/channels/{self.channel.id}/messages"
        sent = [r.json for r in self.env.http_requests if (r.method, r.path) == ("POST", path)]
        return [
            [self.players[int(user)] for user in body["allowed_mentions"].get("users", [])]
            for body in sent
        ]

    def sql(self, query, *values):
        with closing(sqlite3.connect(self.database)) as connection, connection:
            return connection.execute(query, values).fetchall()

    def stored(self):
        """All that a move can change."""
        return [self.sql(f"SELECT * FROM {t}") for t in ("games", "seats", "moves", "snapshots")]

    async def restart(self):
        await self.env.restart_bot(create_bot())

    @property
    def now(self):
        return int(self.env.now().timestamp())

    async def waits(self, seconds, rounds=24):
        """Lets time pass with the bot running, its timer slowed to so many rounds."""
        timer = self.env.bot._on_timer
        usual = timer.seconds
        timer.change_interval(seconds=max(usual, seconds / rounds))
        await self.env.advance_time(seconds)
        timer.change_interval(seconds=usual)
        await self.env.settle()

    async def is_down_for(self, seconds):
        # Or its timer would take one more round after that time.
        self.env.bot.dispatch("disconnect")
        await self.env.settle()
        self.env.backend.advance_clock(seconds)
        await self.restart()

    async def table(self, channel=None):
        return await self.env.bot.services.tables.in_channel((channel or self.channel).id)

    async def to_move(self, channel=None):
        table = await self.table(channel)
        return self.players[table.seats[table.view().waiting()[0]].user_id]

    async def view_of(self, player, channel=None):
        table = await self.table(channel)
        return table.view(table.seat_of(player.id))

    async def good_move(self, player, channel=None):
        view = await self.view_of(player, channel)
        return AGENTS["greedy"](view, Random(view.era))

    async def start_game(self, *players, channel=None, paths=("harmony", "dominance", "progress")):
        host, *guests = players
        await host.types("game new", channel, path=paths[0])
        for guest, path in zip(guests, (*paths[1:], "salvation"), strict=False):
            await guest.types("game join", channel, path=path)
        await host.types("game start", channel)

    async def play_until(self, phase, channel=None):
        """Plain opening moves: the first Leader, three Exosuits and no Warp."""
        while (await self.table(channel)).view().position.state.phase != phase:
            player = await self.to_move(channel)
            options = (await self.view_of(player, channel)).options()
            plain = [k for k in ("power:3", "skip", "warp:none", "pass") if k in options]
            await player.types("choose", channel, option=(plain or options)[0])


@asynccontextmanager
async def running_bot(database):
    """`database` is where ANACHRONY_DB points."""
    env = simcord.Env(create_bot(), settle_timeout=60)
    await env.start()
    try:
        yield Server(env, database)
        env.raise_errors()
    finally:
        await env.shutdown()
