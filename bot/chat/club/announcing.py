"""Turning one bulletin into what Discord shows: a tag, a ping, a result or a league's news."""

import asyncio
import logging
from dataclasses import dataclass
from typing import Any

import discord

from bot.chat.wire.emoji import Icons
from bot.chat.wire.failures import (
    SEND_ERRORS,
    UNKNOWN_MESSAGE,
    channel_is_closed,
    code_of,
    may_mend,
    summary,
)
from bot.chat.wire.layout import lay_out
from bot.chat.wire.premises import GuildPremises
from bot.club.premises import Tag
from bot.host.reports import ReportDesk
from bot.screens.club import league_messages, posts
from bot.screens.club.report import report_screen
from bot.screens.kit.screen import Screen
from bot.services import Services
from bot.store.club.bulletins import Bulletin
from bot.store.club.leagues import League
from bot.store.club.servers import ServerSettings
from bot.tables.model.languages import spoken_at
from bot.tables.model.table import Table
from render.catalogue import speaking

log = logging.getLogger(__name__)

# So that opening lobbies is no way to ring a role's phones over and over.
HOSTS_PING_SECONDS = 10 * 60
_ABOUT_A_LEAGUE = ("entrants", "round", "standings", "cut_short", "removed", "corrected")


@dataclass(frozen=True)
class Announcer:
    """Sends bulletins. Their words are made now, from what is stored."""

    client: discord.Client
    services: Services
    icons: Icons
    reports: ReportDesk

    async def send(self, bulletin: Bulletin) -> None:
        if bulletin.kind == "report":
            await self._report(bulletin)
        elif bulletin.kind in _ABOUT_A_LEAGUE:
            league = await self.services.club.leagues.get(bulletin.guild_id, bulletin.subject)
            with speaking(league.row.language):
                await self._tell_of_league(bulletin, league)
        else:
            await self._tell_of_game(bulletin, await self.services.tables.get(bulletin.subject))

    async def _post(
        self, bulletin: Bulletin, channel_id: int, screen: Screen, role_id: int | None = None
    ) -> discord.Message:
        channel, message = self.client.get_partial_messageable(channel_id), lay_out(screen)
        # The same on every attempt, so that Discord drops a repeat after a crash.
        extras: dict[str, Any] = {"nonce": f"b{bulletin.created_at:x}-{bulletin.id}"}
        if role_id:
            extras["allowed_mentions"] = discord.AllowedMentions(roles=[discord.Object(role_id)])
        return await self.icons.sending(
            lambda emoji: channel.send(**message.to_send(emoji) | extras)
        )

    # Games.

    async def _tell_of_game(self, bulletin: Bulletin, table: Table) -> None:
        premises = GuildPremises(self.client, table.row.guild_id)
        settings = await self.services.club.servers.settings(table.row.guild_id)
        if bulletin.kind == "looking":
            await self._ping_role(bulletin, table, settings, premises)
            return
        await self._tag(premises, table)
        if bulletin.kind in ("over", "void"):
            await self._post_result(bulletin, table, settings, premises)

    async def _tag(self, premises: GuildPremises, table: Table) -> None:
        row = table.row
        # A rematch may have taken its place.
        status = (await self._now_in_channel(table)).row.status
        tag: Tag = "open" if status == "lobby" else "playing" if status == "playing" else "finished"
        try:
            await premises.tag(row.channel_id, row.parent_id, tag)
        except SEND_ERRORS as error:
            if may_mend(error) and not channel_is_closed(error):
                raise
            log.info("game %d: could not tag its post: %s", table.id, summary(error))

    async def _now_in_channel(self, table: Table) -> Table:
        tables = self.services.tables
        return await tables.open_in(table.row.channel_id) or table

    async def _ping_role(
        self, bulletin: Bulletin, table: Table, settings: ServerSettings, premises: GuildPremises
    ) -> None:
        row, role_id = table.row, settings.ping_role_id
        # In a private thread, the mention would let the whole role in.
        if not (role_id and premises.governing(row.channel_id, row.parent_id)):
            return
        directory, lately = self.services.club.directory, row.created_at - HOSTS_PING_SECONDS
        if posts.is_looking(table) and not await directory.opened_another_since(row, lately):
            with speaking(spoken_at(table)):
                screen = posts.open_game_screen(table, role_id)
            await self._post(bulletin, row.channel_id, screen, role_id)

    async def _post_result(
        self, bulletin: Bulletin, table: Table, settings: ServerSettings, premises: GuildPremises
    ) -> None:
        row, channel_id = table.row, settings.results_id
        if channel_id is None or channel_id == row.channel_id or not posts.has_result(table):
            return
        if premises.is_more_private(row.channel_id, row.parent_id, than=channel_id):
            return
        changes = await self.services.club.ladder.changes(table.id)
        with speaking(settings.language or spoken_at(table)):
            screen = posts.result_screen(table, changes, voided=bulletin.kind == "void")
        await self._post(bulletin, channel_id, screen)

    # Leagues.

    async def _tell_of_league(self, bulletin: Bulletin, league: League) -> None:
        if bulletin.kind == "entrants":
            await self._show_entrants(bulletin, league)
            return
        if bulletin.kind == "round":
            screen = league_messages.round_screen(league, bulletin.number)
        elif bulletin.user_id:
            screen = league_messages.referees_screen(league, bulletin)
        else:
            painters = self.services.painters
            screen = await league_messages.standings_post(league, bulletin.number, painters)
        if bulletin.kind == "corrected":
            screen.body.insert(0, league_messages.correction_text())
        await self._post(bulletin, league.row.channel_id, screen)

    async def _show_entrants(self, bulletin: Bulletin, league: League) -> None:
        """Edits the sign-up message, or posts it if it is missing while people can still join."""
        row = league.row
        screen = league_messages.sign_up_screen(league, self.services.components)
        if row.message_id:
            channel = self.client.get_partial_messageable(row.channel_id)
            try:
                await channel.get_partial_message(row.message_id).edit(
                    **lay_out(screen).to_edit({})
                )
            except discord.NotFound as error:
                if code_of(error) != UNKNOWN_MESSAGE:
                    raise
            else:
                return
        if row.stage == "signing_up":
            settings = await self.services.club.servers.settings(row.guild_id)
            # In a private thread, the mention would let the whole role in.
            is_open = GuildPremises(self.client, row.guild_id).governing(row.channel_id, None)
            role_id = settings.ping_role_id if is_open and not row.message_id else None
            if role_id:
                screen.body.append(f"<@&{role_id}>")
            message = await self._post(bulletin, row.channel_id, screen, role_id)
            await self.services.club.leagues.note_message(row, message.id)

    # Reports.

    async def _report(self, bulletin: Bulletin) -> None:
        if channel_id := self.reports.channel_id:
            try:
                await self._post(bulletin, channel_id, report_screen(bulletin))
            except SEND_ERRORS as error:
                if may_mend(error) and not channel_is_closed(error):
                    raise
                log.warning("Cannot post in the channel of ANACHRONY_REPORTS: %s", summary(error))
            else:
                return
        await asyncio.to_thread(
            self.reports.write_down,
            bulletin.id,
            bulletin.subject,
            bulletin.number,
            bulletin.text,
            bulletin.file,
        )
