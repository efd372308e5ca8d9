"""The Chronobot's part in each phase."""

from engine.events import Passed, PoweredUp
from engine.model.goods import goods
from engine.model.manifest import with_item
from engine.model.position import Position
from engine.model.steps import Actor, Effect
from engine.modules.automata.events import BotFailed, BotRolled, BotTokenMoved
from engine.modules.automata.terms import SEAT
from engine.modules.chronobot.actions import ACTIONS, time_travel
from engine.modules.chronobot.board import CHRONOBOT
from engine.rules.exosuits import working_slots
from engine.rules.holdings import gain

FEWEST_TURNS = 3


class BotPowersUp(Effect, frozen=True):
    """Powers an Exosuit on every working slot, for nothing."""

    def run(self, position: Position, actor: Actor) -> None:
        count = position.players[SEAT].exosuits = len(working_slots(position, SEAT))
        CHRONOBOT.update(position, turns_this_era=0)
        position.emit(PoweredUp(SEAT, count))


class BotTurn(Effect, frozen=True):
    """Its turn: it rolls for an Action, or passes.

    It passes when out of Exosuits, or when the player has passed and it has had three turns.
    """

    def run(self, position: Position, actor: Actor) -> None:
        bot, turns = position.players[SEAT], CHRONOBOT.state(position).turns_this_era
        left_alone = all(position.players[seat].passed for seat in position.choosers())
        if bot.exosuits and not (left_alone and turns >= FEWEST_TURNS):
            CHRONOBOT.update(position, turns_this_era=turns + 1)
            _roll_and_act(position)
            return
        if not left_alone:
            time_travel(position)
        bot.passed = True
        position.emit(Passed(SEAT))


def _roll_and_act(position: Position) -> None:
    numbers = CHRONOBOT.numbers(position.box)
    token = position.roll("chronobot_die", SEAT, numbers.die)
    action = numbers.place(CHRONOBOT.state(position).places[token - 1]).action
    position.emit(BotRolled(SEAT, token, action))
    if why := ACTIONS[action](position):
        position.emit(BotFailed(SEAT, why))
        beginner = "chronobot-beginner" in position.state.setup.modules
        gain(position, SEAT, goods(water=2, vp=0 if beginner else 1))
    _advance(position, token)


def _advance(position: Position, token: int) -> None:
    """Moves a token along its arrow. Of three on one position, the highest moves on in turn."""
    numbers = CHRONOBOT.numbers(position.box)
    # Bounded, since a host's own board might send three tokens round for ever.
    for pushes in range(len(numbers.positions)):
        places = CHRONOBOT.state(position).places
        place = numbers.place(numbers.place(places[token - 1]).next)
        places = with_item(places, token - 1, place.id)
        CHRONOBOT.update(position, places=places)
        position.emit(BotTokenMoved(SEAT, token, place.id, place.action, pushed=pushes > 0))
        crowd = [number for number, at in enumerate(places, start=1) if at == place.id]
        if len(crowd) < 3:
            return
        token = max(crowd)
