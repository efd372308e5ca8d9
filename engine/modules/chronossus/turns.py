"""The Chronossus's turn: a roll, an Action or a tile, and the token's move."""

from functools import partial
from typing import cast

from engine.events import Passed
from engine.model.goods import goods
from engine.model.manifest import with_item
from engine.model.position import Position
from engine.model.steps import Actor, Effect
from engine.modules.automata import revised
from engine.modules.automata.events import BotFailed, BotRolled, BotTokenMoved, Reason
from engine.modules.automata.manifests import is_on
from engine.modules.automata.revised import TOKENS, Action
from engine.modules.automata.terms import SEAT, RevisedAction, TileId
from engine.modules.chronossus import routes
from engine.modules.chronossus.board import CHRONOSSUS, TileAction
from engine.modules.chronossus.energy import add_cores
from engine.modules.chronossus.events import Autoleapt, ExosuitDiscarded
from engine.modules.chronossus.options import FAILURES_SCORE, LATE_GUARDIANS_SCORE, NEW_SHAPES
from engine.modules.chronossus.with_doomsday import conduct_experiment
from engine.modules.chronossus.with_guardians import acquire_guardian
from engine.modules.chronossus.with_pioneers import go_adventuring
from engine.rules.exosuits import spend_exosuit
from engine.rules.holdings import gain

_TILE_ACTIONS: dict[TileAction, Action] = {
    "experiment_1": partial(conduct_experiment, level=1),
    "experiment_2": partial(conduct_experiment, level=2),
    "adventure": go_adventuring,
    "acquire_guardian": acquire_guardian,
}


class ChronossusTurn(Effect, frozen=True):
    """Its turn. It passes only when it rolls an Action for which it has no Exosuit."""

    def run(self, position: Position, actor: Actor) -> None:
        bot = position.players[SEAT]
        token = position.roll("ai_die", SEAT, CHRONOSSUS.numbers(position.box).die)
        stop = routes.action_of(position, token)
        position.emit(BotRolled(SEAT, token, stop))
        if not _can_take(position, stop) or _would_never_pass(position):
            bot.passed = True
            position.emit(Passed(SEAT))
            return
        if routes.is_tile(stop):
            _resolve_tile(position, stop)
        else:
            _score_failure(position, _act(position, cast(RevisedAction, stop)))
        _advance(position, token)


def would_fail(position: Position, stop: routes.Stop) -> bool:
    """Whether a roll for this stop is sure to be a Failed Action, as things stand."""
    if not _can_take(position, stop):
        return False
    if not routes.is_tile(stop):
        return revised.fails_now(position, partial(_act, action=cast(RevisedAction, stop)))
    side = routes.side_of(position, stop)
    has_action = routes.has_action(position, side)
    return has_action and revised.fails_now(position, _TILE_ACTIONS[side.action])


def _can_take(position: Position, stop: routes.Stop) -> bool:
    return bool(position.players[SEAT].exosuits) or not routes.needs_exosuit(position, stop)


def _would_never_pass(position: Position) -> bool:
    """Whether a host's own routes have no Action at which its Era could end."""
    rolled = set(CHRONOSSUS.numbers(position.box).die)
    stops = (stop for token in rolled for stop in routes.stops_of(position, token))
    return not any(
        routes.needs_exosuit(position, one) and not _leaps(position, one) for one in stops
    )


def _leaps(position: Position, stop: routes.Stop) -> bool:
    return routes.is_tile(stop) and routes.side_of(position, stop).autoleap


def _act(position: Position, action: RevisedAction) -> Reason | None:
    research = partial(revised.research, rarest_shape=is_on(position, NEW_SHAPES))
    if action == "research":
        return revised.in_the_capital(position, "research", research)
    if action == "genius_or_research":
        return revised.genius_or_research(position, research)
    return revised.ACTIONS[action](position)


def failure_vp(position: Position, why: Reason | None = None) -> int:
    numbers = CHRONOSSUS.numbers(position.box)
    if why == "after_impact" and is_on(position, LATE_GUARDIANS_SCORE):
        return numbers.harder.guardian_vp_after_impact
    is_harder = is_on(position, FAILURES_SCORE)
    return numbers.harder.failed_action_vp if is_harder else numbers.failed_action_vp


def _score_failure(position: Position, why: Reason | None) -> None:
    if why is None:
        return
    position.emit(BotFailed(SEAT, why))
    if why == "no_space":
        spend_exosuit(position.players[SEAT])
        position.emit(ExosuitDiscarded(SEAT))
    gain(position, SEAT, goods(vp=failure_vp(position, why)))


def _resolve_tile(position: Position, tile: TileId) -> None:
    """Takes the tile's Action. Its VP and cores come whether that succeeds or not."""
    side = routes.side_of(position, tile)
    if routes.has_action(position, side):
        _score_failure(position, _TILE_ACTIONS[side.action](position))
    gain(position, SEAT, goods(vp=side.vp))
    add_cores(position, side.cores)


def _advance(position: Position, token: int) -> None:
    """Moves a token one step, and on over any tile with Autoleap, which it resolves."""
    stops = routes.stops_of(position, token)
    # Bounded, since a host's own route might be all leaps.
    for _ in stops:
        board = CHRONOSSUS.state(position)
        step = (board.step_of(token) + 1) % len(stops)
        CHRONOSSUS.update(position, steps=with_item(board.steps, TOKENS.index(token), step))
        stop = stops[step]
        position.emit(BotTokenMoved(SEAT, token, step, stop))
        if not (routes.is_tile(stop) and _leaps(position, stop)):
            return
        if _can_take(position, stop):
            position.emit(Autoleapt(SEAT, token, stop))
            _resolve_tile(position, stop)
