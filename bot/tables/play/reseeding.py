"""Renewing a running game's secrets, because its seed and its sealed picks may have been seen."""

import secrets
from itertools import takewhile

from bot.store.rows import SnapshotRow
from bot.tables.model import seeds
from bot.tables.model.table import Change
from bot.tables.past.history import History, PastMove
from bot.tables.play.run import Run
from engine.events import Sealed, Unsealed
from engine.records.reseeding import REDEAL, is_drafting, redeal, use_seed


def reseed(change: Change) -> None:
    """Replaces a running game's seed, so that the old one foretells no roll, draw or hand.

    A draft begins again with new hands. Tell the table the new seed's hash afterwards, with
    `sealed_seed_text`.
    """
    table = change.table
    if not (replace_seed(change) and table.is_readable):
        return
    use_seed(table.game, int(change.row.seed))
    if is_drafting(table.game):
        run = Run(change, present=None, afresh=True)
        replace_old_hands(change, run)
        run.finish()


def replace_seed(change: Change) -> bool:
    """Stores a new seed, unless the game is not running or its seed is damaged. Returns whether."""
    if change.row.status != "playing" or not change.row.seed.isdecimal():
        return False
    seeds.switch_to(change.row, secrets.randbits(128))
    return True


def replace_old_hands(change: Change, run: Run) -> None:
    """Deals again if the game stands in a draft whose hands came from a retired seed."""
    row, game = change.row, change.table.game
    if is_drafting(game) and seeds.of_move(row, row.head) != int(row.seed):
        run.record(None, REDEAL, redeal(game))


def take_back_picks(change: Change, history: History) -> None:
    """Returns to the moment at which the open question was asked, with no pick sealed.

    The computers' picks go too, since the seed decides how they think.
    """
    picks = list(takewhile(_is_still_sealed, reversed(history.moves)))
    if not picks:
        return
    table, row, standing = change.table, change.row, history.moves[: -len(picks)]
    opening, numbers = standing[-1], [pick.row.number for pick in picks]
    for number, seat in enumerate(change.seats):
        # An only option is sealed by the rules.
        if len(table.game.options(number)) > 1:
            table.game.position.state.sealed.pop(number, None)
        own = [move.row.number for move in standing if move.row.seat == number and move.by_hand]
        seat.last_move = min(seat.last_move, max(own, default=-1))
        seat.queue = [queued for queued in seat.queue if queued.played_as not in numbers]
    change.commit.taken_back += numbers
    row.head = row.settled_through = opening.row.number
    row.told_through = min(row.told_through, row.head)
    table.snapshot = table.game.save()
    if not opening.kept:
        change.commit.snapshots.append(SnapshotRow(row.head, table.snapshot, kept=True))


def _is_still_sealed(move: PastMove) -> bool:
    return move.has(Sealed) and not move.has(Unsealed)
