"""From a position to the facts that the evaluation weighs. This runs at every leaf of a search.

A fact is small and recurs from leaf to leaf, so its features are worked out only once.
"""

from operator import add, itemgetter
from typing import NamedTuple

from engine.agents.evaluation import estate as board
from engine.agents.evaluation import goals, holdings, modules, solo, timing
from engine.agents.evaluation.estate import FAR, Estate, estate_of, materials, shortfall, shortfalls
from engine.agents.evaluation.terms import (
    ENGINEER,
    GENIUS,
    NOBODY,
    SCIENTIST,
    Fact,
    Moment,
    Reading,
)
from engine.model.measures import measure
from engine.model.position import Position
from engine.model.state import Placement, Player
from engine.model.terms import ASSETS, CAPITAL_ACTIONS, ERAS, ROWS, WORKERS
from engine.modules.doomsday.board import DOOMSDAY
from engine.rules.actions.anomalies import PARADOXES_FOR_ANOMALY
from engine.rules.actions.supply import supply_water

_assets, _crew = itemgetter(*ASSETS), itemgetter(*WORKERS)
GROUPS = (*CAPITAL_ACTIONS, "council", "mine")
# How many Eras usually follow the Impact, and how many Exosuits a seat powers in them.
AFTER_IMPACT = 2.25
USUAL_EXOSUITS = 3
# The share of Exosuits that go to the Capital, and so bring its fall nearer.
TO_CAPITAL = 0.4
CHRONOBOT_TO_CAPITAL = 0.65


class _Out(NamedTuple):
    """What follows from where a seat's Workers stand."""

    spent: frozenset[str]
    # By type: those that will come home, and those that will come home Active.
    crew: tuple[int, ...]
    motivated: tuple[int, ...]
    open_spaces: tuple[int, ...]
    capital_tiles: tuple[str, ...]


def _kinds(active: tuple[int, ...], drones: int) -> int:
    scientists, engineers, administrators, geniuses = active
    bits = (scientists > 0) | (engineers > 0) << 1 | (administrators > 0) << 2
    return NOBODY | bits | (GENIUS if geniuses or drones else 0)


def _head_start(estate: Estate, what: str, missing: int, head_starts: dict[str, float]) -> float:
    if what == "occupied_spots":
        return max(head_starts.get(row, 0) for row in ROWS)
    if what in ROWS and estate.room[what] < missing:
        # An Anomaly must be sealed first, and a Superproject never leaves.
        return -1 if estate.room[what] + estate.counts["anomalies"] >= missing else -10
    return head_starts.get(what, 0)


class Reader:
    """Reads the positions that one seat's turn can lead to, in all of which its rivals agree."""

    def __init__(self, position: Position, seat: int) -> None:
        state, box = position.state, position.box
        self.seat, self.box, self.state = seat, box, state
        rivals = [player for other, player in enumerate(state.players) if other != seat]
        self.taken = {placed.space for rival in rivals for placed in rival.busy}
        self.taken.update(state.collapsed)
        self.rival_exosuits = sum(rival.exosuits for rival in rivals if not rival.passed)
        if state.phase in ("paradox", "power_up"):
            self.rival_exosuits = USUAL_EXOSUITS * len(rivals)
        elif state.phase == "clean_up":
            self.rival_exosuits = 0
        eras = [list(rival.warps.values()) for rival in rivals]
        self.rival_warps = [max(own.count(era) for own in eras) for era in range(state.era + 1)]
        counted = (box.endgame_cards[card].most for card in state.endgame_cards)
        self.to_beat = [(most, max(measure(box, r, most) for r in rivals)) for most in counted]
        self.projects = [
            (era, name, materials(box.superprojects[name].cost))
            for era, name in enumerate(state.superprojects, start=1)
            if state.builder_of(name) is None
        ]
        self.die = (1,) if state.setup.fixed_paradox else box.dice.paradox
        self.moving_impact = DOOMSDAY.in_play(position) and not state.after_impact
        side = state.players[seat].path if state.setup.side == "b" else "a"
        in_play = tuple(module.name for module in box.modules)
        self.table = (timing.table, len(state.players), bool(box.automata), side, in_play)
        self.chronobot = solo.Chronobot(position) if box.automata else None
        self._outs: dict[tuple[tuple[Placement, ...], tuple[str, ...]], _Out] = {}

    def read(self, position: Position, moment: Moment) -> Reading:
        state, box = position.state, self.box
        player = state.players[self.seat]
        estate = estate_of(
            box, player.path, player.leader, player.spots, player.anomalies, player.cards
        )
        out = self._out(player)
        titanium, uranium, gold, neutronium, water, cores, vp = _assets(player.stock)
        active, tired = _crew(player.active), _crew(player.tired)
        rested = tuple(map(add, active, out.motivated))
        crew = tuple(map(add, map(add, active, tired), out.crew))
        awake, asleep, fresh, workers = sum(active), sum(tired), sum(rested), sum(crew)
        acting = moment not in ("passed", "cleaned")
        exosuits = player.exosuits if acting else 0
        outings = USUAL_EXOSUITS if moment == "dawn" else exosuits
        outings = min(outings, awake + asleep + player.drones)
        eras_left = self._eras_left(position, len(out.capital_tiles), outings)
        price = supply_water(position, self.seat)
        thirst = price - water if price > water else 0
        spirits = estate.board.morale_vp[player.morale - 1]
        if spirits < 0 and estate.passives.spared_low_morale:
            spirits = 0
        # No price asks for more than this, so more would only make the facts rarer.
        held = (
            titanium if titanium < 4 else 4,
            uranium if uranium < 3 else 3,
            gold if gold < 2 else 2,
            neutronium if neutronium < 2 else 2,
            water if water < 4 else 4,
        )
        kinds = _kinds(active, player.drones)
        builds = bool(
            exosuits
            and kinds & (SCIENTIST | ENGINEER | GENIUS)
            and (out.open_spaces[0] or (out.open_spaces[3] and water))
        )
        discount = (kinds & (ENGINEER | GENIUS) if builds else crew[1] + crew[3]) > 0
        shorts = shortfalls(estate.costs, held, discount)
        facts: list[Fact] = [
            self.table,
            (
                timing.clock,
                moment,
                max(-3, min(state.era - state.impact_after_era, 3)),
                eras_left,
                len(out.capital_tiles) if state.after_impact else None,
                (self.seat - state.first_player) % len(state.players),
            ),
            (holdings.tokens, vp),
            (holdings.resources, titanium, uranium, gold, neutronium),
            (holdings.fuel, water, cores),
            (holdings.workforce, crew),
            (holdings.rested, rested),
            (holdings.next_supply, min(fresh, 3), workers - fresh, thirst, any(rested[2:])),
            (holdings.morale, player.morale, spirits, price),
            (
                holdings.time_travel,
                estate.board.time_travel_vp,
                player.time_travel,
                estate.passives.vp_per_time_travel,
            ),
            (board.tiles, estate),
            (board.next_buildings, shorts, builds),
            (goals.breakthroughs, player.breakthroughs),
        ]
        unused: tuple[int, ...] = ()
        supply, chores = None, 0
        if acting:
            supplies = "supply" not in out.spent and (awake or estate.supply_is_free)
            supply = thirst if supplies else None
            facts.append((holdings.active, active))
            facts.append((holdings.outings, awake, asleep, exosuits, player.drones, supply == 0))
            if supplies:
                facts.append((holdings.supply, asleep, thirst, any(active[2:])))
            for space, takes, cost in estate.jobs:
                if space not in out.spent:
                    affordable = not (cost and shortfall(cost, held))
                    ready = affordable and kinds & takes > 0
                    chores += ready or (affordable and asleep > 0)
                    facts.append((board.unused, box, space, ready))
            chores += not thirst and "supply" not in out.spent and bool(supplies or asleep)
            if awake or asleep:
                unused = tuple([reach for space, reach in estate.trips if space not in out.spent])
        if exosuits:
            pools = (state.recruit_pool["genius"] > 0, "neutronium" in state.mine_pool)
            facts.append((timing.main_board, out.open_spaces, kinds, min(exosuits, 3)))
            facts.append((timing.rivals, exosuits, self.rival_exosuits, sum(out.open_spaces)))
            facts.append((timing.offer, min(exosuits, 2), *pools, out.capital_tiles))
        if estate.abilities.superproject_spots:
            reach = estate.reaches[-1] if estate.reaches else 0
            for era, name, cost in self.projects:
                if era == player.focus and outings:
                    when = "now"
                elif era > state.era:
                    when = "next"
                elif outings and unused and 0 < state.era - era <= unused[-1]:
                    when = "in_reach"
                elif state.era - era < reach:
                    when = "past"
                else:
                    continue
                if name not in player.spots:
                    lacking = goals.breakthroughs_lacking(box, name, player.breakthroughs)
                    short = shortfall(cost, held)
                    facts.append((goals.superproject, box, name, when, lacking, short, builds))
        facts += self._timeline(player, estate, rested, unused, eras_left)
        counts = {
            "workers": workers,
            "morale": player.morale,
            "time_travel": player.time_travel,
            "breakthroughs": len(player.breakthroughs),
            "scientist": crew[0],
            "engineer": crew[1],
            "administrator": crew[2],
            "genius": crew[3],
        }
        head_starts = {"morale": 0.6 * (supply == 0) + 0.2 * (supply is not None)}
        for row, short in shorts:
            head_starts[row] = 0.2 * (FAR - short) + 0.2 * (builds and not short)
        facts += self._goals(position, estate, counts, head_starts, eras_left, outings)
        if self.chronobot:
            spaces = out.open_spaces
            facts += self.chronobot.read(position, moment, outings, chores, spaces, eras_left)
        elif box.modules:
            facts += modules.module_facts(position, self.seat, exosuits)
        return Reading(facts, eras_left, min(1, (2 * outings + min(chores, 3)) / 12))

    def _out(self, player: Player) -> _Out:
        key = (player.busy, player.used_free_actions)
        if (out := self._outs.get(key)) is None:
            spent = frozenset([*(placed.space for placed in player.busy), *key[1]])
            crew, motivated = [0] * len(WORKERS), [0] * len(WORKERS)
            for placed in player.busy:
                if placed.worker and placed.fate != "dies":
                    crew[WORKERS.index(placed.worker)] += 1
                    motivated[WORKERS.index(placed.worker)] += placed.fate == "active"
            closed = self.taken | spent
            groups = [space.group for name, space in self.box.spaces.items() if name not in closed]
            tiles = tuple([tile for space, tile in self.state.capital_tiles if space not in closed])
            out = _Out(
                spent, tuple(crew), tuple(motivated), tuple(map(groups.count, GROUPS)), tiles
            )
            self._outs[key] = out
        return out

    def _eras_left(self, position: Position, standing: int, outings: int) -> float:
        """How many more Eras to expect, in eighths so that facts recur."""
        state = position.state
        if self.moving_impact:
            return round(8 * modules.doomsday_eras_left(position)) / 8
        if not state.after_impact:
            return min(ERAS - state.era, state.impact_after_era - state.era + AFTER_IMPACT)
        if not standing or state.era == ERAS:
            return 0
        rivals_take = CHRONOBOT_TO_CAPITAL if self.box.automata else TO_CAPITAL
        spare = standing - rivals_take * self.rival_exosuits - TO_CAPITAL * outings
        eighths = max(1, min(8, round(5 + 2 * spare))) if self.rival_exosuits else 8
        if eighths == 8 and state.era < ERAS - 1:
            spare -= USUAL_EXOSUITS * (TO_CAPITAL + rivals_take * (len(state.players) - 1))
            eighths += 2 * max(0, min(4, round(2 + spare)))
        return eighths / 8

    def _timeline(
        self,
        player: Player,
        estate: Estate,
        rested: tuple[int, ...],
        unused: tuple[int, ...],
        eras_left: float,
    ) -> list[Fact]:
        stock, now, tiles = player.stock, self.state.era, []
        facts: list[Fact] = []
        lacking = 0
        for tile, era in player.warps.items():
            if tile == "exosuit":
                in_hand = player.exosuits > 0
            elif tile in stock:
                in_hand = stock[tile] > (tile == "water")
            else:
                in_hand = rested[WORKERS.index(tile)] > 0
            facts.append((holdings.debt, tile, in_hand))
            tiles.append((now - era, in_hand))
            lacking += not in_hand
        tiles.sort()
        eras, rolls = list(player.warps.values()), 0
        for era in set(eras):
            rolls += eras.count(era) >= self.rival_warps[era]
        sealable = bool(player.anomalies) and stock["water"] >= 2
        sealable = sealable and (
            stock["titanium"] + stock["uranium"] + stock["gold"] + 2 * stock["neutronium"] >= 2
        )
        limit = PARADOXES_FOR_ANOMALY + estate.passives.extra_paradoxes
        anomalies = len(player.anomalies)
        trips_left = min(len(tiles), len(estate.reaches) * eras_left + len(unused))
        return [
            *facts,
            (holdings.debts, len(tiles), lacking, trips_left, min(1, eras_left)),
            (holdings.trips, tuple(tiles), estate.reaches, unused),
            (holdings.paradoxes, player.paradoxes, limit, rolls, self.die, anomalies, sealable),
        ]

    def _goals(
        self,
        position: Position,
        estate: Estate,
        counts: dict[str, int],
        head_starts: dict[str, float],
        eras_left: float,
        outings: int,
    ) -> list[Fact]:
        state = position.state
        player = state.players[self.seat]
        counts.update(estate.counts)
        counts.update(player.stock)  # type: ignore[arg-type]
        facts: list[Fact] = [
            (goals.endgame_card, most, counts.get(most, 0) - best, eras_left)
            for most, best in self.to_beat
        ]
        if self.seat in state.evacuated:
            facts.append((goals.evacuated,))
        elif player.evacuation:
            box = self.box
            side = box.evacuations[player.evacuation]
            what, needed = side.needs
            missing = 0 if estate.passives.evacuation_waived else max(0, needed - counts[what])
            parts = tuple([counts[part] for part, _ in side.set_of])
            is_last = len(state.evacuated) == len(state.players) - 1
            now = outings if state.after_impact else 0
            start = _head_start(estate, what, missing, head_starts) if missing else 0
            facts.append(
                (goals.evacuation, box, side.id, missing, start, parts, is_last, eras_left, now)
            )
        return facts
