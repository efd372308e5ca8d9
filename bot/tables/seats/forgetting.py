"""Taking a person out of a game for good, in a way that lets the others play on."""

from bot.tables.model.posts import LobbyPost, NoticePost
from bot.tables.model.table import Change, Person
from bot.tables.play import turns, votes
from bot.tables.seats import lobby, substitution


def forget(change: Change, user_id: int) -> None:
    """Takes the user's name and id out of the game, and gives their seat to a computer."""
    table, row = change.table, change.row
    number = table.seat_of(user_id)
    if number is not None:
        _unseat(change, number, user_id)
    for other, seat in enumerate(change.seats):
        seat.former_users = [user for user in seat.former_users if user != user_id]
        vote = votes.on_seat(table, other)
        if seat.offered_to == user_id or (vote and vote.target == user_id):
            substitution.withdraw_offer(change, other, "lapsed")
    if row.author_id == user_id:
        row.author_id = 0
    change.commit.forgotten = user_id


def _unseat(change: Change, number: int, user_id: int) -> None:
    table, seat = change.table, change.seats[number]
    if change.row.status == "lobby":
        lobby.leave(change, Person(user_id, "", ""))
        return
    seat.name = seat.username = ""
    if not table.is_open:
        seat.user_id = seat.agent = None
        seat.queue, seat.mail = [], []
        return
    substitution.give_to_computer(change, number)
    change.post(LobbyPost())
    if not table.humans() and not table.paused:
        # Only caretakers are left, and must not finish the game unseen.
        change.row.paused_at = change.now
        change.post(NoticePost("paused", change.table.name_of(seat)))
    if table.is_readable:
        turns.wake_computers(change)
