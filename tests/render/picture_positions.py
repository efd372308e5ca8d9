"""Positions for the picture tests: some played by the greedy agent, one as full as can be."""

from collections.abc import Callable
from functools import cache
from random import Random

from engine import Event, Game, Setup, View
from engine.agents import AGENTS
from engine.model.state import Placement, Stacks
from engine.model.terms import BESIDE_BOARD, BREAKTHROUGHS, WARP_TILES, WORKERS
from render.people import Name
from render.pictures import (
    Picture,
    draw_main_board,
    draw_offer,
    draw_overview,
    draw_player,
    draw_scores,
    draw_table,
    draw_timeline,
    draw_warp,
)

NAMES = [Name("Marta"), Name("Jean-François"), Name("Taro"), Name("Bea")]

DRAWINGS: dict[str, Callable[[View, list[Name]], Picture]] = {
    "table": draw_table,
    "overview": draw_overview,
    "main_board": draw_main_board,
    "timeline": draw_timeline,
    "offer": draw_offer,
    "scores": draw_scores,
    "player": lambda view, names: draw_player(view, names, 0),
    "warp": lambda view, names: draw_warp(view, names, 0),
}


def play_until(game: Game, reached: Callable[[Game], bool]) -> Game:
    random = Random(0)
    while not reached(game):
        seat = game.waiting()[0]
        game.apply(seat, AGENTS["greedy"](game.view(seat), random))
    return game


def at_phase(phase: str, players: int = 4) -> Game:
    game = Game(Setup(players=players), 1)
    return play_until(game, lambda game: game.position.state.phase == phase)


def act(game: Game, *keys: str) -> list[Event]:
    """Makes those of the choices that the game asks for; one with a single option makes itself."""
    seat = game.waiting()[0]
    return [event for key in keys if key in game.options(seat) for event in game.apply(seat, key)]


def crowded() -> Game:
    """Era 7 with every list at or beyond its longest. No real game gets this full."""
    game = Game(Setup(players=4, side="b", paths=("harmony", "dominance", "progress")), 1)
    play_until(game, lambda game: game.position.state.phase == "action_rounds")
    state, box = game.position.state, game.position.box
    state.era, state.after_impact = 7, True
    state.superprojects = (
        "neutronium_research_center",
        "dark_matter_converter",
        "grand_reservoir",
        "exocrawler",
        "continuum_stabilizer",
        "the_ultimate_plan",
        "quantum_chameleon",
    )
    state.capital_tiles = tuple(
        (space, tile)
        for action, spaces in box.capital_spaces.items()
        for space, tile in zip(
            sorted(spaces), [t for t in box.capital_tiles if t.startswith(action)][1:], strict=False
        )
    )
    state.collapsed = ("recruit_1",)
    state.evacuated = (1,)
    state.stacks["power_plant"] = Stacks("111", (), (), ("114", "113"))
    state.stacks["lab"] = Stacks(None, ())
    for seat, player in enumerate(state.players):
        player.stock = dict.fromkeys(player.stock, 28)
        player.active = dict.fromkeys(WORKERS, 3)
        player.tired = dict.fromkeys(WORKERS, 2)
        player.warps = {tile: 1 + index // 2 for index, tile in enumerate(WARP_TILES)}
        player.breakthroughs = BREAKTHROUGHS[seat : 11 - seat]
        player.busy = tuple(Placement("purify", worker, "tired", True) for worker in WORKERS)
        player.focus, player.morale, player.time_travel, player.paradoxes = 4, 7, 8, 2
        player.exosuits, player.passed = 2, seat == 0
    first = state.players[0]
    first.spots = (
        *("111", "114", "109"),
        *("215", "exocrawler", "exocrawler"),
        *("301", "313", "303"),
        *("409", "411", "414"),
    )
    first.warps = {tile: 1 + index % 7 for index, tile in enumerate(WARP_TILES)}
    first.anomalies = (BESIDE_BOARD, BESIDE_BOARD, 2)
    first.used_free_actions = ("301",)
    first.on_covered_slots = 1
    first.busy += (
        Placement("111", "genius", "tired", False),
        Placement("409", "administrator", "active", False),
        Placement("supply", "engineer", "tired", False),
    )
    return game


def _after_the_impact(game: Game) -> bool:
    return game.era == 5 and any(player.busy for player in game.position.players)


_POSITIONS: dict[str, Callable[[], Game]] = {
    "setup": lambda: Game(Setup(players=3, choose_evacuation=True, endgame_draft=True), 1),
    "early": lambda: at_phase("action_rounds"),
    "two_after_impact": lambda: play_until(
        Game(Setup(players=2, side="b", tough_council=True), 2), _after_the_impact
    ),
    "over": lambda: play_until(Game(Setup(players=3), 3), lambda game: game.over),
    "crowded": crowded,
}
POSITIONS = tuple(_POSITIONS)


@cache
def view_of(position: str) -> View:
    return _POSITIONS[position]().view()
