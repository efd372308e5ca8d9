"""What the rules work on: the state, the components in play and the unfinished work."""

from collections.abc import Sequence

from engine.model.abilities import Abilities
from engine.model.box import Box
from engine.model.events import Chance, Event, PhaseBegan
from engine.model.kinds import Board, Passives
from engine.model.luck import Luck, T
from engine.model.state import State
from engine.model.steps import Actor, Frame, Step
from engine.model.terms import Phase


class Position:
    """A game as the rules see it: the state, the box, the luck and the unfinished work.

    That work is a stack of steps, each with its actor. The last runs next, and the game is over
    when none is left. Steps change the position in place, and `emit` what happened.
    """

    __slots__ = ("box", "events", "luck", "players", "stack", "state")

    def __init__(self, state: State, stack: list[Frame], box: Box, luck: Luck) -> None:
        self.state = state
        self.players = state.players
        self.stack = stack
        self.box = box
        self.luck = luck
        self.events: list[Event] = []

    def copy(self, luck: Luck) -> "Position":
        """An independent position with another luck, and no events yet. The box is shared."""
        return Position(self.state.copy(), self.stack.copy(), self.box, luck)

    def push(self, actor: Actor, *steps: Step) -> None:
        """Puts steps before all other unfinished work, to run in the order given."""
        for step in reversed(steps):
            self.stack.append((step, actor))

    def follow(self, actor: Actor, *steps: Step) -> None:
        """Like `push`, but the modules in play may first add to the steps or replace them."""
        for rewrites in self.box.rewrites:
            rewritten: list[Step] = []
            for step in steps:
                if type(step) in rewrites:
                    rewritten += rewrites[type(step)](step, actor)
                else:
                    rewritten.append(step)
            steps = tuple(rewritten)
        self.push(actor, *steps)

    def follow_each(self, seats: Sequence[int], *steps: Step) -> None:
        """Like `follow`, for each of the seats in the order given."""
        for seat in reversed(seats):
            self.follow(Actor(seat), *steps)

    def choosers(self) -> list[int]:
        """The seats that make choices, which is all but an automaton's, in turn order."""
        order, automata = self.state.turn_order(), self.box.automata
        return [seat for seat in order if seat not in automata] if automata else order

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def begin(self, phase: Phase) -> None:
        """Enters a phase, and announces it."""
        self.state.phase = phase
        self.emit(PhaseBegan(self.state.era, phase))

    def roll(self, die: str, seat: int, faces: Sequence[T]) -> T:
        """Rolls a seat's die, by the die's name, and returns the face."""
        counter = f"{die}/{seat}"
        count = self.state.rolls.get(counter, 0)
        face = self.luck.roll(die, seat, count, faces)
        self.state.rolls[counter] = count + 1
        self.emit(Chance(die, str(face)))
        return face

    def draw(self, deck: str, items: Sequence[T], private_to: int | None = None) -> T:
        """Picks one of the items left in a deck. The caller takes it out of the deck."""
        item = self.luck.draw(deck, items)
        self.emit(Chance(deck, str(item), private_to=private_to))
        return item

    def draw_several(
        self, deck: str, items: Sequence[str], count: int, private_to: int | None = None
    ) -> tuple[str, ...]:
        """Like `draw`, for so many different items."""
        drawn: list[str] = []
        for _ in range(count):
            drawn.append(self.draw(deck, [item for item in items if item not in drawn], private_to))
        return tuple(drawn)

    def board(self, seat: int) -> Board:
        """The Player board that a seat uses."""
        return self.box.boards[self.players[seat].path]

    def abilities(self, seat: int) -> Abilities:
        player = self.players[seat]
        sources = player.path, player.leader, player.spots, player.anomalies, player.cards
        # The same seat is asked about many times running, and comparing is quicker than hashing.
        latest = self.box.latest_abilities
        if latest is None or latest[0] != sources:
            latest = self.box.latest_abilities = sources, self.box.abilities(*sources)
        return latest[1]

    def passives(self, seat: int) -> Passives:
        return self.abilities(seat).passives
