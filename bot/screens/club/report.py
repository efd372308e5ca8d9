"""`/report`: a player's word to the bot's host, with what is needed to look into it."""

from contextlib import suppress
from typing import Annotated

from bot.host import reports
from bot.screens.kit import text
from bot.screens.kit.commands import Argument, Section, command
from bot.screens.kit.game_commands import WHICH_GAME, find_table
from bot.screens.kit.request import Declined, Request, require_pace
from bot.screens.kit.screen import Screen
from bot.store.club.bulletins import Bulletin
from bot.tables.model.refusals import Refused
from bot.tables.model.table import Table
from engine.publishing import NothingToPublish
from render.catalogue import N_, _

LONGEST = 500


@command("report", N_("Tell the bot's host that something is wrong"), section=Section.YOURS)
async def report(
    request: Request,
    what: Annotated[str, Argument(N_("What happened, in a sentence"), between=(1, LONGEST))],
    game: Annotated[str | None, WHICH_GAME] = None,
) -> Screen:
    if not (sentence := text.plain(what, LONGEST)):
        raise Declined(_("Say in a sentence what happened."))
    table = await _table_meant(request, game)
    require_pace(request.services.report_pace, request.person.id)
    bulletin = Bulletin(
        guild_id=0,
        kind="report",
        subject=table.id if table else 0,
        number=table.row.head if table else -1,
        user_id=request.person.id,
        text=sentence,
        file=await _record(request, table) if table else None,
        created_at=request.tables.clock(),
    )
    await request.club.bulletins.add(bulletin)
    request.club.on_work()
    if bulletin.file is None:
        return Screen(_("Thank you. The bot's host gets your report."))
    return Screen(
        _(
            "Thank you. The bot's host gets your report, with this game's moves so far. They hold "
            "no names, and no pick or roll that is still secret."
        )
    )


async def _table_meant(request: Request, game: str | None) -> Table | None:
    """The game that the report is about. It may be about none."""
    if request.in_dm and not await request.tables.played_by(request.person.id):
        game = None
        if not await request.tables.last_played_in(request.channel_id):
            return None
    with suppress(Refused):
        return await find_table(request, game)
    return None


async def _record(request: Request, table: Table) -> bytes | None:
    with suppress(Refused, NothingToPublish):
        return await request.tables.archive.export_without_names(table)
    return None


def report_screen(bulletin: Bulletin) -> Screen:
    """The message in the host's channel. Like the log, it is in English."""
    about = reports.about(bulletin.subject, bulletin.number)
    screen = Screen(f"🐞 Report from <@{bulletin.user_id}>: {about}", text.escaped(bulletin.text))
    if bulletin.file:
        screen.download = f"anachrony-{bulletin.subject}.json", bulletin.file
    return screen
