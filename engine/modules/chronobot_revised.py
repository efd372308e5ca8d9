"""The revised Chronobot: four Command tokens on two loops, and five ways to be harder."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, Struct

from engine.corrections.overlay import Unfit
from engine.corrections.schema import Count, Numbers
from engine.events import Passed, PoweredUp
from engine.model.box import Box
from engine.model.goods import goods
from engine.model.manifest import AllowedValues, Automaton, Module, Own, all_public
from engine.model.position import Position
from engine.model.steps import Actor, Effect
from engine.modules.automata import manifests, revised
from engine.modules.automata.events import BotFailed, BotRolled, BotTokenMoved
from engine.modules.automata.manifests import is_on
from engine.modules.automata.revised import TOKENS, Exosuits, RevisedNumbers, Token
from engine.modules.automata.steps import BotSuffersAnomaly, BotWarps, in_turn_order, left_out
from engine.modules.automata.terms import RIVAL, SEAT, RevisedAction
from engine.rules.holdings import gain
from engine.rules.phases.setup import ChooseLeader, DealEndgameCards
from engine.rules.phases.warp import Warp

NAME = "chronobot-revised"
MOST_ON_A_STEP = 2


class LoopStep(Numbers, frozen=True, omit_defaults=True):
    """One step of a loop: the Action there, and where the arrow leads."""

    id: Count
    action: RevisedAction
    next: Count
    # The token that starts here.
    token: Token | None = None


class RevisedChronobotNumbers(RevisedNumbers, frozen=True):
    exosuits_before_impact: Exosuits
    exosuits_after_impact: Exosuits
    # It takes so many Actions in an Era even if the player has passed. The second is an option's.
    fewest_actions: Count
    fewest_actions_if_harder: Count
    positions: Annotated[tuple[LoopStep, ...], Meta(max_length=16)]

    def __post_init__(self) -> None:
        ids = [step.id for step in self.positions]
        if len(set(ids)) < len(ids) or any(step.next not in ids for step in self.positions):
            raise Unfit("positions", "each needs an id of its own, and a next that exists")
        if tuple(sorted(step.token for step in self.positions if step.token)) != TOKENS:
            raise Unfit("positions", "each token from 2 to 5 must start on exactly one of them")

    def step(self, step_id: int) -> LoopStep:
        return next(step for step in self.positions if step.id == step_id)


NUMBERS = RevisedChronobotNumbers(
    die=(2, 3, 3, 4, 4, 5),
    time_travel_vp=(0, 2, 4, 6, 8, 10, 12),
    failed_action_vp=1,
    recruit_vp=1,
    set_vp=5,
    exosuits_before_impact=6,
    exosuits_after_impact=4,
    fewest_actions=3,
    fewest_actions_if_harder=6,
    positions=(
        LoopStep(1, "construct_life_support", next=2, token=3),
        LoopStep(2, "time_travel", next=3),
        LoopStep(3, "construct_superproject", next=4),
        LoopStep(4, "remove_anomaly", next=1),
        LoopStep(5, "mine", next=6),
        LoopStep(6, "construct_power_plant", next=7, token=4),
        LoopStep(7, "recruit", next=8),
        LoopStep(8, "construct_factory", next=9, token=2),
        LoopStep(9, "reboot", next=10),
        LoopStep(10, "genius_or_research", next=11),
        LoopStep(11, "construct_lab", next=12),
        LoopStep(12, "research", next=5, token=5),
    ),
)


class Loops(Struct, frozen=True):
    """The module's state: where the tokens stand, and how far its Era has come."""

    # Each token and its step's id. Of two on one step, the later lies on top.
    tokens: tuple[tuple[int, int], ...]
    actions_this_era: int = 0
    # Whether it has had the further turn that an option gives it after the player's pass.
    had_last_turn: bool = False

    def step_of(self, token: int) -> int:
        return dict(self.tokens)[token]


CHRONOBOT_REVISED: Own[Loops, RevisedChronobotNumbers] = Own(NAME)

_option = manifests.options_of(NAME)
COUNCIL = _option("council", equip=manifests.close_right_council)
# A Leader is nothing but an ability, so none is chosen.
NO_LEADER = _option("no-leader", rewrites={ChooseLeader: left_out})
NO_REBOOT = _option("no-reboot")
LAST_TURN = _option("last-turn")
MORE_ACTIONS = _option("more-actions")
OPTIONS = (COUNCIL, NO_LEADER, NO_REBOOT, LAST_TURN, MORE_ACTIONS)


def action_of(position: Position, token: int) -> RevisedAction:
    """What it does if the die shows this token's number."""
    step_id = CHRONOBOT_REVISED.state(position).step_of(token)
    return CHRONOBOT_REVISED.numbers(position.box).step(step_id).action


def would_fail(position: Position, token: int) -> bool:
    """Whether a roll of this token's number is sure to be a Failed Action, as things stand."""
    action = revised.ACTIONS[action_of(position, token)]
    return bool(position.players[SEAT].exosuits) and revised.fails_now(position, action)


def fewest_actions(position: Position) -> int:
    numbers = CHRONOBOT_REVISED.numbers(position.box)
    is_harder = is_on(position, MORE_ACTIONS)
    return numbers.fewest_actions_if_harder if is_harder else numbers.fewest_actions


class RevisedBotPowersUp(Effect, frozen=True):
    """Powers its Exosuits, for nothing."""

    def run(self, position: Position, actor: Actor) -> None:
        numbers, after = CHRONOBOT_REVISED.numbers(position.box), position.state.after_impact
        count = numbers.exosuits_after_impact if after else numbers.exosuits_before_impact
        position.players[SEAT].exosuits = count
        CHRONOBOT_REVISED.update(position, actions_this_era=0, had_last_turn=False)
        position.emit(PoweredUp(SEAT, count))


class RevisedBotTurn(Effect, frozen=True):
    """Its turn: it rolls for an Action, or passes."""

    def run(self, position: Position, actor: Actor) -> None:
        bot, loops = position.players[SEAT], CHRONOBOT_REVISED.state(position)
        has_done_enough = loops.actions_this_era >= fewest_actions(position)
        is_done = position.players[RIVAL].passed and has_done_enough
        if is_done and is_on(position, LAST_TURN) and not loops.had_last_turn:
            CHRONOBOT_REVISED.update(position, had_last_turn=True)
            is_done = False
        if bot.exosuits and not is_done:
            CHRONOBOT_REVISED.update(position, actions_this_era=loops.actions_this_era + 1)
            _roll_and_act(position)
            return
        if not is_done:
            # This one gives no VP if it fails, and moves no token.
            revised.time_travel(position)
        bot.passed = True
        position.emit(Passed(SEAT))


def _roll_and_act(position: Position) -> None:
    numbers = CHRONOBOT_REVISED.numbers(position.box)
    token = position.roll("ai_die", SEAT, numbers.die)
    action = action_of(position, token)
    position.emit(BotRolled(SEAT, token, action))
    if why := revised.ACTIONS[action](position):
        position.emit(BotFailed(SEAT, why))
        gain(position, SEAT, goods(vp=numbers.failed_action_vp))
    _advance(position, token, iter(numbers.positions))


def _advance(
    position: Position, token: int, spare: Iterator[object], *, pushed: bool = False
) -> None:
    """Moves a token one step, after the upper of two that are there has made room.

    Each further move uses up an item of `spare`, since on a host's own board they might never end.
    """
    numbers, loops = CHRONOBOT_REVISED.numbers(position.box), CHRONOBOT_REVISED.state(position)
    step = numbers.step(numbers.step(loops.step_of(token)).next)
    there = [other for other, at in loops.tokens if at == step.id and other != token]
    if len(there) >= MOST_ON_A_STEP and next(spare, None):
        _advance(position, there[-1], spare, pushed=True)
    others = (one for one in CHRONOBOT_REVISED.state(position).tokens if one[0] != token)
    CHRONOBOT_REVISED.update(position, tokens=(*others, (token, step.id)))
    position.emit(BotTokenMoved(SEAT, token, step.id, step.action, pushed))
    if step.action == "reboot" and is_on(position, NO_REBOOT) and next(spare, None):
        _advance(position, token, spare, pushed=pushed)


def _set_up(position: Position) -> None:
    steps = CHRONOBOT_REVISED.numbers(position.box).positions
    starts = sorted((step.token, step.id) for step in steps if step.token)
    CHRONOBOT_REVISED.keep(position, Loops(tuple(starts)))


def _allowed_values(box: Box) -> AllowedValues:
    steps = CHRONOBOT_REVISED.numbers(box).positions
    return manifests.ALLOWED_VALUES | {
        "BotTokenMoved.place": {step.id for step in steps},
        "BotRolled.action BotTokenMoved.action": {step.action for step in steps},
        "SentOut.piece": ("exosuit",),
    }


def _is_whole(position: Position) -> bool:
    standing = CHRONOBOT_REVISED.state(position).tokens
    ids = {step.id for step in CHRONOBOT_REVISED.numbers(position.box).positions}
    return (
        tuple(sorted(token for token, _ in standing)) == TOKENS
        and all(step_id in ids for _, step_id in standing)
        and manifests.has_only_superprojects_beyond_its_spots(position)
    )


_NUMBER_NOTES = manifests.number_notes("chronobot_revised") | {
    "chronobot_revised": "The revised Chronobot.",
    "chronobot_revised.fewest_actions": "It takes so many in an Era even if the player has passed.",
    "chronobot_revised.fewest_actions_if_harder": "The same, with the option that raises it.",
    "chronobot_revised.positions": (
        "Its Actions. `next` is the id that the arrow leads to, and `token` is the token that "
        "starts there."
    ),
}

MODULE = Module(
    name=NAME,
    automaton=Automaton(
        name="Chronobot",
        seat=SEAT,
        levels={
            "revised-standard": (),
            "revised-hard": (COUNCIL.name, NO_REBOOT.name, MORE_ACTIONS.name),
            "revised-brutal": tuple(option.name for option in OPTIONS),
        },
        usual_level="revised-standard",
        options=tuple(option.name for option in OPTIONS),
        turn=(RevisedBotTurn(),),
        power_up=(RevisedBotPowersUp(),),
        suffer_anomaly=(BotSuffersAnomaly(),),
    ),
    excludes=(
        *("doomsday", "pioneers", "guardians"),
        *("alternate-timeline", "asset-draft", "endgame_draft"),
    ),
    players=2,
    numbers=NUMBERS,
    number_notes=_NUMBER_NOTES,
    equip=manifests.equip,
    steps=(BotSuffersAnomaly, BotWarps, RevisedBotPowersUp, RevisedBotTurn),
    events=manifests.EVENTS,
    state=Loops,
    set_up=_set_up,
    conceal=all_public,
    rewrites={DealEndgameCards: left_out, Warp: in_turn_order},
    rescore=manifests.rescore,
    allowed_values=_allowed_values,
    is_whole=_is_whole,
)
