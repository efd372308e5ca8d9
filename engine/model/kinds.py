"""The kinds of component. Their instances are data that the rules run and the cards show."""

from msgspec import Struct

from engine.model.goods import Goods
from engine.model.steps import Step
from engine.model.terms import WORKERS, CapitalAction, Measure, Path, Row, Worker


class WorkerAction(Struct, frozen=True):
    """An Action that takes a Worker: who may go, the price, and the steps that follow."""

    effects: tuple[Step, ...]
    pay: Goods = ()
    # A Genius may go anywhere.
    workers: tuple[Worker, ...] = WORKERS
    # The types that come back Active instead of Tired.
    motivated: tuple[Worker, ...] = ()
    dies: bool = False


class FreeAction(Struct, frozen=True):
    """An Action that takes no Worker and no turn, and may be used once an Era."""

    effects: tuple[Step, ...]
    pay: Goods = ()


Action = WorkerAction | FreeAction


class Passives(Struct, frozen=True):
    """The lasting abilities that a component can give. A player's add up field by field."""

    range_bonus: int = 0
    extra_paradoxes: int = 0
    supply_halvings: int = 0
    construct_discount: int = 0
    water_rebate: int = 0
    extra_mined: int = 0
    extra_purified: int = 0
    may_buy_second_die: int = 0
    evacuation_waived: int = 0
    spared_low_morale: int = 0
    scientists_are_geniuses: int = 0
    slots_survive_impact: int = 0
    # The Water that a Core is worth during Power up; 0 for no exchange.
    core_exchange_water: int = 0
    vp_per_anomaly: int = 0
    vp_per_time_travel: int = 0
    vp_per_superproject: int = 0


NO_PASSIVES = Passives()


class Tile(Struct, frozen=True, kw_only=True):
    """What is built on a Player board: a building or a Superproject."""

    id: str
    vp: int
    action: Action | None = None
    passives: Passives = NO_PASSIVES
    when_built: tuple[Step, ...] = ()


class Building(Tile, frozen=True, kw_only=True):
    """A Power Plant, Factory, Life Support or Lab. Its id is its number."""

    row: Row


class Superproject(Tile, frozen=True, kw_only=True):
    """A tile that is built from the Timeline, for Breakthroughs, and covers two spots."""

    cost: Goods
    # Besides the cost: the one exact Breakthrough, or any two of these shapes.
    one: str | None = None
    two: tuple[str, str]


class Card(Struct, frozen=True, kw_only=True):
    """Something that a player can come to keep beside their board."""

    id: str
    # What an Endgame card that counts it calls it.
    kind: str
    action: FreeAction | None = None
    passives: Passives = NO_PASSIVES


class Leader(Struct, frozen=True):
    """One of a Path's two Leaders, with the ability that they bring."""

    id: str
    path: Path
    action: FreeAction | None = None
    passives: Passives = NO_PASSIVES
    at_clean_up: tuple[Step, ...] = ()


class Space(Struct, frozen=True):
    """A place on the Main board. A pool takes any number of Workers."""

    id: str
    # The Action that it belongs to: `construct`, `council`, `mine` and so on.
    group: str
    action: WorkerAction
    pool: bool = False
    # Makes it a space only for the drones of whoever keeps this card.
    owner_card: str | None = None


class CapitalTile(Struct, frozen=True):
    """A Collapsing Capital tile: what its space does in place of the plain Action."""

    id: str
    capital_action: CapitalAction
    effects: tuple[Step, ...]


class Evacuation(Struct, frozen=True):
    """One side of a Path board: the condition for evacuating, and the reward."""

    id: str
    path: Path
    # At least so many of this.
    needs: tuple[Measure, int]
    vp: int
    # The additional reward: `set_vp` for each complete set.
    set_vp: int
    set_of: tuple[tuple[Measure, int], ...]


class EndgameCard(Struct, frozen=True):
    """An Endgame Condition card, which scores for whoever has the most of something."""

    id: str
    # A measure, or a kind of card.
    most: str


class Dice(Struct, frozen=True):
    """The faces of the Paradox die and of the two Research dice."""

    paradox: tuple[int, ...]
    shape: tuple[str, ...]
    icon: tuple[str, ...]


class Start(Struct, frozen=True):
    """A Path's starting assets."""

    assets: Goods
    active: Goods
    tired: Goods
    random_breakthroughs: int = 0


class Slot(Struct, frozen=True, cache_hash=True):
    """An Exosuit slot. Any one of its prices powers it; with none it is free."""

    prices: tuple[Goods, ...] = ()
    lost_at_impact: bool = False


class Board(Struct, frozen=True, kw_only=True):
    """One side of a Player board. Tracks and rows read left to right."""

    # Top row, then bottom row.
    slots: tuple[Slot, ...]
    water_per_empty_slot: int
    morale_start: int
    morale_vp: tuple[int, ...]
    supply_water: tuple[int, ...]
    supply_at_top_vp: int
    supply: Action
    time_travel_vp: tuple[int, ...]
    spot_costs: tuple[Goods, ...]
    passives: Passives = NO_PASSIVES
    # Rows on whose buildings a Scientist is kept Motivated.
    motivating_rows: tuple[Row, ...] = ()
    may_give_up_building: bool = False
    superprojects_anywhere: bool = False
    anomalies_anywhere: bool = False
    # Further Actions of the player's own, by the name of their space.
    actions: tuple[tuple[str, Action], ...] = ()
    # An automaton's tiles only score.
    uses_abilities: bool = True
