"""The topic that explains each kind of question."""

from engine import View
from engine.model.steps import Step
from engine.modules.alternate_timeline import OrderWarpTiles
from engine.modules.asset_draft import DraftAssetCard
from engine.modules.doomsday.steps import MoveTracker
from engine.modules.guardians import CopyOrEnlist, Enlist
from engine.modules.pieces import LoseBreakthrough
from engine.modules.pioneers.rewards import FurtherAction, RebuildMetropolis
from engine.modules.pioneers.upgrading import UpgradePower, UpgradeSensor
from engine.modules.pioneers.venturing import CommitToAdventure, GoAdventuring, PutAdventuresUnder
from engine.rules.actions.anomalies import PlaceAnomaly, SealAnomaly
from engine.rules.actions.construct import Construct, Erect, SpendBreakthroughs
from engine.rules.actions.copying import CopyCapitalAction, CopyWorkerAction
from engine.rules.actions.gathering import NOMAD_OFFERS, Mine
from engine.rules.actions.leaders import BuyResearch, HireFromCard
from engine.rules.actions.placement import ChooseWorker, ExtraPlacement
from engine.rules.actions.recruit import Recruit
from engine.rules.actions.research import Reroll, Research, TakeBreakthrough
from engine.rules.actions.retrieve import Retrieve
from engine.rules.actions.time_travel import FocusForResources, FocusForWater, Repay, SetFocus
from engine.rules.effects import Exchange, LoseWorker, Refresh
from engine.rules.phases.action_rounds import Turn
from engine.rules.phases.power_up import ExchangeCores, PowerUp, PowerUpTogether
from engine.rules.phases.setup import ChooseEvacuation, ChooseLeader, DraftEndgameCards
from engine.rules.phases.warp import Warp
from render.words.reference.components import ASSET_CARD
from render.words.reference.library import find
from render.words.reference.topic import Topic

_QUESTIONS: dict[str, tuple[type[Step], ...]] = {
    "leader": (ChooseLeader,),
    "evacuation": (ChooseEvacuation,),
    "endgame": (DraftEndgameCards,),
    "power_up": (PowerUp, PowerUpTogether),
    "warp": (Warp,),
    "action_rounds": (Turn, ExtraPlacement),
    "worker": (ChooseWorker,),
    "construct": (Construct,),
    "superproject": (Erect, SpendBreakthroughs),
    "recruit": (Recruit,),
    "research": (Research, Reroll, TakeBreakthrough),
    "capital_action": (CopyCapitalAction, FurtherAction),
    "mine": (Mine,),
    "time_travel": (SetFocus, Repay),
    "retrieve": (Retrieve,),
    "anomaly": (PlaceAnomaly, SealAnomaly),
    "exchange": (Exchange,),
    "losing": (LoseWorker,),
    "tired": (Refresh,),
    "breakthrough": (LoseBreakthrough,),
    "112": (FocusForWater,),
    "113": (FocusForResources,),
    "quantum_chameleon": (CopyWorkerAction,),
    "wolfe": (ExchangeCores,),
    "zaida": (HireFromCard,),
    "cornella": (BuyResearch,),
    "tracker": (MoveTracker,),
    "adventure": (GoAdventuring, CommitToAdventure, PutAdventuresUnder),
    "metropolis_ruins": (RebuildMetropolis,),
    "power_upgrade": (UpgradePower,),
    "sensor_upgrade": (UpgradeSensor,),
    "guardians": (Enlist, CopyOrEnlist),
    "alternate-timeline": (OrderWarpTiles,),
    "asset-draft": (DraftAssetCard,),
}
TOPIC_OF = {step: key for key, steps in _QUESTIONS.items() for step in steps}


def present_topic(view: View) -> Topic:
    """That of the seat's question, or with none that of the phase."""
    state = view.position.state
    if view.over:
        key = "scoring"
    elif not view.options():
        key = state.phase
    else:
        match step := view.position.stack[-1][0]:
            case ChooseWorker(space):
                key = space
            case Exchange(offers) if offers == NOMAD_OFFERS:
                key = "trade"
            case Exchange() if state.phase == "power_up":
                key = "power_up"
            case CopyCapitalAction(only_if_full=True):
                key = "council"
            case _:
                key = TOPIC_OF[type(step)]
    topic = find(key)
    assert topic
    return topic


def option_topics(view: View) -> list[Topic]:
    """What the seat's options name, in their order."""
    found = {}
    for option in view.options():
        verb, _colon, subject = option.partition(":")
        if verb == "asset":
            subject = ASSET_CARD + subject
        elif verb in ("power", "focus", "amount", "adventure", "set"):
            # A number, or the face of a die.
            continue
        for topic in filter(None, map(find, (subject or verb).split("+"))):
            found[topic.key] = topic
    return list(found.values())
