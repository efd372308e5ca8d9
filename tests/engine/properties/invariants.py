"""What is true of every position, and of every move. Each check yields what it finds wrong."""

from collections import Counter
from collections.abc import Iterator, Sequence

from engine import Event, Game
from engine import events as ev
from engine.model.state import Player
from engine.model.terms import (
    BESIDE_BOARD,
    BREAKTHROUGHS,
    COLUMNS,
    PATHS,
    ROWS,
    WARP_TILES,
    WORKERS,
)
from engine.modules.automata import events as bot
from engine.modules.chronossus.events import BotUpgraded, ExosuitDiscarded
from engine.modules.doomsday.steps import ExperimentClaimed
from engine.modules.guardians import GuardianEnlisted
from engine.modules.pioneers.upgrading import PowerUpgraded, SensorInstalled
from engine.modules.pioneers.venturing import AdventureRolled, BenefitChosen
from tests.engine.properties.module_invariants import module_pieces_astray

# From the rulebook, not from the engine's constants.
ALL_BUILDINGS = sorted(str(100 * row + n) for row in range(1, 5) for n in range(1, 16))
EXOSUITS = 6
COPIES_OF_A_BREAKTHROUGH = 3
POOLS = ("purify", "trade", "evacuation", "experiment", "adventure")


def out_of_range(game: Game) -> Iterator[str]:
    state = game.position.state
    if min(state.recruit_pool.values()) < 0:
        yield f"Recruit pool {state.recruit_pool}"
    for seat, player in enumerate(state.players):
        if min(*player.stock.values(), *player.active.values(), *player.tired.values()) < 0:
            yield f"seat {seat} holds less than nothing: {player}"
        if not (
            1 <= player.morale <= 7
            and 0 <= player.time_travel <= 8
            and 0 <= player.paradoxes <= 4 + ("journey_through_the_rift" in player.cards)
            and 1 <= player.focus <= state.era <= 7
        ):
            yield f"seat {seat} is off a track: {player}"


def pieces_astray(game: Game) -> Iterator[str]:
    state = game.position.state
    buildings = [
        tile
        for stacks in state.stacks.values()
        for tile in (stacks.top, *stacks.unseen, *stacks.under, *stacks.secondary)
        if tile
    ]
    superprojects: list[str] = []
    for seat, player in enumerate(state.players):
        buildings += [tile for tile in player.spots if tile and tile.isdigit()]
        superprojects += {tile for tile in player.spots if tile and not tile.isdigit()}
        yield from (f"seat {seat}: {fault}" for fault in _board_faults(player, state.era))
    if sorted(buildings) != ALL_BUILDINGS:
        yield f"buildings: {sorted(buildings)}"
    if _repeats(superprojects) or _repeats(state.superprojects):
        yield f"a Superproject twice: {superprojects} built, {state.superprojects} revealed"
    held = Counter(
        tile for player in state.players for tile in player.breakthroughs + player.installed
    )
    if max(held.values(), default=0) > COPIES_OF_A_BREAKTHROUGH or held.keys() - BREAKTHROUGHS:
        yield f"Breakthroughs: {held}"
    hexes = [p.space for player in state.players for p in player.busy if p.in_exosuit]
    if _repeats([space for space in hexes if space not in POOLS] + list(state.collapsed)):
        yield f"a Hex taken twice: {hexes} occupied, {state.collapsed} collapsed"
    if _repeats(state.evacuated):
        yield f"evacuated twice: {state.evacuated}"
    yield from module_pieces_astray(game)


def _board_faults(player: Player, era: int) -> Iterator[str]:
    away = sum(placed.in_exosuit for placed in player.busy)
    most = min(EXOSUITS, EXOSUITS + player.drones_owned - away)
    if not 0 <= player.on_covered_slots <= player.exosuits <= most:
        yield f"{player.exosuits} Exosuits, {player.on_covered_slots} on covered slots, {away} away"
    if any(tile not in WARP_TILES or not 1 <= at <= era for tile, at in player.warps.items()):
        yield f"Warp tiles {player.warps}"
    if _repeats([spot for spot in player.anomalies if spot != BESIDE_BOARD]):
        yield f"Anomalies on one spot: {player.anomalies}"
    if _repeats(player.used_free_actions):
        yield f"a Free Action twice: {player.used_free_actions}"
    for spot, tile in enumerate(player.spots[: len(ROWS) * COLUMNS]):
        if tile is None:
            continue
        row = spot // COLUMNS
        if tile.isdigit():
            if int(tile) // 100 != row + 1:
                yield f"{tile} is among the {ROWS[row]}s"
        elif spot in player.anomalies or player.spots[row * COLUMNS + 1] != tile:
            yield f"{tile} is covered or split: {player.spots}, Anomalies {player.anomalies}"
        elif player.spots.count(tile) != 2:
            yield f"{tile} is not on two spots: {player.spots}"


def _repeats(items: Sequence[object]) -> bool:
    return len(set(items)) < len(items)


def unaccounted_for(before: Game, events: list[Event], after: Game) -> Iterator[str]:
    """Nothing comes or goes without an event that says so."""
    named = {event.seat for event in events if isinstance(event, ev.SeatEvent)}
    new_phase = any(isinstance(event, ev.PhaseBegan) for event in events)
    for seat, player in enumerate(before.position.players):
        later = after.position.players[seat]
        if later == player and seat not in named and not new_phase:
            continue
        ledger = _holdings(player)
        for event in events:
            if isinstance(event, ev.PhaseBegan) and event.phase == "preparation":
                ledger["exosuit"] = 0
            elif isinstance(event, ev.SeatEvent) and event.seat == seat:
                for thing, change in _entries(event, before):
                    ledger[thing] = ledger.get(thing, 0) + change
        actual = _holdings(later)
        if ledger != actual:
            for thing in ledger.keys() | actual.keys():
                if (told := ledger.get(thing, 0)) != (held := actual.get(thing, 0)):
                    yield f"seat {seat} has {held} {thing}, but by the events {told}"


def _holdings(player: Player) -> dict[str, int]:
    held: dict[str, int] = {
        **player.stock,
        **{worker: player.active[worker] + player.tired[worker] for worker in WORKERS},
        **_warps(player),
        **dict.fromkeys(player.cards, 1),
        **{tile: 1 for tile in player.spots if tile},
        "exosuit": player.exosuits,
        "morale": player.morale,
        "anomaly": len(player.anomalies),
    }
    for thing in (*player.breakthroughs, *(p.worker for p in player.busy if p.worker)):
        held[thing] = held.get(thing, 0) + 1
    return held


def _warps(player: Player) -> dict[str, int]:
    if player.path not in PATHS:
        return {"Warp tiles": len(player.warps)}
    return {f"warped {tile}": 1 for tile in player.warps}


def _entries(event: Event, game: Game) -> list[tuple[str, int]]:
    match event:
        case ev.Gained(goods=goods):
            return [(good, count) for good, count in goods if good != "paradox"]
        case ev.Paid(goods=goods):
            return [(good, -count) for good, count in goods if good != "paradox"]
        case ev.PoweredUp(exosuits=count):
            return [("exosuit", count)]
        case ev.Placed(space=space) | ev.SentOut(space=space) if space in game.position.box.spaces:
            return [("exosuit", -1)]
        case ev.Warped(tiles=tiles):
            return [(f"warped {tile}", 1) for tile in tiles] + [("exosuit", "exosuit" in tiles)]
        case ev.Retrieved(tile=tile):
            return [(f"warped {tile}", -1)]
        case ev.Repaid(tile=tile):
            return _repayment(tile)
        case ev.Untangled(repaid=tiles):
            return [entry for tile in tiles for entry in _repayment(tile)]
        case ev.Researched(breakthrough=tile) | ev.Built(tile=tile):
            return [(tile, 1)]
        case ev.BreakthroughsSpent(breakthroughs=tiles):
            return [(tile, -1) for tile in tiles]
        case ev.BuildingGivenUp(building=lost) | ev.WorkerDied(worker=lost):
            return [(lost, -1)]
        case ev.AnomalyPlaced():
            return [("anomaly", 1)]
        case ev.AnomalySealed():
            return [("anomaly", -1)]
        case ev.Evacuated(vp=vp):
            return [("vp", vp)]
        case ExperimentClaimed(experiment=card) | GuardianEnlisted(guardian=card):
            return [(card, 1)]
        case AdventureRolled(adventure=card, succeeded=True):
            return [(card, 1)]
        case BenefitChosen(adventure=card, taken=False):
            return [(card, -1), (f"{card}_declined", 1)]
        case SensorInstalled(breakthrough=tile):
            return [(tile, -1)]
        case bot.BotCashedSet(goods=goods, vp=vp):
            return [("vp", vp), *((good, -count) for good, count in goods)]
        case bot.BotWarped(tiles=count):
            return [("Warp tiles", count)]
        case bot.BotTileRemoved():
            return [("Warp tiles", -1)]
        case bot.BotAnomalies(change=change):
            return [("anomaly", change)]
        case ExosuitDiscarded():
            return [("exosuit", -1)]
        case BotUpgraded(resource=resource) if resource:
            return [(resource, -1)]
    return []


def _repayment(tile: str) -> list[tuple[str, int]]:
    return [(f"warped {tile}", -1), (tile, -2 if tile == "water" else -1)]


# What must follow a placement, by the start of the space's name. Any other gains something.
_OUTCOMES = {
    "construct": ev.Built,
    "research": ev.Researched,
    "council_left": ev.BecameFirstPlayer,
    "council_right": ev.Copied | GuardianEnlisted,
    "evacuation": ev.Evacuated,
    "supply": ev.Refreshed,
    "force_workers": ev.Refreshed,
    "anomaly": ev.AnomalySealed,
    "1": ev.FocusSet,
    "temporal_tourism": ev.FocusSet,
    "outback_conditioner": ev.Copied,
    "quantum_chameleon": ev.Copied,
    "haulani": ev.Placed,
    "exocrawler": ev.Placed | ev.SentOut,
    "caratacus": ev.Gained | ev.Paid,
    "experiment": ExperimentClaimed,
    "adventure": AdventureRolled,
    "power_upgrade": PowerUpgraded,
    "sensor_upgrade": SensorInstalled,
    "guardian": ev.Copied,
    # A pointless placement on one's own board is legal.
    "403": ev.Gained | ev.Wasted,
    "uranium_cores": ev.Gained | ev.Wasted,
    "welfare_society": ev.Gained | ev.Wasted,
    "deserted_carrier": ev.Gained | ev.Wasted,
    "trails_to_the_lost_city": ev.Gained | ev.Wasted,
}
_MAY_DO_NOTHING = ("404", "407", "408")


def idle_actions(events: list[Event]) -> Iterator[str]:
    """Given the events of one whole Action: what was begun in it and then came to nothing."""
    ends = (i for i, event in enumerate(events) if isinstance(event, ev.TurnEnded | bot.BotRolled))
    turn = events[: next(ends, None)]
    for index, event in enumerate(turn):
        match event:
            case (
                ev.Placed(space=name)
                | ev.SentOut(space=name, piece="guardian")
                | ev.FreeActionUsed(space=name)
                | ev.Copied(action=name)
            ):
                due = next((v for k, v in _OUTCOMES.items() if name.startswith(k)), ev.Gained)
                done = any(isinstance(later, due) for later in turn[index + 1 :])
                if not done and name not in _MAY_DO_NOTHING:
                    yield f"{name} did nothing: {turn}"
