"""The picture of one topic of the rules reference: its sign, its name and any cards."""

from functools import partial

from engine.model.goods import total
from engine.model.kinds import Board
from engine.model.terms import COLUMNS, ICONS, PATHS, ROWS, SHAPES, WARP_TILES
from engine.rules.actions.gathering import NOMAD_OFFERS
from engine.rules.actions.recruit import RECRUIT_BONUSES
from engine.rules.phases.scoring import ENDGAME_CARD_VP
from render.catalogue import _
from render.pictures.art.paths import homeland
from render.pictures.art.sky import wasteland
from render.pictures.kit.canvas import Canvas, Picture
from render.pictures.kit.card import Card
from render.pictures.kit.colours import INK, MUTED, ROW_COLOURS, SUPERPROJECT
from render.pictures.kit.geometry import GAP, PADDING, Rect
from render.pictures.kit.icons import icon_or
from render.pictures.kit.typesetting import Style
from render.pictures.parts import icon_rows as rows
from render.pictures.parts.cards import draw_cards, tile_card
from render.pictures.parts.evacuation import reward
from render.pictures.parts.hooks import PICTURES
from render.words.kit.topic import Scope
from render.words.names import counted, name
from render.words.reference import Entry

_BAND = 170
_SIGN = 84
# Where a homeland's sights begin.
_HOME = 620
_CARD_TEXT = 50


def draw_entry(entry: Entry) -> Picture:
    canvas = Canvas()
    cards = _cards(entry)
    # A tile's card bears its name already.
    if entry.topic.key not in entry.scope.box.tiles:
        _draw_banner(canvas, entry)
    for card in cards:
        draw_cards(canvas, [(card, canvas.next_row(0))], _CARD_TEXT)
    alt = " ".join([f"{entry.title}.", *entry.explanation[:1]])
    return canvas.finish("entry.png", alt)


def _draw_banner(canvas: Canvas, entry: Entry) -> None:
    topic = entry.topic
    band = Rect(0, 0, canvas.width, _BAND)
    leader = entry.scope.box.leaders.get(topic.key)
    at_home = leader or topic.kind == "path"
    if at_home:
        canvas.scenery(partial(homeland, leader.path if leader else topic.key), band)
    else:
        canvas.scenery(wasteland, band)
    inner = band.inset(2 * PADDING, GAP)
    icon = icon_or(leader.id, topic.icon) if leader else topic.icon
    sign = canvas.write(f"[{icon}]", inner, Style(_SIGN))
    # A Capital tile is named by its effect, which its card shows.
    title = entry.kind if entry.topic.kind == "capital_tile" else entry.title
    words = inner.after(sign.right + 2 * PADDING)
    if at_home:
        words = words.before(_HOME)
    canvas.write(title, words, Style(56, INK, "bold"), lines=2)


def _cards(entry: Entry) -> list[Card]:
    key, box = entry.topic.key, entry.scope.box
    module = PICTURES.get(entry.topic.module)
    if module and (own := list(module.entry_cards(entry))):
        return own
    if project := box.superprojects.get(key):
        price = f"{rows.goods_row(project.cost)} · {rows.breakthrough_price(project)}"
        return [tile_card(project), Card(_("Price"), price, SUPERPROJECT)]
    if key in box.tiles:
        return [tile_card(box.tiles[key])]
    if side := box.evacuations.get(key):
        return [
            Card(_("Condition"), counted(*side.needs), MUTED),
            Card(_("Reward"), reward(side), MUTED),
        ]
    if row := _component_row(key, entry.scope):
        return [Card(_row_title(entry), row, MUTED)]
    return _term_cards(key, entry.scope)


def _row_title(entry: Entry) -> str:
    if tile := entry.scope.box.capital_tiles.get(entry.topic.key):
        return name(tile.capital_action)
    return _("At the start") if entry.topic.kind == "path" else entry.kind


def _component_row(key: str, scope: Scope) -> str:
    """The row for a component that has a single card. Empty for any other topic."""
    box = scope.box
    if key in box.leaders:
        return rows.leader_row(box.leaders[key])
    if key in box.capital_tiles:
        return rows.capital_tile_row(box.capital_tiles[key])
    if key in box.endgame_cards:
        return f"[winner] [to] {ENDGAME_CARD_VP}[vp]"
    if key in PATHS:
        start = box.starts[key]
        return rows.goods_row(total([start.active, start.tired, start.assets]))
    return ""


def _term_cards(key: str, scope: Scope) -> list[Card]:
    box, cards = scope.box, []
    if action := next((s.action for s in box.spaces.values() if s.group == key), None):
        allowed = rows.allowed_workers(action)
        if allowed != "[worker]":
            # A Genius may go anywhere.
            allowed += "[genius]"
        cards.append(Card(_("Who can go"), f"{allowed} {rows.fate(action)}".strip(), MUTED))
    match key:
        case "recruit":
            bonuses = (f"[{w}]{rows.goods_row(bonus, '+')}" for w, bonus in RECRUIT_BONUSES.items())
            cards.append(Card(_("Reward"), " · ".join(bonuses), MUTED))
        case "trade":
            swaps = (
                f"{rows.goods_row(offer.pay)}\N{NO-BREAK SPACE}[swap]{rows.goods_row(offer.gain)}"
                for offer in NOMAD_OFFERS[::2]
            )
            cards.append(Card(_("Exchange either way"), " · ".join(swaps), MUTED))
        case "research" | "breakthrough":
            faces = " ".join(rows.icons(f"{shape}/{icon}" for icon in ICONS) for shape in SHAPES)
            cards.append(Card(_("Breakthroughs"), faces, MUTED))
        case "warp":
            tiles = " ".join(f"[{rows.warp_icon(tile)}]" for tile in WARP_TILES)
            cards.append(Card(_("Warp tiles"), tiles, MUTED))
        case "anomaly":
            cards.append(Card(_("Seal an Anomaly"), rows.action_row(box.seal_anomaly), MUTED))
        case "force_workers":
            cards.append(Card(_("Free Action"), rows.action_row(box.force_workers), MUTED))
    if scope.board:
        cards += _spot_cards(key, scope.board)
    return cards


def _spot_cards(key: str, board: Board) -> list[Card]:
    """For a type of building, a card with the price on each spot of its row."""
    return [
        Card(
            _("Price on spot {n}").format(n=spot % COLUMNS + 1),
            rows.goods_row(cost),
            ROW_COLOURS[ROWS[spot // COLUMNS]],
        )
        for spot, cost in enumerate(board.spot_costs)
        if ROWS[spot // COLUMNS] == key
    ]
