"""What belongs to a person and not to one game: their settings, games, results and data."""
