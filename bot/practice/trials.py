"""Private copies of a game, in which one person plays every seat."""

import asyncio
import secrets
from dataclasses import dataclass

from bot.store.personal import Personal
from bot.store.rows import TrialRow
from bot.tables.model.locks import Locks
from bot.tables.model.refusals import Refused, Why
from bot.tables.model.table import Table
from engine import Event, Game, IllegalMove, Unreadable, View

STEPS_TOLD = 4
# More than a whole game of four takes.
MOST_STEPS = 1500


@dataclass(frozen=True)
class Trial:
    """A private copy as it stands now."""

    # The view of the seat to move.
    view: View
    prompt: int
    steps: int
    # The public events of the last few steps.
    events: list[Event]


class Trials:
    """Keeps each person's one private copy of a game. It is made from their view, not the game."""

    def __init__(self, personal: Personal) -> None:
        self._personal = personal
        self._lock = Locks()

    async def start(self, table: Table, user_id: int) -> Trial:
        table.require_playing()
        seed = secrets.randbits(128)
        start = table.view(table.require_seat(user_id)).sample(seed).save()
        async with self._lock(user_id):
            earlier = await self._personal.trial(table.id, user_id)
            row = TrialRow(earlier.prompt if earlier else 0, str(seed), start, [])
            return await self._save(table, user_id, row)

    async def current(self, table: Table, user_id: int) -> Trial:
        return await self._played(await self._load(table, user_id), table.seat_of(user_id))

    async def step(self, table: Table, user_id: int, prompt: int, key: str | None) -> Trial:
        """Makes a choice for the seat to move or, with no key, takes the last one back."""
        async with self._lock(user_id):
            row = await self._load(table, user_id)
            view = (await self._played(row, table.seat_of(user_id))).view
            if row.prompt != prompt:
                raise Refused(Why.STALE)
            if key is None:
                del row.moves[-1:]
            elif view.seat is None or key not in view.options():
                raise Refused(Why.ILLEGAL)
            elif len(row.moves) >= MOST_STEPS:
                raise Refused(Why.TRIAL_TOO_LONG)
            else:
                row.moves.append((view.seat, key))
            return await self._save(table, user_id, row)

    async def _load(self, table: Table, user_id: int) -> TrialRow:
        table.require_playing()
        table.require_seat(user_id)
        if (row := await self._personal.trial(table.id, user_id)) is None:
            raise Refused(Why.NO_TRIAL)
        return row

    async def _save(self, table: Table, user_id: int, row: TrialRow) -> Trial:
        row.prompt += 1
        trial = await self._played(row, table.seat_of(user_id))
        await self._personal.set_trial(table.id, user_id, row)
        return trial

    async def _played(self, row: TrialRow, own_seat: int | None) -> Trial:
        """Plays a copy's moves from its start. Unlike a real game it has no snapshots to keep."""
        try:
            game = Game.load(row.start, int(row.seed))
            steps = await asyncio.to_thread(lambda: [game.apply(*move) for move in row.moves])
        except (IllegalMove, Unreadable):
            raise Refused(Why.NO_TRIAL) from None
        waiting = game.waiting()
        # A pick that the person has sealed in the real game is theirs to make again here.
        picked = not steps and own_seat is not None and bool(game.options(own_seat))
        seat = own_seat if picked or own_seat in waiting else next(iter(waiting), None)
        told = [e for events in steps[-STEPS_TOLD:] for e in events if e.visible_to(None)]
        return Trial(game.view(seat), row.prompt, len(steps), told)
