"""How play goes on at a table: turns, queued moves, undo, votes, reminders and computers."""
