"""The entries of `/rules` that hold for the revised Chronobot and for the Chronossus."""

from collections.abc import Iterable, Mapping

from engine.model.manifest import Module
from engine.modules.automata.revised import numbers_of
from render.catalogue import N_, _
from render.words.hooks import LobbyLine
from render.words.kit.topic import Scope
from render.words.names import one_of
from render.words.reference.numbers import die_text
from render.words.reference.topic import term


def die_lines(scope: Scope) -> list[str]:
    return [die_text(numbers_of(scope.box).die)]


def option_lines(lines: Mapping[str, LobbyLine], options: Iterable[Module]) -> list[str]:
    """What each option does. Those that differ only in a number share a line."""
    by_effect: dict[str, list[str]] = {}
    for option in options:
        by_effect.setdefault(lines[option.name].about, []).append(_(lines[option.name].name))
    return [f"**{one_of(names)}**: {_(about)}." for about, names in by_effect.items()]


# Translators: An entry of the rules reference: its text, its title, or another name that finds it.
TERMS = (
    term(
        "solo_game",
        N_(
            "You play alone against the first Chronobot, the revised Chronobot or the Chronossus. "
            "Each follows fixed rules and a die, builds for free and never evacuates, and there "
            "are no Endgame cards. Against the two newer ones you need more VP to win, so a tie "
            "is lost."
        ),
        "chronobot-revised chronossus chronobot solo_priorities failed_action",
        title=N_("Solo"),
        icon="dice",
        also=(N_("Automa"), N_("Play alone"), N_("Solo opponent")),
    ),
    term(
        "solo_priorities",
        N_(
            "The revised Chronobot and the Chronossus take an Action's top free space, or else the "
            "World Council. They build what has the most VP, up to 3 of a type. They recruit and "
            "mine what they lack first, from Genius down to Scientist and from Neutronium down to "
            "Titanium. A Worker brings 1 VP, and one of each Worker or Resource is traded for 5."
        ),
        "failed_action chronobot-revised chronossus",
        title=N_("The solo opponent's choices"),
        icon="dice",
        also=(N_("Priorities"), N_("Genius or Research")),
    ),
    term(
        "failed_action",
        N_(
            "When the revised Chronobot or the Chronossus cannot take an Action, it gains 1 VP "
            "instead, and its token still moves. If there is a space, its Exosuit goes there all "
            "the same. If there is none, the Chronossus also discards a powered Exosuit."
        ),
        "solo_priorities chronobot-revised chronossus",
        title=N_("Failed Action"),
        icon="dice",
    ),
)

# Translators: A ruling, shown under the topics named before it. "It" is the solo opponent.
RULINGS = (
    (
        "chronobot-revised chronossus",
        N_(
            "Its rules here are second-hand, from public programs and rules helpers. Where those "
            "leave a case open, a house ruling decides."
        ),
    ),
    (
        "failed_action",
        N_(
            "House ruling: Time Travel fails at the end of its track, or with Warp tiles only in "
            "the present Era. An empty pool or stack is a failure too."
        ),
    ),
    (
        "failed_action",
        N_("House ruling: with a Genius on offer but no space to Recruit, it does not Research."),
    ),
    (
        "solo_priorities",
        N_(
            "House ruling: at the Mine it takes the pair with the best cube, and two kinds before "
            "a double. From an empty pool it takes only the space's cube."
        ),
    ),
    (
        "solo_priorities",
        N_(
            "House ruling: to remove an Anomaly it pays two cubes, each of what it then has most "
            "of. A Neutronium counts as two."
        ),
    ),
    (
        "solo_priorities",
        N_(
            "House ruling: an Anomaly clears all its Paradoxes. With too few Warp tiles left, it "
            "places those that it has."
        ),
    ),
)
