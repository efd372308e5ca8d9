"""A database in the middle of a league's first round, with a wish. It is never regenerated."""

from functools import partial

import pytest

from bot.club.service import Club
from bot.club.standings import standings
from bot.store.rows import DAY
from bot.tables.model.refusals import Refused
from bot.tables.seats import lobby
from tests.bot.club.club import finished, tables_at
from tests.bot.consent.venue import Building
from tests.bot.store.opening import copy_of
from tests.bot.tables.sitting import PEOPLE

ANN, BOB, CY, DI = PEOPLE
RUNNING, LOBBY = 2, 3


@pytest.fixture
async def database(tmp_path):
    async with copy_of("format_5.db", tmp_path) as database:
        yield database


@pytest.fixture
def tables(database, errors):
    return tables_at(database, 1_800_000_000 + DAY)


@pytest.fixture
def club(database, tables):
    return Club(database, tables, lambda: None)


async def test_the_clocks_have_run_on(tables):
    assert [seat.time_bank.left for seat in (await tables.get(RUNNING)).seats] == [6 * DAY, 5 * DAY]


async def test_the_league_and_the_ladder_go_on(tables, club):
    await finished(tables, await tables.get(RUNNING), [CY.id, ANN.id])
    (league,) = await club.leagues.latest(1)
    await club.leagues.advance(league.row, Building(1))
    league = await club.leagues.get(1, league.row.id)
    assert [table.is_playing for table in league.tables_of(2)] == [True, True]
    assert {line.entrant.name for line in standings(league) if line.points} == {"bob", "cy"}
    rungs = (await club.ladder.page(1, 0, 0, 9)).rungs
    assert {rung.name: rung.rating for rung in rungs} == {
        "bob": 1605,
        "cy": 1605,
        "ann": 1395,
        "di": 1395,
    }


async def test_the_settings_the_wish_and_the_invitation_hold(tables, club):
    assert (await club.servers.settings(1)).home_id == 50
    assert [wish.name for wish in await club.wishes.of_server(1, tables.now)] == ["cy"]
    assert (await club.bulletins.next_due(tables.now)).kind == "entrants"
    with pytest.raises(Refused, match="NOT_INVITED"):
        await tables.change(LOBBY, partial(lobby.join, person=DI))
    assert len((await tables.change(LOBBY, partial(lobby.join, person=BOB))).seats) == 2
