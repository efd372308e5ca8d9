"""The Chronobot's entry in `/rules`."""

from render.catalogue import N_
from render.words.reference.topic import term

# Translators: An entry of the rules reference: its text, its title, or another name that finds it.
TERMS = (
    term(
        "chronobot",
        N_(
            "This is the first solo opponent, from the base game's rulebook. On its turn a die "
            "picks one of six tokens, and it takes the Action where that token stands. If it "
            "cannot, it gains 2 Water and, except at Beginner, 1 VP."
        ),
        "solo_game chronobot-revised variants scoring",
        title=N_("Chronobot"),
        also=(N_("First Chronobot"),),
    ),
)

# Translators: A ruling, shown under the topics named before it. "It" is that topic.
RULINGS = (
    (
        "chronobot",
        N_(
            "When you pass, it stops too, once it has had three turns in that Era. Its unpaid Warp "
            "tiles cost it nothing."
        ),
    ),
    (
        "chronobot",
        N_("It mines two Resources at a time, and uses no building's ability."),
    ),
)
