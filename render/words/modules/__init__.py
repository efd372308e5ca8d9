"""The words of the modules and variants. Each fills in the hooks; this lists them."""

from collections.abc import Sequence

from engine import Setup, View
from render.catalogue import _
from render.words.boards.speech import fitted
from render.words.hooks import ModuleWords
from render.words.modules import (
    alternate_timeline,
    asset_draft,
    chronobot,
    doomsday,
    guardians,
    pioneers,
)
from render.words.modules.asset_draft import asset_card_text
from render.words.modules.doomsday.experiments import experiment_text
from render.words.modules.guardians import guardian_cost_text
from render.words.modules.pioneers.adventures import adventure_text

__all__ = [
    "WORDS",
    "adventure_text",
    "asset_card_text",
    "boards_in_play",
    "experiment_text",
    "guardian_cost_text",
    "module_board_name",
    "module_lines",
]

WORDS: dict[str, ModuleWords] = {
    words.key: words
    for words in (
        doomsday.WORDS,
        pioneers.WORDS,
        guardians.WORDS,
        alternate_timeline.WORDS,
        asset_draft.WORDS,
        chronobot.WORDS,
    )
}


def boards_in_play(setup: Setup) -> list[str]:
    return [key for key in WORDS if key in setup.modules]


def module_board_name(key: str) -> str:
    return _(WORDS[key].board_name)


def module_lines(key: str, view: View, players: Sequence[str]) -> list[str]:
    """A module's board for a screen reader. `players` are written as given."""
    return fitted(WORDS[key].board, view, players)
