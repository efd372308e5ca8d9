"""The Chronossus in words."""

from engine.modules.chronossus.board import NAME
from render.catalogue import N_
from render.words.hooks import ModuleWords
from render.words.modules.automata import names, story
from render.words.modules.chronossus import lobby

# Translators: An Action tile of the Chronossus. It is put into sentences as it is. Keep the code.
_TILE_NAMES = {
    "c01": N_("Reboot (C01)"),
    "c02": N_("Score (C02)"),
    "c03": N_("Recharge (C03)"),
    "c07": N_("Level 1 Experiment (C07)"),
    "c08": N_("Level 2 Experiment (C08)"),
    "c09": N_("Adventure (C09)"),
    "c10": N_("Adventure (C10)"),
    "c11": N_("Acquire a Guardian (C11)"),
}

WORDS = ModuleWords(
    key=NAME,
    lobby=lobby.LINES,
    solo=lobby.SOLO,
    # Translators: An item of a list of made-up numbers.
    stand_ins=N_("the top VP of two Solo Objectives"),
    names=names.NAMES | _TILE_NAMES | {NAME: N_("Chronossus")},
    counted=names.COUNTED,
    deeds=story.DEEDS,
    board_name=N_("Chronossus"),
)
