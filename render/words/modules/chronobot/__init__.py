"""The Chronobot in words."""

from engine.modules.automata.terms import SEAT
from engine.modules.chronobot.board import CHRONOBOT, PATH
from engine.modules.chronobot.steps import FEWEST_TURNS
from render.catalogue import N_
from render.words.hooks import ModuleWords
from render.words.kit.choice import Choice
from render.words.kit.question import Asked
from render.words.modules.automata import names, story
from render.words.modules.automata.board import after_pass_text, era_text, ready, score_note
from render.words.modules.chronobot import board, lobby, reference
from render.words.options.results.result import joined


def _amend(asked: Asked, choice: Choice) -> None:
    """Tells a player who could pass what the Chronobot would do then."""
    if choice.key != "pass" or asked.position.players[SEAT].passed:
        return
    owed = min(FEWEST_TURNS - CHRONOBOT.state(asked.position).turns_this_era, ready(asked.view))
    choice.detail = joined(choice.detail, after_pass_text(owed))


WORDS = ModuleWords(
    key=CHRONOBOT.name,
    lobby=lobby.LINES,
    solo=lobby.SOLO,
    names=names.NAMES | {PATH: N_("Chronobot"), "supply_or_recruit": N_("Supply or Recruit")},
    # Translators: Why the computer likes or dislikes a turn, in a list. "It" is the turn.
    reasons={"chronobot": (N_("it leaves the Chronobot fewer turns"),)},
    amend=_amend,
    deeds=story.DEEDS,
    rank=story.rank,
    opens_a_line=story.opens_a_line,
    board_name=N_("Chronobot"),
    board=board.lines,
    summary=board.summary,
    score_note=score_note,
    era_text=era_text,
    ledger_lines=board.ledger_lines,
    terms=reference.TERMS,
    rulings=reference.RULINGS,
)
