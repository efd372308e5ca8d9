"""The icons that a newcomer meets first, in a picture that is short enough to go with the help."""

from engine.model.terms import RESOURCES, WORKERS
from render.catalogue import _
from render.pictures.kit.canvas import Canvas, Picture
from render.pictures.kit.colours import INK, MUTED
from render.pictures.kit.geometry import GAP, PADDING
from render.pictures.kit.typesetting import Style, line_height
from render.words.names import name

_COLUMNS = 3
_TEXT = 38


def draw_short_key() -> Picture:
    entries = [
        *((good, name(good)) for good in RESOURCES),
        ("tug", _("T, U or G")),
        *((good, name(good)) for good in ("water", "core", "exosuit")),
        ("vp", _("Victory Point")),
        *((worker, name(worker)) for worker in WORKERS),
        ("worker", _("Any Worker")),
        ("morale", _("Morale")),
        *((thing, name(thing)) for thing in ("paradox", "anomaly", "time_travel")),
        ("to", _("Price, then result")),
        ("motivated", _("Worker stays Active")),
        ("dies", _("Worker is lost")),
    ]
    canvas, style = Canvas(), Style(_TEXT, INK, "medium")
    panel = canvas.next_row(0)
    line = panel.strip(GAP, 0).inset(PADDING)
    for start in range(0, len(entries), _COLUMNS):
        row = entries[start : start + _COLUMNS]
        width = line.width // _COLUMNS - 84 - GAP
        tallest = max(canvas.fit_tightly(text, style, width, 2).height for _icon, text in row)
        line = line.below(max(tallest, line_height(_TEXT)) + GAP)
        for (icon, meaning), cell in zip(row, line.columns(_COLUMNS), strict=True):
            left, right = cell.split(84, GAP)
            block = canvas.fit_tightly(meaning, style, width, 2)
            canvas.write(f"[{icon}]", left, Style(_TEXT, MUTED), "centre")
            canvas.write(meaning, right, block.style, lines=len(block.lines))
    canvas.panel(panel.strip(0, line.bottom + GAP - panel.y), behind=True)
    alt = _("A key to the most common icons: {meanings}.")
    return canvas.finish("key.png", alt.format(meanings="; ".join(text for _icon, text in entries)))
