"""What an automaton holds, as the panels of its board, and what has just changed there."""

from collections import Counter
from collections.abc import Iterator

from engine import Event
from engine.model.terms import ASSETS, COLUMNS, RESOURCES, ROWS, WARP_TILES, WORKERS
from engine.modules import solo_level_in
from engine.modules.automata import events as bot
from engine.modules.automata.revised import MOST_SUPERPROJECTS, numbers_of
from engine.modules.automata.terms import SEAT
from render.catalogue import _
from render.pictures.kit.canvas import Canvas
from render.pictures.kit.colours import INK, MUTED, RAISED, STAR
from render.pictures.kit.geometry import GAP, PADDING
from render.pictures.kit.typesetting import Style
from render.pictures.parts import module_frames, news, player_panels
from render.pictures.parts.hooks import Note
from render.pictures.parts.icon_rows import icons, numeral
from render.pictures.parts.marks import Marks
from render.pictures.parts.scene import Scene
from render.pictures.parts.warp_tiles import newly_laid
from render.pictures.parts.widgets import heading, number
from render.words.names import name
from render.words.solo import level_name

_LABEL = 300


def draw_standing(canvas: Canvas, scene: Scene, level: str = "") -> None:
    """Its level, whether it has passed, and its score."""
    if not level and (named := solo_level_in(scene.state.setup.modules)):
        level = level_name(named)
    facts = [level]
    if scene.state.first_player == SEAT:
        facts.append("[first_player]")
    if scene.players[SEAT].passed:
        facts.append(_("passed"))
    with module_frames.section(canvas, edge=scene.colour(SEAT)) as line:
        line = line.strip(2, 46)
        total = f"{numeral(scene.scores[SEAT].total)}[vp]"
        end = canvas.write(total, line, Style(42, STAR, "bold"), "right")
        when = _("final") if scene.over else _("score now")
        end = canvas.write(when, line.before(end.x - PADDING), module_frames.NOTE, "right")
        text = f"{scene.signs([SEAT])} " + " · ".join(facts)
        canvas.write(text, line.before(end.x - GAP), Style(34))


def draw_pieces(canvas: Canvas, scene: Scene) -> None:
    player = scene.players[SEAT]
    counts: dict[str, int] = {worker: player.active[worker] for worker in WORKERS}
    counts |= {"exosuit": player.exosuits, "anomaly": len(player.anomalies)}
    panel = canvas.next_row(64, 6)
    canvas.panel(panel)
    for (thing, count), cell in zip(counts.items(), panel.columns(len(counts), 4), strict=True):
        number(canvas, f"{count}[{thing}]", cell, 42, marked=scene.marks.changed(SEAT, thing))


def draw_list(canvas: Canvas, title: str, notes: list[Note]) -> None:
    with module_frames.section(canvas, gap=6) as line:
        line = line.strip(3, 44)
        rest = line.after(heading(canvas, title, line.split(_LABEL)[0]).right + 2 * GAP)
        if notes:
            module_frames.draw_chips(canvas, notes, rest)
        else:
            canvas.write(_("none"), rest, module_frames.NOTE, "right")


def draw_warp_tiles(canvas: Canvas, scene: Scene) -> None:
    lying = Counter(scene.players[SEAT].warps.values())
    notes = []
    for era in range(1, scene.state.era + 1):
        marked = bool(newly_laid(scene, SEAT, era) or scene.marks.taken_back(SEAT, era))
        if lying[era] or marked:
            notes.append(Note(_("Era {era}: {n}[warp]").format(era=era, n=lying[era]), marked))
    draw_list(canvas, _("Warp tiles"), notes)


def kind_of(scene: Scene, tile: str) -> str:
    """A building's row, or "superproject"."""
    return scene.box.buildings[tile].row if tile in scene.box.buildings else "superproject"


def _draw_built(canvas: Canvas, scene: Scene) -> None:
    """For each kind of tile, how near it is to its limit, and their VP."""
    box, tiles = scene.box, list(filter(None, scene.players[SEAT].spots))
    limits = {**dict.fromkeys(map(str, ROWS), COLUMNS), "superproject": MOST_SUPERPROJECTS}
    panel = canvas.next_row(94, 6)
    canvas.panel(panel)
    for (kind, most), cell in zip(limits.items(), panel.columns(len(limits), 4), strict=True):
        own = [tile for tile in tiles if kind_of(scene, tile) == kind]
        if any(tile in scene.marks.built for tile in own):
            canvas.panel(cell, RAISED, marked=True)
        style = Style(40, INK if own else MUTED)
        canvas.write(f"{len(own)}/{most}[{kind}]", cell.strip(6, 48), style, "centre")
        points = f"{sum(box.tiles[tile].vp for tile in own)}[vp]" if own else "–"
        canvas.write(points, cell.strip(52, 36), module_frames.NOTE, "centre")


def draw_holdings(canvas: Canvas, scene: Scene, failure_vp: int) -> None:
    """All that an opponent of the revised rules holds, and what scores besides."""
    player_panels.draw_stock(canvas, scene, SEAT, (*RESOURCES, "vp"))
    draw_pieces(canvas, scene)
    _draw_built(canvas, scene)
    player_panels.draw_time_travel(canvas, scene, SEAT)
    player_panels.draw_discoveries(canvas, scene, SEAT)
    draw_warp_tiles(canvas, scene)
    draw_rewards(canvas, f"+{failure_vp}[vp]", numbers_of(scene.box).set_vp)


def draw_rewards(canvas: Canvas, for_failure: str, set_vp: int) -> None:
    # Translators: A set is one of each Worker, or of each Resource.
    rules = _("<A failed Action:> {goods} · <A set> {workers} or {resources} [to] {n}[vp]").format(
        goods=for_failure, workers=icons(WORKERS), resources=icons(RESOURCES), n=set_vp
    )
    module_frames.footnote(canvas, rules)


def mark(marks: Marks, event: Event) -> None:
    match event:
        case bot.BotTileRemoved(seat, era, step):
            # Its tiles are all alike.
            marks.returned.append((seat, era, WARP_TILES[0]))
            if step is not None:
                marks.touch(seat, "time_travel")
        case bot.BotWarped(seat, tiles=count) if count:
            marks.touch(seat, "warp")
        case bot.BotCashedSet(seat, cashed, vp):
            marks.count(seat, cashed, -1)
            marks.count(seat, (("vp", vp),), +1)
        case bot.BotAnomalies(seat, change):
            marks.touch(seat, "anomaly" if change else "paradox")


# Translators: An item of "Marked as new: …" in a picture's alt text.
def own_news(scene: Scene) -> Iterator[str]:
    things = (*ASSETS, *WORKERS, "exosuit", "anomaly", "morale", "time_travel", "paradox")
    yield from news.holdings(scene, SEAT, *things, "breakthroughs")
    for tile, seat in scene.marks.built.items():
        if seat == SEAT:
            yield _("{tile} built").format(tile=name(tile))
    yield from news.warp_tiles(scene, SEAT)
