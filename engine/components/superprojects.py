"""The 18 Superprojects."""

from engine.components.shorthand import ADMINISTRATOR, GENIUS, free, gain, worker
from engine.model.goods import goods
from engine.model.kinds import Passives, Superproject
from engine.rules.actions.copying import CopyCapitalAction, CopyWorkerAction
from engine.rules.actions.placement import ExtraPlacement
from engine.rules.actions.research import Research
from engine.rules.actions.time_travel import SetFocus
from engine.rules.effects import Clone, Exchange, LoseWorker, both_ways, gain_one_of
from engine.rules.retrieve import Retrieve

SUPERPROJECTS = (
    Superproject(
        id="anti_gravity_field",
        vp=6,
        cost=goods(titanium=4, engineer=1),
        one="triangle/technology",
        two=("circle", "square"),
        passives=Passives(construct_discount=1),
    ),
    Superproject(
        id="archive_of_the_eras",
        vp=5,
        cost=goods(titanium=2, gold=2, neutronium=1),
        one="circle/time_travel",
        two=("triangle", "square"),
        passives=Passives(vp_per_time_travel=1),
    ),
    Superproject(
        id="cloning_vat",
        vp=6,
        cost=goods(titanium=2, uranium=2, water=4),
        two=("circle", "circle"),
        action=worker(Clone()),
    ),
    Superproject(
        id="continuum_stabilizer",
        vp=6,
        cost=goods(titanium=2, gold=2),
        one="square/time_travel",
        two=("triangle", "circle"),
        when_built=(Retrieve(up_to=3, optional=True),),
    ),
    Superproject(
        id="dark_matter_converter",
        vp=6,
        cost=goods(titanium=2, gold=2, water=2),
        one="circle/genetics",
        two=("triangle", "square"),
        action=free(LoseWorker(), gain_one_of(goods(genius=1), goods(neutronium=1), goods(core=1))),
    ),
    Superproject(
        id="exocrawler",
        vp=6,
        cost=goods(titanium=3, uranium=2),
        one="circle/warfare",
        two=("triangle", "square"),
        action=free(ExtraPlacement(main_board=True)),
    ),
    Superproject(
        id="grand_reservoir",
        vp=6,
        cost=goods(titanium=2, uranium=2, water=2, engineer=1),
        one="square/society",
        two=("triangle", "circle"),
        passives=Passives(water_rebate=1),
    ),
    Superproject(
        id="neutronium_research_center",
        vp=8,
        cost=goods(titanium=3, neutronium=2, scientist=1),
        one="circle/technology",
        two=("triangle", "square"),
        when_built=(Research(further=True), Research(further=True)),
    ),
    Superproject(
        id="outback_conditioner",
        vp=4,
        cost=goods(titanium=2, uranium=2, gold=2),
        one="square/genetics",
        two=("triangle", "circle"),
        action=worker(CopyCapitalAction(), pay=goods(water=2)),
    ),
    Superproject(
        id="particle_collider",
        vp=7,
        cost=goods(titanium=2, uranium=1, gold=1, water=2),
        one="square/technology",
        two=("triangle", "circle"),
        action=free(Exchange(both_ways(goods(tug=2), goods(neutronium=1)))),
    ),
    Superproject(
        id="quantum_chameleon",
        vp=5,
        cost=goods(titanium=1, uranium=1, gold=1, neutronium=1),
        two=("square", "square"),
        action=worker(CopyWorkerAction(), only=GENIUS),
    ),
    Superproject(
        id="rescue_pods",
        vp=5,
        cost=goods(titanium=2, water=3, core=1),
        one="triangle/society",
        two=("circle", "square"),
        passives=Passives(evacuation_waived=1),
    ),
    Superproject(
        id="synthetic_endorphins",
        vp=5,
        cost=goods(titanium=3, water=3, scientist=1),
        one="triangle/genetics",
        two=("circle", "square"),
        passives=Passives(spared_low_morale=1),
    ),
    Superproject(
        id="tectonic_drill",
        vp=6,
        cost=goods(titanium=3, gold=1, engineer=1),
        one="square/warfare",
        two=("triangle", "circle"),
        passives=Passives(extra_mined=1),
    ),
    Superproject(
        id="temporal_tourism",
        vp=6,
        cost=goods(titanium=3, neutronium=1, water=3),
        one="triangle/time_travel",
        two=("circle", "square"),
        action=free(SetFocus(3, power_plant=False)),
    ),
    Superproject(
        id="the_ultimate_plan",
        vp=3,
        cost=goods(titanium=2, uranium=1, gold=1, scientist=1),
        two=("triangle", "triangle"),
        passives=Passives(vp_per_superproject=3),
    ),
    Superproject(
        id="uranium_cores",
        vp=5,
        cost=goods(titanium=1, uranium=3, scientist=1),
        one="triangle/warfare",
        two=("circle", "square"),
        action=free(gain(exosuit=1)),
    ),
    Superproject(
        id="welfare_society",
        vp=6,
        cost=goods(titanium=2, gold=2, water=4),
        one="circle/society",
        two=("triangle", "square"),
        action=worker(gain(morale=1), only=ADMINISTRATOR, pay=goods(water=1)),
    ),
)
