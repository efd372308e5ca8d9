"""Words that several modules share."""

from engine.model.terms import SHAPES, shape_of
from engine.modules.pieces import LoseBreakthrough
from engine.rules.actions.placement import ChooseWorker
from render.catalogue import N_, _
from render.words.kit.choice import Choice
from render.words.kit.question import Asked, Question
from render.words.names import counted, name
from render.words.options.option import Option
from render.words.options.results.result import joined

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


def note_lost_breakthroughs(asked: Asked, choice: Choice) -> None:
    """Adds to a whole move's terms the Breakthroughs that it will ask the player to give up."""
    if not (isinstance(asked, Option) and choice.complete and asked.looks_ahead):
        return
    if count := sum(isinstance(step, LoseBreakthrough) for step, _actor in asked.ends[0].pending):
        loss = _("lose {goods}").format(goods=counted("breakthroughs", count))
        choice.terms = joined(choice.terms, loss)
