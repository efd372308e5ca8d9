"""The modules and variants in words, as the lobby offers them and a game lists them."""

from collections.abc import Collection, Iterable

from engine import Setup
from engine.model.manifest import Conflict
from engine.model.state import VARIANTS
from engine.modules import MODULES, OWN_MIX, solo_level_in
from render.catalogue import N_, _
from render.words.hooks import WORDS, LobbyLine
from render.words.names import all_of
from render.words.solo import level_label

_COUNCIL_IS_FOR_TWO = N_(
    "The tougher Council is for exactly two players. The host turns it off with `/game options`."
)

# The base game's own, by their names in `VARIANTS`.
# Translators: A variant in a menu: its name, or what it means. At most 100 characters.
_VARIANT_LINES = {
    "side_b": LobbyLine(
        N_("B sides"), N_("Each Path gets its own slots, prices, tracks and an ability"), "path"
    ),
    "choose_evacuation": LobbyLine(
        N_("Choose the Evacuation side"),
        N_("Players pick their Evacuation condition, rather than being dealt one"),
        "evacuation",
    ),
    "endgame_draft": LobbyLine(
        N_("Endgame Condition draft"),
        N_("Players pick the Endgame cards from secret hands, by DM"),
        "endgame",
    ),
    "fixed_paradox": LobbyLine(
        N_("Fixed Paradoxes"), N_("Every Paradox roll counts as 1"), "paradox"
    ),
    "simultaneous_power_up": LobbyLine(
        N_("Simultaneous Power up"),
        N_("All power up at once, which saves a round of waiting each Era"),
        "power_up",
    ),
    "tough_council": LobbyLine(
        N_("Tougher Council"),
        N_("Two players only: the right space is closed"),
        "council",
        wrong_players=_COUNCIL_IS_FOR_TWO,
    ),
    # No rule of the game, but `/rules` explains it among the variants.
    "hints": LobbyLine(
        N_("Hints"),
        N_("Anyone can ask the computer for its best turns, in private"),
        "action_rounds",
    ),
}


def lobby_lines() -> dict[str, LobbyLine]:
    """The line of every module and then of every variant, by its name."""
    of_modules = {key: line for words in WORDS for key, line in words.lobby.items()}
    return of_modules | _VARIANT_LINES


def option_name(key: str) -> str:
    """The name of a module or variant."""
    return _(lobby_lines()[key].name)


def option_about(key: str) -> str:
    """What a module or variant does, in a line for a menu."""
    return _(lobby_lines()[key].about)


def variants_text(setup: Setup) -> str:
    """A line that lists a game's modules and variants. Empty for the plain base game."""
    variants = [key for key, (field, value) in VARIANTS.items() if getattr(setup, field) == value]
    if not (names := chosen_names([*setup.modules, *variants])):
        return ""
    return _("Variants: {variants}").format(variants=" · ".join(names))


def chosen_names(chosen: Collection[str]) -> list[str]:
    """The names of these modules and variants. A solo level stands for the options that make it."""
    names = {key: option_name(key) for key in lobby_lines() if key in chosen}
    level = solo_level_in(chosen)
    if level and level.key != OWN_MIX and level.automaton.options:
        names[level.modules[0]] = level_label(level)
        return [text for key, text in names.items() if key not in level.automaton.options]
    return list(names.values())


def stand_ins_text(modules: Iterable[str]) -> str:
    """The note that these modules are played with made-up numbers."""
    text = _("Stand-in numbers, not the printed ones: {parts}. The bot's host can enter those.")
    return text.format(parts=all_of(_(WORDS[module].stand_ins) for module in modules))


def advice(chosen: Collection[str]) -> list[str]:
    """Warnings about modules that may be played together, but go badly."""
    return [
        _(text)
        for words in WORDS.among(chosen)
        for other, text in words.advice.items()
        if other in chosen
    ]


def conflict_text(conflict: Conflict) -> str:
    """Why the chosen modules, variants and seats cannot be played together."""
    module = option_name(conflict.module)
    if conflict.why == "players":
        if own_words := lobby_lines()[conflict.module].wrong_players:
            return _(own_words)
        return _("**{module}** takes {n} seats.").format(module=module, n=conflict.other)
    other = option_name(conflict.other)
    if conflict.because_of:
        text = _("With **{solo}**, pick either **{module}** or **{other}**, and not both.")
        return text.format(solo=option_name(conflict.because_of), module=module, other=other)
    return _pair_text(conflict).format(module=module, other=other)


def _pair_text(conflict: Conflict) -> str:
    first, second = MODULES[conflict.module], MODULES.get(conflict.other)
    if conflict.why == "needs":
        if len(first.needs) > 1:
            return _("**{module}** needs **{other}**. Add that, or drop the option.")
        return _("**{module}** is a rule of **{other}**, so pick both or neither.")
    if first.needs or (first.automaton and second and second.automaton):
        return _("Pick either **{module}** or **{other}**, and not both.")
    if first.keeps_apart:
        # It goes with some modules, so it is not just for the base game.
        return _("**{module}** cannot be played with **{other}**.")
    return _("**{module}** is for the base game, so it cannot be played with **{other}**.")
