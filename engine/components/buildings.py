"""The 60 buildings."""

from engine.components.shorthand import ADMINISTRATOR, ENGINEER, SCIENTIST, free, gain, worker
from engine.model.goods import goods
from engine.model.kinds import NO_PASSIVES, Action, Building, Passives
from engine.model.steps import Step
from engine.model.terms import ROWS, WORKERS
from engine.rules.actions.time_travel import FocusForResources, FocusForWater, SetFocus
from engine.rules.effects import Lose, Refresh, gain_one_of
from engine.rules.retrieve import Retrieve


def building(
    number: int,
    vp: int,
    action: Action | None = None,
    passives: Passives = NO_PASSIVES,
    when_built: Step | None = None,
) -> Building:
    """A building, from its number and what is printed on it.

    The hundreds give the type: 1 Power Plant, 2 Factory, 3 Life Support, 4 Lab.
    """
    return Building(
        id=str(number),
        row=ROWS[number // 100 - 1],
        vp=vp,
        action=action,
        passives=passives,
        when_built=(when_built,) if when_built else (),
    )


# fmt: off
BUILDINGS = (
    building(101, vp=4, action=worker(SetFocus(1))),
    building(102, vp=3, action=worker(SetFocus(2))),
    building(103, vp=3, action=worker(SetFocus(2))),
    building(104, vp=4, action=worker(SetFocus(2), only=SCIENTIST)),
    building(105, vp=2, action=worker(SetFocus(3))),
    building(106, vp=2, action=worker(SetFocus(3))),
    building(107, vp=3, action=worker(SetFocus(3), gain(vp=1), pay=goods(uranium=1))),
    building(108, vp=2, action=worker(SetFocus(2), only=SCIENTIST, motivated=WORKERS)),
    building(109, vp=2, action=worker(SetFocus(3), gain(vp=2), only=SCIENTIST,
                                      pay=goods(neutronium=1))),
    building(110, vp=2, action=worker(SetFocus(4), pay=goods(water=1))),
    building(111, vp=1, action=worker(SetFocus(3)), when_built=Retrieve(optional=True)),
    building(112, vp=1, action=worker(FocusForWater(), gain(vp=1))),
    building(113, vp=1, action=worker(FocusForResources())),
    building(114, vp=1, action=worker(SetFocus(3), SetFocus(3), only=SCIENTIST,
                                      pay=goods(water=1))),
    building(115, vp=3, action=worker(SetFocus(3), gain(vp=1), pay=goods(gold=1))),

    building(201, vp=1, action=worker(gain(titanium=2), motivated=WORKERS)),
    building(202, vp=1, action=worker(gain(titanium=3), pay=goods(water=1))),
    building(203, vp=2, action=worker(gain(tug=1), pay=goods(water=1), motivated=WORKERS)),
    building(204, vp=3, action=worker(gain(gold=1), motivated=WORKERS)),
    building(205, vp=2, action=worker(gain(gold=2), pay=goods(water=1))),
    building(206, vp=3, action=worker(gain(uranium=1), motivated=WORKERS)),
    building(207, vp=2, action=worker(gain(uranium=2), pay=goods(water=1))),
    building(208, vp=2, action=worker(gain(neutronium=1, vp=1), pay=goods(gold=1, water=1))),
    building(209, vp=2, action=worker(gain(neutronium=1, vp=1), pay=goods(uranium=1, water=1))),
    building(210, vp=1, action=worker(gain_one_of(goods(tug=3), goods(neutronium=1)),
                                      only=ENGINEER, pay=goods(water=3))),
    building(211, vp=3, action=worker(gain(core=1), only=ENGINEER, pay=goods(titanium=1),
                                      motivated=WORKERS)),
    building(212, vp=2, action=worker(gain(core=1), only=ENGINEER)),
    building(213, vp=2, action=worker(gain(core=2), only=ENGINEER, pay=goods(tug=2))),
    building(214, vp=1, action=worker(gain(core=2), only=ENGINEER, pay=goods(water=3))),
    building(215, vp=1, action=free(gain(tug=1), pay=goods(water=1))),

    building(301, vp=1, action=free(gain(water=1)), when_built=gain(water=3)),
    building(302, vp=1, action=free(gain(water=1)), when_built=gain(water=3)),
    building(303, vp=1, action=free(gain(water=2))),
    building(304, vp=1, action=free(gain(water=2))),
    building(305, vp=3, action=worker(gain(water=3), motivated=WORKERS)),
    building(306, vp=3, action=worker(gain(water=3), motivated=WORKERS)),
    building(307, vp=2, action=worker(gain(water=5), only=ADMINISTRATOR)),
    building(308, vp=2, action=worker(gain(water=5), only=ADMINISTRATOR)),
    building(309, vp=2, action=worker(gain(water=8), pay=goods(neutronium=1))),
    building(310, vp=2, action=worker(gain(water=7), dies=True)),
    building(311, vp=1, passives=Passives(supply_halvings=1)),
    building(312, vp=1, passives=Passives(supply_halvings=1)),
    building(313, vp=1, action=worker(gain(water=6, vp=1), pay=goods(uranium=1),
                                      motivated=WORKERS)),
    building(314, vp=1, action=worker(gain(water=6, vp=1), pay=goods(gold=1), motivated=WORKERS)),
    building(315, vp=2, when_built=gain(water=8)),

    building(401, vp=4, passives=Passives(range_bonus=1)),
    building(402, vp=3, passives=Passives(range_bonus=2)),
    building(403, vp=2, action=worker(gain(exosuit=1), pay=goods(core=1), motivated=WORKERS)),
    building(404, vp=3, action=worker(Lose(goods(paradox=1)), only=SCIENTIST)),
    building(405, vp=3, passives=Passives(extra_paradoxes=1)),
    building(406, vp=2, passives=Passives(vp_per_anomaly=2)),
    building(407, vp=2, action=worker(Retrieve(), only=SCIENTIST)),
    building(408, vp=2, action=worker(Refresh(), motivated=ADMINISTRATOR)),
    building(409, vp=2, action=worker(gain_one_of(goods(scientist=1), goods(engineer=1)),
                                      only=ADMINISTRATOR, pay=goods(water=2), motivated=WORKERS)),
    building(410, vp=1, action=worker(gain(genius=1), only=ADMINISTRATOR, pay=goods(water=2),
                                      motivated=WORKERS)),
    building(411, vp=2, passives=Passives(may_buy_second_die=1)),
    building(412, vp=2, action=worker(gain(vp=2), pay=goods(tug=1))),
    building(413, vp=2, action=worker(gain(water=1, vp=1))),
    building(414, vp=1, action=free(gain(vp=2, paradox=1))),
    building(415, vp=2, action=worker(gain(water=2, vp=2), only=SCIENTIST, dies=True)),
)
# fmt: on
