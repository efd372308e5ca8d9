"""The 20 Experiments."""

from typing import Literal

from engine.model.goods import Goods, goods
from engine.model.kinds import Card
from engine.model.measures import measure
from engine.model.position import Position
from engine.model.steps import Actor
from engine.model.terms import ICONS, WARP_TILES, Worker


class Experiment(Card, frozen=True, kw_only=True):
    """An Experiment card: its condition, its price and its VP."""

    kind: str = "experiments"
    level: int
    vp: int
    # At least so many of each: a measure, a Breakthrough icon, or a name that `count` knows.
    needs: tuple[tuple[str, int], ...]
    pay: Goods = ()
    # Lost from the Active or the Tired column.
    worker: Worker | Literal["any"] | None = None
    breakthroughs: int = 0
    paradoxes: int = 0


def count(position: Position, actor: Actor, what: str) -> int:
    """How much a player has of what a condition names, with the acting Exosuit off their board."""
    player = position.players[actor.seat]
    if what == "unused_warp_tiles":
        return len(WARP_TILES) - len(player.warps)
    if what == "morale_vp":
        return position.board(actor.seat).morale_vp[player.morale - 1]
    if what == "powered_exosuits":
        return player.exosuits if actor.placed else player.exosuits - 1
    icon = what.removesuffix("_icon")
    if what.endswith("_icon") and icon in ICONS:
        return sum(tile.endswith(f"/{icon}") for tile in player.breakthroughs)
    return measure(position.box, player, what)


def _first(name: str, pay: Goods = (), paradoxes: int = 0, **needs: int) -> Experiment:
    """A Level 1 Experiment."""
    return Experiment(
        id=name, level=1, vp=2, needs=tuple(needs.items()), pay=pay, paradoxes=paradoxes
    )


def _second(
    name: str,
    needs: dict[str, int],
    pay: Goods = (),
    *,
    worker: Worker | Literal["any"] | None = None,
    breakthroughs: int = 0,
    paradoxes: int = 0,
) -> Experiment:
    """A Level 2 Experiment."""
    return Experiment(
        id=name,
        level=2,
        vp=3,
        needs=tuple(needs.items()),
        pay=pay,
        worker=worker,
        breakthroughs=breakthroughs,
        paradoxes=paradoxes,
    )


_TUG, _WATER = goods(tug=1), goods(water=2)
_EVERY_TYPE = {"scientist": 1, "engineer": 1, "administrator": 1, "genius": 1}

EXPERIMENTS = {
    experiment.id: experiment
    for experiment in (
        _first("ai_research", _TUG, technology_icon=1),
        _first("examine_temporal_distortion", _TUG, time_travel_icon=1),
        _first("hydro_plant_upgrades", _WATER, power_plant=1, life_support=1),
        _first("interstellar_missile_system", _TUG, warfare_icon=1),
        _first("life_support_improvements", _TUG, society_icon=1),
        _first("quantum_mechanics", _WATER, lab=1, factory=1),
        _first("resistant_genotype", _TUG, genetics_icon=1),
        _first("reverse_water_gas_shift", _WATER, lab=1, life_support=1),
        _first("technological_singularity", _WATER, power_plant=1, factory=1),
        _first("timeline_protection_doctrine", paradoxes=1, unused_warp_tiles=6),
        _second("alien_studies", {"breakthroughs": 3}, breakthroughs=1),
        _second("augmented_time_rifts", {"time_travel": 4}, goods(uranium=1, water=2)),
        _second("austerity_measures", {"morale_vp": 0}, goods(morale=1)),
        _second("caste_system", _EVERY_TYPE, _WATER, worker="any"),
        _second("colony_coordination_protocol", {"buildings": 5}, worker="administrator"),
        _second("fortunate_accident", {"superprojects": 1}, worker="genius"),
        _second("hive_mind", {"workers": 8}, goods(gold=1, water=2)),
        _second("irrigation_systems", {"water": 10}, goods(water=4)),
        _second("outback_mapping", {"powered_exosuits": 3}, goods(core=1)),
        _second("pocket_universe", {"anomalies": 1}, paradoxes=2),
    )
}


def experiment(position: Position, card: str) -> Experiment:
    """The Experiment with this id, as this game has it."""
    found = position.box.cards[card]
    assert isinstance(found, Experiment)
    return found
