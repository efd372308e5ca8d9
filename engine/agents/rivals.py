"""A cheap guess at what the rivals will do in this Era, as far as it gets in a seat's way."""

from engine.actions.placement import occupied_hexes, open_spaces
from engine.agents.evaluation.network import Network
from engine.agents.greedy import rating_for
from engine.agents.own_steps import SpreadLuck
from engine.agents.turns import TurnSearch
from engine.modules.chronobot.steps import BotTurn, BotWarps
from engine.phases.warp import Warp
from engine.position import Position
from engine.state import Placement
from engine.steps import TABLE, Actor
from engine.terms import WarpTile

# What a rival that has yet to power up is expected to power, before and after the Impact.
EXOSUITS_EXPECTED = {False: 4, True: 3}


class Rivals:
    """Worked out once for a decision, so that all of its options meet the same rivals."""

    def __init__(self, network: Network, position: Position, seat: int) -> None:
        state = position.state
        order = state.turn_order()
        self.seat = seat
        self.seats = [(seat + step) % len(order) for step in range(1, len(order))]
        self.first = order[: order.index(seat)]
        self.exosuits = {rival: state.players[rival].exosuits for rival in self.seats}
        if state.phase == "power_up":
            expected = EXOSUITS_EXPECTED[state.after_impact]
            self.exosuits = {rival: count or expected for rival, count in self.exosuits.items()}
        trial = position.copy(SpreadLuck())
        for rival, count in self.exosuits.items():
            trial.players[rival].exosuits = count
        people = [rival for rival in self.seats if rival not in position.box.automata]
        self.wishes = {rival: _wishes(trial, rival) for rival in people}
        self.warps: dict[int, dict[WarpTile, int]] = {}
        if state.phase != "action_rounds":
            trial.state.phase, trial.stack = "warp", [(Warp(), TABLE)]
            for rival in people:
                best = TurnSearch(network, trial, rival).lines()[0]
                self.warps[rival] = best.end.players[rival].warps

    def power_up(self, position: Position) -> None:
        for rival, count in self.exosuits.items():
            position.players[rival].exosuits = count

    def begin_action_rounds(self, position: Position) -> None:
        state = position.state
        for rival in self.seats:
            if rival in self.warps:
                state.players[rival].warps = self.warps[rival].copy()
            elif state.era not in state.players[rival].warps.values():
                BotWarps(state.first_player == rival).run(position, Actor(rival))
        state.phase = "action_rounds"
        self._move(position, self.first)

    def take_turns(self, position: Position) -> None:
        self._move(position, self.seats)

    def _move(self, position: Position, seats: list[int]) -> None:
        for seat in seats:
            rival = position.players[seat]
            if rival.passed:
                continue
            if seat not in self.wishes:
                BotTurn().run(position, Actor(seat))
            elif rival.exosuits:
                self._block(position, seat)

    def _block(self, position: Position, seat: int) -> None:
        """The rival takes its favourite space of a kind that it has not yet used."""
        rival, spaces = position.players[seat], position.box.spaces
        # A guessed placement is known by having no Worker.
        guessed = {placed.space.partition("_")[0] for placed in rival.busy if not placed.worker}
        occupied = occupied_hexes(position)
        for space in self.wishes[seat]:
            is_open = space not in occupied or spaces[space].pool
            if is_open and space.partition("_")[0] not in guessed:
                rival.busy += (Placement(space, None, "tired", space in spaces),)
                rival.exosuits -= space in spaces
                return
        rival.exosuits -= 1


def _wishes(position: Position, seat: int) -> list[str]:
    """The spaces open to a rival, in the order in which `greedy` would take them."""
    player = position.players[seat]
    if player.passed or not player.exosuits:
        return []
    if sum(player.active.values()) < 2:
        # It will wake its Workers before long.
        player.active = {kind: count + player.tired[kind] for kind, count in player.active.items()}
        player.tired = dict.fromkeys(player.tired, 0)
    rating = rating_for(frozenset(position.state.setup.modules))(position, seat)
    spaces = open_spaces(position, seat, main=True, own=False).values()
    return sorted(spaces, key=rating.space, reverse=True)
