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
    __slots__ = ("box", "events", "luck", "players", "stack", "state")

    def __init__(self, state: State, stack: list[Frame], box: Box, luck: Luck) -> None:
        self.state = state
        self.players = state.players
        self.stack = stack
        self.box = box
        self.luck = luck
        self.events: list[Event] = []

    def copy(self, luck: Luck) -> "Position":
        return Position(self.state.copy(), self.stack.copy(), self.box, luck)

    def push(self, actor: Actor, *steps: Step) -> None:
        """Puts steps before all other unfinished work, to run in the order given."""
        for step in reversed(steps):
            self.stack.append((step, actor))

    def follow(self, actor: Actor, *steps: Step) -> None:
        """Like `push`, for the steps that a module may add to or replace."""
        for rewrites in self.box.rewrites:
            steps = tuple(
                new
                for step in steps
                for new in (
                    rewrites[type(step)](step, actor) if type(step) in rewrites else (step,)
                )
            )
        self.push(actor, *steps)

    def follow_each(self, seats: Sequence[int], *steps: Step) -> None:
        for seat in reversed(seats):
            self.follow(Actor(seat), *steps)

    def choosers(self) -> list[int]:
        """In turn order, the seats that make choices: all but an automaton's."""
        order, automata = self.state.turn_order(), self.box.automata
        return [seat for seat in order if seat not in automata] if automata else order

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def begin(self, phase: Phase) -> None:
        self.state.phase = phase
        self.emit(PhaseBegan(self.state.era, phase))

    def roll(self, die: str, seat: int, faces: Sequence[T]) -> T:
        counter = f"{die}/{seat}"
        count = self.state.rolls.get(counter, 0)
        face = self.luck.roll(die, seat, count, faces)
        self.state.rolls[counter] = count + 1
        self.emit(Chance(die, str(face)))
        return face

    def draw(self, deck: str, items: Sequence[T], private_to: int | None = None) -> T:
        item = self.luck.draw(deck, items)
        self.emit(Chance(deck, str(item), private_to=private_to))
        return item

    def draw_several(
        self, deck: str, items: Sequence[str], count: int, private_to: int | None = None
    ) -> tuple[str, ...]:
        drawn: list[str] = []
        for _ in range(count):
            drawn.append(self.draw(deck, [item for item in items if item not in drawn], private_to))
        return tuple(drawn)

    def board(self, seat: int) -> Board:
        return self.box.boards[self.players[seat].path]

    def abilities(self, seat: int) -> Abilities:
        player = self.players[seat]
        return self.box.abilities(
            player.path, player.leader, player.spots, player.anomalies, player.cards
        )

    def passives(self, seat: int) -> Passives:
        return self.abilities(seat).passives
