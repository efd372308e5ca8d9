"""The Adventure Action: a Power slot and a deck, then a card, and only then the die."""

from fractions import Fraction

from engine.events import SeatEvent
from engine.model.box import Box
from engine.model.goods import Goods, goods
from engine.model.kinds import Card
from engine.model.manifest import without
from engine.model.position import Position
from engine.model.steps import Actor, Decision, Effect, Step
from engine.model.terms import Obstacle
from engine.modules.pioneers.board import DECK_WATER, NO_SLOT_POWER, PIONEERS, Deck
from engine.rules.actions.performing import further_action
from engine.rules.holdings import after_rebate, can_pay, pay

# Harmony's sensors give this much Power each, in place of VP.
SENSOR_POWER = {"harmony": 2}


class Adventure(Card, frozen=True, kw_only=True):
    """An Adventure card: the Power that it takes, and what success and failure bring.

    A lasting reward is an action, a passive or one of the three fields after `failure`.
    """

    kind: str = "adventures"
    power: int
    success: tuple[Step, ...] = ()
    failure: tuple[Step, ...]
    lasting_power: int = 0
    top_morale_vp: int = 0
    extra_endgame_cards: int = 0
    # For a lasting reward that a player may not want: the card that they keep if they decline it.
    if_declined: str = ""

    @property
    def deck(self) -> int:
        return max(deck for deck in DECK_WATER if deck <= self.power)


class AdventureBegun(SeatEvent, frozen=True):
    deck: int
    # With the Power slot's.
    power: int
    slot_power: int


class AdventuresDrawn(SeatEvent, frozen=True):
    adventures: tuple[str, ...]


class AdventureRolled(SeatEvent, frozen=True):
    adventure: str
    power: int
    rolled: int
    needed: int

    @property
    def succeeded(self) -> bool:
        return self.power + self.rolled >= self.needed


class BenefitChosen(SeatEvent, frozen=True):
    """A player took or declined the lasting benefit of an Adventure that they succeeded in."""

    adventure: str
    taken: bool


def adventure(position: Position, card: str) -> Adventure:
    """The Adventure card with this id."""
    found = position.box.cards[card]
    assert isinstance(found, Adventure)
    return found


def printed_adventures(box: Box) -> list[Adventure]:
    """The cards of the two decks, which are all but those that stand for a declined one."""
    cards = [card for card in box.cards.values() if isinstance(card, Adventure)]
    declined = {card.if_declined for card in cards}
    return [card for card in cards if card.id not in declined]


def adventures_of(position: Position, seat: int) -> list[Adventure]:
    """The Adventures that a player has succeeded in."""
    cards = map(position.box.cards.__getitem__, position.players[seat].cards)
    return [card for card in cards if isinstance(card, Adventure)]


def exosuit_power(position: Position, seat: int) -> int:
    """A player's lasting Power, without a Power slot or the die."""
    player = position.players[seat]
    board = PIONEERS.numbers(position.box).board_of(player.path)
    return (
        board.base_power
        + sum(board.slots[slot].power for slot in PIONEERS.state(position).upgrades[seat])
        + SENSOR_POWER.get(player.path, 0) * len(player.installed)
        + sum(card.lasting_power for card in adventures_of(position, seat))
    )


def next_slot_power(position: Position) -> int:
    """What the topmost free Power slot adds to the next Adventure."""
    free = PIONEERS.numbers(position.box).power_slots[len(PIONEERS.state(position).markers) :]
    return free[0] if free else NO_SLOT_POWER


def cards_drawn(position: Position, seat: int) -> int:
    """How many cards a player draws to choose an Adventure from."""
    return 1 + len(position.players[seat].installed)


def chance_of_success(position: Position, power: int, card: str) -> Fraction:
    die, needed = PIONEERS.numbers(position.box).adventure_die, adventure(position, card).power
    return Fraction(sum(power + face >= needed for face in die), len(die))


def _set_deck(position: Position, deck: Deck) -> None:
    decks = PIONEERS.state(position).decks
    PIONEERS.update(position, decks=tuple(deck if d.name == deck.name else d for d in decks))


def _draw(position: Position, name: int) -> str:
    deck = PIONEERS.state(position).deck(name)
    card = position.draw(f"adventure_{name}", deck.unseen) if deck.unseen else deck.under[0]
    _set_deck(position, Deck(name, without(deck.unseen, card), without(deck.under, card)))
    return card


def take_power_slot(position: Position, seat: int) -> int:
    """Puts a seat's marker on the topmost free Power slot, and returns what that adds."""
    slot_power, markers = next_slot_power(position), PIONEERS.state(position).markers
    if len(markers) < len(PIONEERS.numbers(position.box).power_slots):
        PIONEERS.update(position, markers=(*markers, seat))
    return slot_power


def draw_adventures(position: Position, seat: int, deck: int, count: int) -> tuple[str, ...]:
    """Draws so many cards from a deck, or all that it has."""
    count = min(count, len(PIONEERS.state(position).deck(deck).cards))
    drawn = tuple(_draw(position, deck) for _ in range(count))
    position.emit(AdventuresDrawn(seat, drawn))
    return drawn


def put_under(position: Position, card: str) -> None:
    name = adventure(position, card).deck
    deck = PIONEERS.state(position).deck(name)
    _set_deck(position, Deck(name, deck.unseen, (*deck.under, card)))


class GoAdventuring(Decision[int], frozen=True):
    """The Adventure Action: chooses a deck, takes a Power slot and draws the cards."""

    # A further Action that a card grants, which may be declined.
    further: bool = False

    def obstacle(self, position: Position, actor: Actor) -> Obstacle | None:
        if not any(deck.cards for deck in PIONEERS.state(position).decks):
            return "no_card"
        return None if self.options(position, actor) else "cannot_pay"

    def options(self, position: Position, actor: Actor) -> dict[str, int]:
        player = position.players[actor.seat]
        return {
            f"adventure:{deck.name}": deck.name
            for deck in PIONEERS.state(position).decks
            if deck.cards and can_pay(player, self.price(position, actor, deck.name))
        }

    def price(self, position: Position, actor: Actor, deck: int) -> Goods:
        payer = further_action(position, actor) if self.further else actor
        return after_rebate(goods(water=DECK_WATER[deck]), payer)

    def choose(self, position: Position, actor: Actor, choice: int) -> None:
        seat, slot_power = actor.seat, take_power_slot(position, actor.seat)
        power = exosuit_power(position, seat) + slot_power
        position.emit(AdventureBegun(seat, choice, power, slot_power))
        pay(position, seat, self.price(position, actor, choice))
        drawn = draw_adventures(position, seat, choice, cards_drawn(position, seat))
        position.push(Actor(seat), CommitToAdventure(drawn, power))

    def may_skip(self) -> bool:
        return self.further


class CommitToAdventure(Decision[str], frozen=True):
    """Chooses which of the drawn cards to attempt."""

    adventures: tuple[str, ...]
    power: int

    def options(self, position: Position, actor: Actor) -> dict[str, str]:
        return {f"attempt:{card}": card for card in self.adventures}

    def choose(self, position: Position, actor: Actor, choice: str) -> None:
        rest = without(self.adventures, choice)
        position.push(actor, PutAdventuresUnder(rest), RollForAdventure(choice, self.power))


class PutAdventuresUnder(Decision[str], frozen=True):
    """Returns the other drawn cards under their deck.

    They go one at a time, so that the first put back is the first to come up again.
    """

    adventures: tuple[str, ...]

    def options(self, position: Position, actor: Actor) -> dict[str, str]:
        return {f"under:{card}": card for card in self.adventures}

    def choose(self, position: Position, actor: Actor, choice: str) -> None:
        put_under(position, choice)
        position.push(actor, PutAdventuresUnder(without(self.adventures, choice)))


class RollForAdventure(Effect, frozen=True):
    """Rolls the die for an Adventure, and starts its reward or its penalty."""

    adventure: str
    power: int

    def run(self, position: Position, actor: Actor) -> None:
        card = adventure(position, self.adventure)
        die = PIONEERS.numbers(position.box).adventure_die
        face = position.roll("adventure_die", actor.seat, die)
        rolled = AdventureRolled(actor.seat, card.id, self.power, face, card.power)
        position.emit(rolled)
        if rolled.succeeded:
            position.players[actor.seat].cards += (card.id,)
            if card.if_declined:
                position.push(actor, OfferBenefit(card.id))
        else:
            put_under(position, card.id)
        position.push(actor, *(card.success if rolled.succeeded else card.failure))


class OfferBenefit(Decision[bool], frozen=True):
    """Takes or declines a card's lasting benefit, for good. The success counts either way."""

    adventure: str

    def options(self, position: Position, actor: Actor) -> dict[str, bool]:
        return {"benefit:take": True, "benefit:decline": False}

    def choose(self, position: Position, actor: Actor, choice: bool) -> None:
        if not choice:
            player, card = position.players[actor.seat], adventure(position, self.adventure)
            player.cards = (*without(player.cards, card.id), card.if_declined)
        position.emit(BenefitChosen(actor.seat, self.adventure, choice))


class ClearPowerSlots(Effect, frozen=True):
    """Takes the markers off the Power slots, at Clean up."""

    def run(self, position: Position, actor: Actor) -> None:
        PIONEERS.update(position, markers=())
