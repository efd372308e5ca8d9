"""A league's points, tie-breaks and spreadsheet."""

import csv
import io

import pytest

from bot.club.spreadsheet import as_text, results_csv
from bot.club.standings import points_at, standings
from bot.store.club.leagues import Entrant, Fixture, League, Outcome


def table(places, entrants=None, round_number=1):
    seats = [(entrant, "harmony") for entrant in entrants or range(len(places))]
    outcomes = [Outcome(place, 50) for place in places]
    return Fixture(round=round_number, number=1, seats=seats, game_id=1, outcomes=outcomes)


def league_of(names, fixtures):
    entrants = [Entrant(id=n, user_id=n, name=name, username="u") for n, name in enumerate(names)]
    return League(None, entrants, fixtures)


@pytest.mark.parametrize(
    ("places", "points"),
    [
        ([1, 2], [12, 0]),
        ([2, 1, 3], [6, 12, 0]),
        ([1, 2, 3, 4], [12, 8, 4, 0]),
        ([1, 1], [6, 6]),
        ([1, 1, 3], [9, 9, 0]),
        ([1, 2, 2, 4], [12, 6, 6, 0]),
        ([1, 2, 3, 3], [12, 8, 2, 2]),
        # Two have resigned, and then all.
        ([1, 2, 4, 4], [12, 8, 0, 0]),
        ([3, 3, 3], [0, 0, 0]),
    ],
)
def test_points_go_by_place_and_table_size(places, points):
    assert points_at(table(places)) == points


def test_ties_go_to_wins_and_then_to_the_stronger_opponents():
    fixtures = [
        table([1, 2, 3], [0, 1, 2]),
        table([1, 2], [3, 4]),
        table([1, 2, 3], [5, 1, 4], round_number=2),
    ]
    # a, d and f have 12 points from a win, and b from two second places. d met nobody with any.
    lines = standings(league_of("abcdef", fixtures))
    assert [(line.place, line.entrant.name) for line in lines] == [
        *((1, "a"), (1, "f"), (3, "d"), (4, "b"), (5, "c"), (5, "e"))
    ]
    after_one = standings(league_of("abcdef", fixtures), through_round=1)
    assert {line.entrant.name: line.points for line in after_one}["f"] == 0


@pytest.mark.parametrize(
    "name",
    ["=1+1", "+49", "-x", "@ann", "\t=cmd", "007", "1e5", "3/4", "TRUE", "Mar 1", "dez-25", "$5"],
)
def test_what_a_spreadsheet_would_convert_is_marked_as_text(name):
    assert as_text(name) == "'" + name.strip()


@pytest.mark.parametrize("name", ["ann", "João", "ann99", "Marta", "李雷", "a=b", "Trueman"])
def test_an_ordinary_name_is_left_alone(name):
    assert as_text(name) == name


def test_no_formula_hides_behind_a_semicolon():
    assert as_text("a;=1+1; -2") == "a;'=1+1;' -2"


def test_the_file_keeps_quotes_commas_and_accents():
    data = results_csv(league_of(['Zoë "the, first"', "=2"], [table([2, 1])]))
    assert data.startswith(b"\xef\xbb\xbf")
    rows = list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))
    assert [(row["player"], row["points"]) for row in rows] == [
        ('Zoë "the, first"', "0"),
        ("'=2", "12"),
    ]
