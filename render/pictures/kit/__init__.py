"""Drawing tools that know nothing of the game: a canvas, colours, fonts and icons."""
