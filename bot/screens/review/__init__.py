"""Looking back at a finished game with the computer as a coach."""
