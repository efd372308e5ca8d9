"""Taking a game to another channel."""

from bot.store.rows import Letter
from bot.tables.model.posts import Notice, NoticePost, TurnPost, VotePost, WaitingPost
from bot.tables.model.refusals import Refused, Why
from bot.tables.model.table import Change, Person, Place
from bot.tables.play import queueing, reminders, votes
from bot.tables.seats import stopping


def move(change: Change, person: Person, place: Place) -> None:
    """Gives a game a new channel. What the old one never got is left to the panel and the log."""
    table, row = change.table, change.row
    table.require_playing()
    own = table.require_seat(person.id)
    if not place.guild_id and table.people() != [own]:
        raise Refused(Why.DM_IS_FOR_ONE)
    row.guild_id, row.channel_id, row.title = place.guild_id, place.channel_id, place.title
    change.commit.leaves_channel = True
    change.remark("moved", person)
    change.post(NoticePost("moved", change.table.name_of(person)))
    ping = []
    for number in table.people():
        if number != own:
            # They may not be looking at that server.
            queueing.write_to(change, number, [Letter("table", "moved")])
        waited_for = change.seats[number].clocks.waiting_since and not (table.paused or row.run)
        if waited_for and reminders.wait_for(change, number, present=number == own):
            ping.append(number)
    if row.told_through >= 0:
        change.post(TurnPost(row.told_through, row.told_through, picture=True, ping=tuple(ping)))
    if table.is_readable and table.game.simultaneous and not row.run:
        change.post(WaitingPost(table.game.waiting(), row.told_through))
    _ask_again(change)


def _ask_again(change: Change) -> None:
    """Posts the open votes and offers again, since their buttons stayed behind."""
    for vote in change.row.votes:
        change.post(VotePost(vote.number))
    for number, seat in enumerate(change.seats):
        if seat.offered:
            by_vote = votes.on_seat(change.table, number)
            notice: Notice = "seat_voted_free" if by_vote else "seat_offered"
            change.post(NoticePost(notice, change.table.name_of(seat), number))
    if asker := next((seat for seat in change.seats if seat.wants_end_since), None):
        missing = stopping.missing_consent(change.table, change.now)
        change.post(NoticePost("end_asked", change.table.name_of(asker), ping=tuple(missing)))
