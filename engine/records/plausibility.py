"""Whether events and positions that cannot be played again are at least fit to be shown."""

from collections.abc import Container, Iterable
from typing import Any

from msgspec import Struct

from engine.assembly import box_for
from engine.events import Built, Event, GameEnded, Impact
from engine.game import Game
from engine.model.box import Box
from engine.model.errors import Unreadable
from engine.model.manifest import AllowedValues, Module
from engine.model.state import Setup
from engine.model.steps import TABLE
from engine.model.terms import (
    ASSETS,
    BESIDE_BOARD,
    BREAKTHROUGHS,
    CAPITAL_ACTIONS,
    ERAS,
    EXOSUITS,
    PATHS,
    ROWS,
    SPOTS,
    TOP_MORALE,
    WORKERS,
)
from engine.modules import MODULES
from engine.rules.anomalies import SET_ASIDE

# No count in a game comes near either.
_NUMBERS = range(1000)
_MOST_ITEMS = 100


def _allowed_values(box: Box) -> dict[str, Container[Any]]:
    """What each field may hold, by its name, or by `Class.field` where a name has two meanings."""
    seats = range(box.players)
    own_spaces = {"supply", "force_workers", "anomaly", SET_ASIDE, *box.leaders, *box.cards}
    own_spaces.update(space for board in box.boards.values() for space, _ in board.actions)
    track = max(len(board.time_travel_vp) for board in box.boards.values())
    fields: AllowedValues = {
        "seat private_to winners first_player evacuated": seats,
        "era focus warps impact_after_era": range(1, ERAS + 1),
        "spot anomalies": range(BESIDE_BOARD, len(SPOTS)),
        "totals": range(-_NUMBERS.stop, _NUMBERS.stop),
        "morale": range(1, TOP_MORALE + 1),
        "time_travel": range(track),
        "exosuits on_covered_slots drones": range(EXOSUITS + 1),
        "drones_owned": range(len(box.cards) + 1),
        "SentOut.piece": {box.drone} if box.drone else set(),
        "recruit_card recruit_deck": range(len(box.recruit_cards)),
        "mine_deck": range(len(box.mine_cards)),
        "building top unseen under secondary": box.buildings,
        "superproject superprojects": box.superprojects,
        "spots Built.tile Erect.tile": box.tiles,
        "action": {*box.tiles, *CAPITAL_ACTIONS},
        "space used_free_actions": {*box.spaces, *box.tiles, *own_spaces},
        "spaces collapsed": box.spaces,
        "capital_tiles": {*box.spaces, *box.capital_tiles},
        "cards endgame_cards hands": box.endgame_cards,
        "Player.cards": box.cards,
        "path": box.boards,
        "leader": box.leaders,
        "evacuation": box.evacuations,
        "breakthrough breakthroughs installed": BREAKTHROUGHS,
        "face": {*box.dice.shape, *box.dice.icon},
        "Actor.seat": (TABLE.seat, *seats),
    }
    for module in box.modules:
        if module.allowed_values:
            fields |= module.allowed_values(box)
    return {name: known for names, known in fields.items() for name in names.split()}


def _kinds_of(modules: Iterable[Module]) -> set[type]:
    """The kinds of step and event that these modules add."""
    return {kind for module in modules for kind in (*module.steps, *module.events)}


class Plausibility:
    """The checks on one setup's events and positions.

    Each raises `Unreadable` with the field that is wrong.
    """

    def __init__(self, setup: Setup, revision: int | None = None) -> None:
        self._setup = setup
        box = self._box = box_for(setup, revision)
        self._absent = _kinds_of(MODULES.values()) - _kinds_of(box.modules)
        self._allowed = _allowed_values(box)

    def check_events(self, events: Iterable[Event]) -> None:
        for number, event in enumerate(events, start=1):
            self._walk(event, None, f"event {number}")
            if isinstance(event, GameEnded) and (
                len(event.totals) != self._setup.players or not event.winners
            ):
                raise Unreadable(f"event {number}: the final scores do not fit the players")
            if isinstance(event, Impact) and (
                len(event.slots_lost) != self._setup.players
                or not all(tile in self._box.capital_tiles for _, tile in event.capital_tiles)
            ):
                raise Unreadable(f"event {number}: the Impact does not fit the table")
            if isinstance(event, Built) and not (
                event.spot < len(SPOTS) or event.seat in self._box.automata
            ):
                raise Unreadable(f"event {number}: the Player board has no spot {event.spot}")

    def check_position(self, game: Game) -> None:
        state = game.position.state
        if state.setup != self._setup or len(state.players) != self._setup.players:
            raise Unreadable("its setup is not the record's")
        self._walk(state, None, "state")
        self._walk(game.position.stack, None, "stack")
        complete = (
            len(state.superprojects) >= state.era
            and len(state.stacks) == len(ROWS)
            and len(state.recruit_pool) == len(WORKERS)
        )
        if not complete:
            raise Unreadable("state: part of the table is missing")
        for seat, player in enumerate(state.players):
            automaton = self._box.automata.get(seat)
            # An automaton may keep further tiles after its spots.
            spots = player.spots[: len(SPOTS)] if automaton else player.spots
            sizes = (len(player.stock), len(player.active), len(player.tired), len(spots))
            if sizes != (len(ASSETS), len(WORKERS), len(WORKERS), len(SPOTS)):
                raise Unreadable(f"state/players/{seat}: part of the Player board is missing")
            board = self._box.boards[player.path]
            if (
                player.path not in ((automaton,) if automaton else PATHS)
                or player.morale > len(board.morale_vp)
                or player.time_travel >= len(board.time_travel_vp)
            ):
                raise Unreadable(f"state/players/{seat}: the pieces do not fit the Player board")
        for module in self._box.modules:
            if module.is_whole and not module.is_whole(game.position):
                raise Unreadable(f"state/modules/{module.name}: it does not fit the table")

    def _walk(self, value: Any, allowed: Container[Any] | None, path: str) -> None:
        """Checks every string and number inside a value against what its field allows."""
        if isinstance(value, str | int):
            if allowed is None and isinstance(value, int):
                allowed = _NUMBERS
            if allowed is not None and value not in allowed:
                raise Unreadable(f"{path}: the game has no such thing as {value!r} here")
        elif isinstance(value, Setup):
            # Making the box has checked it.
            return
        elif isinstance(value, Struct):
            if type(value) in self._absent:
                raise Unreadable(f"{path}: it belongs to a module that is not in play")
            for field in value.__struct_fields__:
                general = self._allowed.get(field)
                known = self._allowed.get(f"{type(value).__name__}.{field}", general)
                self._walk(getattr(value, field), known, f"{path}/{field}")
        elif value:
            if len(value) > _MOST_ITEMS:
                raise Unreadable(f"{path}: {len(value)} items are too many")
            for key, item in value.items() if isinstance(value, dict) else enumerate(value):
                self._walk(item, allowed, f"{path}/{key}")
