"""A published record still checks, and is the same whatever the hidden things were."""

from functools import cache
from itertools import product
from random import Random

import pytest
from msgspec import json
from msgspec.structs import replace

from engine import Game, Move, Participant, Record, ScriptedLuck, Setup, read_record, write_record
from engine.events import Chance, Gained, PhaseBegan, Sealed, TurnEnded, Unsealed
from engine.luck import SeededLuck
from engine.publishing import NothingToPublish, for_publication
from engine.snapshot import RULES_REVISION

SEED = 2**127 + 1
OTHER_RULES = 0
DRAFT = Setup(players=2, endgame_draft=True)
SETUPS = [
    Setup(players=2, fixed_paradox=True, tough_council=True),
    Setup(players=2, endgame_draft=True, choose_evacuation=True, simultaneous_power_up=True),
    Setup(players=3, endgame_draft=True, side="b", simultaneous_power_up=True),
    Setup(players=4, endgame_draft=True, choose_evacuation=True),
]


class History:
    """A game kept as a database keeps it: every event, and a snapshot after every move."""

    def __init__(self, setup, luck=SEED, seed=SEED):
        self.game, self.seed, self.moves = Game(setup, luck), seed, []
        self.start = self.game.save()

    def apply(self, seat, key):
        self.moves.append(Move(seat, key, tuple(self.game.apply(seat, key)), self.game.save()))

    def record(self, count=None, keep=lambda move: True, rules=RULES_REVISION):
        moves = self.moves[:count]
        thinned = [move if keep(move) else replace(move, snapshot=None) for move in moves[:-1]]
        return Record(
            setup=self.game.setup,
            seed=self.seed,
            players=tuple(Participant(f"P{seat}") for seat in range(self.game.setup.players)),
            opening=tuple(self.game.opening),
            start=self.start,
            moves=(*thinned, *moves[-1:]),
            rules=rules,
        )


def has(move, *kinds):
    return any(isinstance(event, kinds) for event in move.events)


def few_snapshots(move):
    """Those that could hold a secret, and not the one from which a Warp opens."""
    return has(move, Sealed)


def exported(record, finished=False):
    return write_record(for_publication(record, finished=finished))


@cache
def played(setup, seed=SEED):
    """A whole game in which nobody changes a pick."""
    history, random = History(setup, seed, seed), Random(1)
    while not history.game.over:
        seat = random.choice(history.game.waiting())
        options = history.game.options(seat)
        history.apply(
            seat, "pass" if "pass" in options and random.random() < 0.6 else random.choice(options)
        )
    return history


def deal_of(record):
    events = (*record.opening, *(event for move in record.moves for event in move.events))
    return [e for e in events if isinstance(e, Chance) and e.private_to is not None]


def another_deal(history):
    """The same kept cards and the same row, with the rejects passed on to the next seat."""
    deal = deal_of(history.record())
    kept = "+".join(move.key[6:] for move in history.moves if move.key.startswith("draft:"))
    rejects = [event.outcome for event in deal if event.outcome not in kept.split("+")]
    shift = len(rejects) // history.game.setup.players
    passed_on = dict(zip(rejects, rejects[shift:] + rejects[:shift], strict=True))
    return [passed_on.get(event.outcome, event.outcome) for event in deal]


@cache
def twin(setup):
    """`played` with other secrets, and for each of its moves the counts that look the same."""
    first, random = played(setup), Random(2)
    history = History(setup, ScriptedLuck({"endgame": another_deal(first)}, SEED), seed=5)
    game, alike, picks = history.game, [[0]], {}
    for move in first.moves:
        if has(move, Sealed) and not has(move, Unsealed):
            picks[move.seat] = move.key
            history.apply(move.seat, random.choice(game.options(move.seat)))
            alike.append([len(history.moves)])
            # Any seat that is not waited for may answer again, even one that had no choice.
            for seat in range(setup.players):
                if seat not in game.waiting() and random.random() < 0.7:
                    history.apply(seat, random.choice(game.options(seat)))
                    alike[-1].append(len(history.moves))
            continue
        for seat in reversed(picks):
            history.apply(seat, picks[seat])
            alike[-1].append(len(history.moves))
        picks.clear()
        history.apply(move.seat, move.key)
        alike.append([len(history.moves)])
    return history, alike


@pytest.mark.parametrize("setup", SETUPS, ids=lambda setup: str(setup.players))
def test_games_that_differ_only_in_secrets_export_the_same_file_at_every_decision(setup):
    one, (other, alike) = played(setup), twin(setup)
    assert len(other.moves) > len(one.moves)
    assert (deal_of(one.record()) != deal_of(other.record())) == setup.endgame_draft
    files = {}
    for count, counts in enumerate(alike):
        data = exported(one.record(count, few_snapshots))
        assert {exported(other.record(n, few_snapshots)) for n in counts} == {data}, count
        files[data] = count
    for data in files:
        assert read_record(data).seed is None
