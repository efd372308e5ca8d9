"""A review in words: its moments, the luck, the turning points and the chart."""

from collections.abc import Sequence
from dataclasses import replace

from engine import Record, View
from engine.agents.advice import Advice
from engine.agents.hints.reasons import Reason
from engine.agents.review import Moment, Point, Review
from engine.agents.review.chart import swing
from engine.agents.review.luck import PARADOX, RESEARCH
from engine.agents.review.ways import is_turn
from engine.events import GameEnded
from render.catalogue import N_, _
from render.words.hooks import Rank
from render.words.kit.choice import FINAL_MARK
from render.words.names import name
from render.words.odds import signed, unsigned, with_decimal_mark
from render.words.options.advice import reasons_text, steps_text
from render.words.options.prompts import prompt_for
from render.words.story import Setting, narrate
from render.words.story.lines import Line

_SOURCES = {PARADOX: N_("Paradox rolls"), RESEARCH: N_("Research rolls")}
# Luck of less than this many VP is called even.
_EVEN = 0.5
# In the line of a turning point.
_MOST_DEEDS = 2


def moment_lines(view: View, moment: Moment, *, is_best: bool = False) -> list[str]:
    """What was played, the other way, the VP between them and why. `view` is from just before."""
    played, other = _steps(view, moment.played), _steps(view, moment.better)
    vp = about(moment.loss)
    # The steps of a turn speak for themselves, but an answer needs its question.
    prompt = None if is_turn(view.position) else prompt_for(view)
    lines = [prompt.question] if prompt else []
    lines += [_("You played: {steps}").format(steps=played)]
    if is_best:
        second = _("Next best, about {vp} VP behind: {steps}").format(vp=vp, steps=other)
        lines += [*_why(moment.reasons), second]
    else:
        if moment.drawbacks:
            lines.append(_("Against it: {reasons}").format(reasons=_reasons(moment.drawbacks)))
        better = _("Better by about {vp} VP: {steps}").format(vp=vp, steps=other)
        lines += [better, *_why(moment.reasons)]
    if moment.loss <= moment.error:
        close = _("That is within the estimate's error of {vp} VP, so the two may be equal.")
        lines.append(close.format(vp=about(moment.error)))
    return lines


def _steps(view: View, keys: tuple[str, ...]) -> str:
    # In a finished game it no longer matters which step could not be taken back.
    return steps_text(view, Advice(keys, 0, ())).replace(f"{FINAL_MARK} ", "")


def _why(reasons: tuple[Reason, ...]) -> list[str]:
    return [_("Why: {reasons}").format(reasons=_reasons(reasons))] if reasons else []


def _reasons(reasons: tuple[Reason, ...]) -> str:
    return reasons_text(Advice((), 0, reasons))


def about(vp: float) -> str:
    """VP no more exactly than they are known: in halves, and from 3 on in whole points."""
    rounded = round(vp) if vp >= 3 else max(0.5, round(2 * vp) / 2)
    return with_decimal_mark(f"{rounded:g}")


def luck_lines(review: Review) -> list[str]:
    """What the seat's rolls came to in all, and then by source."""
    if not review.luck:
        return [_("You rolled no dice.")]
    total = sum(review.luck.values())
    if abs(total) < _EVEN:
        summary = _("Your rolls came out about as their odds promised.")
    elif total > 0:
        summary = _("Your rolls brought you about {vp} VP more than their odds promised.")
    else:
        summary = _("Your rolls brought you about {vp} VP less than their odds promised.")
    lines = [summary.format(vp=about(abs(total)))]
    for source, vp in review.luck.items():
        title = _(_SOURCES[source]) if source in _SOURCES else name(source)
        worth = with_decimal_mark(f"{vp:+.1f}".replace("-", "−")) if vp else "0"
        lines.append(_("{source}: {vp} VP").format(source=title, vp=worth))
    return lines


def turning_point_text(record: Record, review: Review, index: int, players: Sequence[str]) -> str:
    """What led to the point with this index in `review.expected`, and whom it helped or hurt.

    `players` are written as given, so escape them first.
    """
    before, after = review.expected[index - 1], review.expected[index]
    seat, vp = swing(before, after)
    events = [event for move in record.moves[before.move : after.move] for event in move.events]
    if any(isinstance(event, GameEnded) for event in events):
        what = _("The final scoring")
    else:
        what = _main_line(narrate(events, players, Setting()), seat)
    # Translators: {what} is such as "Ann builds Factory 201". {vp} is signed, against the others.
    return _("Era {era}: {what} ({vp} VP for {player})").format(
        era=before.era, what=what, vp=signed(round(vp)), player=players[seat]
    )


def _main_line(lines: Sequence[Line], seat: int) -> str:
    """The gist of the seat's weightiest line, or else of anybody's. A turn's last one leads."""
    own = [line for line in reversed(lines) if line.seat is not None]
    line = max(own, key=lambda line: (line.seat == seat, line.rank, line.is_action), default=None)
    if line is None:
        return _("A new phase begins")
    deeds = [deed for deed in line.deeds if deed.rank >= min(line.rank, Rank.NOTABLE)]
    return replace(line, deeds=deeds[:_MOST_DEEDS]).text(explained=False)


def chart_lines(review: Review, players: Sequence[str]) -> list[str]:
    """The expected final scores at the start of each Era, and the real ones.

    `players` are written as given, so escape them first.
    """
    *expected, last = review.expected
    firsts: dict[int, Point] = {}
    for point in expected:
        firsts.setdefault(point.era, point)
    lines = [
        _("Expected in Era {era}: {scores}").format(era=era, scores=_scores(point, players))
        for era, point in firsts.items()
    ]
    end = _("When the game stopped: {scores}") if review.ended_early else _("In the end: {scores}")
    return [*lines, end.format(scores=_scores(last, players))]


def _scores(point: Point, players: Sequence[str]) -> str:
    pairs = zip(players, point.scores, strict=True)
    return " · ".join(f"{player} {unsigned(round(score))}" for player, score in pairs)
