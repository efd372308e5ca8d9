"""The Solo Objectives, which only the player scores."""

from engine.model.measures import measure
from engine.model.position import Position
from engine.modules.automata.terms import RIVAL
from engine.modules.chronossus.board import CHRONOSSUS, Objective, Subject
from engine.modules.chronossus.options import OBJECTIVES, count_in

USUAL_COUNT = 3
_OF_MODULES = {"experiments": "doomsday", "adventures": "pioneers", "guardians": "guardians"}


def deal(position: Position) -> tuple[Subject, ...]:
    """Reveals them from a deck that has the card of each module in play too."""
    modules = position.state.setup.modules
    deck = [
        one.subject
        for one in CHRONOSSUS.numbers(position.box).all_objectives()
        if one.subject not in _OF_MODULES or _OF_MODULES[one.subject] in modules
    ]
    count = min(len(deck), count_in(position, OBJECTIVES, USUAL_COUNT))
    drawn = position.draw_several("solo_objective", deck, count)
    return tuple(subject for subject in deck if subject in drawn)


def in_play(position: Position) -> list[Objective]:
    return list(
        map(CHRONOSSUS.numbers(position.box).objective, CHRONOSSUS.state(position).objectives)
    )


def progress(position: Position, objective: Objective) -> int:
    """How much the player has of what it counts, which is as for an Endgame card."""
    return measure(position.box, position.players[RIVAL], objective.subject)


def vp_at(objective: Objective, count: int) -> int:
    tiers = zip(objective.needs, objective.vp, strict=True)
    return max((vp for needed, vp in tiers if count >= needed), default=0)


def total_vp(position: Position) -> int:
    return sum(vp_at(one, progress(position, one)) for one in in_play(position))
