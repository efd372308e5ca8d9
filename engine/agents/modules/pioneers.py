"""Rules of thumb for Pioneers of New Earth: Adventures by their odds, and upgrading for them."""

from collections import Counter
from functools import cached_property
from math import comb
from typing import Any

from engine.agents.heuristics.rating import Rating
from engine.model.goods import Goods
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
    adventure,
    cards_drawn,
    exosuit_power,
    next_slot_power,
)
from engine.rules.actions.anomalies import SealAnomaly
from engine.rules.actions.construct import Construct
from engine.rules.effects import LoseWorker

# What a point of Power, and a second card to choose from, add to one Adventure.
POWER = 0.25
CHOICE = 0.8
# From this much Power on, nearly every Adventure succeeds.
AMPLE_POWER = 13
# What an Action that a card grants is taken to be worth, without working it out.
GRANTED_ACTION = 2.5


class PioneersRating(Rating):
    def rate(self, key: str, choice: Any) -> float:
        step, actor = self.position.stack[-1]
        match key.partition(":")[0], step:
            case "adventure", GoAdventuring():
                return self.venture(choice, step.price(self.position, actor, choice))
            case "attempt", CommitToAdventure():
                return self.attempt(adventure(self.position, choice), step.power)
            case "upgrade", _:
                return self.upgrade(*choice)
            case "sensor", _:
                return self.sensor(choice)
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
        """By deck, filled in when asked: every Worker and every turn's option would repeat it."""
        return {}

    def venture(self, deck: int, price: Goods) -> float:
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
        worth = self.stake(card.kind) + self.more_power(card.lasting_power)
        worth += 2.8 * card.extra_endgame_cards
        worth += card.top_morale_vp * 0.6 ** (TOP_MORALE - self.player.morale)
        worth += (0.4 * card.passives.extra_paradoxes) * self.eras_left
        worth += (0.2 * card.passives.extra_purified) * self.eras_left
        if card.action:
            worth += max(0.3, self.action(card.action, Actor(self.seat))) * (self.eras_left + 1)
        return worth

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
