"""The players' Exosuit Upgrade boards, and the Adventures that they keep."""

from engine.modules.pioneers.board import PIONEERS
from engine.modules.pioneers.upgrading import SENSOR_VP, UpgradePower
from engine.modules.pioneers.venturing import (
    SENSOR_POWER,
    AdventureRolled,
    adventures_of,
    exosuit_power,
)
from render.catalogue import _
from render.pictures.kit.canvas import Canvas
from render.pictures.kit.card import Card
from render.pictures.kit.geometry import GAP
from render.pictures.kit.typesetting import Style
from render.pictures.modules.pioneers.adventures import ADVENTURE, lasting_row
from render.pictures.parts.cards import draw_cards
from render.pictures.parts.hooks import Note
from render.pictures.parts.icon_rows import goods_row, icons, priced_row
from render.pictures.parts.module_frames import NOTE, draw_chips, name_tag, next_line, section
from render.pictures.parts.player_spots import in_use
from render.pictures.parts.scene import Scene
from render.words.modules.pioneers.odds import deck_chance
from render.words.names import name
from render.words.odds import percent_text


def count_note(scene: Scene, seat: int) -> Note:
    if seat not in scene.choosers and (own := scene.guest_note(PIONEERS.name)):
        return own
    power, won = exosuit_power(scene.position, seat), len(adventures_of(scene.position, seat))
    text = f"{power}[power] · {len(scene.players[seat].installed)}[sensor] · {won}[adventure]"
    return Note(text, scene.marks.changed(seat, "pioneers"))


def _slots(scene: Scene, seat: int) -> list[Note]:
    """A note for each Upgrade slot, with what it takes or a tick, and one for the Sensors."""
    player = scene.players[seat]
    filled = PIONEERS.state(scene.position).upgrades[seat]
    slots = PIONEERS.numbers(scene.box).board_of(player.path).slots
    notes = []
    for index, slot in enumerate(slots):
        sign = "done" if index in filled else slot.takes
        notes.append(Note(f"[{sign}]+{slot.power}"))
    if player.installed:
        notes.append(Note(f"[sensor] {icons(player.installed)}"))
    return notes


def draw_explorer(canvas: Canvas, scene: Scene, seat: int, *, brief: bool) -> None:
    """One player on the module's board. A brief one leaves room for the cards drawn."""
    position, counts = scene.position, count_note(scene, seat)
    with section(canvas, marked=counts.marked, gap=6) as line:
        end = canvas.write(counts.markup, line, Style(34), "right")
        name_tag(canvas, scene, seat, line.before(end.x - 2 * GAP), 34)
        if brief:
            return
        line = next_line(canvas, 44, 0)
        odds = " · ".join(
            f"{deck.name}+: <{percent_text(deck_chance(position, seat, deck.name))}>"
            for deck in PIONEERS.state(position).decks
            if deck.cards and not scene.over
        )
        end = canvas.write(odds, line, Style(30), "right")
        draw_chips(canvas, _slots(scene, seat), line.before(end.x - GAP))
        if won := ", ".join(name(card.id) for card in adventures_of(position, seat)):
            canvas.paragraph(f"[adventure] {won}", next_line(canvas, 0), NOTE, lines=20)


def draw_on_player(canvas: Canvas, scene: Scene, seat: int) -> None:
    counts = count_note(scene, seat)
    with section(canvas, marked=counts.marked, gap=6) as line:
        line = line.strip(3, 44)
        used = canvas.write(counts.markup, line, Style(32))
        draw_chips(canvas, _slots(scene, seat), line.after(used.right + 2 * GAP))
    cards = [*_action_cards(scene, seat), *_lasting_cards(scene, seat)]
    for start in range(0, len(cards), 2):
        cells = canvas.next_row(0, 6).columns(2, GAP)
        draw_cards(canvas, zip(cards[start : start + 2], cells, strict=False), 32)


def _action_cards(scene: Scene, seat: int) -> list[Card]:
    power = SENSOR_POWER.get(scene.players[seat].path)
    cards = []
    for space, action in scene.position.board(seat).actions:
        if isinstance(action.effects[0], UpgradePower):
            spent, result = _("fill a slot"), "+[power]"
        else:
            spent = "[circle]/[triangle]/[square]"
            result = "[sensor] " + (f"+{power}[power]" if power else f"{SENSOR_VP}[vp]")
        price = " + ".join(filter(None, (goods_row(action.pay), spent)))
        title = name(space)
        if PIONEERS.name in scene.stand_ins():
            # Translators: Its numbers are made up, not the printed ones.
            title = _("{action} (stand-in)").format(action=title)
        card = Card(title, priced_row(action, price, result), ADVENTURE)
        cards.append(in_use(scene, seat, space, card))
    return cards


def _lasting_cards(scene: Scene, seat: int) -> list[Card]:
    new = {rolled.adventure for rolled in scene.marks.of(AdventureRolled)}
    cards = []
    for kept in adventures_of(scene.position, seat):
        if row := lasting_row(kept):
            card = in_use(scene, seat, kept.id, Card(name(kept.id), row, ADVENTURE))
            cards.append(card._replace(marked=card.marked or kept.id in new))
    return cards
