"""The Experiments' names and texts."""

from engine.model.goods import Goods, goods
from engine.modules.doomsday.experiments import Experiment
from render.catalogue import N_, _, ngettext
from render.words.names import all_of, counted, name

# Translators: The name of an Experiment card.
NAMES = {
    "ai_research": N_("AI Research"),
    "examine_temporal_distortion": N_("Examine Temporal Distortion"),
    "hydro_plant_upgrades": N_("Hydro Plant Upgrades"),
    "interstellar_missile_system": N_("Interstellar Missile System"),
    "life_support_improvements": N_("Life Support Improvements"),
    "quantum_mechanics": N_("Quantum Mechanics"),
    "resistant_genotype": N_("Resistant Genotype"),
    "reverse_water_gas_shift": N_("Reverse Water-Gas Shift"),
    "technological_singularity": N_("Technological Singularity"),
    "timeline_protection_doctrine": N_("Timeline Protection Doctrine"),
    "alien_studies": N_("Alien Studies"),
    "augmented_time_rifts": N_("Augmented Time Rifts"),
    "austerity_measures": N_("Austerity Measures"),
    "caste_system": N_("Caste System"),
    "colony_coordination_protocol": N_("Colony Coordination Protocol"),
    "fortunate_accident": N_("Fortunate Accident"),
    "hive_mind": N_("Hive Mind"),
    "irrigation_systems": N_("Irrigation Systems"),
    "outback_mapping": N_("Outback Mapping"),
    "pocket_universe": N_("Pocket Universe"),
}


# Translators: What an Experiment needs, in a list. {icon} is such as "Genetics".
def need_text(what: str, needed: int) -> str:
    if what == "unused_warp_tiles":
        return ngettext("{n} Warp tile in hand", "{n} Warp tiles in hand", needed)
    if what == "morale_vp":
        return _("Morale worth at least {n} VP").format(n=needed)
    if what == "powered_exosuits":
        return ngettext("{n} other powered Exosuit", "{n} other powered Exosuits", needed)
    if what.endswith("_icon"):
        icon = name(what.removesuffix("_icon"))
        return ngettext("{n} {icon} Breakthrough", "{n} {icon} Breakthroughs", needed, icon=icon)
    return counted(what, needed)


def worker_text(worker: str) -> str:
    return counted("workers" if worker == "any" else worker, 1)


def _price_text(card: Experiment, pay: Goods) -> str:
    parts = [counted(*part) for part in pay]
    if card.worker:
        parts.append(worker_text(card.worker))
    if card.breakthroughs:
        parts.append(counted("breakthroughs", card.breakthroughs))
    return ", ".join(parts)


def _reward_text(card: Experiment) -> str:
    return all_of(counted(*part) for part in goods(vp=card.vp, paradox=card.paradoxes))


def experiment_terms(card: Experiment, pay: Goods) -> str:
    """An Experiment's price and result in brief, where `pay` is its goods after discounts."""
    price = _price_text(card, pay)
    return f"{price} → {_reward_text(card)}" if price else f"+{_reward_text(card)}"


# Translators: An Experiment. All three are lists of amounts.
def experiment_text(card: Experiment) -> str:
    price = _price_text(card, card.pay)
    text = (
        _("Needs {needs}. Pay {price}, gain {gain}") if price else _("Needs {needs}. Gain {gain}")
    )
    needs = all_of(need_text(*need) for need in card.needs)
    return text.format(needs=needs, price=price, gain=_reward_text(card))
