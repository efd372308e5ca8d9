"""Pioneers of New Earth in words."""

from engine.modules.pieces import LoseBreakthrough
from engine.modules.pioneers.board import PIONEERS
from engine.modules.pioneers.rewards import FurtherAction, RebuildMetropolis
from engine.modules.pioneers.upgrading import UpgradePower, UpgradeSensor
from engine.modules.pioneers.venturing import CommitToAdventure, GoAdventuring, PutAdventuresUnder
from render.catalogue import N_, Nn_
from render.words.hooks import ModuleWords
from render.words.modules import pieces
from render.words.modules.pioneers import adventures, board, choices, story

WORDS = ModuleWords(
    key=PIONEERS.name,
    names={
        "adventure": N_("Adventure"),
        "power_upgrade": N_("Power Upgrade"),
        "sensor_upgrade": N_("Sensor Upgrade"),
        "most_adventures": N_("Most Adventures"),
        **adventures.NAMES,
    },
    counted={
        "adventures": Nn_("{n} Adventure", "{n} Adventures"),
        "sensors": Nn_("{n} Sensor", "{n} Sensors"),
    },
    # Translators: An effect. It is put into lists, after a colon, or alone with its first letter
    # raised, so choose one verb form for all and start in lower case.
    steps={
        GoAdventuring: N_("go on an Adventure"),
        UpgradePower: N_("spend a Resource for lasting Power"),
        UpgradeSensor: N_("spend a Breakthrough to draw one more Adventure card from now on"),
        FurtherAction: N_("you may Construct, Recruit or Research"),
        RebuildMetropolis: N_("build a face-up Superproject or 2 buildings for free"),
        LoseBreakthrough: N_("lose a Breakthrough"),
    },
    questions={
        UpgradePower: N_("Which Resource do you turn into Power?"),
        UpgradeSensor: N_("Which Breakthrough becomes a Sensor? Each draws you one more card."),
        PutAdventuresUnder: N_("Which card goes under the deck first? It comes up again first."),
        FurtherAction: N_("Your Adventure grants a further Action. Which do you take?"),
        RebuildMetropolis: N_("What do you build for free: a Superproject, or 2 buildings?"),
        LoseBreakthrough: pieces.WHICH_BREAKTHROUGH,
    },
    about={
        **dict.fromkeys((GoAdventuring, CommitToAdventure, PutAdventuresUnder), PIONEERS.name),
        UpgradePower: PIONEERS.name,
        UpgradeSensor: PIONEERS.name,
        FurtherAction: "main",
        RebuildMetropolis: "offer",
    },
    options={
        "adventure": choices.deck,
        "attempt": choices.attempt,
        "under": choices.under,
        "upgrade": choices.upgrade,
        "sensor": choices.sensor,
        "discard": pieces.discard,
    },
    question=choices.question,
    notes=choices.notes,
    space_text=choices.space_text,
    amend=choices.amend,
    why_closed=choices.why_closed,
    deeds=story.DEEDS,
    opens_a_line=story.opens_a_line,
    is_setback=story.is_setback,
    board_name=N_("Pioneers"),
    board=board.lines,
    player_lines=board.player_lines,
    summary=board.summary,
    score_note=board.score_note,
    main_lines=board.main_lines,
    deck_lines=board.deck_lines,
    ledger_lines=board.ledger_lines,
)
