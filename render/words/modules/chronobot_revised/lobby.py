"""The revised Chronobot, its levels and its options, as the lobby and `/game new` offer them."""

from engine.modules import chronobot_revised as rules
from render.catalogue import N_
from render.words.hooks import LevelName, LobbyLine, SoloWords
from render.words.modules.automata.names import BRUTAL, HARD, SMALL_COUNCIL, STANDARD, WRONG_PLAYERS

# Translators: A variant in a menu: its name, or what it means. At most 100 characters. "It" is the
# Chronobot.
LINES = {
    rules.NAME: LobbyLine(
        N_("Solo against the revised Chronobot"),
        N_("The newer Chronobot, with four tokens. For the base game"),
        wrong_players=WRONG_PLAYERS,
    ),
    rules.COUNCIL.name: SMALL_COUNCIL,
    rules.NO_LEADER.name: LobbyLine(N_("No Leader"), N_("You play without a Leader")),
    rules.NO_REBOOT.name: LobbyLine(
        N_("No Reboot"), N_("A token that reaches Reboot moves on at once, so it loses no turn")
    ),
    rules.LAST_TURN.name: LobbyLine(
        N_("One more turn"), N_("After your pass it takes one more turn than it would")
    ),
    rules.MORE_ACTIONS.name: LobbyLine(
        N_("At least 6 Actions"), N_("Your pass ends the Era only once it has had 6 Actions, not 3")
    ),
}

# Translators: Shown by Discord with a command, or in a menu. At most 100 characters. "It" is the
# Chronobot.
SOLO = SoloWords(
    label=N_("Solo against the revised Chronobot: {level}"),
    levels={
        "revised-standard": LevelName(
            STANDARD,
            N_("Revised Chronobot: Standard"),
            LINES[rules.NAME].about,
        ),
        "revised-hard": LevelName(
            HARD,
            N_("Revised Chronobot: Hard"),
            N_("One Council space, no Reboot, and it takes at least 6 Actions an Era"),
        ),
        "revised-brutal": LevelName(
            BRUTAL,
            N_("Revised Chronobot: Brutal"),
            N_("As Hard, with one more turn for it after your pass, and no Leader for you"),
        ),
    },
    wins_ties=True,
)
