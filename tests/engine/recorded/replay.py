"""Plays a record through the engine, searching each step for choices that reach its state."""

from tests.engine.recorded.follower import Follower
from tests.engine.recorded.moves import candidates
from tests.engine.recorded.public import final_score, legal_placements
from tests.engine.recorded.record import Mismatch, Record, differences


def replay(record: Record) -> int:
    """Returns the number of steps that were compared, or raises `Mismatch`."""
    follower = Follower(record)
    while not follower.game.over:
        _check_turn(follower)
        follower = _finish_step(follower)
    if follower.index < len(record.steps):
        raise follower.mismatch("our game is over")
    _check_scores(follower)
    return follower.index


def _check_turn(follower: Follower) -> None:
    step, game = follower.step, follower.game
    if step["phase"] != follower.phase or step["era"] != game.era:
        raise follower.mismatch(f"our game is in era {game.era}, phase {follower.phase}")
    if "seat" in step and game.waiting() != (step["seat"],):
        raise follower.mismatch(f"our game waits for seats {game.waiting()}")
    if step["phase"] == "action":
        legal = step["legal"]
        recorded = {s: who if who == "free" else "".join(sorted(who)) for s, who in legal.items()}
        ours = legal_placements(game, step["seat"])
        for space in map(str, step.get("legal_unknown", ())):
            recorded.pop(space, None)
            ours.pop(space, None)
        if problems := list(differences("legal", recorded, ours)):
            raise follower.mismatch(*problems)


def _finish_step(follower: Follower) -> Follower:
    """Depth first. A failure reports the try that got furthest, and of those the most faithful."""
    seat = follower.game.waiting()[0]
    options = follower.game.options(seat)
    failures = []
    for key in candidates(follower.record, follower.index, seat, options):
        try:
            onward = follower.after(seat, key)
            return onward if onward.index > follower.index else _finish_step(onward)
        except Mismatch as failure:
            failures.append(failure)
    if failures:
        raise max(failures, key=lambda failure: failure.step)
    raise follower.mismatch(f"options: seat {seat} has only {options}")


def _check_scores(follower: Follower) -> None:
    recorded = {
        seat: {**score, "endgame_cards_won": sorted(score["endgame_cards_won"])}
        for seat, score in enumerate(follower.record.final)
    }
    ours = dict(enumerate(map(final_score, follower.game.scores())))
    if problems := list(differences("final", recorded, ours)):
        raise follower.mismatch(*problems)
