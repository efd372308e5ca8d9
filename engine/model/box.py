"""The box: the components in play for one setup."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from engine.model.abilities import Abilities, add_up
from engine.model.goods import Goods
from engine.model.kinds import (
    Action,
    Board,
    Building,
    CapitalTile,
    Card,
    Dice,
    EndgameCard,
    Evacuation,
    FreeAction,
    Leader,
    Space,
    Start,
    Superproject,
    Tile,
    WorkerAction,
)
from engine.model.steps import Rewrites
from engine.model.terms import CapitalAction, Resource, Row

if TYPE_CHECKING:
    from engine.model.manifest import Module


@dataclass(eq=False, repr=False, kw_only=True)
class Box:
    """The components in play for one setup. The rules reach every printed number through it.

    `engine.assembly` fills it, and lets each module change it. After that nothing does, and all
    games with that setup share it. Components are listed by their ids.
    """

    players: int
    # Its components are as they were under this revision.
    revision: int
    buildings: dict[str, Building]
    superprojects: dict[str, Superproject]
    leaders: dict[str, Leader]
    evacuations: dict[str, Evacuation]
    # By Path, or by the name of an automaton's module.
    starts: dict[str, Start]
    boards: dict[str, Board]
    # The Water that each player starts with for their place in the turn order.
    turn_order_water: tuple[int, ...]
    # The two Actions that every Player board has.
    force_workers: FreeAction
    seal_anomaly: WorkerAction
    spaces: dict[str, Space]
    capital_actions: dict[CapitalAction, WorkerAction]
    capital_tiles: dict[str, CapitalTile]
    endgame_cards: dict[str, EndgameCard]
    dice: Dice
    mine_cards: tuple[tuple[Resource, ...], ...]
    recruit_cards: tuple[Goods, ...]

    # What only modules bring.
    modules: tuple["Module", ...] = ()
    # Each module's printed numbers, by its name.
    numbers: dict[str, Any] = field(default_factory=dict)
    rewrites: tuple[Rewrites, ...] = ()
    cards: dict[str, Card] = field(default_factory=dict)
    # By seat: the name of an automaton's module, which its player has in place of a Path.
    automata: dict[int, str] = field(default_factory=dict)
    # What an Exosuit that needs no Worker is called.
    drone: str = ""

    # Derived from the above once the modules have made their changes, so `equip` cannot read them.
    tiles: dict[str, Tile] = field(init=False)
    rows: dict[Row, tuple[str, ...]] = field(init=False)
    printed_ranges: dict[str, int] = field(init=False)
    capital_spaces: dict[CapitalAction, frozenset[str]] = field(init=False)

    def __post_init__(self) -> None:
        # Bounded, so that memory stays flat over any number of games.
        self.abilities = lru_cache(maxsize=512)(self._abilities)
        self.latest_abilities: tuple[tuple[object, ...], Abilities] | None = None
        self.main_board_actions = lru_cache(maxsize=64)(self._main_board_actions)

    def _abilities(
        self,
        path: str,
        leader_id: str | None,
        spots: tuple[str | None, ...],
        anomalies: tuple[int, ...],
        cards: tuple[str, ...],
    ) -> Abilities:
        """What a player with these things can do. Actions are offered in the order added here."""
        board = self.boards[path]
        passives = [board.passives]
        actions: dict[str, Action | None] = {}
        in_use = spots if board.uses_abilities else ()
        uncovered = (tile for spot, tile in enumerate(in_use) if tile and spot not in anomalies)
        # A Superproject lies on two spots, but counts once.
        for tile_id in dict.fromkeys(uncovered):
            tile = self.tiles[tile_id]
            passives.append(tile.passives)
            action = tile.action
            motivating = isinstance(tile, Building) and tile.row in board.motivating_rows
            if motivating and isinstance(action, WorkerAction):
                action = replace(action, motivated=(*action.motivated, "scientist"))
            actions[tile_id] = action
        actions["supply"] = board.supply
        actions["force_workers"] = self.force_workers
        if anomalies:
            actions["anomaly"] = self.seal_anomaly
        if leader_id:
            leader = self.leaders[leader_id]
            passives.append(leader.passives)
            actions[leader_id] = leader.action
        actions |= board.actions
        for card_id in cards:
            card = self.cards[card_id]
            passives.append(card.passives)
            actions[card_id] = card.action
        return add_up(board, passives, actions, spots, anomalies)

    def _main_board_actions(self, tiles: tuple[tuple[str, str], ...]) -> dict[str, WorkerAction]:
        """What each space does. A Collapsing Capital tile hides the Water price under it."""
        actions = {space.id: space.action for space in self.spaces.values()}
        for space, tile in tiles:
            actions[space] = replace(
                actions[space], pay=(), effects=self.capital_tiles[tile].effects
            )
        return actions
