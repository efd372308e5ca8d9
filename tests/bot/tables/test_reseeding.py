"""A game with a fresh seed: the old one foretells nothing, and the game can still be verified."""

import json
from functools import partial
from itertools import count
from random import Random
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.screens.play.seed import sealed_seed_text, seed_text
from bot.tables.play import reseeding
from bot.tables.play.reseeding import reseed
from bot.tables.play.thinking import Thinker
from bot.tables.seats import lobby, stopping
from bot.tables.seats.restarting import restart
from engine import Game, Unreadable, read_record
from engine.events import Chance
from engine.model.luck import seed_hash
from tests.bot.tables.sitting import PEOPLE, play_until, press, start
from tests.bot.tables.test_rewinding import all_agree

DRAFTS = [("endgame_draft",), ("asset-draft",), ("endgame_draft", "asset-draft")]


@pytest.fixture(autouse=True)
def fresh_seeds(monkeypatch):
    """Games begin with the seed 1, and then get 1000, 1001 and so on."""
    numbers = count(1000)
    monkeypatch.setattr(reseeding, "secrets", SimpleNamespace(randbits=lambda bits: next(numbers)))


async def play(tables, table, moves):
    """Makes so many random moves, or as many as the game has left."""
    random = Random(0)
    for _ in range(moves):
        if table.is_open:
            seat = table.view().waiting()[0]
            table = await press(tables, table, seat, random.choice(table.view(seat).options()))
    return table


async def next_era(tables, table):
    return await play_until(tables, await play_until(tables, table, "warp"), "power_up")


async def end(tables, table):
    return await tables.change(table.id, lambda change: setattr(change.row, "status", "ended"))


async def exported(tables, table):
    record = read_record(await tables.archive.export(table))
    assert record.replayable
    assert record.view_after(len(record.moves)).position.players == table.game.position.players
    return record


def luck_in(events):
    return [event for event in events if isinstance(event, Chance)]


async def luck_since(tables, before, table):
    """The rolls and draws between two tables, with what the seeds 1 and 1000 make of them."""
    moves = (await tables.archive.history(table)).after(before.row.head)

    def foretold(seed):
        game = Game.load(before.snapshot, seed)
        return luck_in(event for m in moves for event in game.apply(m.row.seat, m.row.key))

    return luck_in(event for m in moves for event in m.events), foretold(1), foretold(1000)


def hands(table):
    state = table.game.position.state
    return state.hands or state.modules["asset-draft"].hands


async def test_the_old_seed_foretells_no_later_luck(tables):
    before = await play_until(tables, await start(tables, PEOPLE[:2]), "power_up")
    table = await tables.change(before.id, reseed)
    assert (table.snapshot, table.seats[0].prompt) == (before.snapshot, before.seats[0].prompt)
    real, by_old, by_new = await luck_since(tables, before, await next_era(tables, table))
    assert real == by_new != by_old


async def test_an_undo_does_not_bring_the_old_seed_back(tables):
    before = await play_until(tables, await start(tables, PEOPLE[:2]), "power_up")
    await next_era(tables, before)
    table = await all_agree(tables, await tables.change(before.id, reseed), 0, before.row.head)
    assert table.snapshot == before.snapshot
    table = await next_era(tables, table)
    real, by_old, by_new = await luck_since(tables, before, table)
    assert real == by_new != by_old
    assert (await tables.archive.view_after(table, 0)).era == 1
    record = await exported(tables, await end(tables, table))
    assert [(later.after, later.seed) for later in record.later_seeds] == [(2, 1000)]


async def test_a_game_with_four_seeds_is_verified_whole(tables, tmp_path):
    table = await start(tables, PEOPLE[:2])
    assert json.loads(await tables.archive.export(table))["version"] == 1
    for moves in (25, 0, 30):
        table = await tables.change((await play(tables, table, moves)).id, reseed)
    assert seed_hash(1002) in sealed_seed_text(table)
    assert seed_hash(1) in sealed_seed_text(table)

    running = json.loads(await tables.archive.export(table))
    assert running["version"] == 1
    assert not {"seed", "later_seeds"} & set(running)
    await exported(tables, table)

    table = await play(tables, table, 2000)
    assert "`1` at the start, and `1002` since" in seed_text(table)
    record = await exported(tables, table)
    assert [record.seed, *(later.seed for later in record.later_seeds)] == [1, 1000, 1001, 1002]
    path = tmp_path / "game.json"
    path.write_bytes(await tables.archive.export(table))
    assert json.loads(path.read_bytes())["version"] == 2
    printed = CliRunner().invoke(app, ["replay", str(path)]).output
    assert f"Checked: all {len(record.moves)} moves" in printed
    assert all(seed_hash(seed) in printed for seed in (1, 1000, 1001, 1002))

    rematch = await tables.open_rematch(table, PEOPLE[0])
    rematch = await tables.change(rematch.id, partial(lobby.start, author=PEOPLE[0]))
    assert (await exported(tables, await end(tables, rematch))).later_seeds == ()


async def test_replaced_picks_do_not_shift_where_a_seed_takes_over(tables):
    table = await start(tables, PEOPLE[:2])
    for key in table.view(0).options() * 3:
        table = await press(tables, table, 0, key)
    table = await tables.change(table.id, reseed)
    table = await play(tables, table, 20)
    assert (await exported(tables, await end(tables, table))).later_seeds[0].after == 0


@pytest.mark.parametrize("options", DRAFTS)
@pytest.mark.parametrize("picks", [1, 5])
async def test_a_draft_is_dealt_again(tables, options, picks):
    table = await start(tables, PEOPLE[:2], options=options)
    table = await play(tables, table, picks if "asset-draft" in options else 1)
    for _ in range(2):
        before, table = table, await tables.change(table.id, reseed)
        assert hands(table) != hands(before)
        assert table.view().waiting() == (0, 1)
        assert table.seats[0].prompt > before.seats[0].prompt
        assert table.row.told_through == table.row.head
        shown = await exported(tables, table)
        true_deal = (await tables.archive.history(table)).moves[-1].events
        assert luck_in(shown.moves[-1].events) != luck_in(true_deal)
        table = await play(tables, table, 1)
    table = await play_until(tables, table, "action_rounds")
    await exported(tables, table)
    assert len((await exported(tables, await end(tables, table))).later_seeds) == 2


async def test_a_computer_picks_again_with_the_new_seed_and_a_person_is_asked_again(tables):
    table = await play_until(tables, await start(tables, PEOPLE[:2], computers=1), "warp")
    picker, last = table.humans()
    (computer,) = {0, 1, 2} - {picker, last}
    before = await press(tables, table, picker, "warp:gold")

    class Watched(Thinker):
        async def choice(self, table, seat):
            assert table.row.seed == "1000"
            return "warp:neutronium+titanium"

    tables.thinker = Watched()
    history = await tables.archive.history(before)
    table = await tables.change(table.id, partial(restart, history=history))
    tables.thinker = Thinker()
    assert before.view(computer).sealed() != "warp:neutronium+titanium"
    assert table.view(computer).sealed() == "warp:neutronium+titanium"
    assert sorted(table.view().waiting()) == [picker, last]
    await exported(tables, table)
    for seat in (last, picker):
        table = await press(tables, table, seat, "warp:none")
    await exported(tables, await end(tables, table))


async def test_a_damaged_game_gets_a_new_seed_and_is_salvaged_whole(tables, database):
    table = await start(tables, PEOPLE[:2], computers=1, options=["asset-draft"])
    for phase in ("setup", "warp"):
        table = await tables.change((await play_until(tables, table, phase)).id, reseed)
    table = await next_era(tables, table)
    whole = await exported(tables, table)
    await database.run("UPDATE snapshots SET data = x'00'")
    assert (await tables.change(table.id, reseed)).row.seed == "1002"
    salvaged = read_record(await tables.archive.export(await end(tables, table)))
    assert [move.seat for move in salvaged.moves] == [move.seat for move in whole.moves]
    assert [later.seed for later in salvaged.later_seeds] == [1000, 1001, 1002]


async def test_a_game_that_is_over_keeps_its_seed(tables):
    table = await end(tables, await start(tables, PEOPLE[:2]))
    assert (await tables.change(table.id, reseed)).row.seed == "1"


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"later_seeds": [{"after": 0, "seed": "7"}]}, "move 1: event"),
        ({"later_seeds": []}, "move 1: a draft is dealt again, but no new seed"),
        ({"later_seeds": [{"after": 99, "seed": "7"}]}, "takes over after move 99 of 1"),
        ({"later_seeds": [{"after": 1, "seed": "7"}, {"after": 0, "seed": "8"}]}, "the order"),
        ({"later_seeds": [{"after": 0, "seed": 7}]}, "later_seeds"),
        ({"seed": None}, "later seeds, but not the first"),
    ],
)
async def test_a_record_with_wrong_seeds_is_refused(tables, changes, message):
    table = await start(tables, PEOPLE[:2], options=["asset-draft"])
    table = await end(tables, await tables.change(table.id, reseed))
    file = json.loads(await tables.archive.export(table)) | changes
    with pytest.raises(Unreadable, match=message):
        read_record(json.dumps(file).encode())


@pytest.mark.parametrize(("options", "phase"), [(["asset-draft"], "setup"), ([], "warp")])
async def test_a_paused_game_stays_paused_and_then_goes_on(tables, options, phase):
    table = await start(tables, PEOPLE[:2], computers=1, options=options)
    table = await play_until(tables, table, phase)
    await tables.change(table.id, partial(stopping.pause, person=PEOPLE[0], manager=False))
    assert (await tables.change(table.id, reseed)).paused
    table = await tables.change(table.id, partial(stopping.resume, person=PEOPLE[0], manager=False))
    assert sorted(table.view().waiting()) == table.humans()
    await exported(tables, await end(tables, await play_until(tables, table, "action_rounds")))


async def test_an_undo_into_a_draft_does_not_bring_the_old_hands_back(tables):
    table = await start(tables, PEOPLE[:2], options=["asset-draft"])
    before = await play(tables, table, 2)
    await play(tables, before, 2)
    redealt = await tables.change(table.id, reseed)
    # Only a pick that completed a round can be undone, and here seat 1 picks last.
    point = (await tables.archive.history(redealt)).undo_points(1)[0]
    table = await all_agree(tables, redealt, 1, point.move)
    assert hands(table) == hands(redealt) != hands(before)
    await exported(tables, table)
    await exported(tables, await end(tables, await play_until(tables, table, "warp")))
