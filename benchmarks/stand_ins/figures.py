"""A measured figure and its bounds."""

from collections.abc import Iterable
from math import inf, nan
from statistics import fmean
from typing import NamedTuple


class Figure(NamedTuple):
    """A measured value and its bounds. One without bounds is only reported."""

    name: str
    value: float
    low: float = -inf
    high: float = inf

    @property
    def missed(self) -> bool:
        return self.bounded and not self.low <= self.value <= self.high

    @property
    def bounded(self) -> bool:
        return (self.low, self.high) != (-inf, inf)

    def __str__(self) -> str:
        limits = (("at least", self.low), ("at most", self.high))
        bounds = ", ".join(f"{word} {limit:g}" for word, limit in limits if abs(limit) < inf)
        verdict = "  MISSED" if self.missed else ""
        return f"  {self.name:<62}{self.value:7.2f}  {bounds}{verdict}".rstrip()


def mean(values: Iterable[float]) -> float:
    """The mean, or for no values NaN, which misses any bound."""
    listed = list(values)
    return fmean(listed) if listed else nan


def percent(values: Iterable[float]) -> float:
    return 100 * mean(values)


def report(title: str, figures: Iterable[Figure]) -> int:
    """Prints the figures, and returns how many miss their bounds."""
    listed = list(figures)
    print(title, *listed, sep="\n", flush=True)
    return sum(figure.missed for figure in listed)
