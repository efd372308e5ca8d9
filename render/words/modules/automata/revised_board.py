"""What the revised Chronobot's board and the Chronossus's have in common, as text."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from fractions import Fraction

from engine import View
from engine.model.position import Position
from engine.modules.automata.revised import TOKENS, chance_of, numbers_of
from engine.modules.automata.terms import SEAT
from render.catalogue import _
from render.words.boards.holdings import identity
from render.words.boards.speech import listing, points
from render.words.modules.automata import board
from render.words.names import name, one_of
from render.words.odds import percent_text

# What would come of a roll of this token's number, in words.
Outcome = Callable[[Position, int], str]


# Translators: About a solo opponent. {held} is a bare number; most others are amounts: "1 of 3
# Paradoxes".
def summary(view: View, seat: int) -> str:
    if seat != SEAT:
        return ""
    return _(
        "Holds {stock}. Exosuits out on: {spaces}. {travels}, "
        "{held} of {paradoxes}, {anomalies}, {breakthroughs}. Warp tiles: {tiles}."
    ).format(**board.holdings(view))


# Translators: "It" is the solo opponent. {track} is a list of numbers; {vp} is such as "4 VP".
def holding_lines(view: View, players: Sequence[str]) -> list[str]:
    """Who it is, what it has, and what that scores."""
    numbers, step = numbers_of(view.position.box), view.position.players[SEAT].time_travel
    return [
        identity(view, players, SEAT),
        summary(view, SEAT),
        *board.gathered_lines(view),
        _("Its Time Travel is worth {vp}. By step: {track}.").format(
            vp=points(numbers.time_travel_vp[step]), track=listing(map(str, numbers.time_travel_vp))
        ),
        _("It trades one of each Worker, or one of each Resource, for {vp} VP.").format(
            vp=numbers.set_vp
        ),
        _("A die picks a token. It takes that token's Action, and the token moves on."),
    ]


def failure_text(vp: int) -> str:
    return _("An Action that it cannot take gives it {goods}.").format(goods=points(vp))


def action_text(action: str, *, fails: bool) -> str:
    # Translators: Among what a solo opponent's next roll would do.
    return _("{action} (it would fail)").format(action=name(action)) if fails else name(action)


def _by_outcome(position: Position, outcome: Outcome) -> list[tuple[str, list[int], str]]:
    """Each outcome of its next roll, with the faces that bring it and their chance."""
    tokens: dict[str, list[int]] = defaultdict(list)
    for token in TOKENS:
        if chance_of(position.box, token):
            tokens[outcome(position, token)].append(token)
    return [
        (text, faces, percent_text(sum((chance_of(position.box, f) for f in faces), Fraction())))
        for text, faces in tokens.items()
    ]


def next_roll_text(position: Position, outcome: Outcome) -> str:
    """What each roll would do, and its chance."""
    rolls = "; ".join(
        # Translators: What a roll of the die would do: "on 2 or 5 (33.3%), Recruit".
        _("on {faces} ({chance}), {action}").format(
            faces=one_of(map(str, faces)), chance=chance, action=text
        )
        for text, faces, chance in _by_outcome(position, outcome)
    )
    return _("Its next roll: {rolls}.").format(rolls=rolls)


def next_roll_fact(view: View, outcome: Outcome) -> list[str]:
    """The same for the panel, while it is still to take a turn in these Action rounds."""
    position = view.position
    if position.state.phase != "action_rounds" or position.players[SEAT].passed:
        return []
    rolls = (f"{text} {chance}" for text, _faces, chance in _by_outcome(position, outcome))
    # Translators: The bold lead of a line of facts, which goes on with Actions and their chances.
    return [f"**{_('Your opponent next')}** {' · '.join(rolls)}"]


def is_acting(view: View) -> bool:
    return view.position.state.phase == "action_rounds"


# Translators: "It" is the solo opponent.
def score_note(view: View, seat: int) -> str:
    is_tied = len({score.total for score in view.scores()}) == 1
    tie = _("It wins a tie.") if is_tied and seat == SEAT else ""
    return f"{board.score_note(view, seat)} {tie}".strip()
