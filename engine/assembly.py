"""Filling a `Box`: the base game's components, a host's corrections, then each module's.

For a game that began under an earlier revision, all that has changed since is put back.
"""

from collections.abc import Sequence
from functools import lru_cache

import msgspec
from msgspec.structs import replace

from engine.components import boards, chance, main_board, paths
from engine.components.buildings import BUILDINGS
from engine.components.leaders import LEADERS
from engine.components.superprojects import SUPERPROJECTS
from engine.corrections.base_game import correct
from engine.corrections.schema import Components, module_numbers
from engine.model.box import Box
from engine.model.kinds import Start, Tile
from engine.model.manifest import Automaton, Module
from engine.model.state import Setup
from engine.model.terms import CAPITAL_ACTIONS, PATHS, ROWS
from engine.modules import MODULES, modules_for
from engine.revisions import revision_for, revisions_since
from engine.rules.actions.time_travel import FocusForResources, FocusForWater, SetFocus
from engine.rules.automata import in_place_of_questions
from engine.sections import base_numbers


def box_for(setup: Setup, revision: int | None = None) -> Box:
    """The box for a setup under a revision, by default the latest. Like games share it.

    Raises `ValueError` if the setup's modules or corrections are not fit to play.
    """
    # Encoded, since the corrections are dicts and cannot be hashed.
    key = msgspec.json.encode(replace(setup, paths=()), order="deterministic")
    return _shared_box(key, revision_for(setup, revision), tuple(MODULES.values()))


@lru_cache(maxsize=32)
def _shared_box(setup: bytes, revision: int, known_modules: tuple[Module, ...]) -> Box:
    """`known_modules` is only part of the cache's key, so that no box outlives a plug-in."""
    return assemble(msgspec.json.decode(setup, type=Setup), revision)


def assemble(setup: Setup, revision: int | None = None) -> Box:
    """A new box, which nothing else shares."""
    box = _base_game(setup, revision_for(setup, revision))
    since = revisions_since(setup, box.revision)
    # The host's come last, since they are what differed from our numbers when the game began.
    corrections = [*(one.old_numbers for one in since), setup.components]
    if any(corrections):
        correct(box, base_numbers(*corrections), setup.side)
    _add_modules(box, setup, corrections)
    for one in since:
        if one.put_back:
            one.put_back(box)
    _derive_lookups(box)
    return box


def _base_game(setup: Setup, revision: int) -> Box:
    return Box(
        players=setup.players,
        revision=revision,
        buildings={building.id: building for building in BUILDINGS},
        superprojects={superproject.id: superproject for superproject in SUPERPROJECTS},
        leaders={leader.id: leader for leader in LEADERS},
        evacuations={side.id: side for side in paths.EVACUATIONS},
        starts={path: paths.STARTS[path] for path in PATHS},
        boards={
            path: boards.SIDE_B[path] if setup.side == "b" else boards.SIDE_A for path in PATHS
        },
        turn_order_water=paths.TURN_ORDER_WATER,
        force_workers=boards.FORCE_WORKERS,
        seal_anomaly=boards.SEAL_ANOMALY,
        spaces={space.id: space for space in main_board.main_board_spaces(setup)},
        capital_actions=main_board.CAPITAL,
        capital_tiles={tile.id: tile for tile in main_board.CAPITAL_TILES},
        endgame_cards={card.id: card for card in main_board.ENDGAME_CARDS},
        dice=chance.DICE,
        mine_cards=chance.MINE_CARDS,
        recruit_cards=chance.RECRUIT_CARDS,
    )


def _add_modules(box: Box, setup: Setup, corrections: Sequence[Components]) -> None:
    box.modules = modules_for(setup)
    box.rewrites = tuple(module.rewrites for module in box.modules if module.rewrites)
    for module in box.modules:
        if module.numbers:
            box.numbers[module.name] = module_numbers(module, *corrections)
        if module.automaton:
            _seat_automaton(box, module.name, module.automaton)
    for module in box.modules:
        if module.equip:
            module.equip(box)


def _seat_automaton(box: Box, name: str, automaton: Automaton) -> None:
    """Gives it a seat, empty hands and a plain board, which its module's `equip` may change."""
    box.automata[automaton.seat] = name
    box.starts[name] = Start(assets=(), active=(), tired=())
    box.boards[name] = replace(boards.SIDE_A, uses_abilities=False)
    # Last, so that it also catches the questions that other rewrites leave.
    box.rewrites += (in_place_of_questions(automaton),)


def _derive_lookups(box: Box) -> None:
    box.tiles = {**box.buildings, **box.superprojects}
    box.rows = {
        row: tuple(building.id for building in box.buildings.values() if building.row == row)
        for row in ROWS
    }
    box.printed_ranges = {tile.id: _printed_range(tile) for tile in box.tiles.values()}
    box.capital_spaces = {
        action: frozenset(space.id for space in box.spaces.values() if space.group == action)
        for action in CAPITAL_ACTIONS
    }


def _printed_range(tile: Tile) -> int:
    """What a tile adds to the sum of ranges. One that buys its range counts as 1."""
    match tile.action.effects[0] if tile.action else None:
        case SetFocus(range=printed):
            return printed
        case FocusForWater() | FocusForResources():
            return 1
        case _:
            return tile.passives.range_bonus
