"""What a table is made of: its seats and options, a change to it, its posts and refusals."""
