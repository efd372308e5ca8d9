"""One line for a newcomer about each phase."""

from collections.abc import Collection

from engine import View
from render.catalogue import N_

# Translators: A tip for a newcomer. Keep it to one line.
TIPS = {
    "setup": N_("Your Leader's ability lasts all game, and either is fine for a first one."),
    "power_up": N_(
        "Each Exosuit buys one trip to the Main board, and three or four is a fair start."
    ),
    "warp": N_("A Warp is a loan: take what you can use now, and plan a Power Plant to repay it."),
    "action_rounds": N_("Mine for Resources, then Construct: your own buildings need no Exosuit."),
    "impact": N_(
        "The Impact has struck: Evacuation can pay up to 30 VP, and `/ledger` shows yours."
    ),
    "paradox": N_(
        "The most Warp tiles in a past Era means a Paradox roll every Era, so repay early."
    ),
    "clean_up": N_(
        "Used Workers come home Tired at Clean up: wake them with Supply or Force Workers."
    ),
    "preparation": N_("Each Era's Preparation brings new buildings and pools: the tabs show them."),
    "ended": N_(
        "The game ends once all Capital tiles are used, or after Era 7: keep goods for your debts."
    ),
}


def tip_due(view: View, seen: Collection[str]) -> str | None:
    """The key of the next tip that a player has not seen, or None if none is due.

    The present phase's comes first. Phases that ask nothing get theirs at a later question.
    """
    state = view.position.state
    due: list[str] = [state.phase]
    if state.phase == "setup" and not any(key.startswith("leader:") for key in view.options()):
        return None
    if state.after_impact:
        due += ["impact", "ended"]
    if state.era > 1:
        due += ["paradox", "clean_up", "preparation"]
    return next((key for key in due if key not in seen), None)
