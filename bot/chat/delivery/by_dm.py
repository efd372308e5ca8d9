"""Reaching a game's people by DM while its channel is lost."""

import logging
import sqlite3
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import discord

from bot.chat.delivery import lost_channels
from bot.chat.delivery.lost_channels import Loss
from bot.chat.delivery.posting import Courier
from bot.chat.wire.failures import SEND_ERRORS, log_failure
from bot.screens.kit import text
from bot.screens.kit.buttons import links
from bot.screens.kit.screen import Screen
from bot.screens.kit.viewer import Viewer
from bot.screens.play.panel import panel
from bot.screens.table import notices
from bot.store.rows import OutboxRow
from bot.tables.model.locks import Locks
from bot.tables.model.posts import (
    LetterPost,
    PanelPost,
    QuestionPost,
    ReminderPost,
    TurnPost,
    WaitingPost,
    decode_post,
    encode_post,
)
from bot.tables.model.table import Table
from bot.tables.play.reminders import is_resting
from render.catalogue import _, speaking

if TYPE_CHECKING:
    from bot.chat.client import Bot

log = logging.getLogger(__name__)

# These are for one person, so after the DM nothing is left to tell the channel.
_PERSONAL = (PanelPost, LetterPost, ReminderPost, QuestionPost)


async def take_detour(bot: "Bot", table: Table, loss: Loss, alert_lock: Locks) -> None:
    """Each step is saved, so after a failure or a crash it goes on from there."""
    outbox = bot.outbox
    # A game that is played in a DM has no other way to its player.
    reachable = not table.in_dm
    if reachable and table.row.status == "playing":
        for seat in table.people():
            with speaking(table.preferences_of(seat).speaks):
                told = seat not in loss.told and await _tell(bot, table, loss, seat, alert_lock)
            if told:
                loss.told.append(seat)
                await lost_channels.save(outbox, table, loss)
    for row in await outbox.after(table.id, loss.through):
        # Loaded after the post was, so that it is never older.
        present = await bot.tables.get(table.id)
        if present.row.channel_id != table.row.channel_id:
            return
        if reachable:
            await _divert(Detour(bot, present, row, alert_lock))
        loss.through = row.id
        await lost_channels.save(outbox, table, loss)
    if not loss.keeps_posts(table.loaded_at):
        await outbox.remove_through(table.id, loss.through)
        if not table.is_open:
            await outbox.forget_dm_channels(table.id)


async def _tell(bot: "Bot", table: Table, loss: Loss, seat: int, alert_lock: Locks) -> bool:
    lines = [
        _("⚠️ The channel of your game in {title} has been deleted.")
        if loss.gone
        else _("⚠️ I can no longer post in the channel of your game in {title}."),
        _("Nothing is lost. Type `/game move` in another channel to move the game there."),
        _("Until then I ping you here, and you can play here."),
    ]
    title = text.escaped(text.plain(table.row.title, 80))
    screen = Screen("\n".join(lines).format(title=title), rows=[links(table, "play")])
    # No post stands behind it. A negative id gives it a nonce that no post has.
    return await Detour(bot, table, OutboxRow(-table.id, b"", 0), alert_lock).write_to(seat, screen)


async def _divert(detour: "Detour") -> None:
    try:
        await detour.deliver()
        if isinstance(decode_post(detour.row.post), _PERSONAL):
            await detour.bot.outbox.remove(detour.row)
    except (*SEND_ERRORS, sqlite3.Error):
        raise
    except Exception as error:
        log_failure(log, error, f"game {detour.table.id}: could not turn a message into a DM")


@dataclass(frozen=True)
class Detour(Courier):
    """A courier that never touches the channel."""

    async def write_to(self, seat: int, screen: Screen, silent: bool = False) -> bool:
        resting = is_resting(self.table.preferences_of(seat), self.table.loaded_at)
        return await self._dm(seat, screen, silent or resting) is not None

    def _waits_for_dm(self, error: Exception) -> bool:
        return not isinstance(error, discord.Forbidden)

    async def _show_lobby(self) -> None:
        """Nobody waits for a move in a lobby."""

    async def _show_who_is_missing(self, news: WaitingPost) -> None:
        """The panels show it."""

    async def _announce_turn(self, post: TurnPost) -> None:
        table = self.table
        if post.through != table.row.told_through:
            return
        if table.row.status == "finished":
            await self._show_the_end()
            return
        for seat in post.ping:
            asking = PanelPost(seat, post.through, table.seats[seat].prompt)
            row = OutboxRow(self.row.id, encode_post(asking), 0)
            sent = await self.bot.outbox.recall(table.id, f"dm/{seat}")
            if table.seats[seat].waiting_since and not (sent and sent[1] == row.post):
                await replace(self, row=row).deliver()

    async def _show_the_end(self) -> None:
        table = self.table
        for seat in table.people():
            text_only = table.preferences_of(seat).text_only
            viewer = Viewer(table.seats[seat].user_id or 0, text_only=text_only)
            with self._to(seat):
                await self.write_to(seat, await panel(self.bot.tables.archive, table, viewer))

    async def _send_reminder(self, seat: int, silent: bool) -> None:
        with self._to(seat):
            await self._dm(seat, notices.reminder_screen(self.table, seat, by_dm=True), silent)

    async def _announce(self, screen: Screen, silent: bool = False) -> None:
        """Everyone gets what the channel would have shown, and it rings for those it would ping."""
        table = self.table
        personal = isinstance(decode_post(self.row.post), _PERSONAL)
        letter = replace(screen, content=f"{text.game_link(table)}\n{screen.content}", ping=())
        for seat in table.people():
            pinged = table.seats[seat].user_id in screen.ping
            if pinged or not personal:
                await self.write_to(seat, letter, silent or not pinged)
