"""How long to wait before trying again something that keeps failing."""

from dataclasses import dataclass

# No pause is doubled more often than this, which keeps the numbers small.
_MOST_DOUBLINGS = 32


@dataclass(frozen=True)
class BackOff:
    """Pauses, in seconds, that double with each failure in a row up to a limit."""

    first: float
    longest: float

    def pause(self, earlier_failures: int) -> float:
        """The pause after a failure that had so many just before it."""
        return min(self.first * (1 << min(earlier_failures, _MOST_DOUBLINGS)), self.longest)
