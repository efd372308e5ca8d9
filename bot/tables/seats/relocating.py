"""Taking a game to another channel."""

from bot.store.rows import Letter
from bot.tables.model import consent
from bot.tables.model.posts import Notice, NoticePost, PanelPost, TurnPost, VotePost, WaitingPost
from bot.tables.model.refusals import Refused, Why
from bot.tables.model.table import Change, Person, Place, Table
from bot.tables.play import queueing, reminders, silence, votes


def move(change: Change, person: Person, place: Place) -> None:
    """Gives a game a new channel. What the old one never got is left to the panel and the log.

    The others may be unable to see it, so they play by DM until they are seen there.
    """
    table, row = change.table, change.row
    table.require_playing()
    own = table.require_seat(person.id)
    if not place.guild_id and table.people() != [own]:
        raise Refused(Why.DM_IS_FOR_ONE)
    if row.moved_from is None and place.guild_id != row.guild_id:
        row.moved_from = row.guild_id
    row.guild_id, row.channel_id, row.title = place.guild_id, place.channel_id, place.title
    row.parent_id = place.parent_id
    change.commit.leaves_channel = True
    change.remark("moved", person)
    change.post(NoticePost("moved", change.table.name_of(person)))
    ping = []
    for number in table.people():
        seat = change.seats[number]
        seat.outside = number != own
        if seat.outside:
            queueing.write_to(change, number, [Letter("table", "moved")])
        waited_for = seat.clocks.waiting_since and not (table.paused or row.run)
        if waited_for and number == own:
            reminders.call_again(change, number, present=True)
        elif waited_for and reminders.wait_for(change, number, present=False):
            ping.append(number)
            change.post(PanelPost(number, row.told_through, seat.prompt))
    if row.told_through >= 0:
        change.post(TurnPost(row.told_through, row.told_through, picture=True, ping=tuple(ping)))
    if table.is_readable and table.game.simultaneous and not row.run:
        change.post(WaitingPost(table.game.waiting(), row.told_through))
    _ask_again(change)


def is_new_here(table: Table, user_id: int) -> bool:
    """Whether this is a player who has not been seen in the channel since the game moved there."""
    seat = table.seat_of(user_id)
    return seat is not None and table.is_open and table.seats[seat].outside


def arrive(change: Change, person: Person) -> None:
    """Takes note that a player can see the game's channel."""
    number = change.table.require_seat(person.id)
    change.seats[number].outside = False
    silence.note_reach(change, number, reached=True)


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
        missing = consent.needed_to_end(change.table)
        change.post(NoticePost("end_asked", change.table.name_of(asker), ping=tuple(missing)))
