"""A server's channels, as far as the bot has to ask Discord about them."""

from typing import Literal, Protocol

from bot.tables.model.table import Person, Place

# What a forum post is tagged with.
Tag = Literal["open", "playing", "finished"]
# What the bot wants to do in a channel: open threads and play in them, or post.
Use = Literal["threads", "posts"]


class NoThread(Exception):
    """Discord did not open a thread. `seconds` is how long it asks us to wait, or 0."""

    def __init__(self, seconds: int = 0) -> None:
        super().__init__()
        self.seconds = seconds


class Premises(Protocol):
    """One server's channels and roles."""

    def lacks(self, channel_id: int, use: Use) -> list[str] | None:
        """The permissions that the bot is missing for that, or None if the channel is gone."""

    def can_ping(self, role_id: int) -> bool | None:
        """Whether a mention of the role would ring, or None if the role is gone."""

    def is_more_private(self, channel_id: int, parent_id: int | None, than: int) -> bool:
        """Whether someone who sees the channel `than` may be unable to see this one."""

    async def open_thread(self, home_id: int, name: str, tag: Tag) -> Place:
        """Starts a public thread in a text channel, or a post in a forum. Raises `NoThread`."""

    def threads_named(self, home_id: int, name: str) -> list[Place]:
        """The bot's own active threads there that have this name."""

    def lacks_tags(self, home_id: int) -> bool:
        """Whether it is a forum, and any of our tags is missing there."""

    async def add_tags(self, home_id: int) -> bool:
        """Gives a forum the tags that it lacks, if the bot may. Returns whether it did."""

    async def member(self, user_id: int) -> Person | None:
        """That person, or None if they are not in the server."""
