"""The 8 Leaders."""

from engine.components.shorthand import free
from engine.model.goods import goods
from engine.model.kinds import Leader, Passives
from engine.rules.actions.leaders import BuyResearch, HireFromCard, TreasureHunt
from engine.rules.actions.placement import ExtraPlacement
from engine.rules.effects import Exchange, Offer

_MEDDLING = goods(water=2, paradox=1)

LEADERS = (
    Leader("haulani", "harmony", action=free(ExtraPlacement(main_board=False))),
    Leader("zaida", "harmony", at_clean_up=(HireFromCard(goods(water=2)),)),
    Leader("wolfe", "dominance", passives=Passives(core_exchange_water=2)),
    Leader("samira", "dominance", at_clean_up=(TreasureHunt(goods(water=2)),)),
    Leader("valerian", "progress", passives=Passives(scientists_are_geniuses=1)),
    Leader("cornella", "progress", at_clean_up=(BuyResearch(goods(water=3)),)),
    Leader(
        "caratacus",
        "salvation",
        action=free(Exchange((Offer(gain=_MEDDLING), Offer(pay=_MEDDLING)))),
    ),
    Leader("amena", "salvation", passives=Passives(slots_survive_impact=1)),
)
