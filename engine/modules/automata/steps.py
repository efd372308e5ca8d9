"""The steps that every automaton has in the phases."""

from engine.model.position import Position
from engine.model.steps import Actor, Effect, Step
from engine.model.terms import BESIDE_BOARD
from engine.modules.automata.events import BotAnomalies
from engine.modules.automata.pieces import retrieve_tile, warp
from engine.modules.automata.terms import MOST_ANOMALIES, SEAT


class BotSuffersAnomaly(Effect, frozen=True):
    """Gives it an Anomaly and takes back a Warp tile, unless it has its three."""

    def run(self, position: Position, actor: Actor) -> None:
        bot = position.players[SEAT]
        if len(bot.anomalies) == MOST_ANOMALIES:
            position.emit(BotAnomalies(SEAT, 0, MOST_ANOMALIES))
            return
        bot.anomalies += (BESIDE_BOARD,)
        position.emit(BotAnomalies(SEAT, 1, len(bot.anomalies)))
        retrieve_tile(position)


class BotWarps(Effect, frozen=True):
    """Places as many Warp tiles as the Paradox die shows.

    It warps openly and in turn order, so this step stands both before and after the player's pick,
    and only one of the two acts.
    """

    as_first_player: bool

    def run(self, position: Position, actor: Actor) -> None:
        if self.as_first_player == (position.state.first_player == SEAT):
            warp(position)


def in_turn_order(step: Step, actor: Actor) -> tuple[Step, ...]:
    """The rewrite of the player's Warp, with the automaton's before or after it."""
    return BotWarps(as_first_player=True), step, BotWarps(as_first_player=False)


def left_out(step: Step, actor: Actor) -> tuple[Step, ...]:
    """The rewrite of a step that a solo game does without."""
    return ()
