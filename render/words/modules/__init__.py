"""The modules' words. Each module fills in a `ModuleWords`, and this lists them."""

from contextlib import AbstractContextManager

from render.words.boards.module import boards_in_play, module_board_name, module_lines
from render.words.hooks import WORDS, ModuleWords
from render.words.modules import (
    alternate_timeline,
    asset_draft,
    chronobot,
    chronobot_revised,
    chronossus,
    doomsday,
    guardians,
    pioneers,
)

__all__ = ["BUILT_IN", "boards_in_play", "module_board_name", "module_lines", "plugged_in"]

# The lobby, the boards and `/rules` keep this order.
BUILT_IN = (
    doomsday.WORDS,
    pioneers.WORDS,
    guardians.WORDS,
    alternate_timeline.WORDS,
    asset_draft.WORDS,
    chronobot.WORDS,
    chronobot_revised.WORDS,
    chronossus.WORDS,
)


def plugged_in(*words: ModuleWords) -> AbstractContextManager[None]:
    """Adds these after the built-in modules' words, for the length of a `with` block."""
    return WORDS.plugged_in(*words)
