"""Our position, options and scores in the record's terms."""

from collections import Counter

from engine import Game, Score
from engine.events import Placed
from engine.model.score import CATEGORIES
from engine.model.state import Player, State
from engine.model.terms import COLUMNS, ERAS, ROWS, WORKERS
from tests.engine.recorded.record import Json


def public_state(state: State) -> Json:
    occupied: dict[str, list[int]] = {}
    for seat, player in enumerate(state.players):
        for placed in player.busy:
            if placed.in_exosuit:
                occupied.setdefault(placed.space, []).append(seat)
    revealed = [name if state.builder_of(name) is None else None for name in state.superprojects]
    return {
        "era": state.era,
        "first_player": state.first_player,
        "impact": state.after_impact,
        "mine_pool": sorted(state.mine_pool),
        "recruit_pool": dict(state.recruit_pool),
        "offer": {
            row: [_tile(stacks.top), _tile(stacks.secondary[-1] if stacks.secondary else None)]
            for row, stacks in state.stacks.items()
        },
        "superprojects": revealed + ["face_down"] * (ERAS - len(revealed)),
        "occupied": occupied,
        "capital_tiles": dict(state.capital_tiles),
        "flipped": sorted(state.collapsed),
        "seats": {
            str(seat): _seat(player, evacuated=seat in state.evacuated)
            for seat, player in enumerate(state.players)
        },
    }


def _seat(player: Player, evacuated: bool) -> Json:
    busy = Counter(placed.worker for placed in player.busy)
    spots = [
        "anomaly" if spot in player.anomalies else _tile(tile)
        for spot, tile in enumerate(player.spots)
    ]
    return {
        **player.stock,
        "active": dict(player.active),
        "tired": dict(player.tired),
        "busy": {worker: busy[worker] for worker in WORKERS},
        "exosuits": player.exosuits,
        "morale": player.morale,
        "time_travel": player.time_travel,
        "paradoxes": player.paradoxes,
        "focus": player.focus,
        "warp": dict(player.warps),
        "breakthroughs": sorted(player.breakthroughs),
        **{row: spots[i * COLUMNS : (i + 1) * COLUMNS] for i, row in enumerate(ROWS)},
        "evacuated": evacuated,
    }


def _tile(tile: str | None) -> int | str | None:
    return int(tile) if tile and tile.isdigit() else tile


def legal_placements(game: Game, seat: int) -> dict[str, str]:
    """By space: `free`, or the sorted initials of the Workers that may go there."""
    legal = {}
    for key in game.options(seat):
        kind, _, space = key.partition(":")
        if kind == "free":
            legal[space] = "free"
        elif kind == "place":
            legal[space] = "".join(sorted(w[0].upper() for w in _workers(game, seat, key)))
    return legal


def _workers(game: Game, seat: int, place: str) -> list[str]:
    trial = game.copy()
    # The only Worker that fits is placed without a question.
    placed = [event.worker for event in trial.apply(seat, place) if isinstance(event, Placed)]
    return placed or [key.removeprefix("worker:") for key in trial.options(seat)]


def final_score(score: Score) -> Json:
    return {
        **{category: getattr(score, category) for category in CATEGORIES},
        "total": score.total,
        "endgame_cards_won": sorted(score.endgame_cards_won),
    }
