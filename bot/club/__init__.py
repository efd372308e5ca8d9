"""What a server does with its tables: finding people a game, and running a league."""
