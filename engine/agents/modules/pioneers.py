"""What the computer players know about Pioneers of New Earth."""

from collections import Counter
from functools import cached_property
from math import comb
from typing import Any

from engine.agents.evaluation.facts import ModuleReader
from engine.agents.evaluation.situation import Situation
from engine.agents.evaluation.terms import EXPECTED, Fact, Features, ladder
from engine.agents.heuristics.rating import Rating
from engine.agents.knowledge import ModuleKnowledge
from engine.model.goods import Goods
from engine.model.position import Position
from engine.model.state import Player
from engine.model.steps import Actor, Step
from engine.model.terms import TOP_MORALE, Good, Resource
from engine.modules.pieces import LoseBreakthrough
from engine.modules.pioneers.board import PIONEERS
from engine.modules.pioneers.rewards import AdvanceTimeTravel, FurtherAction, RebuildMetropolis
from engine.modules.pioneers.upgrading import SENSOR_VP, UpgradePower, UpgradeSensor, empty_slots
from engine.modules.pioneers.venturing import (
    SENSOR_POWER,
    Adventure,
    CommitToAdventure,
    GoAdventuring,
    OfferBenefit,
    adventure,
    adventures_of,
    cards_drawn,
    exosuit_power,
    next_slot_power,
)
from engine.rules import flow
from engine.rules.actions.construct import Construct
from engine.rules.anomalies import SealAnomaly
from engine.rules.effects import LoseWorker
from engine.rules.phases.scoring import ENDGAME_CARD_VP

# What a point of Power, and a second card to choose from, add to one Adventure.
POWER = 0.25
CHOICE = 0.8
# From this much Power on, nearly every Adventure succeeds.
AMPLE_POWER = 13
# What an Action that a card grants is taken to be worth, without working it out.
GRANTED_ACTION = 2.5


class PioneersRating(Rating):
    """Rules of thumb for Adventures, by their odds, and for upgrading toward them."""

    def rate(self, key: str, choice: Any) -> float:
        step, actor = self.position.stack[-1]
        match key.partition(":")[0], step:
            case "adventure", GoAdventuring():
                return self.venture(choice, step.price(self.position, actor, choice))
            case "attempt", CommitToAdventure():
                return self.attempt(adventure(self.position, choice), step.power)
            case "benefit", OfferBenefit():
                card = adventure(self.position, step.adventure)
                return self._higher_limit(card) if choice else 0
            case "upgrade", _:
                return self.upgrade(*choice)
            case "sensor", _:
                return self.sensor(choice)
            case "under", _:
                # The cards put back seldom come up again.
                return 0
            case "construct", RebuildMetropolis():
                # A building comes with a second one.
                return self.tile(choice) * (1.8 if choice in self.position.box.buildings else 1)
            case "seal", SealAnomaly(optional=True):
                return self.step(step, actor) + super().rate(key, choice) / 10
            case _:
                return super().rate(key, choice)

    def step(self, step: Step, actor: Actor) -> float:
        position, player = self.position, self.player
        match step:
            case GoAdventuring(further=True) | FurtherAction():
                return GRANTED_ACTION
            case GoAdventuring():
                decks = step.options(position, actor).values()
                return max(self.venture(deck, step.price(position, actor, deck)) for deck in decks)
            case UpgradePower():
                return max(self.upgrade(*slot) for slot in step.options(position, actor).values())
            case UpgradeSensor():
                return max(map(self.sensor, step.options(position, actor).values()))
            case AdvanceTimeTravel():
                track = self.board.time_travel_vp[player.time_travel :][: step.steps + 1]
                return track[-1] - track[0] + step.steps * self.stake("time_travel")
            case RebuildMetropolis():
                return 1.5 * max(map(self.tile, step.options(position, actor).values()), default=0)
            case Construct(free=True):
                return max(map(self.tile, step.options(position, actor).values()), default=0)
            case LoseBreakthrough():
                return -min(map(self.parting_with, player.breakthroughs), default=0)
            case LoseWorker() if not self.active + self.tired:
                return 0
            case SealAnomaly(optional=True) if not player.anomalies:
                return 0
            case _:
                return super().step(step, actor)

    # Adventures.

    @cached_property
    def power(self) -> int:
        return exosuit_power(self.position, self.seat)

    @cached_property
    def _prospects(self) -> dict[int, float]:
        """A cache of `_best_draw` by deck, which is asked again for every Worker."""
        return {}

    def venture(self, deck: int, price: Goods) -> float:
        """The worth of paying to draw from a deck."""
        if deck not in self._prospects:
            self._prospects[deck] = self._best_draw(deck)
        return self._prospects[deck] + self.change(pay=price)

    def _best_draw(self, name: int) -> float:
        """The mean worth of the best of the cards that would be drawn."""
        position = self.position
        deck, draws = PIONEERS.state(position).deck(name), cards_drawn(position, self.seat)
        cards = deck.unseen if len(deck.unseen) >= draws else deck.cards[:draws]
        draws = min(draws, len(cards))
        power = self.power + next_slot_power(position)
        worths = sorted(self.attempt(adventure(position, card), power) for card in cards)
        # A card is the best of the hand when all the others come from those below it.
        hands = sum(worth * comb(below, draws - 1) for below, worth in enumerate(worths))
        return hands / comb(len(cards), draws)

    def attempt(self, card: Adventure, power: int) -> float:
        """The worth of rolling for a card with this much Power."""
        die, actor = PIONEERS.numbers(self.position.box).adventure_die, Actor(self.seat)
        chance = sum(power + face >= card.power for face in die) / len(die)
        worth = 0.0
        if chance > 0:
            reward = sum(self.step(step, actor) for step in card.success)
            worth += chance * (reward + self._keeping(card))
        if chance < 1:
            worth += (1 - chance) * sum(self.step(step, actor) for step in card.failure)
        return worth

    def _keeping(self, card: Adventure) -> float:
        """What a card is worth once it lies beside the Player board."""
        worth = self.stake(card.kind) + self.more_power(card.lasting_power)
        if self.state.endgame_cards:
            worth += 2.8 * card.extra_endgame_cards
        worth += card.top_morale_vp * _chance_of_top_morale(self.player)
        limit = self._higher_limit(card)
        worth += max(0, limit) if card.if_declined else limit
        worth += (0.2 * card.passives.extra_purified) * self.eras_left
        if card.action:
            worth += max(0.3, self.action(card.action, Actor(self.seat))) * (self.eras_left + 1)
        return worth

    def _higher_limit(self, card: Adventure) -> float:
        """What putting off Anomalies is worth. It is a loss to whoever needs one to evacuate."""
        what, needed = self.condition or ("", 0)
        if what == "anomalies" and self.count("anomalies") < needed:
            return -card.passives.extra_paradoxes
        return card.passives.extra_paradoxes * max(0.1, 0.4 * self.eras_left)

    # Upgrades.

    @cached_property
    def outings(self) -> float:
        """How many more Adventures to expect."""
        return self.eras_left + 0.4 * min(2, self.player.exosuits)

    def more_power(self, gained: int) -> float:
        return POWER * self.outings * max(0, min(gained, AMPLE_POWER - self.power))

    def upgrade(self, slot: int, resource: Resource) -> float:
        gained = empty_slots(self.position, self.seat)[slot].power
        return self.more_power(gained) + self.change(pay=((resource, 1),))

    def sensor(self, tile: str) -> float:
        power = SENSOR_POWER.get(self.player.path)
        worth = self.more_power(power) if power else SENSOR_VP
        worth += CHOICE * self.outings / cards_drawn(self.position, self.seat)
        return worth - self.parting_with(tile)

    @cached_property
    def uses(self) -> Counter[Good]:
        slots = empty_slots(self.position, self.seat).values() if self.outings > 2 else ()
        return super().uses + Counter(slot.takes for slot in slots)


class PioneersReader(ModuleReader):
    """Adds Power, Sensors and the Adventure cards that score at the end to the evaluation."""

    def facts(self, now: Situation, eras_left: float) -> list[Fact]:
        position, player = now.position, now.player
        cards = adventures_of(position, self.seat)
        bonus = sum(card.top_morale_vp for card in cards) * _chance_of_top_morale(player)
        if position.state.endgame_cards:
            bonus += ENDGAME_CARD_VP * sum(card.extra_endgame_cards for card in cards)
        power, slot = exosuit_power(position, self.seat), next_slot_power(position)
        return [(pioneer_features, power, slot, len(player.installed), min(2, now.exosuits), bonus)]


def _chance_of_top_morale(player: Player) -> float:
    return 0.6 ** (TOP_MORALE - player.morale)


def pioneer_features(power: int, slot: int, sensors: int, exosuits: int, bonus: float) -> Features:
    """A seat's readiness for Adventures. `slot` is the Power that the next free slot adds."""
    yield EXPECTED, bonus
    yield from ladder("power", power, 2, 4, 7, 10)
    yield from ladder("sensors", sensors, 1, 2)
    yield "power:now", exosuits * max(0, min(12, power + slot)) / 10


def _worth_of_benefit(position: Position, seat: int) -> dict[str, float]:
    """The rule of thumb for an optional benefit, on which the evaluation was not fitted."""
    if not isinstance(position.stack[-1][0], OfferBenefit):
        return {}
    rating, options = PioneersRating(position, seat), flow.options_for(position, seat)
    return {key: rating.rate(key, choice) for key, choice in options.items()}


KNOWLEDGE = ModuleKnowledge(
    name=PIONEERS.name,
    rating=PioneersRating,
    reader=PioneersReader,
    unseen_worth=_worth_of_benefit,
    gambles={"adventure": "adventure"},
    distinct_actions=("adventure",),
    topics=("adventure",),
)
