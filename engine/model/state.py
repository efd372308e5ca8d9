"""The setup and the state of a game, as plain data.

The state holds no future: a deck is the set of what is left in it.
"""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct
from msgspec.structs import fields, replace

from engine.model.terms import PATHS, Asset, Fate, Path, Phase, Resource, Row, WarpTile, Worker

MIN_PLAYERS = 2
MAX_PLAYERS = 4
FIRST_REVISION = 1
# The variants that can be played with only one number of players.
PLAYERS_FOR_VARIANT = {"tough_council": 2}


class Setup(Struct, frozen=True, omit_defaults=True, kw_only=True, forbid_unknown_fields=True):
    """What the players agree on before a game. Seat 0 is the First Player."""

    players: Annotated[int, Meta(ge=MIN_PLAYERS, le=MAX_PLAYERS)]
    # By seat; a missing or None entry is dealt.
    paths: tuple[Path | None, ...] = ()
    side: Literal["a", "b"] = "a"
    choose_evacuation: bool = False
    endgame_draft: bool = False
    fixed_paradox: bool = False
    simultaneous_power_up: bool = False
    # Closes the right World Council space.
    tough_council: bool = False
    # Names from `engine.modules`. `Game` refuses those that cannot be played together.
    modules: tuple[str, ...] = ()
    # Printed numbers that differ from ours, as in a components file.
    components: dict[str, Any] | None = None

    def __post_init__(self) -> None:
        named = [path for path in self.paths if path is not None]
        if not MIN_PLAYERS <= self.players <= MAX_PLAYERS:
            raise ValueError(f"a game takes 2 to 4 players, not {self.players}")
        if len(self.paths) > self.players:
            raise ValueError(f"{len(self.paths)} Paths for {self.players} players")
        if len(set(named) & set(PATHS)) != len(named):
            raise ValueError(f"Paths must differ and be among {', '.join(PATHS)}")
        if self.side not in ("a", "b"):
            raise ValueError(f"side must be 'a' or 'b', not {self.side!r}")
        if self.tough_council and self.players != PLAYERS_FOR_VARIANT["tough_council"]:
            raise ValueError("the tougher Council is for two players")


# Each variant by its name, with the field of `Setup` that it sets and the value that it sets it to.
VARIANTS: dict[str, tuple[str, object]] = {"side_b": ("side", "b")} | {
    field.name: (field.name, True) for field in fields(Setup) if field.default is False
}


class Placement(Struct, frozen=True, array_like=True):
    """A busy Worker, or an Exosuit that went out without one."""

    space: str
    worker: Worker | None
    fate: Fate
    in_exosuit: bool


class Player(Struct, omit_defaults=True):
    """All that one seat holds: goods, Workers, tiles and the markers on its tracks.

    All of it is public.
    """

    # One of the four, or the name of an automaton.
    path: str
    stock: dict[Asset, int]
    active: dict[Worker, int]
    tired: dict[Worker, int]
    # Steps count from 1.
    morale: int
    # By spot: a building, a Superproject (on two spots) or None. Anomalies lie on top.
    spots: tuple[str | None, ...]
    # The Era that each Warp tile on the Timeline lies in.
    warps: dict[WarpTile, int]
    leader: str | None = None
    evacuation: str | None = None
    busy: tuple[Placement, ...] = ()
    # Powered and still on the Player board, and how many of those stand on covered slots.
    exosuits: int = 0
    on_covered_slots: int = 0
    time_travel: int = 0
    paradoxes: int = 0
    focus: int = 1
    breakthroughs: tuple[str, ...] = ()
    # The spots that Anomalies lie on.
    anomalies: tuple[int, ...] = ()
    used_free_actions: tuple[str, ...] = ()
    passed: bool = False
    # What lies beside the Player board for good, by the ids of `Box.cards`.
    cards: tuple[str, ...] = ()
    # Breakthroughs that are spent, but never go back to the supply.
    installed: tuple[str, ...] = ()
    # Further Exosuits that need no Worker, and how many of the powered ones are such.
    drones_owned: int = 0
    drones: int = 0

    def copy(self) -> "Player":
        """An independent copy. Only the dicts need copying, since the rest is immutable."""
        twin = replace(self)
        twin.stock = self.stock.copy()
        twin.active = self.active.copy()
        twin.tired = self.tired.copy()
        twin.warps = self.warps.copy()
        return twin


class Stacks(Struct, frozen=True, omit_defaults=True):
    """One building type's two stacks."""

    # The primary stack: its top, what is shuffled below, and what was put under it, in order.
    top: str | None
    unseen: tuple[str, ...]
    under: tuple[str, ...] = ()
    # Bottom to top.
    secondary: tuple[str, ...] = ()

    def on_offer(self) -> tuple[str, ...]:
        """The buildings that can be built: the primary stack's top, then the secondary's."""
        if self.top:
            return (self.top, *self.secondary[-1:])
        return self.secondary[-1:]


class State(Struct, omit_defaults=True):
    """All that lies on the table. With the stack of steps, it is the whole of a saved game.

    A new field is left out of views until `engine.rules.secrecy` names it as public.
    """

    setup: Setup
    players: list[Player]
    stacks: dict[Row, Stacks]
    recruit_pool: dict[Worker, int]
    # Indexes of the cards left.
    recruit_deck: tuple[int, ...]
    mine_deck: tuple[int, ...]
    # How often each seat has rolled each die, so that one roll never shifts another.
    rolls: dict[str, int]
    # Answers to the simultaneous question now open, by seat.
    sealed: dict[int, str]
    # The Endgame cards that each seat holds during their draft.
    hands: tuple[tuple[str, ...], ...] = ()
    era: int = 1
    phase: Phase = "setup"
    first_player: int = 0
    impact_after_era: int = 4
    after_impact: bool = False
    # Those revealed so far, by Era; built ones stay listed.
    superprojects: tuple[str, ...] = ()
    endgame_cards: tuple[str, ...] = ()
    recruit_card: int | None = None
    mine_pool: tuple[Resource, ...] = ()
    # (space, Collapsing Capital tile), and the spaces whose tile has been flipped.
    capital_tiles: tuple[tuple[str, str], ...] = ()
    collapsed: tuple[str, ...] = ()
    # Seats, in the order in which they evacuated.
    evacuated: tuple[int, ...] = ()
    # Each module's own part, frozen, by its name.
    modules: dict[str, Any] = {}
    # The revision of the rules and numbers under which the game began.
    revision: int = FIRST_REVISION

    def copy(self) -> "State":
        """An independent copy, which shares only what is immutable."""
        twin = replace(self)
        twin.players = [player.copy() for player in self.players]
        twin.stacks = self.stacks.copy()
        twin.recruit_pool = self.recruit_pool.copy()
        twin.rolls = self.rolls.copy()
        twin.sealed = self.sealed.copy()
        twin.modules = self.modules.copy()
        return twin

    def turn_order(self) -> list[int]:
        """The seats, from the First Player on."""
        count = len(self.players)
        first = self.first_player % count
        return [*range(first, count), *range(first)]

    def builder_of(self, superproject: str) -> int | None:
        """The seat that has built a Superproject, or None if nobody has."""
        for seat, player in enumerate(self.players):
            if superproject in player.spots:
                return seat
        return None
