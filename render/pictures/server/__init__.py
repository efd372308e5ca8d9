"""Pictures about a server's players, and not about one game."""
