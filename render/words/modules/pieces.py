"""Words that several modules share."""

from engine.model.terms import CAPITAL_ACTIONS, SHAPES, shape_of
from engine.rules.actions.placement import ChooseWorker
from render.catalogue import N_, _
from render.words.kit.choice import Choice
from render.words.kit.question import Asked, Question
from render.words.names import name
from render.words.options.spaces import capital_action_text

WHICH_BREAKTHROUGH = Question(
    N_("Which Breakthrough do you give up?"), topic="breakthrough", facts=("superprojects",)
)


# Translators: "It" is a Breakthrough that the player gives up.
def breakthrough_loss_text(asked: Asked, tile: str) -> str:
    """What parting with a Breakthrough does to the player's score."""
    shapes = [shape_of(held) for held in asked.player.breakthroughs]
    if shapes.count(shape_of(tile)) == min(map(shapes.count, SHAPES)):
        return _("It no longer scores, and that breaks a set of three shapes")
    return _("It no longer scores")


def discard(asked: Asked, tile: str) -> Choice:
    return Choice(name=name(tile), detail=breakthrough_loss_text(asked, tile), icon="research")


def is_sending_to(asked: Asked, space: str) -> bool:
    """Whether the question is which Worker goes to this space."""
    return isinstance(asked.step, ChooseWorker) and asked.step.space == space


def explain_capital_action(asked: Asked, choice: Choice) -> None:
    """Gives an option that copies a Capital Action that Action's detail, if it has none."""
    kind, _colon, action = choice.key.partition(":")
    if kind == "copy" and action in CAPITAL_ACTIONS:
        choice.detail = choice.detail or capital_action_text(asked.position, action)
