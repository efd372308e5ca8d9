"""Computer opponents, the caretaker and hints, through the real bot and its real workers."""

import os
import signal
from typing import get_args

import pytest

from bot.host import workers
from bot.screens.table.lobby import COMPUTER_LEVELS
from bot.tables.play import computers, thinking
from bot.tables.seats import lobby
from engine import Game
from engine.agents.advice import Advice, Factor
from render.words.options.advice import reasons_text
from tests.bot.chat.test_reminders import DAY
from tests.bot.driver import labels, words
from tests.bot.stale import presses_late


@pytest.fixture(autouse=True)
def real_levels(monkeypatch):
    monkeypatch.setattr(lobby, "DEFAULT_LEVEL", thinking.DEFAULT_LEVEL)


@pytest.fixture
async def duel(server, ann):
    """Ann is to place the first Worker against a computer."""
    await ann.types("game new", path="harmony")
    await ann.presses("Add computer", on=server.latest)
    await ann.presses("Easy")
    await ann.types("game start")
    await server.play_until("action_rounds")


def turns_told(server):
    return words(server.latest).count(" sends ") + words(server.latest).count(" passes")


@pytest.mark.parametrize("strong", ["Hard", "Master"])
async def test_the_host_picks_each_computers_level(server, ann, bob, strong):
    await ann.types("game new")
    lobby_message = server.latest
    for level in ("Easy", strong, None):
        assert "at **Normal**" in (await ann.presses("Add computer", on=lobby_message)).content
        if level:
            assert f"at **{level}**" in (await ann.presses(level)).content
    for line in ("1** · any Path · Easy", f"2** · any Path · {strong}", "3** · any Path · Normal"):
        assert line in server.latest.content
    forged = await bob.sends_press("set_level:1:0:0:easy/Computer 2", on=lobby_message)
    assert "Only the lobby's host" in forged.content
    await ann.types("game start")
    await server.play_until("action_rounds")
    agents = {seat.agent for seat in (await server.table()).seats}
    assert agents == {None, "easy", "normal", strong.lower()}
    assert server.env.bot.services.thinkers.pids


def test_the_lobby_offers_every_level():
    assert tuple(COMPUTER_LEVELS) == thinking.LEVELS == ("easy", "normal", "hard", "master")


def crash(*_arguments):
    os._exit(1)


def hang(*_arguments):
    signal.pause()


def cheat(*_arguments):
    return "place:nowhere"


@pytest.mark.parametrize(
    ("fault", "logged"), [(crash, "process died"), (hang, "no answer"), (cheat, "not legal")]
)
async def test_a_worker_that_fails_still_ends_in_one_legal_turn(
    server, ann, duel, monkeypatch, errors, fault, logged
):
    pool, faults = server.env.bot.services.thinkers, [fault]
    if fault is hang:
        monkeypatch.setattr(pool, "_seconds", 0.2)

    async def run(function, *arguments):
        try:
            return await workers.Workers.run(pool, faults.pop() if faults else function, *arguments)
        finally:
            pool._seconds = thinking.THINKING_SECONDS

    server.env.bot.services.tables.thinker._run = run
    await ann.types("place", space="purify", worker="scientist")
    assert logged in errors.pop().getMessage()
    assert (turns_told(server), await server.to_move()) == (2, ann)
    await ann.types("place", space="purify", worker="scientist")
    assert turns_told(server) == 2


async def test_a_restart_in_mid_thought_loses_no_move_and_makes_none_twice(
    server, ann, duel, monkeypatch
):
    posted = len(server.messages)
    with monkeypatch.context() as patch:
        patch.setattr(computers.Computers, "wake", lambda *_: None)
        panel = await ann.types("place", space="purify", worker="scientist")
        assert "A computer is thinking" in panel.content
        before = server.stored()
        assert "so that did nothing" in (await ann.types("pass")).content
        assert (server.stored(), len(server.messages)) == (before, posted)

    await server.restart()
    await server.restart()

    assert (len(server.messages), turns_told(server)) == (posted + 1, 2)
    assert server.pings()[-1] == [ann]


async def test_a_fault_in_a_computers_move_keeps_the_persons_and_is_tried_again(
    server, ann, duel, monkeypatch, errors
):
    apply, own = Game.apply, (await server.view_of(ann)).seat
    with monkeypatch.context() as patch:
        patch.setattr(
            Game, "apply", lambda g, seat, key: apply(g, seat, key) if seat == own else 1 / 0
        )
        await ann.types("place", space="purify", worker="scientist")
    assert "next try in 10 s" in errors.pop().getMessage()
    await server.waits(30)
    assert (turns_told(server), await server.to_move()) == (2, ann)


async def test_a_caretaker_plays_until_its_player_is_back(server, turn):
    away, other = turn
    await away.types("queue", move="power:2")
    panel = await away.types("game caretaker")
    assert labels(panel)[5] == "Take my seat back", "the first after the tabs"
    notice = server.messages[-2]
    assert f"**{away.name}** (caretaker) sends" in words(server.latest)
    assert server.pings()[-1] == [other]
    for command in ("pass", "undo", "game caretaker"):
        assert "caretaker is playing your seat" in (await away.types(command)).content
    assert "Nobody would be left" in (await other.types("game caretaker")).content
    assert "already have a seat" in (await other.presses("Take my seat back", on=notice)).content

    await other.types("choose", option="pass")
    await server.play_until("warp")
    await server.is_down_for(3 * DAY)
    assert not any(away in pinged for pinged in server.pings()[-4:])
    assert len(away.dms) == 1
    await other.types("warp", first="none")

    welcome = words(await away.presses("Take my seat back", on=notice))
    assert "Era 2 begins" in welcome
    assert "Evacuation" in welcome
    assert "is back" in server.latest.content
    if await server.to_move() is other:
        await other.types("choose", option="pass")
    await away.types("choose", option="pass")

    await away.types("log", era=1)
    log = words(away.panel)
    while "Later" in labels(away.panel):
        log += words(await away.presses("Later"))
    before, _, rest = log.partition("A caretaker begins")
    during, _, after = rest.partition("takes their seat back")
    assert "(caretaker)" not in before + after
    assert f"**{away.name}** passes" in after
    assert f"**{away.name}** (caretaker) passes" in during
    ((turns,),) = server.sql("SELECT count(*) FROM moves WHERE in_place_of AND waited = 0")
    assert turns > during.count("(caretaker) sends") > 0
    assert (
        f"caretaker took {turns} turns" in (await away.types("stats", player=away.member)).content
    )
    assert "caretaker" not in (await away.types("stats", player=other.member)).content


async def test_a_seat_that_was_voted_a_caretaker_stays_its_players_and_on_offer(server, turn, cy):
    absent, other = turn
    await server.waits(7 * DAY)
    await other.types("game substitute", seat=absent.name)
    offer = server.latest
    await other.presses("Let a computer play it", on=offer)
    assert "Your turn" in other.panel.content
    assert "the caretaker plays for you" in (await absent.types("games")).content
    await absent.types("game join")
    assert "changed hands" in (await presses_late(cy, "Take the seat", on=offer)).content

    await other.types("choose", option="pass")
    await server.waits(7 * DAY)
    await other.types("game substitute", seat=absent.name)
    offer = server.latest
    await other.presses("Let a computer play it", on=offer)
    await cy.presses("Take the seat", on=offer)
    assert [(s.user_id, s.agent) for s in (await server.table()).seats if s.name == "cy"] == [
        (cy.id, None)
    ]


async def test_a_hint_gives_whole_turns_with_reasons_and_can_be_played(server, ann, duel):
    before, posted = server.stored(), len(server.messages)
    hint = await ann.presses("Hint")
    assert labels(hint) == ["Play 1", "Play 2", "Play 3", "Back"]
    assert hint.content.count("Why: ") == 3
    assert (server.stored(), len(server.messages)) == (before, posted)
    assert (await ann.types("hint")).content == hint.content

    assert not (await ann.presses("Play 1")).content.startswith("⚠️")
    assert server.stored() != before
    assert "moved on" in (await ann.presses("Play 2", on=hint)).content


@pytest.mark.parametrize("allowed", [False, True])
async def test_among_people_hints_are_for_the_table_to_allow(server, ann, bob, allowed):
    await ann.types("game new")
    await bob.types("game join")
    if allowed:
        await ann.presses("Options", on=server.latest)
        await ann.selects("hints")
        assert "Options: Hints" in server.latest.content
    assert ("Hint" in labels(await ann.types("game start"))) == allowed
    reply = await ann.sends_press("hint:1:0:0:")
    assert ("would play" if allowed else "without hints") in reply.content


def test_every_reason_has_words_for_a_gain_and_a_loss():
    texts = {
        reasons_text(Advice((), 0, ((factor, vp),))).partition(" (")[0]
        for factor in get_args(Factor)
        for vp in (1, -1)
    }
    assert len(texts) == 2 * len(get_args(Factor))
