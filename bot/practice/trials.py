"""Private copies of a game.

In a copy of a running game one person plays every seat. In a copy of a finished game they play
their own, against computers.
"""

import asyncio
import secrets
from dataclasses import dataclass
from random import Random

from bot.host.workers import Workers
from bot.practice.reviews import seat_played_by
from bot.store.personal import Personal
from bot.store.rows import TrialRow
from bot.tables.model.locks import Locks
from bot.tables.model.refusals import Refused, Why
from bot.tables.model.table import Table
from bot.tables.play.thinking import LEVELS
from engine import Event, Game, IllegalMove, Unreadable, View
from engine.agents import AGENTS

STEPS_TOLD = 4
# More than a whole game of four takes.
MOST_STEPS = 1500
# Who plays a person's seat in somebody else's copy.
STAND_IN = "hard"


@dataclass(frozen=True)
class Trial:
    """A private copy as it stands now."""

    # The view of the seat to move.
    view: View
    prompt: int
    # How many choices can be taken back.
    steps: int
    # The public events of the last few steps.
    events: list[Event]


class Trials:
    """Keeps each person's one private copy of a game. It is made from their view, not the game."""

    def __init__(self, personal: Personal, thinkers: Workers | None = None) -> None:
        """With no `thinkers`, computers think in a thread."""
        self._personal = personal
        self._think = thinkers.run if thinkers else asyncio.to_thread
        self._lock = Locks()

    async def start(self, table: Table, user_id: int) -> Trial:
        """Copies a running game as it stands."""
        table.require_playing()
        return await self.start_from(table, user_id, table.view(table.require_seat(user_id)))

    async def start_from(self, table: Table, user_id: int, view: View) -> Trial:
        """Copies a position that the person saw in that game."""
        seed = secrets.randbits(128)
        start = view.sample(seed).save()
        async with self._lock(user_id):
            earlier = await self._personal.trial(table.id, user_id)
            row = TrialRow(earlier.prompt if earlier else 0, str(seed), start, [])
            return await self._save(table, user_id, row)

    async def current(self, table: Table, user_id: int) -> Trial:
        return await _played(table, user_id, await self._load(table, user_id))

    async def step(self, table: Table, user_id: int, prompt: int, key: str | None) -> Trial:
        """Makes a choice for the seat to move or, with no key, takes the person's last one back."""
        async with self._lock(user_id):
            row = await self._load(table, user_id)
            view = (await _played(table, user_id, row)).view
            if row.prompt != prompt:
                raise Refused(Why.STALE)
            if key is None:
                for last in _own_steps(table, user_id, row)[-1:]:
                    del row.moves[last:]
            elif view.seat is None or key not in view.options():
                raise Refused(Why.ILLEGAL)
            elif len(row.moves) >= MOST_STEPS:
                raise Refused(Why.TRIAL_TOO_LONG)
            else:
                row.moves.append((view.seat, key))
            return await self._save(table, user_id, row)

    async def _load(self, table: Table, user_id: int) -> TrialRow:
        row = await self._personal.trial(table.id, user_id)
        if table.is_open or row is None:
            table.require_playing()
            table.require_seat(user_id)
        if row is None:
            raise Refused(Why.NO_TRIAL)
        return row

    async def _save(self, table: Table, user_id: int, row: TrialRow) -> Trial:
        row.prompt += 1
        if computers := _computers(table, user_id):
            row.moves += await self._think(_answers, row, computers)
        trial = await _played(table, user_id, row)
        await self._personal.set_trial(table.id, user_id, row)
        return trial


def _computers(table: Table, user_id: int) -> dict[int, str]:
    """By seat, the level of each computer in the person's copy."""
    if table.is_open:
        return {}
    own_seat = seat_played_by(table, user_id)
    return {
        number: seat.agent if seat.agent and seat.agent in LEVELS else STAND_IN
        for number, seat in enumerate(table.seats)
        if number != own_seat
    }


def _own_steps(table: Table, user_id: int, row: TrialRow) -> list[int]:
    """The indices of the copy's moves that the person made."""
    computers = _computers(table, user_id)
    return [index for index, (seat, _key) in enumerate(row.moves) if seat not in computers]


def _answers(row: TrialRow, computers: dict[int, str]) -> list[tuple[int, str]]:
    """What the computers play in a copy until only the person is waited for."""
    game, answers = Game.load(row.start, int(row.seed)), []
    for move in row.moves:
        game.apply(*move)
    chance = Random(f"{row.seed}/{len(row.moves)}")
    while seats := [seat for seat in game.waiting() if seat in computers]:
        answers.append((seats[0], AGENTS[computers[seats[0]]](game.view(seats[0]), chance)))
        game.apply(*answers[-1])
    return answers


async def _played(table: Table, user_id: int, row: TrialRow) -> Trial:
    """Plays a copy's moves from its start. Unlike a real game it has no snapshots to keep."""
    try:
        game = Game.load(row.start, int(row.seed))
        steps = await asyncio.to_thread(lambda: [game.apply(*move) for move in row.moves])
    except (IllegalMove, Unreadable):
        raise Refused(Why.NO_TRIAL) from None
    own_seat, waiting = table.seat_of(user_id), game.waiting()
    # A pick that the person has sealed in the real game is theirs to make again here.
    picked = not steps and own_seat is not None and bool(game.options(own_seat))
    seat = own_seat if picked or own_seat in waiting else next(iter(waiting), None)
    own_steps = _own_steps(table, user_id, row)
    latest = steps[-STEPS_TOLD:] if table.is_open else steps[max(own_steps, default=0) :]
    told = [event for events in latest for event in events if event.visible_to(None)]
    return Trial(game.view(seat), row.prompt, len(own_steps), told)
