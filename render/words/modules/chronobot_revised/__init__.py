"""The revised Chronobot in words."""

from engine.modules.chronobot_revised import NAME
from render.catalogue import N_
from render.words.hooks import ModuleWords
from render.words.modules.automata import names, revised_board
from render.words.modules.automata import reference as shared_reference
from render.words.modules.automata import story as shared_story
from render.words.modules.automata.board import era_text
from render.words.modules.chronobot_revised import board, lobby, reference, story

WORDS = ModuleWords(
    key=NAME,
    lobby=lobby.LINES,
    solo=lobby.SOLO,
    names=names.NAMES | {NAME: N_("Revised Chronobot")},
    facts={"clock": board.facts},
    amend=board.amend,
    deeds=shared_story.DEEDS,
    retell=story.retell,
    opens_a_line=shared_story.opens_a_line,
    carries_on=story.carries_on,
    rank=shared_story.rank,
    board_name=N_("Revised Chronobot"),
    board=board.lines,
    summary=revised_board.summary,
    score_note=revised_board.score_note,
    era_text=era_text,
    ledger_lines=board.ledger_lines,
    terms=reference.TERMS,
    shared_terms=shared_reference.TERMS,
    rulings=(*shared_reference.RULINGS, *reference.RULINGS),
)
