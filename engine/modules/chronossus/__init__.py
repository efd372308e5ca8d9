"""The Chronossus: an opponent for one player, with an Energy Pool, routes and Action tiles.

The files `with_*.py` and `warping.py` are its rules for the other modules, and alone use those.
"""

from typing import cast, get_args

from msgspec.structs import replace

from engine.model.box import Box
from engine.model.manifest import AllowedValues, Automaton, Module, all_public
from engine.model.position import Position
from engine.model.score import Score
from engine.model.terms import ERAS
from engine.modules.automata import manifests
from engine.modules.automata.manifests import is_on
from engine.modules.automata.revised import TOKENS
from engine.modules.automata.steps import BotSuffersAnomaly, left_out
from engine.modules.automata.terms import SEAT, RevisedAction, TileId
from engine.modules.chronossus import (
    events,
    objectives,
    options,
    routes,
    warping,
    with_doomsday,
    with_guardians,
)
from engine.modules.chronossus.board import CHRONOSSUS, NAME, ChronossusBoard
from engine.modules.chronossus.energy import ChronossusPowersUp
from engine.modules.chronossus.options import OPTIONS
from engine.modules.chronossus.printed import NUMBERS
from engine.modules.chronossus.turns import ChronossusTurn
from engine.rules.phases.setup import DealEndgameCards

__all__ = ["MODULE", "OPTIONS"]


def _lay_tiles(position: Position) -> tuple[TileId, ...]:
    tiles = routes.tiles_for(position.state.setup.modules)
    if is_on(position, options.DEALT_TILES):
        tiles = cast(tuple[TileId, ...], position.draw_several("action_tile", tiles, len(tiles)))
    return tiles[::-1] if is_on(position, options.SWAPPED_TILES) else tiles


def _set_up(position: Position) -> None:
    pool = CHRONOSSUS.numbers(position.box).energy_pool
    marked = options.count_in(position, options.MARKED_EXPERIMENTS, 0)
    board = ChronossusBoard(
        steps=(0,) * len(TOKENS),
        tiles=_lay_tiles(position),
        charged=pool.charged + options.count_in(position, options.MORE_CORES, 0),
        exhausted=pool.exhausted,
        objectives=objectives.deal(position),
        # The Eras that follow the first.
        marked=tuple(range(2, 2 + marked)),
    )
    CHRONOSSUS.keep(position, board)
    if board.objectives:
        position.emit(events.ObjectivesLaid(board.objectives))
    if is_on(position, options.FIRST_GUARDIAN):
        with_guardians.take_guardian(position)


def closing_vp(position: Position) -> int:
    """What its options give it at the end, for the cores in its bag and its Power tokens."""
    board, harder = CHRONOSSUS.state(position), CHRONOSSUS.numbers(position.box).harder
    for_cores = board.charged * harder.vp_per_core_left * is_on(position, options.CORES_SCORE)
    for_tokens = board.power_tokens * harder.vp_per_upgrade_token
    return for_cores + (for_tokens if is_on(position, options.TOKENS_SCORE) else 0)


def _rescore(position: Position, seat: int, score: Score) -> Score:
    """The Solo Objectives take the Endgame cards' place on the score pad."""
    score = manifests.rescore(position, seat, score)
    if seat == SEAT:
        return replace(score, vp_tokens=score.vp_tokens + closing_vp(position))
    return replace(score, endgame_cards=objectives.total_vp(position))


def _allowed_values(box: Box) -> AllowedValues:
    numbers = CHRONOSSUS.numbers(box)
    return manifests.ALLOWED_VALUES | {
        "BotTokenMoved.place ChronossusBoard.steps": range(
            max(len(r.steps) for r in numbers.routes)
        ),
        "BotRolled.action BotTokenMoved.action": {*get_args(RevisedAction), *get_args(TileId)},
        "objectives": {one.subject for one in numbers.all_objectives()},
        "marked to_era": range(1, ERAS + 1),
        "SentOut.piece": ("exosuit", box.drone),
    }


def _is_whole(position: Position) -> bool:
    board, numbers = CHRONOSSUS.state(position), CHRONOSSUS.numbers(position.box)
    return (
        len(board.steps) == len(TOKENS)
        and all(board.step_of(token) < len(numbers.route(token)) for token in TOKENS)
        and sorted(board.tiles) == sorted(routes.tiles_for(position.state.setup.modules))
        and set(board.upgrades) <= set(numbers.upgrade_board.slot_power)
        and manifests.has_only_superprojects_beyond_its_spots(position)
    )


_NUMBER_NOTES = manifests.number_notes(NAME) | {
    NAME: "The Chronossus.",
    f"{NAME}.reward_slot_vp": "With the Alternate Timeline: for each tile on a slot with a bonus.",
    f"{NAME}.routes": "Each token's loop, from where it starts. A slot holds an Action tile.",
    f"{NAME}.objectives": "The Solo Objectives: what each tier needs, and its VP.",
    f"{NAME}.doubtful_objectives": "Two more. Here only the last number in each vp is made up.",
    f"{NAME}.adventure_rewards": (
        "With Pioneers: what each of the 36 cards gives it. First come its actions, then the gain, "
        "then charged cores for its bag."
    ),
    f"{NAME}.energy_pool": "Its bag of cores. Each charged one drawn adds an Exosuit to the least.",
    f"{NAME}.upgrade_board": "With Pioneers. Each pair of numbers is for sides A and B.",
    f"{NAME}.harder": "The values that its ways to be harder bring.",
    f"{NAME}.tiles": (
        'The two sides of each Action tile. The action is "nothing", "experiment_1", '
        '"experiment_2", "adventure" or "acquire_guardian". Its VP and cores come besides.'
    ),
}

MODULE = Module(
    name=NAME,
    automaton=Automaton(
        name="Chronossus",
        seat=SEAT,
        levels=options.LEVELS,
        usual_level=f"{NAME}-standard",
        options=tuple(option.name for option in OPTIONS),
        turn=(ChronossusTurn(),),
        power_up=(ChronossusPowersUp(),),
        suffer_anomaly=(BotSuffersAnomaly(),),
    ),
    excludes=("asset-draft", "endgame_draft"),
    keeps_apart=(("doomsday", "pioneers"), ("doomsday", "guardians")),
    players=2,
    numbers=NUMBERS,
    stand_ins=("doubtful_objectives",),
    number_notes=_NUMBER_NOTES,
    equip=manifests.equip,
    steps=(
        BotSuffersAnomaly,
        ChronossusPowersUp,
        warping.ChronossusWarps,
        ChronossusTurn,
        with_doomsday.DisplaceMarker,
    ),
    events=(
        *manifests.EVENTS,
        events.ObjectivesLaid,
        events.EnergyDrawn,
        events.CoresAdded,
        events.Autoleapt,
        events.ExosuitDiscarded,
        events.ExperimentMarked,
        events.MarkerDisplaced,
        events.BotAdventured,
        events.BotUpgraded,
        events.BotAdvanced,
        events.RewardSlotsFilled,
    ),
    state=ChronossusBoard,
    set_up=_set_up,
    conceal=all_public,
    rewrites={DealEndgameCards: left_out, **warping.REWRITES, **with_doomsday.REWRITES},
    rescore=_rescore,
    allowed_values=_allowed_values,
    is_whole=_is_whole,
)
