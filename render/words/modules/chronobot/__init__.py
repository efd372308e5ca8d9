"""The Chronobot in words."""

from engine.modules.automata.events import BotRolled, BotWarped
from engine.modules.automata.terms import SEAT
from engine.modules.chronobot.board import CHRONOBOT, PATH
from engine.modules.chronobot.steps import FEWEST_TURNS
from render.catalogue import N_, _, ngettext
from render.words.hooks import ModuleWords
from render.words.kit.choice import Choice
from render.words.kit.question import Asked
from render.words.modules.automata import names, story
from render.words.modules.chronobot import board, lobby, reference
from render.words.options.results.result import joined


def _amend(asked: Asked, choice: Choice) -> None:
    """Tells a player who could pass what the Chronobot would do then."""
    if choice.key != "pass" or asked.position.players[SEAT].passed:
        return
    owed = min(
        FEWEST_TURNS - CHRONOBOT.state(asked.position).turns_this_era, board.ready(asked.view)
    )
    then = _("Ends the Era for the Chronobot too")
    if owed > 0:
        then = ngettext(
            "The Chronobot takes {n} more turn, and then the Era ends",
            "The Chronobot takes {n} more turns, and then the Era ends",
            owed,
        )
    choice.detail = joined(choice.detail, then)


WORDS = ModuleWords(
    key=CHRONOBOT.name,
    lobby=lobby.LINES,
    solo=lobby.SOLO,
    names=names.NAMES | {PATH: N_("Chronobot"), "supply_or_recruit": N_("Supply or Recruit")},
    counted=names.COUNTED,
    # Translators: Why the computer likes or dislikes a turn, in a list. "It" is the turn.
    reasons={"chronobot": (N_("it leaves the Chronobot fewer turns"),)},
    amend=_amend,
    deeds=story.DEEDS,
    rank=story.rank,
    opens_a_line=lambda event: isinstance(event, BotRolled | BotWarped),
    board_name=N_("Chronobot"),
    board=board.lines,
    summary=board.summary,
    score_note=board.score_note,
    era_text=board.era_text,
    ledger_lines=board.ledger_lines,
    terms=reference.TERMS,
    rulings=reference.RULINGS,
)
