"""From a position to the facts that the evaluation weighs. This runs at every leaf of a search.

A fact is small and recurs from leaf to leaf, so its features are worked out only once.
"""

from collections.abc import Iterable
from typing import ClassVar

from engine.agents.evaluation import estate as board
from engine.agents.evaluation import goals, holdings, timing
from engine.agents.evaluation.estate import FAR, materials, shortfall
from engine.agents.evaluation.situation import SPACE_GROUPS, USUAL_EXOSUITS, Placements, Situation
from engine.agents.evaluation.terms import Fact, Moment, Reading
from engine.model.measures import measure
from engine.model.position import Position
from engine.model.state import Placement, Player, State
from engine.model.terms import ERAS, ROWS, WORKERS
from engine.rules.anomalies import PARADOXES_FOR_ANOMALY

# How many Eras usually follow the Impact.
AFTER_IMPACT = 2.25
# The share of a player's Exosuits that go to the Capital, and so bring its fall nearer.
TO_CAPITAL = 0.4


class ModuleReader:
    """What one module adds to the evaluation. This class adds nothing; a module extends it.

    One is made for each search, from the position at its root.
    """

    # A feature that stands in place of the number of players, for a game fitted as its own kind.
    seating: ClassVar[str | None] = None
    # The share of the rivals' Exosuits that go to the Capital, if it is not `TO_CAPITAL`.
    rivals_to_capital: ClassVar[float | None] = None

    def __init__(self, root: Position, seat: int) -> None:
        self.seat = seat

    def facts(self, now: Situation, eras_left: float) -> list[Fact]:
        """The module's own facts at one leaf."""
        return []

    def eras_left(self, position: Position) -> float | None:
        """How many more Eras to expect, or None to go by the base game's rules."""
        return None


class Reader:
    """Turns the positions that one seat's turn can lead to into facts.

    The rivals are the same in all of them, so what concerns those is read once, from `root`.
    """

    def __init__(self, root: Position, seat: int, modules: Iterable[type[ModuleReader]]) -> None:
        state, box = root.state, root.box
        self.seat, self.box, self.state = seat, box, state
        self.modules = [module(root, seat) for module in modules]
        seating, self.rivals_to_capital = f"players:{len(state.players)}", TO_CAPITAL
        for module in self.modules:
            seating = module.seating or seating
            if module.rivals_to_capital is not None:
                self.rivals_to_capital = module.rivals_to_capital
        side = state.players[seat].path if state.setup.side == "b" else "a"
        self.table = (timing.table, seating, side, tuple(module.name for module in box.modules))

        rivals = [player for other, player in enumerate(state.players) if other != seat]
        self.closed_spaces = {placed.space for rival in rivals for placed in rival.busy}
        self.closed_spaces.update(state.collapsed)
        self.rival_exosuits = _exosuits_to_come(state, rivals)
        # By Era: the most Warp tiles that any rival has there.
        eras = [list(rival.warps.values()) for rival in rivals]
        self.rival_warps = [max(own.count(era) for own in eras) for era in range(state.era + 1)]
        # For each Endgame card: what it counts, and the most that any rival has of that.
        counted = (box.endgame_cards[card].most for card in state.endgame_cards)
        self.to_beat = [(most, max(measure(box, r, most) for r in rivals)) for most in counted]
        # The Era, name and price of each Superproject that is face up and unbuilt.
        self.projects = [
            (era, name, materials(box.superprojects[name].cost))
            for era, name in enumerate(state.superprojects, start=1)
            if state.builder_of(name) is None
        ]
        self.paradox_die = (1,) if state.setup.fixed_paradox else box.dice.paradox
        self._placements: dict[tuple[tuple[Placement, ...], tuple[str, ...]], Placements] = {}

    def read(self, position: Position, moment: Moment) -> Reading:
        now = Situation(position, self.seat, moment, self._placed(position.players[self.seat]))
        eras_left = self._eras_left(now)
        facts = [self.table, self._clock(now, eras_left), *_holdings(now)]
        if now.acting:
            facts += _own_board(now)
        if now.exosuits:
            facts += self._main_board(now)
        if now.estate.abilities.superproject_spots:
            facts += self._superprojects(now)
        facts += _debts(now, eras_left)
        facts.append(self._paradoxes(now))
        facts += self._goals(now, eras_left)
        for module in self.modules:
            facts += module.facts(now, eras_left)
        activity = min(1, (2 * now.outings + min(now.chores, 3)) / 12)
        return Reading(facts, eras_left, activity)

    def _placed(self, player: Player) -> Placements:
        key = (player.busy, player.used_free_actions)
        if (known := self._placements.get(key)) is not None:
            return known
        spent = frozenset([*(placed.space for placed in player.busy), *player.used_free_actions])
        returning, motivated = [0] * len(WORKERS), [0] * len(WORKERS)
        for placed in player.busy:
            if placed.worker and placed.fate != "dies":
                returning[WORKERS.index(placed.worker)] += 1
                if placed.fate == "active":
                    motivated[WORKERS.index(placed.worker)] += 1
        closed = self.closed_spaces | spent
        groups = [space.group for name, space in self.box.spaces.items() if name not in closed]
        open_spaces = tuple(map(groups.count, SPACE_GROUPS))
        tiles = tuple([tile for space, tile in self.state.capital_tiles if space not in closed])
        placements = Placements(spent, tuple(returning), tuple(motivated), open_spaces, tiles)
        self._placements[key] = placements
        return placements

    def _eras_left(self, now: Situation) -> float:
        """How many more Eras to expect, in eighths so that facts recur."""
        for module in self.modules:
            if (eras := module.eras_left(now.position)) is not None:
                return round(8 * eras) / 8
        state, standing = now.position.state, len(now.placed.capital_tiles)
        if not state.after_impact:
            return min(ERAS - state.era, state.impact_after_era - state.era + AFTER_IMPACT)
        if not standing or state.era == ERAS:
            return 0
        # The game goes on if some of the Capital's spaces are still spare at the Era's end.
        rivals_take = self.rivals_to_capital
        spare = standing - rivals_take * self.rival_exosuits - TO_CAPITAL * now.outings
        eighths = max(1, min(8, round(5 + 2 * spare))) if self.rival_exosuits else 8
        if eighths == 8 and state.era < ERAS - 1:
            spare -= USUAL_EXOSUITS * (TO_CAPITAL + rivals_take * (len(state.players) - 1))
            eighths += 2 * max(0, min(4, round(2 + spare)))
        return eighths / 8

    def _clock(self, now: Situation, eras_left: float) -> Fact:
        state = now.position.state
        from_impact = max(-3, min(state.era - state.impact_after_era, 3))
        standing = len(now.placed.capital_tiles) if state.after_impact else None
        place = (self.seat - state.first_player) % len(state.players)
        return timing.clock, now.moment, from_impact, eras_left, standing, place

    def _main_board(self, now: Situation) -> list[Fact]:
        state, exosuits, spaces = now.position.state, now.exosuits, now.placed.open_spaces
        genius, neutronium = state.recruit_pool["genius"] > 0, "neutronium" in state.mine_pool
        return [
            (timing.main_board, spaces, now.worker_kinds, min(exosuits, 3)),
            (timing.rivals, exosuits, self.rival_exosuits, sum(spaces)),
            (timing.offer, min(exosuits, 2), genius, neutronium, now.placed.capital_tiles),
        ]

    def _superprojects(self, now: Situation) -> list[Fact]:
        """A fact for each Superproject that the seat has in Focus, or could have."""
        box, player, present = self.box, now.player, now.position.state.era
        reach = now.estate.reaches[-1] if now.estate.reaches else 0
        facts: list[Fact] = []
        for era, name, cost in self.projects:
            if era == player.focus and now.outings:
                when = "now"
            elif era > present:
                when = "next"
            elif now.outings and now.trips and 0 < present - era <= now.trips[-1]:
                when = "in_reach"
            elif present - era < reach:
                when = "past"
            else:
                continue
            if name not in player.spots:
                lacking = goals.breakthroughs_lacking(box, name, player.breakthroughs)
                short = shortfall(cost, now.materials)
                facts.append(
                    (goals.superproject, box, name, when, lacking, short, now.can_construct)
                )
        return facts

    def _paradoxes(self, now: Situation) -> Fact:
        player = now.player
        eras, rolls = list(player.warps.values()), 0
        for era in set(eras):
            if eras.count(era) >= self.rival_warps[era]:
                rolls += 1
        titanium, uranium, gold, neutronium, water = now.materials
        anomalies = len(player.anomalies)
        sealable = anomalies > 0 and water >= 2 and titanium + uranium + gold + 2 * neutronium >= 2
        limit = PARADOXES_FOR_ANOMALY + now.estate.passives.extra_paradoxes
        held, die = player.paradoxes, self.paradox_die
        return holdings.paradoxes, held, limit, rolls, die, anomalies, sealable

    def _goals(self, now: Situation, eras_left: float) -> list[Fact]:
        """The facts of the Endgame cards and of the Evacuation."""
        state, counts = now.position.state, _counts(now)
        facts: list[Fact] = [
            (goals.endgame_card, most, counts.get(most, 0) - best, eras_left)
            for most, best in self.to_beat
        ]
        if self.seat in state.evacuated:
            facts.append((goals.evacuated,))
        elif now.player.evacuation:
            box = self.box
            side = box.evacuations[now.player.evacuation]
            what, needed = side.needs
            missing = 0 if now.estate.passives.evacuation_waived else max(0, needed - counts[what])
            start = _head_start(now, what, missing) if missing else 0
            parts = tuple([counts[part] for part, _ in side.set_of])
            is_last = len(state.evacuated) == len(state.players) - 1
            outings = now.outings if state.after_impact else 0
            facts.append(
                (goals.evacuation, box, side.id, missing, start, parts, is_last, eras_left, outings)
            )
        return facts


def _exosuits_to_come(state: State, rivals: list[Player]) -> int:
    """How many more Exosuits the rivals are expected to place in this Era."""
    if state.phase in ("paradox", "power_up"):
        return USUAL_EXOSUITS * len(rivals)
    if state.phase == "clean_up":
        return 0
    return sum(rival.exosuits for rival in rivals if not rival.passed)


def _holdings(now: Situation) -> list[Fact]:
    player, estate, rested = now.player, now.estate, now.rested
    titanium, uranium, gold, neutronium, water, cores, vp = now.assets
    fresh = sum(rested)
    morale_vp = estate.board.morale_vp[player.morale - 1]
    if morale_vp < 0 and estate.passives.spared_low_morale:
        morale_vp = 0
    track, vp_per_step = estate.board.time_travel_vp, estate.passives.vp_per_time_travel
    return [
        (holdings.tokens, vp),
        (holdings.resources, titanium, uranium, gold, neutronium),
        (holdings.fuel, water, cores),
        (holdings.workforce, now.crew),
        (holdings.rested, rested),
        (
            holdings.next_supply,
            min(fresh, 3),
            sum(now.crew) - fresh,
            now.thirst,
            _motivates(rested),
        ),
        (holdings.morale, player.morale, morale_vp, now.supply_price),
        (holdings.time_travel, track, player.time_travel, vp_per_step),
        (board.tiles, estate),
        (board.next_buildings, now.shortfalls, now.can_construct),
        (goals.breakthroughs, player.breakthroughs),
    ]


def _motivates(crew: tuple[int, ...]) -> bool:
    """Whether any of these Workers would come back Active from Supply."""
    _, _, administrators, geniuses = crew
    return administrators + geniuses > 0


def _own_board(now: Situation) -> list[Fact]:
    """What a seat that has yet to pass can still do with its Workers and its own Actions."""
    facts: list[Fact] = [
        (holdings.active, now.active),
        (holdings.outings, now.awake, now.asleep, now.exosuits, now.player.drones, now.can_supply),
    ]
    if now.supply_is_open:
        facts.append((holdings.supply, now.asleep, now.thirst, _motivates(now.active)))
    for space, ready in now.unused:
        facts.append((board.unused, now.position.box, space, ready))
    return facts


def _debts(now: Situation, eras_left: float) -> list[Fact]:
    """The seat's Warp tiles, and its means of repaying them."""
    player, reaches, present = now.player, now.estate.reaches, now.position.state.era
    facts: list[Fact] = []
    tiles, lacking = [], 0
    for tile, era in player.warps.items():
        if tile == "exosuit":
            in_hand = player.exosuits > 0
        elif tile in player.stock:
            in_hand = player.stock[tile] >= (2 if tile == "water" else 1)
        else:
            in_hand = now.rested[WORKERS.index(tile)] > 0
        facts.append((holdings.debt, tile, in_hand))
        tiles.append((present - era, in_hand))
        if not in_hand:
            lacking += 1
    tiles.sort()
    trips_left = min(len(tiles), len(reaches) * eras_left + len(now.trips))
    facts.append((holdings.debts, len(tiles), lacking, trips_left, min(1, eras_left)))
    facts.append((holdings.trips, tuple(tiles), reaches, now.trips))
    return facts


def _counts(now: Situation) -> dict[str, int]:
    """How much the seat has of all that a goal can count, without the Workers that will die."""
    player, crew = now.player, now.crew
    counts = {
        "workers": sum(crew),
        "morale": player.morale,
        "time_travel": player.time_travel,
        "breakthroughs": len(player.breakthroughs),
        "scientist": crew[0],
        "engineer": crew[1],
        "administrator": crew[2],
        "genius": crew[3],
    }
    counts.update(now.estate.counts)
    counts.update(player.stock)  # type: ignore[arg-type]
    return counts


def _head_start(now: Situation, what: str, missing: int) -> float:
    """How much of the next step toward an Evacuation condition is in hand; negative if blocked."""
    if what == "morale":
        if now.can_supply:
            return 0.8
        return 0.2 if now.supply_is_open else 0
    if what == "occupied_spots":
        return max((_nearness(now, short) for _, short in now.shortfalls), default=0)
    if what not in ROWS:
        return 0
    room = now.estate.room[what]
    if room < missing:
        # An Anomaly must be sealed first, and a Superproject never leaves.
        return -1 if room + now.estate.counts["anomalies"] >= missing else -10
    return next((_nearness(now, short) for row, short in now.shortfalls if row == what), 0)


def _nearness(now: Situation, short: float) -> float:
    """The head start toward a building that lacks so many Resources."""
    nearness = 0.2 * (FAR - short)
    if now.can_construct and not short:
        nearness += 0.2
    return nearness
