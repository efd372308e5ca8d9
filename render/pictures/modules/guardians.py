"""Guardians of the Council in pictures."""

from collections.abc import Iterator

from engine import Event
from engine.events import SentOut
from engine.model.steps import Actor
from engine.modules.guardians import (
    GUARDIANS,
    OWN_SPACE_PRICE,
    Enlist,
    Guardian,
    GuardianEnlisted,
    guardians,
)
from render.catalogue import N_, _, ngettext
from render.pictures.kit.canvas import Canvas
from render.pictures.kit.card import Card
from render.pictures.kit.colours import LINE, NIGHT, PANEL, RAISED, ROW_COLOURS, paler
from render.pictures.kit.geometry import GAP, PADDING, Rect
from render.pictures.kit.typesetting import Style
from render.pictures.parts import module_frames
from render.pictures.parts.hooks import Deed, ModulePictures, News, Note, Weight
from render.pictures.parts.icon_rows import goods_row
from render.pictures.parts.marks import Marks
from render.pictures.parts.scene import Scene
from render.pictures.parts.spaces import draw_occupant, occupants
from render.words.modules.guardians.cards import guardian_name
from render.words.names import counted
from render.words.reference import Entry

# Borrowed, since the palette has it already.
GUARDIAN = ROW_COLOURS["life_support"]
_HEX = 54
_CARD = 138


def cost_row(card: Guardian) -> str:
    workers = "".join(f"[{'worker' if kind == 'any' else kind}]" for kind in card.workers)
    return f"{workers}[dies] {goods_row(card.pay)}".strip()


def _entry_cards(entry: Entry) -> list[Card]:
    card = entry.scope.box.cards.get(entry.topic.key)
    return [Card(_("Price"), cost_row(card), GUARDIAN)] if isinstance(card, Guardian) else []


def _is_new(scene: Scene, card: Guardian) -> bool:
    return any(event.guardian == card.id for event in scene.marks.of(GuardianEnlisted))


def _draw_space(
    canvas: Canvas, scene: Scene, card: Guardian, owner: int | None, cell: Rect
) -> None:
    """A Guardian's hex: with the Guardian still waiting on it, with its owner's sign, or taken."""
    (x, y), radius = cell.centre, cell.height // 2
    if present := occupants(scene, card.id):
        draw_occupant(canvas, scene, present[0], x, y, radius)
        return
    canvas.hexagon(x, y, radius, LINE if owner is None else scene.colour(owner))
    canvas.hexagon(x, y, radius - 3, NIGHT)
    canvas.icon("guardian" if owner is None else scene.players[owner].path, x, y, radius)


def _count_note(scene: Scene, seat: int) -> Note:
    player = scene.players[seat]
    count = f"{player.drones}/{player.drones_owned}" if player.drones_owned else "0"
    return Note(f"{count}[guardian]", scene.marks.changed(seat, "guardians"))


def _player_note(scene: Scene, seat: int) -> Note:
    player = scene.players[seat]
    text = f"[guardian] {counted('guardian', player.drones_owned)}"
    if player.drones_owned and seat not in scene.choosers:
        # Translators: A number of Guardians.
        text += " · " + _("{ready} ready").format(ready=player.drones)
    elif player.drones_owned:
        out = sum(placed.worker is None for placed in player.busy)
        # Translators: Numbers of Guardians. "Out" is on the Main board.
        text += " · " + _("{ready} ready, {out} out").format(ready=player.drones, out=out)
    return Note(text, scene.marks.changed(seat, "guardians"))


def _draw_board(canvas: Canvas, scene: Scene) -> None:
    affordable = {
        seat: Enlist().options(scene.position, Actor(seat)).values()
        for seat in sorted(scene.choosers)
    }
    for index, (card, owner) in enumerate(guardians(scene.position).items()):
        if index % 2 == 0:
            cells = canvas.next_row(_CARD).columns(2, GAP)
        cell = cells[index % 2]
        canvas.panel(cell, RAISED if owner is None else PANEL, marked=_is_new(scene, card))
        place, words = cell.inset(PADDING, _CARD // 2 - _HEX).split(2 * _HEX - 6, PADDING)
        _draw_space(canvas, scene, card, owner, place)
        line = words.strip(-4, 38)
        canvas.write(guardian_name(card.id), line, Style(32, paler(GUARDIAN)))
        if owner is None:
            canvas.write(cost_row(card), line.below(42), Style(36))
            able = [seat for seat, cards in affordable.items() if card.id in cards]
            # Translators: {paths} are the Paths' signs.
            who = ngettext("{paths} can pay", "{paths} can pay", len(able), paths=scene.signs(able))
            state = who if able else _("Nobody can pay")
        else:
            module_frames.name_tag(canvas, scene, owner, line.below(42))
            state = _("Space taken") if occupants(scene, card.id) else _("Space open")
        canvas.write(state, line.below(36, 42), module_frames.NOTE)
    for seat in scene.seats:
        draw_owner(canvas, scene, seat)
    spaces = _("Guardian spaces")
    module_frames.footnote(canvas, f"<{spaces}:> {_own_space_note()}")


def draw_owner(canvas: Canvas, scene: Scene, seat: int) -> None:
    """A line with a seat's number of Guardians."""
    note = _player_note(scene, seat)
    with module_frames.section(canvas, marked=note.marked, gap=6) as line:
        line = line.strip(2, 42)
        end = canvas.write(note.markup, line.after(line.x + 240), Style(32), "right")
        module_frames.name_tag(canvas, scene, seat, line.before(end.x - 2 * GAP))


def _own_space_note() -> str:
    return _("{price} [to] Capital Action").format(price=goods_row(OWN_SPACE_PRICE))


def _draw_price_tag(canvas: Canvas, card: Guardian, cell: Rect) -> None:
    """A Guardian's name over its price, or a host's long price alone in both lines."""
    if not canvas.fits(cost_row(card), Style(26), cell.width):
        canvas.write(cost_row(card), cell, Style(24), "centre", lines=2)
    else:
        canvas.write(guardian_name(card.id), cell.strip(4, 28), module_frames.TABLE_NOTE, "centre")
        canvas.write(cost_row(card), cell.strip(34, 32), Style(26), "centre")


def _draw_on_table(canvas: Canvas, scene: Scene) -> None:
    # Translators: Explains numbers such as 1/2.
    room = module_frames.table_strip(canvas, scene, _("Guardians"), _("[guardian] ready/all"))
    room = module_frames.seat_corner(canvas, scene, room, 116, _count_note)
    cards = guardians(scene.position)
    for (card, owner), cell in zip(cards.items(), room.columns(len(cards), 6), strict=True):
        marked = _is_new(scene, card)
        if owner is None:
            canvas.panel(cell, RAISED, radius=9)
            _draw_price_tag(canvas, card, cell.inset(4))
            continue
        if marked:
            canvas.panel(cell.inset(0, -5), PANEL, radius=9, marked=True)
        place = Rect.around(*cell.centre, 2 * module_frames.STRIP_HEX, cell.height)
        _draw_space(canvas, scene, card, owner, place)


def _draw_on_main_board(canvas: Canvas, scene: Scene) -> None:
    cards = guardians(scene.position)
    if owned := [(card, owner) for card, owner in cards.items() if owner is not None]:
        hexes = module_frames.main_board_row(
            canvas, "guardian", _("Guardian spaces"), _own_space_note()
        )
        for (card, owner), cell in zip(owned, hexes.columns(len(cards)), strict=False):
            _draw_space(canvas, scene, card, owner, cell)


def _mark(marks: Marks, event: Event) -> None:
    match event:
        case GuardianEnlisted(seat) | SentOut(seat, piece="guardian"):
            marks.touch(seat, "guardians")


# Translators: An item of "Marked as new: …" in a picture's alt text.
def _news(scene: Scene) -> Iterator[News]:
    for event in scene.marks.of(GuardianEnlisted):
        text = _("{player} enlisted {guardian}")
        text = text.format(player=scene.names[event.seat], guardian=guardian_name(event.guardian))
        yield News(text, (event.seat,))
    sent = scene.marks.of(SentOut)
    for seat in dict.fromkeys(event.seat for event in sent if event.piece == "guardian"):
        yield News(_("{player} sent out a Guardian").format(player=scene.names[seat]), (seat,))


def _deed(scene: Scene, event: Event) -> Deed | None:
    if not isinstance(event, GuardianEnlisted):
        return None
    title = guardian_name(event.guardian)
    return Deed(event.seat, "guardian", title, _own_space_note(), GUARDIAN, Weight.GREAT)


PICTURES = ModulePictures(
    key=GUARDIANS.name,
    draw_board=_draw_board,
    news=_news,
    glyphs={"guardian": ("shield", GUARDIAN)},
    emoji=("guardian",),
    entry_cards=_entry_cards,
    legend={"guardian": N_("Guardian")},
    mark=_mark,
    deed=_deed,
    draw_on_table=_draw_on_table,
    draw_on_main_board=_draw_on_main_board,
    player_note=_player_note,
    action_notes={"council": N_("Enlist [guardian]")},
)
