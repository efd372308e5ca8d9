"""Why a turn is good: what it changes on the seat's board, weighed by the evaluation.

The changes are taken back one by one, and each is worth what the evaluation then loses. So the
passing of time, which moves the evaluation on every turn, is never given as a reason.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from engine.agents.evaluation import goals
from engine.agents.evaluation.network import fitted_network
from engine.agents.evaluation.terms import Reading
from engine.agents.knowledge import Change, Knowledge, Topic
from engine.agents.search.own_steps import (
    SpreadLuck,
    answer_alone,
    branch,
    moment_of,
    run_own_steps,
)
from engine.agents.search.turns import Line, TurnSearch
from engine.model.measures import measure, owned
from engine.model.position import Position
from engine.model.state import Player
from engine.rules import flow

# A topic and its worth in VP of the final score to expect; a cost is negative.
Reason = tuple[Topic, float]
# The net VP by topic. Goods spent are kept apart from goods gained, by a True in the key.
Sums = dict[tuple[Topic, bool], float]

MOST_REASONS = 3
# Beside the main point, a reason is given only if it comes to this many VP.
WORTH_NAMING = 0.3
# Exosuits are said to be for the Evacuation if they add this many VP to it.
WAY_OUT = 3
# Less than this rounds to nothing.
SMALLEST = 0.05


def reasons_for(
    knowledge: Knowledge, position: Position, seat: int, parts: Sequence[Line]
) -> tuple[Reason, ...]:
    """The reasons for a turn: the main point, then another gain, then the costs.

    `parts` are a line for each of its Free Actions, and one for the rest.
    """
    weighed = _weigh_each(knowledge, position, seat, parts)
    totals = _in_all(weighed)
    gains = [key for key in totals if totals[key] >= SMALLEST]
    # The placement is what sets a turn apart, so its gain leads even if it is the smaller.
    last = {} if parts[-1].keys == ("pass",) else weighed[-1]
    if parts[-1].keys[0].startswith("power:"):
        # Likewise the Exosuits, and not the Water for the empty slots.
        last = {key: vp for key, vp in last.items() if key[0] != "stock"}
    main = max(gains, key=lambda key: (last.get(key, 0), totals[key]), default=None)
    others = [key for key in totals if key != main and abs(totals[key]) >= WORTH_NAMING]
    others.sort(key=lambda key: abs(totals[key]), reverse=True)
    worst = [key for key in others if totals[key] < 0][:1]
    named = [key for key in dict.fromkeys([main, *worst, *others]) if key][:MOST_REASONS]
    named.sort(key=lambda key: (key != main, totals[key] < 0, -abs(totals[key])))
    return tuple((key[0], round(totals[key], 2)) for key in named)


def all_reasons(
    knowledge: Knowledge, position: Position, seat: int, parts: Sequence[Line]
) -> tuple[Reason, ...]:
    """Like `reasons_for`, but with every gain and cost, in no order."""
    totals = _in_all(_weigh_each(knowledge, position, seat, parts))
    return tuple((topic, vp) for (topic, _), vp in totals.items())


def _weigh_each(
    knowledge: Knowledge, position: Position, seat: int, parts: Sequence[Line]
) -> list[Sums]:
    weighed = []
    for part in parts:
        weighed.append(_summed(_weigh(knowledge, position, seat, part)))
        position = part.end
    return weighed


def _in_all(weighed: Iterable[Sums]) -> Sums:
    return _summed((topic, vp) for own in weighed for (topic, _), vp in own.items())


def _summed(reasons: Iterable[Reason]) -> Sums:
    sums: Sums = {}
    for topic, vp in reasons:
        key = (topic, topic == "stock" and vp < 0)
        sums[key] = sums.get(key, 0) + vp
    return sums


def _weigh(knowledge: Knowledge, start: Position, seat: int, line: Line) -> Iterator[Reason]:
    """All the reasons for one line, in no order."""
    scales = _Scales(knowledge, start, seat, line.end)
    if line.keys == ("pass",):
        yield from scales.passing()
        return
    if gamble := _gamble(knowledge, start, seat, line):
        # The line's end is only one of the outcomes, so nothing in it may be promised.
        topic, sure = gamble
        key = line.keys[-1]
        search = TurnSearch(fitted_network(), knowledge, sure, seat)
        [expected] = search.lines({key: flow.options_for(sure, seat)[key]})
        if (vp := scales.back_to(sure) + expected.value - line.at_end) > 0:
            yield topic, vp
    before = branch(start, seat, SpreadLuck())
    for module in knowledge.modules:
        if module.secured:
            module.secured(before, seat)
    yield from scales.changes_since(before)


def _gamble(
    knowledge: Knowledge, start: Position, seat: int, line: Line
) -> tuple[Topic, Position] | None:
    """What a line's last step rolls for, and the position just before it."""
    if not line.cut_short:
        return None
    position = branch(start, seat, SpreadLuck())
    for key in line.keys:
        sure, luck = position, SpreadLuck()
        position = branch(sure, seat, luck)
        answer_alone(knowledge, position, seat, key, flow.options_for(sure, seat)[key])
        run_own_steps(position, seat)
    busy = position.players[seat].busy
    if luck.used and busy and busy[-1].space in knowledge.gambles:
        return knowledge.gambles[busy[-1].space], sure
    gained = len(line.end.players[seat].breakthroughs) - len(sure.players[seat].breakthroughs)
    researches = key.startswith(("set:", "reroll:")) or (luck.used and gained > 0)
    return ("breakthrough", sure) if researches else None


def _idle(before: Player, after: Player) -> Player:
    """The seat as it would be had it made the same placements, to no effect."""
    idle = before.copy()
    idle.passed, idle.used_free_actions = after.passed, after.used_free_actions
    for placed in after.busy[len(before.busy) :]:
        if placed.worker:
            home = idle.active if idle.active[placed.worker] else idle.tired
            home[placed.worker] = max(0, home[placed.worker] - 1)
        else:
            idle.drones = max(0, idle.drones - 1)
        if placed.in_exosuit:
            idle.exosuits = max(0, idle.exosuits - 1)
        idle.busy += (replace(placed, fate="tired") if placed.fate == "dies" else placed,)
    return idle


def _workforce(player: Player) -> tuple[int, int]:
    """How many Workers will live, and how many of them will be Active."""
    fates = [placed.fate for placed in player.busy if placed.worker and placed.fate != "dies"]
    active = sum(player.active.values())
    return active + sum(player.tired.values()) + len(fates), active + fates.count("active")


def _changes(knowledge: Knowledge, was: Player, now: Player) -> Iterator[Change]:
    """What differs between two boards, in the order in which it is to be taken back.

    That is costs, debts, then gains, so that a Warp tile is weighed with its asset in hand.
    """

    def back(*fields: str) -> dict[str, Any]:
        return {field: getattr(was, field) for field in fields}

    (living, rested), (lived, were_rested) = _workforce(now), _workforce(was)
    hands = living - lived if living != lived else rested - were_rested
    workers = Change("workers", hands, back("active", "tired", "busy"))
    exosuits = Change("actions_left", now.exosuits - was.exosuits, back("exosuits", "drones"))
    found = len(now.breakthroughs) - len(was.breakthroughs)
    old_vp = was.stock["vp"]
    unspent = {asset: max(count, was.stock[asset]) for asset, count in now.stock.items()}
    spent: dict[str, Any] = {"stock": unspent | {"vp": old_vp}}
    if found < 0:
        spent |= back("breakthroughs")

    yield Change("score", now.stock["vp"] - old_vp, {"stock": now.stock | {"vp": old_vp}})
    yield Change("stock", -1, spent)
    yield from (change for change in (workers, exosuits) if change.direction < 0)
    yield Change("warp_debt", len(was.warps) - len(now.warps), back("warps"))
    yield Change("stock", 1, back("stock"))
    yield from (change for change in (workers, exosuits) if change.direction > 0)
    yield Change("score", now.time_travel - was.time_travel, back("time_travel"))
    yield Change("morale", now.morale - was.morale, back("morale"))
    yield Change("breakthrough", max(0, found), back("breakthroughs"))
    if sealed := len(was.anomalies) - len(now.anomalies):
        # A new Anomaly takes the Paradoxes away, which is no gain.
        yield Change("anomaly", sealed, back("anomalies", "paradoxes"))
    yield Change("paradox", was.paradoxes - now.paradoxes, back("paradoxes"))
    for module in knowledge.modules:
        if module.changes:
            yield from module.changes(was, now)
    yield Change("evacuation", 1, back("evacuation"))


class _Scales:
    """A copy of a line's end, from which one change after another is taken back and weighed."""

    def __init__(self, knowledge: Knowledge, start: Position, seat: int, end: Position) -> None:
        self.knowledge, self.seat = knowledge, seat
        self.reader, self.moment = knowledge.reader(start, seat), moment_of(end, seat)
        self.position = branch(end, seat, SpreadLuck())
        # The goals that have a reason of their own, as they stood, so that nothing counts twice.
        self._goals: dict[object, list[Any]] = {}

    @property
    def player(self) -> Player:
        return self.position.players[self.seat]

    def passing(self) -> Iterator[Reason]:
        """What a pass gains or costs, compared with waiting for another turn."""
        staying = fitted_network().value(self.reader.read(self.position, "waiting"))
        vp = self._value() - staying
        topic, players = self.knowledge.habits.passing_topic, self.position.players
        if topic and vp > 0:
            if any(not players[seat].passed for seat in self.position.box.automata):
                yield topic, vp
        elif self.player.exosuits and vp < 0:
            yield "actions_left", vp

    def back_to(self, earlier: Position) -> float:
        """Takes back all that is left since `earlier`, and returns what it was worth."""
        value = self._value()
        self.position.players[self.seat] = _idle(earlier.players[self.seat], self.player)
        self.position.state.modules = earlier.state.modules
        return value - self._value()

    def changes_since(self, start: Position) -> Iterator[Reason]:
        """A reason for each change, unless the evaluation weighs it against its plain sense."""
        state, now = self.position.state, self.player
        was = _idle(start.players[self.seat], now)
        evacuates = len(state.evacuated) > len(start.state.evacuated)
        yield from self._toward_goals(was)
        for topic, direction, undo in _changes(self.knowledge, was, now):
            if topic == "actions_left" and state.after_impact:
                yield from self._way_out(was)
            if (vp := self._take_back(undo)) * direction > 0:
                yield "evacuation" if evacuates and topic == "score" else topic, vp
        yield from self._buildings(was)
        in_focus = state.superprojects[now.focus - 1 : now.focus]
        unbuilt = any(state.builder_of(name) is None for name in in_focus)
        if (vp := self._take_back({"focus": was.focus})) >= WORTH_NAMING:
            yield "superprojects" if unbuilt else "modules", vp
        value = self._value()
        state.first_player = start.state.first_player
        if (vp := value - self._value()) > 0:
            yield "first_player", vp
        if (vp := self.back_to(start)) > 0 and now.leader == was.leader:
            yield "modules", vp

    def _toward_goals(self, was: Player) -> Iterator[Reason]:
        """Reasons for the Evacuation and the other goals, if the turn changes what they count."""
        box, state, now = self.position.box, self.position.state, self.player
        cards = [box.endgame_cards[card].most for card in state.endgame_cards]
        wanted: list[str] = []
        if was.evacuation and self.seat not in state.evacuated:
            side = box.evacuations[was.evacuation]
            what, needed = side.needs
            wanted = [part for part, _ in side.set_of]
            if min(measure(box, was, what), measure(box, now, what)) < needed:
                wanted.append(what)
        unchanged = branch(self.position, self.seat, SpreadLuck())
        unchanged.players[self.seat] = replace(was, exosuits=now.exosuits)
        living = replace(now, busy=tuple(placed for placed in now.busy if placed.fate != "dies"))
        lived = replace(was, busy=tuple(placed for placed in was.busy if placed.fate != "dies"))
        aims: tuple[tuple[Topic, object, Sequence[str]], ...] = (
            ("evacuation", goals.evacuation, wanted),
            ("endgame_cards", goals.endgame_card, cards),
            *((g.topic, g.features, g.counted(self.position)) for g in self.knowledge.goals),
        )
        for topic, goal, counted in aims:
            vp = self._hold(goal, unchanged)
            steps = (measure(box, living, what) - measure(box, lived, what) for what in counted)
            if abs(vp) >= WORTH_NAMING and any(step * vp > 0 for step in steps):
                yield topic, vp
            else:
                del self._goals[goal]

    def _way_out(self, was: Player) -> Iterator[Reason]:
        """A reason for the Evacuation, if that is most of what the last Exosuits are worth."""
        if goals.evacuation in self._goals:
            return
        without = branch(self.position, self.seat, SpreadLuck())
        without.players[self.seat].exosuits = was.exosuits
        vp = self._hold(goals.evacuation, without)
        if abs(vp) >= WAY_OUT and vp * (self.player.exosuits - was.exosuits) > 0:
            yield "evacuation", vp
        else:
            del self._goals[goals.evacuation]

    def _hold(self, goal: object, earlier: Position) -> float:
        """Keeps a goal as it stands in `earlier`, and returns what that takes away."""
        value, facts = self._value(), self.reader.read(earlier, self.moment).facts
        self._goals[goal] = [fact for fact in facts if fact[0] is goal]
        return value - self._value()

    def _buildings(self, was: Player) -> Iterator[Reason]:
        box = self.position.box
        built = owned(self.player, box.tiles) - owned(was, box.tiles)
        vp = self._take_back({"spots": was.spots})
        # These are built for their points, more than for what they will yield.
        if built & box.superprojects.keys() or self._read().eras_left < 1:
            points = sum(box.tiles[tile].vp for tile in built)
            yield "score", points
            vp -= points
        if (vp > 0) == bool(built):
            yield "buildings", vp

    def _take_back(self, fields: dict[str, Any]) -> float:
        """Sets fields of the seat's board back, and returns what the evaluation loses by it."""
        now, was = self.player, replace(self.player, **fields)
        if was == now:
            return 0
        value = self._value()
        self.position.players[self.seat] = was
        return value - self._value()

    def _read(self) -> Reading:
        return self.reader.read(self.position, self.moment)

    def _value(self) -> float:
        reading = self._read()
        facts = [fact for fact in reading.facts if fact[0] not in self._goals]
        facts += [fact for held in self._goals.values() for fact in held]
        return fitted_network().value(reading._replace(facts=facts))
