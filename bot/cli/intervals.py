"""95% confidence intervals for what a run of games shows."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev

Z = 1.96
# Student's t for 1 to 4 degrees of freedom. A series does for more.
_FEW = (12.706, 4.303, 3.182, 2.776)


def share_interval(successes: float, trials: int) -> tuple[float, float]:
    """Wilson's, which stays sound near 0% and 100%."""
    share, prior = successes / trials, Z * Z / trials
    reach = Z * sqrt((share * (1 - share) + prior / 4) / trials)
    middle = share + prior / 2
    return max(0, (middle - reach) / (1 + prior)), min(1, (middle + reach) / (1 + prior))


def mean_interval(values: Sequence[float]) -> tuple[float, float] | None:
    """Of independent values; None for a single one."""
    freedom = len(values) - 1
    if freedom < 1:
        return None
    t = _FEW[freedom - 1] if freedom <= len(_FEW) else Z + 2.37 / freedom + 3.3 / freedom**2
    mean, reach = fmean(values), t * stdev(values) / sqrt(len(values))
    return mean - reach, mean + reach


def share_text(successes: float, trials: int) -> str:
    low, high = share_interval(successes, trials)
    return f"{successes / trials:.0%} ({100 * low:.0f} to {100 * high:.0f})"


def mean_text(values: Sequence[float]) -> str:
    interval = mean_interval(values)
    return f"{fmean(values):.1f}" + (" ({:.1f} to {:.1f})".format(*interval) if interval else "")
