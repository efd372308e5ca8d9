"""The Chronobot: an opponent for one player, run by a die and six tokens."""

from typing import TYPE_CHECKING

from msgspec.structs import replace

from engine.components.boards import SIDE_A
from engine.model.kinds import Start
from engine.model.manifest import Automaton, Module, Rewrite, all_public
from engine.model.position import Position
from engine.model.score import Score
from engine.model.steps import Step
from engine.modules.chronobot import steps
from engine.modules.chronobot.board import CHRONOBOT, NUMBERS, PATH, SEAT, Tokens
from engine.rules.actions.anomalies import PlaceAnomaly
from engine.rules.actions.retrieve import Retrieve
from engine.rules.phases.action_rounds import Turn
from engine.rules.phases.power_up import PowerUp
from engine.rules.phases.setup import ChooseLeader, DealEndgameCards
from engine.rules.phases.warp import Warp

if TYPE_CHECKING:
    from engine.model.box import Box


def _equip(box: "Box") -> None:
    numbers = CHRONOBOT.numbers(box)
    box.automata[SEAT] = PATH
    box.starts[PATH] = Start(assets=(), active=(), tired=())
    box.boards[PATH] = replace(
        SIDE_A,
        morale_start=1,
        morale_vp=numbers.morale_vp,
        supply_water=numbers.supply_water,
        time_travel_vp=numbers.time_travel_vp,
        uses_abilities=False,
    )


def _set_up(position: Position) -> None:
    starts = sorted((p.token, p.id) for p in CHRONOBOT.numbers(position.box).positions if p.token)
    CHRONOBOT.keep(position, Tokens(tuple(place for _, place in starts)))


def _for_the_bot(*own: Step) -> Rewrite:
    return lambda step, actor: own if actor.seat == SEAT else (step,)


def _rescore(position: Position, seat: int, score: Score) -> Score:
    return replace(score, warp_tiles=0) if seat == SEAT else score


MODULE = Module(
    name=CHRONOBOT.name,
    automaton=Automaton(
        name="Chronobot",
        seat=SEAT,
        levels={"beginner": ("chronobot-beginner",), "normal": (), "expert": ("chronobot-expert",)},
        usual_level="normal",
    ),
    excludes=(
        *("doomsday", "pioneers", "guardians"),
        *("alternate-timeline", "asset-draft", "endgame_draft"),
    ),
    players=2,
    numbers=NUMBERS,
    equip=_equip,
    state=Tokens,
    set_up=_set_up,
    conceal=all_public,
    rewrites={
        DealEndgameCards: lambda step, actor: (),
        PlaceAnomaly: _for_the_bot(steps.BotSuffersAnomaly()),
        Retrieve: _for_the_bot(),
        PowerUp: _for_the_bot(steps.BotPowersUp()),
        Warp: lambda step, actor: (steps.BotWarps(True), step, steps.BotWarps(False)),
        Turn: _for_the_bot(steps.BotTurn()),
    },
    rescore=_rescore,
)

BEGINNER = Module(name="chronobot-beginner", needs=(MODULE.name,), excludes=("chronobot-expert",))
# A Leader is nothing but an ability, so none is chosen.
EXPERT = Module(
    name="chronobot-expert", needs=(MODULE.name,), rewrites={ChooseLeader: lambda step, actor: ()}
)
