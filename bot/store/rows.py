"""The rows of the database's tables. Field names are column names."""

import logging
from functools import cache
from typing import Any, Literal, TypeVar, get_type_hints

from msgspec import DecodeError, Struct, convert, field, json
from msgspec.structs import asdict, replace

from engine.forecasts.planning import Kind, Lapse, Plan

log = logging.getLogger(__name__)

Status = Literal["lobby", "playing", "finished", "ended"]
Remark = Literal[
    "undone",
    "undo_asked",
    "undo_agreed",
    "undo_refused",
    "undo_withdrawn",
    "undo_lapsed",
    "paused",
    "resumed",
    "seat_taken",
    "caretaker_began",
    "caretaker_ended",
    "moved",
    "resigned",
    "timed_out",
    # A referee's.
    "referee_started",
    "referee_replaced",
    "referee_gave_time",
    "referee_rewound",
    "referee_voided",
    "referee_ended",
]

DAY = 24 * 3600
_JSON_COLUMNS = frozenset(
    ("votes", "invited", "run", "queue", "mail", "former_users", "time_bank", "moves", "tips_seen")
)
RowType = TypeVar("RowType", bound=Struct)


def to_columns(row: Struct) -> dict[str, Any]:
    """A row's values as SQLite stores them, by column."""
    columns = asdict(row)
    if isinstance(row, SeatRow):
        columns |= asdict(columns.pop("clocks"))
    for column in _JSON_COLUMNS.intersection(columns):
        columns[column] = json.encode(columns[column]).decode()
    return columns


def from_columns(columns: dict[str, Any], kind: type[RowType]) -> RowType:
    """The row that SQLite's values stand for. Columns that it has no field for are ignored."""
    if kind is SeatRow:
        columns = columns | {"clocks": columns}
    own = _JSON_COLUMNS.intersection(kind.__struct_fields__)
    row = convert({k: v for k, v in columns.items() if k not in own}, kind, strict=False)
    decoded = {}
    for column in own:
        try:
            decoded[column] = _decoder(kind, column).decode(columns[column])
        except (DecodeError, TypeError):
            # A vote or a queued move can be made again, and must not cost the game.
            log.error("the column %s is damaged in a %s, and starts empty", column, kind.__name__)
    return replace(row, **decoded)


@cache
def _decoder(kind: type[Struct], column: str) -> json.Decoder[Any]:
    return json.Decoder(get_type_hints(kind)[column])


class Vote(Struct, kw_only=True):
    """An open question to the table. Its buttons carry its number."""

    number: int
    topic: Literal["undo", "handover"]
    # The seat that wants to go back, or the one to be handed over.
    seat: int
    # The move to go back to, or the person who is to have the seat.
    target: int | None
    ayes: list[int]
    opened_at: int
    passed: bool = False


class Queued(Struct):
    """A move that a player has made in advance."""

    plan: Plan
    # The number of the move that it became. It is kept so that an undo can queue it again.
    played_as: int | None = None


class Letter(Struct, frozen=True):
    """Private word of a move that no longer counts, a pass made for a player, or a game's move."""

    about: Kind | Literal["pick", "table", "turn"]
    why: Lapse | Literal["undone", "moved", "idle"]


class RunRow(Struct, kw_only=True):
    """What must be remembered from a person's move until the computers after it are done."""

    # The seat whose player is looking at their panel, and so needs no ping.
    present: int | None
    # Whether it began from a position that nobody had been asked about, or not since an undo.
    afresh: bool = False
    undone_by: str | None = None
    taken_back: tuple[int, ...] = ()
    waited_for: tuple[int, ...] = ()
    was_simultaneous: bool = False
    # What has happened in it.
    moved: bool = False
    played_unattended: bool = False
    turn_ended: bool = False
    phase_began: bool = False
    unsealed: bool = False


class GameRow(Struct, kw_only=True):
    """One game or lobby: where it is played, its options, and how far it has come."""

    id: int = 0
    guild_id: int
    channel_id: int
    # If that is a public thread, its channel or forum. Whoever sees that can see the game.
    parent_id: int | None = None
    # The channel's and server's names, to tell games apart in a DM.
    title: str
    author_id: int
    status: Status = "lobby"
    # JSON: the modules and variants, and the table's options that have no column below.
    options: str = "{}"
    seed: str = ""
    rules_revision: int = 0
    # The number of the move that led to the present position.
    head: int = -1
    # The highest number ever given to a move, taken back or not.
    last_move: int = -1
    # The last move that the channel is told of.
    told_through: int = -1
    # The last move that Back cannot cross.
    settled_through: int = -1
    # The last move that rolled or revealed something.
    revealed_through: int = -1
    paused_at: int | None = None
    # The seat that paused it, unless a manager did.
    paused_by: int | None = None
    # How many seconds of the bot's downtime the seats' clocks have been put forward by.
    downtime_counted: int = 0
    # The server in which it began, if it has been moved out of that.
    moved_from: int | None = None
    # Whether it has come back from a backup, and is yet to be made fit to play on.
    restored: bool = False
    # How long the game waits for someone before the others may go on without them.
    absence_days: int = 7
    latest_picture_only: bool = False
    hints: bool = False
    # Whether it is left out of the ratings.
    casual: bool = False
    # The people who have been asked to its lobby.
    invited: list[int] = field(default_factory=list)
    # Whether it was finished by a resignation, and whether a referee has struck it out since.
    conceded: bool = False
    void: bool = False
    # The language of the channel's messages.
    language: str = "en"
    # Only while a computer is to move.
    run: RunRow | None = None
    votes: list[Vote] = field(default_factory=list)
    votes_held: int = 0
    created_at: int
    touched_at: int

    @property
    def first_guild_id(self) -> int:
        """The server in which it began, or 0 for a DM."""
        return self.guild_id if self.moved_from is None else self.moved_from

    def __repr__(self) -> str:
        """Leaves out the seed, which must never reach a log."""
        return f"<game {self.id}>"


class SeatClocks(Struct, kw_only=True):
    """How long the game has waited for a seat, and when its player is to be pinged.

    Only `reminders` and `silence` in `bot.tables.play` change it. Its fields are a seat's columns.
    """

    # While the game waits for the seat: since when, and since its player's last sign of life.
    turn_since: int | None = None
    waiting_since: int | None = None
    # When its player last moved, answered or sat down, whether the game waited for them or not.
    heard_at: int | None = None
    # Of this silence: 1 once its player has been warned, and 2 once the table has been told.
    absence_told: int = 0
    # Whether that warning, or a question, could be brought to no place that they can see.
    unreached: bool = False
    # When they may pause again, if someone else ended their last pause.
    may_pause_at: int | None = None
    # When a player is due the ping that they were spared, having just acted or being asleep.
    ping_owed_at: int | None = None
    # What the next reminder counts from. None while one is in the outbox.
    reminded_at: int | None = None
    reminders: int = 0
    # Whether a vote, or the result, came while the player could not be pinged.
    question_owed: bool = False
    # When the next ping or reminder goes out. It follows from the above and the preferences.
    nudge_at: int | None = None


class QuietHours(Struct, frozen=True):
    """A stretch of each day, in minutes after local midnight."""

    time_zone: str
    start: int
    end: int


class TimeBank(Struct, kw_only=True):
    """A seat's time, at a table with a clock. Only `bot.tables.play.time_banks` changes it."""

    # The seconds that are left, and while it runs, the moment at which that was so.
    left: int
    as_of: int | None = None
    # What was left when the present turn began.
    before_turn: int | None = None
    # The player's quiet hours as they were then, so that a change to them works only forwards.
    quiet: QuietHours | None = None
    # The latest day, counted from 1970, on which quiet hours were free, and for how many seconds.
    rest_day: int = 0
    rested: int = 0
    # Turns that have had their increment and were taken back. Playing them again brings none.
    repeats: int = 0
    warned: bool = False


class SeatRow(Struct, kw_only=True):
    """One seat at a table: who has it, and what is theirs besides the position."""

    # With both, the agent is a caretaker. With neither, its player has had their data erased.
    user_id: int | None = None
    agent: str | None = None
    name: str
    username: str = ""
    path: str | None = None
    # Grows whenever the seat's question changes, so that an older button does nothing.
    prompt: int = 0
    # The last move that was not made from the queue.
    last_move: int = -1
    clocks: SeatClocks = field(default_factory=SeatClocks)
    # Since when its player has been willing to end the game early.
    wants_end_since: int | None = None
    # Whether the seat is on offer, because its player is leaving or was voted absent.
    offered: bool = False
    # The only person who may, if one was named.
    offered_to: int | None = None
    former_users: list[int] = field(default_factory=list)
    queue: list[Queued] = field(default_factory=list)
    mail: list[Letter] = field(default_factory=list)
    # The prompt at which an automatic pass was put off, so that its player could still undo.
    pass_held_at: int | None = None
    # Whether its player has not been seen in the channel that the game was moved to.
    outside: bool = False
    time_bank: TimeBank | None = None
    # If the game went on, a computer has the seat under the name of its last player.
    resigned: bool = False
    # Whether its player was seated, or the terms were changed, without a word from them since.
    unconfirmed: bool = False

    @property
    def starter(self) -> int | None:
        """The person who began the game in it: None for a computer, and 0 if erased since."""
        return self.former_users[0] if self.former_users else self.user_id

    @property
    def last_player(self) -> int | None:
        """The person whose result the seat's is: whoever has it, or has resigned it."""
        if self.resigned and self.agent and not self.user_id:
            return self.former_users[-1] or None
        return self.user_id

    @property
    def has_caretaker(self) -> bool:
        return self.user_id is not None and self.agent is not None

    def __repr__(self) -> str:
        """Leaves out the queue, which is secret."""
        return f"<seat of {self.user_id or self.agent}>"


class Preferences(Struct, frozen=True, kw_only=True):
    """A person's settings, for all their games."""

    ping_by_dm: bool = False
    # Seconds; None for no reminders.
    remind_every: int | None = DAY
    time_zone: str = "UTC"
    # Minutes after local midnight.
    quiet_from: int | None = None
    quiet_until: int | None = None
    snoozed_until: int | None = None
    away_until: int | None = None
    text_only: bool = False
    # The one that they chose, and the one that Discord last showed them, for their DMs.
    language: str | None = None
    discord_language: str = "en"
    tips: bool = True
    tips_seen: tuple[str, ...] = ()
    # Whether the bot passes for them when nothing useful is left.
    auto_pass: bool = False

    @property
    def speaks(self) -> str:
        """The language of the person's panels and DMs."""
        return self.language or self.discord_language


class MoveRow(Struct, frozen=True):
    """One choice in a game, with the events that followed from it."""

    number: int
    seat: int | None
    key: str
    user_id: int | None
    events: bytes
    made_at: int
    # Whether it was made for its player, from their queue or as a pass on an empty turn.
    queued: bool = False
    # On the move that finishes a turn in a person's seat: how many seconds the game waited for it.
    waited: int | None = None
    # The person for whom a caretaker made it.
    in_place_of: int | None = None
    # Whether it is a pass on an empty turn, which unlike a queued move was no secret.
    automatic: bool = False


class RemarkRow(Struct, frozen=True):
    """Something that the log tells besides moves, such as a pause or an undo."""

    after_move: int
    kind: Remark
    # Names, as they were then.
    who: str
    whom: str = ""
    # Only so that the names can be erased.
    who_id: int | None = None
    whom_id: int | None = None


class TrialRow(Struct):
    """A private copy of a game: the position that it began from, and the moves made since."""

    prompt: int
    seed: str
    start: bytes
    moves: list[tuple[int, str]] = field(default_factory=list)


class SnapshotRow(Struct, frozen=True):
    """The position after a move. One that is not `kept` goes when its turn ends."""

    move: int
    data: bytes
    kept: bool


class OutboxRow(Struct, frozen=True):
    """A post that is still to be sent, and how often sending it has failed."""

    id: int
    post: bytes
    attempts: int


class Loaded(Struct, frozen=True):
    """All that is read of one game in order to show or change it."""

    game: GameRow
    seats: list[SeatRow]
    # The present position; None in a lobby.
    snapshot: bytes | None
    # By user, for the players who have set any.
    preferences: dict[int, Preferences]
    # For how many seconds the bot has ever been down.
    downtime: int


class Commit(Struct):
    """All that one transaction writes about one game."""

    game: GameRow
    seats: list[SeatRow]
    moves: list[MoveRow] = field(default_factory=list)
    snapshots: list[SnapshotRow] = field(default_factory=list)
    posts: list[bytes] = field(default_factory=list)
    remarks: list[RemarkRow] = field(default_factory=list)
    taken_back: list[int] = field(default_factory=list)
    # Whether all that was sent, or was still to be, was for another channel.
    leaves_channel: bool = False
    # A person who is to be named in it no more.
    forgotten: int | None = None
    # If the game ends with this commit: the snapshot from which its result is worked out.
    last_position: bytes | None = None
    # The stage that it reaches with this commit, if it reaches one.
    stage: Literal["opened", "started", "over", "void"] | None = None
