"""The revised Chronobot's entries in `/rules`."""

from engine.modules.chronobot_revised import CHRONOBOT_REVISED, NAME, OPTIONS
from render.catalogue import N_
from render.words.kit.topic import Scope
from render.words.modules.automata.reference import die_lines, option_lines
from render.words.modules.chronobot_revised.board import exosuits_text
from render.words.modules.chronobot_revised.lobby import LINES
from render.words.reference.topic import term


def _numbers(scope: Scope) -> list[str]:
    numbers = CHRONOBOT_REVISED.numbers(scope.box)
    exosuits = exosuits_text(numbers.exosuits_before_impact, numbers.exosuits_after_impact)
    return [*die_lines(scope), exosuits]


# Translators: An entry of the rules reference: its text, its title, or another name that finds it.
TERMS = (
    term(
        NAME,
        N_(
            "On this solo opponent's turn a die picks one of four tokens. It takes the Action "
            "there, or on Reboot does nothing, and the token moves on. Out of Exosuits, it tries a "
            "Time Travel and passes. Your pass ends the Era once it has had 3 Actions."
        ),
        "solo_priorities failed_action revised_options solo_game",
        also=(N_("New Chronobot"), N_("Reboot"), N_("Command token")),
        numbers=_numbers,
    ),
    term(
        "revised_options",
        N_(
            "Each of these makes the revised Chronobot harder, and any mix is allowed. Hard has "
            "three of them, and Brutal all five."
        ),
        NAME,
        title=N_("The revised Chronobot's options"),
        icon=NAME,
        also=(N_("Chronobot difficulty"),),
        numbers=lambda scope: option_lines(LINES, OPTIONS),
    ),
)

# Translators: A ruling, shown under the topics named before it. "It" is that topic.
RULINGS = (
    (
        NAME,
        N_(
            "House ruling: Reboots and failures count as Actions. Its closing Time Travel moves no "
            "token, and gives no VP if it fails. If it passes first, you play on."
        ),
    ),
)
