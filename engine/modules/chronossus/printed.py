"""The Chronossus's printed numbers. docs/solo.md says what each rests on."""

from typing import Any

from engine.modules.chronossus.board import (
    ActionTile,
    ActionTiles,
    AdventureId,
    AdventureReward,
    ChronossusNumbers,
    EnergyPool,
    HarderNumbers,
    Objective,
    RewardAction,
    Route,
    TileSide,
    UpgradeBoard,
)


def _reward(
    card: AdventureId, *actions: RewardAction, cores: int = 0, **gain: Any
) -> AdventureReward:
    return AdventureReward(card, actions, dict[Any, int](gain), cores)


_LASTING_REWARDS: tuple[AdventureId, ...] = (
    *("journey_through_the_rift", "forgotten_time_capsule", "passage_of_the_five_beasts"),
    *("tribes_of_the_outback", "old_sewers", "giant_sandworm", "hidden_resource_storage"),
    *("deserted_carrier", "trails_to_the_lost_city"),
)
_ADVENTURE_REWARDS = (
    _reward("exosuit_malfunction", vp=2, cores=1),
    _reward("mystical_teachings", genius=1, vp=2),
    _reward("raid_on_nomad_village", "take_tug", administrator=1),
    _reward("nuclear_winter", vp=4),
    _reward("data_archives", "research", vp=1),
    _reward("irradiated_vermin_tide", uranium=2, vp=2),
    _reward("ancient_gold_mine", gold=2, vp=2),
    _reward("temporal_crack", "take_back_tile", vp=2),
    _reward("electromagnetic_hurricane", vp=1, cores=2),
    _reward("secret_tunnels", "research", "research"),
    _reward("cargo_ship_wreckage", titanium=1, uranium=1, gold=1, vp=1),
    _reward("neutronium_cave", neutronium=2, vp=1),
    _reward("hostile_nomads", vp=5),
    _reward("the_time_maker", "time_travel_step", "time_travel_step"),
    _reward("fountain_of_life", vp=6),
    _reward("broadcast_from_the_past", vp=4),
    _reward("abandoned_factory", "construct_factory"),
    _reward("uncontaminated_reservoir", "construct_life_support", vp=1),
    _reward("underground_laboratory", "construct_lab"),
    _reward("ancient_temple_ruins", gold=4, vp=2),
    _reward("ice_bound_cryochamber", "recruit", genius=1, vp=2),
    _reward("rogue_ai", "research", "research"),
    _reward("adrenaline_shots", vp=2),
    _reward("asteroid_debris", titanium=1, uranium=1, gold=1, neutronium=1, vp=1),
    _reward("secret_military_facility", vp=3, cores=3),
    _reward("unstable_neutronium_core", "construct_power_plant", "remove_anomaly"),
    _reward("metropolis_ruins", "construct_superproject"),
    *(_reward(adventure, vp=3, cores=1) for adventure in _LASTING_REWARDS),
)
_TIERS = (1, 2, 4)

# fmt: off
NUMBERS = ChronossusNumbers(
    die=(2, 3, 3, 4, 4, 5),
    time_travel_vp=(0, 2, 4, 6, 8, 10, 12),
    failed_action_vp=1,
    recruit_vp=1,
    set_vp=5,
    reward_slot_vp=2,
    routes=(
        Route(2, ("construct_power_plant", "mine", "slot_1", "recruit", "research")),
        Route(3, ("construct_life_support", "time_travel", "slot_2", "construct_superproject",
                  "remove_anomaly")),
        Route(4, ("construct_factory", "slot_1", "mine", "construct_lab", "genius_or_research")),
        Route(5, ("recruit", "research", "construct_power_plant", "slot_3")),
    ),
    objectives=(
        Objective("workers", (8, 13, 16), _TIERS),
        Objective("breakthroughs", (3, 6, 9), _TIERS),
        Objective("water", (8, 12, 18), _TIERS),
        Objective("superprojects", (2, 3, 4), _TIERS),
        Objective("time_travel", (5, 7, 8), _TIERS),
        Objective("morale", (7,), (2,)),
        Objective("experiments", (4, 7, 10), _TIERS),
        Objective("adventures", (6, 9, 12), _TIERS),
        Objective("guardians", (2, 4, 5), _TIERS),
    ),
    doubtful_objectives=(
        Objective("occupied_spots", (8, 10, 12), _TIERS),
        Objective("range", (6, 9, 10), _TIERS),
    ),
    adventure_rewards=_ADVENTURE_REWARDS,
    energy_pool=EnergyPool(
        charged=5, exhausted=5, drawn=3,
        least_before_impact=3, most_before_impact=6,
        least_after_impact=2, most_after_impact=4,
    ),
    upgrade_board=UpgradeBoard(
        base_power=(2, 3), token_power=(2, 3),
        slot_power={"titanium": 2, "uranium": 3, "gold": 3, "neutronium": 4},
        harder_deck_from=9, cards_drawn=2, vp_without_success=1,
    ),
    harder=HarderNumbers(
        failed_action_vp=2, vp_per_surplus_core=2, vp_per_core_left=1, vp_per_upgrade_token=1,
        guardian_vp_after_impact=2, reward_slot_vp=3,
    ),
    tiles=ActionTiles(
        c01=ActionTile(TileSide(), TileSide(vp=1, autoleap=True)),
        c02=ActionTile(TileSide(vp=2), TileSide(vp=2, cores=1)),
        c03=ActionTile(TileSide(cores=1), TileSide(cores=1, autoleap=True)),
        c07=ActionTile(TileSide("experiment_1"), TileSide("experiment_1", cores=1)),
        c08=ActionTile(TileSide("experiment_2"), TileSide("experiment_2", vp=1, cores=1)),
        c09=ActionTile(TileSide("adventure"), TileSide("adventure", vp=1)),
        c10=ActionTile(TileSide("adventure"), TileSide("adventure", cores=1)),
        c11=ActionTile(TileSide("acquire_guardian", autoleap=True),
                       TileSide("acquire_guardian", vp=2, autoleap=True)),
    ),
)
# fmt: on
