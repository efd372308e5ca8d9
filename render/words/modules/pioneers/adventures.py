"""The Adventures' names and texts."""

from itertools import groupby

from msgspec.structs import replace

from engine.model.goods import total
from engine.model.position import Position
from engine.model.steps import Step
from engine.modules.pioneers.venturing import Adventure, GoAdventuring
from engine.rules.actions.gathering import NOMAD_OFFERS, Trade
from engine.rules.effects import Exchange, Gain, Lose
from engine.rules.phases.scoring import ENDGAME_CARD_VP
from engine.rules.retrieve import Retrieve
from render.catalogue import N_, _, ngettext
from render.words.components import passive_texts, step_text
from render.words.names import goods_text, in_turn

# Translators: The name of an Adventure card.
NAMES = {
    "exosuit_malfunction": N_("Exosuit Malfunction"),
    "mystical_teachings": N_("Mystical Teachings"),
    "raid_on_nomad_village": N_("Raid on Nomad Village"),
    "data_archives": N_("Data Archives"),
    "journey_through_the_rift": N_("Journey through the Rift"),
    "journey_through_the_rift_declined": N_("Journey through the Rift (declined)"),
    "nuclear_winter": N_("Nuclear Winter"),
    "ancient_gold_mine": N_("Ancient Gold Mine"),
    "forgotten_time_capsule": N_("Forgotten Time Capsule"),
    "irradiated_vermin_tide": N_("Irradiated Vermin Tide"),
    "passage_of_the_five_beasts": N_("Passage of the Five Beasts"),
    "electromagnetic_hurricane": N_("Electromagnetic Hurricane"),
    "secret_tunnels": N_("Secret Tunnels"),
    "temporal_crack": N_("Temporal Crack"),
    "tribes_of_the_outback": N_("Tribes of the Outback"),
    "cargo_ship_wreckage": N_("Cargo Ship Wreckage"),
    "giant_sandworm": N_("Giant Sandworm"),
    "hidden_resource_storage": N_("Hidden Resource Storage"),
    "old_sewers": N_("Old Sewers"),
    "hostile_nomads": N_("Hostile Nomads"),
    "neutronium_cave": N_("Neutronium Cave"),
    "the_time_maker": N_("The Time Maker"),
    "broadcast_from_the_past": N_("Broadcast from the Past"),
    "fountain_of_life": N_("Fountain of Life"),
    "abandoned_factory": N_("Abandoned Factory"),
    "uncontaminated_reservoir": N_("Uncontaminated Reservoir"),
    "underground_laboratory": N_("Underground Laboratory"),
    "ancient_temple_ruins": N_("Ancient Temple Ruins"),
    "deserted_carrier": N_("Deserted Carrier"),
    "ice_bound_cryochamber": N_("Ice-Bound Cryochamber"),
    "adrenaline_shots": N_("Adrenaline Shots"),
    "rogue_ai": N_("Rogue AI"),
    "asteroid_debris": N_("Asteroid Debris"),
    "trails_to_the_lost_city": N_("Trails to the Lost City"),
    "secret_military_facility": N_("Secret Military Facility"),
    "unstable_neutronium_core": N_("Unstable Neutronium Core"),
    "metropolis_ruins": N_("Metropolis Ruins"),
}


# Translators: An effect. It is put into lists, after a colon, or alone with its first letter
# raised, so choose one verb form for all and start in lower case.
def _step_text(step: Step) -> str:
    """A step as an Adventure card words it.

    On these cards a payment is a loss, and the Nomads' rates would take too much room.
    """
    match step:
        case Lose(loss):
            return _("lose {goods}").format(goods=goods_text(loss))
        case Trade():
            return _("trade once with the Nomads")
        case Exchange(offers) if offers == NOMAD_OFFERS:
            return _("you may trade with the Nomads")
        case Exchange((offer,)) if not offer.gain:
            return _("lose {goods}").format(goods=goods_text(offer.pay))
        case Exchange((offer,), optional=True) if not offer.pay:
            return _("you may gain {goods}").format(goods=goods_text(offer.gain))
        case Retrieve(up_to=1, optional=True):
            return _("you may take back a Warp tile")
        case GoAdventuring(further=True):
            return _("you may go on a further Adventure")
        case _:
            return step_text(step)


def steps_text(steps: tuple[Step, ...]) -> str:
    """An outcome's steps in turn, with gains in a row added up."""
    merged: list[Step] = []
    for step in steps:
        if isinstance(step, Gain) and merged and isinstance(last := merged[-1], Gain):
            merged[-1] = Gain(total([last.goods, step.goods]))
        else:
            merged.append(step)
    return in_turn(
        _("{effect}, twice").format(effect=text) if len(list(same)) == 2 else text
        for text, same in groupby(map(_step_text, merged))
    )


# Translators: A lasting benefit of an Adventure card. {effect} is such as "gain 1 Water", and may
# follow a colon.
def lasting_text(card: Adventure) -> str:
    """The benefit of a card that is kept. Empty for one whose reward comes once."""
    parts = passive_texts(card.passives)
    if card.action:
        text = (
            _("Free Action for {pay} to {effect}")
            if card.action.pay
            else _("Free Action to {effect}")
        )
        parts.append(
            text.format(pay=goods_text(card.action.pay), effect=steps_text(card.action.effects))
        )
    if card.lasting_power:
        parts.append(_("{n} more Power").format(n=card.lasting_power))
    if card.top_morale_vp:
        parts.append(_("{n} more VP if you end at top Morale").format(n=card.top_morale_vp))
    if card.extra_endgame_cards:
        parts.append(
            ngettext(
                "{vp} VP for {n} Endgame card that you do not win",
                "{vp} VP each for {n} Endgame cards that you do not win",
                card.extra_endgame_cards,
                vp=ENDGAME_CARD_VP,
            )
        )
    return "; ".join(parts)


def as_played(position: Position, card: Adventure) -> Adventure:
    """The card without a benefit that this game cannot give."""
    return card if position.state.endgame_cards else replace(card, extra_endgame_cards=0)


def success_text(card: Adventure) -> str:
    lasting = lasting_text(card)
    kept = _("{benefit} (lasting)").format(benefit=lasting) if lasting else ""
    return "; ".join(filter(None, (steps_text(card.success), kept))) or _("nothing")


def failure_text(card: Adventure) -> str:
    return steps_text(card.failure)


def outcomes_text(card: Adventure) -> str:
    # Translators: Each is a list of effects.
    text = _("Success: {success}. Failure: {failure}")
    return text.format(success=success_text(card), failure=failure_text(card))


def adventure_text(card: Adventure) -> str:
    return _("Power {power}. {outcomes}").format(power=card.power, outcomes=outcomes_text(card))
