"""Seeded games that depend on the engine's public API alone, and on no agent."""

from hashlib import sha256
from random import Random

import msgspec

from engine import Setup


def _solo(opponent, options="", *others):
    own = (f"{opponent}-{option}" for option in options.split())
    return Setup(players=2, modules=(opponent, *own, *others))


# Every module and variant is in at least one, as are both sides, each number of players and each
# kind of solo option.
SETUPS = {
    "base": Setup(players=2),
    "side-b": Setup(players=4, side="b"),
    "variants": Setup(
        players=2,
        choose_evacuation=True,
        endgame_draft=True,
        fixed_paradox=True,
        simultaneous_power_up=True,
        tough_council=True,
    ),
    "corrected": Setup(players=3, components={"board": {"a": {"morale_start": 2}}}),
    "doomsday": Setup(players=3, modules=("doomsday",)),
    "planned-experiments": Setup(players=4, modules=("doomsday", "planned-experiments")),
    "pioneers": Setup(players=3, modules=("pioneers",)),
    "guardians": Setup(players=3, modules=("guardians",)),
    "alternate-timeline": Setup(players=3, modules=("alternate-timeline",)),
    "asset-draft": Setup(players=3, modules=("asset-draft",)),
    "all-modules": Setup(
        players=4,
        side="b",
        modules=("doomsday", "pioneers", "guardians", "alternate-timeline", "asset-draft"),
    ),
    "chronobot": Setup(players=2, modules=("chronobot",)),
    "chronobot-beginner": Setup(players=2, modules=("chronobot", "chronobot-beginner")),
    "chronobot-expert": Setup(players=2, side="b", modules=("chronobot", "chronobot-expert")),
    "chronobot-revised": _solo("chronobot-revised"),
    "chronobot-revised-harder": _solo(
        "chronobot-revised", "council no-leader no-reboot last-turn more-actions"
    ),
    "chronossus": _solo("chronossus"),
    "chronossus-harder": _solo(
        "chronossus",
        "council tiles-b swapped-tiles cores-3 free-exosuit cores-score objectives-1 "
        "failures-score new-shapes",
    ),
    "chronossus-doomsday": _solo(
        "chronossus", "dealt-tiles c08-b marked-2", "doomsday", "planned-experiments"
    ),
    "chronossus-pioneers-guardians": _solo(
        "chronossus",
        "upgrades-b tokens-score late-guardians-score first-guardian slots-score",
        *("pioneers", "guardians", "alternate-timeline"),
    ),
}


def next_move(game, random):
    """A random move. It passes only when it must, so that the game sees many Actions."""
    seat = game.waiting()[0]
    options = game.options(seat)
    return seat, random.choice([key for key in options if key != "pass"] or options)


def fingerprint(game, seed):
    """Plays to the end. The hash covers every list of options and every event on the way."""
    random, seen = Random(seed), sha256(msgspec.json.encode(game.opening))
    moves = 0
    while not game.over:
        seat, key = next_move(game, random)
        seen.update(msgspec.json.encode([seat, game.options(seat), game.apply(seat, key)]))
        moves += 1
    scores = [score.total for score in game.scores()]
    return {"moves": moves, "scores": scores, "hash": seen.hexdigest()[:16]}
