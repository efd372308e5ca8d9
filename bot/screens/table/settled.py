"""What a request, a vote or an offer shows in place of its question, once that is settled."""

from bot.screens.kit import names
from bot.screens.kit.screen import Screen
from bot.tables.model.posts import Outcome, SettledPost
from bot.tables.model.table import Table
from render.catalogue import N_, _

_ASKED = {
    "undo": N_("↩️ {who} asked to undo."),
    "handover": N_("🪑 The table was asked about the seat of {who}."),
    "offer": N_("🪑 The seat of {who} was on offer."),
    "end": N_("The table was asked to end the game."),
}
_OUTCOMES: dict[Outcome, str] = {
    "agreed": N_("✅ That was agreed."),
    "unanswered": N_("⌛ Not everyone answered in time, so it went ahead."),
    "refused": N_("❌ {who} refused."),
    "withdrawn": N_("The request was withdrawn."),
    "lapsed": N_("That has lapsed."),
    "replaced": N_("A later message takes the place of this one."),
    "kept": N_("The seat stays with its player."),
    "game_over": N_("The game is over."),
}


def settled_screen(table: Table, post: SettledPost) -> Screen | None:
    """What was asked and what came of it, or None if the words stay and only the buttons go."""
    matter, players = post.matter, names.players(table)
    if matter is None or matter.kind not in _ASKED:
        return None
    who = players[matter.seat]
    if post.outcome == "taken":
        return Screen(_("🪑 A seat was to be handed over, and {who} has it now.").format(who=who))
    asked = _(_ASKED[matter.kind]).format(who=who)
    outcome = _(_OUTCOMES[post.outcome]).format(who=players[post.by])
    return Screen(f"{asked} {outcome}")
