"""One decision of a review: what was played, the other way, the VP between them, and why."""

from collections.abc import Callable, Sequence
from itertools import takewhile

from engine import Event, View
from engine.agents.advice import Advice
from engine.agents.hints.reasons import Reason
from engine.agents.review import Moment
from engine.agents.review.effects import AUTOMATON, EVACUATION
from engine.agents.review.playouts import follow, sample
from engine.agents.review.ways import is_turn
from engine.events import BuildingRevealed, Chance, ends_turn
from engine.model.score import CATEGORIES
from engine.model.terms import ROWS
from render.catalogue import _, ngettext
from render.words.boards.scores import category_name
from render.words.kit.choice import FINAL_MARK
from render.words.names import counted, name
from render.words.odds import signed, with_decimal_mark
from render.words.options.advice import reason_words, steps_text
from render.words.options.prompts import prompt_for
from render.words.story import Setting, narrate


def moment_lines(
    view: View,
    moment: Moment,
    players: Sequence[str],
    *,
    is_best: bool = False,
    stressed: Callable[[str], str] = str,
    set_off: Callable[[str], str] = str,
) -> list[str]:
    """The moment's lines. `view` is from just before it.

    `stressed` marks up a label, and `set_off` a comment. `players` are written as given, so escape
    them first.
    """
    played, other = _ways(view, moment, players)
    vp = about(moment.loss)
    # A turn speaks for itself, but an answer needs its question.
    prompt = None if is_turn(view.position) else prompt_for(view)
    lines = [prompt.question] if prompt else []
    lines.append(f"{stressed(_('In the game:'))} {played}")
    gains = [reason_words(*reason) for reason in moment.reasons]
    why = [*_sentence(_("Why: {reasons}."), gains), *_effects(view, moment, players)]
    weaker = moment.better if is_best else moment.played
    costs = [_drawback(view, weaker, reason) for reason in moment.drawbacks]
    against = _sentence(_("Against it: {reasons}."), costs)
    why, against = list(map(set_off, why)), list(map(set_off, against))
    if is_best:
        label = _("Next best, about {vp} VP behind:").format(vp=vp)
        lines += [*why, f"{stressed(label)} {other}", *against]
    else:
        label = _("Better by about {vp} VP:").format(vp=vp)
        lines += [*against, f"{stressed(label)} {other}", *why]
    if moment.loss <= moment.error:
        close = _("That is within the estimate's error of {vp} VP, so the two may be equal.")
        lines.append(set_off(close.format(vp=about(moment.error))))
    return lines


def about(vp: float) -> str:
    """VP no more exactly than they are known: in halves, and from 3 on in whole points."""
    rounded = round(vp) if vp >= 3 else max(0.5, round(2 * vp) / 2)
    return with_decimal_mark(f"{rounded:g}")


def _ways(view: View, moment: Moment, players: Sequence[str]) -> list[str]:
    """Both ways as the channel would tell them or, where that says too little, by their labels."""
    ways = moment.played, moment.better
    stories = [_story(view, keys, players) for keys in ways]
    if view.position.state.phase != "action_rounds" or stories[0] == stories[1]:
        stories = ["", ""]
    # In a finished game it no longer matters which step could not be taken back.
    return [
        story or steps_text(view, Advice(keys, 0, ())).replace(f"{FINAL_MARK} ", "")
        for story, keys in zip(stories, ways, strict=True)
    ]


def _story(view: View, keys: tuple[str, ...], players: Sequence[str]) -> str:
    assert view.seat is not None
    events: list[Event] = []
    follow(sample(view, 0), view.seat, keys, events)
    # The building that comes to light in a sample is made up.
    certain = (e for e in takewhile(_is_certain, events) if not isinstance(e, BuildingRevealed))
    lines = narrate(certain, players, Setting(view.position.box))
    return ". ".join(line.text() for line in lines)


def _is_certain(event: Event) -> bool:
    """Whether an event leaves the turn going, with no die rolled and no card drawn."""
    return not ends_turn(event) and not (isinstance(event, Chance) and event.source not in ROWS)


def _drawback(view: View, way: tuple[str, ...], reason: Reason) -> str:
    """A hint's words for a cost, or plainer ones where the review knows more."""
    assert view.seat is not None
    exosuits = view.position.players[view.seat].exosuits
    if reason[0] == "actions_left" and way == ("pass",) and exosuits:
        return ngettext("{n} Exosuit goes unused", "{n} Exosuits go unused", exosuits)
    return _("it uses up more goods") if reason[0] == "stock" else reason_words(*reason)


def _sentence(frame: str, reasons: Sequence[str]) -> list[str]:
    # They have no VP, since those of one turn would not add up to the difference.
    return [frame.format(reasons="; ".join(reasons))] if reasons else []


def _effects(view: View, moment: Moment, players: Sequence[str]) -> list[str]:
    """What the stronger way led to when both were played on."""
    automaton = next((players[seat] for seat in view.position.box.automata), "")
    if moment.points:
        parts = (_points(view, what, vp, automaton) for what, vp in moment.points)
        # Translators: {differences} is such as "Morale +2 VP, Buildings −1 VP".
        sentence = _("Compared with the other move, you usually score: {differences}.")
    else:
        parts = (_holding(what, count, automaton) for what, count in moment.holdings)
        # Translators: {differences} is such as "+1 building, −2 Water".
        sentence = _("Compared with the other move, you usually end the Era with: {differences}.")
    differences = ", ".join(parts)
    return [sentence.format(differences=differences)] if differences else []


def _points(view: View, what: str, vp: int, automaton: str) -> str:
    if what == AUTOMATON:
        return _holding(what, -vp, automaton)
    if what in CATEGORIES:
        row = category_name(view.setup, what)
    elif what == EVACUATION:
        row = name(EVACUATION)
    else:
        # Translators: {card} is the name of an Endgame card.
        row = _("the card “{card}”").format(card=name(what))
    # Translators: {row} is a row of the score sheet. {vp} is signed.
    return _("{row} {vp} VP").format(row=row, vp=signed(vp))


def _holding(what: str, count: int, automaton: str) -> str:
    if what == AUTOMATON:
        # Translators: {vp} is signed.
        return _("{vp} VP for {player}").format(vp=signed(count), player=automaton)
    return f"{'+' if count > 0 else '−'}{counted(what, abs(count))}"
