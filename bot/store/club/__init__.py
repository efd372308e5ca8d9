"""What a server keeps besides its games: settings, ratings, wishes, leagues and bulletins."""
