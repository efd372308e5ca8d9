"""Whole games of random moves, Backs, undos and queued moves, checked after every step.

REWINDING_GAMES=200 plays that many more.
"""

import os
from collections import Counter
from functools import partial
from random import Random

import pytest

from bot.tables.model import consent
from bot.tables.model.posts import LetterPost, PanelPost, TurnPost, decode_post
from bot.tables.model.refusals import Refused, Why
from bot.tables.model.table import Person
from bot.tables.play import queueing, undo, votes
from engine import Game, read_record
from engine.agents import AGENTS
from engine.events import Sealed
from engine.forecasts.planning import KINDS, forecast, is_asked
from engine.model.state import VARIANTS as LOBBY_VARIANTS
from engine.snapshot import decode_events
from tests.bot.tables.sitting import PEOPLE, play_until, press, start

VARIANTS = sorted(set(LOBBY_VARIANTS) - {"tough_council"})
MODULES = ["doomsday", "pioneers", "guardians", "alternate-timeline", "asset-draft"]


def sitter(table, seat):
    """Who presses, for which seat, and at which prompt."""
    row = table.seats[seat]
    person = Person(row.user_id, row.name, row.username)
    return {"person": person, "seat": seat, "prompt": row.prompt}


async def queue(tables, table, seat, key):
    return await tables.change(table.id, partial(queueing.add, number=seat, key=key))


async def take_back(tables, table, seat):
    return await tables.rewind(table.id, partial(undo.take_back, **sitter(table, seat)))


async def ask(tables, table, seat, move):
    return await tables.rewind(table.id, partial(undo.ask, **sitter(table, seat), move=move))


async def answer(tables, table, seat, *, agree):
    person, number = sitter(table, seat)["person"], votes.on_undo(table).number
    return await tables.rewind(table.id, lambda c, _: undo.answer(c, person, number, agree=agree))


async def all_agree(tables, table, seat, move):
    table = await ask(tables, table, seat, move)
    while vote := votes.on_undo(table):
        table = await answer(tables, table, consent.needed_for(table, vote)[0], agree=True)
    return table


async def all_agree_to_latest(tables, table, seat):
    (latest, *_) = (await tables.archive.history(table)).undo_points(seat)
    assert not latest.free
    return await all_agree(tables, table, seat, latest.move)


def queued(table, seat):
    return [(one.plan.key, one.plan.era) for one in queueing.pending(table.seats[seat])]


def mail(table, seat):
    return [(letter.about, letter.why) for letter in table.seats[seat].mail]


class RestlessTable:
    def __init__(self, tables, database, table, random):
        self.tables, self.database, self.table, self.random = tables, database, table, random
        self.done = Counter()
        # The standing moves, each with the position that a game from the seed has after it.
        self.replayed = []
        self.last_post = 0
        self.told = -1

    async def play(self, export_every):
        steps = {self.move: 60, self.back: 6, self.free_undo: 6, self.vote: 3, self.queue: 14}
        while not self.table.view().over:
            assert self.done.total() < 5000
            before = self.table
            (step,) = self.random.choices(list(steps), list(steps.values()))
            if await step(self.random.choice(before.humans())):
                self.done[step.__name__] += 1
                self.table = await self.tables.get(before.id)
                await self.check(before, own_choice=step == self.queue)
                if self.done.total() % export_every == 0 or self.table.view().over:
                    await self.check_export()

    async def move(self, seat):
        table = self.table
        # Now and then this changes a sealed pick.
        seat = seat if table.view(seat).options() else table.view().waiting()[0]
        agent = AGENTS["greedy" if self.random.random() < 0.2 else "random"]
        return await press(self.tables, table, seat, agent(table.view(seat), self.random))

    async def back(self, _seat):
        if self.table.can_go_back:
            (seat,) = self.table.view().waiting()
            return await self.tables.go_back(self.table.id, **sitter(self.table, seat))
        return None

    async def free_undo(self, seat):
        table, history = self.table, await self.tables.archive.history(self.table)
        try:
            await take_back(self.tables, table, seat)
        except Refused as refused:
            assert refused.why in (Why.UNDO_NEEDS_CONSENT, Why.NOTHING_TO_UNDO)
            assert not table.can_undo(seat)
            return None
        assert table.can_undo(seat)
        standing = await self.standing()
        for move in history.moves:
            if move.row.number not in standing:
                assert not move.reveals
                assert move.row.seat == seat or move.row.user_id is None
        return True

    async def vote(self, seat):
        table = self.table
        if not (points := (await self.tables.archive.history(table)).undo_points(seat)):
            return None
        move = self.random.choice(points[:3]).move
        if self.random.random() < 0.7:
            return await all_agree(self.tables, table, seat, move)
        table = await ask(self.tables, table, seat, move)
        if (vote := votes.on_undo(table)) and self.random.random() < 0.5:
            await answer(self.tables, table, consent.needed_for(table, vote)[0], agree=False)
        return True

    async def queue(self, seat):
        kind = self.random.choice(KINDS)
        if ahead := forecast(self.table.view(seat), kind):
            key = self.random.choice([key for key in ahead.options() if key.startswith(kind)])
            return await queue(self.tables, self.table, seat, key)
        return None

    async def standing(self):
        rows = await self.database.run(
            "SELECT * FROM moves WHERE taken_back_at IS NULL ORDER BY number"
        )
        return {row["number"]: row for row in rows}

    async def check(self, before, own_choice):
        standing = await self.standing()
        self.check_position(standing)
        self.check_someone_can_move()
        posts = await self.check_outbox(standing)
        if not own_choice and not self.table.view().over:
            self.check_no_queued_move_vanished(before, standing, posts)

    def check_position(self, standing):
        table, seed = self.table, int(self.table.row.seed)
        assert max(standing) == table.row.head
        if not self.replayed or self.replayed[-1] not in standing:
            self.again, self.replayed = Game(table.game.setup, seed), [0]
        for number in list(standing)[len(self.replayed) :]:
            move = standing[number]
            assert self.again.apply(move["seat"], move["key"]) == decode_events(move["events"])
            self.replayed.append(number)
            self.done["played from the queue"] += move["queued"]
        assert self.again.save() == table.snapshot

    def check_someone_can_move(self):
        table, waiting = self.table, self.table.view().waiting()
        assert bool(waiting) == (table.row.status == "playing")
        assert [n for n, seat in enumerate(table.seats) if seat.clocks.waiting_since] == sorted(
            waiting
        )
        for seat in waiting:
            view = table.view(seat)
            assert (
                table.seats[seat].user_id and table.seats[seat].clocks.nudge_at and view.options()
            )
            assert not any(is_asked(view, q.plan.kind) for q in queueing.pending(table.seats[seat]))

    async def check_outbox(self, standing):
        """Nothing is ever sent here, so every post must stay fit to be drawn."""
        rows = await self.database.run("SELECT id, post FROM outbox ORDER BY id")
        kept = {r["move"] for r in await self.database.run("SELECT move FROM snapshots WHERE kept")}
        for post in (decode_post(row["post"]) for row in rows):
            if isinstance(post, TurnPost | PanelPost):
                move = post.through if isinstance(post, TurnPost) else post.move
                assert {move, max(number for number in standing if number <= move)} <= kept
        new = [decode_post(row["post"]) for row in rows if row["id"] > self.last_post]
        self.last_post = rows[-1]["id"]
        for post in new:
            if isinstance(post, TurnPost):
                # Every move is told once, and only an undo goes back.
                assert post.after == self.told or (post.undone_by and post.after < self.told)
                self.told = post.through
        assert self.told == self.table.row.told_through
        return new

    def check_no_queued_move_vanished(self, before, standing, posts):
        for seat in before.humans():
            user = before.seats[seat].user_id
            letters = [p for p in posts if isinstance(p, LetterPost) and p.user_id == user]
            told = {letter.about for post in letters for letter in post.letters}
            new = [move for number, move in standing.items() if number > before.row.last_move]
            played = {move["key"] for move in new if move["queued"] and move["seat"] == seat}
            for key, era in set(queued(before, seat)) - set(queued(self.table, seat)):
                assert key in played or key.partition(":")[0] in told, (key, era)
            self.done["letters"] += len(letters)

    async def check_export(self):
        record = read_record(await self.tables.archive.export(self.table))
        assert record.replayable
        assert (record.seed is None) == self.table.is_open


async def play_restlessly(tables, database, number, people, computers, options, export_every):
    table = await start(tables, PEOPLE[:people], options=options, computers=computers)
    restless = RestlessTable(tables, database, table, Random(number))
    await restless.play(export_every)
    assert await database.run("SELECT move FROM snapshots WHERE NOT kept") == []
    return restless.done


@pytest.mark.parametrize(
    ("people", "computers", "options"),
    [(2, 0, ["tough_council"]), (1, 1, VARIANTS), (2, 1, MODULES), (1, 0, [])],
)
async def test_a_restless_game_is_the_game_that_its_standing_moves_give(
    tables, database, people, computers, options
):
    done = await play_restlessly(tables, database, 1, people, computers, options, export_every=60)
    assert set(+done) == {
        *("move", "back", "free_undo", "vote", "queue", "played from the queue", "letters")
    }


if games := int(os.environ.get("REWINDING_GAMES", "0")):

    @pytest.mark.parametrize("number", range(games))
    async def test_many_more_restless_games(tables, database, seed, number):
        seed(number)
        random = Random(number)
        people = random.randint(1, 4)
        computers = random.randint(0, min(2, 4 - people))
        switches = VARIANTS + MODULES if people + computers > 1 else []
        options = [option for option in switches if random.random() < 0.4]
        # Every step's export is checked in one game out of ten, as that is most of the work.
        every = 25 if number % 10 else 1
        await play_restlessly(tables, database, number, people, computers, options, every)


async def test_an_undo_puts_back_a_queued_power_up_in_place_of_the_next_eras(tables):
    table = await play_until(tables, await start(tables, PEOPLE[:3]), "power_up")
    table = await queue(tables, table, 1, "power:2")
    table = await press(tables, table, 0, "power:3")
    table = await queue(tables, table, 1, "power:1")
    assert (table.view().waiting(), queued(table, 1)) == ((2,), [("power:1", 2)])

    table = await all_agree_to_latest(tables, table, 0)

    assert (queued(table, 1), mail(table, 1)) == ([("power:2", 1)], [("power", "undone")])
    table = await press(tables, table, 0, "power:0")
    assert [player.exosuits for player in table.view().position.players] == [0, 2, 0]


async def test_undoing_ones_own_queued_move_does_not_play_it_again(tables):
    table = await play_until(tables, await start(tables, PEOPLE[:3]), "power_up")
    table = await queue(tables, table, 1, "power:2")
    table = await press(tables, table, 0, "power:3")
    assert [table.can_undo(seat) for seat in range(3)] == [False, True, False]
    table = await take_back(tables, table, 1)
    assert (table.view().waiting(), queued(table, 1)) == ((1,), [])
    assert table.view().position.players[0].exosuits == 3


async def test_a_power_up_for_the_next_era_goes_when_this_eras_is_undone(tables):
    table = await play_until(tables, await start(tables, PEOPLE[:2]), "power_up")
    table = await queue(tables, await press(tables, table, 0, "power:3"), 0, "power:1")
    table = await take_back(tables, table, 0)
    assert (queued(table, 0), mail(table, 0)) == ([], [("power", "undone")])


async def test_a_queued_power_up_that_was_sealed_is_discarded_like_any_pick(tables):
    table = await start(tables, PEOPLE[:2], options=["simultaneous_power_up"])
    table = await queue(tables, await play_until(tables, table, "warp"), 1, "power:1")
    table = await play_until(tables, await play_until(tables, table, "power_up"), "warp")
    assert [player.exosuits for player in table.view().position.players] == [3, 1]
    point = (await tables.archive.history(table)).undo_points(0)[0]

    table = await all_agree(tables, table, 0, point.move)

    assert (table.view().era, table.view().waiting()) == (2, (0, 1))
    assert (queued(table, 1), mail(table, 1)) == ([], [("pick", "undone")])


async def test_the_computers_warp_does_not_depend_on_who_has_queued_one(tables, monkeypatch):
    monkeypatch.setitem(AGENTS, "greedy", AGENTS["random"])
    table = await play_until(tables, await start(tables, PEOPLE[:2], computers=2), "power_up")
    first, last = table.humans()
    table = await press(tables, table, first, "power:3")
    table = await queue(tables, table, first, "warp:gold")

    async def computers_picks(table):
        moves = (await tables.archive.history(table)).after(before)
        return [m.row.key for m in moves if m.has(Sealed) and m.row.user_id is None]

    before = table.row.head
    table = await press(tables, table, last, "power:3")
    picks = await computers_picks(table)
    table = await press(tables, await all_agree_to_latest(tables, table, last), last, "power:3")
    assert table.view().waiting() == (first, last)
    assert len(picks) == 2
    assert await computers_picks(table) == picks


async def test_an_anomaly_drops_the_whole_queue(tables):
    table = await start(tables, PEOPLE[:2], options=["fixed_paradox"])
    # Rolling for Era 1 in Era 2, and for both Eras in Era 3, makes three Paradoxes.
    for tile in ("gold", "uranium"):
        table = await play_until(tables, table, "warp")
        table = await press(tables, table, 0, f"warp:{tile}")
        table = await press(tables, table, 1, "warp:none")
        table = await queue(tables, await queue(tables, table, 0, "power:1"), 1, "power:2")
        table = await press(tables, await press(tables, table, 0, "pass"), 1, "pass")
    assert table.view().position.state.phase == "paradox"
    assert (queued(table, 0), mail(table, 0)) == ([], [("power", "anomaly")])
    assert (queued(table, 1), mail(table, 1)) == ([("power:2", 3)], [])
