"""Learning the game: the help, the rules and the tutorial."""
