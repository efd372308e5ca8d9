"""The buttons that lead from one screen to another."""

from discord import ButtonStyle

from bot.screens.kit.press import Press
from bot.screens.kit.screen import Button
from bot.tables.model.table import Table
from render.catalogue import N_, _

_LABELS = {
    "play": N_("Play"),
    "boards": N_("Boards"),
    "score": N_("Score"),
    "log": N_("Log"),
    "ledger": N_("Ledger"),
    "decks": N_("Decks"),
    "notes": N_("Notes"),
    "try": N_("Try it"),
    "hint": N_("Hint"),
    "queue": N_("Queue"),
    "resume": N_("Resume"),
    "rematch": N_("Rematch"),
    "export": N_("Export"),
}
_PRIMARY = ("play", "resume", "rematch")


def links(table: Table, *verbs: str) -> list[Button]:
    return [
        Button(
            _(_LABELS[verb]),
            Press(verb, table.id),
            ButtonStyle.primary if verb in _PRIMARY else ButtonStyle.secondary,
        )
        for verb in verbs
    ]


def own_press(verb: str, table: Table, seat: int, subject: str = "") -> Press:
    """One that is good only for this seat, and only until the game moves on."""
    return Press(verb, table.id, seat, table.seats[seat].prompt, subject)


def seat_back_button(table: Table, seat: int) -> Button:
    return Button(_("Take my seat back"), Press("take_seat", table.id, seat), ButtonStyle.primary)
