"""A league's tables, round after round."""

from collections import Counter
from itertools import combinations

import pytest

from bot.club.seating import Seat, seat_round, table_sizes
from engine.model.terms import PATHS


def league(people, size, rounds, seed="league"):
    tables = []
    for _round in range(rounds):
        tables += seat_round(range(people), size, tables, seed)
    return tables


def entrants(tables):
    return sorted(seat.entrant for table in tables for seat in table)


def meetings(tables):
    return Counter(pair for table in tables for pair in combinations(entrants([table]), 2))


@pytest.mark.parametrize(
    ("people", "size", "sizes"),
    [
        (13, 4, [4, 3, 3, 3]),
        (8, 4, [4, 4]),
        (5, 4, [3, 2]),
        (2, 4, [2]),
        (4, 3, [2, 2]),
        (3, 2, [3]),
        (7, 2, [3, 2, 2]),
    ],
)
def test_tables_are_few_and_even(people, size, sizes):
    assert table_sizes(people, size) == sizes


@pytest.mark.parametrize(("people", "size"), [(1, 4), (0, 2), (8, 1), (8, 5)])
def test_what_cannot_be_seated_is_refused(people, size):
    with pytest.raises(ValueError, match="cannot seat"):
        table_sizes(people, size)


@pytest.mark.parametrize("size", [2, 3, 4])
@pytest.mark.parametrize("people", range(2, 13))
def test_everyone_sits_once_a_round_with_a_path_of_their_own(people, size):
    tables = seat_round(range(people), size, league(people, size, 1), "league")
    assert entrants(tables) == list(range(people))
    assert [len(table) for table in tables] == table_sizes(people, size)
    assert all(len({seat.path for seat in table} & set(PATHS)) == len(table) for table in tables)


@pytest.mark.parametrize(
    ("people", "size", "rounds"),
    [(4, 2, 3), (6, 2, 5), (8, 2, 7), (10, 2, 9), (9, 3, 4), (16, 4, 5)],
)
def test_a_round_robin_has_everyone_meet_exactly_once(people, size, rounds):
    assert meetings(league(people, size, rounds)) == Counter(combinations(range(people), 2))


def test_a_second_round_robin_has_everyone_meet_twice():
    assert list(meetings(league(6, 2, 10)).values()) == [2] * 15


@pytest.mark.parametrize(
    ("people", "size", "rounds"), [(13, 4, 3), (12, 3, 4), (20, 4, 5), (32, 4, 8)]
)
def test_nobody_meets_twice_while_there_is_no_need(people, size, rounds):
    assert max(meetings(league(people, size, rounds)).values()) == 1


def test_the_odd_table_is_shared_out():
    threes = [table for table in league(11, 2, 3) if len(table) == 3]
    assert len(set(entrants(threes))) == 9


@pytest.mark.parametrize("people", [4, 16])
def test_four_rounds_in_fours_give_everyone_each_path_and_each_seat(people):
    tables = league(people, 4, 4)
    assert len({seat for table in tables for seat in table}) == 4 * people
    assert (
        len({(seat.entrant, at) for table in tables for at, seat in enumerate(table)}) == 4 * people
    )


def test_pairs_take_turns_to_go_first():
    firsts = Counter(table[0].entrant for table in league(10, 2, 9))
    assert sorted(firsts.values()) == [4] * 5 + [5] * 5


def test_people_may_leave_and_join():
    earlier, present = league(8, 2, 2), [0, 1, 2, 4, 5, 7, 99]
    tables = seat_round(present, 2, earlier, "league")
    assert entrants(tables) == present
    assert max(meetings(earlier + tables).values()) == 1


def test_paths_decide_between_tables_that_are_otherwise_as_good():
    # 0 and 1 lack only the same Path, as do 2 and 3, and all their opponents have left.
    lacking = {0: PATHS[0], 1: PATHS[0], 2: PATHS[1], 3: PATHS[1]}
    earlier = [
        [Seat(person, path), Seat(99, lacked)]
        for person, lacked in lacking.items()
        for path in PATHS
        if path != lacked
    ]
    for seed in "abcdef":
        tables = seat_round(list(lacking), 2, earlier, seed)
        assert dict(seat for table in tables for seat in table) == lacking


def test_the_seed_decides_and_the_order_of_the_entrants_does_not():
    tables = seat_round(range(7), 4, [], "a")
    assert tables == seat_round(range(7)[::-1], 4, [], "a")
    assert tables != seat_round(range(7), 4, [], "b")
