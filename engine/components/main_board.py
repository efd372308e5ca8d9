"""The Main board's spaces, the Collapsing Capital tiles and the Endgame Condition cards."""

from msgspec.structs import replace

from engine.components.shorthand import ADMINISTRATOR, ENGINEER, SCIENTIST, gain, worker
from engine.model.goods import goods
from engine.model.kinds import CapitalTile, EndgameCard, Space, WorkerAction
from engine.model.state import MAX_PLAYERS, Setup
from engine.model.terms import CapitalAction
from engine.rules.actions.construct import Construct
from engine.rules.actions.copying import BecomeFirstPlayer, CopyCapitalAction
from engine.rules.actions.evacuate import Evacuate
from engine.rules.actions.gathering import Mine, Purify, Trade
from engine.rules.actions.recruit import Recruit
from engine.rules.actions.research import Research
from engine.rules.effects import Refresh, gain_one_of, pay_one_of

CAPITAL: dict[CapitalAction, WorkerAction] = {
    "construct": worker(Construct(), only=SCIENTIST + ENGINEER),
    "recruit": worker(Recruit(), only=ENGINEER + ADMINISTRATOR),
    "research": worker(Research(), only=SCIENTIST),
}


def main_board_spaces(setup: Setup) -> list[Space]:
    """The spaces that are open with this setup, in the order in which they are offered."""
    # The upper, middle and lower Capital spaces cost 0, 1 and 2 Water.
    prices = range(3 if setup.players == MAX_PLAYERS else 2)
    spaces = [
        Space(f"{name}_{water + 1}", name, replace(action, pay=goods(water=water)))
        for name, action in CAPITAL.items()
        for water in prices
    ]
    left = worker(
        BecomeFirstPlayer(), CopyCapitalAction(only_if_full=True, optional=True), pay=goods(water=2)
    )
    spaces.append(Space("council_left", "council", left))
    if not setup.tough_council:
        right = worker(CopyCapitalAction(only_if_full=True), pay=goods(water=1))
        spaces.append(Space("council_right", "council", right))
    return [
        *spaces,
        Space("mine_uranium", "mine", worker(gain(uranium=1), Mine(), motivated=ENGINEER)),
        Space("mine_gold", "mine", worker(gain(gold=1), Mine(), motivated=ENGINEER)),
        Space("mine_titanium", "mine", worker(gain(titanium=1), Mine(), motivated=ENGINEER)),
        Space("purify", "purify", worker(Purify(water=3, scientist_bonus=1)), pool=True),
        Space("trade", "trade", worker(Trade()), pool=True),
        Space("evacuation", "evacuation", worker(Evacuate()), pool=True),
    ]


# A bonus may be declined. The player is asked only about those that can do them harm.
# fmt: off
CAPITAL_TILES = (
    CapitalTile("construct_tug_discount", "construct", (Construct(discount=goods(tug=1)),)),
    CapitalTile("construct_neutronium_discount", "construct",
                (Construct(discount=goods(neutronium=1)),)),
    CapitalTile("construct_spot_vp", "construct", (Construct(column_vp=(1, 2, 3)),)),
    CapitalTile("construct_superproject_vp", "construct", (Construct(superproject_vp=2),)),
    CapitalTile("construct_extra_action", "construct", (Construct(), Construct(further=True))),

    CapitalTile("recruit_double_bonus", "recruit", (Recruit(bonuses=2),)),
    CapitalTile("recruit_exosuit", "recruit", (Recruit(), gain(exosuit=1))),
    CapitalTile("recruit_morale", "recruit",
                (Recruit(), gain_one_of(goods(morale=1), optional=True))),
    CapitalTile("recruit_refresh_workers", "recruit", (Recruit(), Refresh(optional=True))),
    CapitalTile("recruit_extra_action", "recruit", (Recruit(), Recruit(further=True))),

    CapitalTile("research_set_second_die", "research", (Research(free_second_die=True),)),
    CapitalTile("research_2_vp", "research", (Research(), gain(vp=2))),
    CapitalTile("research_superproject", "research",
                (Research(), Construct(superproject_only=True, further=True))),
    CapitalTile("research_remove_paradoxes", "research",
                (Research(), pay_one_of(goods(paradox=2), goods(paradox=1), optional=True))),
    CapitalTile("research_extra_action", "research", (Research(), Research(further=True))),
)
# fmt: on

ENDGAME_CARDS = (
    EndgameCard("most_workers", most="workers"),
    EndgameCard("most_water", most="water"),
    EndgameCard("most_breakthroughs", most="breakthroughs"),
    EndgameCard("most_occupied_spots", most="occupied_spots"),
    EndgameCard("highest_morale", most="morale"),
    EndgameCard("highest_range_sum", most="range"),
    EndgameCard("most_superprojects", most="superprojects"),
    EndgameCard("most_time_travels", most="time_travel"),
)
