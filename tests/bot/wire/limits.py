"""Discord's rate limits: the headers on each answer, and a 429 once an allowance is spent."""

import time
from dataclasses import dataclass
from hashlib import sha256

# Requests and seconds, by method and route. Discord publishes only the global one. The long ones
# are as people have seen them, and the short ones are quicker than Discord's, to save time.
GLOBAL = (50, 1)
USUAL = (5, 0.5)
ROUTES = {
    "POST threads": (50, 300),
    "POST emojis": (50, 300),
}


@dataclass
class Window:
    limit: int
    ends: float
    used: int = 0

    @property
    def seconds_left(self):
        return max(round(self.ends - time.monotonic(), 3), 0.001)


class Limits:
    def __init__(self):
        self.routes = dict(ROUTES)
        self.refused = 0
        self._windows = {}

    def _window(self, key, limit, seconds):
        now = time.monotonic()
        if key not in self._windows or self._windows[key].ends <= now:
            self._windows[key] = Window(limit, now + seconds)
        return self._windows[key]

    def take(self, method, route, channel):
        """Counts a request. Returns its answer's headers, and the body of a 429 if it gets one."""
        allowance = self.routes.get(f"{method} {route.rpartition('/')[2]}", USUAL)
        bucket = sha256(f"{method} {route}".encode()).hexdigest()[:32]
        overall, own = self._window("global", *GLOBAL), self._window((bucket, channel), *allowance)
        if overall.used >= overall.limit:
            headers = {"X-RateLimit-Global": "true", "X-RateLimit-Scope": "global"}
            return self._refusal(overall, headers, is_global=True)
        overall.used += 1
        own.used += 1
        headers = {
            "X-RateLimit-Bucket": bucket,
            "X-RateLimit-Limit": str(own.limit),
            "X-RateLimit-Remaining": str(max(own.limit - own.used, 0)),
            "X-RateLimit-Reset": f"{time.time() + own.seconds_left:.3f}",
            "X-RateLimit-Reset-After": str(own.seconds_left),
        }
        if own.used > own.limit:
            return self._refusal(own, headers | {"X-RateLimit-Scope": "user"}, is_global=False)
        return headers, None

    def _refusal(self, window, headers, *, is_global):
        self.refused += 1
        wait = window.seconds_left
        body = {"message": "You are being rate limited.", "retry_after": wait, "global": is_global}
        return headers | {"Via": "1.1 google", "Retry-After": str(int(wait) + 1)}, body
