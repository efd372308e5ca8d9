"""The Chronobot in pictures. Its board also stands in for a Player board."""

from collections import Counter
from collections.abc import Iterator

from engine import Event
from engine.model.goods import goods
from engine.model.terms import ASSETS, RESOURCES, WARP_TILES, WORKERS
from engine.modules.automata import events as bot
from engine.modules.automata.terms import SEAT
from engine.modules.chronobot import BEGINNER, EXPERT
from engine.modules.chronobot.actions import SET_VP
from engine.modules.chronobot.board import CHRONOBOT, PATH
from engine.modules.chronobot.steps import FEWEST_TURNS
from render.catalogue import N_, _
from render.pictures.kit.canvas import Canvas
from render.pictures.kit.colours import STAR
from render.pictures.kit.geometry import GAP, PADDING
from render.pictures.kit.typesetting import Style
from render.pictures.modules.chronobot import routes
from render.pictures.parts import module_frames, news, player_panels
from render.pictures.parts.hooks import Deed, ModulePictures, News, Note
from render.pictures.parts.icon_rows import goods_row, icons, numeral
from render.pictures.parts.marks import Marks
from render.pictures.parts.scene import Scene
from render.pictures.parts.warp_tiles import newly_laid
from render.pictures.parts.widgets import heading, number
from render.words.names import name
from render.words.variants import option_name

_LABEL = 300


def _draw_board(canvas: Canvas, scene: Scene) -> None:
    _draw_standing(canvas, scene)
    routes.draw_routes(canvas, scene)
    player_panels.draw_stock(canvas, scene, SEAT)
    _draw_pieces(canvas, scene)
    player_panels.draw_tracks(canvas, scene, SEAT)
    player_panels.draw_discoveries(canvas, scene, SEAT)
    # Translators: A heading: the buildings that the Chronobot has.
    _draw_list(canvas, _("Built"), _built(scene))
    _draw_list(canvas, _("Warp tiles"), _warp_tiles(scene))
    beginner = BEGINNER.name in scene.state.setup.modules
    # Translators: A set is one of each Worker, or of each Resource.
    rules = _("<A failed Action:> {goods} · <A set> {workers} or {resources} [to] {n}[vp]").format(
        goods=goods_row(goods(water=2, vp=0 if beginner else 1), "+"),
        workers=icons(WORKERS),
        resources=icons(RESOURCES),
        n=SET_VP,
    )
    module_frames.footnote(canvas, rules)
    turns = _("Turns this Era: {turns}. Once it has had {fewest}, your pass ends the Era.")
    taken = CHRONOBOT.state(scene.position).turns_this_era
    module_frames.footnote(canvas, turns.format(turns=taken, fewest=FEWEST_TURNS))


def _draw_standing(canvas: Canvas, scene: Scene) -> None:
    levels = [level.name for level in (BEGINNER, EXPERT) if level.name in scene.state.setup.modules]
    facts = [option_name(levels[0]) if levels else _("Normal")]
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
        canvas.write("[chronobot] " + " · ".join(facts), line.before(end.x - GAP), Style(34))


def _draw_pieces(canvas: Canvas, scene: Scene) -> None:
    player = scene.players[SEAT]
    counts: dict[str, int] = {worker: player.active[worker] for worker in WORKERS}
    counts |= {"exosuit": player.exosuits, "anomaly": len(player.anomalies)}
    panel = canvas.next_row(64, 6)
    canvas.panel(panel)
    for (thing, count), cell in zip(counts.items(), panel.columns(len(counts), 4), strict=True):
        number(canvas, f"{count}[{thing}]", cell, 42, marked=scene.marks.changed(SEAT, thing))


def _built(scene: Scene) -> list[Note]:
    """A note for each of its tiles. They only score, so what they do is left out."""
    box, found = scene.box, []
    for tile in filter(None, scene.players[SEAT].spots):
        sign = box.buildings[tile].row if tile in box.buildings else "superproject"
        title = tile if tile in box.buildings else f" {name(tile)}"
        found.append(Note(f"[{sign}]{title} · {box.tiles[tile].vp}[vp]", tile in scene.marks.built))
    return found


def _warp_tiles(scene: Scene) -> list[Note]:
    lying = Counter(scene.players[SEAT].warps.values())
    notes = []
    for era in range(1, scene.state.era + 1):
        marked = bool(newly_laid(scene, SEAT, era) or scene.marks.taken_back(SEAT, era))
        if lying[era] or marked:
            notes.append(Note(_("Era {era}: {n}[warp]").format(era=era, n=lying[era]), marked))
    return notes


def _draw_list(canvas: Canvas, title: str, notes: list[Note]) -> None:
    with module_frames.section(canvas, gap=6) as line:
        line = line.strip(3, 44)
        rest = line.after(heading(canvas, title, line.split(_LABEL)[0]).right + 2 * GAP)
        if notes:
            module_frames.draw_chips(canvas, notes, rest)
        else:
            canvas.write(_("none"), rest, module_frames.NOTE, "right")


def _mark(marks: Marks, event: Event) -> None:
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
def _news(scene: Scene) -> Iterator[News]:
    places = CHRONOBOT.state(scene.position).places
    for token in sorted({move.token for move in scene.marks.of(bot.BotTokenMoved)}):
        text = _("token {token} on position {place}")
        yield News(text.format(token=token, place=places[token - 1]))


def _own_news(scene: Scene) -> Iterator[str]:
    things = (*ASSETS, *WORKERS, "exosuit", "anomaly", "morale", "time_travel", "paradox")
    yield from news.holdings(scene, SEAT, *things, "breakthroughs")
    for tile, seat in scene.marks.built.items():
        if seat == SEAT:
            yield _("{tile} built").format(tile=name(tile))
    yield from news.warp_tiles(scene, SEAT)


def _deed(scene: Scene, event: Event) -> Deed | None:
    match event:
        case bot.BotRolled(seat, token, action):
            row = f"{token}[dice] [to] {routes.action_row(action)}"
            return Deed(seat, PATH, name(PATH), row, routes.COLOUR)
        case bot.BotWarped(seat, tiles=count) if count:
            return Deed(seat, "warp", name("warp"), f"{count}[warp]", routes.COLOUR)
        case _:
            return None


PICTURES = ModulePictures(
    key=CHRONOBOT.name,
    draw_board=_draw_board,
    news=_news,
    own_news=_own_news,
    glyphs={PATH: ("eye", routes.COLOUR)},
    path_colours={PATH: routes.COLOUR},
    emoji=(PATH,),
    legend={PATH: N_("Chronobot")},
    mark=_mark,
    deed=_deed,
    draw_on_table=routes.draw_on_table,
    leaderless=(EXPERT.name,),
)
