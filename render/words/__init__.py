"""Everything that a player reads. Importing any part of it hands the modules' words to the core."""

from render.words import hooks, modules

hooks.WORDS.add(*modules.BUILT_IN)
