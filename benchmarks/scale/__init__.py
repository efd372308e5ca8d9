"""The bot at its usual size and at ten times that."""
