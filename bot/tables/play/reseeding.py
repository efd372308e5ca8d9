"""Giving a running game a fresh seed, because its old one may have been published."""

import secrets

from bot.tables.model import seeds
from bot.tables.model.table import Change, Table
from bot.tables.play.run import Run
from engine.records.reseeding import REDEAL, is_drafting, redeal, use_seed


def reseed(change: Change) -> None:
    """Replaces a running game's seed, so that the old one foretells nothing that is still hidden.

    A draft begins again with new hands, and the computers think again about picks that are still
    sealed. Tell the table the new seed's hash afterwards, with `sealed_seed_text`. A lobby, a game
    that is over and one whose seed is damaged are left alone.
    """
    table = change.table
    if change.row.status != "playing" or not change.row.seed.isdecimal():
        return
    seed = secrets.randbits(128)
    seeds.switch_to(change.row, seed)
    if not table.is_readable:
        return
    use_seed(table.game, seed)
    if is_drafting(table.game):
        run = Run(change, present=None, afresh=True)
        replace_old_hands(change, run)
        run.finish()
    elif pickers := _computers_with_picks(table):
        run = Run(change, present=None)
        for seat in pickers:
            del table.game.position.state.sealed[seat]
            run.record(None, f"{seeds.WITHDRAW}{seat}", [])
        run.finish()


def replace_old_hands(change: Change, run: Run) -> None:
    """Deals again if the game stands in a draft whose hands came from a retired seed."""
    row, game = change.row, change.table.game
    if is_drafting(game) and seeds.of_move(row, row.head) != int(row.seed):
        run.record(None, REDEAL, redeal(game))


def _computers_with_picks(table: Table) -> list[int]:
    """The seats for which a computer has sealed one of several options."""
    return [
        number
        for number, seat in enumerate(table.seats)
        if seat.agent
        and number in table.game.position.state.sealed
        and len(table.game.options(number)) > 1
        # Its player may have picked before handing over.
        and not (seat.has_caretaker and table.has_picked(number))
    ]
