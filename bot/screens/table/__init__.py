"""Running a table: the lobby, its options, seats, pauses and the channel's notices."""
