"""The Chronobot and its levels, as the lobby and `/game new` offer them."""

from engine.modules.chronobot import BEGINNER, EXPERT
from engine.modules.chronobot.board import CHRONOBOT
from render.catalogue import N_
from render.words.hooks import LevelName, LobbyLine, SoloWords

_WRONG_PLAYERS = N_(
    "The Chronobot plays against one person and nobody else. The host can remove the other "
    "seats, or turn solo off, with `/game options`."
)

# Translators: A variant in a menu: its name, or what it means. At most 100 characters.
LINES = {
    CHRONOBOT.name: LobbyLine(
        N_("Solo against the Chronobot"), N_("As the rulebook has it"), wrong_players=_WRONG_PLAYERS
    ),
    # Translators: "It" is the Chronobot.
    BEGINNER.name: LobbyLine(
        N_("Beginner"), N_("It gains no VP for an Action that it cannot take")
    ),
    EXPERT.name: LobbyLine(N_("Expert"), N_("You play without a Leader")),
}

# Translators: Shown by Discord with a command, or in a menu. At most 100 characters.
SOLO = SoloWords(
    label=N_("Solo against the Chronobot: {level}"),
    levels={
        "beginner": LevelName(N_("Beginner"), N_("Chronobot: Beginner")),
        "normal": LevelName(N_("Normal"), N_("Chronobot: Normal")),
        "expert": LevelName(N_("Expert"), N_("Chronobot: Expert")),
    },
)
