"""The buildings on offer, and their prices."""

from collections.abc import Sequence

from engine import View
from engine.model.terms import ROWS, Row
from render.catalogue import _
from render.words.boards.holdings import next_price
from render.words.boards.speech import described, fitted, listing, path_names
from render.words.names import all_of, name


def offer_lines(view: View, players: Sequence[str] = ()) -> list[str]:
    """Each stack's top and each player's price. With no `players`, they go by their Paths."""
    return fitted(_offer, view, players or path_names(view))


# Translators: {tile} is a building with its whole text, or "empty." for a stack that is used up.
def _offer(view: View, players: Sequence[str]) -> list[str]:
    lines = []
    for row in ROWS:
        stacks, tiles = view.position.state.stacks[row], view.position.box.tiles
        lines.append(f"**{name(row)}**")
        for text, top in (
            (_("Primary stack: {tile}"), stacks.top),
            (_("Secondary stack: {tile}"), stacks.secondary[-1] if stacks.secondary else None),
        ):
            lines.append(text.format(tile=described(tiles[top]) if top else _("empty.")))
        if below := stacks.secondary[:-1][::-1]:
            lines.append(_("Under it lies {tile}").format(tile=described(tiles[below[0]])))
        if len(below) > 1:
            lines.append(_("Further down: {tiles}.").format(tiles=listing(below[1:])))
        lines += _price_lines(view, players, row)
    return [*lines, _("Prices are for each player's next free spot, before discounts.")]


def _price_lines(view: View, players: Sequence[str], row: Row) -> list[str]:
    payers: dict[str, list[str]] = {}
    for seat in sorted(view.position.choosers()):
        payers.setdefault(next_price(view, seat, row), []).append(players[seat])
    return [
        # Translators: {who} is one player or several.
        _("Price for {who}: {price}.").format(who=all_of(who), price=price)
        for price, who in payers.items()
    ]
