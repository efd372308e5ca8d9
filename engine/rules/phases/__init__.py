"""Setup, the six phases of an Era, and scoring."""
