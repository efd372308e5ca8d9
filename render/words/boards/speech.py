"""Wording that a screen reader can say, at a length that fits a message."""

import re
from collections.abc import Callable, Iterable, Sequence

from engine import View
from engine.model.kinds import Tile
from render.catalogue import _, pgettext
from render.words.components import tile_text
from render.words.names import counted, name, one_of, tug_letters

TEXT_LIMIT = 4000


def aloud(text: str) -> str:
    """Spells out the shorthand of component texts. Never give it a player's name."""
    # Translators: Put in place of a sign between two amounts, for a screen reader: "1 Water spent
    # for: 1 VP".
    signs = {
        "+": pgettext("+ read aloud", "and"),
        "→": pgettext("→ read aloud", "spent for:"),
        "↔": pgettext("↔ read aloud", "to or from"),
    }
    for sign, words in signs.items():
        text = text.replace(f" {sign} ", f" {words} ")
    # Translators: T/U/G, read aloud after a number.
    text = text.replace(tug_letters(), _("Titanium, Uranium or Gold")).replace(" · ", ", ")
    # Translators: "5+" read aloud, as in the name of a deck.
    text = re.sub(r"(\d+)\+", lambda found: _("{n} plus").format(n=found[1]), text)
    # Translators: "+2" read aloud.
    text = re.sub(r"\+(\d+)", lambda found: _("plus {n}").format(n=found[1]), text)
    text = re.sub(r"−(\d+)", lambda found: number(-int(found[1])), text)
    # A screen reader takes 1/2/3 for a date.
    return re.sub(r"\d+(/\d+)+", lambda found: one_of(found[0].split("/")), text)


def number(n: int) -> str:
    """A number with any minus sign spelled out."""
    return _("minus {n}").format(n=-n) if n < 0 else str(n)


def points(n: int) -> str:
    """An amount of VP with any minus sign spelled out."""
    # Translators: {vp} is an amount: "3 VP".
    return _("minus {vp}").format(vp=counted("vp", -n)) if n < 0 else counted("vp", n)


def listing(parts: Iterable[str]) -> str:
    """The parts with commas between them, or "none"."""
    # Translators: In place of an empty list of anything: tiles, spaces, cards.
    return ", ".join(parts) or _("none")


def described(tile: Tile) -> str:
    """A tile's name, VP and text, to be read aloud."""
    return f"{name(tile.id)}, {points(tile.vp)}. {aloud(tile_text(tile))}."


def path_names(view: View) -> list[str]:
    return [name(player.path) for player in view.position.players]


def fitted(
    board: Callable[[View, Sequence[str]], list[str]], view: View, players: Sequence[str]
) -> list[str]:
    """The board with the players' names or, if those make it too long, with their Paths."""
    lines = board(view, players)
    # Discord counts in UTF-16 code units.
    if len("\n".join(lines).encode("utf-16-le", "replace")) // 2 < TEXT_LIMIT:
        return lines
    paths = path_names(view)
    key = (
        # Translators: Says which player has a Path.
        _("{path} is {who}.").format(path=path, who=who)
        for path, who in zip(paths, players, strict=True)
    )
    return [" ".join(key), *board(view, paths)]
