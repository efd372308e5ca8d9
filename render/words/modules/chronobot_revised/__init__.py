"""The revised Chronobot in words."""

from engine.modules.chronobot_revised import NAME
from render.catalogue import N_
from render.words.hooks import ModuleWords
from render.words.modules.automata import names, story
from render.words.modules.chronobot_revised import lobby

WORDS = ModuleWords(
    key=NAME,
    lobby=lobby.LINES,
    solo=lobby.SOLO,
    names=names.NAMES | {NAME: N_("Revised Chronobot")},
    counted=names.COUNTED,
    deeds=story.DEEDS,
    board_name=N_("Revised Chronobot"),
)
