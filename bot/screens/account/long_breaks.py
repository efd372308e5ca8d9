"""The warning for someone who sets a break that is longer than a table will wait."""

from bot.screens.kit import names, text
from bot.screens.kit.request import Request
from bot.screens.kit.screen import Block, Described
from bot.screens.kit.verbs import links
from bot.store.rows import Preferences
from bot.tables.model import consent
from bot.tables.model.table import Table
from render.catalogue import _

# More would leave no room for the settings.
_MOST_LISTED = 4


def _patience(table: Table, seat: int) -> int:
    """For how many seconds the table waits for the seat's player."""
    bank = table.seats[seat].time_bank
    return bank.left if bank and consent.is_timed(table, seat) else consent.absence(table)


def _outlasts(table: Table, seat: int, back_at: int) -> bool:
    """Whether the seat's player could count as absent, or run out of time, before they are back."""
    if not table.is_running or seat not in table.humans() or table.people() == [seat]:
        return False
    soonest = consent.absent_from(table, seat) or table.loaded_at + _patience(table, seat)
    return soonest < back_at


async def games_at_risk(request: Request, preferences: Preferences) -> list[Block]:
    """A warning with a caretaker's button for each such game, or nothing if there is none."""
    user_id = request.person.id
    back_at = max(preferences.away_until or 0, preferences.snoozed_until or 0)
    tables = await request.tables.played_by(user_id)
    at_risk = [table for table in tables if _outlasts(table, table.require_seat(user_id), back_at)]
    if not at_risk or back_at <= request.tables.clock():
        return []
    warning = _(
        "⚠️ Your break does not stop a game's clock, so you could lose a seat before you are back. "
        "A computer can keep it for you: `/game caretaker`. Or agree on `/game pause`."
    )
    caveat = _(
        "-# A caretaker cannot answer for you. A request to end or to undo comes by DM, and goes "
        "ahead if you stay silent for that time."
    )
    blocks: list[Block] = [warning]
    for table in at_risk[:_MOST_LISTED]:
        line = _("{game} waits {time}.")
        time = text.duration(_patience(table, table.require_seat(user_id)))
        line = line.format(game=names.game_link(table), time=time)
        blocks.append(Described(line, *links(table, "caretaker")))
    if more := len(at_risk[_MOST_LISTED:]):
        blocks.append(_("-# And {count} more in `/games`.").format(count=more))
    return [*blocks, caveat]
