"""What the modules' states, steps and events may hold, for records that cannot be played again."""

from collections.abc import Callable, Container, Iterator
from typing import TYPE_CHECKING, Any

from engine.model.position import Position
from engine.model.terms import ERAS, SPOTS, WARP_TILES
from engine.modules import MODULES
from engine.modules.alternate_timeline import TIMELINE
from engine.modules.asset_draft import DRAFT, FACE_DOWN
from engine.modules.chronobot.actions import MOST_SUPERPROJECTS
from engine.modules.chronobot.board import CHRONOBOT, SEAT, TOKENS
from engine.modules.doomsday.board import DOOMSDAY
from engine.modules.guardians import GUARDIANS
from engine.modules.pioneers.board import DECK_WATER, PIONEERS

if TYPE_CHECKING:
    from engine.model.box import Box

# The values that fields take, by their names: `field` or `Class.field`, several to a key.
Fields = dict[str, Container[Any]]
SIGNED = range(-1000, 1000)


def _cards(box: "Box", kind: str) -> set[str]:
    return {card.id for card in box.cards.values() if card.kind == kind}


def _doomsday_fields(box: "Box") -> Fields:
    numbers = DOOMSDAY.numbers(box)
    up, down = len(numbers.save_earth_symbols), len(numbers.seal_fate_symbols)
    return {
        "experiment experiments level_1 level_2 next_up": _cards(box, "experiments"),
        "save_earth": range(up + 1),
        "seal_fate": range(down + 1),
        "TrackerMoved.step": range(1, max(up, down) + 1),
        "TrajectoryRolled.dice TrajectoryRolled.track": SIGNED,
        "TrajectoryRolled.was TrajectoryRolled.now": range(1, ERAS + 1),
    }


def _doomsday_is_whole(position: Position) -> bool:
    return position.state.era <= len(DOOMSDAY.state(position).experiments) <= ERAS


def _pioneers_fields(box: "Box") -> Fields:
    return {
        "adventure adventures Deck.unseen Deck.under": _cards(box, "adventures"),
        "Deck.name AdventureBegun.deck": DECK_WATER,
        "AdventureBoard.markers": range(box.players),
        "power slot_power": SIGNED,
    }


def _pioneers_is_whole(position: Position) -> bool:
    board, numbers = PIONEERS.state(position), PIONEERS.numbers(position.box)
    slots = [len(numbers.board_of(player.path).slots) for player in position.players]
    return (
        [deck.name for deck in board.decks] == list(DECK_WATER)
        and len(board.markers) <= len(numbers.power_slots)
        and len(board.upgrades) == len(slots)
        and all(max(own, default=-1) < n for own, n in zip(board.upgrades, slots, strict=True))
    )


def _timeline_fields(box: "Box") -> Fields:
    return {
        "AlternateTimeline.tiles": range(len(TIMELINE.numbers(box).tiles)),
        "AlternateTimeline.placed": {*range(8), *WARP_TILES},
    }


def _timeline_is_whole(position: Position) -> bool:
    timeline, players = TIMELINE.state(position), len(position.players)
    return len(timeline.tiles) == ERAS and all(
        era and slot < 2 * players and seat < players for era, slot, seat, _ in timeline.placed
    )


def _draft_fields(box: "Box") -> Fields:
    numbers = {card.number for card in DRAFT.numbers(box).cards}
    return {"Draft.hands Draft.kept": {*numbers, FACE_DOWN}, "AssetsDrafted.numbers": numbers}


def _draft_is_whole(position: Position) -> bool:
    draft, players = DRAFT.state(position), len(position.players)
    return (len(draft.hands), len(draft.kept)) in ((0, 0), (players, players), (0, players))


def _chronobot_fields(box: "Box") -> Fields:
    places = CHRONOBOT.numbers(box).positions
    return {
        "Tokens.places BotTokenMoved.place": {place.id for place in places},
        "BotRolled.token BotTokenMoved.token": range(1, TOKENS + 1),
        "BotRolled.action BotTokenMoved.action": {place.action for place in places},
        "BotAnomalies.change": (-1, 0, 1),
        "Built.spot": range(len(SPOTS) + MOST_SUPERPROJECTS),
        "SentOut.piece": ("exosuit",),
    }


def _chronobot_is_whole(position: Position) -> bool:
    beyond = position.players[SEAT].spots[len(SPOTS) :]
    return (
        len(CHRONOBOT.state(position).places) == TOKENS
        and len(beyond) <= MOST_SUPERPROJECTS
        and all(tile in position.box.superprojects for tile in beyond)
    )


_FIELDS: dict[str, Callable[["Box"], Fields]] = {
    DOOMSDAY.name: _doomsday_fields,
    PIONEERS.name: _pioneers_fields,
    GUARDIANS.name: lambda box: {"guardian": _cards(box, "guardians")},
    TIMELINE.name: _timeline_fields,
    DRAFT.name: _draft_fields,
    CHRONOBOT.name: _chronobot_fields,
}
_IS_WHOLE: dict[str, Callable[[Position], bool]] = {
    DOOMSDAY.name: _doomsday_is_whole,
    PIONEERS.name: _pioneers_is_whole,
    TIMELINE.name: _timeline_is_whole,
    DRAFT.name: _draft_is_whole,
    CHRONOBOT.name: _chronobot_is_whole,
}


def module_fields(box: "Box") -> Fields:
    in_play = (_FIELDS[module.name](box) for module in box.modules if module.name in _FIELDS)
    return {names: known for fields in in_play for names, known in fields.items()}


def broken_modules(position: Position) -> Iterator[str]:
    """Those whose state has too few or too many of something."""
    return (name for name in position.state.modules if not _IS_WHOLE[name](position))


def absent_packages(box: "Box") -> tuple[str, ...]:
    """Where the steps and events are defined that this game cannot have."""
    absent = MODULES.keys() - {module.name for module in box.modules}
    return tuple(f"engine.modules.{name.replace('-', '_')}" for name in absent)
