"""A cheap guess at what the rivals will do in this Era, as far as it gets in a seat's way."""

from engine.agents.evaluation.network import Network
from engine.agents.knowledge import Knowledge
from engine.agents.search.own_steps import SpreadLuck
from engine.agents.search.turns import TurnSearch
from engine.model.position import Position
from engine.model.state import Placement
from engine.model.steps import TABLE
from engine.model.terms import WarpTile
from engine.rules.actions.placement import occupied_hexes, open_spaces
from engine.rules.phases.warp import Warp

# How many Exosuits a rival that has yet to power up is expected to power.
EXOSUITS_BEFORE_IMPACT = 4
EXOSUITS_AFTER_IMPACT = 3


class Rivals:
    """Plays one seat's rivals roughly, on the copies that foresight hands it.

    It is worked out once for a decision, so that all of its options meet the same rivals.
    """

    def __init__(self, network: Network, knowledge: Knowledge, root: Position, seat: int) -> None:
        state, order = root.state, root.state.turn_order()
        self.habits, self.automata = knowledge.habits, root.box.automata
        # The rivals as they move after the seat, and those that begin the Action rounds before it.
        self.seats = [(seat + step) % len(order) for step in range(1, len(order))]
        self.earlier = order[: order.index(seat)]
        # By seat: how many of its placements are real. Those after them are guesses.
        self.placed = [len(player.busy) for player in state.players]
        self.exosuits = {rival: self._exosuits(root, rival) for rival in self.seats}

        trial = root.copy(SpreadLuck())
        for rival, count in self.exosuits.items():
            trial.players[rival].exosuits = count
        people = [rival for rival in self.seats if rival not in self.automata]
        self.wishes = {rival: _wishes(knowledge, trial, rival) for rival in people}
        self.wishes |= {automaton: self.habits.wishes(root) for automaton in self.automata}
        # By person: the Warp tiles that they are expected to have once this Era's are placed.
        self.warps: dict[int, dict[WarpTile, int]] = {}
        if state.phase != "action_rounds":
            trial.state.phase, trial.stack = "warp", [(Warp(), TABLE)]
            for rival in people:
                best = TurnSearch(network, knowledge, trial, rival).lines()[0]
                self.warps[rival] = best.end.players[rival].warps

    def _exosuits(self, root: Position, rival: int) -> int:
        """How many Exosuits a rival has, or is expected to power."""
        powered = root.players[rival].exosuits
        if root.state.phase != "power_up":
            return powered
        if rival in self.automata and (count := self.habits.exosuits(root, rival)) is not None:
            return count
        if powered:
            return powered
        return EXOSUITS_AFTER_IMPACT if root.state.after_impact else EXOSUITS_BEFORE_IMPACT

    def power_up(self, position: Position) -> None:
        for rival, count in self.exosuits.items():
            position.players[rival].exosuits = count
        if self.automata:
            self.habits.power_up(position)

    def begin_action_rounds(self, position: Position) -> float:
        """Has the rivals warp, and moves those before the seat. Returns as `take_turns` does."""
        for rival in self.seats:
            if rival in self.automata:
                self.habits.warp(position, rival)
            else:
                position.players[rival].warps.update(self.warps[rival])
        position.state.phase = "action_rounds"
        return self._move(position, self.earlier)

    def take_turns(self, position: Position) -> float:
        """Moves each rival once, and returns the VP that this costs beyond what is on show."""
        return self._move(position, self.seats)

    def _move(self, position: Position, seats: list[int]) -> float:
        cost = 0.0
        for seat in seats:
            rival = position.players[seat]
            if seat in self.automata:
                turn = self.habits.take_turn(position, seat)
                cost += turn.cost
                if turn.takes_a_space:
                    self._take_a_space(position, seat)
            elif rival.exosuits and not rival.passed:
                self._take_a_space(position, seat)
        return cost

    def _take_a_space(self, position: Position, seat: int) -> None:
        """The rival takes its favourite space of a kind that it has not yet been guessed to use."""
        rival, spaces = position.players[seat], position.box.spaces
        guessed = {placed.space.partition("_")[0] for placed in rival.busy[self.placed[seat] :]}
        occupied = occupied_hexes(position).union(position.state.collapsed)
        for space in self.wishes[seat]:
            is_open = space not in occupied or spaces[space].pool
            if is_open and space.partition("_")[0] not in guessed:
                rival.busy += (Placement(space, None, "tired", in_exosuit=True),)
                break
        rival.exosuits -= 1


def _wishes(knowledge: Knowledge, position: Position, seat: int) -> list[str]:
    """The spaces open to a rival, in the order in which `greedy` would take them."""
    player = position.players[seat]
    if player.passed or not player.exosuits:
        return []
    if sum(player.active.values()) < 2:
        # It will wake its Workers before long.
        player.active = {kind: count + player.tired[kind] for kind, count in player.active.items()}
        player.tired = dict.fromkeys(player.tired, 0)
    spaces = open_spaces(position, seat, main=True, own=False).values()
    return sorted(spaces, key=knowledge.rating(position, seat).space, reverse=True)
