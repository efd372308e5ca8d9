"""The key to the icons."""

from collections import defaultdict

from engine.model.terms import ICONS, PATHS, RESOURCES, ROWS, WORKERS
from render.catalogue import _
from render.pictures.kit.canvas import Canvas, Picture
from render.pictures.kit.colours import INK, MUTED, PANEL, TIME
from render.pictures.kit.geometry import GAP, PADDING
from render.pictures.kit.typesetting import Style
from render.pictures.parts.hooks import PICTURES
from render.pictures.parts.widgets import heading
from render.words.names import name

Entry = tuple[str, str]


def draw_key() -> Picture:
    canvas = Canvas()
    top, legend = canvas.next_row(64).split(330, GAP)
    heading(canvas, _("Icon key"), top, 54)
    note = _("A white outline marks what has just changed.")
    style = Style(30, INK, "medium")
    used = canvas.paragraph(note, legend.strip(12, 0).inset(PADDING), style, "centre")
    canvas.panel(legend.strip(0, used.height + 24), PANEL, marked=True, behind=True)
    for title, columns, entries in _sections():
        _draw_section(canvas, title, columns, entries)
    notes = (
        _("<Range> is how many Eras into the past Focus may move."),
        _("<Free Actions> on the table are those still unused, by their source."),
    )
    for note in notes:
        canvas.paragraph(note, canvas.next_row(0).inset(PADDING), Style(30, MUTED, "medium"))
    alt = _(
        "The key to the icons in the pictures: Paths, goods, Workers, tiles, Breakthroughs, time, "
        "Actions and modules. Titanium, Uranium, Gold and Neutronium are the letters T, U, G and "
        "N. On a card, the Worker and the price stand before an arrow, and the result after it."
    )
    return canvas.finish("key.png", alt)


def _named(*things: str) -> list[Entry]:
    return [(f"[{thing}]", name(thing)) for thing in things]


def _sections() -> list[tuple[str, int, list[Entry]]]:
    goods = [
        *_named(*RESOURCES, "water", "core", "exosuit"),
        ("[vp]", _("Victory Point")),
        ("[morale]", _("Morale")),
        ("[tug]", _("T, U or G")),
    ]
    workers = [*_named(*WORKERS), ("[worker]", _("Any Worker")), ("[leader]", _("Leader"))]
    tiles = [*_named(*ROWS, "anomaly"), ("[superproject]", _("Superproject"))]
    breakthroughs = [(f"[circle/{face}]", name(face)) for face in ICONS]
    breakthroughs.append(("[circle]", _("Any icon")))
    time = [
        *_named("time_travel", "paradox"),
        ("[warp]", _("Warp tiles")),
        ("[two_water]", _("2 Water tile")),
        ("[focus]", _("Focus")),
        ("[impact]", _("Impact")),
        ("[collapsed]", _("Unavailable")),
        ("[evacuation]", _("Evacuated")),
    ]
    actions = [
        ("[to]", _("Price, then result")),
        ("[swap]", _("Exchange either way")),
        ("[motivated]", _("Worker stays Active")),
        ("[dies]", _("Worker is lost")),
        (_("<Free:>"), _("No Worker, once an Era")),
        ("[die]", _("Rolls for Paradoxes")),
        ("[wake]", name("force_workers")),
        ("[done]", _("Used, or condition met")),
        ("[first_player]", _("First Player")),
        ("[pool]", _("Any number of Workers")),
    ]
    # Icons with the same meaning share an entry.
    signs: dict[str, str] = defaultdict(str)
    for module in PICTURES:
        for icon, meaning in module.legend.items():
            signs[meaning] += f"[{icon}]"
    modules = [(sign, _(meaning)) for meaning, sign in signs.items()]
    return [
        (_("Paths"), 4, _named(*PATHS)),
        (_("Goods"), 3, goods),
        (_("Workers"), 3, workers),
        (_("Tiles"), 3, tiles),
        (_("Breakthroughs: [circle][triangle][square] with an icon"), 3, breakthroughs),
        (_("Time"), 3, time),
        (_("Actions"), 2, actions),
        (_("Modules"), 3, modules),
    ]


def _draw_section(canvas: Canvas, title: str, columns: int, entries: list[Entry]) -> None:
    panel = canvas.next_row(0)
    line = panel.strip(6, 38).inset(PADDING)
    canvas.write(title, line, Style(30, TIME, "bold"))
    for start in range(0, len(entries), columns):
        line = line.below(38)
        for (sign, meaning), cell in zip(entries[start:], line.columns(columns), strict=False):
            left, right = cell.split(56 if columns == len(PATHS) else 80, GAP + 4)
            canvas.write(sign, left, Style(34, MUTED), "centre")
            canvas.write(meaning, right, Style(32, INK, "medium"))
    canvas.panel(panel.strip(0, line.bottom + 10 - panel.y), behind=True)
