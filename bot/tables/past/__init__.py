"""Reading a table's past: its history, its record and statistics across games."""
