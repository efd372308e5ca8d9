"""The score sheet and its chart."""

from collections.abc import Sequence

from engine import Setup, View
from engine.model.score import CATEGORIES
from render.catalogue import _
from render.words.boards.speech import listing, number, points
from render.words.hooks import has_tie_break, in_play
from render.words.names import SCORE_CATEGORIES, all_of, name


def category_name(setup: Setup, category: str) -> str:
    """What a row of the score sheet is called in this game."""
    own = (words.score_rows.get(category) for words in in_play(setup))
    return _(next(filter(None, own), SCORE_CATEGORIES[category]))


def score_lines(view: View, players: Sequence[str]) -> list[str]:
    """A line for each player, the leader first."""
    scores = view.scores()
    ranked = sorted(enumerate(scores), key=lambda it: (it[1].total, it[1].tie_break), reverse=True)
    lines = []
    for seat, score in ranked:
        by_category = {category: getattr(score, category) for category in CATEGORIES}
        listed = listing(
            f"{category_name(view.setup, k)} {number(vp)}" for k, vp in by_category.items() if vp
        )
        parts = [f"{players[seat]} {points(score.total)}: {listed}."]
        if cards := all_of(map(name, score.endgame_cards_won)):
            parts.append(
                # Translators: A player won those Endgame cards.
                (_("Won {cards}.") if view.over else _("Would win {cards}.")).format(cards=cards)
            )
        parts += filter(None, (words.score_note(view, seat) for words in in_play(view.setup)))
        is_tied = sum(other.total == score.total for other in scores) > 1
        if is_tied and has_tie_break(view.position.box):
            water, resources = score.tie_break
            text = _("Tie-break: {water} Water, then {resources} in Resources.")
            parts.append(text.format(water=water, resources=resources))
        lines.append(" ".join(parts))
    return lines


def era_score_lines(
    by_era: Sequence[Sequence[int]], players: Sequence[str], *, over: bool = True
) -> list[str]:
    """The score chart. `by_era[i][seat]` is a seat's total in Era i + 1, the last one so far."""
    lines = []
    by_seat = zip(*by_era, strict=True)
    for who, totals in zip(players, by_seat, strict=False):
        # Translators: A player's score. {vp} is such as "12 VP".
        after, during = _("{vp} after Era {era}"), _("{vp} in Era {era}")
        steps = []
        for era, vp in enumerate(totals, 1):
            text = after if over or era < len(totals) else during
            steps.append(text.format(vp=points(vp), era=era))
        lines.append(_("{who}: {scores}.").format(who=who, scores=listing(steps)))
    return lines
