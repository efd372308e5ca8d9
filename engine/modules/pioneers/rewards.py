"""The Adventure rewards that nothing in the base game gives."""

from engine.events import SeatEvent
from engine.model.position import Position
from engine.model.steps import Actor, Decision, Effect
from engine.model.terms import ROWS, CapitalAction
from engine.rules.actions.construct import Construct
from engine.rules.actions.performing import further_action


class TimeTravelled(SeatEvent, frozen=True):
    """The Time Travel marker moved on without a repayment."""

    steps: int
    time_travel: int


class AdvanceTimeTravel(Effect, frozen=True):
    """Moves the Time Travel marker on, as far as its track goes."""

    steps: int

    def run(self, position: Position, actor: Actor) -> None:
        player = position.players[actor.seat]
        last_step = len(position.board(actor.seat).time_travel_vp) - 1
        steps = min(self.steps, last_step - player.time_travel)
        player.time_travel += steps
        position.emit(TimeTravelled(actor.seat, steps, player.time_travel))


class RebuildMetropolis(Decision[str], frozen=True):
    """Builds one Superproject or two buildings, for nothing.

    Contested: not a Superproject that is face down.
    """

    def options(self, position: Position, actor: Actor) -> dict[str, str]:
        return Construct(free=True, any_era=True).options(position, actor)

    def choose(self, position: Position, actor: Actor, choice: str) -> None:
        if choice in position.box.buildings:
            position.push(actor, Construct(free=True, rows=ROWS, further=True))
        Construct(free=True).choose(position, actor, choice)

    def may_skip(self) -> bool:
        return True


class FurtherAction(Decision[CapitalAction], frozen=True):
    """Offers any Capital Action, as an Action of its own."""

    def options(self, position: Position, actor: Actor) -> dict[str, CapitalAction]:
        actor = further_action(position, actor)
        return {
            f"copy:{name}": name
            for name, action in position.box.capital_actions.items()
            if action.effects[0].obstacle(position, actor) is None
        }

    def choose(self, position: Position, actor: Actor, choice: CapitalAction) -> None:
        position.push(
            further_action(position, actor), *position.box.capital_actions[choice].effects
        )

    def may_skip(self) -> bool:
        return True
