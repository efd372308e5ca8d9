"""The Path boards: starting assets and Evacuation conditions."""

from engine.model.goods import goods
from engine.model.kinds import Evacuation, Start
from engine.model.terms import TOP_MORALE, Path

TURN_ORDER_WATER: tuple[int, ...] = (0, 1, 1, 2)

STARTS: dict[Path, Start] = {
    "harmony": Start(
        assets=goods(titanium=3, uranium=1, water=6, core=3),
        active=goods(scientist=2, engineer=2),
        tired=goods(genius=1),
    ),
    "dominance": Start(
        assets=goods(titanium=2, uranium=2, gold=1, water=3, core=4),
        active=goods(scientist=2, engineer=2),
        tired=goods(engineer=1),
    ),
    "progress": Start(
        assets=goods(titanium=2, uranium=1, gold=1, water=3, core=4),
        active=goods(scientist=2, administrator=2),
        tired=goods(engineer=1),
        random_breakthroughs=1,
    ),
    "salvation": Start(
        assets=goods(titanium=2, gold=2, neutronium=1, water=4, core=3),
        active=goods(scientist=3, engineer=1),
        tired=goods(administrator=1),
    ),
}

# fmt: off
EVACUATIONS = (
    Evacuation("welfare_and_prosperity", "harmony", needs=("life_support", 3), vp=2,
               set_vp=3, set_of=(("genius", 1), ("gold", 1))),
    Evacuation("natures_resurgence", "harmony", needs=("occupied_spots", 6), vp=2,
               set_vp=3, set_of=(("buildings", 1), ("administrator", 1))),
    Evacuation("industrial_revolution", "dominance", needs=("factory", 3), vp=5,
               set_vp=2, set_of=(("engineer", 1), ("titanium", 1))),
    Evacuation("power_of_unity", "dominance", needs=("morale", TOP_MORALE), vp=3,
               set_vp=1, set_of=(("workers", 1),)),
    Evacuation("technological_superiority", "progress", needs=("lab", 3), vp=6,
               set_vp=4, set_of=(("breakthroughs", 1), ("scientist", 2))),
    Evacuation("apex_of_humanity", "progress", needs=("water", 8), vp=3,
               set_vp=5, set_of=(("superprojects", 1),)),
    Evacuation("overwhelming_power", "salvation", needs=("power_plant", 3), vp=3,
               set_vp=3, set_of=(("neutronium", 1),)),
    Evacuation("masters_of_time", "salvation", needs=("anomalies", 2), vp=4,
               set_vp=5, set_of=(("time_travel", 2), ("uranium", 2))),
)
# fmt: on
