"""The Adventure board: the Power slots and the two decks."""

from collections import Counter

from engine.modules.pioneers.board import DECK_WATER, NO_SLOT_POWER, PIONEERS, Deck
from engine.modules.pioneers.venturing import AdventureBegun, adventure
from render.catalogue import _, ngettext
from render.pictures.kit.canvas import Canvas
from render.pictures.kit.colours import INK, MUTED, NIGHT, RAISED
from render.pictures.kit.geometry import Rect
from render.pictures.kit.typesetting import Style
from render.pictures.modules.pioneers.adventures import ADVENTURE
from render.pictures.parts.module_frames import next_line, section, titled
from render.pictures.parts.scene import Scene
from render.words.modules.pioneers.board import deck_name
from render.words.odds import signed


def draw_power_slots(canvas: Canvas, scene: Scene, room: Rect, size: int) -> None:
    """The Power slots, each with any marker on it. The last cell is for when none is free."""
    markers = PIONEERS.state(scene.position).markers
    powers = (*PIONEERS.numbers(scene.box).power_slots, NO_SLOT_POWER)
    begun = scene.marks.of(AdventureBegun, this_era=True)
    # Those who came too late for a slot left no marker.
    new = sum(event.slot_power in powers[:-1] for event in begun)
    slots, last = room.split(room.width - 5 * size - 24, 4)
    cells = [last]
    if len(powers) > 1:
        cells = [*slots.columns(len(powers) - 1, 4), last]
    for index, cell in enumerate(cells):
        text = signed(powers[index])
        if index == len(powers) - 1:
            # Translators: The Power that is added when no slot is free: one short word.
            text = _("else {power}").format(power=text)
        if index < len(markers):
            marked = index >= len(markers) - new
            canvas.panel(cell, RAISED, radius=9, marked=marked)
            text, colour = f"{scene.signs([markers[index]])}{text}", MUTED
        elif index == len(markers):
            canvas.panel(cell, NIGHT, ADVENTURE, radius=9)
            text, colour = f"[to] {text}", INK
        else:
            canvas.panel(cell, NIGHT, radius=9)
            colour = MUTED
        canvas.write(text, cell.inset(2), Style(size, colour), "centre")


def draw_slots(canvas: Canvas, scene: Scene) -> None:
    die = PIONEERS.numbers(scene.box).adventure_die
    evenly = list(die) == list(range(min(die), max(die) + 1))
    faces = f"{min(die)}–{max(die)}" if evenly else "/".join(map(str, die))
    with section(canvas) as line:
        rule = _("[power] + slot + [dice] {faces} must reach the card").format(faces=faces)
        titled(canvas, line, "power", _("Power slots"), rule)
        draw_power_slots(canvas, scene, next_line(canvas, 54, 2), 34)


# Translators: An Adventure deck: its price, its shuffled cards, and the cards put under it.
def draw_deck(canvas: Canvas, scene: Scene, deck: Deck) -> None:
    """A deck's price and size, and how many of its shuffled cards there are of each Power."""
    counts = Counter(adventure(scene.position, card).power for card in deck.unseen)
    facts = [_("costs {n}[water]").format(n=DECK_WATER[deck.name])]
    facts.append(ngettext("{n} shuffled", "{n} shuffled", len(deck.unseen)))
    if deck.under:
        facts.append(ngettext("{n} underneath", "{n} underneath", len(deck.under)))
    with section(canvas) as line:
        titled(canvas, line, "adventure", deck_name(deck.name), " · ".join(facts))
        if not counts:
            return
        row = next_line(canvas, 46, 2)
        for power, cell in zip(sorted(counts), row.columns(max(8, len(counts)), 4), strict=False):
            canvas.panel(cell, NIGHT, radius=9)
            canvas.write(f"{power}[power]×{counts[power]}", cell, Style(30), "centre")
