"""What the latest moves brought: the tile built, the die rolled, the debt repaid."""

from collections import Counter
from collections.abc import Callable, Iterator

from engine import events as ev
from engine.rules.actions.time_travel import WARP_GOODS
from engine.rules.phases.scoring import ANOMALY_VP
from render.catalogue import _
from render.pictures.kit.canvas import Canvas
from render.pictures.kit.colours import DANGER, INK, NIGHT, RAISED, STAR, TIME, paler
from render.pictures.kit.geometry import GAP, PADDING
from render.pictures.kit.icons import icon_or
from render.pictures.kit.typesetting import Style
from render.pictures.parts.cards import tile_card, tile_emblem
from render.pictures.parts.hooks import Deed, Weight
from render.pictures.parts.icon_rows import goods_row, icons, leader_row, numeral, warp_icon
from render.pictures.parts.scene import Scene
from render.pictures.parts.spaces import space_icon
from render.pictures.parts.widgets import draw_banner
from render.words.names import name

_CARD = 112
# With the gap above it.
HEIGHT = _CARD + 12
_ICON = 84
_ACTIONS = (ev.Placed, ev.SentOut, ev.FreeActionUsed)


def deeds_of(scene: Scene) -> list[Deed]:
    """All that the marked events brought, oldest first."""
    deeds: list[Deed] = []
    for turn in _runs(scene.marks.of(ev.Event), ev.ends_turn):
        whole = [deed for module in scene.modules for deed in module.turn_deeds(scene, turn)]
        moves = _runs(turn, lambda event: isinstance(event, _ACTIONS))
        deeds += whole or (deed for move in moves for deed in _of_move(scene, move))
    return deeds


def weightiest(deeds: list[Deed], most: int) -> list[Deed]:
    """Those that matter most, and of equals the later, still in their order."""
    ranked = sorted(range(len(deeds)), key=lambda index: (deeds[index].weight, index))
    return [deeds[index] for index in sorted(ranked[-most:])]


def _runs(events: list[ev.Event], begins: Callable[[ev.Event], bool]) -> list[list[ev.Event]]:
    """The events in runs, with a new one from each event that `begins` one."""
    runs: list[list[ev.Event]] = []
    for event in events:
        if not runs or begins(event):
            runs.append([])
        runs[-1].append(event)
    return runs


def _of_move(scene: Scene, move: list[ev.Event]) -> list[Deed]:
    """What stands out in a move or, if nothing does, where it went and what that gave."""
    deeds = list(_of_everyone(scene, move))
    deeds += [deed for event in move if (deed := _of_event(scene, event))]
    action = move[0]
    if not isinstance(action, _ACTIONS) or any(deed.weight > Weight.ROUTINE for deed in deeds):
        return deeds
    seat, space = action.seat, action.space
    title = name(scene.box.spaces[space].group if space in scene.box.spaces else space)
    return [Deed(seat, space_icon(scene, space), title, _net_change(move, seat)), *deeds]


def _net_change(move: list[ev.Event], seat: int) -> str:
    net: Counter[str] = Counter()
    woken = 0
    for event in move:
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
            sign = tile_emblem(scene.box.tiles[tile])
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
            vp = ANOMALY_VP + scene.position.passives(seat).vp_per_anomaly
            return Deed(seat, "anomaly", name("anomaly"), "", DANGER, Weight.GREAT, vp)
        case ev.AnomalySealed(seat):
            return Deed(seat, "anomaly", _("Anomaly sealed"), "", TIME, Weight.NOTABLE)
        case ev.Passed(seat):
            return Deed(seat, "done", _("Pass"), "")
        case ev.LeaderChosen(seat, leader):
            row = leader_row(scene.box.leaders[leader])
            return Deed(seat, icon_or(leader, "leader"), name(leader), row, scene.colour(seat))
        case _:
            return next(filter(None, (module.deed(scene, event) for module in scene.modules)), None)


def _of_everyone(scene: Scene, phase: list[ev.Event]) -> Iterator[Deed]:
    """A phase in which all players act, folded into one deed."""
    rolled: Counter[int] = Counter()
    for event in phase:
        if isinstance(event, ev.ParadoxRolled):
            rolled[event.seat] += event.paradoxes
    if rolled:
        row = _by_seat(scene, {seat: f"+{n}[paradox]" for seat, n in rolled.items()})
        yield Deed(None, "die", _("Paradoxes"), row, DANGER, Weight.NOTABLE)
    if powered := [event for event in phase if isinstance(event, ev.PoweredUp)]:
        row = _by_seat(scene, {each.seat: f"{each.exosuits}[exosuit]" for each in powered})
        yield Deed(None, "exosuit", name("power_up"), row)
    if warped := [event for event in phase if isinstance(event, ev.Warped)]:
        tiles = {each.seat: icons(map(warp_icon, each.tiles)) or "–" for each in warped}
        yield Deed(None, "warp", name("warp"), _by_seat(scene, tiles), TIME, Weight.NOTABLE)


def _by_seat(scene: Scene, markup: dict[int, str]) -> str:
    return " · ".join(f"{scene.signs([seat])} {text}" for seat, text in markup.items())


def draw_deeds(canvas: Canvas, scene: Scene, deeds: list[Deed]) -> None:
    for deed in deeds:
        _draw_deed(canvas, scene, deed)


def _draw_deed(canvas: Canvas, scene: Scene, deed: Deed) -> None:
    panel = canvas.next_row(_CARD, HEIGHT - _CARD)
    canvas.panel(panel, RAISED, marked=True)
    sign, words = panel.inset(8, 8).split(_ICON + 24, PADDING)
    canvas.panel(sign, NIGHT, radius=9)
    canvas.icon(deed.icon, *sign.centre, _ICON)
    if deed.seat is not None:
        words, flag = words.split(words.width - _ICON - PADDING, PADDING)
        draw_banner(canvas, scene, deed.seat, flag.strip(-4, flag.height).inset(6))
    line = words.strip(2, 48) if deed.row else words
    if deed.vp is not None:
        points = canvas.write(f"{numeral(deed.vp)}[vp]", line, Style(38), "right")
        line = line.before(points.x - GAP)
    canvas.write(deed.title, line, Style(42, paler(deed.colour), "bold"))
    if deed.row:
        canvas.write(deed.row, words.strip(50, 44), Style(38, INK))
