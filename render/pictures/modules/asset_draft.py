"""The Starting Asset draft in pictures. A view holds only what its seat may know."""

from collections.abc import Iterator, Sequence

from engine.model.goods import bundle, total
from engine.modules.asset_draft import DRAFT, FACE_DOWN, PICKS, START, AssetCard, AssetsDrafted
from render.catalogue import _, ngettext
from render.pictures.kit.canvas import Canvas
from render.pictures.kit.card import Card
from render.pictures.kit.colours import MUTED
from render.pictures.kit.geometry import GAP
from render.pictures.kit.typesetting import Style
from render.pictures.parts import module_frames
from render.pictures.parts.cards import draw_cards
from render.pictures.parts.hooks import ModulePictures
from render.pictures.parts.icon_rows import goods_row
from render.pictures.parts.scene import Scene
from render.words.modules.asset_draft import card_of_topic
from render.words.reference import Entry


def asset_row(card: AssetCard) -> str:
    found = [goods_row(total([bundle(card.active), bundle(card.assets)]))]
    if tired := goods_row(bundle(card.tired)):
        # Translators: {workers} are numbers with icons.
        found.append(
            ngettext("{workers} Tired", "{workers} Tired", sum(card.tired.values()), workers=tired)
        )
    if count := card.random_breakthroughs:
        found.append(ngettext("{n} random Breakthrough", "{n} random Breakthroughs", count))
    return " · ".join(filter(None, found)) or _("nothing")


def _entry_cards(entry: Entry) -> list[Card]:
    card = card_of_topic(entry.topic.key, entry.scope.box)
    return [Card(entry.kind, asset_row(card), MUTED)] if card else []


def _draw_cards(
    canvas: Canvas, scene: Scene, numbers: Sequence[int], columns: int, size: int
) -> None:
    rows = {number: asset_row(DRAFT.numbers(scene.box).card(number)) for number in numbers}
    cards = [Card(_("Card {number}").format(number=n), row, MUTED) for n, row in rows.items()]
    for start in range(0, len(cards), columns):
        cells = module_frames.next_line(canvas, 0, 6).columns(columns, GAP)
        draw_cards(canvas, zip(cards[start : start + columns], cells, strict=False), size)


def _draw_kept(canvas: Canvas, scene: Scene, seat: int, kept: Sequence[int]) -> None:
    marked = any(event.seat == seat for event in scene.marks.of(AssetsDrafted))
    with module_frames.section(canvas, marked=marked) as line:
        if not kept:
            state = _("no card yet")
        elif FACE_DOWN in kept:
            state = ngettext("{n} card face down", "{n} cards face down", len(kept))
        else:
            state = _("Sum {sum}").format(sum=sum(kept))
        end = canvas.write(state, line.after(line.x + 300), Style(32), "right")
        module_frames.name_tag(canvas, scene, seat, line.before(end.x - 2 * GAP), 34)
        if FACE_DOWN not in kept:
            _draw_cards(canvas, scene, kept, 2, 32)


def _draw_board(canvas: Canvas, scene: Scene) -> None:
    draft, viewer = DRAFT.state(scene.position), scene.view.seat
    if not draft.kept:
        module_frames.footnote(canvas, _("The cards have not been dealt yet."))
    if draft.hands and viewer is not None:
        with module_frames.section(canvas, edge=scene.colour(viewer)) as line:
            pick = _("pick {pick} of {picks}").format(pick=len(draft.kept[viewer]) + 1, picks=PICKS)
            module_frames.titled(canvas, line, "endgame", _("Your hand"), pick)
            _draw_cards(canvas, scene, draft.hands[viewer], 2, 40)
    for seat, kept in enumerate(draft.kept):
        _draw_kept(canvas, scene, seat, kept)
    start = goods_row(total([START.active, START.assets]))
    module_frames.footnote(canvas, _("Everyone also starts with {start}").format(start=start))
    module_frames.footnote(canvas, _("The lowest sum of card numbers goes first."))
    if draft.hands:
        rule = _("Each keeps {n} cards. Hands pass against the turn order.")
        module_frames.footnote(canvas, rule.format(n=PICKS))


# Translators: An item of "Marked as new: …" in a picture's alt text.
def _news(scene: Scene) -> Iterator[str]:
    for event in scene.marks.of(AssetsDrafted):
        yield _("{player}'s drafted cards").format(player=scene.names[event.seat])


PICTURES = ModulePictures(
    key=DRAFT.name, draw_board=_draw_board, entry_cards=_entry_cards, own_news=_news
)
