"""What the computer players know about the modules of `rules.py`.

Hand it in with `engine.agents.modules.plugged_in(*KNOWLEDGE)`.
"""

from engine.agents.evaluation.facts import ModuleReader
from engine.agents.evaluation.terms import SCORED
from engine.agents.heuristics.rating import Rating
from engine.agents.knowledge import Habits, ModuleKnowledge
from engine.model.goods import goods
from tests.plug_in.rules import ORCHARD, SCARECROW, SEAT, Harvest


class OrchardRating(Rating):
    def step(self, step, actor):
        if isinstance(step, Harvest):
            return self.change(gain=goods(water=step.water))
        return super().step(step, actor)


class ScarecrowHabits(Habits):
    def exosuits(self, position, seat):
        return 0


class ScarecrowReader(ModuleReader):
    """Counts the Scarecrow's points against the player."""

    def facts(self, now, eras_left):
        return [(points, now.position.players[SEAT].stock["vp"])]


def points(vp):
    yield SCORED, -vp


KNOWLEDGE = (
    ModuleKnowledge(name=ORCHARD.name, rating=OrchardRating),
    ModuleKnowledge(name=SCARECROW.name, reader=ScarecrowReader, habits=ScarecrowHabits()),
)
