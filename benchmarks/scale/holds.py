"""For how long each command, and each of the timer's queries, keeps others from the database."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import count
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter
from types import SimpleNamespace
from typing import Literal, NamedTuple

from benchmarks.host import Host
from benchmarks.stored import Script
from bot.screens.kit.commands import COMMANDS
from bot.screens.kit.press import Pressed
from bot.screens.kit.request import Declined, Request
from bot.screens.routes import answer_press
from bot.store.database import Database
from bot.store.rows import Preferences
from bot.tables.model.refusals import Refused
from bot.tables.model.table import Person, Place, Table

REPEATS = 5
_ARGUMENTS: dict[str, dict[str, object]] = {
    "choose": {"option": "pass"},
    "notes": {"add": "Build a Lab"},
    "settings": {"time_zone": "Berlin"},
    "report": {"what": "A die is stuck"},
    "voidfall skirmish": {"corruption": 2, "cycle": 2},
    "voidfall economy": {"sectors": "home 3: farmer"},
    "game create": {"first": Person(1, "Ann", "Ann"), "second": Person(2, "Bob", "Bob")},
}
# What must have been typed before, for the command to have something to do.
_AFTER = {"game resume": "game pause", "game start": "game new", "game join": "game new"}
_IN_AN_EMPTY_CHANNEL = ("game new", "game create", "game start", "game join", "game move")
# These share a game. Every other command gets one that is untouched, and there are only so many.
_CHANGE_NO_GAME = ("voidfall", "help", "rules", "open", "leaderboard", "stats", "games", "tutorial")
_ON_A_FINISHED_GAME = ("log", "score", "game export")
_channels = count(10**9)

Job = Callable[[], Awaitable[object]]


class Holds(NamedTuple):
    """Seconds for which the connection was held at a stretch."""

    usual_move: float
    # Only one move in twenty holds it for longer.
    slow_move: float
    # By command, the median of its longest in each repeat.
    commands: dict[str, float]
    # The same for an erasure, which ends by emptying the -wal file. No move can go on beside that.
    erasure: float


class TimedLock(asyncio.Lock):
    """Stands in for the database's lock, and notes the longest time for which it is held."""

    longest = _since = 0.0

    async def acquire(self) -> Literal[True]:
        await super().acquire()
        self._since = perf_counter()
        return True

    def release(self) -> None:
        self.longest = max(self.longest, perf_counter() - self._since)
        super().release()

    async def time(self, job: Job) -> float:
        self.longest = 0.0
        with suppress(Declined, Refused):
            await job()
        return self.longest


@dataclass
class AnyChannel:
    """A channel in which the bot may do everything."""

    place: Place
    is_managed_by_asker = False
    asker_manages_server = True
    obstacle = None
    invite_link = ""
    premises = SimpleNamespace(can_ping=lambda role: None, lacks=lambda channel, use: None)

    @property
    def kind(self) -> Literal["dm", "text"]:
        return "text" if self.place.guild_id else "dm"

    def allows_bot(self, permission: str) -> bool:
        return True

    def asker_has_role(self, role_id: int) -> bool:
        return False

    def asker_sees(self, channel_id: int, parent_id: int | None = None) -> bool:
        return True

    async def see_posted(self, channel_id: int, opening: Awaitable[Table]) -> tuple[Table, None]:
        return await opening, None

    async def is_lost(self, table: Table) -> bool:
        return True


def _request(host: Host, user_id: int, server: int, channel: int) -> Request:
    person, place = Person(user_id, "Ann", "Ann"), Place(server, channel, "#bench")
    return Request(host, person, Preferences(), AnyChannel(place), {})


def _typed(name: str, request: Request) -> Job:
    return partial(COMMANDS[name].answer, request, **_ARGUMENTS.get(name, {}))


def _pressed(subject: str, request: Request) -> Job:
    return partial(answer_press, request, Pressed("my_data", subject=subject))


async def _at_a_table(host: Host, name: str, game_id: int) -> Job:
    """The command, as whoever is to move in that game would type it."""
    table = await host.tables.get(game_id)
    seat = table.game.waiting()[0] if table.is_open else 0
    channel = next(_channels) if name in _IN_AN_EMPTY_CHANNEL else table.row.channel_id
    request = _request(host, table.seats[seat].user_id or 0, table.row.guild_id, channel)
    if name in _AFTER:
        await _typed(_AFTER[name], request)()
    return _typed(name, request)


async def _jobs(
    host: Host, running: Iterator[int], finished: int, regular: int
) -> list[tuple[str, Job]]:
    """One repeat of everything. `regular` is someone with very many games."""
    jobs, shared = [], next(running)
    for name in COMMANDS:
        game_id = shared if name.startswith(_CHANGE_NO_GAME) else next(running)
        jobs.append((f"/{name}", await _at_a_table(host, name, game_id)))
    for name in _ON_A_FINISHED_GAME:
        jobs.append((f"/{name}, game over", await _at_a_table(host, name, finished)))
    in_dm = _request(host, regular, 0, next(_channels))
    for name in ("games", "stats", "log", "settings"):
        jobs.append((f"/{name}, by a regular in a DM", _typed(name, in_dm)))
    return [
        *jobs,
        ("/stats, on the largest server", _typed("stats", _request(host, regular, 1, 1))),
        ("Send me my data", _pressed("get", in_dm)),
        ("The timer: waiting posts", partial(host.outbox.games_due, host.now)),
        ("The timer: wishes", partial(host.club.wishes.servers_to_match, host.now)),
        ("The timer: leagues", host.club.leagues.store.with_work),
        ("The timer: computers", host.tables.wake_computers),
        ("The timer: reminders", host.tables.remind),
    ]


async def _erasure(host: Host, game_id: int) -> Job:
    """Erases the last person at a finished table, so that games are both changed and deleted."""
    *others, last = (seat.user_id or 0 for seat in (await host.tables.get(game_id)).seats)
    for user_id in others:
        await host.tables.forget(game_id, user_id)
    return _pressed("erase", _request(host, last, 0, next(_channels)))


async def measure(
    path: Path, moves: Script, running: Sequence[int], finished: Sequence[int], regular: int
) -> Holds:
    """Plays one game of `moves`, with a repeat of every command after each part of it."""
    database = await Database.open(path)
    lock = database._lock = TimedLock()
    host, unused = Host(database), iter(running)
    by_move: list[float] = []
    by_command: dict[str, list[float]] = {}
    try:
        # A command may set them playing, but their turns are moves like any other.
        await host.tables.computers.stop()
        table, part = await host.start(0, next(_channels)), len(moves) // REPEATS + 1
        for repeat in range(REPEATS):
            for seat, key, _ends in moves[repeat * part : (repeat + 1) * part]:
                press = partial(host.press, table.id, seat, key, with_panel=False)
                by_move.append(await lock.time(press))
            for name, job in await _jobs(host, unused, finished[-1], regular):
                by_command.setdefault(name, []).append(await lock.time(job))
        # Last, since they change and delete games.
        erasures = [await lock.time(await _erasure(host, game)) for game in finished[:REPEATS]]
    finally:
        await host.close()
    commands = {name: median(seconds) for name, seconds in by_command.items()}
    slow = quantiles(by_move, n=20)[-1]
    return Holds(median(by_move), slow, commands, median(erasures))
