"""The Player boards: side A, which all share, and each Path's side B."""

from msgspec.structs import replace

from engine.components.shorthand import ADMINISTRATOR, free, worker
from engine.model.goods import Goods, goods
from engine.model.kinds import Board, Passives, Slot
from engine.model.terms import SPOTS, Path
from engine.rules.actions.supply import ForceWorkers, Supply
from engine.rules.anomalies import SealAnomaly
from engine.rules.effects import pay_one_of

FORCE_WORKERS = free(ForceWorkers())
SEAL_ANOMALY = worker(
    pay_one_of(goods(tug=2), goods(neutronium=1)), SealAnomaly(), pay=goods(water=2)
)

_CORE = goods(core=1)
_TUG = goods(tug=1)
_FREE_TOP_ROW = (Slot(lost_at_impact=True), Slot(), Slot(lost_at_impact=True))
_SIDE_A_COSTS = {
    "power_plant_1": goods(titanium=2, neutronium=1, water=1),
    "power_plant_2": goods(titanium=2, gold=1, neutronium=1, water=2),
    "power_plant_3": goods(titanium=2, neutronium=2, water=2),
    "factory_1": goods(titanium=2, gold=1),
    "factory_2": goods(titanium=2, gold=1, water=2),
    "factory_3": goods(titanium=2, gold=2, water=2),
    "life_support_1": goods(titanium=2),
    "life_support_2": goods(titanium=2, uranium=1, water=1),
    "life_support_3": goods(titanium=2, uranium=1, gold=1, water=2),
    "lab_1": goods(titanium=2, uranium=1, water=1),
    "lab_2": goods(titanium=2, uranium=1, water=2),
    "lab_3": goods(titanium=2, uranium=2, gold=1, water=2),
}


def _spot_costs(**changed: Goods) -> tuple[Goods, ...]:
    """Side A's cost of each spot, except for those named."""
    return tuple(changed.get(spot, _SIDE_A_COSTS[spot]) for spot in SPOTS)


SIDE_A = Board(
    slots=(*_FREE_TOP_ROW, *[Slot((_CORE,))] * 3),
    water_per_empty_slot=1,
    morale_start=4,
    morale_vp=(-6, -4, -2, 0, 2, 4, 6),
    supply_water=(4, 4, 5, 5, 6, 7, 7),
    supply_at_top_vp=2,
    supply=worker(Supply(), motivated=ADMINISTRATOR),
    time_travel_vp=(0, 2, 4, 6, 8, 10, 12, 14, 16),
    spot_costs=_spot_costs(),
)

SIDE_B: dict[Path, Board] = {
    "harmony": replace(
        SIDE_A,
        slots=(
            *_FREE_TOP_ROW,
            Slot((_CORE, goods(water=3))),
            Slot((_CORE,), lost_at_impact=True),
            Slot((_CORE, goods(water=3))),
        ),
        water_per_empty_slot=2,
        morale_start=3,
        morale_vp=(-4, -2, 0, 2, 4, 6, 8),
        supply_water=(4, 4, 5, 5, 6, 7, 8),
        supply_at_top_vp=3,
        spot_costs=_spot_costs(
            factory_1=goods(titanium=2, gold=1, water=1),
            life_support_1=goods(titanium=2, water=1),
        ),
        may_give_up_building=True,
    ),
    "dominance": replace(
        SIDE_A,
        water_per_empty_slot=0,
        morale_vp=(-3, -2, -1, 0, 2, 4, 6),
        supply_water=(4, 4, 4, 4, 5, 5, 5),
        supply=free(Supply()),
        time_travel_vp=(0, 2, 4, 6, 8, 10, 12, 12, 12),
        spot_costs=_spot_costs(
            power_plant_2=goods(titanium=2, neutronium=1, water=2),
            factory_3=goods(titanium=2, gold=1, water=2),
            life_support_2=goods(titanium=2, water=1),
        ),
        superprojects_anywhere=True,
    ),
    "progress": replace(
        SIDE_A,
        slots=(*_FREE_TOP_ROW, *[Slot((_CORE, _TUG))] * 3),
        morale_vp=(-6, -4, -2, 0, 3, 5, 7),
        supply_water=(4, 4, 5, 5, 7, 8, 8),
        supply=worker(Supply()),
        time_travel_vp=(0, 1, 2, 4, 8, 10, 12, 14, 16),
        spot_costs=_spot_costs(
            power_plant_1=goods(titanium=2, gold=1, neutronium=1, water=1),
            life_support_1=goods(titanium=2, uranium=1),
        ),
        passives=Passives(extra_paradoxes=1),
        motivating_rows=("power_plant", "factory", "lab"),
    ),
    "salvation": replace(
        SIDE_A,
        slots=(
            Slot((_TUG,), lost_at_impact=True),
            Slot(),
            Slot((_CORE,), lost_at_impact=True),
            Slot((_TUG,)),
            Slot(),
            Slot((_CORE,)),
        ),
        morale_start=5,
        morale_vp=(-8, -6, -4, -2, 0, 2, 4),
        supply_water=(4, 4, 4, 5, 5, 6, 7),
        time_travel_vp=(0, 2, 4, 6, 8, 12, 14, 16, 20),
        spot_costs=_spot_costs(
            power_plant_2=goods(titanium=2, neutronium=1, water=2),
            lab_3=goods(titanium=2, neutronium=1, water=2),
        ),
        anomalies_anywhere=True,
    ),
}
