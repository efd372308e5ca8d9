"""The describers of the base game's options, by where in the game they are met."""
