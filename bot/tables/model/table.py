"""One game as it is stored, and a change to it in the making."""

from dataclasses import dataclass, field
from functools import cached_property

from msgspec.structs import replace

from bot.store.rows import Commit, GameRow, Preferences, Remark, RemarkRow, SeatRow
from bot.store.standings import with_last
from bot.tables.model.posts import Matter, NoticePost, Outcome, Post, SettledPost, encode_post
from bot.tables.model.refusals import Refused, Why
from engine import Game, Unreadable, View
from engine.model.score import places_by
from render.people import Name, told_apart


@dataclass(frozen=True)
class Person:
    """A Discord user. `name` is the one that they show, and `username` their unique one."""

    id: int
    name: str
    username: str
    is_bot: bool = False


@dataclass(frozen=True)
class Place:
    """A channel, thread or DM that can hold a game."""

    # 0 for a person's DM.
    guild_id: int
    channel_id: int
    title: str
    # The language of a new game there, or None if it has none of its own.
    language: str | None = None
    # For a public thread, its channel or forum.
    parent_id: int | None = None


@dataclass(repr=False)
class Table:
    """One game or lobby with its seats, as it was in the database at the time `loaded_at`.

    It is loaded anew for every request, and only a `Change` may alter it.
    """

    row: GameRow
    seats: list[SeatRow]
    snapshot: bytes | None = None
    preferences: dict[int, Preferences] = field(default_factory=dict)
    loaded_at: int = 0

    @property
    def id(self) -> int:
        return self.row.id

    @property
    def is_open(self) -> bool:
        return self.row.status in ("lobby", "playing")

    @property
    def was_played_out(self) -> bool:
        """Whether the game has come to its end by the rules."""
        return self.row.status == "finished" and not self.row.conceded

    @property
    def in_dm(self) -> bool:
        return not self.row.guild_id

    @property
    def asks_by_dm(self) -> bool:
        """Whether secret picks are asked for by DM. Someone who plays alone uses the panel."""
        return len(self.humans()) > 1

    @cached_property
    def game(self) -> Game:
        """The true game, secrets and all. It is for this package alone; the rest take a view."""
        snapshot = self.require_started()
        if not self.row.seed.isdecimal():
            raise Unreadable("the seed is damaged")
        return Game.load(snapshot, int(self.row.seed))

    @property
    def is_readable(self) -> bool:
        """Whether the stored position can be opened. A lobby has none, and counts as readable."""
        try:
            return self.snapshot is None or self.game is not None
        except Unreadable:
            return False

    def require_started(self) -> bytes:
        """The present position's snapshot. Refuses if the game never began."""
        if self.snapshot is None:
            raise Refused(Why.NOT_STARTED if self.is_open else Why.GAME_OVER)
        return self.snapshot

    def view(self, seat: int | None = None) -> View:
        return self.game.view(seat)

    def places(self) -> list[int]:
        """By seat, its place from 1. Level seats share one, and whoever has resigned is last."""
        by_score = places_by([(score.total, score.tie_break) for score in self.view().scores()])
        return with_last(by_score, [seat.resigned for seat in self.seats])

    def seat_of(self, user_id: int) -> int | None:
        return next((n for n, seat in enumerate(self.seats) if seat.user_id == user_id), None)

    def name_of(self, who: Person | SeatRow) -> str:
        """Someone's name for a notice, told apart from any like it at the table."""
        user_id = who.id if isinstance(who, Person) else who.user_id
        others = [s for s in self.seats if s is not who and (not user_id or s.user_id != user_id)]
        names = told_apart([Name(one.name, one.username) for one in (who, *others)])
        return names[0].display if who.name and who.username else who.name

    def require_seat(self, user_id: int) -> int:
        seat = self.seat_of(user_id)
        if seat is None:
            raise Refused(Why.NOT_SEATED)
        return seat

    def require_playing(self) -> None:
        if self.row.status != "playing":
            raise Refused(Why.NOT_STARTED if self.is_open else Why.GAME_OVER)

    def require_running(self) -> None:
        self.require_playing()
        if self.paused:
            raise Refused(Why.PAUSED)

    @property
    def paused(self) -> bool:
        return self.row.status == "playing" and self.row.paused_at is not None

    @property
    def is_running(self) -> bool:
        """Whether the game is being played and is not paused."""
        return self.row.status == "playing" and not self.paused

    def preferences_of(self, seat: int) -> Preferences:
        """Its player's settings. Someone who may not see the channel is pinged by DM."""
        preferences = self.preferences.get(self.seats[seat].user_id or 0, Preferences())
        return replace(preferences, ping_by_dm=True) if self.seats[seat].outside else preferences

    def people(self) -> list[int]:
        """The seats that belong to people, including those for whom a caretaker plays."""
        return [n for n, seat in enumerate(self.seats) if seat.user_id is not None]

    def humans(self) -> list[int]:
        """The seats that people are playing themselves."""
        return [n for n, seat in enumerate(self.seats) if seat.user_id and not seat.agent]

    @property
    def gives_hints(self) -> bool:
        """Whether hints are allowed: by the table's choice, or with only one person at it."""
        return self.row.hints or len(self.people()) == 1

    @property
    def asked_to_end(self) -> bool:
        return any(seat.wants_end_since for seat in self.seats)

    @property
    def can_go_back(self) -> bool:
        """Whether Back can take back the last choice of the half-made turn."""
        return self.row.status == "playing" and self.row.head > self.row.settled_through

    def can_undo(self, seat: int) -> bool:
        """Whether the seat's last move can be undone freely.

        That is so while nothing has been revealed, and no other person has moved, since.
        A move from their queue counts, as it was a secret.
        """
        rivals = [self.seats[n] for n in self.people() if n != seat]
        others = [rival.last_move for rival in rivals]
        others += [queued.played_as or -1 for rival in rivals for queued in rival.queue]
        sealed = self.view(seat).sealed()
        queued = [q.played_as or -1 for q in self.seats[seat].queue if q.plan.key != sealed]
        own = max([self.seats[seat].last_move, *queued])
        return own > max([self.row.revealed_through, *others]) and not self.has_picked(seat)

    def has_picked(self, seat: int) -> bool:
        """Whether the seat's player has answered the open simultaneous question, by hand."""
        return self.game.simultaneous and self.seats[seat].last_move > self.row.told_through


class Change:
    """A change to a freshly loaded table, with the rows and posts that its commit will write.

    If anything raises before the commit, the change is simply dropped.
    """

    def __init__(self, table: Table) -> None:
        self.table = table
        self.row = table.row
        self.seats = table.seats
        self.now = table.loaded_at
        self.wakes_computers = False
        self.status_before = table.row.status
        self.told_before = table.row.told_through
        self.commit = Commit(table.row, table.seats)

    def note_stage(self) -> None:
        """Notes for the commit whether the game opens, starts or ends with it."""
        if self.row.status != self.status_before:
            self.commit.stage = "started" if self.table.is_open else "over"
        elif not self.row.id:
            self.commit.stage = "opened"

    def post(self, post: Post) -> None:
        """Leaves something in the outbox, to be sent after the commit."""
        self.commit.posts.append(encode_post(post))

    def settle(self, matter: Matter | None, outcome: Outcome, by: int = 0) -> None:
        """Has the messages that ask about a matter stop asking, and show this outcome."""
        self.post(SettledPost(matter, outcome, by))

    def remark(self, kind: Remark, who: Person | SeatRow, whom: SeatRow | None = None) -> None:
        """Adds a line to the game's log."""
        who_id = who.id if isinstance(who, Person) else who.user_id
        other, other_id = (whom.name, whom.user_id) if whom else ("", None)
        remark = RemarkRow(self.row.last_move, kind, who.name, other, who_id, other_id)
        self.commit.remarks.append(remark)

    def decline_to_end(self, decliner: SeatRow) -> None:
        """Drops the request to end the game, if there is one, and says who declined it."""
        if self.table.asked_to_end:
            for seat in self.seats:
                seat.wants_end_since = None
            self.post(NoticePost("end_declined", self.table.name_of(decliner)))
            self.settle(Matter("end"), "refused", by=self.seats.index(decliner))

    def drop_wish_to_end(self, seat: SeatRow) -> None:
        """Takes back a seat's yes to ending the game. If it was the only one, nobody is asking."""
        was_asked = self.table.asked_to_end
        seat.wants_end_since = None
        if was_asked and not self.table.asked_to_end:
            self.settle(Matter("end"), "lapsed")
