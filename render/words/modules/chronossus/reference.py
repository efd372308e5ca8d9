"""The Chronossus's entries in `/rules`."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from engine.model.box import Box
from engine.modules.chronossus import objectives as dealt
from engine.modules.chronossus.board import CHRONOSSUS, NAME, ActionTile, Subject
from engine.modules.chronossus.options import FREE_EXOSUIT, MORE_CORES, OPTIONS, TILE_B
from render.catalogue import N_, _
from render.words.kit.topic import Scope, Topic
from render.words.modules.automata.reference import die_lines, option_lines
from render.words.modules.chronossus import board, objectives, tiles, with_modules
from render.words.modules.chronossus.lobby import LINES
from render.words.reference.topic import component, term


def component_topics(box: Box) -> Iterator[Topic]:
    for tile in tiles.NAMES:
        yield component(tile, "action_tile", _tile, "autoleap", icon=NAME, module=NAME)
    for subject in objectives.SUBJECTS:
        title, key = partial(_objective_title, subject), f"objective_{subject}"
        topic = component(key, "solo_objective", _objective, title=title, icon="endgame")
        yield replace(topic, module=NAME)


def _tile(key: str, scope: Scope) -> list[str]:
    sides: ActionTile = getattr(CHRONOSSUS.numbers(scope.box).tiles, key)
    # Translators: Each is a list of what an Action tile gives the Chronossus.
    text = _("Side A: {a}. Side B: {b}.")
    return [text.format(a=tiles.side_text(sides.a), b=tiles.side_text(sides.b))]


def _objective_title(subject: Subject) -> str:
    return _("Solo Objective: {subject}").format(subject=objectives.subject_name(subject))


def _objective(key: str, scope: Scope) -> list[str]:
    cards = CHRONOSSUS.numbers(scope.box).all_objectives()
    card = next((one for one in cards if key == f"objective_{one.subject}"), None)
    if card is None:
        # A host has left it out of the deck.
        return [_("This card is not in play.")]
    # Translators: {tiers} is such as "8 for 1 VP, 12 for 2 VP".
    text = _("You score the best tier that you reach at the end: {tiers}.")
    found = [text.format(tiers=objectives.tiers_text(card))]
    if scope.view and card in dealt.in_play(scope.view.position):
        found.append(objectives.standing_text(scope.view.position, card))
    elif scope.view:
        found.append(_("This card is not in play."))
    return found


# Translators: "It" is the Chronossus. All are numbers.
def _pool_numbers(scope: Scope) -> list[str]:
    pool, in_play = CHRONOSSUS.numbers(scope.box).energy_pool, scope.box.modules
    more_cores = sum(count for count, option in MORE_CORES.items() if option in in_play)
    free = FREE_EXOSUIT in in_play
    text = _(
        "Its bag starts with {charged} charged and {exhausted} exhausted cores, and it draws "
        "{drawn}. It powers {least} to {most} Exosuits, and {late_least} to {late_most} after the "
        "Impact."
    )
    return [
        text.format(
            charged=pool.charged + more_cores,
            exhausted=pool.exhausted,
            drawn=pool.drawn,
            least=min(pool.least_before_impact + free, pool.most_before_impact),
            most=pool.most_before_impact,
            late_least=min(pool.least_after_impact + free, pool.most_after_impact),
            late_most=pool.most_after_impact,
        )
    ]


def _options(scope: Scope) -> list[str]:
    """The tiles' own entries say what each B side does."""
    return option_lines(LINES, (one for one in OPTIONS if one not in TILE_B.values()))


# Translators: An entry of the rules reference: its text, its title, or another name that finds it.
TERMS = (
    term(
        NAME,
        N_(
            "On this solo opponent's turn a die picks one of four tokens, each on its own route. "
            "It takes the Action or the tile there, and the token moves on. It passes only when "
            "it rolls an Action for which it has no Exosuit, so your pass does not stop it."
        ),
        "energy_pool action_tile solo_objective solo_priorities failed_action chronossus_options "
        "chronossus_modules solo_game",
        numbers=die_lines,
    ),
    term(
        "energy_pool",
        N_(
            "At each Power up the Chronossus draws cores from this bag, and each charged one "
            "powers one more Exosuit. One exhausted core goes back, and the others that it drew "
            "leave the game. A core that it gains goes into the bag, charged."
        ),
        "chronossus action_tile",
        title=N_("Energy Pool"),
        icon="core",
        also=(N_("Bag"), N_("Charged core"), N_("Exhausted core")),
        numbers=_pool_numbers,
        on_the_table=board.energy_lines,
    ),
    term(
        "action_tile",
        N_(
            "Three slots on the Chronossus's routes hold these tiles, and the modules in play "
            "decide which. It resolves one when it rolls the token that stands there. Side B is "
            "the stronger, and an option can turn any tile to it."
        ),
        "autoleap chronossus",
        title=N_("Action tile"),
        also=(N_("Action tiles"),),
        icon=NAME,
    ),
    term(
        "autoleap",
        N_(
            "When a token of the Chronossus moves onto a tile with Autoleap, it resolves that tile "
            "at once and the token moves on again. The Action that it then reaches waits for a "
            "later roll."
        ),
        "action_tile chronossus",
        title=N_("Autoleap"),
        icon=NAME,
    ),
    term(
        "solo_objective",
        N_(
            "Against the Chronossus, three of these cards take the place of the Endgame cards. "
            "Only you score them, each for the best tier that you reach at the end."
        ),
        "chronossus scoring",
        title=N_("Solo Objective"),
        icon="endgame",
        also=(objectives.TITLE, N_("Objectives")),
        on_the_table=objectives.lines,
    ),
    term(
        "chronossus_options",
        N_(
            "These options make the Chronossus harder, and you may mix them. Hard has side B, 1 "
            "more core and Failures score more. Brutal has all those that need no module, at "
            "their worst."
        ),
        "chronossus action_tile",
        title=N_("The Chronossus's options"),
        icon=NAME,
        also=(N_("Chronossus difficulty"), N_("Solo difficulty"), N_("Brutal")),
        numbers=_options,
    ),
    term(
        "chronossus_modules",
        N_(
            "With Doomsday the Chronossus marks an Experiment, and takes it on a later turn. With "
            "Pioneers it takes the hardest of two Adventures that it meets, and then upgrades. It "
            "gets Guardians at the World Council or for a Worker, and VP for the Alternate "
            "Timeline's bonuses. Doomsday goes with neither Pioneers nor Guardians."
        ),
        "chronossus doomsday pioneers guardians alternate-timeline",
        title=N_("The Chronossus with modules"),
        icon=NAME,
        also=(N_("Marked Experiment"),),
        on_the_table=with_modules.lines,
    ),
)

# Translators: A ruling, shown under the topics named before it. "It" is the Chronossus.
RULINGS = (
    (
        "solo_objective objective_occupied_spots objective_range",
        N_("House ruling: each counts as the Endgame card with the same subject does."),
    ),
    (
        "chronossus_options",
        N_(
            "House ruling: the free Exosuit keeps to its limit of 6, or 4 after the Impact. "
            "Targeted Research breaks a tie at random."
        ),
    ),
    (
        "c07 c08 chronossus_modules",
        N_(
            "House ruling: its tracker pays it the VP of both Paths. It fails only if it can "
            "neither take nor mark an Experiment. If you claim a marked one, the marker goes to "
            "the next unmarked one up to the present Era."
        ),
    ),
    (
        "c09 c10 chronossus_modules",
        N_(
            "House ruling: of two Adventures that need the same Power it takes the first. An "
            "Action that a card gives it needs no Exosuit."
        ),
    ),
    (
        "c11 chronossus_modules",
        N_(
            "House ruling: with no Exosuit it gives up a Worker for the Guardian, and does not "
            "pass. A new Guardian is powered from the next Era on."
        ),
    ),
    (
        "forgotten_time_capsule",
        N_("Against the Chronossus there are no Endgame cards, so this benefit gives you nothing."),
    ),
)
