"""The parts of a manifest that the revised Chronobot and the Chronossus share."""

from collections.abc import Callable

from msgspec.structs import replace

from engine.model.box import Box
from engine.model.manifest import AllowedValues, Module
from engine.model.position import Position
from engine.model.score import Score
from engine.model.terms import SPOTS
from engine.modules.automata import events, pieces
from engine.modules.automata.revised import MOST_SUPERPROJECTS, TOKENS, numbers_of
from engine.modules.automata.terms import SEAT

EVENTS = (
    events.BotRolled,
    events.BotFailed,
    events.BotTokenMoved,
    events.BotWarped,
    events.BotTileRemoved,
    events.BotCashedSet,
    events.BotAnomalies,
)
ALLOWED_VALUES: AllowedValues = {
    "BotRolled.token BotTokenMoved.token": TOKENS,
    "BotAnomalies.change": (-1, 0, 1),
    "Built.spot": range(len(SPOTS) + MOST_SUPERPROJECTS),
}


def number_notes(section: str) -> dict[str, str]:
    return {
        f"{section}.die": "The six faces of the AI die. Each is the number of a Command token.",
        f"{section}.time_travel_vp": "The VP at each step of its Time Travel track.",
        f"{section}.set_vp": "For one of each Worker, or one of each Resource.",
    }


def equip(box: Box) -> None:
    """Gives it its Time Travel track, and no Morale to score."""
    name = box.automata[SEAT]
    box.boards[name] = replace(
        box.boards[name],
        morale_start=1,
        morale_vp=(0,),
        supply_water=(0,),
        time_travel_vp=numbers_of(box).time_travel_vp,
    )


def rescore(position: Position, seat: int, score: Score) -> Score:
    """Its Warp tiles cost nothing, and it wins a tie."""
    if seat == SEAT:
        return replace(score, warp_tiles=0, tie_break=(1, 0))
    return replace(score, tie_break=(0, 0))


def has_only_superprojects_beyond_its_spots(position: Position) -> bool:
    beyond = pieces.superprojects_built(position)
    return len(beyond) <= MOST_SUPERPROJECTS and set(beyond) <= set(position.box.superprojects)


def close_right_council(box: Box) -> None:
    box.spaces.pop("council_right", None)


def is_on(position: Position, option: Module) -> bool:
    """Whether one of the ways to be harder is in play."""
    return option.name in position.state.setup.modules


def options_of(automaton: str) -> Callable[..., Module]:
    """A maker of the manifests of that automaton's ways to be harder."""

    def option(key: str, *needs: str, **fields: object) -> Module:
        manifest = Module(name=f"{automaton}-{key}", needs=(automaton, *needs))
        return replace(manifest, **fields)

    return option
