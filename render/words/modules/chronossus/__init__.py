"""The Chronossus in words."""

from engine.modules.chronossus.board import NAME
from render.catalogue import N_
from render.words.hooks import ModuleWords
from render.words.modules.automata import names
from render.words.modules.automata.reference import TERMS as SHARED_TERMS
from render.words.modules.chronossus import (
    board,
    lobby,
    objectives,
    reference,
    story,
    tiles,
    with_modules,
)

WORDS = ModuleWords(
    key=NAME,
    lobby=lobby.LINES,
    solo=lobby.SOLO,
    # Translators: An item of {parts} in "Stand-in numbers, not the printed ones: {parts}."
    stand_ins=N_("the top VP of the Solo Objectives for spots and for range"),
    names=names.NAMES | tiles.NAMES | {NAME: N_("Chronossus")},
    counted=tiles.COUNTED,
    # Translators: Why the computer likes or dislikes a turn, in a list. "It" is the turn.
    reasons={
        "solo_objectives": (
            N_("it helps on your Solo Objectives"),
            N_("it slips on your Solo Objectives"),
        )
    },
    notes=with_modules.notes,
    facts={"clock": board.facts, "endgame_cards": objectives.facts},
    amend=board.amend,
    deeds=story.DEEDS,
    news=story.NEWS,
    retell=story.retell,
    opens_a_line=story.opens_a_line,
    carries_on=story.carries_on,
    rank=story.rank,
    board_name=N_("Chronossus"),
    board=board.lines,
    on_other_boards=with_modules.BOARDS,
    score_rows={"endgame_cards": objectives.TITLE},
    player_lines=board.player_lines,
    summary=board.summary,
    score_note=board.score_note,
    era_text=board.era_text,
    ledger_lines=board.ledger_lines,
    terms=reference.TERMS,
    shared_terms=SHARED_TERMS,
    components=reference.component_topics,
    rulings=reference.RULINGS,
    stand_in_topics=("solo_objective",),
)
