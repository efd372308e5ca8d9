"""The Timeline as a portrait picture: Eras from top to bottom, then the Endgame cards."""

from collections.abc import Iterable, Sequence

from engine import Event, View
from engine.model.measures import measure
from engine.model.terms import ERAS
from engine.rules.phases.paradox import paradox_rolls
from engine.rules.phases.scoring import ENDGAME_CARD_VP
from render.catalogue import _, ngettext
from render.people import Name
from render.pictures.kit.canvas import Canvas, Picture
from render.pictures.kit.colours import (
    DANGER,
    DANGER_FILL,
    INK,
    MUTED,
    NIGHT,
    PANEL,
    RAISED,
    SUPERPROJECT,
    TIME,
)
from render.pictures.kit.geometry import PADDING, Rect
from render.pictures.kit.typesetting import Style
from render.pictures.parts import alt_text, news
from render.pictures.parts.cards import tile_emblem
from render.pictures.parts.icon_rows import breakthrough_price, goods_row, tile_row
from render.pictures.parts.scene import Scene
from render.pictures.parts.warp_tiles import draw_warp_tiles, taken_back_rows
from render.pictures.parts.widgets import (
    draw_note,
    draw_station,
    heading,
    impact_status,
    news_chip,
    portrait_header,
)
from render.words.names import name

_STATION = 52
_EMBLEM = 74
_NOTE = Style(30, MUTED, "medium")


def draw_timeline(view: View, names: Sequence[Name], events: Iterable[Event] = ()) -> Picture:
    scene = Scene(view, names, events)
    canvas = Canvas()
    portrait_header(canvas, scene, _("Timeline"), any(news.on_timeline(scene)))
    _draw_eras(canvas, scene)
    for module in scene.modules:
        module.draw_on_timeline(canvas, scene, None)
    _draw_endgame_cards(canvas, scene)
    return canvas.finish("timeline.png", alt_text.of_timeline(scene))


def _draw_eras(canvas: Canvas, scene: Scene) -> None:
    state = scene.state
    shown = len(state.superprojects)
    stations = []
    for era in range(1, shown + 1):
        rail, card = canvas.next_row(_STATION).split(_STATION, 10)
        stations.append(rail.strip(4, _STATION))
        _draw_era(canvas, scene, era, card)
        if era == scene.impact_after_era:
            band = canvas.next_row(46).after(card.x)
            canvas.panel(band, DANGER_FILL, marked=scene.marks.impact or scene.marks.impact_moved)
            canvas.write(f"[impact] {impact_status(scene)}", band, Style(30, DANGER), "centre")
    if shown < ERAS:
        rail, card = canvas.next_row(_STATION).split(_STATION, 10)
        stations.append(rail)
        ahead = shown < (scene.impact_after_era or ERAS)
        canvas.panel(card, NIGHT, RAISED, marked=ahead and scene.marks.impact_moved)
        note = ngettext("{n} Superproject face down", "{n} Superprojects face down", ERAS - shown)
        if ahead:
            note += f" · [{scene.impact_icon}] {impact_status(scene)}"
        canvas.write(note, card.inset(PADDING), _NOTE)

    x, top = stations[0].centre
    canvas.rule(Rect(x - 2, top, 4, stations[-1].centre[1] - top), RAISED)
    canvas.rule(Rect(x - 2, top, 4, stations[state.era - 1].centre[1] - top), TIME)
    for era, station in enumerate(stations, 1):
        draw_station(canvas, era, state.era, station)


def _draw_era(canvas: Canvas, scene: Scene, era: int, card: Rect) -> None:
    tile = scene.state.superprojects[era - 1]
    words, pieces = card.strip(6, 0).inset(PADDING).split(570, 28)
    below, notes = _draw_superproject(canvas, scene, tile, words), scene.era_notes(era)
    # Beside the Warp tiles if one line there will do, since that often adds no height.
    while notes and canvas.fits(notes[0].markup, Style(30), words.width - 4):
        below = draw_note(canvas, notes.pop(0), words.inset(-6)._replace(y=below + 2), 30).bottom
    bottom = max(below, _draw_pieces(canvas, scene, era, pieces))
    canvas.rule(Rect(words.right + 13, words.y + 2, 2, bottom - words.y - 2), RAISED)
    for note in notes:
        bottom = draw_note(canvas, note, card.inset(8)._replace(y=bottom + 4), 30).bottom
    edge = TIME if era == scene.state.era else None
    card = card.strip(0, bottom + 9 - card.y)
    canvas.panel(card, PANEL, edge, marked=tile in scene.marks.tiles, behind=True)


def _draw_superproject(canvas: Canvas, scene: Scene, tile: str, area: Rect) -> int:
    superproject = scene.box.superprojects[tile]
    builder = scene.state.builder_of(tile)
    sign, line = area.strip(0, 40).split(_EMBLEM, 10)
    plate = sign.strip(3, _EMBLEM)
    canvas.panel(plate, SUPERPROJECT if builder is None else scene.colour(builder), radius=9)
    canvas.icon(tile_emblem(superproject), *plate.centre, _EMBLEM - 8, NIGHT)
    points = canvas.write(f"{superproject.vp}[vp]", line, Style(32), "right")
    colour = SUPERPROJECT if builder is None else MUTED
    canvas.write(name(tile), line.before(points.x - 8), Style(34, colour))
    line = line.below(42)
    if builder is None:
        price = f"{goods_row(superproject.cost)} + {breakthrough_price(superproject)}"
        canvas.write(price, line, Style(34))
    else:
        built = canvas.write(_("Built by {path}").format(path=scene.signs([builder])), line, _NOTE)
        canvas.label(
            scene.names[builder], line.after(built.right + 6), Style(30, scene.colour(builder))
        )
    return canvas.paragraph(
        tile_row(superproject), area.strip(line.bottom - area.y, 0), _NOTE
    ).bottom


def _draw_pieces(canvas: Canvas, scene: Scene, era: int, area: Rect) -> int:
    """Warp tiles, who rolls for Paradoxes because of them, and Focus markers."""
    bottom = draw_warp_tiles(canvas, scene, era, area.inset(-6).strip(2, 0), 38)
    for gone in taken_back_rows(scene, era):
        bottom = news_chip(canvas, gone, Rect(area.x - 6, bottom + 4, area.width + 12, 46)).bottom
    rolling = [seat for rolled_era, seat in paradox_rolls(scene.state) if rolled_era == era]
    focused = scene.focused_on(era)
    if rolling and not scene.over and scene.state.era < ERAS:
        line = Rect(area.x, bottom + 2, area.width, 38)
        # Translators: The signs of the Paths that roll for Paradoxes.
        canvas.write(_("[die] Roll {paths}").format(paths=scene.signs(rolling)), line, _NOTE)
        bottom = line.bottom
    if focused:
        line = Rect(area.x, bottom + 2, area.width, 38)
        if any(scene.marks.changed(seat, "focus") for seat in focused):
            canvas.panel(line.inset(-8, -3), PANEL, marked=True)
        canvas.write(_("[focus] Focus {paths}").format(paths=scene.signs(focused)), line, _NOTE)
        bottom = line.bottom
    return bottom


def _draw_endgame_cards(canvas: Canvas, scene: Scene) -> None:
    """What each player holds now. Those who would win the card after untangling stand out."""
    if not scene.state.endgame_cards:
        return
    panel = canvas.next_row(0, 16)
    line = panel.strip(8, 50).inset(PADDING)
    words, counts = line.split(line.width - 96 * len(scene.players))
    title = heading(canvas, _("Endgame cards"), words)
    canvas.write(_("{n}[vp] each").format(n=ENDGAME_CARD_VP), words.after(title.right + 14), _NOTE)
    for player, cell in zip(scene.players, counts.columns(len(scene.players)), strict=True):
        canvas.icon(player.path, *cell.centre, 38)
    for card in scene.state.endgame_cards:
        words, counts = words.below(44), counts.below(44)
        canvas.write(name(card), words, Style(32, INK, "medium"))
        for seat, cell in enumerate(counts.columns(len(scene.players))):
            held = measure(scene.box, scene.players[seat], scene.box.endgame_cards[card].most)
            leads = card in scene.scores[seat].endgame_cards_won
            if leads:
                canvas.panel(cell.inset(12, 3), scene.colour(seat))
            canvas.write(str(held), cell, Style(32, NIGHT if leads else MUTED), "centre")
    canvas.panel(panel.strip(0, words.bottom + 12 - panel.y), behind=True)
