"""The ways in which a game can differ from the plain base game."""

from collections.abc import Collection, Iterable

from engine import Setup
from engine.model.manifest import Conflict
from render.catalogue import N_, _
from render.words.names import all_of

# A name and what it means, by module or flag of `Setup`; `side_b` stands for its side.
# Translators: A variant in a menu: its name, or what it means. At most 100 characters.
OPTIONS = {
    "doomsday": (N_("Doomsday"), N_("Experiments move the Impact, or even prevent it")),
    "planned-experiments": (
        N_("Planned Experiments"),
        N_("With Doomsday: the next Level 2 Experiment is face up, and comes at once"),
    ),
    "pioneers": (N_("Pioneers of New Earth"), N_("Upgrade your Exosuits and go on Adventures")),
    "guardians": (N_("Guardians of the Council"), N_("Enlist Exosuits that need no Worker")),
    "alternate-timeline": (N_("Alternate Timeline"), N_("Warp slots carry bonuses and penalties")),
    "asset-draft": (N_("Starting Asset draft"), N_("Draft your start from secret hands, by DM")),
    "chronobot": (N_("Solo against the Chronobot"), N_("As the rulebook has it")),
    # Translators: "It" is the Chronobot.
    "chronobot-beginner": (N_("Beginner"), N_("It gains no VP for an Action that it cannot take")),
    "chronobot-expert": (N_("Expert"), N_("You play without a Leader")),
    "side_b": (N_("B sides"), N_("Each Path gets its own slots, prices, tracks and an ability")),
    "choose_evacuation": (
        N_("Choose the Evacuation side"),
        N_("Players pick their Evacuation condition, rather than being dealt one"),
    ),
    "endgame_draft": (
        N_("Endgame Condition draft"),
        N_("Players pick the Endgame cards from secret hands, by DM"),
    ),
    "fixed_paradox": (N_("Fixed Paradoxes"), N_("Every Paradox roll counts as 1")),
    "simultaneous_power_up": (
        N_("Simultaneous Power up"),
        N_("All power up at once, which saves a round of waiting each Era"),
    ),
    "tough_council": (N_("Tougher Council"), N_("Two players only: the right space is closed")),
    "hints": (N_("Hints"), N_("Anyone can ask the computer for its best turns, in private")),
}

# What we had to make up for each.
# Translators: An item of {parts} in "Stand-in numbers, not the printed ones: {parts}."
_STAND_INS = {
    "doomsday": N_("Doomsday's track symbols and dice"),
    "pioneers": N_("the Upgrade boards"),
    "guardians": N_("the Guardians' costs"),
    "alternate-timeline": N_("the Timeline's slots"),
    "asset-draft": N_("the Starting Asset cards"),
}

_WRONG_NUMBER_OF_PLAYERS = {
    "tough_council": N_(
        "The tougher Council is for exactly two players. Turn it off under Options."
    ),
    "chronobot": N_(
        "The Chronobot plays against one person and nobody else. The host can remove the other "
        "seats, or turn solo off, under Options."
    ),
}


def option_about(key: str) -> str:
    """What a module or variant does, in a line for a menu."""
    return _(OPTIONS[key][1])


def option_name(key: str) -> str:
    return _(OPTIONS[key][0])


def variants_text(setup: Setup) -> str:
    """Empty for the plain base game."""
    on = {*setup.modules, f"side_{setup.side}"}
    chosen = [key for key in OPTIONS if key in on or getattr(setup, key, False)]
    listed = " · ".join(map(option_name, chosen))
    return _("Variants: {variants}").format(variants=listed) if chosen else ""


def stand_ins_text(modules: Iterable[str]) -> str:
    text = _("Stand-in numbers, not the printed ones: {parts}. The bot's host can enter those.")
    return text.format(parts=all_of(_(_STAND_INS[module]) for module in modules))


def advice(chosen: Collection[str]) -> list[str]:
    if "doomsday" in chosen and "pioneers" in chosen:
        return [_("The rulebook allows Doomsday with Pioneers, but advises against it.")]
    return []


def conflict_text(conflict: Conflict) -> str:
    module = option_name(conflict.module)
    if conflict.why == "players" and conflict.module in _WRONG_NUMBER_OF_PLAYERS:
        return _(_WRONG_NUMBER_OF_PLAYERS[conflict.module])
    if conflict.why == "players":
        return _("**{module}** takes {n} seats.").format(module=module, n=conflict.other)
    text = (
        _("**{module}** is a rule of **{other}**, so pick both or neither.")
        if conflict.why == "needs"
        else _("**{module}** is for the base game, so it cannot be played with **{other}**.")
    )
    return text.format(module=module, other=option_name(conflict.other))
