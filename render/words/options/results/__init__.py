"""What applying an option does, in words: its account, its course and any caution."""
