"""Fitting text with icons in it into a width, by wrapping, shrinking, narrowing or cutting.

In markup, `[water]` is an icon and `<Free>` is a keyword in the accent colour. Lines break
at spaces, so `2[water]` stays together, and at a hyphen in a word too long for a line.
"""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from render.pictures.kit.artwork import ARTWORK
from render.pictures.kit.colours import INK, Colour
from render.pictures.kit.fonts import Weight, text_width
from render.pictures.kit.icons import icon_width

ELLIPSIS = "…"
LINE_SPACING = 1.2
# Down to about the width of the font's Condensed cut, in percent.
_NARROWER = (95, 90, 85, 80)
_MARKUP = re.compile(r"\[([\w/-]+)\]|<([^>]+)>|([^\[<]+|.)")
_WORD = re.compile(r"(?:<[^>]+>|[^ ])+")


class Style(NamedTuple):
    """How a text is set: its size in pixels, its colour and its weight."""

    size: int
    colour: Colour = INK
    weight: Weight = "semibold"
    faded_icons: bool = False
    # Of the letters, in percent.
    width: int = 100


class Piece(NamedTuple):
    """The smallest part of a line: some letters, an icon by its name, or a space."""

    kind: Literal["text", "keyword", "icon", "space"]
    value: str


Line = tuple[Piece, ...]
_SPACE = Piece("space", " ")
# Between two amounts, so that each number is seen to belong to the icon on its right.
_WIDE_SPACE = Piece("space", "  ")
_DOT = (Piece("text", "·"),)
_ARROW = (Piece("icon", "to"),)


class Block(NamedTuple):
    """A text broken into lines, with the style in which it came to fit."""

    lines: tuple[Line, ...]
    style: Style
    # Whether an ellipsis stands for something that did not fit.
    cut: bool

    @property
    def width(self) -> int:
        return max((line_width(line, self.style) for line in self.lines), default=0)

    @property
    def height(self) -> int:
        return len(self.lines) * line_height(self.style.size)


def line_height(size: int) -> int:
    return round(size * LINE_SPACING)


def icon_size(name: str, size: int) -> int:
    """The height of an icon in text of this size.

    A Breakthrough has an icon inside a shape, and needs the whole line's height.
    """
    return line_height(size) if "/" in name else round(size * 1.08)


def piece_width(piece: Piece, style: Style) -> int:
    if piece.kind == "icon":
        return icon_width(piece.value, icon_size(piece.value, style.size)) + 3
    if piece.kind == "space":
        return round(style.size * (0.4 if piece == _WIDE_SPACE else 0.25))
    return text_width(piece.value, style.size, style.weight) * style.width // 100


@ARTWORK.clears
@lru_cache(maxsize=2048)
def line_width(line: Line, style: Style) -> int:
    return sum(piece_width(piece, style) for piece in line)


@ARTWORK.clears
@lru_cache(maxsize=2048)
def typeset(
    text: str, style: Style, width: int, max_lines: int, smallest: int, markup: bool = True
) -> Block:
    """The text at the largest size, down to `smallest`, at which it fits; failing that, cut."""
    words: list[Line] = _parse(text) if markup else [(Piece("text", text),)]
    for size in range(style.size, min(smallest, style.size) - 1, -1):
        style = style._replace(size=size)
        lines = _wrap(words, style, width) if markup else words
        if len(lines) <= max_lines and all(line_width(line, style) <= width for line in lines):
            return Block(tuple(lines), style, cut=False)
    overflow = tuple(piece for line in lines[max_lines - 1 :] for piece in (*line, _SPACE))
    kept = [*lines[: max_lines - 1], overflow[:-1]]
    return Block(tuple(_shorten(line, style, width) for line in kept if line), style, cut=True)


@ARTWORK.clears
@lru_cache(maxsize=256)
def narrowed(text: str, style: Style, width: int, max_lines: int, markup: bool = True) -> Block:
    """The text with its letters narrowed until it fits: the last resort before an ellipsis."""
    for percent in _NARROWER:
        block = typeset(text, style._replace(width=percent), width, max_lines, style.size, markup)
        if not block.cut:
            break
    return block


def shortened(text: str, style: Style, width: int) -> str:
    """Plain text, cut to the width at the style's own size."""
    return "".join(piece.value for piece in _shorten((Piece("text", text),), style, width))


def _parse(markup: str) -> list[Line]:
    """The pieces of each word."""
    return [
        tuple(_piece(*groups) for groups in _MARKUP.findall(word)) for word in _WORD.findall(markup)
    ]


def _piece(icon: str, keyword: str, text: str) -> Piece:
    if icon:
        return Piece("icon", icon)
    if keyword:
        return Piece("keyword", keyword)
    return Piece("text", text)


def _wrap(words: list[Line], style: Style, width: int) -> list[Line]:
    """The words in as few lines as can be, broken at a dot or before an arrow if possible."""
    lines = _fill(words, style, width)
    if len(lines) < 2:
        return lines
    for index, word in enumerate(words[1:], 1):
        # A Worker's icon alone would make a poor first line.
        if word == _DOT or (word == _ARROW and index > 1):
            rest = words[index + 1 :] if word == _DOT else words[index:]
            halves = _fill(words[:index], style, width) + _fill(rest, style, width)
            if len(halves) == len(lines):
                return halves
    return lines


def _fill(words: list[Line], style: Style, width: int) -> list[Line]:
    """The words in lines, each line taking as many as it can."""
    lines: list[Line] = []
    for word in words:
        if lines and line_width(longer := _joined(lines[-1], word), style) <= width:
            lines[-1] = longer
        else:
            lines += _at_hyphen(word, style, width)
    return lines


def _at_hyphen(word: Line, style: Style, width: int) -> list[Line]:
    if len(word) == 1 and "-" in word[0].value and line_width(word, style) > width:
        head, hyphen, tail = word[0].value.rpartition("-")
        if head and tail:
            return [(word[0]._replace(value=half),) for half in (head + hyphen, tail)]
    return [word]


def _joined(line: Line, word: Line) -> Line:
    after_amount = len(line) > 1 and line[-1].kind == "icon" and line[-2].value[-1].isdigit()
    return (*line, _WIDE_SPACE if after_amount and word[0].value.isdigit() else _SPACE, *word)


def _shorten(line: Line, style: Style, width: int) -> Line:
    """The line, ending in an ellipsis if it is too wide."""
    if line_width(line, style) <= width:
        return line
    ellipsis = Piece("text", ELLIPSIS)
    while line and (line[-1].kind == "space" or line_width((*line, ellipsis), style) > width):
        last, line = line[-1], line[:-1]
        if last.kind != "icon" and (shorter := last.value[:-1].rstrip()):
            line += (last._replace(value=shorter),)
    if not line:
        return ()
    return (*line, ellipsis)
