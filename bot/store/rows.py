"""The tables' rows. Field names are column names."""

from typing import Literal

from msgspec import Struct, field

Status = Literal["lobby", "playing", "finished", "ended"]


class GameRow(Struct, kw_only=True):
    id: int = 0
    guild_id: int
    channel_id: int
    # The channel's and server's names, to tell games apart in a DM.
    title: str
    author_id: int
    status: Status = "lobby"
    # JSON: the lobby's options, by the names of the engine's Setup.
    options: str = "{}"
    seed: str = ""
    rules_revision: int = 0
    # Move numbers: of the present position, and the highest ever given, taken back or not.
    head: int = -1
    last_move: int = -1
    # The last move that the channel is told of, and the last that cannot be taken back.
    told_through: int = -1
    settled_through: int = -1
    created_at: int
    touched_at: int

    def __repr__(self) -> str:
        """Without the seed, which must never reach a log."""
        return f"<game {self.id}>"


class SeatRow(Struct, kw_only=True):
    # A seat has a user or an agent.
    user_id: int | None = None
    agent: str | None = None
    name: str
    username: str = ""
    path: str | None = None
    # Grows whenever the seat's question changes, so that an older button does nothing.
    prompt: int = 0
    last_move: int = -1
    waiting_since: int | None = None
    # When to ping a player who was not pinged because they had just acted.
    nudge_at: int | None = None
    wants_end_since: int | None = None
    # Whether its player has left, so that another may take it.
    offered: bool = False


class MoveRow(Struct, frozen=True):
    number: int
    seat: int | None
    key: str
    user_id: int | None
    events: bytes
    made_at: int


class SnapshotRow(Struct, frozen=True):
    move: int
    data: bytes
    kept: bool


class OutboxRow(Struct, frozen=True):
    id: int
    post: bytes
    attempts: int


class Loaded(Struct, frozen=True):
    game: GameRow
    seats: list[SeatRow]
    # The present position; None in a lobby.
    snapshot: bytes | None


class Commit(Struct):
    """All that one transaction writes about one game."""

    game: GameRow
    seats: list[SeatRow]
    moves: list[MoveRow] = field(default_factory=list)
    snapshots: list[SnapshotRow] = field(default_factory=list)
    posts: list[bytes] = field(default_factory=list)
    taken_back: list[int] = field(default_factory=list)
