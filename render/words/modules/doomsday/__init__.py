"""Doomsday in words."""

from engine.modules.doomsday import PLANNED_EXPERIMENTS
from engine.modules.doomsday.board import DOOMSDAY
from engine.modules.doomsday.steps import ConductExperiment, MoveTracker
from engine.modules.pieces import LoseBreakthrough
from render.catalogue import N_, Nn_
from render.words.hooks import LobbyLine, ModuleWords
from render.words.kit.question import Question
from render.words.modules import pieces
from render.words.modules.doomsday import board, choices, experiments, reference, story

WORDS = ModuleWords(
    key=DOOMSDAY.name,
    # Translators: A variant in a menu: its name, or what it means. At most 100 characters.
    lobby={
        DOOMSDAY.name: LobbyLine(
            N_("Doomsday"), N_("Experiments move the Impact, or even prevent it")
        ),
        PLANNED_EXPERIMENTS.name: LobbyLine(
            N_("Planned Experiments"),
            N_("With Doomsday: the next Level 2 Experiment is face up, and comes at once"),
            term="experiment",
        ),
    },
    # Translators: An item of {parts} in "Stand-in numbers, not the printed ones: {parts}."
    stand_ins=N_("Doomsday's track symbols and dice"),
    advice={"pioneers": N_("The rulebook allows Doomsday with Pioneers, but advises against it.")},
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
        MoveTracker: Question(
            N_("Do you move your Path's tracker on the Doomsday track?"),
            topic="tracker",
            board=DOOMSDAY.name,
        ),
        LoseBreakthrough: pieces.WHICH_BREAKTHROUGH,
    },
    options={"tracker": choices.tracker, "discard": pieces.discard},
    reword=choices.reword,
    notes=choices.notes,
    space_text=choices.space_text,
    amend=choices.amend,
    why_closed=choices.why_closed,
    deeds=story.DEEDS,
    news=story.NEWS,
    rank=story.rank,
    ends_game=story.ends_game,
    board_name=N_("Doomsday"),
    board=board.lines,
    player_lines=board.player_lines,
    summary=board.summary,
    era_text=board.era_text,
    deck_lines=board.deck_lines,
    ledger_lines=board.ledger_lines,
    impact_text=board.impact_text,
    evacuation_text=board.evacuation_text,
    terms=reference.TERMS,
    components=reference.experiment_topics,
    rulings=reference.RULINGS,
    stand_in_topics=(DOOMSDAY.name,),
)
