"""Limits on how often one person may ask for something, far above what play takes."""

from collections import Counter
from time import perf_counter

WINDOW_SECONDS = 5 * 60
MOST_PRESSES = 600
MOST_HINTS = 40
MOST_BATTLES = 60
MOST_SHARES = 10
# In an hour.
MOST_REPORTS = 5
# Discord asks for suggestions at every pause in typing.
MOST_SUGGESTIONS = 1500


class Pace:
    """Allows each person so many requests in the window that opens with their first."""

    def __init__(self, most: int, seconds: int = WINDOW_SECONDS) -> None:
        self._most, self._seconds = most, seconds
        # By user. The window that closes first comes first.
        self._closes_at: dict[int, float] = {}
        self._requests: Counter[int] = Counter()

    def seconds_to_wait(self, user_id: int) -> int:
        """Counts a request, and returns 0 if it may go ahead."""
        now = perf_counter()
        self._forget_closed_windows(now)
        closes_at = self._closes_at.setdefault(user_id, now + self._seconds)
        self._requests[user_id] += 1
        return 0 if self._requests[user_id] <= self._most else int(closes_at - now) + 1

    def _forget_closed_windows(self, now: float) -> None:
        while self._closes_at:
            user_id, closes_at = next(iter(self._closes_at.items()))
            if closes_at >= now:
                return
            del self._closes_at[user_id], self._requests[user_id]
