"""Processes for long calculations, so that the bot keeps answering.

The standard library's pool cannot stop one that hangs, and leaves orphans after a `kill -9`.
These are killed at a time limit, and leave by themselves when their pipe closes.
"""

import asyncio
import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from time import perf_counter
from typing import Any, ParamSpec, TypeVar

from bot.host.tracebacks import without_text

P = ParamSpec("P")
T = TypeVar("T")


class WorkFailed(Exception):
    """A job gave no result: its function raised, or its process died or ran out of time."""


class Workers:
    """A pool of `count` processes, each of which gets `seconds` for a job.

    They start when first needed, and one that has died is replaced.
    """

    def __init__(self, count: int, *, seconds: float, niceness: int = 0) -> None:
        self.count = count
        self._seconds = seconds
        self._niceness = niceness
        # Each thread talks to a process of its own.
        self._threads = ThreadPoolExecutor(count, "worker")
        self._processes: dict[int, subprocess.Popen[bytes]] = {}
        self._closed = False
        self._last_used = perf_counter()

    @property
    def pids(self) -> list[int]:
        return [process.pid for process in list(self._processes.values())]

    async def run(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Calls the function in a worker and returns its result. Raises `WorkFailed`.

        The function must be importable by its name, and its arguments picklable.
        """
        job = pickle.dumps((function, args, kwargs))
        self._last_used = perf_counter()
        worked, outcome = await asyncio.get_running_loop().run_in_executor(
            self._threads, self._ask, job
        )
        self._last_used = perf_counter()
        if not worked:
            raise WorkFailed(outcome)
        result: T = outcome
        return result

    def dismiss_if_idle_for(self, seconds: float) -> None:
        """Ends the processes if they have had no job for so long. The next job starts one anew."""
        # Any job would have met its limit by then, so no thread is using a process.
        if perf_counter() - self._last_used > self._seconds + seconds:
            self._bury_all()

    def retire(self) -> None:
        """Closes the pool in the background, once it has done the jobs that it was given."""

        def finish() -> None:
            self._threads.shutdown()
            self._bury_all()

        threading.Thread(target=finish).start()

    def close(self) -> None:
        self._closed = True
        self._threads.shutdown(wait=False, cancel_futures=True)
        for process in list(self._processes.values()):
            process.kill()
        self._threads.shutdown()
        self._bury_all()

    def _bury_all(self) -> None:
        while self._processes:
            _bury(self._processes.popitem()[1])

    def _own_process(self) -> subprocess.Popen[bytes]:
        """The calling thread's process, which is started if it has none that lives."""
        me = threading.get_ident()
        if me in self._processes and self._processes[me].poll() is not None:
            _bury(self._processes.pop(me))
        if me not in self._processes:
            environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
            self._processes[me] = subprocess.Popen(
                [sys.executable, "-P", "-m", __name__, str(self._niceness)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env={k: v for k, v in environment.items() if k.upper() != "DISCORD_TOKEN"},
                # Out of reach of the terminal's Ctrl+C: the bot stops them itself.
                start_new_session=True,
            )
        if self._closed:
            self._processes[me].kill()
        return self._processes[me]

    def _ask(self, job: bytes) -> tuple[bool, Any]:
        """Has the job done. Returns True and its result, or False and what went wrong."""
        try:
            process = self._own_process()
        except OSError as error:
            return False, f"no process could be started: {error}"
        assert process.stdin and process.stdout
        out_of_time = threading.Event()

        def give_up() -> None:
            # First, since the reader may see the pipe close before `kill` returns.
            out_of_time.set()
            process.kill()

        limit = threading.Timer(self._seconds, give_up)
        limit.start()
        try:
            process.stdin.write(job)
            process.stdin.flush()
            answer: tuple[bool, Any] = pickle.load(process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            late = out_of_time.is_set()
            _bury(self._processes.pop(threading.get_ident()))
            return False, f"no answer in {self._seconds} s" if late else "its process died"
        finally:
            limit.cancel()
        return answer


def _bury(process: subprocess.Popen[bytes]) -> None:
    """Kills a process, closes its pipes and waits for it to end."""
    process.kill()
    with suppress(OSError), process:
        pass


def _serve(niceness: int) -> None:
    """A worker's life: answers the pickled jobs on standard input until that closes."""
    # A service manager signals every process at once, and the bot would see that as a crash.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    jobs, answers = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr
    with suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            function, args, kwargs = pickle.load(jobs)
            try:
                answer = True, function(*args, **kwargs)
            except Exception as error:
                answer = False, f"it raised\n{without_text(error)}"
            pickle.dump(answer, answers)
            answers.flush()
    # At once, since flushing to a bot that is gone would print an error.
    os._exit(0)


if __name__ == "__main__":
    _serve(int(sys.argv[1]))
