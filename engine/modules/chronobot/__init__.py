"""The first Chronobot: an opponent for one player, run by a die and six tokens."""

from msgspec.structs import replace

from engine.model.box import Box
from engine.model.manifest import AllowedValues, Automaton, Module, all_public
from engine.model.position import Position
from engine.model.score import Score
from engine.model.terms import SPOTS
from engine.modules.automata import manifests, pieces
from engine.modules.automata.steps import BotSuffersAnomaly, BotWarps, in_turn_order, left_out
from engine.modules.automata.terms import SEAT
from engine.modules.chronobot import steps
from engine.modules.chronobot.actions import MOST_SUPERPROJECTS
from engine.modules.chronobot.board import CHRONOBOT, NUMBERS, PATH, TOKENS, Tokens
from engine.rules.phases.setup import ChooseLeader, DealEndgameCards
from engine.rules.phases.warp import Warp


def _equip(box: Box) -> None:
    numbers = CHRONOBOT.numbers(box)
    box.boards[PATH] = replace(
        box.boards[PATH],
        morale_start=1,
        morale_vp=numbers.morale_vp,
        supply_water=numbers.supply_water,
        time_travel_vp=numbers.time_travel_vp,
    )


def _set_up(position: Position) -> None:
    starts = sorted((p.token, p.id) for p in CHRONOBOT.numbers(position.box).positions if p.token)
    CHRONOBOT.keep(position, Tokens(tuple(place for _, place in starts)))


def _rescore(position: Position, seat: int, score: Score) -> Score:
    return replace(score, warp_tiles=0) if seat == SEAT else score


def _allowed_values(box: Box) -> AllowedValues:
    places = CHRONOBOT.numbers(box).positions
    return {
        "Tokens.places BotTokenMoved.place": {place.id for place in places},
        "BotRolled.token BotTokenMoved.token": range(1, TOKENS + 1),
        "BotRolled.action BotTokenMoved.action": {place.action for place in places},
        "BotAnomalies.change": (-1, 0, 1),
        "Built.spot": range(len(SPOTS) + MOST_SUPERPROJECTS),
        "SentOut.piece": ("exosuit",),
    }


def _is_whole(position: Position) -> bool:
    beyond = pieces.superprojects_built(position)
    return (
        len(CHRONOBOT.state(position).places) == TOKENS
        and len(beyond) <= MOST_SUPERPROJECTS
        and all(tile in position.box.superprojects for tile in beyond)
    )


_NUMBER_NOTES = {
    "chronobot": "The Chronobot's die and board.",
    "chronobot.morale_vp": "For each Morale step: its VP, and the Water that Supply costs there.",
    "chronobot.positions": (
        "Its Actions. `next` is the id that the arrow leads to, and `token` is the token that "
        "starts there."
    ),
}

MODULE = Module(
    name=CHRONOBOT.name,
    automaton=Automaton(
        name="Chronobot",
        seat=SEAT,
        levels={"beginner": ("chronobot-beginner",), "normal": (), "expert": ("chronobot-expert",)},
        usual_level="normal",
        turn=(steps.BotTurn(),),
        power_up=(steps.BotPowersUp(),),
        suffer_anomaly=(BotSuffersAnomaly(),),
    ),
    excludes=(
        *("doomsday", "pioneers", "guardians"),
        *("alternate-timeline", "asset-draft", "endgame_draft"),
    ),
    players=2,
    numbers=NUMBERS,
    number_notes=_NUMBER_NOTES,
    equip=_equip,
    steps=(BotSuffersAnomaly, steps.BotPowersUp, BotWarps, steps.BotTurn),
    events=manifests.EVENTS,
    state=Tokens,
    set_up=_set_up,
    conceal=all_public,
    rewrites={DealEndgameCards: left_out, Warp: in_turn_order},
    rescore=_rescore,
    allowed_values=_allowed_values,
    is_whole=_is_whole,
)

BEGINNER = Module(name="chronobot-beginner", needs=(MODULE.name,), excludes=("chronobot-expert",))
# A Leader is nothing but an ability, so none is chosen.
EXPERT = Module(name="chronobot-expert", needs=(MODULE.name,), rewrites={ChooseLeader: left_out})
