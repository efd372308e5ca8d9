"""Reading along with the players, and letting their time pass."""

import discord

from tests.bot.chat.test_reminders import DAY, waits_until


class Inbox:
    """The messages that arrive in a channel or in someone's DMs."""

    def __init__(self, channel):
        self._channel = channel
        self._seen = {message.id for message in channel.history()}

    def new(self, saying=""):
        """Those since the last look, as far as they have these words."""
        new = [message for message in self._channel.history() if message.id not in self._seen]
        self._seen |= {message.id for message in new}
        return [message for message in new if saying in message.content]

    def now(self, message):
        """A message as it reads after any edits."""
        return next(one for one in self._channel.history() if one.id == message.id)


def dms_of(player):
    return Inbox(player.user.dm_channel)


class Calendar:
    """Days, counted from the moment at which it was made."""

    def __init__(self, server):
        self._server, self._start = server, server.now

    def date(self, day):
        """That moment as a message shows it."""
        return f"<t:{self._start + int(day * DAY)}:f>"

    async def turns_to(self, *days):
        """Lets the timer look at the games at each of these times."""
        for day in days:
            await waits_until(self._server, self._start + int(day * DAY))


def manager(server, name):
    role = server.guild.create_role(name, permissions=discord.Permissions(manage_channels=True))
    return server.person(name, roles=[role])


async def is_playing(server, channel=None):
    return (await server.table(channel)).row.status == "playing"


async def purifies(player, worker="scientist"):
    return await player.types("place", space="purify", worker=worker)
