"""Reading a game's past: its events, earlier positions, scores by Era and its record."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace

from bot.store.games import Games
from bot.store.rows import SeatRow
from bot.tables.model import seeds
from bot.tables.model.table import Table
from bot.tables.past.history import History, PastMove, Stretch, readable_events
from bot.tables.past.records import begin_again, record_of
from bot.tables.past.salvage import salvage
from engine import Event, Game, Move, Record, Unreadable, View, write_record
from engine.events import PhaseBegan, Unsealed
from engine.model.luck import NoLuck
from engine.publishing import for_publication
from engine.records.standings import totals_at_era_end
from engine.snapshot import decode_events


def _to_next_era(past: list[PastMove]) -> list[Move]:
    """The first of these moves, up to the one that begins the next Era."""
    moves = []
    for move in past:
        moves.append(Move(move.row.seat or 0, move.row.key, tuple(move.events)))
        if any(isinstance(e, PhaseBegan) and e.phase == "preparation" for e in move.events):
            break
    return moves


def _recorded(moves: Sequence[PastMove]) -> list[PastMove]:
    """A pick that was withdrawn is either replaced or never revealed, so no record shows it."""
    return [move for move in moves if not move.row.key.startswith(seeds.WITHDRAW)]


class Archive:
    """Reads what has happened in a game. Only `history` and `record` hold anything secret."""

    def __init__(self, games: Games) -> None:
        self._games = games
        # The latest chart, by game and move. At a game's end every player is shown it.
        self._chart: dict[tuple[int, int], list[list[int]]] = {}

    async def events(
        self, table: Table, after: int = -1, through: int | None = None
    ) -> list[Event]:
        """The public events of a range of moves."""
        return (await self.stretch(table, after, through)).events

    async def stretch(self, table: Table, after: int = -1, through: int | None = None) -> Stretch:
        """The public events of a range of moves, and which of them were a caretaker's doing."""
        last = table.row.head if through is None else through
        rows = await self._games.moves(table.id, after, last)
        moves = [PastMove(row, readable_events(row.events), kept=False) for row in rows]
        # A pick that is revealed in the range may have been sealed before it.
        looks_back = any(move.has(Unsealed) for move in moves)
        caretaken = await self._games.caretaken(table.id, after) if looks_back else ()
        return Stretch.of(moves, caretaken)

    async def events_of(self, table: Table, moves: Sequence[int]) -> list[Event]:
        """The public events of these moves, even if they have been taken back."""
        stored = await self._games.events_of(table.id, moves) if moves else []
        return [event for one in stored for event in readable_events(one) if event.visible_to(None)]

    async def history(self, table: Table) -> History:
        table.require_started()
        return History(*await self._games.past(table.id, table.row.head))

    async def last_standing(self, table: Table, move: int) -> int:
        """That move, or if it was taken back the one that the game returned to."""
        if move == table.row.told_through:
            return move
        return await self._games.move_before(table.id, move + 1)

    async def view_after(self, table: Table, move: int) -> View:
        """The public position after a move whose snapshot is kept."""
        if move == table.row.head:
            return table.view()
        return Game.load(await self._games.snapshot(table.id, move), NoLuck()).view()

    async def scores_by_era(self, table: Table) -> list[list[int]]:
        """Each Era's totals by seat, as if the game had ended with it; the last are the present."""
        key = table.id, table.row.head
        if key not in self._chart:
            self._chart = {key: await self._scores_by_era(table)}
        return self._chart[key]

    async def _scores_by_era(self, table: Table) -> list[list[int]]:
        history, totals = await self.history(table), []
        for last_stored in history.era_ends():
            snapshot = await self._games.snapshot(table.id, last_stored)
            totals.append(totals_at_era_end(snapshot, _to_next_era(history.after(last_stored))))
        return [*totals, [score.total for score in table.view().scores()]]

    async def export(self, table: Table) -> bytes:
        """The game's record as a file that anyone may see."""
        try:
            return await self._published(table, await self.record(table))
        except Unreadable:
            rows, *_rest = await self._games.past(table.id, table.row.head)
            snapshots = await self._games.snapshots(table.id)
            return await self._published(
                table, await asyncio.to_thread(salvage, table, rows, snapshots)
            )

    async def export_without_names(self, table: Table) -> bytes:
        """The same, with the seats' numbers in place of their players' names."""
        seats = [SeatRow(name=f"Player {number + 1}") for number in range(len(table.seats))]
        return await self.export(replace(table, seats=seats))

    @staticmethod
    async def _published(table: Table, record: Record) -> bytes:
        return await asyncio.to_thread(
            lambda: write_record(for_publication(record, finished=not table.is_open))
        )

    async def moves_not_made_by(self, table: Table, seat: int, user_id: int) -> list[int]:
        """The record's moves, counted from 1, that somebody else made for that seat."""
        rows = [move.row for move in _recorded((await self.history(table)).moves[1:])]
        return [n for n, row in enumerate(rows, 1) if row.seat == seat and row.user_id != user_id]

    async def record(self, table: Table) -> Record:
        """The whole game, with its seeds and all else that is hidden."""
        opening, *moves = (await self.history(table)).moves
        for move in (opening, *moves):
            # Raises if they are damaged, where the history would only leave them out.
            decode_events(move.row.events)
        snapshots = await self._games.snapshots(table.id)
        moves = _recorded(moves)
        snapshots[(moves[-1] if moves else opening).row.number] = table.game.save()
        setup = table.game.setup
        # The first release did not keep it if a computer moved at once.
        start = snapshots.get(opening.row.number) or begin_again(table, setup).save()
        by_number = {
            m.row.number: Move(
                m.row.seat or 0, m.row.key, tuple(m.events), snapshots.get(m.row.number) or None
            )
            for m in moves
        }
        return record_of(table, setup, opening.events, start, by_number)
