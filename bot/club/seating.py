"""Who sits at which table in a league's next round, in which seat and with which Path."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import combinations, islice, permutations
from operator import getitem, itemgetter
from random import Random
from typing import NamedTuple, TypeVar

from engine.model.terms import PATHS

# The entrants at one table.
Group = tuple[int, ...]
T = TypeVar("T")

_SEARCHES = 12
_SWAPS_PER_PERSON = 60
# Each aim outweighs any sum of those after it.
_WEIGHT = 1_000_000


class Seat(NamedTuple):
    """An entrant at a table, with the Path that they play there."""

    entrant: int
    path: str


def table_sizes(people: int, size: int) -> list[int]:
    """The sizes of the fewest and most even tables that seat everyone, largest first.

    None has more than `size`, except that an odd number of people in pairs has one table of 3.
    """
    if people < 2 or not 2 <= size <= len(PATHS):
        raise ValueError(f"cannot seat {people} at tables of {size}")
    tables = min(-(-people // size), people // 2)
    smaller, extra = divmod(people, tables)
    return [smaller + 1] * extra + [smaller] * (tables - extra)


def seat_round(
    entrants: Sequence[int], size: int, earlier: Sequence[Sequence[Seat]], seed: str
) -> list[list[Seat]]:
    """The next round's tables, each with its First Player first and with distinct Paths.

    In order of importance, people meet evenly, share out the odd-sized tables, and rotate
    through the Paths and the seats. `earlier` is every table so far, oldest first and in seat
    order, and may hold people who have left. The same arguments give the same tables.
    """
    sizes = table_sizes(len(entrants), size)
    past = _Past(earlier, odd_size=min(sizes, key=lambda n: n * sizes.count(n)))
    random = Random(f"{seed}/{len(earlier)}")
    # Every table breaks ties in the same way, which keeps a schedule's columns in step.
    paths = random.sample(PATHS, len(PATHS))

    def repeats(groups: Sequence[Group]) -> int:
        return sum(map(past.company_cost, groups))

    first = [tuple(seat.entrant for seat in table) for table in earlier[: len(sizes)]]
    unchanged = sorted(person for group in first for person in group) == sorted(entrants)
    even = len({*sizes, *map(len, first)}) == 1
    groups = min(_schedule(first), key=repeats) if unchanged and even else []
    if not groups or repeats(groups) >= _WEIGHT:
        found = _search(sorted(entrants), sizes, past, random)
        groups = min(groups or found, found, key=repeats)

    tables = []
    for group in groups:
        dealt = _least_used([past.paths[person] for person in group], paths)[1]
        seats = _least_used([past.seats[person] for person in group], range(len(group)))[1]
        tables.append(
            [seat for _at, seat in sorted(zip(seats, map(Seat, group, dealt), strict=True))]
        )
    return tables


class _Past:
    """How often each entrant has had each opponent, Path and seat, and a table of the odd size."""

    def __init__(self, tables: Sequence[Sequence[Seat]], odd_size: int) -> None:
        self.odd_size = odd_size
        self.met: Counter[tuple[int, int]] = Counter()
        self.odd = Counter(
            seat.entrant for table in tables if len(table) == odd_size for seat in table
        )
        self.paths: dict[int, Counter[str]] = defaultdict(Counter)
        self.seats: dict[int, Counter[int]] = defaultdict(Counter)
        for table in tables:
            self.met.update(permutations((seat.entrant for seat in table), 2))
            for index, (person, path) in enumerate(table):
                self.paths[person][path] += 1
                self.seats[person][index] += 1

    def company_cost(self, group: Group) -> int:
        """What a table would repeat: meetings above all, then sitting at the odd size."""
        meetings = sum(self.met[pair] for pair in combinations(group, 2))
        odd = sum(self.odd[person] ** 2 for person in group) if len(group) == self.odd_size else 0
        return meetings * _WEIGHT + odd

    def whole_cost(self, group: Group) -> int:
        """The company's cost, and below it the Paths and seats that would have to be repeated."""
        paths = _least_used([self.paths[person] for person in group], PATHS)[0]
        seats = _least_used([self.seats[person] for person in group], range(len(group)))[0]
        return (self.company_cost(group) * _WEIGHT + paths) * _WEIGHT + seats


def _least_used(uses: Sequence[Counter[T]], things: Sequence[T]) -> tuple[int, tuple[T, ...]]:
    """The fewest earlier uses with which each person gets a different thing, and those things."""
    deals = ((sum(map(getitem, uses, deal)), deal) for deal in permutations(things, len(uses)))
    return min(deals, key=itemgetter(0))


def _schedule(first: Sequence[Group]) -> Iterator[list[Group]]:
    """The rounds of a classic schedule that begins with these tables, all of one size.

    They fit together, whereas a search for one round can leave no way to finish a round robin.
    """
    count, columns = len(first), list(zip(*first, strict=True))
    if len(columns) == 2:
        yield from _round_robin(first)
        return
    # Those who had the same seat form a column, and each column moves on at its own pace.
    for turn in range(count):
        yield [
            tuple(column[_moved(table, pace, turn, count)] for pace, column in enumerate(columns))
            for table in range(count)
        ]
    if len(columns) == count:
        yield columns


def _round_robin(first: Sequence[Group]) -> Iterator[list[Group]]:
    """Rounds of pairs by the circle method: one person stays, and the others move round."""

    def facing(pair: Group, step: int) -> Group:
        # Every other table is turned round, so that people take turns to go first.
        return pair[::-1] if step % 2 else pair

    near, far = zip(*map(facing, first, range(len(first))), strict=True)
    pivot, ring = near[0], near[1:] + far[::-1]
    for turn in range(len(ring)):
        line = [pivot, *ring[turn:], *ring[:turn]]
        yield [facing((line[at], line[-1 - at]), at or turn) for at in range(len(first))]


def _moved(table: int, pace: int, turn: int, count: int) -> int:
    """`table + pace * turn` among `count` tables, for a pace of 0 to 3.

    For a power of two it is reckoned in bit polynomials, where paces 0 and 2 do not meet halfway.
    """
    if count.bit_count() > 1:
        return (table + pace * turn) % count
    twice = 2 * turn if 2 * turn < count else (2 * turn) ^ (count | 3)
    return table ^ (0, turn, twice, twice ^ turn)[pace]


def _search(people: list[int], sizes: list[int], past: _Past, random: Random) -> list[Group]:
    """The best tables found from several random starts."""
    cost, swaps = cache(past.company_cost), _SWAPS_PER_PERSON * len(people)
    found = []
    for _start in range(_SEARCHES):
        queue = iter(random.sample(people, len(people)))
        found.append(_improved([tuple(islice(queue, n)) for n in sizes], cost, swaps, random))
    best = min(found, key=lambda groups: sum(map(cost, groups)))
    return _improved(best, cache(past.whole_cost), swaps, random)


def _improved(
    groups: list[Group], cost: Callable[[Group], int], swaps: int, random: Random
) -> list[Group]:
    """The tables after trying random swaps of two people, and keeping each that is no worse."""
    groups = list(groups)
    chairs = [(table, chair) for table, group in enumerate(groups) for chair in range(len(group))]
    for (a, i), (b, j) in zip(*(random.choices(chairs, k=swaps) for _ in range(2)), strict=True):
        if a == b:
            continue
        one, other = list(groups[a]), list(groups[b])
        one[i], other[j] = other[j], one[i]
        swapped = tuple(sorted(one)), tuple(sorted(other))
        if cost(swapped[0]) + cost(swapped[1]) <= cost(groups[a]) + cost(groups[b]):
            groups[a], groups[b] = swapped
    return groups
