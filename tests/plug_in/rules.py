"""Modules that exist only for the tests, to show that one needs no file outside its own.

`orchard` adds a building with a new effect. `scarecrow` is a second automaton, with two levels.
Hand them in with `engine.modules.plugged_in(*MODULES)`.
"""

from msgspec import Struct

from engine.components.buildings import building
from engine.components.shorthand import worker
from engine.corrections.schema import Count, Numbers
from engine.events import Passed, SeatEvent
from engine.model.goods import goods
from engine.model.manifest import Automaton, Module, Own, all_public
from engine.model.steps import Effect
from engine.rules.holdings import gain


class OrchardNumbers(Numbers, frozen=True):
    water: Count


ORCHARD = Own("orchard")


class Harvested(SeatEvent, frozen=True):
    water: int


class Harvest(Effect, frozen=True):
    """Gains Water."""

    water: int

    def run(self, position, actor):
        position.emit(Harvested(actor.seat, self.water))
        gain(position, actor.seat, goods(water=self.water))


def _plant(box):
    orchard = building(316, vp=2, action=worker(Harvest(ORCHARD.numbers(box).water)))
    box.buildings[orchard.id] = orchard


class Crows(Struct, frozen=True):
    """The Scarecrow's part of the state."""

    scared: int = 0


SCARECROW = Own("scarecrow")
SEAT = 0


class CrowsScared(SeatEvent, frozen=True):
    crows: int


class ScareCrows(Effect, frozen=True):
    """The Scarecrow's one turn of an Era: a crow, or two if it is wild, for 1 VP each."""

    def run(self, position, actor):
        crows = 2 if "scarecrow-wild" in position.state.setup.modules else 1
        SCARECROW.update(position, scared=SCARECROW.state(position).scared + crows)
        position.emit(CrowsScared(actor.seat, crows))
        gain(position, actor.seat, goods(vp=crows))
        position.players[actor.seat].passed = True
        position.emit(Passed(actor.seat))


MODULES = (
    Module(
        name=ORCHARD.name,
        numbers=OrchardNumbers(water=4),
        number_notes={"orchard": "The Orchard.", "orchard.water": "What a Harvest yields."},
        equip=_plant,
        steps=(Harvest,),
        events=(Harvested,),
    ),
    Module(
        name=SCARECROW.name,
        automaton=Automaton(
            name="Scarecrow",
            seat=SEAT,
            levels={"scarecrow": (), "scarecrow-wild": ("scarecrow-wild",)},
            usual_level="scarecrow",
            turn=(ScareCrows(),),
        ),
        excludes=(
            *("doomsday", "pioneers", "guardians"),
            *("alternate-timeline", "asset-draft", "endgame_draft"),
        ),
        players=2,
        steps=(ScareCrows,),
        events=(CrowsScared,),
        state=Crows,
        set_up=lambda position: SCARECROW.keep(position, Crows()),
        conceal=all_public,
        allowed_values=lambda box: {"CrowsScared.crows": (1, 2)},
    ),
    Module(name="scarecrow-wild", needs=(SCARECROW.name,)),
)
