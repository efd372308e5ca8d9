"""Damaged positions and events raise `Unreadable`, whatever the decoder tripped on."""

import pytest

from engine import Game, Setup, Unreadable
from engine.snapshot import decode_events

SAVED = Game(Setup(players=2, paths=("harmony",)), 0).save()


@pytest.mark.parametrize(
    ("data", "naming"),
    [
        (b'{"unknown":' + b"[" * 100_000, "not a saved position"),
        (SAVED.replace(b'"101"', b'"\xff"'), "not a saved position"),
        (b'{"version":0}', "no position format 0"),
        (b'{"version":999}', "newer release"),
    ],
    ids=["nesting", "utf-8", "too old", "too new"],
)
def test_a_damaged_position_is_unreadable(data, naming):
    with pytest.raises(Unreadable, match=naming):
        Game.load(data, 0)


@pytest.mark.parametrize(
    "data",
    [
        b'[{"unknown":' + b"[" * 100_000,
        b'[{"type":"building_revealed","building":"\xff"}]',
        b'[{"type":"no_such_event"}]',
    ],
    ids=["nesting", "utf-8", "kind"],
)
def test_damaged_events_are_unreadable(data):
    with pytest.raises(Unreadable, match="not saved events"):
        decode_events(data)
