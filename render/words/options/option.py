"""One option of a question, with all that is needed to put it into words."""

from collections.abc import Callable
from typing import Any

from engine.forecasts.outcomes import Outcome
from engine.model.box import Box
from engine.model.steps import SKIP, Step
from render.words.kit.choice import Choice
from render.words.kit.question import Asked


class Option(Asked, frozen=True):
    """An option of the question that is asked. Its key is `kind:subject`, as in `place:supply`."""

    kind: str
    subject: str
    # What the step's `options` has under that key.
    value: Any
    outcome: Outcome
    # One for each Worker that could go, if that is asked next. Otherwise only `outcome`.
    ends: tuple[Outcome, ...]
    # Whether to tell what later questions will take and give. A hint has those as further steps.
    looks_ahead: bool = True
    # Whether more than its label is wanted.
    detailed: bool = True

    @property
    def box(self) -> Box:
        return self.position.box

    def offered_by(self, step: Step) -> list[str]:
        """The keys that a step of this move would have, with any of the Workers."""
        met = (met for end in self.ends for met in end.met if met.step == step)
        return list(dict.fromkeys(key for each in met for key in each.options if key != SKIP))


# By the kind of option: the function that words it.
Describers = dict[str, Callable[[Option], Choice]]
