"""Restarts and failures between the commit and Discord."""

import asyncio
import logging
from threading import current_thread, main_thread

import aiohttp
import discord
import pytest
from yarl import URL

from bot.chat.session.logs import LogFormat
from bot.chat.wire.failures import log_failure
from render import pictures
from tests.bot.driver import labels


def break_channel(server, status, times=None, code=0):
    path = f"/channels/{server.channel.id}/messages"
    server.env.inject_error("POST", path, status=status, times=times, code=code)


async def test_old_buttons_work_after_a_restart_in_the_middle_of_an_action(server, turn):
    mover, _ = turn
    await mover.types("place", space="mine gold", worker="engineer")
    await server.restart()
    assert "Which Resource" in (await mover.presses("Play", on=server.messages[0])).content
    await server.restart()
    await mover.presses("Back")
    await server.restart()
    await mover.picks("worker:scientist")
    await mover.presses("Titanium")
    assert "sends a Scientist to Mine (Gold)" in server.latest.content


async def test_a_restart_in_the_middle_of_a_warp_keeps_the_picks(server, at_warp, ann, bob, cy):
    await ann.selects("gold", on=ann.dms[-1])
    await server.restart()
    await bob.selects("water", on=bob.dms[-1])
    assert "waiting for **cy**." in server.latest.content
    await server.restart()
    await cy.presses("No Warp", on=cy.dms[-1])
    assert "**ann** warps in Gold" in server.latest.content
    assert [len(player.dms) for player in (ann, bob, cy)] == [1, 1, 1]


@pytest.mark.parametrize("status", [403, 503])
async def test_unsent_turns_wait_and_go_out_in_order(server, turn, status):
    mover, other = turn
    posted = len(server.messages)
    break_channel(server, status)
    await mover.types("place", space="purify", worker="scientist")
    await other.types("place", space="purify", worker="engineer")
    assert len(server.messages) == posted

    server.env.backend.faults.clear()
    await server.restart()
    await server.env.advance_time(60)

    first, second = server.messages[posted:]
    assert "Scientist" in first.content
    assert "Engineer" in second.content
    # Each is drawn from its own position.
    assert first.attachments[0].description != second.attachments[0].description
    assert server.sql("SELECT * FROM outbox") == []


async def test_a_retry_carries_the_same_nonce(server, turn):
    mover, _ = turn
    break_channel(server, 503, times=1)
    await mover.types("place", space="purify", worker="scientist")
    await server.env.advance_time(30)
    path = f"/channels/{server.channel.id}/messages"
    *_, earlier, failed, again = [
        r.json["nonce"] for r in server.env.http_requests if r.path == path
    ]
    assert earlier != failed == again
    assert len(again) <= 25


async def test_one_failing_channel_holds_up_no_other(server, turn, cy):
    mover, _ = turn
    break_channel(server, 503)
    await mover.types("place", space="purify", worker="scientist")
    elsewhere = server.guild.create_text_channel("elsewhere")
    await cy.types("game new", elsewhere)
    assert "Join" in labels(elsewhere.last_message)


async def test_a_deleted_warp_message_holds_nothing_up(server, at_warp):
    await server.latest.delete()
    await server.play_until("action_rounds")
    assert "does not warp" in server.latest.content


async def test_a_dm_that_keeps_failing_gives_way_to_the_channel(server, ann, bob):
    path = f"/channels/{bob.user.dm_channel.id}/messages"
    server.env.inject_error("POST", path, status=503, times=None)
    await server.start_game(ann, bob)
    await server.play_until("warp")
    await server.env.advance_time(60)
    assert "I cannot DM" in server.latest.content


async def test_only_a_refusal_marks_dms_as_closed(server, ann, bob):
    server.env.inject_error("POST", "/users/@me/channels", status=403, code=40003, times=None)
    await server.start_game(ann, bob)
    await server.play_until("warp")
    assert "I cannot DM" in server.latest.content
    assert server.sql("SELECT * FROM people WHERE dm_refused_at") == []


async def test_a_dm_channel_of_another_bot_is_opened_anew(server, turn):
    mover, other = turn
    await other.types("settings", ping="dm")
    server.sql("UPDATE messages SET message_id = 1 WHERE topic GLOB 'dm_channel/*'")
    await mover.types("place", space="purify", worker="scientist")
    assert "Purify Water" in other.dms[-1].content


async def test_a_repeat_of_a_message_that_was_deleted_is_let_go(server, turn):
    mover, other = turn
    break_channel(server, 404, times=1, code=10008)
    await mover.types("place", space="purify", worker="scientist")
    await other.types("place", space="purify", worker="engineer")
    assert "Engineer" in server.latest.content
    assert server.sql("SELECT * FROM messages WHERE topic = 'lost'") == []


async def test_icons_come_after_an_outage_at_the_start(server, ann, bob):
    server.env.inject_error("GET", "/applications/*/emojis", status=503)
    await server.restart()
    await server.waits(610, rounds=1)
    await server.start_game(ann, bob)
    assert "<:" in ann.panel.content


async def test_a_move_stands_when_its_reply_is_lost(server, turn):
    mover, _ = turn
    server.env.inject_error("PATCH", "/webhooks/*", status=404, code=10015)
    await mover.types("place", space="purify", worker="scientist")
    assert "Purify Water" in server.latest.content


async def test_a_press_that_cannot_be_acknowledged_does_not_count(server, turn):
    mover, _ = turn
    before = server.stored()
    server.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    result = await mover.member.slash(server.channel, "choose", option="pass")
    assert not result.acknowledged
    assert server.stored() == before


async def test_an_interaction_that_is_delivered_twice_counts_once(server, turn):
    mover, other = turn
    backend, events = server.env.backend, []
    backend.subscribers.append(lambda *event: events.append(event))
    await mover.types("choose", option="pass")
    # The other now has every turn, so the same words would be a legal move again.
    await other.types("choose", option="place:purify")
    await other.picks("worker:scientist")
    before = server.stored()
    repeated = [event for event in events if event[0] == "INTERACTION_CREATE"]
    assert len(repeated) == 3
    for restart in (False, True):
        if restart:
            await server.restart()
        for name, payload in repeated:
            backend.emit(name, payload)
            await server.env.settle()
            assert f"/interactions/{payload['id']}/" in server.env.http_requests[-1].path
        assert server.stored() == before


async def test_the_order_is_acknowledge_commit_draw_and_drawing_is_off_the_loop(
    server, turn, monkeypatch
):
    mover, _ = turn
    requests, moves = len(server.env.http_requests), len(server.sql("SELECT * FROM moves"))
    seen = []
    real = pictures.draw_overview

    def draw_overview(*arguments):
        first_call = server.env.http_requests[requests].path
        stored = len(server.sql("SELECT * FROM moves"))
        seen.append((first_call.endswith("/callback"), stored - moves, current_thread()))
        return real(*arguments)

    monkeypatch.setattr(pictures, "draw_overview", draw_overview)
    await mover.types("choose", option="pass")
    ((acknowledged, committed, thread),) = seen
    assert acknowledged
    assert committed == 1
    assert thread is not main_thread()


async def test_whoever_is_next_again_but_does_not_move_is_nudged_once(server, turn):
    mover, other = turn
    await mover.types("choose", option="pass")
    server.env.inject_error("PATCH", "/webhooks/*", status=404, code=10015)
    await other.types("place", space="purify", worker="scientist")
    pings = server.pings()
    await server.restart()
    await server.env.advance_time(9 * 60)
    assert server.pings() == pings
    await server.env.advance_time(12 * 60)
    assert server.pings() == [*pings, [other]]
    assert "Your turn" in (await other.presses("Play", on=server.latest)).content


async def test_a_turn_finished_in_time_brings_no_nudge(server, turn):
    mover, _ = turn
    await mover.types("place", space="purify")
    await mover.picks("worker:scientist")
    pings = server.pings()
    await server.env.advance_time(11 * 60)
    assert server.pings() == pings


@pytest.mark.parametrize(("status", "code"), [(400, 0), (413, 40005), (403, 200000)])
async def test_a_turn_message_that_discord_rejects_still_pings(server, turn, errors, status, code):
    mover, other = turn
    break_channel(server, status, times=1, code=code)
    await mover.types("place", space="purify", worker="scientist")
    assert f"<@{other.id}>" in server.latest.content
    assert labels(server.latest) == ["Play"]
    assert "bare ping" in errors.pop().getMessage()


async def test_a_message_waits_for_a_locked_thread(server, turn):
    mover, _ = turn
    path = f"/channels/{server.channel.id}/messages"
    server.env.inject_error("POST", path, status=400, code=160005)
    await mover.types("place", space="purify", worker="scientist")
    await server.env.advance_time(30)
    assert "Purify Water" in server.latest.content


async def test_an_edit_that_is_refused_does_not_hold_up_the_reveal(server, at_warp):
    server.env.inject_error("PATCH", "/channels/*", status=429, code=30046, times=None)
    await server.play_until("action_rounds")
    assert "does not warp" in server.latest.content


async def test_no_dm_means_a_ping_however_late_the_message_goes_out(server, ann, bob):
    await server.start_game(ann, bob)
    await server.play_until("power_up")
    first = await server.to_move()
    await first.types("choose", option="power:3")
    await first.types("choose", option="skip")
    almost_a_day_ago = int(server.env.now().timestamp()) - 24 * 3600 + 5
    server.sql("INSERT INTO people VALUES (?, ?)", first.id, almost_a_day_ago)
    break_channel(server, 503, times=1)
    await server.play_until("warp")
    await server.env.advance_time(30)
    assert not first.dms
    assert server.pings()[-1] == [first]


async def test_closing_the_bot_keeps_what_is_unsent(server, turn, monkeypatch):
    mover, _ = turn
    break_channel(server, 503)
    await mover.types("place", space="purify", worker="scientist")
    bot, requests = server.env.bot, len(server.env.http_requests)

    async def close_the_session(self):
        self._delivery.wake(1)
        await asyncio.sleep(0.1)

    monkeypatch.setattr(discord.Client, "close", close_the_session)
    await bot.close()
    assert len(server.env.http_requests) == requests
    assert len(server.sql("SELECT * FROM outbox")) == 1


def test_a_connection_error_is_logged_without_its_request(caplog):
    url = URL("http://127.0.0.1/webhooks/1/SECRET")
    request = aiohttp.RequestInfo(url, "POST", {"Authorization": "Bot SECRET"}, url)
    error = aiohttp.ClientResponseError(request, (), status=400)
    assert "SECRET" in repr(error)
    log_failure(logging.getLogger("bot"), error, "sending")
    assert "ClientResponseError" in caplog.text
    assert "SECRET" not in caplog.text


@pytest.mark.parametrize(("logger", "lines"), [("discord.app_commands.tree", 1), ("bot", 2)])
def test_no_error_carries_a_token_into_the_log(logger, lines):
    error = TimeoutError("http://127.0.0.1/api/interactions/12/SECRET/callback, Bot TO.KEN")
    record = logging.makeLogRecord({"name": logger, "exc_info": (TimeoutError, error, None)})
    logged = LogFormat("TO.KEN").format(record)
    assert "TimeoutError" in logged
    assert len(logged.splitlines()) == lines
    assert "SECRET" not in logged
    assert "TO.KEN" not in logged
