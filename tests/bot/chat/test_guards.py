"""Forged presses, the stated limits, and games that are damaged or meet a fault."""

import asyncio
import json
import logging
import re
from contextlib import asynccontextmanager

import pytest

from bot.chat.wire import replies
from bot.host import pacing
from bot.practice import trials
from bot.tables import service
from engine import Game, read_record
from engine.rules import flow
from render import pictures
from tests.bot.driver import labels, whole_text


def downloaded(server, reply):
    (attachment,) = reply.attachments
    return server.env.backend.cdn.get(attachment.url)


async def test_a_forged_press_moves_no_other_seat_and_reaches_no_other_game(server, turn, cy):
    mover, other = turn
    table = await server.table()
    seat = table.seat_of(mover.id)
    forged = f"sure:{table.id}:{seat}:{table.seats[seat].prompt}:pass"
    elsewhere = server.guild.create_text_channel("elsewhere")
    await cy.types("game new", elsewhere)
    before = server.stored()

    assert "another seat" in (await other.sends_press(forged, on=server.latest)).content
    assert "no seat" in (await cy.sends_press(forged, on=server.latest)).content
    for verb in ("sure", "play", "log", "export", "ledger", "try", "take_seat", "move", "follow"):
        press = forged.replace("sure", verb)
        assert "no game here" in (await cy.sends_press(press, on=elsewhere.last_message)).content
    assert server.stored() == before


async def test_a_server_and_a_person_have_only_so_many_games(server, ann, bob, cy, monkeypatch):
    monkeypatch.setattr(service, "MOST_GAMES_ON_A_SERVER", 3)
    monkeypatch.setattr(service, "MOST_GAMES_OF_A_PERSON", 2)
    a, b, c, d = (server.guild.create_text_channel(name) for name in "abcd")
    await ann.types("game new", a)
    await ann.types("game new", b)
    assert "You are in as many" in (await ann.types("game new", c)).content
    await bob.types("game new", c)
    assert "You are in as many" in (await ann.types("game join", c)).content
    assert "as Harmony" in (await ann.types("game join", a, path="harmony")).content
    assert "This server has as many" in (await cy.types("game new", d)).content
    await ann.types("game end", a)
    assert "lobby is open" in (await cy.types("game new", d)).content


async def test_a_flood_of_presses_is_refused_and_holds_up_nobody_else(server, turn, monkeypatch):
    mover, other = turn
    now = [1000.0]
    monkeypatch.setattr(pacing, "perf_counter", lambda: now[0])
    pace = server.env.bot.services.press_pace = pacing.Pace(pacing.MOST_PRESSES)
    assert not any(pace.seconds_to_wait(mover.id) for _ in range(pacing.MOST_PRESSES))
    before = server.stored()

    now[0] += 60
    assert "Try again in 4 minutes" in (await mover.types("choose", option="pass")).content
    assert server.stored() == before
    assert "Waiting for" in (await other.types("play")).content

    now[0] += 241
    await mover.types("choose", option="pass")
    assert "passes" in server.latest.content


async def test_a_flood_of_typing_gets_no_suggestions_but_can_still_move(server, turn):
    mover, other = turn
    assert await mover.is_offered("choose", "option")
    for _ in range(pacing.MOST_SUGGESTIONS):
        server.env.bot.services.suggestion_pace.seconds_to_wait(mover.id)
    assert await mover.is_offered("choose", "option") == []
    await mover.types("choose", option="pass")
    assert await other.is_offered("choose", "option")


async def test_a_press_is_acknowledged_however_busy_the_database_is(
    server, at_warp, ann, monkeypatch
):
    monkeypatch.setattr(replies, "LOOK_UP_SECONDS", 0.01)
    database = server.env.bot.services.database
    usual_turn, before = database._turn, 0

    def acknowledged():
        return any(sent.path.endswith("/callback") for sent in server.env.http_requests[before:])

    @asynccontextmanager
    async def not_until_acknowledged():
        while not acknowledged():  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        async with usual_turn():
            yield

    monkeypatch.setattr(database, "_turn", not_until_acknowledged)
    for act in (
        lambda: ann.types("play"),
        lambda: ann.presses("Score", on=server.latest),
        lambda: ann.picks("warp:none", on=ann.dms[-1]),
    ):
        before = len(server.env.http_requests)
        await act()
    assert (await server.view_of(ann)).sealed() == "warp:none"


async def test_a_private_copy_has_only_so_many_steps(turn, monkeypatch):
    monkeypatch.setattr(trials, "MOST_STEPS", 1)
    mover, _ = turn
    await mover.types("try")
    await mover.picks("pass")
    assert "as many steps" in (await mover.picks("pass")).content
    assert "Private copy" in (await mover.presses("Back")).content


async def test_a_fault_in_the_engine_leaves_the_position_and_a_reference(
    server, turn, monkeypatch, errors
):
    mover, _ = turn
    before, apply = server.stored(), Game.apply

    def faulty(game, seat, key):
        events = apply(game, seat, key)
        return events if game.position.luck.__class__.__name__ == "NoLuck" else 1 / 0

    with monkeypatch.context() as patch:
        patch.setattr(Game, "apply", faulty)
        reply = await mover.types("choose", option="pass")
    (reference,) = re.findall(r"`([0-9a-f]{8})`", reply.content)
    assert reference in errors.pop().getMessage()
    assert server.stored() == before
    await mover.types("choose", option="pass")
    assert "passes" in server.latest.content


async def test_a_table_that_cannot_be_drawn_is_told_in_words(server, turn, monkeypatch, errors):
    def draw_overview(*_arguments):
        raise OSError("no font")

    mover, other = turn
    monkeypatch.setattr(pictures, "draw_overview", draw_overview)
    await mover.types("choose", option="pass")
    assert "draw_overview" in errors.pop().getMessage()
    assert not server.latest.attachments
    assert server.pings()[-1] == [other]
    assert "Harmony" in whole_text(server.latest)


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE snapshots SET data = x'00' WHERE game_id = 1",
        "DELETE FROM snapshots WHERE game_id = 1 AND move = (SELECT head FROM games WHERE id = 1)",
    ],
)
async def test_a_game_that_will_not_load_can_be_exported_and_ended_and_harms_no_other(
    server, turn, errors, damage
):
    mover, other = turn
    healthy = server.guild.create_text_channel("healthy")
    await server.start_game(mover, other, channel=healthy)
    position = (await server.table()).game.save()
    server.sql(damage)
    await server.restart()

    assert "cannot read what is stored" in (await mover.types("play")).content
    assert "reference" in errors.pop().getMessage()
    assert "Cannot be read" in (await mover.types("games")).content
    assert "2 running" in (await mover.types("stats")).content
    assert "Choose your Leader" in (await mover.types_in_dm("play")).content
    assert await mover.is_offered("choose", "option") == []

    record = read_record(downloaded(server, await mover.types("game export")))
    assert record.seed is None
    await mover.types("game end")
    await other.presses("End the game", on=server.latest)
    record = read_record(downloaded(server, await mover.presses("Export", on=server.latest)))
    assert (record.seed, json.loads(record.moves[-1].snapshot)) == (1, json.loads(position))
    assert "lobby is open" in (await mover.types("game new")).content


async def test_the_log_has_a_line_for_each_event_and_no_secret(server, seed, ann, bob, caplog):
    seed(987654321987654321)
    caplog.set_level(logging.DEBUG, logger="bot")
    await server.start_game(ann, bob)
    await server.play_until("warp")
    await ann.types("warp", first="neutronium")
    await ann.types("warp", first="neutronium", second="nonsense")
    await ann.types("game end")
    await bob.presses(labels(server.latest)[0], on=server.latest)

    lines = [r.getMessage() for r in caplog.records if r.name.startswith("bot.tables")]
    assert lines[0] == "game 1: playing, with 2 seats"
    assert lines[-2:] == [
        "game 1: at move 5, waiting for seats [0, 1]",
        "game 1: ended, with 2 seats",
    ]
    assert "987654321" not in caplog.text
    assert "neutronium" not in caplog.text


async def test_an_errors_text_takes_no_pick_or_seed_to_the_log(
    server, at_warp, ann, monkeypatch, errors
):
    with monkeypatch.context() as patch:
        patch.setattr(flow, "answer", lambda position, seat, key, option: {}[key])
        await ann.types("warp", first="neutronium")
    server.sql("UPDATE games SET seed = '987654321x'")
    await ann.types("play")
    logged = "".join(logging.Formatter().format(errors.pop()) for _ in range(2))
    assert "KeyError" in logged
    assert "neutronium" not in logged
    assert "987654321" not in logged


async def test_hints_have_a_limit_of_their_own(server, ann):
    await ann.types("game new", solo="normal")
    await ann.types("game start")
    assert not any(
        server.env.bot.services.hint_pace.seconds_to_wait(ann.id) for _ in range(pacing.MOST_HINTS)
    )
    assert "Try again in" in (await ann.types("hint")).content
