"""Playing to win: the best few lines are played out against rivals who search their turns too."""

from collections.abc import Collection
from dataclasses import dataclass
from operator import add
from typing import NamedTuple

from engine.agents.evaluation.network import Network
from engine.agents.evaluation.terms import Moment
from engine.agents.knowledge import Knowledge
from engine.agents.search.endgame import board_key, is_last_era
from engine.agents.search.own_steps import SpreadLuck, moment_of
from engine.agents.search.sieve import Sieve
from engine.agents.search.standings import Standings, standings_of
from engine.agents.search.turns import Line
from engine.model.position import Position
from engine.model.steps import Simultaneous
from engine.rules import flow
from engine.rules.phases.action_rounds import Turn
from engine.rules.phases.power_up import PowerUp, PowerUpTogether
from engine.rules.phases.warp import Warp


class Heats(NamedTuple):
    """How many lines are played out at one kind of question, and how far."""

    # For each round of turns: at most how many lines play it.
    widths: tuple[int, ...]
    # A line that falls this many VP behind the best plays no further round.
    margin: float
    # Each round's news counts for this much of the one before, since the play is only guessed.
    trust: float
    # No further round begins once the question has had this many leaves.
    leaves: int


FOR_THE_ERA = Heats((7, 6, 5, 4, 4, 3, 3, 2, 2), margin=1.2, trust=0.87, leaves=5000)
FOR_A_TURN = Heats((10, 5, 4, 3, 2), margin=1.2, trust=0.82, leaves=3000)
WITHIN_A_TURN = Heats((4, 3, 2, 2), margin=0.5, trust=0.82, leaves=1200)
FOR_A_LAST_TURN = Heats((10, 6, 5, 4, 4, 4, 3, 3, 3, 3), margin=2.5, trust=0.95, leaves=3500)
WITHIN_A_LAST_TURN = Heats((4, 3, 3, 2, 2, 2, 2, 2), margin=1.0, trust=0.95, leaves=1500)
# The first round is only the rivals' replies, which are cheap and show what a line denies them.
# So it takes lines within this many margins.
FIRST_ROUND_MARGINS = 2.5
# A seat that is asked again with the same board tries only so many of the lines that it had.
LINES_TRIED_AGAIN = 3


def heats_for(position: Position) -> Heats | None:
    """The heats that the present question deserves, or None if it is no matter for the rivals."""
    step = position.stack[-1][0]
    if isinstance(step, PowerUp | PowerUpTogether | Warp):
        return FOR_THE_ERA
    if position.state.phase != "action_rounds":
        return None
    if is_last_era(position):
        return FOR_A_LAST_TURN if isinstance(step, Turn) else WITHIN_A_LAST_TURN
    return FOR_A_TURN if isinstance(step, Turn) else WITHIN_A_TURN


@dataclass
class Playout:
    """One line, and the game as far as it has been played on from there."""

    line: Line
    position: Position
    # By seat: how far the rolls that stand for all others fall short of their mean, in VP.
    bad_luck: list[float]
    # The line's worth, which is a blend over all its rounds, and the worth after the latest.
    value: float = 0
    latest: float = 0


class Contest:
    """One seat's question, judged by its lead over the rivals. All of them must be players."""

    def __init__(self, network: Network, knowledge: Knowledge, root: Position, seat: int) -> None:
        self.network, self.knowledge, self.root, self.seat = network, knowledge, root, seat
        self.leaves = 0
        self._eras_expected = self._standings(root).eras_left
        # By question and board: a seat's best lines and its options when it was first asked.
        self._known: dict[tuple[type, bytes], tuple[list[Line], Collection[str]]] = {}
        self._sieve = Sieve(network, knowledge)

    def ranked(self, lines: list[Line], heats: Heats) -> list[Line]:
        """The lines, best first, valued by the lead. Those that played more rounds stay ahead."""
        self._sieve.learn(self.root, self.seat, lines)
        running = [self._begin(line) for line in lines]
        dropped: list[Playout] = []
        weight, margin = 1.0, heats.margin * FIRST_ROUND_MARGINS
        for number, width in enumerate(heats.widths):
            running.sort(key=_value, reverse=True)
            kept = sum(playout.value > running[0].value - margin for playout in running[:width])
            running, dropped = running[:kept], running[kept:] + dropped
            if kept == 1 or self.leaves > heats.leaves:
                break
            weight, margin = weight * heats.trust, heats.margin
            for playout in running:
                if number == 0:
                    self._play_replies(playout)
                elif not self._play_round(playout):
                    continue
                worth = self._worth(playout.position, playout.bad_luck)
                playout.value += weight * (worth - playout.latest)
                playout.latest = worth
        running.sort(key=_value, reverse=True)
        return [playout.line._replace(value=playout.value) for playout in running + dropped]

    def _begin(self, line: Line) -> Playout:
        bad_luck = [0.0] * len(self.root.players)
        bad_luck[self.seat] = line.value - line.at_end
        worth = self._worth(line.end, bad_luck)
        return Playout(line, line.end, bad_luck, worth, worth)

    def _play_replies(self, playout: Playout) -> None:
        """Plays the rest of the round in which the line was chosen."""
        if isinstance(self.root.stack[-1][0], Simultaneous):
            # The line's end has this seat's answer alone, so the question is put again to all.
            playout.position, playout.bad_luck[self.seat] = self.root, 0
            self._answer_together(playout, playout.line.keys[0])
        elif moment_of(playout.position, self.seat) == "moving":
            self._play_round(playout)
        else:
            self._play_rivals(playout)

    def _play_round(self, playout: Playout) -> bool:
        """Plays the seat's next turn and then the rivals'. Returns False if nothing is left."""
        if self._is_finished(playout.position):
            return False
        if isinstance(playout.position.stack[-1][0], Simultaneous):
            self._answer_together(playout, self._best(playout.position, self.seat).keys[0])
            return True
        if not playout.position.players[self.seat].passed:
            self._play_turn(playout, self.seat)
        self._play_rivals(playout)
        return True

    def _answer_together(self, playout: Playout, key: str) -> None:
        """Answers a simultaneous question for all seats. No rival knows the seat's `key`."""
        asked, position = playout.position, playout.position.copy(SpreadLuck())
        for seat in asked.choosers():
            own = key if seat == self.seat else self._best(asked, seat).keys[0]
            position.state.sealed[seat] = own
        playout.position = position
        self._play_rivals(playout)

    def _play_rivals(self, playout: Playout) -> None:
        """Plays on until the seat is asked, or would be if it had not passed."""
        moved: set[int] = set()
        while not self._is_finished(playout.position):
            position = playout.position = playout.position.copy(SpreadLuck())
            if flow.run_to_question(position) is None:
                return
            step, actor = position.stack[-1]
            is_turn = isinstance(step, Turn)
            if is_turn and (actor.seat == self.seat or actor.seat in moved):
                return
            if is_turn:
                moved.add(actor.seat)
            self._play_turn(playout, actor.seat)

    def _play_turn(self, playout: Playout, seat: int) -> None:
        """Plays a seat's question, and after a Free Action the rest of its turn."""
        while True:
            line = self._best(playout.position, seat)
            playout.position = line.end
            playout.bad_luck[seat] += line.value - line.at_end
            if moment_of(line.end, seat) != "moving":
                return

    def _is_finished(self, position: Position) -> bool:
        """Whether a playout stops here: at the end of the Era, or after the last of the game."""
        if not position.stack or position.state.era != self.root.state.era:
            return True
        return all(player.passed for player in position.players) and not is_last_era(position)

    def _best(self, position: Position, seat: int) -> Line:
        """What a seat is expected to do. A rival is taken to play for its own score."""
        search = self._sieve.search(position, seat)
        step = position.stack[-1][0]
        key = type(step), board_key(position.players[seat])
        if key in self._known and isinstance(step, Turn | Warp):
            lines = search.lines_again(*self._known[key], LINES_TRIED_AGAIN)
        else:
            lines = self._sieve.lines(search)
            self._known[key] = lines, search.turn_options().keys()
        self.leaves += search.leaves
        if seat != self.seat or not position.state.after_impact:
            return lines[0]
        # A longer game raises the rivals' scores too, so only the lead can choose among lengths.
        by_length: dict[float, Line] = {}
        for line in lines:
            reading = search.reader.read(line.end, moment_of(line.end, seat))
            by_length.setdefault(reading.eras_left, line)
        if len(by_length) == 1:
            return lines[0]
        return max(map(self._begin, by_length.values()), key=_value).line

    def _worth(self, position: Position, bad_luck: list[float]) -> float:
        scores, eras_left = self._standings(position)
        fair = Standings(list(map(add, scores, bad_luck)), eras_left)
        return fair.worth(self.seat, self._eras_expected)

    def _standings(self, position: Position) -> Standings:
        moments = [self._moment(position, seat) for seat in range(len(position.players))]
        return standings_of(self.network, self.knowledge, position, moments)

    def _moment(self, position: Position, seat: int) -> Moment:
        """Where any seat stands in its Era, whether or not it has just moved."""
        phase, player = position.state.phase, position.players[seat]
        if phase == "action_rounds":
            return "passed" if player.passed else "waiting"
        if phase == "power_up":
            has_answered = seat == self.seat and position is not self.root
            return "powered" if player.exosuits or has_answered else "dawn"
        if phase == "warp":
            is_open = isinstance(position.stack[-1][0], Simultaneous)
            return "warped" if seat == self.seat and not is_open else "powered"
        return moment_of(position, seat)


def _value(playout: Playout) -> float:
    return playout.value
