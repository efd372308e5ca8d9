"""Games against the revised Chronobot and the Chronossus, for the picture tests."""

from functools import cache
from random import Random

from msgspec.structs import replace

from engine import Event, Game, Setup, View
from engine.agents import AGENTS
from engine.model.terms import BESIDE_BOARD, BREAKTHROUGHS, WARP_TILES, WORKERS
from engine.modules import solo_levels
from engine.modules.automata.terms import RIVAL, SEAT
from tests.render.picture_positions import play_until

REVISED, CHRONOSSUS = "chronobot-revised", "chronossus"
# Between them they have every module that an opponent allows, with the Council open and closed.
SOLO_GAMES = {
    "revised": (REVISED,),
    "revised_brutal": solo_levels()["revised-brutal"].modules,
    "chronossus": (CHRONOSSUS,),
    "chronossus_brutal": solo_levels()["chronossus-brutal"].modules,
    "doomsday": (
        *(CHRONOSSUS, "doomsday", "planned-experiments", "alternate-timeline"),
        *("chronossus-marked-3", "chronossus-tiles-b"),
    ),
    "pioneers_guardians": (
        *(CHRONOSSUS, "pioneers", "guardians", "alternate-timeline"),
        *("chronossus-tiles-b", "chronossus-first-guardian"),
    ),
}


@cache
def turns(key: str) -> list[tuple[View, list[Event]]]:
    """A whole game: the player's view after each of their choices, and what that brought."""
    game, random, found = Game(Setup(players=2, modules=SOLO_GAMES[key]), 1), Random(1), []
    while not game.over:
        [seat] = game.waiting()
        happened = game.apply(seat, AGENTS["greedy"](game.view(seat), random))
        found.append((game.view(seat), happened))
    return found


def started(key: str) -> Game:
    """At the player's first turn."""
    game = Game(Setup(players=2, modules=SOLO_GAMES[key]), 1)
    return play_until(game, lambda game: game.position.state.phase == "action_rounds")


@cache
def fullest(key: str) -> View:
    """Era 7, with the opponent at every limit and out of Exosuits."""
    game = started(key)
    state, box = game.position.state, game.position.box
    state.era, state.after_impact = 7, True
    state.superprojects = tuple(box.superprojects)[:7]
    state.players[SEAT] = replace(
        state.players[SEAT],
        spots=(*(tile for row in box.rows.values() for tile in row[:3]), *state.superprojects[:3]),
        anomalies=(BESIDE_BOARD,) * 3,
        warps={tile: 1 + index % 7 for index, tile in enumerate(WARP_TILES[:8])},
        active=dict.fromkeys(WORKERS, 2),
        breakthroughs=BREAKTHROUGHS[:9],
        stock=state.players[SEAT].stock | {"vp": 100},
        exosuits=0,
        drones=0,
    )
    return game.view(RIVAL)
