"""Giving each person in a game that is over one notification of the result."""

from collections.abc import Iterable

from bot.chat.delivery.transport import Transport
from bot.screens.table.results import result_dm
from bot.services import Services
from bot.tables.model.table import Table
from render.catalogue import speaking


async def untold(services: Services, table: Table) -> list[int]:
    """The seats whose people have not had it yet."""
    return [n for n in table.people() if not await services.outbox.recall(table.id, _topic(n))]


async def note_told(services: Services, table: Table, seats: Iterable[int]) -> None:
    for seat in seats:
        await services.outbox.remember(table.id, _topic(seat), 0, b"")


async def tell_by_dm(services: Services, transport: Transport, seat: int, ended_by: str) -> bool:
    """Sends the seat's result, and returns whether it arrived."""
    table = transport.table
    changes = await services.club.ladder.changes(table.id)
    with speaking(table.preferences_of(seat).speaks):
        screen = await result_dm(table, seat, services.painters, ended_by, changes)
    if await transport.dm(seat, screen) is None:
        return False
    await note_told(services, table, [seat])
    return True


def _topic(seat: int) -> str:
    return f"result/{seat}"
