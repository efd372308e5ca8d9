"""Making a game that has come back from a backup fair to play on.

Since the backup its seed may have been published, its secret moves seen and its requests answered.
"""

from msgspec.structs import replace

from bot.store.rows import RunRow
from bot.tables.model.posts import LobbyPost, RestoredPost
from bot.tables.model.table import Change
from bot.tables.past.history import History
from bot.tables.play import reminders, reseeding, silence, votes
from bot.tables.play.run import Run
from bot.tables.seats import substitution


def restart(change: Change, history: History | None) -> None:
    """Gives the game a new seed and new clocks, tells its table, and asks its question anew.

    `history` is needed if any pick is sealed.
    """
    _begin_afresh(change)
    if change.row.status == "lobby":
        change.post(LobbyPost())
        return
    if not change.table.is_readable:
        reseeding.replace_seed(change)
        return
    if history:
        reseeding.take_back_picks(change, history)
    # As if a turn had just ended, so that the channel gets the picture and the ping.
    run = change.row.run or RunRow(present=None)
    change.row.run = replace(
        run, present=None, afresh=True, was_simultaneous=False, turn_ended=True
    )
    reseeding.reseed(change)
    if change.row.run:
        Run(change, present=None).finish()


def restart_without_asking(change: Change) -> None:
    """Does as much of `restart` as needs no rules, for a game in which they fail."""
    _begin_afresh(change)
    reseeding.replace_seed(change)


def _begin_afresh(change: Change) -> None:
    row = change.row
    row.restored = False
    change.post(RestoredPost(as_of=row.touched_at, in_lobby=row.status == "lobby"))
    if row.status == "lobby":
        return
    if row.paused_at is not None:
        row.paused_at = change.now
    votes.lapse_undo(change)
    for number, seat in enumerate(change.seats):
        substitution.withdraw_offer(change, number, "lapsed")
        change.drop_wish_to_end(seat)
        seat.queue = [queued for queued in seat.queue if queued.played_as is not None]
        reminders.stop_waiting(seat)
        reminders.change_hands(seat, comes_back=False)
        silence.count_from_now(change, number)
