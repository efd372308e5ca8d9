"""An Experiment as a row of icons, and the list of those on the Timeline."""

from engine.model.terms import ERAS, SHAPES
from engine.modules.doomsday.board import DOOMSDAY
from engine.modules.doomsday.experiments import Experiment, experiment
from engine.modules.doomsday.steps import ExperimentClaimed, ExperimentLaid
from render.catalogue import _, ngettext
from render.pictures.kit.canvas import Canvas
from render.pictures.kit.card import Card
from render.pictures.kit.colours import NIGHT, PANEL, RAISED, ROW_COLOURS, TIME, paler
from render.pictures.kit.geometry import GAP, PADDING, Rect
from render.pictures.kit.typesetting import Style
from render.pictures.parts.hooks import Note
from render.pictures.parts.icon_rows import goods_row
from render.pictures.parts.module_frames import NOTE, footnote
from render.pictures.parts.scene import Scene
from render.pictures.parts.widgets import draw_station
from render.words.modules.doomsday.board import lacking
from render.words.names import counted, name
from render.words.reference import Entry

# Borrowed, since the palette has it already.
EXPERIMENT = ROW_COLOURS["lab"]
_STATION = 46
_ANY_BREAKTHROUGH = "/".join(f"[{shape}]" for shape in SHAPES)
_NEED_ICONS = {
    "workers": "[worker]",
    "superprojects": "[superproject]",
    "anomalies": "[anomaly]",
    "breakthroughs": _ANY_BREAKTHROUGH,
}


# Translators: What an Experiment needs. Drawn on a small card: as short as can be.
def _need(what: str, count: int) -> str:
    if what == "unused_warp_tiles":
        return _("{n}[warp] in hand").format(n=count)
    if what == "morale_vp":
        return _("[morale] worth {n}+[vp]").format(n=count)
    if what == "powered_exosuits":
        return _("{n} more [exosuit]").format(n=count)
    if what == "buildings":
        return counted(what, count)
    if (face := what.removesuffix("_icon")) != what:
        return f"{count}" + "/".join(f"[{shape}/{face}]" for shape in SHAPES)
    return f"{count}{_NEED_ICONS.get(what, f'[{what}]')}"


# Translators: An Experiment, with icons in all placeholders. Drawn on a small card: as short as can
# be.
def experiment_row(card: Experiment) -> str:
    price = [goods_row(card.pay)]
    if card.worker:
        price.append(f"[{'worker' if card.worker == 'any' else card.worker}][dies]")
    if card.breakthroughs:
        price.append(f"{card.breakthroughs}{_ANY_BREAKTHROUGH}")
    result = f"{card.vp}[vp]"
    if card.paradoxes:
        result += f" +{card.paradoxes}[paradox]"
    needs = " ".join(_need(*need) for need in card.needs)
    if paid := " ".join(filter(None, price)):
        text = _("<Have> {needs} · <Pay> {price} [to] {result}")
    else:
        text = _("<Have> {needs} [to] {result}")
    return text.format(needs=needs, price=paid, result=result)


def entry_cards(entry: Entry) -> list[Card]:
    card = entry.scope.box.cards.get(entry.topic.key)
    if not isinstance(card, Experiment):
        return []
    return [Card(entry.kind, experiment_row(card), EXPERIMENT)]


def _is_new(scene: Scene, card: str) -> bool:
    return any(laid.experiment == card for laid in scene.marks.of(ExperimentLaid))


def _gap_note(scene: Scene, era: int) -> Note:
    """The note for an Era without an Experiment, marked if that has just been claimed."""
    claims = [claim for claim in scene.marks.of(ExperimentClaimed) if claim.era == era]
    if not claims:
        return Note(_("No Experiment"))
    return Note(_("Claimed by {path}").format(path=scene.signs([claims[-1].seat])), marked=True)


def era_note(scene: Scene, era: int) -> Note | None:
    laid = DOOMSDAY.state(scene.position).experiments
    if era > len(laid):
        return None
    card = laid[era - 1]
    if card:
        row = experiment_row(experiment(scene.position, card))
        marker = scene.era_marker(era) or Note("")
        return Note(f"[experiment]{marker.markup} {row}", marker.marked or _is_new(scene, card))
    gap = _gap_note(scene, era)
    return Note(f"[experiment] {gap.markup}", marked=True) if gap.marked else None


def draw_experiments(canvas: Canvas, scene: Scene) -> None:
    board = DOOMSDAY.state(scene.position)
    for era, card in enumerate(board.experiments, 1):
        station, area = canvas.next_row(_STATION, 6 if era > 1 else 12).split(_STATION, GAP)
        draw_station(canvas, era, scene.state.era, station)
        if card:
            seats = scene.focused_on(era)
            notes = [f"[focus]{scene.signs(seats)}"] if seats else []
            if marker := scene.era_marker(era):
                # Translators: {path} is the sign of a solo opponent, whose marker is on the card.
                notes.insert(0, _("marked by {path}").format(path=marker.markup))
            _draw_card(canvas, scene, card, area, " · ".join(notes))
        else:
            gap = _gap_note(scene, era)
            canvas.panel(area, NIGHT, RAISED, marked=gap.marked)
            canvas.write(gap.markup, area.inset(PADDING), NOTE)
    if hidden := ERAS - len(board.experiments):
        station, area = canvas.next_row(_STATION, 6).split(_STATION, GAP)
        draw_station(canvas, ERAS - hidden + 1, scene.state.era, station)
        canvas.panel(area, NIGHT, RAISED)
        note = ngettext("{n} Experiment face down", "{n} Experiments face down", hidden)
        canvas.write(note, area.inset(PADDING), NOTE)
    if board.next_up:
        area = canvas.next_row(0, 6).split(_STATION, GAP)[1]
        _draw_card(canvas, scene, board.next_up, area, _("next from the stack"))
    footnote(canvas, _("[focus] has it in Focus · [done] meets the condition and can pay"))


def _draw_card(canvas: Canvas, scene: Scene, card: str, area: Rect, where: str) -> None:
    line = area.strip(5, 38).inset(PADDING)
    end = canvas.write(where, line, NOTE._replace(colour=TIME), "right")
    canvas.write(name(card), line.before(end.x - GAP), Style(32, paler(EXPERIMENT)))
    printed = experiment(scene.position, card)
    able = [seat for seat in sorted(scene.choosers) if not lacking(scene.position, seat, printed)]
    line = line.below(36)
    end = canvas.write(f"[done]{scene.signs(able)}" if able else "", line, NOTE, "right")
    row = canvas.paragraph(experiment_row(printed), line.before(end.x - GAP), Style(30))
    panel = area.strip(0, row.bottom + 8 - area.y)
    canvas.panel(panel, PANEL, marked=_is_new(scene, card), behind=True)
