"""The revised Chronobot in pictures."""

from engine.modules.chronobot_revised import NAME, NO_LEADER
from render.pictures.kit.colours import Colour
from render.pictures.parts.hooks import ModulePictures

COLOUR: Colour = (172, 220, 252)

PICTURES = ModulePictures(
    key=NAME,
    glyphs={NAME: ("lens", COLOUR)},
    path_colours={NAME: COLOUR},
    emoji=(NAME,),
    leaderless=(NO_LEADER.name,),
)
