"""Taking a game to another channel."""

from bot.store.rows import Letter
from bot.tables import queueing, reminders
from bot.tables.posts import NoticePost, TurnPost
from bot.tables.refusals import Refused, Why
from bot.tables.table import Change, Person, Place


def move(change: Change, person: Person, place: Place) -> None:
    """What the old channel never got is not made up: the panel and the log tell it."""
    table, row = change.table, change.row
    table.require_playing()
    own = table.require_seat(person.id)
    if not place.guild_id and table.people() != [own]:
        raise Refused(Why.DM_IS_FOR_ONE)
    row.guild_id, row.channel_id, row.title = place.guild_id, place.channel_id, place.title
    change.commit.leaves_channel = True
    change.remark("moved", person)
    change.post(NoticePost("moved", person.name))
    ping = []
    for number in table.people():
        if number != own:
            # They may not be looking at that server.
            queueing.write_to(change, number, [Letter("table", "moved")])
        waited_for = change.seats[number].waiting_since and not table.paused
        if waited_for and reminders.wait_for(change, number, present=number == own):
            ping.append(number)
    if row.told_through >= 0:
        change.post(TurnPost(row.told_through, row.told_through, picture=True, ping=tuple(ping)))
