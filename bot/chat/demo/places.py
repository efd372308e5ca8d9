"""Where the demo's page can look from: as each person, at the channel, a thread or their DMs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from simcord import ChannelHandle, MemberActor, UserHandle


@dataclass(frozen=True)
class Place:
    """One person looking at one channel."""

    viewer: MemberActor | UserHandle
    channel: ChannelHandle
    label: str

    @property
    def key(self) -> str:
        return f"{self.viewer.id}/{self.channel.id}"


class Places:
    """Every place, and how far each has been read."""

    def __init__(self, channel: ChannelHandle, people: Sequence[MemberActor]) -> None:
        self.channel, self.people = channel, people
        self._last_read: dict[str, int] = {}

    def __iter__(self) -> Iterator[Place]:
        for person in self.people:
            yield Place(person, self.channel, f"#{self.channel.name}")
            yield Place(person.user, person.user.dm_channel, "DMs")
            # A thread's own name is too long for a phone.
            for number, thread in enumerate(self.channel.threads, 1):
                yield Place(person, thread, "Thread" if number == 1 else f"Thread {number}")

    def find(self, key: str) -> Place | None:
        return next((place for place in self if place.key == key), None)

    def look_from(self, here: Place) -> list[dict[str, Any]]:
        """Marks `here` as read, and lists the places for the page's bar."""
        if newest := here.channel.last_message:
            self._last_read[here.key] = newest.id
        return [
            {
                "key": place.key,
                "person": place.viewer.name,
                "label": place.label,
                "unread": self._unread(place),
                "here": place.key == here.key,
            }
            for place in self
        ]

    def _unread(self, place: Place) -> int:
        """The number on Discord's red badge: new DMs, or new messages that mention the person."""
        read, in_dm = self._last_read.get(place.key, 0), place.channel.guild is None
        new = [message for message in place.channel.history() if message.id > read]
        return sum(in_dm or place.viewer.id in message.raw_mentions for message in new)
