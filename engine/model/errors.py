"""What the engine raises."""


class IllegalMove(ValueError):
    """The option is not one of the seat's. The game is unchanged."""


class Unreadable(ValueError):
    """The bytes are not a saved game or record that this release can open."""
