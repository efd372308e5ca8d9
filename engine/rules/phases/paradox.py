"""The Paradox phase: whoever has the most Warp tiles on a Timeline tile rolls for it."""

from engine.events import ParadoxRolled
from engine.model.position import Position
from engine.model.state import State
from engine.model.steps import Actor, Effect
from engine.rules.anomalies import SUFFER_ANOMALY, add_paradoxes


def paradox_rolls(state: State) -> list[tuple[int, int]]:
    """The (Era, seat) of each roll that the Timeline calls for as it lies, in order."""
    rolls = []
    order = state.turn_order()
    warped = [list(player.warps.values()) for player in state.players]
    for era in sorted({era for eras in warped for era in eras}):
        counts = [eras.count(era) for eras in warped]
        most = max(counts)
        rolls += [(era, seat) for seat in order if counts[seat] == most]
    return rolls


class ParadoxPhase(Effect, frozen=True):
    """Makes all the rolls, an automaton's last. A player stops rolling once struck."""

    def run(self, position: Position, actor: Actor) -> None:
        state = position.state
        if state.era == 1:
            return
        position.begin("paradox")
        struck: set[int] = set()
        rolls = paradox_rolls(state)
        for era, seat in sorted(rolls, key=lambda roll: roll[1] in position.box.automata):
            if seat in struck:
                continue
            fixed = state.setup.fixed_paradox
            rolled = 1 if fixed else position.roll("paradox_die", seat, position.box.dice.paradox)
            position.emit(ParadoxRolled(seat, era, rolled, state.players[seat].paradoxes + rolled))
            if add_paradoxes(position, seat, rolled):
                struck.add(seat)
        # The retrieval must wait for all rolls. Placing waits too, so that a player is asked once.
        in_order = [seat for seat in state.turn_order() if seat in struck]
        position.follow_each(in_order, *SUFFER_ANOMALY)
