"""A game in a channel: seats, moves and what must be sent. It knows no rule and no Discord."""
