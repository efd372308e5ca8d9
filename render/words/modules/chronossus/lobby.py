"""The Chronossus, its levels and its options, as the lobby and `/game new` offer them."""

from engine.modules.automata.terms import TileId
from engine.modules.chronossus import options
from engine.modules.chronossus.board import NAME
from render.catalogue import N_
from render.words.hooks import LevelName, LobbyLine, SoloWords
from render.words.modules.automata.names import BRUTAL, HARD, SMALL_COUNCIL, STANDARD, WRONG_PLAYERS

# Translators: A variant in a menu: its name, or what it means. At most 100 characters. "It" is the
# Chronossus. Keep the tiles' codes, such as C01.
_SIDES_B: dict[TileId, LobbyLine] = {
    "c01": LobbyLine(N_("C01 on side B"), N_("Reboot gives it 1 VP, and has Autoleap")),
    "c02": LobbyLine(N_("C02 on side B"), N_("Score also gives it a charged core")),
    "c03": LobbyLine(N_("C03 on side B"), N_("Recharge has Autoleap, so it costs it no turn")),
    "c07": LobbyLine(N_("C07 on side B"), N_("Its level 1 Experiment also gives a charged core")),
    "c08": LobbyLine(
        N_("C08 on side B"), N_("Its level 2 Experiment also gives 1 VP and a charged core")
    ),
    "c09": LobbyLine(N_("C09 on side B"), N_("That Adventure tile also gives it 1 VP")),
    "c10": LobbyLine(N_("C10 on side B"), N_("That Adventure tile also gives it a charged core")),
    "c11": LobbyLine(N_("C11 on side B"), N_("Acquire a Guardian also gives it 2 VP")),
}

# Translators: A variant in a menu: its name, or what it means. At most 100 characters. "It" is the
# Chronossus.
_MORE_CORES = N_("More charged cores start in its bag, so it powers more Exosuits")
_FEWER_OBJECTIVES = N_("You have fewer than the usual 3 to score")
_MARKED = N_("It starts with markers on the Experiments of the next Eras")

# Translators: A variant in a menu: its name, or what it means. At most 100 characters. "It" is the
# Chronossus.
_OPTIONS = {
    options.COUNCIL: SMALL_COUNCIL,
    options.ALL_TILES_B: LobbyLine(
        N_("All tiles on side B"), N_("Each of its Action tiles shows its stronger side")
    ),
    **{options.TILE_B[tile]: line for tile, line in _SIDES_B.items()},
    options.SWAPPED_TILES: LobbyLine(
        N_("Swapped tiles"), N_("The Action tiles on slots I and III change places")
    ),
    options.DEALT_TILES: LobbyLine(
        N_("Random tiles"), N_("Its Action tiles are dealt to the slots at random, for variety")
    ),
    options.MORE_CORES[1]: LobbyLine(N_("1 more core"), _MORE_CORES),
    options.MORE_CORES[2]: LobbyLine(N_("2 more cores"), _MORE_CORES),
    options.MORE_CORES[3]: LobbyLine(N_("3 more cores"), _MORE_CORES),
    options.FREE_EXOSUIT: LobbyLine(
        N_("A free Exosuit"),
        N_("It powers one more each Era. A charged core beyond its limit gives it 2 VP"),
    ),
    options.CORES_SCORE: LobbyLine(
        N_("Cores score"), N_("It gains 1 VP for each charged core in its bag at the end")
    ),
    options.OBJECTIVES[2]: LobbyLine(N_("2 Solo Objectives"), _FEWER_OBJECTIVES),
    options.OBJECTIVES[1]: LobbyLine(N_("1 Solo Objective"), _FEWER_OBJECTIVES),
    options.OBJECTIVES[0]: LobbyLine(N_("No Solo Objectives"), N_("You have none to score")),
    options.FAILURES_SCORE: LobbyLine(
        N_("Failures score more"), N_("A Failed Action gives it 2 VP, not 1")
    ),
    options.NEW_SHAPES: LobbyLine(
        N_("Targeted Research"), N_("Its Research takes a shape that it has fewest of")
    ),
    options.MARKED_EXPERIMENTS[1]: LobbyLine(N_("1 marked Experiment"), _MARKED),
    options.MARKED_EXPERIMENTS[2]: LobbyLine(N_("2 marked Experiments"), _MARKED),
    options.MARKED_EXPERIMENTS[3]: LobbyLine(N_("3 marked Experiments"), _MARKED),
    options.UPGRADE_BOARD_B: LobbyLine(
        N_("Upgrade board on side B"), N_("It starts with 3 Power, and each token there adds 3")
    ),
    options.TOKENS_SCORE: LobbyLine(
        N_("Upgrade tokens score"), N_("Each token on its Upgrade board gives it 1 VP at the end")
    ),
    options.LATE_GUARDIANS_SCORE: LobbyLine(
        N_("Late Guardians score"), N_("After the Impact, Acquire a Guardian gives it 2 VP, not 1")
    ),
    options.FIRST_GUARDIAN: LobbyLine(N_("A first Guardian"), N_("It starts with a Guardian")),
    options.SLOTS_SCORE: LobbyLine(
        N_("Warp slots score more"), N_("Each of its Warp tiles on a bonus gives it 3 VP, not 2")
    ),
}

# Translators: A variant in a menu: its name, or what it means. At most 100 characters.
LINES = {
    NAME: LobbyLine(
        N_("Solo against the Chronossus"),
        N_("A less predictable opponent, with Solo Objectives for you. It plays modules too"),
        wrong_players=WRONG_PLAYERS,
    ),
    **{option.name: line for option, line in _OPTIONS.items()},
}

# Translators: Shown by Discord with a command, or in a menu. At most 100 characters. "It" is the
# Chronossus.
SOLO = SoloWords(
    label=N_("Solo against the Chronossus: {level}"),
    levels={
        "chronossus-standard": LevelName(STANDARD, N_("Chronossus: Standard"), LINES[NAME].about),
        "chronossus-hard": LevelName(
            HARD,
            N_("Chronossus: Hard"),
            N_("Its tiles are on side B, it has 1 more core, and a Failed Action gives it 2 VP"),
        ),
        "chronossus-brutal": LevelName(
            BRUTAL,
            N_("Chronossus: Brutal"),
            N_("All nine ways to be harder at their worst, so you have no Solo Objectives"),
        ),
    },
    wins_ties=True,
)
