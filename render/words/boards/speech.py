"""Wording that a screen reader can say, at a length that fits a message."""

import re
from collections.abc import Callable, Iterable, Sequence

from engine import View
from engine.components.kinds import Tile
from render.words.catalogue import N_, _
from render.words.components import (
    tile_text,
)
from render.words.names import (
    counted,
    name,
    one_of,
)

TEXT_LIMIT = 4000


_SYMBOLS = {
    "T/U/G": N_("Titanium, Uranium or Gold"),
    " + ": N_(" and "),
    " → ": N_(" spent for: "),
    " ↔ ": N_(" to or from "),
    " · ": N_(", "),
}


def aloud(text: str) -> str:
    """Spells out the shorthand of component texts. Never give it a player's name."""
    for symbol, words in _SYMBOLS.items():
        text = text.replace(symbol, _(words))
    text = re.sub(r"(\d+)\+", lambda found: _("{n} plus").format(n=found[1]), text)
    text = re.sub(r"\+(\d+)", lambda found: _("plus {n}").format(n=found[1]), text)
    text = re.sub(r"−(\d+)", lambda found: number(-int(found[1])), text)
    # A screen reader takes 1/2/3 for a date.
    return re.sub(r"\d+(/\d+)+", lambda found: one_of(found[0].split("/")), text)


def number(n: int) -> str:
    return _("minus {n}").format(n=-n) if n < 0 else str(n)


def points(n: int) -> str:
    return _("minus {vp}").format(vp=counted("vp", -n)) if n < 0 else counted("vp", n)


def listing(parts: Iterable[str]) -> str:
    return ", ".join(parts) or _("none")


def described(tile: Tile) -> str:
    return f"{name(tile.id)}, {points(tile.vp)}. {aloud(tile_text(tile))}."


def path_names(view: View) -> list[str]:
    return [name(player.path) for player in view.position.players]


def fitted(
    board: Callable[[View, Sequence[str]], list[str]], view: View, players: Sequence[str]
) -> list[str]:
    """The board with the players' names or, if those make it too long, with their Paths."""
    lines = board(view, players)
    if len("\n".join(lines).encode("utf-16-le", "replace")) // 2 < TEXT_LIMIT:
        return lines
    paths = path_names(view)
    key = (
        _("{path} is {who}.").format(path=path, who=who)
        for path, who in zip(paths, players, strict=True)
    )
    return [" ".join(key), *board(view, paths)]
