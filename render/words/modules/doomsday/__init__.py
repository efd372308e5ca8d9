"""Doomsday in words."""

from engine.modules.doomsday.board import DOOMSDAY
from engine.modules.doomsday.steps import ConductExperiment, MoveTracker
from engine.modules.pieces import LoseBreakthrough
from render.catalogue import N_, Nn_
from render.words.hooks import ModuleWords
from render.words.modules import pieces
from render.words.modules.doomsday import board, choices, experiments, story

WORDS = ModuleWords(
    key=DOOMSDAY.name,
    names={
        "experiment": N_("Experiment"),
        # Translators: One of the two trackers on the Doomsday track.
        "save_earth": N_("Save Earth"),
        # Translators: One of the two trackers on the Doomsday track.
        "seal_fate": N_("Seal Fate"),
        "most_experiments": N_("Most Experiments"),
        **experiments.NAMES,
    },
    counted={"experiments": Nn_("{n} Experiment", "{n} Experiments")},
    # Translators: An effect. It is put into lists, after a colon, or alone with its first letter
    # raised, so choose one verb form for all and start in lower case.
    steps={ConductExperiment: N_("claim the Experiment in your Focus, and you may move a tracker")},
    questions={
        MoveTracker: N_("Do you move your Path's tracker on the Doomsday track?"),
        LoseBreakthrough: pieces.WHICH_BREAKTHROUGH,
    },
    about={MoveTracker: DOOMSDAY.name},
    options={"tracker": choices.tracker, "discard": pieces.discard},
    question=choices.question,
    notes=choices.notes,
    space_text=choices.space_text,
    amend=choices.amend,
    why_closed=choices.why_closed,
    deeds=story.DEEDS,
    news=story.NEWS,
    board_name=N_("Doomsday"),
    board=board.lines,
    player_lines=board.player_lines,
    summary=board.summary,
    era_text=board.era_text,
    deck_lines=board.deck_lines,
    ledger_lines=board.ledger_lines,
    impact_text=board.impact_text,
    evacuation_text=board.evacuation_text,
)
