"""The things that Evacuation conditions and Endgame cards count."""

from collections.abc import Container

from engine.model.box import Box
from engine.model.state import Player
from engine.model.terms import BESIDE_BOARD, Measure


def measure(box: Box, player: Player, what: Measure | str) -> int:
    """How many of something a player has. A name that is no `Measure` is a kind of card.

    Workers count by their real type, wherever they are.
    """
    match what:
        case "titanium" | "uranium" | "gold" | "neutronium" | "water" | "core" | "vp":
            return player.stock[what]
        case "scientist" | "engineer" | "administrator" | "genius":
            busy = sum(placement.worker == what for placement in player.busy)
            return player.active[what] + player.tired[what] + busy
        case "workers":
            busy = sum(placement.worker is not None for placement in player.busy)
            return sum(player.active.values()) + sum(player.tired.values()) + busy
        case "power_plant" | "factory" | "life_support" | "lab":
            return sum(box.buildings[tile].row == what for tile in owned(player, box.buildings))
        case "buildings":
            return len(owned(player, box.buildings))
        case "superprojects":
            return len(owned(player, box.superprojects))
        case "occupied_spots":
            built = {spot for spot, tile in enumerate(player.spots) if tile}
            return len(built | set(player.anomalies) - {BESIDE_BOARD})
        case "anomalies":
            return len(player.anomalies)
        case "breakthroughs":
            return len(player.breakthroughs)
        case "morale":
            return player.morale
        case "time_travel":
            return player.time_travel
        case "range":
            return sum(box.printed_ranges[tile] for tile in owned(player, box.tiles))
        case _:
            return sum(box.cards[card].kind == what for card in player.cards)


def owned(player: Player, tiles: Container[str]) -> set[str]:
    """Those of the tiles that the player has built.

    Contested: a building under an Anomaly still counts, and still scores.
    """
    return {tile for tile in player.spots if tile and tile in tiles}
