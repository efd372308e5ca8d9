"""A review's first page: the chart, the turning points, the lesser mistakes and the luck."""

from collections.abc import Sequence
from dataclasses import replace

from engine import Record
from engine.agents.review import Point, Review
from engine.agents.review.luck import PARADOX, RESEARCH
from engine.agents.review.turning import ground_by_era, swing
from engine.assembly import box_for
from render.catalogue import N_, _, ngettext
from render.words.hooks import Rank
from render.words.names import name
from render.words.odds import signed, unsigned, with_decimal_mark
from render.words.story import Setting, narrate
from render.words.story.lines import Line

_SOURCES = {PARADOX: N_("Paradox rolls"), RESEARCH: N_("Research rolls")}
# Lesser mistakes are told once they come to this many VP, since only their sum is reliable.
_LESSER_LOSS = 8
# An Era is named if it moved the seat this many VP against the others.
_DECISIVE = 4
# In the line of a turning point.
_MOST_DEEDS = 2


def luck_lines(review: Review) -> list[str]:
    """What the seat's rolls came to in all, and then by source. Each is rounded to half a VP."""
    if not review.luck:
        return [_("You rolled no dice.")]
    halves = {source: round(2 * vp) / 2 for source, vp in review.luck.items()}
    total = sum(halves.values())
    if not total:
        summary = _("Your rolls came out about as their odds promised.")
    elif total > 0:
        summary = _("Your rolls brought you about {vp} VP more than their odds promised.")
    else:
        summary = _("Your rolls brought you about {vp} VP less than their odds promised.")
    lines = [summary.format(vp=with_decimal_mark(f"{abs(total):g}"))]
    for source, vp in halves.items() if any(halves.values()) else ():
        title = _(_SOURCES[source]) if source in _SOURCES else name(source)
        worth = with_decimal_mark(f"{vp:+g}".replace("-", "−")) if vp else "0"
        lines.append(_("{source}: {vp} VP").format(source=title, vp=worth))
    return lines


def lesser_mistakes_lines(review: Review) -> list[str]:
    """A line on the weak decisions that are not named, if they add up to much."""
    if review.lesser_loss < _LESSER_LOSS:
        return []
    sentence = ngettext(
        "{n} smaller slip cost roughly {vp} VP more.",
        "{n} smaller slips cost roughly {vp} VP more.",
        review.lesser_mistakes,
        vp=5 * round(review.lesser_loss / 5),
    )
    return [sentence]


def turning_point_text(record: Record, review: Review, index: int, players: Sequence[str]) -> str:
    """What led to the point with this index in `review.expected`, and whom it helped or hurt.

    `players` are written as given, so escape them first.
    """
    before, after = review.expected[index - 1], review.expected[index]
    seat, vp = swing(before, after)
    events = [event for move in record.moves[before.move : after.move] for event in move.events]
    lines = narrate(events, players, Setting(box_for(record.setup, record.rules)))
    # What followed a move, such as the next Era's Paradox rolls, was not the slip.
    own = [line for line in lines if line.seat == seat and not line.era]
    if index in review.slips and own:
        # It has no figure, since a mistake's is its own loss and the chart's is against the others.
        # Translators: {what} is such as "Ann passes".
        slip = _("Era {era}, a slip: {what}")
        return slip.format(era=before.era, what=own[-1].text(explained=False))
    line = _main_line(lines, seat)
    # Translators: {vp} is signed, against the others. {what} is such as "Ann builds Factory 201".
    return _("Era {era}, {vp} VP for {player}: {what}").format(
        era=after.era if line and line.era else before.era,
        vp=signed(round(vp)),
        player=players[seat],
        what=_gist(line),
    )


def decisive_era_lines(review: Review) -> list[str]:
    """A line on the Era that did most for the seat or against it, over all of its turns."""
    course = review.expected[:-1] if review.ended_early else review.expected
    ground = ground_by_era(course, review.seat) if course else {}
    era = max(ground, key=lambda era: abs(ground[era]), default=None)
    if era is None or abs(ground[era]) < _DECISIVE:
        return []
    if ground[era] > 0:
        sentence = _("You gained the most ground in Era {era}: about {vp} VP over the whole Era.")
    else:
        sentence = _("You lost the most ground in Era {era}: about {vp} VP over the whole Era.")
    return [sentence.format(era=era, vp=round(abs(ground[era])))]


def _main_line(lines: Sequence[Line], seat: int) -> Line | None:
    """The seat's weightiest line, or else anybody's. A turn's last one leads."""
    own = [line for line in reversed(lines) if line.seat is not None]
    return max(own, key=lambda line: (line.seat == seat, line.rank, line.is_action), default=None)


def _gist(line: Line | None) -> str:
    if line is None:
        return _("A new phase begins")
    deeds = [deed for deed in line.deeds if deed.rank >= min(line.rank, Rank.NOTABLE)]
    return replace(line, deeds=deeds[:_MOST_DEEDS]).text()


def chart_lines(review: Review, players: Sequence[str]) -> list[str]:
    """The expected final scores at the start of each Era, and the real ones.

    `players` are written as given, so escape them first.
    """
    *expected, last = review.expected
    firsts: dict[int, Point] = {}
    for point in expected:
        firsts.setdefault(point.era, point)
    lines = [
        _("Final scores expected in Era {era}: {scores}").format(
            era=era, scores=_scores(point, players)
        )
        for era, point in firsts.items()
    ]
    end = _("When the game stopped: {scores}") if review.ended_early else _("In the end: {scores}")
    return [*lines, end.format(scores=_scores(last, players))]


def _scores(point: Point, players: Sequence[str]) -> str:
    pairs = zip(players, point.scores, strict=True)
    return " · ".join(f"{player} {unsigned(round(score))}" for player, score in pairs)
