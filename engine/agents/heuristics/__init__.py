"""Rules of thumb: what things, Actions and options are worth, with no search."""
