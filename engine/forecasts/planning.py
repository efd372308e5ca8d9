"""Answering a question before it is asked, and telling whether the answer still holds."""

from collections.abc import Iterable, Iterator
from typing import Literal, get_args

from msgspec import Struct

from engine.events import AnomalyStruck, Event
from engine.forecasts.ledger import has_next_era
from engine.game import View
from engine.model.errors import IllegalMove
from engine.model.goods import Goods
from engine.model.kinds import WorkerAction
from engine.model.luck import NoLuck
from engine.model.position import Position
from engine.model.steps import TABLE, Actor, Decision, Frame
from engine.model.terms import CAPITAL_ACTIONS
from engine.rules.actions.performing import obstacle_to
from engine.rules.actions.placement import ChooseWorker, action_at
from engine.rules.flow import options_for
from engine.rules.phases.action_rounds import Turn
from engine.rules.phases.power_up import (
    PowerUp,
    PowerUpPhase,
    PowerUpTogether,
    power_up_prices,
    slot_water,
)
from engine.rules.phases.warp import Warp, WarpPhase, warp_price

# Each is also the first word of its option keys.
Kind = Literal["warp", "pass", "power"]
KINDS: tuple[Kind, ...] = get_args(Kind)
# Why a plan is dropped: its price or yield changed, an Anomaly struck, its Era went by, or
# something new opened to a player who meant to pass.
Lapse = Literal["terms", "anomaly", "era", "new_option"]

_QUESTIONS = {"warp": (Warp,), "pass": (Turn,), "power": (PowerUp, PowerUpTogether)}


class Plan(Struct, frozen=True):
    """An answer given before its question. Its fields and its terms are a stored format."""

    kind: Kind
    era: int
    key: str
    # What the player saw: the price and yield, or for a pass all that was open to them.
    terms: tuple[str, ...]

    def __repr__(self) -> str:
        return f"<plan to {self.kind}>"


def is_asked(view: View, kind: Kind) -> bool:
    """Whether the view's seat is being asked a question of this kind now."""
    return bool(view.options()) and isinstance(view.position.stack[-1][0], _QUESTIONS[kind])


def forecast(view: View, kind: Kind) -> View | None:
    """The seat's next question of this kind, as it would be if nothing changed until then.

    None if it is being asked now, or is too far off: only Power up reaches into the next Era.
    """
    seat = view.seat
    if seat is None or view.over or is_asked(view, kind):
        return None
    position = view.position.copy(NoLuck())
    state = position.state
    ahead = {type(step) for step, actor in position.stack if actor.seat in (seat, TABLE.seat)}
    frame: Frame
    if kind == "warp" and WarpPhase in ahead:
        frame = Warp(), TABLE
    elif kind == "pass" and state.phase == "action_rounds":
        if state.players[seat].passed or seat in view.waiting():
            return None
        frame = Turn(), Actor(seat)
    elif kind == "power" and state.phase != "setup":
        if not ahead & {PowerUpPhase, PowerUp}:
            if not has_next_era(position):
                return None
            if _impact_is_due(position):
                state.after_impact = True
            state.era += 1
        frame = PowerUp(), Actor(seat)
    else:
        return None
    position.stack[:] = [frame]
    state.sealed.clear()
    return View(position, seat)


def _impact_is_due(position: Position) -> bool:
    hooks = (module.hastens_impact for module in position.box.modules)
    hastened = any(hastens(position) for hastens in hooks if hastens)
    return hastened or position.state.era >= position.state.impact_after_era


def plan(view: View, key: str) -> Plan:
    """A plan to choose this key later. Raises `IllegalMove` unless a forecast offers it."""
    for kind in KINDS:
        ahead = forecast(view, kind) if key.partition(":")[0] == kind else None
        if ahead and key in ahead.options():
            return Plan(kind, ahead.era, key, _terms(ahead, kind, key))
    raise IllegalMove("that cannot be planned now")


def lapse(view: View, planned: Plan) -> Lapse | None:
    """Why the plan no longer holds, or None if it does."""
    asked = is_asked(view, planned.kind)
    ahead = view if asked else forecast(view, planned.kind)
    if ahead is None or ahead.era != planned.era:
        return "era"
    if planned.kind == "pass":
        # What opens and closes again before the turn comes was never the player's to take.
        opened = asked and not set(_terms(view, "pass", planned.key)) <= set(planned.terms)
        return "new_option" if opened else None
    if planned.key not in ahead.options():
        return "terms"
    return None if _terms(ahead, planned.kind, planned.key) == planned.terms else "terms"


def upset_seats(events: Iterable[Event]) -> set[int]:
    """The seats whose plans these events void, whatever their terms."""
    return {event.seat for event in events if isinstance(event, AnomalyStruck)}


def _terms(view: View, kind: Kind, key: str) -> tuple[str, ...]:
    """What choosing the key involves, in a form that can be stored and compared later."""
    position, seat = view.position, view.seat
    assert seat is not None
    if kind == "pass":
        return _openings(view, seat)
    choice = options_for(position, seat)[key]
    if kind == "warp":
        return (_written(warp_price(choice)),)
    first, *others = power_up_prices(position, seat)[choice]
    water = slot_water(position, seat, choice)
    return _written(first), "or" if others else "", str(water)


def _openings(view: View, seat: int) -> tuple[str, ...]:
    """The turn's options, and the tiles behind them, since another's move may add one."""
    position, options = view.position, view.options()
    spaces = [key.removeprefix("place:") for key in options if key.startswith("place:")]
    tiles = {
        key
        for space in spaces
        for actor in ChooseWorker(space).options(position, Actor(seat)).values()
        for key in _tiles_behind(position, actor, action_at(position, seat, space))
    }
    return (*options, *sorted(tiles))


def _tiles_behind(position: Position, actor: Actor, action: WorkerAction) -> Iterator[str]:
    """The keys of all that this Worker could choose there, through a copied Action too."""
    if obstacle_to(position, actor, action) is not None:
        return
    for effect in action.effects:
        options = effect.options(position, actor) if isinstance(effect, Decision) else {}
        for key, choice in options.items():
            if choice in CAPITAL_ACTIONS:
                yield from _tiles_behind(position, actor, position.box.capital_actions[choice])
            else:
                yield key


def _written(goods: Goods) -> str:
    return "+".join(f"{count} {good}" for good, count in goods)
