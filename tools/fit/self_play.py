"""Games to learn from: each seat's positions in order, and its final score.

Against a Chronobot, the score is the margin over it. Against the Chronossus it is the seat's own,
since that opponent goes on scoring after the seat's last pass, where nothing is fitted.
"""

from dataclasses import dataclass, field
from random import Random
from typing import Literal

from engine import Game, Setup
from engine.agents.evaluation.goals import breakthroughs_lacking
from engine.agents.evaluation.network import Network
from engine.agents.evaluation.terms import Reading
from engine.agents.modules import knowledge_for
from engine.agents.search.own_steps import answer_alone, moment_of, run_own_steps
from engine.agents.search.turns import TurnSearch
from engine.model.manifest import with_item
from engine.model.position import Position
from engine.model.steps import Simultaneous
from engine.model.terms import RESOURCES, ROWS, TOP_MORALE, WORKERS
from engine.modules import first_conflict, solo_levels
from engine.rules import flow, stacks
from engine.rules.actions.research import in_stock, take_breakthrough
from engine.rules.phases.power_up import PowerUp

# How often a choice is blurred, and by how many VP.
EXPLORING = 0.15
BLUR = 0.9
# How often a turn ends with a windfall or a loss. These show what a thing causes, not only
# what goes with it, and lead to tiles that the player would not have tried.
WINDFALLS = 0.04
# How often a game is against each solo level, or has each number of players.
SEATINGS: dict[str | int, int] = {
    "beginner": 2,
    "normal": 14,
    "expert": 3,
    "revised-standard": 5,
    "revised-hard": 4,
    "revised-brutal": 2,
    "chronossus-standard": 6,
    "chronossus-hard": 3,
    "chronossus-brutal": 1,
    2: 34,
    3: 8,
    4: 18,
}
# The share of the games that have no module, and how often each is in the others, where it may be.
PLAIN_SHARE = 0.35
MODULES = {
    "doomsday": 0.25,
    "planned-experiments": 0.3,
    "pioneers": 0.5,
    "guardians": 0.5,
    "alternate-timeline": 0.2,
    "asset-draft": 0.2,
}


@dataclass
class Trail:
    """One seat's way through one game."""

    readings: list[Reading] = field(default_factory=list)
    # For each reading: whether the next one does not follow from it by best play.
    leaps: list[bool] = field(default_factory=list)
    score: int = 0

    def add(self, reading: Reading, leap: bool = False) -> None:
        self.readings.append(reading)
        self.leaps.append(leap)


def some_setup(random: Random) -> Setup:
    side: Literal["a", "b"] = random.choice(("a", "b"))
    (seating,) = random.choices(list(SEATINGS), list(SEATINGS.values()))
    players = seating if isinstance(seating, int) else 2
    modules = () if isinstance(seating, int) else solo_levels()[seating].modules
    if random.random() >= PLAIN_SHARE:
        for name, chance in MODULES.items():
            if random.random() < chance and not first_conflict((*modules, name), (), players):
                modules += (name,)
    return Setup(players=players, side=side, modules=modules)


def play(setup: Setup, seed: int, network: Network) -> list[Trail]:
    """Plays a game and returns each player's trail."""
    game, random = Game(setup, seed), Random(seed)
    position, knowledge = game.position, knowledge_for(game.position)
    trails = {seat: Trail() for seat in sorted(position.choosers())}
    options = None
    while not game.over:
        seat = game.waiting()[0]
        trail, reader = trails[seat], knowledge.reader(position, seat)
        step = position.stack[-1][0]
        if isinstance(step, PowerUp):
            trail.add(reader.read(position, "dawn"))
        if not options:
            options = flow.options_for(position, seat)
        if position.state.phase == "setup":
            key = random.choice(list(options))
            flow.answer(position, seat, key, options[key])
        elif isinstance(step, Simultaneous):
            key = _choose(game, seat, options, network, random, trail)[0]
            alone = position.copy(position.luck)
            answer_alone(knowledge, alone, seat, key, options[key])
            run_own_steps(alone, seat)
            trail.add(reader.read(alone, moment_of(alone, seat)))
            flow.answer(position, seat, key, options[key])
        else:
            keys = _choose(game, seat, options, network, random, trail)
            while options:
                if not keys or keys[0] not in options:
                    keys = _choose(game, seat, options, network, random, None)
                flow.answer(position, seat, keys[0], options[keys[0]])
                keys, options = keys[1:], run_own_steps(position, seat)
            moment = moment_of(position, seat)
            if moment == "waiting" and random.random() < WINDFALLS:
                trail.add(reader.read(position, moment), leap=True)
                _windfall(position, seat, random)
            trail.add(reader.read(position, moment))
        options = flow.run_to_question(position)
        position.events.clear()
    totals = [score.total for score in game.scores()]
    for seat, trail in trails.items():
        trail.score = totals[seat]
        if knowledge.automaton_facts:
            trail.readings = [knowledge.own_part(reading) for reading in trail.readings]
        else:
            trail.score -= sum(totals[bot] for bot in position.box.automata)
    return list(trails.values())


def _choose(
    game: Game,
    seat: int,
    options: flow.Options,
    network: Network,
    random: Random,
    exploring: Trail | None,
) -> tuple[str, ...]:
    """The keys of the line to play.

    Given a trail as `exploring`, it sometimes takes a worse line, and notes the best as a leap.
    """
    if len(options) == 1:
        return tuple(options)
    search = TurnSearch(network, knowledge_for(game.position), game.position, seat)
    lines = search.lines(options)
    best = lines[0]
    if exploring is None or random.random() > EXPLORING:
        return best.keys
    chosen = max(lines, key=lambda line: line.value + random.gauss(0, BLUR))
    if chosen is not best:
        exploring.add(search.reader.read(best.end, moment_of(best.end, seat)), leap=True)
    return chosen.keys


def _windfall(position: Position, seat: int, random: Random) -> None:
    """Gives a seat something, or takes something away, outside the rules."""
    player, change = position.players[seat], random.choice((-1, 1))
    match random.randrange(14):
        case 0 | 1 | 2:
            resource = random.choice(RESOURCES)
            player.stock[resource] = max(0, player.stock[resource] + change * random.randint(1, 2))
        case 3:
            player.stock["water"] = max(0, player.stock["water"] + change * random.randint(2, 5))
        case 4:
            player.stock["core"] = max(0, player.stock["core"] + change * random.randint(1, 2))
        case 5 | 6:
            column, worker = random.choice((player.active, player.tired)), random.choice(WORKERS)
            column[worker] = max(0, column[worker] + change)
        case 7:
            player.morale = max(1, min(TOP_MORALE, player.morale + change))
        case 8:
            if change < 0 and player.breakthroughs:
                player.breakthroughs = player.breakthroughs[1:]
            elif tiles := in_stock(position):
                take_breakthrough(position, seat, random.choice(tiles))
        case 9:
            player.paradoxes = random.randrange(3)
        case 10 | 11:
            _ready_superproject(position, seat, random)
        case _:
            row, spots = random.choice(ROWS), position.abilities(seat).next_spots
            if row in spots and (offered := position.state.stacks[row].on_offer()):
                building = random.choice(offered)
                player.spots = with_item(player.spots, spots[row], building)
                player.stock["titanium"] = max(0, player.stock["titanium"] - 2)
                stacks.take(position, building)


def _ready_superproject(position: Position, seat: int, random: Random) -> None:
    """Gives a seat most of what the nearest Superproject takes, since few come about by chance."""
    player, names = position.players[seat], position.state.superprojects
    project = position.box.superprojects[names[-1 if player.exosuits < 2 else player.focus - 1]]
    for shape in project.two:
        tiles = [tile for tile in in_stock(position) if tile.startswith(shape)]
        if tiles and breakthroughs_lacking(position.box, project.id, player.breakthroughs):
            take_breakthrough(position, seat, random.choice(tiles))
    for good, count in project.cost:
        if good in player.stock and random.random() < 0.7:
            player.stock[good] = max(player.stock[good], count)
