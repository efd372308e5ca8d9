"""Everything that a player reads."""
