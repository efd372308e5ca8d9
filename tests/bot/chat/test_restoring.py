"""The bot after a backup has been put in the place of its database."""

import shutil
import sqlite3
from contextlib import closing
from functools import partial
from pathlib import Path
from unittest.mock import patch

import pytest
from typer.testing import CliRunner

from bot import create_bot
from bot.cli import app
from bot.services import Services
from bot.store.database import CannotOpen, Unavailable
from bot.store.games import Games
from bot.store.restoring.mark import Mark
from bot.store.rows import DAY
from bot.tables.model import seeds
from bot.tables.play import reseeding
from engine import Game
from engine.events import Chance
from engine.model.luck import seed_hash
from tests.bot.driver import custom_id, labels, menu_options, whole_text
from tests.bot.screens.account.test_privacy import downloaded

# It opens the notice in every language.
TOLD = "⏪ **"
STALE = "that press did nothing"
SAVED = Path("elsewhere/saved.sqlite3")


@pytest.fixture(autouse=True)
def another_disk(away_from_the_hosts_files):
    SAVED.parent.mkdir()


def anachrony(*arguments):
    result = CliRunner().invoke(app, list(map(str, arguments)))
    assert result.exit_code == 0, result.output
    return result.output


def back_up():
    anachrony("backup", SAVED)


async def while_stopped(server, *deeds, seconds=0):
    """Restarts the bot. The only moment at which simcord runs none is as the next one starts."""
    bot = create_bot()
    start = bot.setup_hook

    async def do_and_start():
        for deed in deeds:
            if (result := deed()) and hasattr(result, "__await__"):
                await result
        await start()

    bot.setup_hook = do_and_start
    server.env.backend.advance_clock(seconds)
    settle = server.env._settle_internal
    # simcord gives a start five seconds, and on a busy machine its pictures take longer.
    with patch.object(server.env, "_settle_internal", lambda **_hurry: settle()):
        await server.env.restart_bot(bot)


def by_command():
    anachrony("restore", SAVED)


def by_hand():
    shutil.copyfile(SAVED, "games.sqlite3")


def on_a_new_machine():
    for file in Path().glob("*games.sqlite3*"):
        file.unlink()
    by_hand()


def notices(server, channel=None):
    return [m for m in (channel or server.channel).history() if TOLD in m.content]


async def moves(server, count=1):
    for _ in range(count):
        mover = await server.to_move()
        await mover.types("choose", option=await server.good_move(mover))


async def replayed(server, *players):
    """Ends the game, and returns what `anachrony replay` makes of its export."""
    for player in players:
        await player.types("game end")
    record = server.database.with_name("game.json")
    record.write_bytes(downloaded(server, await players[0].types("game export")))
    return anachrony("replay", record)


async def test_a_published_seed_decides_no_roll_and_the_game_is_verified(server, ann, bob, turn):
    before = await server.table()
    back_up()
    for player in (ann, bob):
        await player.types("game end")
    assert "The seed was `1`" in whole_text(server.latest)

    await while_stopped(server, by_command)
    (notice,), call = notices(server), server.latest
    seed = int((await server.table()).row.seed)
    assert seed != 1
    assert seed_hash(seed) in notice.content
    assert f"<t:{before.row.touched_at}:f>" in notice.content
    assert f"<@{turn[0].id}> to move" in call.content
    assert call.attachments
    assert server.pings()[-2:] == [[], [turn[0]]]

    for phase in ("warp", "action_rounds", "warp"):
        await server.play_until(phase)
    history = await server.env.bot.services.tables.archive.history(await server.table())
    since = history.after(before.row.head)

    def foretold(seed):
        game = Game.load(before.snapshot, seed)
        events = [event for m in since for event in game.apply(m.row.seat, m.row.key)]
        return [event for event in events if isinstance(event, Chance)]

    real = [event for move in since for event in move.events if isinstance(event, Chance)]
    assert real == foretold(seed) != foretold(1)
    report = await replayed(server, ann, bob)
    assert seed_hash(1) in report
    assert seed_hash(seed) in report


async def test_the_clocks_of_an_old_backup_start_again(server, ann, bob, turn):
    mover, other = turn
    await server.waits(6 * DAY, rounds=6)
    await other.types("game end")
    asking = server.latest
    back_up()
    await moves(server)
    await server.waits(8 * DAY, rounds=4)

    await while_stopped(server, by_hand)
    table, restored_at = await server.table(), server.now
    clocks = table.seats[table.seat_of(mover.id)].clocks
    assert {clocks.turn_since, clocks.waiting_since, clocks.reminded_at} == {restored_at}
    assert (clocks.reminders, clocks.absence_told, table.asked_to_end) == (0, 0, False)
    assert "That has lapsed" in next(m for m in server.messages if m.id == asking.id).content

    await server.waits(6 * DAY, rounds=6)
    await other.types("game end")
    assert "do you agree?" in server.latest.content
    await server.waits(DAY + 60, rounds=2)
    await other.types("game end")
    assert (await server.table()).row.status == "ended"


@pytest.mark.parametrize("restore", [by_command, by_hand, on_a_new_machine])
async def test_later_buttons_are_stale_and_no_nonce_repeats_twice_over(server, turn, restore):
    mover, _other = turn
    back_up()
    old_buttons, used_seeds = [], set()
    for restores in range(3):
        if restores:
            await while_stopped(server, restore, seconds=30)
        used_seeds.add((await server.table()).row.seed)
        assert len(notices(server)) == len(used_seeds) - 1 == restores
        for label in ("Pass", "Back"):
            stored = server.sql("SELECT * FROM moves")
            for button in old_buttons:
                assert STALE in (await mover.sends_press(button, on=server.latest)).content
            assert server.sql("SELECT * FROM moves") == stored
            old_buttons.append(custom_id(await mover.types("play"), label))
            await moves(server)
    sent = [r.json for r in server.env.http_requests if r.method == "POST" and r.json]
    nonces = [body["nonce"] for body in sent if isinstance(body, dict) and "nonce" in body]
    assert len(set(nonces)) == len(nonces) > 8
    assert max(map(len, nonces)) <= 25


async def asks_to_undo(server, asker):
    """Returns the button with which the other player agrees."""
    await asker.types("undo")
    await asker.selects(menu_options(asker.panel)[-1]["value"])
    return custom_id(server.latest, "Allow the undo")


async def test_a_vote_lapses_and_a_later_one_does_not_answer_the_next(server, turn):
    mover, other = turn
    open_then = await asks_to_undo(server, mover)
    back_up()
    await other.presses("Refuse", on=server.latest)
    opened_later = await asks_to_undo(server, mover)
    await while_stopped(server, by_hand)
    assert not (await server.table()).row.votes
    await asks_to_undo(server, mover)
    for button in (open_then, opened_later):
        assert "lapsed" in (await other.sends_press(button, on=server.latest)).content
    await other.presses("Allow the undo", on=server.latest)
    assert "**Undo.**" in server.latest.content


async def test_a_lobby_is_posted_anew_and_no_later_game_lends_its_buttons(server, ann, bob):
    second = server.guild.create_text_channel("second")
    await ann.types("game new")
    await bob.types("game join")
    back_up()
    await ann.types("game start")
    await server.start_game(ann, bob, channel=second)
    later_games = {(await server.table(channel)).id for channel in (server.channel, second)}

    await while_stopped(server, on_a_new_machine)
    assert "This lobby is back" in server.messages[-2].content
    await ann.presses("Start", on=server.latest)
    await server.start_game(ann, bob, channel=second)
    tables = [await server.table(channel) for channel in (server.channel, second)]
    assert [len(table.humans()) for table in tables] == [2, 2]
    assert not later_games & {table.id for table in tables}
    assert server.sql("PRAGMA foreign_key_check") == []


async def test_picks_and_queued_moves_that_were_seen_are_asked_for_again(
    server, ann, bob, cy, at_warp
):
    await ann.types("choose", option="warp:gold")
    await bob.types("queue", move="power:1")
    assert (await server.table()).seats[(await server.table()).seat_of(bob.id)].queue
    back_up()
    await server.play_until("action_rounds")
    old_dms = [(player.dms[-1].id, player.dms[-1].content) for player in (ann, bob, cy)]

    await while_stopped(server, by_command)
    assert [(player.dms[-2].id, player.dms[-2].content) for player in (ann, bob, cy)] == old_dms
    assert not any(seat.queue for seat in (await server.table()).seats)
    assert (await server.view_of(ann)).sealed() is None
    for player in (cy, bob, ann):
        assert (await server.table()).view().position.state.phase == "warp"
        await player.picks("warp:titanium", on=player.dms[-1])
    assert (await server.table()).view().position.state.phase != "warp"
    report = await replayed(server, ann, bob, cy)
    assert "Not checked" not in report


async def test_posts_that_waited_in_the_backup_are_not_sent(server, turn):
    mover, other = turn
    path = f"/channels/{server.channel.id}/messages"
    server.env.inject_error("POST", path, status=403, code=50001, times=1)
    await other.types("game leave")
    assert server.sql("SELECT count(*) FROM outbox") != [(0,)]
    back_up()
    await server.waits(60)
    seen = len(server.messages)
    await while_stopped(server, by_hand, seconds=60)
    notice, call = server.messages[seen:]
    assert TOLD in notice.content
    assert f"<@{mover.id}> to move" in call.content
    assert not any(seat.offered for seat in (await server.table()).seats)


async def test_a_paused_game_stays_paused_and_pings_when_resumed(server, turn):
    mover, other = turn
    await other.types("game pause")
    back_up()
    await while_stopped(server, by_hand, seconds=8 * DAY)
    assert server.pings()[-2:] == [[], []]
    assert labels(notices(server)[0]) == ["Resume"]
    await other.presses("Resume", on=notices(server)[0])
    assert server.pings()[-1] == [mover]
    table = await server.table()
    assert table.seats[table.seat_of(mover.id)].clocks.waiting_since == server.now


def as_it_is():
    shutil.copyfile("games.sqlite3", SAVED)


@pytest.mark.parametrize("restore", [by_hand, on_a_new_machine])
async def test_a_plain_copy_is_noticed_too(server, ann, bob, turn, restore):
    await while_stopped(server, as_it_is)
    for player in (ann, bob):
        await player.types("game end")
    for times in (1, 2):
        await while_stopped(server, restore)
        assert len(notices(server)) == times
        assert (await server.table()).row.seed != "1"


async def test_a_wal_file_that_was_left_is_not_applied_to_a_backup(server, turn):
    back_up()
    head = (await server.table()).row.head
    await moves(server, 2)
    left = server.database.with_name("games.sqlite3-wal")
    wal = left.read_bytes()
    await while_stopped(server, by_hand, partial(left.write_bytes, wal))
    assert (await server.table()).row.head == head
    assert len(notices(server)) == 1
    (kept,) = left.with_name("backups").glob("*-replaced-1.*-wal")
    assert kept.read_bytes() == wal


async def test_a_restart_a_crash_and_a_moved_folder_are_no_restore(
    server, turn, monkeypatch, tmp_path_factory
):
    await server.restart()
    await moves(server, 3)
    # What a crash leaves: the latest moves in the -wal file, and a mark that lags.
    moved = shutil.copytree(server.database.parent, tmp_path_factory.mktemp("moved") / "games")
    assert (moved / "games.sqlite3-wal").stat().st_size
    before = server.stored()
    server.database = moved / "games.sqlite3"
    monkeypatch.setenv("ANACHRONY_DB", str(server.database))
    for _ in range(2):
        await server.restart()
        assert server.stored() == before
    assert not notices(server)


def old_release(name, server, journal_mode):
    """One of the databases that releases have made, with all its games in the server."""
    shutil.copyfile(Path(__file__).parents[1] / "store" / name, SAVED)
    with closing(sqlite3.connect(SAVED)) as old, old:
        old.execute(f"PRAGMA journal_mode = {journal_mode}")
        games = old.execute("SELECT id, status FROM games").fetchall()
        channels = {game: server.guild.create_text_channel(f"old-{game}") for game, _ in games}
        for game, channel in channels.items():
            old.execute("UPDATE games SET channel_id = ? WHERE id = ?", [channel.id, game])
        for (user_id,) in old.execute("SELECT DISTINCT user_id FROM seats").fetchall():
            person = server.person(f"user{user_id}")
            old.execute("UPDATE seats SET user_id = ? WHERE user_id = ?", [person.id, user_id])
    return [(channels[game], status) for game, status in games]


@pytest.mark.parametrize("name", ["format_1.db", "format_2.db", "format_3.db"])
async def test_a_backup_of_an_older_release_is_noticed_and_an_upgrade_is_not(server, name):
    games = old_release(name, server, "DELETE")
    await while_stopped(server, on_a_new_machine)
    for channel, status in games:
        assert len(notices(server, channel)) == (status in ("lobby", "playing"))
        if status == "playing":
            assert len(seeds.in_order((await server.table(channel)).row)) == 2

    games = old_release(name, server, "WAL")
    await while_stopped(server, on_a_new_machine)
    assert not any(notices(server, channel) for channel, _status in games)
    assert server.sql("SELECT id FROM games WHERE instr(options, ?)", seeds.RETIRED_KEY) == []


@pytest.mark.parametrize(
    ("owner", "step", "times"),
    [(Mark, "look_for_copy", 0), (Mark, "_write", 1), (Games, "commit", 0), (Games, "commit", 1)],
)
async def test_a_start_that_fails_half_way_is_finished_by_the_next(
    server, ann, bob, monkeypatch, owner, step, times
):
    channels = [server.channel, server.guild.create_text_channel("second")]
    for channel in channels:
        await server.start_game(ann, bob, channel=channel)
    back_up()
    real, calls = getattr(owner, step), []

    def failing(*arguments):
        calls.append(step)
        if len(calls) > times:
            raise Unavailable("full")
        return real(*arguments)

    async def a_start_that_fails():
        with monkeypatch.context() as fault, pytest.raises(CannotOpen):
            fault.setattr(owner, step, failing)
            await Services.open(server.database, lambda: server.now, lambda game: None)

    await while_stopped(server, on_a_new_machine, a_start_that_fails)
    for channel in channels:
        (notice,), table = notices(server, channel), await server.table(channel)
        _first, seed = seeds.in_order(table.row)
        assert seed_hash(seed) in notice.content


async def test_a_game_in_which_the_rules_fail_still_loses_its_seed(
    server, turn, monkeypatch, errors
):
    back_up()
    with monkeypatch.context() as fault:
        fault.setattr(reseeding, "use_seed", lambda game, seed: 1 / 0)
        await while_stopped(server, by_hand)
    assert "could not be restarted" in errors.pop().getMessage()
    assert seed_hash(int((await server.table()).row.seed)) in notices(server)[0].content
    assert (await server.table()).row.seed != "1"
    await server.waits(60)
    assert server.pings()[-1] == [turn[0]]
