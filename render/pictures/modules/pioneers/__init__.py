"""Pioneers of New Earth in pictures."""

from collections.abc import Iterator

from engine import Event
from engine.modules.pioneers.adventures import ADVENTURES
from engine.modules.pioneers.board import DECK_WATER, PIONEERS
from engine.modules.pioneers.rewards import TimeTravelled
from engine.modules.pioneers.upgrading import PowerUpgraded, SensorInstalled
from engine.modules.pioneers.venturing import AdventureBegun, AdventureRolled, next_slot_power
from render.catalogue import N_, _
from render.pictures.kit.canvas import Canvas
from render.pictures.kit.colours import TIME
from render.pictures.modules.pioneers import adventures, board, upgrades
from render.pictures.parts import module_frames
from render.pictures.parts.hooks import ModulePictures, News
from render.pictures.parts.marks import Marks
from render.pictures.parts.scene import Scene
from render.pictures.parts.spaces import draw_spaces
from render.words.names import name
from render.words.odds import signed


def _draw_board(canvas: Canvas, scene: Scene) -> None:
    if choosing := adventures.cards_in_hand(scene):
        adventures.draw_cards_in_hand(canvas, scene, choosing)
    adventures.draw_last_roll(canvas, scene)
    board.draw_slots(canvas, scene)
    if not choosing:
        for deck in PIONEERS.state(scene.position).decks:
            board.draw_deck(canvas, scene, deck)
    module_frames.draw_guests(canvas, scene, PIONEERS.name)
    for seat in sorted(scene.choosers):
        upgrades.draw_explorer(canvas, scene, seat, brief=choosing is not None)
    legend = _("[power] Power · [sensor] Sensors, each a further card to draw · [adventure] won")
    module_frames.footnote(canvas, legend)
    if not (choosing or scene.over):
        module_frames.footnote(
            canvas, _("<%> is the chance with that deck, for the easiest card drawn.")
        )


def _prices() -> str:
    return " · ".join(f"{deck}+: {water}[water]" for deck, water in DECK_WATER.items())


def _draw_on_table(canvas: Canvas, scene: Scene) -> None:
    room = module_frames.table_strip(canvas, scene, name("adventure"), _prices(), "adventure")
    room = module_frames.seat_corner(canvas, scene, room, 232, upgrades.count_note)
    canvas.write(_("[power] Power slots"), room.strip(0, 28), module_frames.TABLE_NOTE)
    board.draw_power_slots(canvas, scene, room.strip(30, 42), 26)


def _draw_on_main_board(canvas: Canvas, scene: Scene) -> None:
    slot = _("slot {power}[power]").format(power=signed(next_slot_power(scene.position)))
    hexes = module_frames.main_board_row(
        canvas, "adventure", name("adventure"), f"{_prices()} · {slot}"
    )
    draw_spaces(canvas, scene, "adventure", hexes, module_frames.MAIN_HEX, 30)


def _mark(marks: Marks, event: Event) -> None:
    match event:
        case TimeTravelled(seat, steps) if steps:
            marks.touch(seat, "time_travel")
        case SensorInstalled(seat):
            marks.touch(seat, "breakthroughs", "pioneers")
        case PowerUpgraded(seat) | AdventureRolled(seat, succeeded=True):
            marks.touch(seat, "pioneers")


# Translators: An item of "Marked as new: …" in a picture's alt text.
def _news(scene: Scene) -> Iterator[News]:
    marks, names = scene.marks, scene.names
    for rolled in marks.of(AdventureRolled):
        text = (
            _("{player} succeeded at {card}")
            if rolled.succeeded
            else _("{player} failed at {card}")
        )
        text = text.format(player=names[rolled.seat], card=name(rolled.adventure))
        yield News(text, (rolled.seat,) if rolled.succeeded else ())
    for seat in dict.fromkeys(begun.seat for begun in marks.of(AdventureBegun, this_era=True)):
        if seat in PIONEERS.state(scene.position).markers:
            yield News(_("{player}'s marker on a Power slot").format(player=names[seat]))
    for seat in dict.fromkeys(event.seat for event in marks.of(PowerUpgraded)):
        yield News(_("{player}'s Power").format(player=names[seat]), (seat,))
    for seat in dict.fromkeys(event.seat for event in marks.of(SensorInstalled)):
        yield News(_("{player}'s Sensors").format(player=names[seat]), (seat,))


PICTURES = ModulePictures(
    key=PIONEERS.name,
    draw_board=_draw_board,
    news=_news,
    first_facts=adventures.cards_in_hand_lines,
    glyphs={
        "adventure": ("compass", adventures.ADVENTURE),
        "power": ("arm-flex", adventures.ADVENTURE),
        "sensor": ("radar", TIME),
    },
    emoji=("adventure", "power", "sensor"),
    steps=adventures.STEP_ROWS,
    entry_cards=adventures.entry_cards,
    legend={"adventure": N_("Adventure"), "power": N_("Power"), "sensor": N_("Sensor")},
    mark=_mark,
    deed=adventures.roll_deed,
    draw_on_table=_draw_on_table,
    draw_on_main_board=_draw_on_main_board,
    draw_on_player=upgrades.draw_on_player,
    free_action_icons={
        "power_upgrade": "power",
        **{card.id: "adventure" for card in ADVENTURES if card.action},
    },
)
