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
    # The name of whoever took moves back to reach this position. It is empty for a referee.
    undone_by: str | None = None
    # The numbers of those moves.
    taken_back: tuple[int, ...] = ()
    # Whether the game was ended right after these moves, so that nobody is next.
    cut_short: bool = False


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
    """Pings a seat that could not be pinged for a vote that is still open, or for the result."""

    seat: int


class LetterPost(Struct, frozen=True, tag="letter"):
    """DMs a person. Their panel says the same, in case their DMs are closed."""

    user_id: int
    letters: tuple[Letter, ...]


Stake = Literal[
    "warning",
    "offered",
    "taken",
    "caretaker",
    "undone",
    "ended",
    "resumed",
    "short_of_time",
    "timed_out",
    # By a referee.
    "replaced",
]


class StakePost(Struct, frozen=True, tag="stake"):
    """DMs a person what they stand to lose, or have lost, by their silence."""

    user_id: int
    stake: Stake


class VotePost(Struct, frozen=True, tag="vote"):
    """Puts a vote to the channel, if it is still open."""

    number: int


class Matter(Struct, frozen=True):
    """Something that a message asks of the table, and has buttons for, until it is settled."""

    kind: Literal["undo", "handover", "offer", "end", "pause", "caretaker"]
    # The seat that wants the undo, or that may change hands.
    seat: int = 0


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
    "undo_withdrawn",
    "rematch",
    "caretaker_began",
    "caretaker_ended",
    "moved",
    "absent",
    "seated",
    "timed_out",
    "resigned",
    # A resignation that has finished the game.
    "conceded",
    "referee_started",
    "referee_replaced",
    "referee_gave_time",
    "referee_rewound",
    "referee_voided",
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
    # The time that a referee has added.
    seconds: int = 0

    @property
    def asks(self) -> Matter | None:
        """The matter for which its message has buttons, if any."""
        match self.notice:
            case "seat_offered" | "seat_voted_free":
                return Matter("offer", self.seat or 0)
            case "caretaker_began" | "timed_out":
                return Matter("caretaker", self.seat or 0)
            case "end_asked":
                return Matter("end")
            case "paused":
                return Matter("pause")
            case _:
                return None


LobbyNews = Literal["full", "host", "removed", "closed", "replaced", "terms"]


class LobbyNewsPost(Struct, frozen=True, tag="lobby_news"):
    """Tells one person of a change to a lobby that matters to them."""

    news: LobbyNews
    user_id: int


class InvitationPost(Struct, frozen=True, tag="invitation"):
    """Calls people to a lobby, by their places in its list of the invited."""

    called: tuple[int, ...]


Outcome = Literal[
    "agreed",
    # It went ahead because of someone's silence.
    "unanswered",
    "refused",
    "withdrawn",
    "lapsed",
    "replaced",
    "kept",
    "taken",
    "over",
    "game_over",
]


class SettledPost(Struct, frozen=True, tag="settled"):
    """Has the messages about a matter show its outcome. With no matter, it is about them all."""

    matter: Matter | None
    outcome: Outcome
    # The seat that refused.
    by: int = 0


class RestoredPost(Struct, frozen=True, tag="restored"):
    """Tells the channel that its game has gone back to a backup, and commits to the new seed."""

    # When the game last changed before the backup.
    as_of: int
    in_lobby: bool


Post = (
    LobbyPost
    | TurnPost
    | WaitingPost
    | PanelPost
    | ReminderPost
    | QuestionPost
    | LetterPost
    | StakePost
    | VotePost
    | NoticePost
    | LobbyNewsPost
    | InvitationPost
    | SettledPost
    | RestoredPost
)

encode_post = msgspec.json.Encoder().encode
_decoder: msgspec.json.Decoder[Post] = msgspec.json.Decoder(Post)
decode_post = _decoder.decode


class OpenMatter(Struct, frozen=True, tag="open_matter"):
    """What is remembered of a message that asks the table something."""

    matter: Matter
    # That of the post which sent it. An earlier post cannot be what settles it.
    serial: int


class OpenPick(Struct, frozen=True, tag="open_pick"):
    """What is remembered of a DM that asks for a secret pick."""

    seat: int
    # The move that opened the question, and the seat's prompt for it.
    move: int
    prompt: int
    # The seat's last move as the DM knows it. A later one is a pick that was made elsewhere.
    last_move: int


Asked = OpenMatter | OpenPick | SettledPost

_asked_decoder: msgspec.json.Decoder[Asked] = msgspec.json.Decoder(Asked)
decode_asked = _asked_decoder.decode
