"""Each kind of question of the base game: its words, its topic and the board that helps."""

from engine.model.steps import Step
from engine.rules.actions.construct import Construct, Erect, SpendBreakthroughs
from engine.rules.actions.copying import CopyCapitalAction, CopyWorkerAction
from engine.rules.actions.gathering import Mine
from engine.rules.actions.leaders import BuyResearch, HireFromCard
from engine.rules.actions.placement import ChooseWorker, ExtraPlacement
from engine.rules.actions.recruit import Recruit
from engine.rules.actions.research import Reroll, Research, TakeBreakthrough
from engine.rules.actions.time_travel import FocusForResources, FocusForWater, Repay, SetFocus
from engine.rules.anomalies import PlaceAnomaly, SealAnomaly
from engine.rules.effects import Exchange, LoseWorker, Refresh
from engine.rules.phases.action_rounds import Turn
from engine.rules.phases.power_up import ExchangeCores, PowerUp, PowerUpTogether
from engine.rules.phases.setup import ChooseEvacuation, ChooseLeader, DraftEndgameCards
from engine.rules.phases.warp import Warp
from engine.rules.retrieve import Retrieve
from render.catalogue import N_, _
from render.words.hooks import WORDS
from render.words.kit.question import Asked, Fact, Question
from render.words.names import name


def _which_worker(asked: Asked) -> str:
    assert isinstance(asked.step, ChooseWorker)
    return _("Which Worker goes to {space}?").format(space=name(asked.step.space))


def _where_to_build(asked: Asked) -> str:
    assert isinstance(asked.step, Erect)
    return _("Where does {tile} go?").format(tile=name(asked.step.tile))


def _which_face(asked: Asked) -> str:
    if any("/" in key for key in asked.view.options()):
        return _("Set both dice to pick a Breakthrough, or set one and roll the other.")
    return _("Which face do you set? The other die is rolled.")


def _which_die(asked: Asked) -> str:
    assert isinstance(asked.step, Reroll)
    # Translators: Such as "Circle" and "Genetics". No such Breakthrough is left.
    text = _("The dice show {shape} and {icon}, which is sold out. Which do you reroll?")
    return text.format(shape=name(asked.step.shape), icon=name(asked.step.icon))


def _which_to_retrieve(asked: Asked) -> str:
    question = _("Which Warp tile do you take back for free?")
    if asked.position.state.phase in ("paradox", "warp"):
        return f"{_('You have suffered an Anomaly.')} {question}"
    return question


def _which_offer(asked: Asked) -> str:
    step = asked.step
    assert isinstance(step, Exchange)
    if not any(offer.pay for offer in step.offers):
        return _("What do you take?")
    if step.optional and asked.position.state.phase == "clean_up" and asked.player.leader:
        return _("Do you use the ability of {leader}?").format(leader=name(asked.player.leader))
    if step.optional:
        return _("Do you take one of these?")
    if any(offer.gain for offer in step.offers):
        return _("Which do you take?")
    for later, _actor in asked.position.stack:
        if isinstance(later, Erect):
            return _("How do you pay for {tile}?").format(tile=name(later.tile))
    return _("How do you pay?")


_FOR_A_TURN: tuple[Fact, ...] = ("clock", "tired", "morale", "debts", "open_evacuation")
_FOR_AN_ERA: tuple[Fact, ...] = ("clock", "offer", "pools", "tired", "open_evacuation")
_FOR_RESEARCH: tuple[Fact, ...] = ("superprojects", "breakthroughs", "dice")

_QUESTIONS: dict[type[Step], Question] = {
    BuyResearch: Question(
        N_("Do you pay for your Leader's Research?"),
        topic="cornella",
        facts=("superprojects", "breakthroughs"),
    ),
    ChooseEvacuation: Question(
        N_("Choose your Evacuation condition."),
        topic="evacuation",
        facts=("endgame_cards",),
        board="timeline",
        # Translators: What a player has to do next, as the channel is told.
        task=N_("Choose an Evacuation condition"),
    ),
    ChooseLeader: Question(
        N_("Choose your Leader."),
        topic="leader",
        facts=("evacuation_terms", "endgame_cards"),
        # Translators: What a player has to do next, as the channel is told.
        task=N_("Choose a Leader"),
    ),
    ChooseWorker: Question(_which_worker, topic="worker", facts=("tired", "debts")),
    Construct: Question(
        N_("What do you build?"),
        topic="construct",
        facts=("superproject", "evacuation", "debts"),
        board="offer",
    ),
    CopyCapitalAction: Question(
        N_("Which Action do you take?"),
        topic="capital_action",
        facts=("superproject", "breakthroughs", "open_evacuation"),
        board="main",
    ),
    CopyWorkerAction: Question(
        N_("Which Worker Action do you copy?"), topic="quantum_chameleon", facts=_FOR_A_TURN
    ),
    DraftEndgameCards: Question(
        N_("Which Endgame cards do you keep? Each pays 3 VP to whoever leads."),
        topic="endgame",
        facts=("evacuation_terms",),
        board="timeline",
        # Translators: What a player has to do next, as the channel is told.
        task=N_("Draft Endgame cards"),
    ),
    Erect: Question(_where_to_build, topic="superproject", facts=("evacuation",)),
    Exchange: Question(_which_offer, topic="exchange", facts=("prices", "debts")),
    ExchangeCores: Question(N_("Do you buy or sell Energy Cores?"), topic="wolfe"),
    ExtraPlacement: Question(
        N_("Where do you place the extra Worker?"), topic="action_rounds", facts=_FOR_A_TURN
    ),
    FocusForResources: Question(
        N_("How much do you pay, and so how far do you travel?"),
        topic="113",
        facts=("debts",),
        board="timeline",
    ),
    FocusForWater: Question(
        N_("Which Era do you Focus on?"),
        topic="112",
        facts=("superprojects", "breakthroughs"),
        board="timeline",
    ),
    HireFromCard: Question(
        N_("Does your Leader hire a Worker?"), topic="zaida", facts=("tired", "evacuation_terms")
    ),
    LoseWorker: Question(
        N_("Which Worker do you lose?"), topic="losing", facts=("debts", "evacuation_terms")
    ),
    Mine: Question(
        N_("Which Resource do you take from the pool?"),
        topic="mine",
        facts=("prices", "debts"),
        board="main",
    ),
    PlaceAnomaly: Question(
        N_("You suffer an Anomaly. Where does it go?"),
        topic="anomaly",
        facts=("prices", "evacuation"),
    ),
    PowerUp: Question(
        N_("How many Exosuits do you power up? Each takes one Worker to the Main board."),
        topic="power_up",
        board="offer",
        facts=_FOR_AN_ERA,
    ),
    PowerUpTogether: Question(
        N_("How many Exosuits do you power up? All choose at once."),
        topic="power_up",
        board="offer",
        facts=_FOR_AN_ERA,
    ),
    Recruit: Question(
        N_("Whom do you recruit?"),
        topic="recruit",
        facts=("tired", "debts", "evacuation_terms"),
        board="main",
    ),
    Refresh: Question(N_("Do you wake your Tired Workers?"), topic="tired", facts=("tired",)),
    Repay: Question(
        N_("Do you repay a Warp tile? That is a step on the Time Travel track."),
        topic="time_travel",
        facts=("debts",),
        board="timeline",
    ),
    Reroll: Question(_which_die, topic="research", facts=_FOR_RESEARCH),
    Research: Question(_which_face, topic="research", facts=_FOR_RESEARCH),
    Retrieve: Question(
        _which_to_retrieve,
        topic="retrieve",
        facts=("debts",),
        board="timeline",
    ),
    SealAnomaly: Question(N_("Which Anomaly do you seal?"), topic="anomaly", facts=("prices",)),
    SetFocus: Question(
        N_("Which Era do you Focus on?"),
        topic="time_travel",
        facts=("superprojects", "breakthroughs"),
        board="timeline",
    ),
    SpendBreakthroughs: Question(
        N_("Which Breakthroughs do you spend?"),
        topic="superproject",
        facts=("superprojects", "breakthroughs"),
    ),
    TakeBreakthrough: Question(
        N_("You rolled the wildcard. Which Breakthrough do you take?"),
        topic="research",
        facts=("superprojects", "breakthroughs"),
    ),
    Turn: Question(
        N_("Your turn: place a Worker, or pass."),
        topic="action_rounds",
        facts=(*_FOR_A_TURN, "unaffordable"),
    ),
    Warp: Question(
        N_("Warp: borrow up to two things from your future, in secret."),
        topic="warp",
        facts=("clock", "offer", "superproject", "pools", "tired", "debts", "open_evacuation"),
        board="offer",
    ),
}


def question_for(kind: type[Step]) -> Question:
    """The words for a kind of step that asks something. Raises `KeyError` if it has none."""
    return WORDS.look_up(lambda words: words.questions, kind) or _QUESTIONS[kind]
