"""Playing computer games, on one core or on all."""

import os
import signal
import time
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from itertools import islice
from random import Random

from msgspec import Struct, convert, to_builtins

from bot.cli.line_up import automata
from engine import Game, Participant, Recorder, Setup, write_record
from engine.agents import AGENTS
from engine.assembly import box_for
from engine.records.files import MAX_MOVES

# Starting the other processes takes a moment, so a run that is shorter than this stays in one.
SECONDS_WORTH_SHARING = 2.0
# About this much play goes to a process at a time.
SECONDS_A_BATCH = 0.25
# One game with any of these takes longer than starting the processes does.
SLOW_AGENTS = frozenset({"hard", "master"})


class Stuck(Exception):
    """A game that cannot go on, which is a fault in the rules or in an agent."""


class Result(Struct, frozen=True):
    """How one game ended, as `simulate --json` prints it."""

    seed: int
    eras: int
    # By seat.
    agents: tuple[str, ...]
    scores: tuple[int, ...]
    winners: tuple[int, ...]

    def seats_of(self, agent: str) -> list[int]:
        return [seat for seat, name in enumerate(self.agents) if name == agent]

    def share_of_victory(self, seats: Sequence[int]) -> float:
        """How much of the victory went to these seats. A shared one is split among its winners."""
        return sum(seat in seats for seat in self.winners) / len(self.winners)


class Played(Struct, frozen=True):
    """One game's result, what it took to play, and its record if one was asked for."""

    result: Result
    decisions: int
    cpu_seconds: float
    record: bytes | None


class Match(Struct, frozen=True):
    """A run of games. Each depends on its number alone, so any process can play any of them."""

    setup: Setup
    agents: tuple[str, ...]
    first_seed: int
    recorded: bool = False

    def play(self, number: int) -> Played:
        """Plays the game with this number, counted from 0, to its end. Raises `Stuck`."""
        seed = self.first_seed + number
        # msgspec knows a default by identity, which pickling loses; the record would spell it out.
        setup = convert(to_builtins(self.setup), Setup)
        agents = self._seated(setup, number)
        randoms = [Random(f"{seed}/{seat}") for seat in range(setup.players)]
        began = time.process_time()
        recorder = Recorder(setup, seed) if self.recorded else None
        game = recorder.game if recorder else Game(setup, seed)
        apply = recorder.apply if recorder else game.apply
        moves = decisions = 0
        while not game.over:
            waiting = game.waiting()
            options = game.options(waiting[0]) if waiting else []
            if not options or moves == MAX_MOVES:
                problem = "the game does not end" if options else "nobody can move"
                raise Stuck(f"seed {seed}, Era {game.era}, after {moves} moves: {problem}")
            seat, key = waiting[0], options[0]
            if len(options) > 1:
                key = AGENTS[agents[seat]](game.view(seat), randoms[seat])
                decisions += 1
            try:
                apply(seat, key)
            except Exception as error:
                error.add_note(f"Seed {seed}, move {moves + 1}: seat {seat} chose {key!r}.")
                raise
            moves += 1
        seconds = time.process_time() - began
        totals = tuple(score.total for score in game.scores())
        names = [_participant(agent, seat) for seat, agent in enumerate(agents)]
        return Played(
            Result(seed, game.era, agents, totals, game.winners()),
            decisions,
            seconds,
            write_record(recorder.record(names)) if recorder else None,
        )

    def play_each(self, numbers: Sequence[int]) -> list[Played]:
        return [self.play(number) for number in numbers]

    def _seated(self, setup: Setup, number: int) -> tuple[str, ...]:
        """Who has each seat. The agents move on by one seat each game, and an automaton stays."""
        fixed = box_for(setup).automata
        return tuple(
            fixed.get(seat) or self.agents[(seat + number) % len(self.agents)]
            for seat in range(setup.players)
        )


def _participant(agent: str, seat: int) -> Participant:
    if automaton := automata().get(agent):
        return Participant(automaton.name)
    return Participant(f"{agent.title()} {seat + 1}")


def cores() -> int:
    """How many cores this process may use."""
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


def play_all(match: Match, games: int) -> Iterator[Played]:
    """Plays the games in order. The first ones show whether the rest are worth sharing out."""
    if games > 1 and cores() > 1 and SLOW_AGENTS.intersection(match.agents):
        yield from play_shared(match, range(games), 1, min(games, cores()))
        return
    spent = 0.0
    for number in range(games):
        played = match.play(number)
        yield played
        spent += played.cpu_seconds
        seconds_a_game, left = spent / (number + 1), range(number + 1, games)
        worth_sharing = seconds_a_game * len(left) > SECONDS_WORTH_SHARING
        if spent > SECONDS_A_BATCH and worth_sharing and cores() > 1:
            batch = max(1, int(SECONDS_A_BATCH / seconds_a_game))
            yield from play_shared(match, left, batch, cores())
            return


def play_shared(match: Match, numbers: range, batch: int, processes: int) -> Iterator[Played]:
    """Plays the games in other processes, `batch` at a time in each, and yields them in order."""
    # Imported here for a quick start.
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    batches = (range(n, min(n + batch, numbers.stop)) for n in numbers[::batch])
    # Spawned, since forking is unsafe beside the progress bar's thread. Ctrl-C is the parent's.
    pool = ProcessPoolExecutor(
        processes, get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_IGN)
    )
    try:
        # Only a few batches are out at once, so that memory stays flat however long the run.
        pending: deque[Future[list[Played]]] = deque()
        while True:
            for more in islice(batches, 4 * processes - len(pending)):
                pending.append(pool.submit(match.play_each, more))
            if not pending:
                return
            yield from pending.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)
