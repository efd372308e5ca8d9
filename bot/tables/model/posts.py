"""What a commit leaves in the outbox. Tags and fields are a stored format."""

from typing import Literal

import msgspec
from msgspec import Struct

from bot.store.rows import Letter


class LobbyPost(Struct, frozen=True, tag="lobby"):
    """Posts the lobby, or brings its message up to date."""


class TurnPost(Struct, frozen=True, tag="turn"):
    """Tells the channel of the moves in a range, and shows the position after them."""

    after: int
    through: int
    picture: bool
    # Seats for which the game has just begun to wait.
    ping: tuple[int, ...]
    # The name of whoever took moves back to reach this position.
    undone_by: str | None = None


class WaitingPost(Struct, frozen=True, tag="waiting"):
    """Corrects who is missing, on the message that opened a simultaneous question."""

    seats: tuple[int, ...]
    # The move that opened the question.
    move: int | None = None


class PanelPost(Struct, frozen=True, tag="secret"):
    """DMs a seat its panel, if the question that this move opened is still open."""

    seat: int
    move: int
    # An undo can open the same question again, under another prompt.
    prompt: int | None = None


class ReminderPost(Struct, frozen=True, tag="reminder"):
    """Pings a seat, if it is still waited for and its player has not acted since."""

    seat: int


class QuestionPost(Struct, frozen=True, tag="question"):
    """Puts a vote again to a seat that could not be pinged for it, if it is still open."""

    seat: int


class LetterPost(Struct, frozen=True, tag="letter"):
    """DMs a person. Their panel says the same, in case their DMs are closed."""

    user_id: int
    letters: tuple[Letter, ...]


class VotePost(Struct, frozen=True, tag="vote"):
    """Puts a vote to the channel, if it is still open."""

    number: int


Notice = Literal[
    "seat_offered",
    "seat_voted_free",
    "seat_taken",
    "seat_kept",
    "end_asked",
    "end_declined",
    "ended",
    "nudge",
    "paused",
    "resumed",
    "undo_refused",
    "rematch",
    "caretaker_began",
    "caretaker_ended",
    "moved",
]


class NoticePost(Struct, frozen=True, tag="notice"):
    """Tells the channel of something that befell the table, such as a pause or an offered seat."""

    notice: Notice
    # The name of whoever it is about.
    who: str
    seat: int | None = None
    ping: tuple[int, ...] = ()
    # The name of whoever had the seat before.
    whom: str = ""


Post = (
    LobbyPost
    | TurnPost
    | WaitingPost
    | PanelPost
    | ReminderPost
    | QuestionPost
    | LetterPost
    | VotePost
    | NoticePost
)

encode_post = msgspec.json.Encoder().encode
_decoder: msgspec.json.Decoder[Post] = msgspec.json.Decoder(Post)
decode_post = _decoder.decode
