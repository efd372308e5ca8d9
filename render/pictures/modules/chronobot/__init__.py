"""The Chronobot in pictures. Its board also stands in for a Player board."""

from collections.abc import Iterator

from engine import Event
from engine.model.goods import goods
from engine.modules.automata import events as bot
from engine.modules.automata.terms import SEAT
from engine.modules.chronobot import BEGINNER, EXPERT
from engine.modules.chronobot.actions import SET_VP
from engine.modules.chronobot.board import CHRONOBOT, PATH
from engine.modules.chronobot.steps import FEWEST_TURNS
from render.catalogue import N_, _
from render.pictures.kit.canvas import Canvas
from render.pictures.modules.automata import holdings
from render.pictures.modules.chronobot import routes
from render.pictures.parts import module_frames, player_panels
from render.pictures.parts.hooks import Deed, ModulePictures, News, Note
from render.pictures.parts.icon_rows import goods_row
from render.pictures.parts.scene import Scene
from render.words.names import name
from render.words.variants import option_name


def _draw_board(canvas: Canvas, scene: Scene) -> None:
    levels = [level.name for level in (BEGINNER, EXPERT) if level.name in scene.state.setup.modules]
    holdings.draw_standing(canvas, scene, option_name(levels[0]) if levels else _("Normal"))
    routes.draw_routes(canvas, scene)
    player_panels.draw_stock(canvas, scene, SEAT)
    holdings.draw_pieces(canvas, scene)
    player_panels.draw_tracks(canvas, scene, SEAT)
    player_panels.draw_discoveries(canvas, scene, SEAT)
    # Translators: A heading: the buildings that the Chronobot has.
    holdings.draw_list(canvas, _("Built"), _built(scene))
    holdings.draw_warp_tiles(canvas, scene)
    for_failure = goods(water=2, vp=0 if BEGINNER.name in levels else 1)
    holdings.draw_rewards(canvas, goods_row(for_failure, "+"), SET_VP)
    turns = _("Turns this Era: {turns}. Once it has had {fewest}, your pass ends the Era.")
    taken = CHRONOBOT.state(scene.position).turns_this_era
    module_frames.footnote(canvas, turns.format(turns=taken, fewest=FEWEST_TURNS))


def _built(scene: Scene) -> list[Note]:
    """A note for each of its tiles. They only score, so what they do is left out."""
    box, found = scene.box, []
    for tile in filter(None, scene.players[SEAT].spots):
        sign = holdings.kind_of(scene, tile)
        title = tile if tile in box.buildings else f" {name(tile)}"
        found.append(Note(f"[{sign}]{title} · {box.tiles[tile].vp}[vp]", tile in scene.marks.built))
    return found


# Translators: An item of "Marked as new: …" in a picture's alt text.
def _news(scene: Scene) -> Iterator[News]:
    places = CHRONOBOT.state(scene.position).places
    for token in sorted({move.token for move in scene.marks.of(bot.BotTokenMoved)}):
        text = _("token {token} on position {place}")
        yield News(text.format(token=token, place=places[token - 1]))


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
    own_news=holdings.own_news,
    glyphs={PATH: ("eye", routes.COLOUR)},
    path_colours={PATH: routes.COLOUR},
    emoji=(PATH,),
    legend={PATH: N_("Chronobot")},
    mark=holdings.mark,
    deed=_deed,
    draw_on_table=routes.draw_on_table,
    leaderless=(EXPERT.name,),
)
