"""The Chronossus's board: the shape of its numbers, and what lies on it."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct, field

from engine.corrections.overlay import Unfit
from engine.corrections.schema import Count, Numbers
from engine.model.manifest import Own
from engine.model.terms import Resource, Worker
from engine.modules.automata.revised import TOKENS, Exosuits, RevisedNumbers, Token
from engine.modules.automata.terms import CommonAction, TileId

NAME = "chronossus"

# A place for an Action tile.
TileSlot = Literal["slot_1", "slot_2", "slot_3"]
RouteStep = Literal[CommonAction, "genius_or_research", TileSlot]
TileAction = Literal["nothing", "experiment_1", "experiment_2", "adventure", "acquire_guardian"]
# What a Solo Objective counts: a measure, or a kind of card.
Subject = Literal[
    "workers",
    "breakthroughs",
    "water",
    "occupied_spots",
    "range",
    "superprojects",
    "time_travel",
    "morale",
    "experiments",
    "adventures",
    "guardians",
]
# What an Adventure has it do, with no Exosuit.
RewardAction = Literal[
    "research",
    "recruit",
    "construct_power_plant",
    "construct_factory",
    "construct_life_support",
    "construct_lab",
    "construct_superproject",
    "take_back_tile",
    "time_travel_step",
    "remove_anomaly",
    # The most wanted of Titanium, Uranium and Gold.
    "take_tug",
]
# fmt: off
AdventureId = Literal[
    "exosuit_malfunction", "mystical_teachings", "raid_on_nomad_village", "data_archives",
    "journey_through_the_rift", "nuclear_winter", "ancient_gold_mine", "forgotten_time_capsule",
    "irradiated_vermin_tide", "passage_of_the_five_beasts", "electromagnetic_hurricane",
    "secret_tunnels", "temporal_crack", "tribes_of_the_outback", "cargo_ship_wreckage",
    "giant_sandworm", "hidden_resource_storage", "old_sewers", "hostile_nomads", "neutronium_cave",
    "the_time_maker", "broadcast_from_the_past", "fountain_of_life", "abandoned_factory",
    "uncontaminated_reservoir", "underground_laboratory", "ancient_temple_ruins",
    "deserted_carrier", "ice_bound_cryochamber", "adrenaline_shots", "rogue_ai", "asteroid_debris",
    "trails_to_the_lost_city", "secret_military_facility", "unstable_neutronium_core",
    "metropolis_ruins",
]
# fmt: on


class Route(Numbers, frozen=True):
    """One token's loop. It starts on the first step."""

    token: Token
    steps: Annotated[tuple[RouteStep, ...], Meta(min_length=2, max_length=6)]


class TileSide(Numbers, frozen=True, omit_defaults=True):
    """One side of an Action tile: its Action, and what it gains besides."""

    action: TileAction = "nothing"
    vp: Count = 0
    cores: Count = 0
    # Whether a token that moves onto it resolves it at once, and moves on.
    autoleap: bool = False


class ActionTile(Numbers, frozen=True):
    a: TileSide
    b: TileSide


class ActionTiles(Numbers, frozen=True):
    c01: ActionTile
    c02: ActionTile
    c03: ActionTile
    c07: ActionTile
    c08: ActionTile
    c09: ActionTile
    c10: ActionTile
    c11: ActionTile


class EnergyPool(Numbers, frozen=True):
    """The bag of cores, and how many Exosuits a draw from it powers."""

    charged: Count
    exhausted: Count
    drawn: Count
    # With no charged core, and with any number of them.
    least_before_impact: Exosuits
    most_before_impact: Exosuits
    least_after_impact: Exosuits
    most_after_impact: Exosuits


class Objective(Numbers, frozen=True):
    """A Solo Objective. The player scores the best tier that they reach."""

    subject: Subject
    needs: Annotated[tuple[Count, ...], Meta(min_length=1, max_length=3)]
    vp: Annotated[tuple[Count, ...], Meta(min_length=1, max_length=3)]

    def __post_init__(self) -> None:
        if len(self.needs) != len(self.vp):
            raise ValueError("needs and vp differ in length")


class UpgradeBoard(Numbers, frozen=True):
    """Its Exosuit Upgrade board, for Pioneers. Each pair is for sides A and B."""

    base_power: tuple[Count, Count]
    token_power: tuple[Count, Count]
    slot_power: dict[Resource, Count]
    # From this Power on it draws from the harder deck.
    harder_deck_from: Count
    cards_drawn: Annotated[int, Meta(ge=1, le=4)]
    vp_without_success: Count


class AdventureReward(Numbers, frozen=True, omit_defaults=True):
    """What one Adventure gives it, in place of what is printed."""

    adventure: AdventureId
    actions: Annotated[tuple[RewardAction, ...], Meta(max_length=4)] = ()
    gain: dict[Literal[Resource, Worker, "vp"], Count] = field(default_factory=dict)
    cores: Count = 0


class HarderNumbers(Numbers, frozen=True):
    """The values that its ways to be harder bring."""

    failed_action_vp: Count
    vp_per_surplus_core: Count
    vp_per_core_left: Count
    vp_per_upgrade_token: Count
    guardian_vp_after_impact: Count
    reward_slot_vp: Count


class ChronossusNumbers(RevisedNumbers, frozen=True):
    reward_slot_vp: Count
    routes: tuple[Route, ...]
    objectives: tuple[Objective, ...]
    # The VP of these two's top tiers is not public.
    doubtful_objectives: tuple[Objective, ...]
    adventure_rewards: tuple[AdventureReward, ...]
    energy_pool: EnergyPool
    upgrade_board: UpgradeBoard
    harder: HarderNumbers
    tiles: ActionTiles

    def __post_init__(self) -> None:
        if tuple(route.token for route in self.routes) != TOKENS:
            raise Unfit("routes", "it takes one route for each token, from 2 to 5 in that order")
        subjects = [one.subject for one in self.all_objectives()]
        if twice := [subject for subject in subjects if subjects.count(subject) > 1]:
            raise ValueError(f"{twice[0]} is the subject of two objectives")
        listed = [one.adventure for one in self.adventure_rewards]
        for card in get_args(AdventureId):
            if listed.count(card) != 1:
                fault = "is given twice" if card in listed else "is missing"
                raise Unfit("adventure_rewards", f"{card} {fault}. It takes each card once")

    def route(self, token: int) -> tuple[RouteStep, ...]:
        return self.routes[TOKENS.index(token)].steps

    def all_objectives(self) -> tuple[Objective, ...]:
        return self.objectives + self.doubtful_objectives

    def objective(self, subject: str) -> Objective:
        return next(one for one in self.all_objectives() if one.subject == subject)

    def reward_of(self, adventure: str) -> AdventureReward:
        return next(one for one in self.adventure_rewards if one.adventure == adventure)


class ChronossusBoard(Struct, frozen=True, omit_defaults=True):
    """The module's state."""

    # From token 2 to token 5: how many steps along its route each stands.
    steps: tuple[int, ...]
    # On slots I, II and III.
    tiles: tuple[TileId, ...]
    # The cores in the bag.
    charged: int
    exhausted: int
    objectives: tuple[Subject, ...]
    # With Doomsday: the Eras whose Experiments carry its marker.
    marked: tuple[int, ...] = ()
    # With Pioneers: what lies on its Upgrade board, and the Adventures that it has discarded.
    upgrades: tuple[Resource, ...] = ()
    power_tokens: int = 0
    adventures: tuple[str, ...] = ()

    def step_of(self, token: int) -> int:
        return self.steps[TOKENS.index(token)]


CHRONOSSUS: Own[ChronossusBoard, ChronossusNumbers] = Own(NAME)
