"""What only the Chronossus does, narrated."""

from collections.abc import Callable, Sequence
from typing import Any

from engine import Event
from engine.events import Gained, Passed, PoweredUp, SeatEvent, SentOut
from engine.model.box import Box
from engine.modules.automata.events import BotFailed, BotRolled, BotTokenMoved
from engine.modules.automata.terms import SEAT
from engine.modules.chronossus import events as ev
from engine.modules.chronossus.board import CHRONOSSUS, ActionTile
from engine.modules.chronossus.options import ALL_TILES_B, TILE_B
from engine.modules.chronossus.routes import is_tile
from engine.modules.pioneers.venturing import Adventure, AdventureRolled
from render.catalogue import N_, _, ngettext
from render.words.hooks import Rank
from render.words.modules.automata import reasons
from render.words.modules.automata import story as shared
from render.words.modules.chronossus.objectives import subject_name
from render.words.names import all_of, counted, name
from render.words.odds import unsigned
from render.words.story.deeds import deed_text


# Translators: What the Chronossus did, to follow its name or an earlier deed. Start in lower case.
# {cores} is one amount of cores, or two.
def _drew(event: ev.EnergyDrawn) -> str:
    counts = {"charged_cores": event.charged, "exhausted_cores": event.exhausted}
    if drawn := all_of(counted(kind, n) for kind, n in counts.items() if n):
        return _("draws {cores} from its bag").format(cores=drawn)
    return _("finds its bag empty")


# Translators: What the Chronossus did, to follow its name or an earlier deed. Start in lower case.
def _added(event: ev.CoresAdded) -> str:
    return _("adds {cores} to its bag").format(cores=counted("charged_cores", event.cores))


# Translators: What the Chronossus did, to follow its name or an earlier deed. Start in lower case.
def _marked(event: ev.ExperimentMarked) -> str:
    return _(
        "marks the Experiment of Era {era} to take later (level 1 comes first, then the oldest)"
    ).format(era=event.era)


# Translators: What the Chronossus did, to follow its name or an earlier deed. Start in lower case.
def _displaced(event: ev.MarkerDisplaced) -> str:
    if event.to_era is None:
        return _("loses its marker on the Experiment of Era {era}").format(era=event.era)
    text = _("moves its marker from the Experiment of Era {era} to that of Era {later}")
    return text.format(era=event.era, later=event.to_era)


# Translators: What the Chronossus did, to follow its name or an earlier deed. Start in lower case.
# {card} is an Adventure; the others are numbers.
def _adventured(event: ev.BotAdventured) -> str:
    if event.adventure:
        text = _("reaches {total} with a roll of {rolled}, and takes the hardest it meets: {card}")
    else:
        text = _("reaches {total} with a roll of {rolled}, too little for any of them")
    card = name(event.adventure) if event.adventure else ""
    return text.format(total=unsigned(event.power + event.rolled), rolled=event.rolled, card=card)


# Translators: What the Chronossus did, to follow its name or an earlier deed. Start in lower case.
def _upgraded(event: ev.BotUpgraded) -> str:
    if event.resource is None:
        text = _("has no Resource that fits, and upgrades with a token to Power {power}")
        return text.format(power=event.power)
    text = _("upgrades with {goods} to Power {power}")
    return text.format(goods=counted(event.resource, 1), power=event.power)


# Translators: What the Chronossus did, to follow its name or an earlier deed. Start in lower case.
def _advanced(event: ev.BotAdvanced) -> str:
    return _("advances to Time Travel step {step}").format(step=event.time_travel)


# Translators: What the Chronossus did, to follow its name or an earlier deed. Start in lower case.
def _on_bonuses(event: ev.RewardSlotsFilled) -> str:
    return ngettext("lands on {n} bonus slot", "lands on {n} bonus slots", event.count)


# Translators: What the Chronossus did, to follow its name or an earlier deed. Start in lower case.
# The tile of an Autoleap was named just before.
_AUTOLEAP, _DISCARD = N_("resolves it at once (Autoleap)"), N_("discards an Exosuit")


def _laid(event: ev.ObjectivesLaid) -> str:
    cards = ", ".join(map(subject_name, event.objectives))
    return _("Solo Objectives: {cards}.").format(cards=cards)


# Translators: What a player or the Chronossus did, to follow its name or an earlier deed. Start in
# lower case. {deed} is another such message.
def retell(event: SeatEvent, earlier: Sequence[Event], box: Box) -> str:
    match event, earlier[-1] if earlier else None:
        case Passed(), BotRolled():
            return _("has no Exosuit for that, and passes")
        case Gained(), ev.BotUpgraded():
            return _("{deed} from the Action tile").format(deed=deed_text(event))
        case Gained(), BotFailed() | ev.ExosuitDiscarded() if vp := _tile_vp(earlier, box):
            text = _("{deed} ({vp} of them from the Action tile)")
            return text.format(deed=deed_text(event), vp=vp)
        case Gained(), PoweredUp() if event.seat == SEAT:
            return _("{deed} for cores beyond its limit").format(deed=deed_text(event))
        case BotTokenMoved(token=token, action=action), _ if isinstance(
            _cause(earlier), ev.Autoleapt
        ):
            return _("token {token} leaps on to {action}").format(token=token, action=name(action))
        case AdventureRolled(succeeded=True, adventure=card), _ if _needs_endgame_cards(box, card):
            text = _("{deed}, which is nothing in a game without Endgame cards")
            return text.format(deed=deed_text(event))
        case _:
            return reasons.retell(event, earlier, box)


def _cause(earlier: Sequence[Event]) -> BotRolled | ev.Autoleapt | None:
    """The roll or the Autoleap that it is resolving."""
    starts = (one for one in reversed(earlier) if isinstance(one, BotRolled | ev.Autoleapt))
    return next(starts, None)


def _tile_vp(earlier: Sequence[Event], box: Box) -> int:
    """The VP on the Action tile that it is resolving, if it is resolving one."""
    if (cause := _cause(earlier)) is None:
        return 0
    stop = cause.action if isinstance(cause, BotRolled) else cause.action_tile
    if not is_tile(stop):
        return 0
    sides: ActionTile = getattr(CHRONOSSUS.numbers(box).tiles, stop)
    return sides.b.vp if {ALL_TILES_B, TILE_B[stop]}.intersection(box.modules) else sides.a.vp


def _needs_endgame_cards(box: Box, card: str) -> bool:
    adventure = box.cards[card]
    return isinstance(adventure, Adventure) and adventure.extra_endgame_cards > 0


def opens_a_line(event: Event) -> bool:
    return shared.opens_a_line(event) or isinstance(event, ev.EnergyDrawn)


def carries_on(event: Event, cause: Event | None) -> bool:
    """A roll or a draw keeps all that comes of it on its line."""
    is_result = isinstance(event, Passed | PoweredUp | SentOut) and event.seat == SEAT
    return is_result and isinstance(cause, BotRolled | ev.Autoleapt | ev.EnergyDrawn)


def rank(event: Event) -> Rank | None:
    match event:
        case ev.ObjectivesLaid() | ev.ExperimentMarked() | ev.MarkerDisplaced():
            return Rank.NOTABLE
        case ev.BotAdventured(adventure=str()):
            return Rank.NOTABLE
        case _:
            return shared.rank(event)


DEEDS: dict[type[Event], Callable[[Any], str]] = shared.DEEDS | {
    ev.EnergyDrawn: _drew,
    ev.CoresAdded: _added,
    ev.Autoleapt: lambda event: _(_AUTOLEAP),
    ev.ExosuitDiscarded: lambda event: _(_DISCARD),
    ev.ExperimentMarked: _marked,
    ev.MarkerDisplaced: _displaced,
    ev.BotAdventured: _adventured,
    ev.BotUpgraded: _upgraded,
    ev.BotAdvanced: _advanced,
    ev.RewardSlotsFilled: _on_bonuses,
}
NEWS: dict[type[Event], Callable[[Any], str]] = {ev.ObjectivesLaid: _laid}
