"""Games that count for nothing: private copies of a real one, and the tutorial."""
