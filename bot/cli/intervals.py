"""95% confidence intervals for what a run of games shows."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev

# The normal distribution's 97.5th percentile.
Z = 1.96
# Student's t for 1 to 4 degrees of freedom. A series does for more.
_FEW = (12.706, 4.303, 3.182, 2.776)


def share_interval(successes: float, trials: int) -> tuple[float, float]:
    """The interval of a share of successes: Wilson's, which stays sound near 0% and 100%."""
    share, prior = successes / trials, Z * Z / trials
    reach = Z * sqrt((share * (1 - share) + prior / 4) / trials)
    middle = share + prior / 2
    return max(0, (middle - reach) / (1 + prior)), min(1, (middle + reach) / (1 + prior))


def mean_interval(values: Sequence[float]) -> tuple[float, float] | None:
    """Student's interval of the mean of independent values, or None for a single value."""
    freedom = len(values) - 1
    if freedom < 1:
        return None
    t = _FEW[freedom - 1] if freedom <= len(_FEW) else Z + 2.37 / freedom + 3.3 / freedom**2
    mean, reach = fmean(values), t * stdev(values) / sqrt(len(values))
    return mean - reach, mean + reach


def share_text(successes: float, trials: int) -> str:
    """A share with its interval, as "75% (20 to 97)"."""
    low, high = share_interval(successes, trials)
    return f"{successes / trials:.0%} ({100 * low:.0f} to {100 * high:.0f})"


def mean_text(values: Sequence[float]) -> str:
    """A mean with its interval if it has one, as "52.0 (48.1 to 55.9)"."""
    mean = f"{fmean(values):.1f}"
    if (interval := mean_interval(values)) is None:
        return mean
    low, high = interval
    return f"{mean} ({low:.1f} to {high:.1f})"
