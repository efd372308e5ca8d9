"""Taking a person out of a game for good, in a way that lets the others play on."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from msgspec import DecodeError
from msgspec.structs import replace

from bot.tables.model.consent import ERASED
from bot.tables.model.languages import spoken_at
from bot.tables.model.posts import LobbyPost, NoticePost, TurnPost, decode_post, encode_post
from bot.tables.model.table import Change, Person, Table
from bot.tables.play import turns, votes
from bot.tables.seats import lobby, stopping, substitution
from render.catalogue import LANGUAGES, _, speaking

_LEFT_OUT = "…"


@dataclass(frozen=True)
class Bystanders:
    """The names of the others at a table.

    A post has no ids, and may have a name that its person has since changed. So only these stay.
    """

    names: Collection[str]
    # What stands for any other name, in the table's language.
    someone: str

    @classmethod
    def at(cls, table: Table, user_id: int) -> "Bystanders":
        others = [seat for seat in table.seats if seat.last_player != user_id]
        with speaking(spoken_at(table)):
            # Translators: In place of the name of a person whose data has been erased.
            someone = _("Someone")
        return cls({*map(table.name_of, others), *(seat.name for seat in others)}, someone)

    def veil(self, name: str) -> str:
        return name if name in self.names else self.someone

    def reword(self, stored: bytes) -> bytes:
        """The stored post, with no name but theirs."""
        try:
            post = decode_post(stored)
        except DecodeError:
            # It could never be sent.
            return b""
        if isinstance(post, NoticePost):
            whom = post.whom if post.whom in self.names else ""
            post = replace(post, who=self.veil(post.who), whom=whom)
        elif isinstance(post, TurnPost) and post.undone_by:
            post = replace(post, undone_by=self.veil(post.undone_by))
        return encode_post(post)


def threads_of(names: Collection[str]) -> set[str]:
    """What a thread that the bot opened for a host with one of these names may be called."""
    threads = set()
    for language in LANGUAGES:
        with speaking(language):
            threads |= {f"#{lobby.thread_name(name)}" for name in names}
    return threads


def is_theirs_alone(table: Table, user_id: int) -> bool:
    """Whether the game goes with the user. A lobby in a server is closed, for all to see."""
    people = {seat.user_id if table.is_open else seat.last_player for seat in table.seats}
    alone = people <= {user_id, None}
    return alone and (table.in_dm or table.row.status != "lobby")


def forget(change: Change, user_id: int, names: Collection[str], others: Bystanders) -> None:
    """Takes the user's id and names out of the game, and gives their seat to a computer."""
    table, row = change.table, change.row
    row.title = _title_without(row.title, names, others)
    if row.run and row.run.undone_by:
        row.run.undone_by = others.veil(row.run.undone_by)
    number = table.seat_of(user_id)
    if number is not None:
        _unseat(change, number, user_id, others.someone)
    row.invited = [ERASED if user == user_id else user for user in row.invited]
    if row.status == "lobby" and row.author_id == user_id:
        change.post(LobbyPost())
        lobby.pass_on(change)
    for other, seat in enumerate(change.seats):
        if seat.last_player == user_id:
            seat.name = seat.username = ""
        seat.former_users = [ERASED if user == user_id else user for user in seat.former_users]
        vote = votes.on_seat(table, other)
        if seat.offered_to == user_id or (vote and vote.target == user_id):
            substitution.withdraw_offer(change, other, "lapsed")
    if row.author_id == user_id:
        row.author_id = 0
    change.commit.forgotten = user_id


def _title_without(title: str, names: Collection[str], others: Bystanders) -> str:
    """A game's title without these names, and without an earlier one in a thread's name."""
    openings = tuple(thread.partition(_LEFT_OUT)[0] for thread in threads_of([_LEFT_OUT]))
    if title.startswith(openings) and not title.startswith(tuple(threads_of(others.names))):
        return "#Anachrony"
    for name in sorted(filter(None, names), key=len, reverse=True):
        title = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", _LEFT_OUT, title, flags=re.IGNORECASE)
    return title


def _unseat(change: Change, number: int, user_id: int, someone: str) -> None:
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
    stopping.pause_if_deserted(change, someone)
    if table.is_readable:
        turns.wake_computers(change)
