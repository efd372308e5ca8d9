"""What Discord knows of a server's channels and roles, and opening threads in them."""

import logging
from typing import Final

import discord

from bot.chat.wire.failures import SEND_ERRORS, summary, wait_asked
from bot.club.premises import NoThread, Tag, Use
from bot.screens.club.posts import TAG_NAMES, forum_post_text
from bot.screens.kit.places import needed_to_post
from bot.tables.model.table import Person, Place
from render.catalogue import LANGUAGES, _, speaking

log = logging.getLogger(__name__)

WEEK_IN_MINUTES: Final = 10080
_MOST_TAGS_OF_A_FORUM = 20
_MOST_TAGS_OF_A_POST = 5

Home = discord.TextChannel | discord.ForumChannel


def place_of(channel: object, channel_id: int, guild: discord.Guild | None) -> Place:
    """A channel as the home of a game, with no language yet."""
    title = f"#{getattr(channel, 'name', '?')}"
    if guild and guild.name:
        title += f" ({guild.name})"
    parent_id = None
    if isinstance(channel, discord.Thread) and not channel.is_private():
        parent_id = channel.parent_id
    return Place(guild.id if guild else 0, channel_id, title, parent_id=parent_id)


class GuildPremises:
    """One server, from discord.py's cache. It is a `bot.club.premises.Premises`."""

    def __init__(self, client: discord.Client, guild_id: int, here: object = None) -> None:
        """`here` is a request's channel, which Discord has sent along and need not be cached."""
        self._client, self._guild, self._here = client, client.get_guild(guild_id), here

    def governing(self, channel_id: int, parent_id: int | None) -> discord.abc.GuildChannel | None:
        """The channel whose readers can see this one. A private thread has none."""
        if self._guild is None:
            return None
        # An archived thread is not in the cache.
        channel = self._guild.get_channel_or_thread(channel_id)
        if isinstance(channel, discord.Thread):
            return None if channel.is_private() else channel.parent
        return channel or self._guild.get_channel(parent_id or 0)

    def is_more_private(self, channel_id: int, parent_id: int | None, than: int) -> bool:
        own, other = self.governing(channel_id, parent_id), self.governing(than, None)
        if own is None or other is None:
            return True
        guests = _named_readers(own)
        is_public = own.permissions_for(own.guild.default_role).view_channel
        if guests and not is_public and not _named_readers(other) <= guests:
            return True
        return any(
            other.permissions_for(role).view_channel and not own.permissions_for(role).view_channel
            for role in own.guild.roles
            # A bot's own role stands for no reader.
            if not role.is_bot_managed()
        )

    def lacks(self, channel_id: int, use: Use) -> list[str] | None:
        channel = self._guild.get_channel(channel_id) if self._guild else None
        if not isinstance(channel, Home):
            return None
        is_forum = isinstance(channel, discord.ForumChannel)
        needed: tuple[str, ...] = needed_to_post(in_thread=False)
        if use == "threads":
            opening = "send_messages" if is_forum else "create_public_threads"
            needed = (opening, *needed_to_post(in_thread=True))
        held = channel.permissions_for(channel.guild.me)
        if not held.view_channel:
            # Without it, Discord counts all the others as missing too.
            return ["view_channel"]
        if is_forum or use != "threads" or held.send_messages:
            return [name for name in needed if not getattr(held, name)]
        # discord.py takes these two away with Send Messages, which a thread does not need.
        implied = ("embed_links", "attach_files")
        return [name for name in needed if name not in implied and not getattr(held, name)]

    def can_ping(self, role_id: int) -> bool | None:
        role = self._guild.get_role(role_id) if self._guild else None
        if role is None:
            return None
        return role.mentionable or role.guild.me.guild_permissions.mention_everyone

    async def member(self, user_id: int) -> Person | None:
        if self._guild is None:
            return None
        try:
            member = await self._guild.fetch_member(user_id)
        except discord.NotFound:
            return None
        return Person(member.id, member.display_name, member.name, member.bot)

    # Threads.

    async def open_thread(self, home_id: int, name: str, tag: Tag) -> Place:
        home = self._guild.get_channel(home_id) if self._guild else None
        if isinstance(self._here, discord.TextChannel) and self._here.id == home_id:
            home = self._here
        elif not isinstance(home, Home) or self.lacks(home_id, "threads"):
            raise NoThread
        try:
            if isinstance(home, discord.ForumChannel):
                thread, _message = await home.create_thread(
                    name=name,
                    content=forum_post_text(),
                    applied_tags=_usable(home, tag) or _required(home),
                    auto_archive_duration=WEEK_IN_MINUTES,
                )
            else:
                public = discord.ChannelType.public_thread
                thread = await home.create_thread(
                    name=name, type=public, auto_archive_duration=WEEK_IN_MINUTES
                )
        except SEND_ERRORS as error:
            log.warning("could not open a thread: %s", summary(error))
            raise NoThread(wait_asked(error)) from None
        return place_of(thread, thread.id, home.guild)

    def threads_named(self, home_id: int, name: str) -> list[Place]:
        if self._guild is None:
            return []
        wanted = home_id, name, self._guild.me.id, False
        return [
            place_of(thread, thread.id, self._guild)
            for thread in self._guild.threads
            if (thread.parent_id, thread.name, thread.owner_id, thread.locked) == wanted
        ]

    # A forum's tags.

    def lacks_tags(self, home_id: int) -> bool:
        home = self._guild.get_channel(home_id) if self._guild else None
        return isinstance(home, discord.ForumChannel) and bool(_missing_tags(home))

    async def add_tags(self, home_id: int) -> bool:
        home = self._guild.get_channel(home_id) if self._guild else None
        if not isinstance(home, discord.ForumChannel):
            return False
        new = [discord.ForumTag(name=_(TAG_NAMES[tag])) for tag in _missing_tags(home)]
        fit = len(home.available_tags) + len(new) <= _MOST_TAGS_OF_A_FORUM
        if not (new and fit and home.permissions_for(home.guild.me).manage_channels):
            return False
        try:
            await home.edit(available_tags=[*home.available_tags, *new])
        except SEND_ERRORS as error:
            log.warning("could not add tags to a forum: %s", summary(error))
            return False
        return True

    async def tag(self, channel_id: int, parent_id: int | None, tag: Tag) -> None:
        """Gives a forum post this tag, in place of our others. Raises what Discord does."""
        forum = self.governing(channel_id, parent_id)
        if not isinstance(forum, discord.ForumChannel) or not (wanted := _usable(forum, tag)):
            return
        post = self._client.get_channel(channel_id) or await self._client.fetch_channel(channel_id)
        if not isinstance(post, discord.Thread):
            return
        tags = [*wanted, *(one for one in post.applied_tags if _meaning(one) is None)]
        if set(tags) != set(post.applied_tags):
            await post.edit(applied_tags=tags[:_MOST_TAGS_OF_A_POST], archived=False)


def _named_readers(channel: discord.abc.GuildChannel) -> set[int]:
    """The people whom the channel lets in one by one, and not by a role."""
    return {
        target.id
        for target, overwrite in channel.overwrites.items()
        if overwrite.view_channel and not isinstance(target, discord.Role)
    } - {channel.guild.me.id}


def _meaning(tag: discord.ForumTag) -> Tag | None:
    """Which of ours a forum's tag is, by its name in any of our languages."""
    for language in LANGUAGES:
        with speaking(language):
            for meaning, name in TAG_NAMES.items():
                if _(name).casefold() == tag.name.casefold():
                    return meaning
    return None


def _missing_tags(forum: discord.ForumChannel) -> list[Tag]:
    present = set(map(_meaning, forum.available_tags))
    return [tag for tag in TAG_NAMES if tag not in present]


def _usable(forum: discord.ForumChannel, tag: Tag) -> list[discord.ForumTag]:
    """The forum's tag for that, as a list that is empty if it has none which the bot may apply."""
    moderates = forum.permissions_for(forum.guild.me).manage_threads
    found = (one for one in forum.available_tags if _meaning(one) == tag)
    return [one for one in found if moderates or not one.moderated][:1]


def _required(forum: discord.ForumChannel) -> list[discord.ForumTag]:
    """Any one tag, if the forum takes no post without."""
    return [one for one in forum.available_tags if not one.moderated][: forum.flags.require_tag]
