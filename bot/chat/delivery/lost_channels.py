"""What is remembered about a channel that is deleted, or that the bot is kept out of."""

import logging

from msgspec import Struct, field, json

from bot.store.outbox import Outbox
from bot.store.rows import DAY
from bot.tables.model.table import Table

log = logging.getLogger(__name__)

TOPIC = "lost"
# An admin who is only rearranging permissions should alarm nobody.
GRACE_SECONDS = 5 * 60
# For this long a closed channel's messages are kept, in case it opens again.
KEPT_SECONDS = 7 * DAY


class Loss(Struct):
    """That a game's channel is lost, and what has been done about it. It is a stored format."""

    since: int
    gone: bool
    # The seats that have been told how to move the game.
    told: list[int] = field(default_factory=list)
    # The last post of the outbox for which DMs have stood in.
    through: int = 0

    @property
    def counts_at(self) -> int:
        """The moment from which the players are told, and DMs stand in for the channel."""
        return self.since if self.gone else self.since + GRACE_SECONDS

    def keeps_posts(self, now: int) -> bool:
        return not self.gone and now < self.since + KEPT_SECONDS


async def note(outbox: Outbox, table: Table, *, gone: bool) -> Loss:
    """The loss of the table's channel: the one that is known, or a new one from now."""
    stored = await outbox.recall(table.id, TOPIC)
    # A refusal can come in just after the game has moved, so each names its channel.
    if stored and stored[0] == table.row.channel_id:
        loss = json.decode(stored[1], type=Loss)
        loss.gone = gone
        return loss
    log.warning("game %d: its channel is %s", table.id, "gone" if gone else "closed to the bot")
    loss = Loss(table.loaded_at, gone)
    await save(outbox, table, loss)
    return loss


async def save(outbox: Outbox, table: Table, loss: Loss) -> None:
    await outbox.remember(table.id, TOPIC, table.row.channel_id, json.encode(loss))


async def forget(outbox: Outbox, table: Table) -> None:
    await outbox.forget(table.id, TOPIC)
