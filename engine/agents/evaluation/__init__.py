"""The fitted evaluation: the final score that a seat can expect from a position."""
