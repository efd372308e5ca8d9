"""Pioneers of New Earth in words."""

from engine.modules.pieces import LoseBreakthrough
from engine.modules.pioneers.board import PIONEERS
from engine.modules.pioneers.rewards import AdvanceTimeTravel, FurtherAction, RebuildMetropolis
from engine.modules.pioneers.upgrading import UpgradePower, UpgradeSensor
from engine.modules.pioneers.venturing import (
    CommitToAdventure,
    GoAdventuring,
    OfferBenefit,
    PutAdventuresUnder,
)
from render.catalogue import N_, Nn_, ngettext
from render.words.hooks import LobbyLine, ModuleWords
from render.words.kit.question import Question
from render.words.modules import pieces
from render.words.modules.pioneers import adventures, board, choices, reference, story

WORDS = ModuleWords(
    key=PIONEERS.name,
    # Translators: A variant in a menu: its name, or what it means. At most 100 characters.
    lobby={
        PIONEERS.name: LobbyLine(
            N_("Pioneers of New Earth"), N_("Upgrade your Exosuits and go on Adventures")
        )
    },
    # Translators: An item of {parts} in "Stand-in numbers, not the printed ones: {parts}."
    stand_ins=N_("the Upgrade boards"),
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
        AdvanceTimeTravel: lambda step: ngettext(
            "gain {n} Time Travel step", "gain {n} Time Travel steps", step.steps
        ),
    },
    questions={
        GoAdventuring: Question(choices.which_deck, topic="adventure", board=PIONEERS.name),
        CommitToAdventure: Question(choices.which_card, topic="adventure", board=PIONEERS.name),
        PutAdventuresUnder: Question(
            N_("Which card goes under the deck first? It comes up again first."),
            topic="adventure",
            board=PIONEERS.name,
        ),
        OfferBenefit: Question(choices.whether_benefit, topic="adventure", board=PIONEERS.name),
        UpgradePower: Question(
            N_("Which Resource do you turn into Power?"),
            topic="power_upgrade",
            facts=("prices", "debts"),
            board=PIONEERS.name,
        ),
        UpgradeSensor: Question(
            N_("Which Breakthrough becomes a Sensor? Each draws you one more card."),
            topic="sensor_upgrade",
            facts=("superprojects",),
            board=PIONEERS.name,
        ),
        FurtherAction: Question(
            N_("Your Adventure grants a further Action. Which do you take?"),
            topic="capital_action",
            facts=("superproject", "breakthroughs", "open_evacuation"),
            board="main",
        ),
        RebuildMetropolis: Question(
            N_("What do you build for free: a Superproject, or 2 buildings?"),
            topic="metropolis_ruins",
            facts=("evacuation", "debts"),
            board="offer",
        ),
        LoseBreakthrough: pieces.WHICH_BREAKTHROUGH,
    },
    options={
        "adventure": choices.deck,
        "attempt": choices.attempt,
        "under": choices.under,
        "benefit": choices.benefit,
        "upgrade": choices.upgrade,
        "sensor": choices.sensor,
        "discard": pieces.discard,
    },
    # Translators: Why the computer likes or dislikes a turn, in a list. "It" is the turn.
    reasons={"adventure": (N_("the Adventure may pay off"),)},
    reword=choices.reword,
    notes=choices.notes,
    space_text=choices.space_text,
    amend=choices.amend,
    why_closed=choices.why_closed,
    deeds=story.DEEDS,
    rank=story.rank,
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
    terms=reference.TERMS,
    components=reference.adventure_topics,
    rulings=reference.RULINGS,
    stand_in_topics=("power_upgrade", "sensor_upgrade"),
)
