"""Searching one seat's own part of the game: a turn up to its end, or another question's answer."""

import re
from collections.abc import Collection
from functools import lru_cache
from math import fsum
from typing import Any, NamedTuple

from engine.agents.evaluation.network import Network
from engine.agents.knowledge import Knowledge
from engine.agents.search.own_steps import (
    SpreadLuck,
    answer_alone,
    branch,
    moment_of,
    run_own_steps,
)
from engine.model.position import Position
from engine.model.steps import SKIP
from engine.model.terms import shape_of
from engine.rules import flow
from engine.rules.actions.placement import ChooseWorker
from engine.rules.actions.research import WILDCARD, Reroll, Research, in_stock, take_breakthrough
from engine.rules.effects import Exchange
from engine.rules.phases.action_rounds import Turn

# A line that falls this many VP short of the best so far is not refined.
HOPELESS = 1.5
# What sending another Worker can gain, except where Workers do different things or one is lost.
WORKER_MATTERS = 0.8
WORKERS_DIFFER = ("council", "anomaly", "evacuation")
# A question with more options than this tries optional further Actions only after its best few.
WIDE = 3
FOLLOWED_UP = 2
# A question with more options than this first tries one of each kind of Trade.
MANY_OFFERS = 6
_MIX = re.compile(r"(2?(titanium|uranium|gold)\+?)+")
# By space, the Workers that may do more there. The others only repeat the first one's choices.
BEST_SUITED = {
    "construct": ("engineer", "genius"),
    "council": ("genius", "engineer", "scientist"),
    "recruit": ("administrator", "genius"),
    "trade": ("administrator", "genius"),
    "mine": ("engineer",),
    "purify": ("scientist",),
    "supply": ("administrator",),
}


class Care(NamedTuple):
    """How thorough a search is."""

    # Beyond this many leaves a search takes the first option of every further question.
    most_leaves: int
    # How many outcomes stand for a roll or a draw, and for one that follows another.
    samples: tuple[int, ...]


FULL = Care(most_leaves=1000, samples=(6, 2))
# For the turns after the present one.
ROUGH = Care(most_leaves=200, samples=(3,))


class Line(NamedTuple):
    """One way to answer a question and those that follow from it, with its worth."""

    # The final score to expect, over all outcomes.
    value: float
    # The options taken, up to the first roll or reveal.
    keys: tuple[str, ...]
    # Where it ends, and the score to expect there. After a roll it is an outcome of middling worth.
    end: Position
    at_end: float
    # Whether it comes to a roll or a reveal.
    cut_short: bool = False


def _value(line: Line) -> float:
    return line.value


@lru_cache(maxsize=1024)
def _kind_of_offer(key: str) -> str:
    """A key that is the same for Trades that differ only in their mix of Resources."""
    return _MIX.sub("tug", key) if key.startswith("trade:") else key


@lru_cache(maxsize=1024)
def _expense(key: str) -> int:
    """How costly an option is to search. The costly ones come last, when the bar is highest."""
    group = key.removeprefix("place:").partition("_")[0]
    return {"council": 1, "mine": 1, "research": 2, "trade": 3}.get(group, 0)


class TurnSearch:
    """A search of one seat's options at one question, each followed until the seat's part is done.

    A line also ends at a Free Action's end, where the turn is still the seat's.
    """

    def __init__(
        self, network: Network, knowledge: Knowledge, root: Position, seat: int, care: Care = FULL
    ) -> None:
        self.network, self.knowledge, self.root, self.seat = network, knowledge, root, seat
        self.reader = knowledge.reader(root, seat)
        self.leaves, self._care = 0, care
        # The value of the turn's best line so far.
        self._best = -1e9
        # Whether optional further Actions are being declined for now, and whether any has been.
        self._hasty = self._left_out = False
        # How many rolls and draws lie between the root and the present line.
        self._chances = 0

    def lines(self, options: flow.Options | None = None) -> list[Line]:
        """The best line that begins with each option, best first."""
        options = options or flow.options_for(self.root, self.seat)
        step = self.root.stack[-1][0]
        if isinstance(step, Research | Reroll):
            lines = self._research(self.root, options)
        elif isinstance(step, Turn):
            keys = sorted(self._undominated(options), key=_expense)
            lines = [self.turn_line(key, options[key]) for key in keys]
        else:
            lines = self._each(self.root, options)
        return sorted(lines, key=_value, reverse=True)

    def lines_again(self, earlier: list[Line], offered: Collection[str], count: int) -> list[Line]:
        """Like `lines`, but quicker, from the `earlier` lines of a like position and its options.

        It follows the best `count` of those that are still open, and searches any new option.
        """
        options = self.turn_options()
        still_open = [line.keys for line in earlier if line.keys[0] in options][:count]
        ways = still_open + [(key,) for key in options if key not in offered]
        lines = [self.turn_line(way[0], options[way[0]], way[1:]) for way in ways]
        return sorted(lines, key=_value, reverse=True)

    def turn_options(self) -> flow.Options:
        """The options at the root that are worth searching."""
        options = flow.options_for(self.root, self.seat)
        return {key: options[key] for key in self._undominated(options)}

    def turn_line(self, key: str, choice: Any, guide: tuple[str, ...] = ()) -> Line:
        """The best line that begins with an option at the root. It sets the bar for later ones."""
        line = self._take(self.root, key, choice, guide)
        self._best = max(self._best, line.value)
        return line

    def _undominated(self, options: flow.Options) -> list[str]:
        """The keys, without any Capital space whose Action is also open for less Water."""
        if self.root.state.after_impact:
            return list(options)
        spaces = self.root.box.capital_spaces.values()
        rows = ([f"place:{s}" for s in sorted(row) if f"place:{s}" in options] for row in spaces)
        dearer = [key for row in rows for key in row[1:]]
        return [key for key in options if key not in dearer]

    def _take(self, position: Position, key: str, choice: Any, guide: tuple[str, ...]) -> Line:
        """The best line that begins with this option. A roll in it is weighed by samples."""
        luck = SpreadLuck()
        after = branch(position, self.seat, luck)
        answer_alone(self.knowledge, after, self.seat, key, choice)
        options = run_own_steps(after, self.seat)
        if not luck.used:
            revealed = luck.revealed
            line = self._finish(after, options, guide)
            keys = (key,) if revealed else (key, *line.keys)
            return Line(line.value, keys, line.end, line.at_end, revealed or line.cut_short)
        samples = self._care.samples
        count = samples[self._chances] if self._chances < len(samples) else 1
        self._chances += 1
        outcomes = []
        for index in range(count):
            after = branch(position, self.seat, SpreadLuck(index, count))
            answer_alone(self.knowledge, after, self.seat, key, choice)
            outcomes.append(self._finish(after, run_own_steps(after, self.seat), ()))
        self._chances -= 1
        return _expectation(key, outcomes)

    def _finish(
        self, position: Position, options: flow.Options | None, guide: tuple[str, ...]
    ) -> Line:
        """The best way on. `guide` holds keys that served a like position, to take if offered."""
        if options is None:
            self.leaves += 1
            reader = self.reader
            if position.state.endgame_cards != reader.state.endgame_cards:
                # They are being drafted.
                reader = self.knowledge.reader(position, self.seat)
            reading = reader.read(position, moment_of(position, self.seat))
            value = self.network.value(reading)
            return Line(value, (), position, value)
        step = position.stack[-1][0]
        if self._hasty and SKIP in options and (type(step) is Exchange or hasattr(step, "further")):
            self._left_out = True
            return self._take(position, SKIP, SKIP, ())
        if isinstance(step, Research | Reroll):
            if guide and guide[0] in options:
                options = {guide[0]: options[guide[0]]}
            return max(self._research(position, options), key=_value)
        for index, key in enumerate(guide):
            if key in options:
                return self._take(position, key, options[key], guide[index + 1 :])
        if self.leaves > self._care.most_leaves:
            key = SKIP if SKIP in options else next(iter(options))
            return self._take(position, key, options[key], ())
        if isinstance(step, ChooseWorker):
            return self._with_best_worker(position, step.space, options)
        return max(self._each(position, options), key=_value)

    def _each(self, position: Position, options: flow.Options) -> list[Line]:
        """A line for each option. Of many, only the best few go on to further Actions."""
        if self._hasty or len(options) <= WIDE or type(position.stack[-1][0]) is ChooseWorker:
            return self._first_look(position, options)
        self._hasty, self._left_out = True, False
        lines = self._first_look(position, options)
        self._hasty = False
        lines.sort(key=_value, reverse=True)
        exchange = type(position.stack[-1][0]) is Exchange
        if self._left_out and not (exchange and lines[0].value < self._best - HOPELESS):
            best = [line.keys[0] for line in lines[: 1 if exchange else FOLLOWED_UP]]
            lines[: len(best)] = [self._take(position, key, options[key], ()) for key in best]
        return lines

    def _first_look(self, position: Position, options: flow.Options) -> list[Line]:
        """Lines for the options. Of many Trades, only the best kind is tried in every mix."""
        if position is self.root or len(options) <= MANY_OFFERS:
            return [self._take(position, key, choice, ()) for key, choice in options.items()]
        kinds: dict[str, list[str]] = {}
        for key in options:
            kinds.setdefault(_kind_of_offer(key), []).append(key)
        # The second mix is Titanium and another, which is the most often wanted.
        firsts = {keys[1] if len(keys) > 1 else keys[0]: keys for keys in kinds.values()}
        lines = [self._take(position, key, options[key], ()) for key in firsts]
        mixed = [line for line in lines if len(firsts[line.keys[0]]) > 1]
        if mixed and (best := max(mixed, key=_value)).value > self._best - HOPELESS:
            others = [key for key in firsts[best.keys[0]] if key != best.keys[0]]
            lines += [self._take(position, key, options[key], ()) for key in others]
        return lines

    def _with_best_worker(self, position: Position, space: str, options: flow.Options) -> Line:
        """The best line at a space. The Worker best suited goes first, and guides the others."""
        group = space.partition("_")[0]
        if space in self.knowledge.gambles and not self._chances:
            # The odds are the same for all Workers, so one outcome is enough to choose among them.
            self._chances = len(self._care.samples)
            key = max(self._each(position, options), key=_value).keys[0]
            self._chances = 0
            return self._take(position, key, options[key], ())
        suited = (f"worker:{kind}" for kind in BEST_SUITED.get(group, ()))
        first = next((key for key in suited if key in options), next(iter(options)))
        best = self._take(position, first, options[first], ())
        is_building = group.isdigit()
        margin = HOPELESS if is_building or group in WORKERS_DIFFER else WORKER_MATTERS
        if best.value < self._best - margin:
            return best
        # At the Council each type of Worker can copy other Actions.
        guide = () if group == "council" else best.keys[1:]
        others = (self._take(position, k, c, guide) for k, c in options.items() if k != first)
        return max((best, *others), key=_value)

    def _research(self, position: Position, options: flow.Options) -> list[Line]:
        """A line for each way to set the Research dice, at their exact odds.

        It takes few leaves, since a Breakthrough that nothing names counts only by its shape.
        """
        stock, dice = in_stock(position), position.box.dice
        named = {position.box.superprojects[name].one for _, name, _ in self.reader.projects}
        by_icon = self.knowledge.counts_icons
        known: dict[str, Line] = {}

        def taking(tile: str) -> Line:
            kind = tile if by_icon or tile in named else shape_of(tile)
            if kind not in known:
                after = branch(position, self.seat, SpreadLuck())
                after.stack.pop()
                take_breakthrough(after, self.seat, tile)
                known[kind] = self._finish(after, run_own_steps(after, self.seat), ())
            return known[kind]

        hasty, lines = self._hasty, []
        # A second Research is looked at for each kind of the first, but no third.
        self._hasty, self._chances = hasty or self._chances > 0, self._chances + 1
        for key, faces in options.items():
            if key == SKIP or all(faces):
                lines.append(self._take(position, key, faces, ()))
                continue
            shape, icon = faces
            outcomes = []
            for face in dice.icon if shape else dice.shape:
                shown = f"{shape or face}/{icon or face}".removesuffix(WILDCARD)
                if tiles := [tile for tile in stock if tile.startswith(shown)]:
                    outcomes.append(max(map(taking, tiles), key=_value))
            if outcomes:
                lines.append(_expectation(key, outcomes))
            else:
                # A roll that can only lead to another.
                line = _expectation(key, [taking(stock[0])])
                lines.append(line._replace(value=line.value - HOPELESS))
        self._hasty, self._chances = hasty, self._chances - 1
        return lines


def _expectation(key: str, outcomes: list[Line]) -> Line:
    """The line of an option that leads to any of these outcomes, all equally likely."""
    mean = fsum([outcome.value for outcome in outcomes]) / len(outcomes)
    middling = min(outcomes, key=lambda outcome: abs(outcome.value - mean))
    return Line(mean, (key,), middling.end, middling.at_end, cut_short=True)
