"""What the computer players know about each module. Each is a manifest; this lists them."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from engine.agents.knowledge import Knowledge, ModuleKnowledge
from engine.agents.modules import (
    alternate_timeline,
    asset_draft,
    chronobot,
    chronobot_revised,
    chronossus,
    doomsday,
    guardians,
    pioneers,
)
from engine.model.position import Position

# Their hooks run in this order, whichever order a setup names them in.
KNOWLEDGE: list[ModuleKnowledge] = [
    # It comes first so that its rules of thumb can add to those of the others.
    chronossus.KNOWLEDGE,
    doomsday.KNOWLEDGE,
    pioneers.KNOWLEDGE,
    guardians.KNOWLEDGE,
    alternate_timeline.KNOWLEDGE,
    asset_draft.KNOWLEDGE,
    chronobot.KNOWLEDGE,
    chronobot_revised.KNOWLEDGE,
]

# Cached by the manifests themselves, so that one that is plugged in leaves nothing stale.
_merged = lru_cache(maxsize=64)(Knowledge)


def knowledge_for(position: Position) -> Knowledge:
    """What is known about the modules that this game is played with."""
    in_play = position.state.setup.modules
    return _merged(tuple(module for module in KNOWLEDGE if module.name in in_play))


@contextmanager
def plugged_in(*modules: ModuleKnowledge) -> Iterator[None]:
    """Lists further manifests after the built-in ones for a while, in this process only."""
    KNOWLEDGE.extend(modules)
    try:
        yield
    finally:
        for module in modules:
            KNOWLEDGE.remove(module)
