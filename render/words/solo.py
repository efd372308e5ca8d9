"""The solo opponents and their levels, as the lobby and `/game new` offer them."""

from engine.modules import SoloLevel
from render.catalogue import N_, _
from render.words.variants import option_about

_LEVEL_NAMES = {"beginner": N_("Beginner"), "normal": N_("Normal"), "expert": N_("Expert")}


def argument_description() -> str:
    """What `/game new` says of its `solo` argument. Untranslated, as Discord wants it."""
    return N_("Play alone against the Chronobot, at this level")


def choice_name(level: SoloLevel) -> str:
    """A level among the choices of that argument. Untranslated, too."""
    return _LEVEL_NAMES[level.key]


def level_label(level: SoloLevel) -> str:
    """A level in the lobby's menu."""
    return _("Solo against the Chronobot: {level}").format(level=_(choice_name(level)))


def level_about(level: SoloLevel) -> str:
    """What sets a level apart, in a line for that menu."""
    return option_about(level.modules[-1])
