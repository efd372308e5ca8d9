"""The review of a finished game: its course, one seat's costliest and best decisions, its luck."""

from engine.agents.review.replaying import Unreviewable, reviewable_seats, view_before
from engine.agents.review.results import Moment, Point, Review
from engine.agents.review.work import Progress, advance, begin, review

__all__ = [
    "Moment",
    "Point",
    "Progress",
    "Review",
    "Unreviewable",
    "advance",
    "begin",
    "review",
    "reviewable_seats",
    "view_before",
]
