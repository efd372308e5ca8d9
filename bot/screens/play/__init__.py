"""Taking a turn: the panel, moves, undo, hints, the queue, notes and private copies."""
