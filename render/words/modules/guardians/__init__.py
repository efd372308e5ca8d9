"""Guardians of the Council in words."""

from engine import Event
from engine import View as View
from engine.events import SentOut
from engine.model.steps import SKIP as SKIP
from engine.model.steps import Actor as Actor
from engine.model.terms import Obstacle as Obstacle
from engine.modules.guardians import GUARDIANS, CopyOrEnlist, Enlist, GuardianEnlisted
from engine.modules.guardians import OWN_SPACE_PRICE as OWN_SPACE_PRICE
from engine.modules.guardians import Guardian as Guardian
from engine.modules.guardians import guardians as guardians
from engine.rules.actions.copying import full_capital_actions as full_capital_actions
from engine.rules.actions.placement import ChooseWorker as ChooseWorker
from engine.rules.actions.placement import occupied_hexes as occupied_hexes
from engine.rules.phases.power_up import PowerUp as PowerUp
from engine.rules.phases.power_up import PowerUpTogether as PowerUpTogether
from render.catalogue import N_, Nn_, _
from render.catalogue import ngettext as ngettext
from render.words.boards.speech import aloud as aloud
from render.words.hooks import LobbyLine, ModuleWords, Rank
from render.words.kit.choice import Choice as Choice
from render.words.kit.question import Asked as Asked
from render.words.kit.question import Question
from render.words.modules.guardians import board, choices, reference
from render.words.modules.guardians.cards import guardian_name
from render.words.names import counted as counted
from render.words.names import goods_text as goods_text
from render.words.names import name as name
from render.words.names import one_of as one_of


# Translators: What a player did, to follow their name or an earlier deed: "Ann passes". Start with
# the verb, in lower case.
def _enlisted(event: GuardianEnlisted) -> str:
    return _("enlists {guardian}").format(guardian=guardian_name(event.guardian))


def _opens_a_line(event: Event) -> bool:
    return isinstance(event, SentOut) and event.piece == "guardian"


def _rank(event: Event) -> Rank | None:
    return Rank.NOTABLE if isinstance(event, GuardianEnlisted) else None


WORDS = ModuleWords(
    key=GUARDIANS.name,
    # Translators: A variant in a menu: its name, or what it means. At most 100 characters.
    lobby={
        GUARDIANS.name: LobbyLine(
            N_("Guardians of the Council"), N_("Enlist Exosuits that need no Worker")
        )
    },
    # Translators: An item of {parts} in "Stand-in numbers, not the printed ones: {parts}."
    stand_ins=N_("the Guardians' costs"),
    names={
        "guardian": N_("Guardian"),
        "guardian_1": N_("Guardian space 1"),
        "guardian_2": N_("Guardian space 2"),
        "guardian_3": N_("Guardian space 3"),
        "guardian_4": N_("Guardian space 4"),
        "guardian_5": N_("Guardian space 5"),
        "guardian_6": N_("Guardian space 6"),
        "most_guardians": N_("Most Guardians"),
    },
    counted={"guardian": Nn_("{n} Guardian", "{n} Guardians")},
    # Translators: The object of "sends {worker} to {space}".
    with_article={"guardian": N_("a Guardian")},
    # Translators: An effect. It is put into lists, after a colon, or alone with its first letter
    # raised, so choose one verb form for all and start in lower case.
    steps={
        Enlist: N_("you may enlist a Guardian"),
        CopyOrEnlist: N_("copy a Capital Action whose spaces are full, enlist a Guardian, or both"),
    },
    questions={
        Enlist: Question(
            N_("Do you enlist a Guardian?"),
            topic="guardians",
            facts=("tired",),
            board=GUARDIANS.name,
        ),
        CopyOrEnlist: Question(
            N_("What do you ask of the World Council?"),
            topic="guardians",
            facts=("tired", "superproject"),
            board=GUARDIANS.name,
        ),
    },
    options={"enlist": choices.enlist},
    # Translators: Why the computer likes or dislikes a turn, in a list. "It" is the turn.
    reasons={"guardian": (N_("it enlists a Guardian"),)},
    reword=choices.reword,
    notes=choices.notes,
    space_text=choices.space_text,
    amend=choices.amend,
    why_closed=choices.why_closed,
    deeds={GuardianEnlisted: _enlisted},
    opens_a_line=_opens_a_line,
    rank=_rank,
    board_name=N_("Guardians"),
    board=board.lines,
    player_lines=board.player_lines,
    summary=board.summary,
    ledger_lines=board.ledger_lines,
    terms=reference.TERMS,
    components=reference.guardian_topics,
    rulings=reference.RULINGS,
    stand_in_topics=(GUARDIANS.name,),
)
