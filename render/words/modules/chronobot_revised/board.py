"""The revised Chronobot's board as text, and what it may do next."""

from collections.abc import Sequence

from engine import View
from engine.model.position import Position
from engine.modules.automata.manifests import is_on
from engine.modules.automata.terms import SEAT
from engine.modules.chronobot_revised import (
    CHRONOBOT_REVISED,
    LAST_TURN,
    NO_REBOOT,
    LoopStep,
    action_of,
    fewest_actions,
    would_fail,
)
from render.catalogue import _
from render.words.kit.choice import Choice
from render.words.kit.question import Asked
from render.words.modules.automata import revised_board as shared
from render.words.modules.automata.board import after_pass_text, place_text, ready, turns_text
from render.words.options.results.result import joined


def _outcome(position: Position, token: int) -> str:
    return shared.action_text(action_of(position, token), fails=would_fail(position, token))


# Translators: "It" is the Chronobot. {before} and {after} are numbers.
def exosuits_text(before: int, after: int) -> str:
    text = _("It powers {before} Exosuits before the Impact, and {after} after.")
    return text.format(before=before, after=after)


def lines(view: View, players: Sequence[str]) -> list[str]:
    numbers = CHRONOBOT_REVISED.numbers(view.position.box)
    skips = _("A token that reaches Reboot moves on at once.")
    return [
        *shared.holding_lines(view, players),
        *ledger_lines(view, SEAT),
        *(_step_text(view, step) for step in numbers.positions),
        *([skips] if is_on(view.position, NO_REBOOT) else []),
        shared.failure_text(numbers.failed_action_vp),
        exosuits_text(numbers.exosuits_before_impact, numbers.exosuits_after_impact),
    ]


def _step_text(view: View, step: LoopStep) -> str:
    standing = CHRONOBOT_REVISED.state(view.position).tokens
    tokens = [token for token, at in standing if at == step.id]
    return place_text(step.id, step.action, step.next, tokens)


# Translators: "It" is the Chronobot.
def ledger_lines(view: View, seat: int) -> list[str]:
    position = view.position
    if view.over:
        return []
    if not shared.is_acting(view):
        return [shared.next_roll_text(position, _outcome)]
    if not ready(view):
        if position.players[SEAT].passed:
            return [_("It has passed.")]
        return [_("It has no Exosuit left. On its next turn it tries a Time Travel, and passes.")]
    turns = CHRONOBOT_REVISED.state(position).actions_this_era
    found = [shared.next_roll_text(position, _outcome), turns_text(turns, fewest_actions(position))]
    if is_on(position, LAST_TURN):
        found.append(_("Even then it first takes one more turn."))
    return found


def facts(asked: Asked) -> list[str]:
    return shared.next_roll_fact(asked.view, _outcome) if ready(asked.view) else []


# Translators: The detail of an option in a menu, cut at 100 characters. "It" is the Chronobot.
def amend(asked: Asked, choice: Choice) -> None:
    """Tells a player who could pass what the Chronobot would do then."""
    position = asked.position
    if choice.key != "pass" or position.players[SEAT].passed:
        return
    taken = CHRONOBOT_REVISED.state(position).actions_this_era
    owed = max(0, fewest_actions(position) - taken) + is_on(position, LAST_TURN)
    if owed <= ready(asked.view):
        then = after_pass_text(owed)
    elif ready(asked.view):
        # It stops sooner if its Exosuits run out.
        then = _("The Chronobot takes up to {n} more turns, and then the Era ends").format(n=owed)
    else:
        then = _("The Chronobot tries a Time Travel, and then the Era ends")
    choice.detail = joined(choice.detail, then)
