"""A finished game with a review, one half made, and a copy from it. It is never regenerated."""

import msgspec
import pytest

from bot.practice.reviews import Pending, Reviews
from bot.practice.trials import Trials
from bot.store.personal import Personal
from bot.store.practice.reviews import ReviewShelf
from engine.agents.review import Progress, view_before
from render.words.review.moments import moment_lines
from tests.bot.club.club import tables_at
from tests.bot.store.opening import copy_of
from tests.bot.tables.sitting import PEOPLE

ANN, BOB = PEOPLE[:2]
NOW = 1_800_000_000


@pytest.fixture
async def database(tmp_path):
    async with copy_of("format_6.db", tmp_path) as database:
        yield database


@pytest.fixture
def tables(database, errors):
    return tables_at(database, NOW)


@pytest.fixture
def reviews(database, tables):
    return Reviews(ReviewShelf(database), tables, lambda: NOW)


async def test_a_review_that_was_made_can_be_read(tables, reviews):
    table = await tables.get(1)
    review = await reviews.look_up(table, ANN.id)
    assert [moment.move for moment in review.mistakes] == [167, 2, 109]
    assert review.expected[-1].scores == (60, 45)
    record, told = await tables.archive.record(table), []
    for moment in (*review.mistakes, review.best):
        told += moment_lines(view_before(record, moment.move, moment.seat), moment, "AB")
    assert told[0] == "In the game: B passes"


async def test_a_review_that_was_begun_keeps_its_work(database, tables, reviews):
    assert isinstance(await reviews.look_up(await tables.get(1), BOB.id), Pending)
    row = await ReviewShelf(database).next_waiting()
    assert msgspec.json.decode(row.content, type=Progress).scanned == 238


async def test_the_copy_goes_on(database, tables):
    table, trials = await tables.get(1), Trials(Personal(database))
    trial = await trials.current(table, ANN.id)
    trial = await trials.step(table, ANN.id, trial.prompt, "place:construct_1")
    assert (trial.steps, trial.view.era) == (2, 5)
