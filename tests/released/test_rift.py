"""Games from before Journey through the Rift could be declined, in which it was won.

`rift.json.gz` has the record of one, and its save from just before the card was attempted.
"""

import json

import pytest

from engine import Game, Record, Unreadable, read_record
from tests.released.games import fingerprint
from tests.released.release import captured

OLD = captured("rift.json.gz")
RIFT = "journey_through_the_rift"


def test_the_record_is_still_checked_whole():
    record = read_record(OLD["record"].encode())
    last = record.view_after(len(record.moves))
    assert (record.rules, record.replayable) == (1, True)
    assert RIFT in last.position.players[OLD["seat"]].cards
    assert [score.total for score in last.scores()] == OLD["scores"]


def test_it_would_not_check_under_the_new_rule():
    with pytest.raises(Unreadable, match="revision"):
        read_record(json.dumps(json.loads(OLD["record"]) | {"rules": 2}).encode())


def test_a_caller_that_kept_the_history_need_not_know_its_revision():
    old = read_record(OLD["record"].encode())
    fields = ("setup", "seed", "players", "opening", "start", "moves")
    assert Record(**{field: getattr(old, field) for field in fields}) == old


def test_the_save_in_the_middle_of_the_adventure_plays_on_as_it_did():
    game = Game.load(OLD["save"].encode(), OLD["seed"])
    assert game.save().decode() == OLD["save"]
    game.apply(OLD["seat"], f"attempt:{RIFT}")
    assert fingerprint(game, OLD["seed"]) == OLD["rest"]


def test_a_new_game_with_the_same_moves_is_asked():
    record = read_record(OLD["record"].encode())
    game = Game(record.setup, record.seed)
    for move in record.moves:
        game.apply(move.seat, move.key)
        if RIFT in game.position.players[move.seat].cards:
            break
    assert game.options(OLD["seat"]) == ["benefit:take", "benefit:decline"]
