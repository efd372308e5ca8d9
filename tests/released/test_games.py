"""A release's seeds give the same games, and its saves and records open whole."""

import pytest

from engine import Game, read_record, write_record
from engine.publishing import for_publication
from tests.released.games import SETUPS, fingerprint
from tests.released.release import captured

# The second file has the opponents that came after that release.
GAMES = captured("games.json") | captured("../solo_games.json")
SAVES = captured("saves.json.gz")
RECORDS = captured("records.json.gz")


@pytest.mark.parametrize("game", GAMES)
def test_a_seed_gives_the_same_options_and_events(game):
    name, seed = game.split("/")
    assert fingerprint(Game(SETUPS[name], int(seed)), int(seed)) == GAMES[game]


@pytest.mark.parametrize("saved", SAVES, ids=range(len(SAVES)))
def test_a_save_opens_whole_and_plays_on_as_it_did(saved):
    game = Game.load(saved["save"].encode(), saved["seed"])
    assert game.save().decode() == saved["save"]
    assert fingerprint(game, saved["seed"]) == saved["rest"]


@pytest.mark.parametrize("name", RECORDS)
def test_a_record_still_checks_and_can_be_published(name):
    record = read_record(RECORDS[name].encode())
    assert record.replayable
    assert record.setup == SETUPS[name]
    last = record.view_after(len(record.moves))
    assert [score.total for score in last.scores()] == GAMES[f"{name}/0"]["scores"]
    assert read_record(write_record(for_publication(record, finished=True))).replayable
