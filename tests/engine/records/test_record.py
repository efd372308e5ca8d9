"""Records survive editors and rule changes, and a damaged one is refused with its place."""

import json
from functools import cache
from random import Random

import pytest
from msgspec.structs import replace

from engine import (
    MAX_RECORD_BYTES,
    Participant,
    Record,
    Recorder,
    Setup,
    Unreadable,
    read_record,
    write_record,
)
from engine.agents import AGENTS
from engine.events import TurnEnded

SEED = 2**127 + 1
PLAYERS = (Participant("Zoë 🎲", "zoe"), Participant("宠兼"))
OTHER_RULES = 0
TWO = Setup(players=2)


@cache
def recorded(setup: Setup = TWO, moves: int = 1000) -> Record:
    recorder, random = Recorder(setup, SEED), Random(1)
    for _ in range(moves):
        if recorder.game.over:
            break
        seat = recorder.game.waiting()[0]
        recorder.apply(seat, AGENTS["greedy"](recorder.game.view(seat), random))
    return recorder.record(PLAYERS)


def document(moves: int = 60, /, **changes) -> dict:
    return json.loads(write_record(recorded(moves=moves))) | changes


def refusal(data) -> str:
    with pytest.raises(Unreadable) as caught:
        read_record(data if isinstance(data, bytes) else json.dumps(data).encode())
    message = str(caught.value)
    assert len(message.splitlines()) == 1
    assert len(message) < 300
    return message


def first(file: dict, kind: str) -> tuple[int, dict]:
    """The first event of a kind, and the number of its move."""
    return next(
        (number, event)
        for number, move in enumerate(file["moves"], start=1)
        for event in move.get("events", ())
        if event["type"] == kind
    )


def same(one: Record, other: Record) -> bool:
    """Equal but for the order of keys in their snapshots."""

    def parsed(record):
        moves = [replace(m, snapshot=m.snapshot and json.loads(m.snapshot)) for m in record.moves]
        return replace(record, start=json.loads(record.start), moves=moves)

    return parsed(one) == parsed(other)


@pytest.mark.parametrize("moves", [0, 1, 33, 1000])
def test_a_record_reads_back_at_any_length(moves):
    record = recorded(moves=moves)
    assert same(read_record(write_record(record)), record)


def test_the_file_is_as_promised():
    record = recorded()
    data = write_record(record)
    file = json.loads(data)
    assert list(file) == [
        *("format", "version", "rules", "setup", "seed", "players"),
        *("move_count", "opening", "start", "moves"),
    ]
    assert (file["format"], file["version"], file["seed"]) == ("anachrony-record", 1, str(SEED))
    assert file["players"] == [{"name": "Zoë 🎲", "username": "zoe"}, {"name": "宠兼"}]
    assert len(data) < 150_000
    for move, line in zip(record.moves, file["moves"], strict=True):
        assert (line["seat"], line["key"]) == (move.seat, move.key)
        assert "snapshot" in line or not any(isinstance(e, TurnEnded) for e in move.events)


@pytest.mark.parametrize(
    "resave",
    [
        lambda file: json.dumps(file, ensure_ascii=False).encode("utf-8-sig"),
        lambda file: json.dumps(file, indent=4).replace("\n", "\r\n").encode(),
        lambda file: json.dumps(file, indent=1, ensure_ascii=False).encode("utf-16"),
        lambda file: json.dumps(file).encode("utf-16-be"),
        lambda file: json.dumps(file, sort_keys=True).encode(),
        lambda file: json.dumps(file | {"comment": "what a game"}).encode() + b"\r\n\x1a",
    ],
)
@pytest.mark.parametrize("rules", [recorded(moves=0).rules, OTHER_RULES])
def test_a_resaved_record_reads_like_a_clean_one(resave, rules):
    clean = read_record(write_record(replace(recorded(moves=60), rules=rules)))
    resaved = read_record(resave(document(rules=rules)))
    assert same(resaved, clean)
    stocks = [list(r.view_after(60).position.players[0].stock) for r in (resaved, clean)]
    assert stocks[0] == stocks[1]


def test_without_its_seed_a_record_is_checked_against_its_own_rolls():
    setup = Setup(players=2, side="b", endgame_draft=True, choose_evacuation=True)
    data = write_record(replace(recorded(setup), seed=None))
    assert str(SEED).encode() not in data
    record = read_record(data)
    assert record.seed is None
    last = len(record.moves)
    assert record.view_after(last).scores() == recorded(setup).view_after(last).scores()

    file = json.loads(data)
    number, event = first(file, "chance")
    event["outcome"] = "loaded"
    assert refusal(file).startswith(f"move {number}: {event['source']} cannot yield 'loaded'")


@pytest.mark.parametrize("side", ["a", "b"])
def test_under_other_rules_it_is_shown_from_its_snapshots(side):
    true = recorded(Setup(players=2, side=side, endgame_draft=True))
    # The moves would be refused if they were played.
    moves = tuple(replace(move, key="gone") for move in true.moves)
    record = read_record(write_record(replace(true, rules=OTHER_RULES, moves=moves)))
    assert not record.replayable
    mid_turn = next(n for n in range(50, 99) if moves[n - 2].snapshot and not moves[n - 1].snapshot)
    assert (true.nearest(mid_turn), record.nearest(mid_turn)) == (mid_turn, mid_turn - 1)
    for count in (0, mid_turn - 1, len(moves)):
        assert record.view_after(count).position.state == true.view_after(count).position.state


def test_a_view_of_a_record_shows_no_sealed_pick():
    record = recorded()
    count = next(n for n, move in enumerate(record.moves, 1) if move.key.startswith("warp:"))
    assert set(record.view_after(count).position.state.sealed.values()) == {"?"}


def test_the_turns_hold_every_event_once():
    record = recorded(moves=33)
    told = [event for _, events in record.turns() for event in events]
    assert told == [*record.opening, *(event for move in record.moves for event in move.events)]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "line 1: not a record: the file is empty"),
        (b"\n\nDear diary", "line 3, column 1: not a record"),
        (b"\x89PNG\r\n\x1a\n", "byte 1: not a record"),
        (b"[1, 2]", "the header: not a record"),
        (b'{"name": "left-pad", "version": 1}', "the header: not a record"),
        (b'{"a": 1,\n"b" 2}', "line 2, column 5: not valid JSON"),
        (b'{"format": "anachrony-record", "version": 3}', "the header: record format 3 needs a"),
        (b"[" * 100_000, "line 1, column 101: nested too deeply"),
        (b" " * (MAX_RECORD_BYTES + 1), "too large: a record has at most 8 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_not_a_record(data, message):
    assert refusal(data).startswith(message)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_cut_anywhere_is_called_cut_short(encoding):
    data = write_record(recorded(moves=10)).decode().rstrip().encode(encoding)
    for length in (*range(10, 400), *range(400, len(data), 97)):
        assert "cut short" in refusal(data[:length]), length


def test_lost_last_moves_are_noticed():
    file = document()
    del file["moves"][40:]
    assert refusal(file) == "move 40: the record ends here, but says that it has 60 moves"


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"seed": "7"}, "the opening: event"),
        ({"seed": 7}, "$.seed"),
        ({"seed": "9" * 5000}, "$.seed"),
        ({"setup": {"players": 5}}, "$.setup.players"),
        ({"players": [{"name": "Ada"}]}, "the header: 1 names for 2 players"),
        ({"start": {}}, "move 2: there is nothing to change at"),
        ({"moves": [{"seat": 0, "key": "pass"}] * 5001}, "length <= 5000"),
        ({"moves": [{"seat": 0}]}, "move 1: Object missing required field `key`"),
    ],
)
def test_a_damaged_header(changes, message):
    assert message in refusal(document(**changes))


@pytest.mark.parametrize("edit", [{"key": "place:moon"}, {"key": "x\n" * 9999}, {"seat": 9}])
def test_an_illegal_move(edit):
    file = document()
    file["moves"][29] |= edit
    message = refusal(file)
    assert message.startswith("move 30: seat")
    assert "cannot choose" in message


def test_a_move_after_the_end():
    file = document(1000)
    file["moves"].append({"seat": 0, "key": "pass"})
    assert refusal(file) == f"move {len(file['moves'])}: the game is already over"


def test_an_edited_event():
    file = document()
    number, event = first(file, "gained")
    event["goods"] = [["vp", 50]]
    assert refusal(file).startswith(f"move {number}: event")


def test_an_edited_snapshot():
    file = document()
    file["moves"][-1]["snapshot"].setdefault("set", {})["/state/players/1/stock/vp"] = 50
    assert refusal(file).endswith("differs from the game at /state/players/1/stock/vp")


@pytest.mark.parametrize(
    ("pointer", "value", "message"),
    [
        ("/state/players/0/spots/0", "999", "state/players/0/spots/0"),
        ("/state/players/0/leader", "101", "state/players/0/leader"),
        ("/state/players/1/exosuits", 10**12, "state/players/1/exosuits"),
        ("/state/players/1/stock/water", -1, "state/players/1/stock/water"),
        ("/state/players/1/stock", {}, "part of the Player board is missing"),
        ("/state/players", [], "its setup is not the record's"),
        ("/state/superprojects", [], "part of the table is missing"),
        ("/state/collapsed", ["purify"] * 500, "too many"),
        ("/state/era", "two", "$.state.era"),
        ("/stack/0/1/seat", 3, "stack/0/1/seat"),
        ("/state/nowhere/0", 1, "nothing to change at '/state/nowhere/0'"),
        ("/state/padding", "x" * 40_000, "at most 32 kB"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_tampered_snapshot_under_other_rules(pointer, value, message):
    file = document(rules=OTHER_RULES)
    changes = file["moves"][-1]["snapshot"].setdefault("set", {})
    changes.pop(pointer, None)
    changes[pointer] = value
    assert refusal(file).startswith("move 60: ")
    assert message in refusal(file)


@pytest.mark.parametrize(
    ("kind", "edit"),
    [
        ("built", {"tile": "moon_base"}),
        ("placed", {"space": "moon"}),
        ("placed", {"seat": 2}),
        ("placed", {"type": "teleported"}),
        ("game_ended", {"totals": [1]}),
    ],
)
def test_a_tampered_event_under_other_rules(kind, edit):
    file = document(1000, rules=OTHER_RULES)
    number, event = first(file, kind)
    event |= edit
    assert refusal(file).startswith(f"move {number}: ")


def test_a_record_that_could_not_be_read_is_not_written():
    record = recorded(moves=1)
    with pytest.raises(ValueError, match="1 names for 2 players"):
        write_record(replace(record, players=PLAYERS[:1]))
    with pytest.raises(ValueError, match="needs a snapshot"):
        write_record(replace(record, moves=(replace(record.moves[0], snapshot=None),)))
