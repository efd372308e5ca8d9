"""What a commit leaves in the outbox. Tags and fields are a stored format."""

from typing import Literal

import msgspec
from msgspec import Struct


class LobbyPost(Struct, frozen=True, tag="lobby"):
    """Posts the lobby, or brings its message up to date."""


class TurnPost(Struct, frozen=True, tag="turn"):
    """Tells the channel of the moves in a range, and shows the position after them."""

    after: int
    through: int
    picture: bool
    # Seats for which the game has just begun to wait.
    ping: tuple[int, ...]


class WaitingPost(Struct, frozen=True, tag="waiting"):
    """Corrects who is missing, on the message that opened a simultaneous question."""

    seats: tuple[int, ...]


class SecretPost(Struct, frozen=True, tag="secret"):
    """Asks a seat a secret question by DM, if the one that this move opened is still open."""

    seat: int
    move: int


Notice = Literal["seat_offered", "seat_taken", "end_asked", "end_declined", "ended", "nudge"]


class NoticePost(Struct, frozen=True, tag="notice"):
    notice: Notice
    # The name of whoever it is about.
    who: str
    seat: int | None = None
    ping: tuple[int, ...] = ()


Post = LobbyPost | TurnPost | WaitingPost | SecretPost | NoticePost

encode_post = msgspec.json.Encoder().encode
_decoder: msgspec.json.Decoder[Post] = msgspec.json.Decoder(Post)
decode_post = _decoder.decode
