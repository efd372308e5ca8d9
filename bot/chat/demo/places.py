"""Where the demo's page can look from: as each person, at a channel, a thread or their DMs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import discord
from simcord import ChannelHandle, Env, MemberActor, UserHandle
from simcord.backend.models import Channel, Message


@dataclass(frozen=True)
class Place:
    """One person looking at one channel."""

    viewer: MemberActor | UserHandle
    channel: ChannelHandle

    @property
    def key(self) -> str:
        return f"{self.viewer.id}/{self.channel.id}"


class Places:
    """Every place, and how far each has been read. A page opens at the first of `channels`."""

    def __init__(
        self, env: Env, channels: Sequence[ChannelHandle], people: Sequence[MemberActor]
    ) -> None:
        self.channel, self.channels, self.people = channels[0], channels, people
        self._backend = env.backend
        self._last_read: dict[str, int] = {}

    def __iter__(self) -> Iterator[Place]:
        shared = [each for channel in self.channels for each in (channel, *channel.threads)]
        for person in self.people:
            yield from (Place(person, channel) for channel in shared)
            yield Place(person.user, person.user.dm_channel)

    def find(self, key: str) -> Place | None:
        return next((place for place in self if place.key == key), None)

    def look_from(self, here: Place) -> list[dict[str, Any]]:
        """Marks `here` as read, and lists the places for the page's bar."""
        self._last_read[here.key] = max(self._backend.messages.get(here.channel.id, {}), default=0)
        return [self._describe(place) | {"here": place.key == here.key} for place in self]

    def _describe(self, place: Place) -> dict[str, Any]:
        channel = self._backend.get_channel(place.channel.id)
        kind, new = _kind(channel), self._new_in(place)
        return {
            "key": place.key,
            "person": place.viewer.name,
            "channel": str(channel.id),
            "parent": str(channel.parent_id) if channel.is_thread else None,
            "kind": kind,
            "label": {"dm": "DMs", "thread": channel.name}.get(kind, f"#{channel.name}"),
            "tags": self._tags(channel),
            "closed": bool(channel.thread_metadata and channel.thread_metadata.archived),
            "new": bool(new),
            # The number on Discord's red badge.
            "unread": sum(kind == "dm" or self._pings(message, place) for message in new),
        }

    def _new_in(self, place: Place) -> list[Message]:
        read = self._last_read.get(place.key, 0)
        messages = self._backend.messages.get(place.channel.id, {}).values()
        return [message for message in messages if message.id > read and message.visible_to(None)]

    def _pings(self, message: Message, place: Place) -> bool:
        assert place.channel.guild
        member = self._backend.get_member(place.channel.guild.id, place.viewer.id)
        has_role = not set(member.role_ids).isdisjoint(message.ping_role_ids)
        return has_role or place.viewer.id in message.ping_user_ids

    def _tags(self, channel: Channel) -> list[str]:
        if not channel.parent_id:
            return []
        offered = self._backend.get_channel(channel.parent_id).available_tags
        return [tag["name"] for tag in offered if int(tag["id"]) in channel.applied_tags]


def _kind(channel: Channel) -> str:
    if channel.guild_id is None:
        return "dm"
    if channel.is_thread:
        return "thread"
    return "forum" if channel.type == discord.ChannelType.forum.value else "text"
