"""The ways in which a game can differ from the plain base game."""

from engine import Setup
from render.words.catalogue import N_, _

# A name and what it means. But for the first, the keys are flags of `Setup`.
VARIANTS = {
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
}


def variants_text(setup: Setup) -> str:
    """Empty for the plain base game."""
    chosen = [k for k in VARIANTS if (setup.side == "b" if k == "side_b" else getattr(setup, k))]
    listed = " · ".join(_(VARIANTS[key][0]) for key in chosen)
    return _("Variants: {variants}").format(variants=listed) if chosen else ""
