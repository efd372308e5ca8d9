"""Who sits at a table, and where: the lobby, hand-overs, pauses, ending and moving."""
