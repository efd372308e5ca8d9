"""Questions and their options in words, and reading what a player typed back into one."""
