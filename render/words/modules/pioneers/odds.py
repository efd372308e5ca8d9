"""A player's chances with a deck, before anything is drawn."""

from fractions import Fraction
from math import comb

from engine.model.position import Position
from engine.modules.pioneers.board import PIONEERS
from engine.modules.pioneers.venturing import (
    adventure,
    cards_drawn,
    chance_of_success,
    exosuit_power,
    next_slot_power,
)


def power_now(position: Position, seat: int) -> int:
    """A player's Power with the Power slot that their next Adventure would take."""
    return exosuit_power(position, seat) + next_slot_power(position)


def deck_chance(position: Position, seat: int, name: int) -> Fraction:
    """The chance of success for a player who attempts the easiest card drawn from a deck.

    The deck must hold a card.
    """
    deck, draws = PIONEERS.state(position).deck(name), cards_drawn(position, seat)
    power, unseen = power_now(position, seat), len(deck.unseen)
    if draws >= unseen:
        return max(chance_of_success(position, power, card) for card in deck.cards[:draws])
    easiest_first = sorted(deck.unseen, key=lambda card: adventure(position, card).power)
    # A card is the easiest of a hand whose other cards all come after it.
    hands = (
        comb(unseen - 1 - rank, draws - 1) * chance_of_success(position, power, card)
        for rank, card in enumerate(easiest_first)
    )
    return sum(hands, Fraction()) / comb(unseen, draws)
