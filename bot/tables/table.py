"""One game as it is stored, and a change to it in the making."""

from dataclasses import dataclass
from functools import cached_property

from bot.store.rows import Commit, GameRow, SeatRow
from bot.tables.posts import NoticePost, Post, encode_post
from bot.tables.refusals import Refused, Why
from engine import Game, View


@dataclass(frozen=True)
class Person:
    id: int
    name: str
    username: str


@dataclass(repr=False)
class Table:
    row: GameRow
    seats: list[SeatRow]
    snapshot: bytes | None = None

    @property
    def id(self) -> int:
        return self.row.id

    @property
    def is_open(self) -> bool:
        return self.row.status in ("lobby", "playing")

    @cached_property
    def game(self) -> Game:
        """The true game, for this package alone. Everything else takes a view."""
        if self.snapshot is None:
            raise Refused(Why.NOT_STARTED if self.is_open else Why.GAME_OVER)
        return Game.load(self.snapshot, int(self.row.seed))

    def view(self, seat: int | None = None) -> View:
        return self.game.view(seat)

    def seat_of(self, user_id: int) -> int | None:
        return next((n for n, seat in enumerate(self.seats) if seat.user_id == user_id), None)

    def require_seat(self, user_id: int) -> int:
        seat = self.seat_of(user_id)
        if seat is None:
            raise Refused(Why.NOT_SEATED)
        return seat

    def require_playing(self) -> None:
        if self.row.status != "playing":
            raise Refused(Why.NOT_STARTED if self.is_open else Why.GAME_OVER)

    def humans(self) -> list[int]:
        return [n for n, seat in enumerate(self.seats) if seat.user_id is not None]

    @property
    def asked_to_end(self) -> bool:
        return any(seat.wants_end_since for seat in self.seats)

    @property
    def can_go_back(self) -> bool:
        return self.row.status == "playing" and self.row.head > self.row.settled_through


class Change:
    """Alters a freshly loaded table. If anything raises, the change is simply dropped."""

    def __init__(self, table: Table, now: int) -> None:
        self.table = table
        self.row = table.row
        self.seats = table.seats
        self.now = now
        self.commit = Commit(table.row, table.seats)

    def post(self, post: Post) -> None:
        self.commit.posts.append(encode_post(post))

    def decline_to_end(self, decliner: SeatRow) -> None:
        if self.table.asked_to_end:
            for seat in self.seats:
                seat.wants_end_since = None
            self.post(NoticePost("end_declined", decliner.name))
