"""A cheap guess at what the rivals will do in this Era, as far as it gets in a seat's way."""

from engine.agents.evaluation.network import Network
from engine.agents.evaluation.solo import VP_A_TURN
from engine.agents.greedy import rating_for
from engine.agents.search.own_steps import SpreadLuck
from engine.agents.search.turns import TurnSearch
from engine.model.position import Position
from engine.model.state import Placement
from engine.model.steps import TABLE
from engine.model.terms import WarpTile
from engine.modules.chronobot.actions import time_travel
from engine.modules.chronobot.board import CHRONOBOT
from engine.modules.chronobot.steps import OWN_WARP_TILES
from engine.rules.actions.placement import occupied_hexes, open_spaces
from engine.rules.exosuits import working_slots
from engine.rules.phases.warp import Warp

# What a rival that has yet to power up is expected to power, before and after the Impact.
EXOSUITS_EXPECTED = {False: 4, True: 3}


class Rivals:
    """Worked out once for a decision, so that all of its options meet the same rivals."""

    def __init__(self, network: Network, position: Position, seat: int) -> None:
        state = position.state
        order = state.turn_order()
        self.seat = seat
        self.seats = [(seat + step) % len(order) for step in range(1, len(order))]
        self.placed = [len(player.busy) for player in state.players]
        self.first = order[: order.index(seat)]
        self.exosuits = {rival: state.players[rival].exosuits for rival in self.seats}
        if state.phase == "power_up":
            expected = EXOSUITS_EXPECTED[state.after_impact]
            self.exosuits = {rival: count or expected for rival, count in self.exosuits.items()}
            self.exosuits |= {
                bot: len(working_slots(position, bot)) for bot in position.box.automata
            }
        trial = position.copy(SpreadLuck())
        for rival, count in self.exosuits.items():
            trial.players[rival].exosuits = count
        people = [rival for rival in self.seats if rival not in position.box.automata]
        self.wishes = {rival: _wishes(trial, rival) for rival in people}
        self.wishes |= {bot: _chronobot_wishes(position) for bot in position.box.automata}
        self.warps: dict[int, dict[WarpTile, int]] = {}
        if state.phase != "action_rounds":
            trial.state.phase, trial.stack = "warp", [(Warp(), TABLE)]
            for rival in people:
                best = TurnSearch(network, trial, rival).lines()[0]
                self.warps[rival] = best.end.players[rival].warps

    def power_up(self, position: Position) -> None:
        for rival, count in self.exosuits.items():
            position.players[rival].exosuits = count
        if position.box.automata:
            CHRONOBOT.update(position, turns_this_era=0)

    def begin_action_rounds(self, position: Position) -> float:
        state = position.state
        for rival in self.seats:
            warps = state.players[rival].warps
            if rival in self.warps:
                warps.update(self.warps[rival])
            elif state.first_player != rival:
                # The Chronobot has yet to warp, and most often takes one tile.
                spare = [tile for tile in OWN_WARP_TILES if tile not in warps]
                warps.update(dict.fromkeys(spare[:1], state.era))
        state.phase = "action_rounds"
        return self._move(position, self.first)

    def take_turns(self, position: Position) -> float:
        """Returns what this costs the seat beyond what the position shows."""
        return self._move(position, self.seats)

    def _move(self, position: Position, seats: list[int]) -> float:
        for seat in seats:
            rival = position.players[seat]
            if seat in position.box.automata:
                return self._chronobot_turn(position, seat)
            if rival.exosuits and not rival.passed:
                self._block(position, seat)
        return 0

    def _chronobot_turn(self, position: Position, seat: int) -> float:
        """An average turn, since the luck of a real one would drown what is being compared."""
        bot, turns = position.players[seat], CHRONOBOT.state(position).turns_this_era
        if bot.passed:
            return 0
        if not bot.exosuits:
            time_travel(position)
            bot.passed = True
            return 0
        CHRONOBOT.update(position, turns_this_era=turns + 1)
        # One turn in three needs no Exosuit.
        if turns % 3 != 1:
            self._block(position, seat)
        return VP_A_TURN

    def _block(self, position: Position, seat: int) -> None:
        """The rival takes its favourite space of a kind that it has not yet used."""
        rival, spaces = position.players[seat], position.box.spaces
        guessed = {placed.space.partition("_")[0] for placed in rival.busy[self.placed[seat] :]}
        occupied = occupied_hexes(position).union(position.state.collapsed)
        for space in self.wishes[seat]:
            is_open = space not in occupied or spaces[space].pool
            if is_open and space.partition("_")[0] not in guessed:
                rival.busy += (Placement(space, None, "tired", in_exosuit=True),)
                break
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


def _chronobot_wishes(position: Position) -> list[str]:
    """The Main board's spaces by how many of its tokens point there, then the Council."""
    numbers = CHRONOBOT.numbers(position.box)
    actions = [numbers.place(place).action for place in CHRONOBOT.state(position).places]
    tokens = {
        group: sum(group in action for action in actions)
        for group in ("construct", "mine", "recruit", "research", "council")
    }
    spaces = [space for space in position.box.spaces.values() if space.group in tokens]
    return [space.id for space in sorted(spaces, key=lambda space: -tokens[space.group])]
