"""The 36 Adventure cards. Contested: an Action that one grants has no Worker limit or bonus."""

from engine.components.shorthand import free, gain
from engine.model.goods import goods
from engine.model.kinds import Passives
from engine.model.steps import Step
from engine.model.terms import Row
from engine.modules.pieces import LoseBreakthrough
from engine.modules.pioneers.rewards import AdvanceTimeTravel, FurtherAction, RebuildMetropolis
from engine.modules.pioneers.venturing import Adventure, GoAdventuring
from engine.rules.actions.construct import Construct
from engine.rules.actions.gathering import NOMAD_OFFERS, Trade
from engine.rules.actions.recruit import Recruit
from engine.rules.actions.research import Research
from engine.rules.anomalies import SealAnomaly
from engine.rules.effects import Exchange, Lose, LoseWorker, gain_one_of, pay_one_of
from engine.rules.retrieve import Retrieve


def lose(**amounts: int) -> Step:
    return Lose(goods(**amounts))


def morale(steps: int) -> Step:
    """An offer of Morale. Higher Morale makes Supply dearer, so the player is asked."""
    return gain_one_of(goods(morale=steps), optional=True)


def free_building(row: Row) -> Step:
    return Construct(free=True, rows=(row,), further=True)


A_WORKER = LoseWorker()
A_TUG = pay_one_of(goods(tug=1))
MAY_TRADE = Exchange(NOMAD_OFFERS, optional=True)
MAY_ACT = FurtherAction()
SET_RESEARCH = Research(free_second_die=True, further=True)

# Journey through the Rift, once its benefit has been declined. It is in no deck.
RIFT_DECLINED = Adventure(
    id="journey_through_the_rift_declined", power=6, failure=(gain(paradox=1), gain(vp=1))
)

# fmt: off
ADVENTURES = (
    Adventure(id="exosuit_malfunction", power=5,
              success=(gain(core=1, water=3),), failure=(lose(core=1), gain(water=1))),
    Adventure(id="mystical_teachings", power=5,
              success=(gain(genius=1, water=3),), failure=(A_WORKER, gain(genius=1))),
    Adventure(id="raid_on_nomad_village", power=5,
              success=(gain(tug=1), gain(administrator=1)), failure=(A_WORKER, gain(tug=1))),
    Adventure(id="data_archives", power=6,
              success=(SET_RESEARCH, gain(vp=1)),
              failure=(lose(titanium=1), Research(further=True))),
    Adventure(id="journey_through_the_rift", power=6, if_declined=RIFT_DECLINED.id,
              passives=Passives(extra_paradoxes=1), failure=(gain(paradox=1), gain(vp=1))),
    Adventure(id="nuclear_winter", power=6,
              success=(gain(water=6, vp=1),), failure=(A_WORKER, morale(1))),
    Adventure(id="ancient_gold_mine", power=7,
              success=(gain(gold=2, vp=2),), failure=(lose(water=2), gain(gold=1, vp=1))),
    Adventure(id="forgotten_time_capsule", power=7,
              extra_endgame_cards=1, failure=(lose(water=2), gain(vp=1))),
    Adventure(id="irradiated_vermin_tide", power=7,
              success=(gain(uranium=2, vp=2),), failure=(lose(core=1), gain(uranium=1, vp=1))),
    Adventure(id="passage_of_the_five_beasts", power=7,
              top_morale_vp=4, failure=(lose(morale=1), gain(vp=2))),
    Adventure(id="electromagnetic_hurricane", power=8,
              success=(gain(core=2, vp=1),), failure=(lose(water=2), gain(vp=1))),
    Adventure(id="secret_tunnels", power=8,
              success=(MAY_ACT, MAY_ACT), failure=(lose(water=2), MAY_ACT)),
    Adventure(id="temporal_crack", power=8,
              success=(Retrieve(optional=True), gain(vp=2)), failure=(gain(paradox=1), gain(vp=1))),
    Adventure(id="tribes_of_the_outback", power=8,
              action=free(Trade()), failure=(lose(water=1), MAY_TRADE)),
    Adventure(id="cargo_ship_wreckage", power=9,
              success=(gain(titanium=1, uranium=1, gold=1, vp=1),), failure=(A_TUG, gain(vp=1))),
    Adventure(id="giant_sandworm", power=9,
              lasting_power=4, failure=(lose(core=1), gain(vp=1))),
    Adventure(id="hidden_resource_storage", power=9,
              action=free(gain(tug=1), pay=goods(water=1)), failure=(A_TUG, gain(vp=1))),
    Adventure(id="old_sewers", power=9,
              passives=Passives(extra_purified=2), failure=(lose(titanium=1), gain(water=2))),

    Adventure(id="hostile_nomads", power=10,
              success=(gain(water=6), MAY_TRADE, MAY_TRADE, gain(vp=2)),
              failure=(A_WORKER, gain(vp=1))),
    Adventure(id="neutronium_cave", power=10,
              success=(gain(neutronium=2, vp=1),), failure=(gain(paradox=2), gain(neutronium=1))),
    Adventure(id="the_time_maker", power=10,
              success=(AdvanceTimeTravel(2),), failure=(gain(paradox=1), gain(vp=1))),
    Adventure(id="broadcast_from_the_past", power=11,
              success=(morale(2),), failure=(lose(morale=1), gain(vp=2))),
    Adventure(id="fountain_of_life", power=11,
              success=(gain(water=8, vp=2),), failure=(A_WORKER, gain(uranium=1))),
    Adventure(id="abandoned_factory", power=12,
              success=(free_building("factory"),), failure=(lose(core=1), gain(titanium=2))),
    Adventure(id="uncontaminated_reservoir", power=12,
              success=(free_building("life_support"), gain(vp=1)),
              failure=(A_WORKER, gain(water=4))),
    Adventure(id="underground_laboratory", power=12,
              success=(free_building("lab"),), failure=(lose(morale=1), gain(scientist=1))),
    Adventure(id="ancient_temple_ruins", power=13,
              success=(gain(gold=4, vp=2),), failure=(A_WORKER, morale(1))),
    Adventure(id="deserted_carrier", power=13,
              action=free(gain(exosuit=1)), failure=(lose(core=1), gain(tug=1))),
    Adventure(id="ice_bound_cryochamber", power=13,
              success=(Recruit(further=True), gain(genius=1, vp=2)),
              failure=(A_WORKER, gain(water=2, vp=1))),
    Adventure(id="adrenaline_shots", power=14,
              success=(gain(water=3), GoAdventuring(further=True), GoAdventuring(further=True)),
              failure=(A_WORKER, gain(core=1))),
    Adventure(id="rogue_ai", power=14,
              success=(SET_RESEARCH, SET_RESEARCH), failure=(LoseBreakthrough(), gain(vp=2))),
    Adventure(id="asteroid_debris", power=15,
              success=(gain(neutronium=1, titanium=1, uranium=1, gold=1, vp=1),),
              failure=(A_WORKER, gain(tug=2))),
    Adventure(id="trails_to_the_lost_city", power=15,
              action=free(gain(morale=1), pay=goods(water=1)),
              failure=(lose(water=2), A_WORKER, morale(1))),
    Adventure(id="secret_military_facility", power=16,
              success=(gain(core=3, vp=3),), failure=(lose(core=1), gain(vp=2))),
    Adventure(id="unstable_neutronium_core", power=16,
              success=(free_building("power_plant"), SealAnomaly(optional=True)),
              failure=(A_WORKER, gain(neutronium=1))),
    Adventure(id="metropolis_ruins", power=18,
              success=(RebuildMetropolis(),), failure=(lose(core=1), A_WORKER, gain(vp=2))),
)
# fmt: on
