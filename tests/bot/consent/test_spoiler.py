"""Whole games in which one player tries every command at any time.

SPOILED_GAMES=40 plays that many more, and shows that each of some old faults would be caught.
"""

import os
from collections import Counter
from random import Random

import pytest

from bot.host.painting import Painters
from bot.tables.model import consent
from bot.tables.past.history import PastMove
from bot.tables.play import reminders, silence
from bot.tables.seats import caretaking, substitution
from tests.bot.consent.spoiling import CHANGING, Spoiled, SpoiledGame, everything
from tests.bot.consent.venue import Venue
from tests.bot.tables.test_rewinding import MODULES, VARIANTS


def _shuffled(random):
    return random.sample(everything(), len(everything()))


@pytest.fixture
def play(tmp_path, seed, errors, monkeypatch):
    """Plays the game with a number to its end, and returns it."""

    async def no_picture(*_arguments):
        return None

    # Boards are then given as text, which can be searched for secrets.
    monkeypatch.setattr(Painters, "try_to_draw", no_picture)
    for module in (caretaking, substitution):
        monkeypatch.setattr(module, "DEFAULT_LEVEL", "random")

    async def play_game(number, untried=None):
        random, venue = Random(number), Venue(tmp_path / f"{number}.sqlite3")
        seed(random.getrandbits(128))
        people = 2 + number % 2
        options = [option for option in VARIANTS + MODULES if random.random() < 0.2]
        await venue.open()
        try:
            game = SpoiledGame(venue, random, _shuffled(random) if untried is None else untried)
            await game.begin(people, int(number % 5 == 4), options)
            await game.play()
        finally:
            await venue.services.close()
        assert game.table.row.status == "finished"
        return game

    return play_game


def test_all_that_is_listed_as_changing_a_game_exists():
    assert CHANGING.issubset(everything())


async def test_the_others_finish_their_game_and_lose_nothing(play):
    untried, seen = _shuffled(Random(0)), Counter()
    for number in range(8):
        game = await play(number, untried.copy())
        untried = [name for name in untried if name not in game.spoiler.tried]
        seen += game.referee.seen
        if number >= 2 and not untried:
            break
    assert untried == []
    assert {"free undo", "warning", "resume", "restart", "queue", "end_no"} <= set(seen)


def _is_news_unless_queued(move, seat, is_news_to=PastMove.is_news_to):
    return is_news_to(move, seat) and not move.row.queued


def _only_who_plays_by_hand(table, asker):
    return [number for number in table.humans() if number != asker]


def _forget_the_time(seat, *, comes_back, change_hands=reminders.change_hands):
    change_hands(seat, comes_back=False)


def _nothing(*_arguments):
    return None


OLD_FAULTS = {
    "an undo is free past a queued move": (PastMove, "is_news_to", _is_news_unless_queued),
    "a caretaker agrees to any undo": (consent, "asked_about_undo", _only_who_plays_by_hand),
    "any manager can end a game": (consent, "may_moderate", lambda table, user_id: True),
    "an erasure makes a stranger of a manager": (consent, "_stands_still", lambda table: True),
    "downtime is absence": (silence, "leave_out_downtime", _nothing),
    "nobody is warned": (silence, "tell", _nothing),
    "answering holds a turn for ever": (consent, "overdue_from", _nothing),
    "a free undo starts the turn anew": (reminders, "reopen_turn", _nothing),
    "two accounts hold a turn for ever": (reminders, "change_hands", _forget_the_time),
}

if games := int(os.environ.get("SPOILED_GAMES", "0")):

    @pytest.mark.parametrize("number", range(3, 3 + games))
    async def test_many_more_spoiled_games(play, number):
        await play(number)

    @pytest.mark.parametrize("fault", OLD_FAULTS)
    async def test_an_old_fault_is_caught(play, monkeypatch, fault):
        monkeypatch.setattr(*OLD_FAULTS[fault])
        with pytest.raises(Spoiled) as caught:
            for number in range(40):
                await play(number)
        print(f"{fault}: in game {number}, {caught.value}")
