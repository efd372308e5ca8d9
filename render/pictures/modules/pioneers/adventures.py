"""The Adventure cards as rows of icons, and those that a player has just drawn."""

from collections.abc import Callable, Iterator
from typing import Any

from engine import Event
from engine.model.steps import Step
from engine.modules.pieces import LoseBreakthrough
from engine.modules.pioneers.rewards import AdvanceTimeTravel, FurtherAction, RebuildMetropolis
from engine.modules.pioneers.venturing import (
    Adventure,
    AdventureRolled,
    CommitToAdventure,
    GoAdventuring,
    PutAdventuresUnder,
    adventure,
    chance_of_success,
)
from engine.rules.actions.construct import Construct
from engine.rules.actions.gathering import NOMAD_OFFERS, Trade
from engine.rules.actions.recruit import Recruit
from engine.rules.actions.research import Research
from engine.rules.anomalies import SealAnomaly
from engine.rules.effects import Exchange, Gain, LoseWorker
from engine.rules.phases.scoring import ENDGAME_CARD_VP
from render.catalogue import _, ngettext
from render.pictures.kit.canvas import Canvas
from render.pictures.kit.card import Card
from render.pictures.kit.colours import DANGER, GOOD, MUTED, ROW_COLOURS, paler
from render.pictures.kit.geometry import GAP
from render.pictures.kit.typesetting import Style
from render.pictures.parts.hooks import Deed, Weight
from render.pictures.parts.icon_rows import (
    effects_row,
    goods_row,
    icons,
    numeral,
    passive_rows,
    priced_row,
)
from render.pictures.parts.module_frames import NOTE, next_line, section, titled
from render.pictures.parts.scene import Scene
from render.words.modules.pioneers.adventures import adventure_text
from render.words.names import name
from render.words.odds import percent_text
from render.words.reference import Entry

# Borrowed, since the palette has it already.
ADVENTURE = ROW_COLOURS["power_plant"]

# Translators: The outcome of an Adventure, in a list with icons.
STEP_ROWS: dict[type[Step], Callable[[Any], str]] = {
    LoseBreakthrough: lambda step: "−1[circle]/[triangle]/[square]",
    AdvanceTimeTravel: lambda step: f"+{step.steps}[time_travel]",
    FurtherAction: lambda step: _("any Capital Action"),
    GoAdventuring: lambda step: _("another [adventure]"),
    RebuildMetropolis: lambda step: _("build 1[superproject] or 2 buildings for free"),
}


# Translators: The outcome of an Adventure, in a list with icons.
def _step_row(step: Step) -> str:
    """A step of the base game as an Adventure shows it, or nothing if that is as usual.

    Gains carry a sign here, since they stand among losses.
    """
    match step:
        case Gain(goods=goods):
            return goods_row(goods, "+")
        case LoseWorker(only=worker):
            return f"−1[{worker or 'worker'}]"
        case Trade():
            return name("trade")
        case Exchange(offers=offers) if offers == NOMAD_OFFERS:
            return _("may trade")
        case Exchange(offers=(offer,), optional=optional) if not offer.pay:
            gain = goods_row(offer.gain, "+")
            return _("may take {goods}").format(goods=gain) if optional else gain
        case Research(free_second_die=True):
            return _("Research with both dice set")
        case Recruit():
            return name("recruit")
        case Construct(free=True, rows=rows) if rows:
            return _("build {rows} for free").format(rows=icons(rows))
        case SealAnomaly():
            return _("may seal [anomaly]")
        case _:
            return ""


def lasting_row(card: Adventure) -> str:
    """The benefit of a card that is kept. Empty for one whose reward comes once."""
    parts = passive_rows(card.passives)
    if action := card.action:
        result = effects_row(action.effects, _step_row)
        parts.append(priced_row(action, goods_row(action.pay), result))
    if card.lasting_power:
        parts.append(f"+{card.lasting_power}[power]")
    if card.top_morale_vp:
        parts.append(_("+{n}[vp] at top [morale]").format(n=card.top_morale_vp))
    if count := card.extra_endgame_cards:
        parts.append(
            ngettext(
                "+{vp}[vp] for {n} Endgame card not won",
                "+{vp}[vp] each for {n} Endgame cards not won",
                count,
                vp=ENDGAME_CARD_VP,
            )
        )
    return " · ".join(parts)


def success_row(card: Adventure) -> str:
    lasting = lasting_row(card)
    kept = _("{benefit} (lasting)").format(benefit=lasting) if lasting else ""
    return " · ".join(filter(None, (effects_row(card.success, _step_row), kept)))


def failure_row(card: Adventure) -> str:
    return effects_row(card.failure, _step_row)


def entry_cards(entry: Entry) -> list[Card]:
    card = entry.scope.box.cards.get(entry.topic.key)
    if not isinstance(card, Adventure):
        return []
    success = _("Success, with {n}[power] or more").format(n=card.power)
    return [
        Card(success, success_row(card), ADVENTURE),
        Card(_("Failure"), failure_row(card), MUTED),
    ]


def cards_in_hand(scene: Scene) -> CommitToAdventure | PutAdventuresUnder | None:
    """The choice among drawn cards that the game waits for, if it does."""
    step = scene.position.stack[-1][0] if scene.position.stack else None
    return step if isinstance(step, CommitToAdventure | PutAdventuresUnder) else None


def _odds(scene: Scene, step: Step, card: str) -> str:
    if not isinstance(step, CommitToAdventure):
        return ""
    return percent_text(chance_of_success(scene.position, step.power, card))


def cards_in_hand_lines(scene: Scene) -> Iterator[str]:
    if step := cards_in_hand(scene):
        for card in step.adventures:
            odds = _odds(scene, step, card)
            text = _("Drawn: {card}, {odds}. {text}.") if odds else _("Drawn: {card}. {text}.")
            described = adventure_text(adventure(scene.position, card))
            yield text.format(card=name(card), odds=odds, text=described)


# Translators: {path} is a Path's sign, above the Adventure cards that were drawn.
def draw_cards_in_hand(
    canvas: Canvas, scene: Scene, step: CommitToAdventure | PutAdventuresUnder
) -> None:
    path = scene.signs(scene.waiting)
    if isinstance(step, CommitToAdventure):
        title = _("{path} attempts one, with {n}[power] and the die")
        title = title.format(path=path, n=numeral(step.power))
    else:
        title = _("{path} puts these under the deck").format(path=path)
    canvas.paragraph(title, next_line(canvas, 0, GAP), Style(34))
    for card in step.adventures:
        _draw_card(canvas, adventure(scene.position, card), _odds(scene, step, card))


def _draw_card(canvas: Canvas, card: Adventure, odds: str) -> None:
    with section(canvas, edge=ADVENTURE, gap=6) as line:
        needs = _("needs {n}[power]").format(n=card.power)
        end = canvas.write(f"{needs} <{odds}>" if odds else needs, line, Style(34), "right")
        canvas.write(name(card.id), line.before(end.x - GAP), Style(34, paler(ADVENTURE)))
        for title, colour, row in (
            (_("Success"), GOOD, success_row(card)),
            (_("Failure"), DANGER, failure_row(card)),
        ):
            label, words = next_line(canvas, 36, 0).split(150, GAP)
            canvas.write(title, label, NOTE._replace(colour=colour))
            canvas.paragraph(row, words, Style(30))


def _roll_row(rolled: AdventureRolled) -> str:
    return _("{power}[power] + {rolled}[dice], needed {needed}").format(
        power=numeral(rolled.power), rolled=rolled.rolled, needed=rolled.needed
    )


def roll_deed(scene: Scene, event: Event) -> Deed | None:
    if not isinstance(event, AdventureRolled):
        return None
    outcome = _("Success") if event.succeeded else _("Failure")
    row = f"<{outcome}:> {_roll_row(event)}"
    return Deed(event.seat, "adventure", name(event.adventure), row, ADVENTURE, Weight.GREAT)


def draw_last_roll(canvas: Canvas, scene: Scene) -> None:
    if not (rolls := scene.marks.of(AdventureRolled)):
        return
    rolled = rolls[-1]
    card = adventure(scene.position, rolled.adventure)
    with section(canvas, marked=True) as line:
        titled(canvas, line, scene.players[rolled.seat].path, name(card.id), _roll_row(rolled))
        if rolled.succeeded:
            outcome = _("<Success:> {effect}").format(effect=success_row(card))
        else:
            outcome = _("<Failure:> {effect}").format(effect=failure_row(card))
        canvas.paragraph(outcome, next_line(canvas, 0, 0), Style(30))
