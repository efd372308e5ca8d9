"""People who play at random in one channel, and keep their own account of what they did."""

import zlib
from collections import Counter
from dataclasses import dataclass
from itertools import groupby

from bot.screens.kit.press import Press
from bot.tables.model.posts import PanelPost, TurnPost, decode_post
from engine import Game
from engine.snapshot import decode_events
from tests.bot.wire.loopback import DM_OFFSET

_PRESENT = """
SELECT id, status, seed, head, data, (SELECT group_concat(prompt) FROM seats WHERE game_id = id)
FROM games LEFT JOIN snapshots ON game_id = id AND move = head
WHERE channel_id = ? ORDER BY id DESC LIMIT 1
"""


@dataclass
class Question:
    game: int
    head: int
    seat: int
    prompt: int
    person: int
    options: list


class Party:
    def __init__(self, host, channel, random, *, people=2, computers=0):
        self.host, self.discord = host, host.discord
        self.channel = channel
        self.people = [channel * 10 + number for number in range(people)]
        self.computers = computers
        self.random = random
        # Game, seat and option of every move that is known to have counted.
        self.moves = []
        self.cut_short = Counter()
        self.stopping = False
        self.by_dm = False

    async def play(self):
        """Game after game. Whenever the bot is away, it waits."""
        while not self.stopping:
            await self.act()

    async def act(self):
        step = await self.host.until(
            lambda: self.stopping or (self.discord.gateway.online and self._next_step())
        )
        if isinstance(step, Question):
            await self._answer(step)
        elif not self.stopping:
            await self._replied(await step())

    async def start_game(self):
        while not self.host.sql(
            "SELECT 1 FROM games WHERE channel_id = ? AND head >= 0", self.channel
        ):
            await self.act()

    def _next_step(self):
        first = self.people[0]
        rows = self.host.sql(_PRESENT, self.channel)
        if not rows or rows[0][1] == "finished":
            return lambda: self.discord.types(first, self.channel, "game new")
        game_id, status, seed, head, snapshot, prompts = rows[0]
        query = "SELECT user_id FROM seats WHERE game_id = ? ORDER BY seat"
        seated = [person for (person,) in self.host.sql(query, game_id)]
        if status == "lobby":
            if missing := [person for person in self.people if person not in seated]:
                return lambda: self.discord.types(missing[0], self.channel, "game join")
            if seated.count(None) < self.computers:
                press = Press("add_computer", game_id)
                return lambda: self.discord.presses(first, self.channel, press.custom_id)
            return lambda: self.discord.types(first, self.channel, "game start")
        game = Game.load(zlib.decompress(snapshot), int(seed))
        if None in (seated[seat] for seat in game.waiting()):
            return None
        # People answer a secret question once its DM has come, so each of those must arrive.
        unsent = self.host.sql("SELECT count(*) FROM outbox WHERE game_id = ?", game_id)[0][0]
        if unsent > (0 if game.secret else 2):
            return None
        seat = self.random.choice(game.waiting())
        prompt = int(prompts.split(",")[seat])
        return Question(game_id, head, seat, prompt, seated[seat], list(game.options(seat)))

    async def _replied(self, interaction):
        """False if the bot was stopped first."""
        process = self.host.process
        await self.host.until(lambda: interaction.replies or process.poll() is not None)
        return bool(interaction.replies)

    def _stored(self, question):
        return self.host.sql(
            "SELECT seat, key FROM moves WHERE game_id = ? AND number > ? AND user_id NOT NULL",
            question.game,
            question.head,
        )

    async def _answer(self, question):
        key, seat, person = self.random.choice(question.options), question.seat, question.person
        # The confirming button, which any option accepts.
        button = Press("sure", question.game, seat, question.prompt, key).custom_id
        place = person + DM_OFFSET if self.by_dm else self.channel
        if typed := self.random.random() < 0.5:
            interaction = await self.discord.types(person, place, "choose", option=key)
        else:
            interaction = await self.discord.presses(person, place, button)
        if self.random.random() < 0.1:
            await self.discord.deliver(interaction)
        if await self._replied(interaction):
            assert self._stored(question) == [(seat, key)], interaction.replies
        else:
            await self.host.until(lambda: self.stopping or self._is_back())
            stored = self._stored(question)
            assert stored in ([], [(seat, key)])
            assert interaction.acknowledged or not stored
            self.cut_short["stored" if stored else "not stored"] += 1
            # Not knowing, they press again. A sealed pick may be changed, so that would count.
            if not (typed or self.stopping or self._may_change(question)):
                again = await self.discord.presses(person, place, button)
                if await self._replied(again):
                    assert self._stored(question) == [(seat, key)], again.replies
        if self._stored(question):
            self.moves.append((question.game, seat, key))

    def _is_back(self):
        return self.host.running and self.discord.gateway.online

    def _may_change(self, question):
        query = "SELECT data FROM snapshots JOIN games ON id = game_id AND move = head WHERE id = ?"
        ((snapshot,),) = self.host.sql(query, question.game)
        return Game.load(zlib.decompress(snapshot), 0).simultaneous

    # The audit, once the outbox is empty.

    def _games(self):
        query = "SELECT id, seed, created_at FROM games WHERE channel_id = ? AND head >= 0"
        return self.host.sql(query, self.channel)

    def check_moves(self):
        stored = self.host.sql(
            "SELECT game_id, seat, key FROM moves JOIN games ON id = game_id "
            "WHERE channel_id = ? AND user_id NOT NULL ORDER BY game_id, number",
            self.channel,
        )
        assert stored == self.moves

    def check_replays(self):
        for game_id, seed, _ in self._games():
            query = "SELECT data FROM snapshots WHERE game_id = ? ORDER BY move DESC LIMIT 1"
            last = Game.load(zlib.decompress(self.host.sql(query, game_id)[0][0]), int(seed))
            replay = Game(last.setup, int(seed))
            query = "SELECT seat, key, events FROM moves WHERE game_id = ? ORDER BY number"
            for seat, key, events in self.host.sql(query, game_id)[1:]:
                assert replay.apply(seat, key) == list(decode_events(events))
            assert replay.save() == last.save()

    def check_messages(self, forgotten=()):
        """Each arrived in order, and once unless Discord had forgotten its nonce in between."""
        for game_id, _, created_at in self._games():
            query = "SELECT user_id FROM seats WHERE game_id = ? ORDER BY seat"
            seated = [person for (person,) in self.host.sql(query, game_id)]
            due = {self.channel: []} | {person + DM_OFFSET: [] for person in self.people}
            told = -1
            query = "SELECT id, post FROM posted WHERE game_id = ? ORDER BY id"
            for number, stored in self.host.sql(query, game_id):
                post, nonce = decode_post(stored), f"{created_at:x}-{number}"
                if isinstance(post, TurnPost):
                    assert post.after == told
                    told = post.through
                    due[self.channel].append(nonce)
                elif isinstance(post, PanelPost) and seated[post.seat]:
                    due[seated[post.seat] + DM_OFFSET].append(f"{nonce}-{post.seat}")
            assert [(told,)] == self.host.sql(
                "SELECT told_through FROM games WHERE id = ?", game_id
            )
            for channel, nonces in due.items():
                arrived = [
                    m["nonce"] for m in self.discord.messages[channel] if m["nonce"] in nonces
                ]
                runs = [(nonce, len(list(copies))) for nonce, copies in groupby(arrived)]
                assert [nonce for nonce, _ in runs] == nonces
                assert all(copies == 1 or nonce in forgotten for nonce, copies in runs)

    def check(self, forgotten=()):
        self.check_moves()
        self.check_replays()
        self.check_messages(forgotten)
