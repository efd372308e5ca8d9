"""Private word that a queued move or a sealed pick no longer counts, or that a game moved."""

from collections.abc import Sequence

from bot.screens.kit import names
from bot.screens.kit.screen import Screen
from bot.screens.kit.verbs import links
from bot.store.rows import Letter
from bot.tables.model.table import Table
from render.catalogue import N_, _

_DROPPED = {
    "warp": N_("Your queued Warp pick was dropped: {reason}."),
    "power": N_("Your queued Power up was dropped: {reason}."),
    "pass": N_("Your queued pass was dropped: {reason}."),
    "pick": N_("Your sealed pick was discarded: {reason}. You will be asked again."),
    "table": N_("The game is in another channel now: {reason}."),
    "turn": N_("I passed for you, as your `/settings` ask: {reason}."),
}
_REASONS = {
    "terms": N_("its price or yield has changed, or you can no longer pay it"),
    "anomaly": N_("you have gained an Anomaly"),
    "era": N_("the moment for it has gone by"),
    "new_option": N_("a new option has opened for you"),
    "undone": N_("an undo took the game back to before it"),
    "moved": N_("a player moved it, since I could not post in the old one"),
    "idle": N_("nothing useful was left in that Era"),
}


def letter_lines(letters: Sequence[Letter]) -> list[str]:
    return ["📭 " + _(_DROPPED[one.about]).format(reason=_(_REASONS[one.why])) for one in letters]


def letters_screen(table: Table, letters: Sequence[Letter]) -> Screen:
    """The DM that brings the letters."""
    buttons = links(table, "play")
    lines = letter_lines(letters)
    if any(letter.about != "table" for letter in letters):
        buttons += links(table, "queue")
    else:
        lines.append(_("You can play on here. I write to you here until you play there."))
    return Screen(*lines, names.game_link(table), controls=[buttons])
