"""The Chronossus's Guardians. To the core they are drones, which it places last."""

from engine.model.position import Position
from engine.modules.automata import pieces
from engine.modules.automata.events import Reason
from engine.modules.automata.terms import SEAT, WORKER_PRIORITY
from engine.modules.guardians import enlist, guardians
from engine.rules.holdings import pay


def leftmost_free(position: Position) -> str | None:
    return next((one.id for one, owner in guardians(position).items() if owner is None), None)


def take_guardian(position: Position) -> None:
    """Enlists the leftmost, at no cost. It is powered from the next Era on."""
    if guardian := leftmost_free(position):
        enlist(position, SEAT, guardian)


def acquire_guardian(position: Position) -> Reason | None:
    """Takes one through the World Council if it can, and otherwise for a Worker."""
    if position.state.after_impact:
        return "after_impact"
    if leftmost_free(position) is None:
        return "none_left"
    if position.players[SEAT].exosuits and "council_left" in pieces.open_spaces(
        position, "council"
    ):
        pieces.send_out(position, "council_left")
    elif worker := pieces.most_held(position, WORKER_PRIORITY[::-1]):
        pay(position, SEAT, ((worker, 1),))
    else:
        return "no_worker"
    take_guardian(position)
    return None
