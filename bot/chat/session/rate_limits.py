"""Bounding how long discord.py waits: for an answer, and for a rate limit to pass."""

from functools import partial

import aiohttp
import discord
from discord.http import HTTPClient, Ratelimit

# Short enough that Discord still knows the nonce when a message is sent again.
REQUEST_SECONDS = 30.0
# A longer one is raised as `RateLimited`, and waited out in the outbox.
LONGEST_RATE_LIMIT_SECONDS = 30.0


class Bucket(Ratelimit):
    """A route's allowance of requests, which raises `RateLimited` only once it is spent.

    discord.py's own raises whenever the allowance is renewed later than it may wait, however many
    requests remain. So this one hides a distant renewal from it.
    """

    def __init__(self) -> None:
        super().__init__(max_ratelimit_timeout=None)
        self._spent_until = 0.0

    def update(self, response: aiohttp.ClientResponse, *, use_clock: bool = False) -> None:
        super().update(response, use_clock=use_clock)
        if self.reset_after > LONGEST_RATE_LIMIT_SECONDS:
            if response.headers["X-RateLimit-Remaining"] == "0":
                self._spent_until = self._loop.time() + self.reset_after
            self.reset_after, self.expires = 0.0, None

    async def acquire(self) -> None:
        if (wait := self._spent_until - self._loop.time()) > 0:
            raise discord.RateLimited(wait)
        await super().acquire()


def limit_waits(http: HTTPClient) -> None:
    """Shortens discord.py's waits: five minutes for an answer, and out any rate limit at all."""

    def bucket_for(key: str) -> Ratelimit:
        if key not in http._buckets:
            http._try_clear_expired_ratelimits()
            http._buckets[key] = Bucket()
        return http._buckets[key]

    http.get_ratelimit = bucket_for  # type: ignore[method-assign]
    http.max_ratelimit_timeout = LONGEST_RATE_LIMIT_SECONDS
    # Not asyncio.timeout: cancelled during a global rate limit, discord.py never sends again.
    timeout = aiohttp.ClientTimeout(total=REQUEST_SECONDS)
    http.request = partial(http.request, timeout=timeout)  # type: ignore[method-assign]
