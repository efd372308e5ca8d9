"""What a server has besides its tables: open games, settings, the ladder, leagues, referees."""
