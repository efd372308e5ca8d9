"""What the latest moves brought: the tile built, the die rolled, the debt repaid."""

from collections import Counter
from collections.abc import Iterator

from engine import events as ev
from engine.rules.actions.time_travel import WARP_GOODS
from render.catalogue import _
from render.pictures.kit.canvas import Canvas
from render.pictures.kit.colours import DANGER, INK, RAISED, STAR, TIME, paler
from render.pictures.kit.geometry import GAP, PADDING
from render.pictures.kit.typesetting import Style
from render.pictures.parts.cards import tile_card
from render.pictures.parts.hooks import Deed, Weight
from render.pictures.parts.icon_rows import goods_row, icons, leader_row, numeral, warp_icon
from render.pictures.parts.scene import Scene
from render.pictures.parts.spaces import space_icon
from render.pictures.parts.widgets import path_badge
from render.words.names import name

_HEIGHT = 104
_ICON = 76


def deeds_of(scene: Scene, most: int) -> list[Deed]:
    """The weightiest of the marked events' deeds, the later before the earlier, in their order."""
    deeds = [deed for turn in _turns(scene) for deed in _of_turn(scene, turn)]
    deeds += _of_everyone(scene)
    ranked = sorted(range(len(deeds)), key=lambda index: (deeds[index].weight, index))
    return [deeds[index] for index in sorted(ranked[-most:])]


def _turns(scene: Scene) -> Iterator[list[ev.Event]]:
    turn: list[ev.Event] = []
    for event in scene.marks.of(ev.Event):
        turn.append(event)
        if ev.ends_turn(event):
            yield turn
            turn = []
    yield turn


def _of_turn(scene: Scene, turn: list[ev.Event]) -> list[Deed]:
    """What stands out in a turn or, if nothing does, where it went and what that gave."""
    deeds = [deed for event in turn if (deed := _of_event(scene, event))]
    if any(deed.weight > Weight.ROUTINE for deed in deeds):
        return deeds
    actions = [e for e in turn if isinstance(e, ev.Placed | ev.SentOut | ev.FreeActionUsed)]
    if not actions:
        return deeds
    seat, space = actions[-1].seat, actions[-1].space
    title = name(scene.box.spaces[space].group if space in scene.box.spaces else space)
    return [Deed(seat, space_icon(scene, space), title, _net_change(turn, seat)), *deeds]


def _net_change(turn: list[ev.Event], seat: int) -> str:
    net: Counter[str] = Counter()
    woken = 0
    for event in turn:
        if isinstance(event, ev.Gained) and event.seat == seat:
            net.update(dict(event.goods))
        elif isinstance(event, ev.Paid) and event.seat == seat:
            net.subtract(dict(event.goods))
        elif isinstance(event, ev.WorkerDied) and event.seat == seat:
            net[event.worker] -= 1
        elif isinstance(event, ev.Refreshed) and event.seat == seat:
            woken += event.workers
    parts = [f"+{count}[{good}]" for good, count in net.items() if count > 0]
    parts += [f"{numeral(count)}[{good}]" for good, count in net.items() if count < 0]
    if woken:
        # Translators: So many Tired Workers became Active.
        parts.append(_("wakes {n}[worker]").format(n=woken))
    return " ".join(parts)


# Translators: The title of a card that tells what a move brought: about 30 letters.
def _of_event(scene: Scene, event: ev.Event) -> Deed | None:
    match event:
        case ev.Built(seat, tile):
            card = tile_card(scene.box.tiles[tile])
            # An automaton's tiles only score.
            row = card.row if scene.position.board(seat).uses_abilities else ""
            sign = space_icon(scene, tile)
            return Deed(seat, sign, card.title, row, card.colour, Weight.GREAT, card.vp)
        case ev.Evacuated(seat, vp):
            return Deed(seat, "evacuation", name("evacuation"), "", STAR, Weight.GREAT, vp)
        case ev.Researched(seat, breakthrough):
            row = f"[dice] {name(breakthrough)}"
            return Deed(seat, breakthrough, _("Breakthrough"), row, TIME, Weight.NOTABLE)
        case ev.Repaid(seat, tile, era):
            row = _("{goods} sent back to Era {era}")
            row = row.format(goods=goods_row(WARP_GOODS[tile]), era=era)
            return Deed(seat, "time_travel", _("Debt repaid"), row, TIME, Weight.NOTABLE)
        case ev.Retrieved(seat, tile, era) if seat in scene.choosers:
            row = _("{tile} from Era {era}").format(tile=icons([warp_icon(tile)]), era=era)
            return Deed(seat, "warp", _("Warp tile taken back"), row, TIME, Weight.NOTABLE)
        case ev.AnomalyPlaced(seat):
            return Deed(seat, "anomaly", name("anomaly"), "", DANGER, Weight.GREAT)
        case ev.AnomalySealed(seat):
            return Deed(seat, "anomaly", _("Anomaly sealed"), "", TIME, Weight.NOTABLE)
        case ev.LeaderChosen(seat, leader):
            row = leader_row(scene.box.leaders[leader])
            return Deed(seat, "leader", name(leader), row, scene.colour(seat))
        case _:
            return next(filter(None, (module.deed(scene, event) for module in scene.modules)), None)


def _of_everyone(scene: Scene) -> Iterator[Deed]:
    """The present Era's phases in which all players act, each folded into one deed."""
    rolled: Counter[int] = Counter()
    for roll in scene.marks.of(ev.ParadoxRolled, this_era=True):
        rolled[roll.seat] += roll.paradoxes
    if rolled:
        row = _by_seat(scene, {seat: f"+{n}[paradox]" for seat, n in rolled.items()})
        yield Deed(None, "die", _("Paradoxes"), row, DANGER, Weight.NOTABLE)
    if powered := scene.marks.of(ev.PoweredUp, this_era=True):
        row = _by_seat(scene, {each.seat: f"{each.exosuits}[exosuit]" for each in powered})
        yield Deed(None, "exosuit", name("power_up"), row)
    if warped := scene.marks.of(ev.Warped, this_era=True):
        tiles = {each.seat: icons(map(warp_icon, each.tiles)) or "–" for each in warped}
        yield Deed(None, "warp", name("warp"), _by_seat(scene, tiles), TIME, Weight.NOTABLE)


def _by_seat(scene: Scene, markup: dict[int, str]) -> str:
    return " · ".join(f"{scene.signs([seat])} {text}" for seat, text in markup.items())


def draw_deeds(canvas: Canvas, scene: Scene, deeds: list[Deed]) -> None:
    for deed in deeds:
        _draw_deed(canvas, scene, deed)


def _draw_deed(canvas: Canvas, scene: Scene, deed: Deed) -> None:
    panel = canvas.next_row(_HEIGHT)
    canvas.panel(panel, RAISED, marked=True)
    sign, words = panel.inset(PADDING).split(_ICON + 16, GAP)
    canvas.icon(deed.icon, *sign.centre, _ICON)
    if deed.seat is not None:
        words, badge = words.split(words.width - _ICON - GAP, GAP)
        path_badge(canvas, scene, deed.seat, *badge.centre, _ICON // 2)
    line = words.strip(7, 46) if deed.row else words
    if deed.vp is not None:
        points = canvas.write(f"{numeral(deed.vp)}[vp]", line, Style(38), "right")
        line = line.before(points.x - GAP)
    canvas.write(deed.title, line, Style(40, paler(deed.colour), "bold"))
    if deed.row:
        canvas.write(deed.row, words.strip(52, 44), Style(36, INK))
