"""A game in progress, and what one seat may know of it."""

from contextlib import suppress
from itertools import takewhile
from random import Random
from typing import Self

from msgspec import Struct

from engine import snapshot
from engine.assembly import box_for
from engine.events import Event, Gained, Paid, ends_turn, reveals
from engine.model.errors import IllegalMove
from engine.model.goods import Goods, total
from engine.model.luck import ChanceReached, Luck, NoLuck, SeededLuck
from engine.model.position import Position
from engine.model.score import Score
from engine.model.state import FIRST_REVISION, Setup
from engine.model.steps import Simultaneous
from engine.model.terms import Obstacle
from engine.revisions import latest_revision
from engine.rules import flow
from engine.rules.phases.action_rounds import closed_options
from engine.rules.phases.scoring import score_now, winners
from engine.rules.phases.setup import lay_out
from engine.rules.secrecy import guess_secrets, without_secrets


def _luck(seed: int | Luck) -> Luck:
    return SeededLuck(seed) if isinstance(seed, int) else seed


class _Readable:
    """What can be asked of a game and of a view alike."""

    # The rules' own data, for this project's renderers and agents. It is not public API.
    position: Position

    @property
    def setup(self) -> Setup:
        return self.position.state.setup

    @property
    def revision(self) -> int:
        """The last revision that had changed anything for its setup when the game began."""
        return self.position.state.revision

    @property
    def era(self) -> int:
        return self.position.state.era

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return not self.position.stack

    @property
    def simultaneous(self) -> bool:
        """Whether all seats answer the present question at once."""
        return not self.over and isinstance(self.position.stack[-1][0], Simultaneous)

    @property
    def secret(self) -> bool:
        """Whether the present question is one that the rules have players hide."""
        step = None if self.over else self.position.stack[-1][0]
        return isinstance(step, Simultaneous) and step.secret

    def waiting(self) -> tuple[int, ...]:
        """The seats that must answer before the game goes on; none once it is over."""
        return flow.waiting_seats(self.position)

    def scores(self) -> list[Score]:
        """The final scores by seat, or those that the game would have if it ended now."""
        return score_now(self.position)

    def winners(self) -> tuple[int, ...]:
        """The seats that lead after tie-breaks."""
        return winners(self.scores())


class Game(_Readable):
    """A game in progress, secrets included. Show a player only their `view`.

    The same setup, seed and choices give the same game in any process. Wherever a seed is taken, a
    `Luck` can supply the outcomes instead. A game has the latest rules and numbers, unless it is
    given an earlier `revision`, and keeps them when a later release changes ours.
    """

    def __init__(self, setup: Setup, seed: int | Luck, *, revision: int | None = None) -> None:
        if revision is not None and not FIRST_REVISION <= revision <= latest_revision():
            raise ValueError(f"there is no revision {revision}; the latest is {latest_revision()}")
        self.position = lay_out(setup, box_for(setup, revision), _luck(seed))
        # The options of the one player who is being asked, while they are known.
        self._asked = flow.run_to_question(self.position)
        # What happened before the first question; empty in a loaded game or a copy.
        self.opening = self._take_events()

    @classmethod
    def _resume(cls, position: Position) -> Self:
        game = cls.__new__(cls)
        game.position, game._asked, game.opening = position, None, []
        return game

    @classmethod
    def load(cls, data: bytes, seed: int | Luck) -> Self:
        """Opens what `save` returned, or raises `Unreadable`."""
        return cls._resume(snapshot.decode(data, _luck(seed)))

    def save(self) -> bytes:
        """The position as JSON. It holds sealed picks, but not the seed."""
        return snapshot.encode(self.position)

    def copy(self, seed: int | Luck = 0) -> Self:
        """An independent game from here on. It never inherits this game's luck."""
        return self._resume(self.position.copy(_luck(seed)))

    def view(self, seat: int | None = None) -> "View":
        """What a seat may know of the game. With no seat, it is what everyone may know."""
        return View(without_secrets(self.position, seat), seat)

    def options(self, seat: int) -> list[str]:
        """The keys that `apply` takes from this seat, in a stable order.

        A seat that has answered a simultaneous question keeps its options until the reveal.
        """
        return list(self._options(seat))

    def apply(self, seat: int, key: str) -> list[Event]:
        """Makes a choice and all that follows by itself, and returns what happened.

        Raises `IllegalMove` if the key is not among the seat's options.
        """
        options = self._options(seat)
        if key not in options:
            raise IllegalMove(f"seat {seat} cannot choose {key!r}")
        flow.answer(self.position, seat, key, options[key])
        self._asked = flow.run_to_question(self.position)
        return self._take_events()

    def _options(self, seat: int) -> flow.Options:
        if self._asked is not None and self.position.stack[-1][1].seat == seat:
            return self._asked
        return flow.options_for(self.position, seat)

    def _take_events(self) -> list[Event]:
        events, self.position.events = self.position.events, []
        return events


class Preview(Struct, frozen=True):
    """What an option does, up to the next question, roll or draw, or the end of the turn."""

    # A Warp repayment and an Evacuation's VP are not in these, but have events of their own.
    pay: Goods
    gain: Goods
    events: tuple[Event, ...]
    # Whether it leads to a roll or a reveal, and so cannot be taken back.
    final: bool


class View(_Readable):
    """What one seat, or everyone, may know of a game.

    It is a copy of the position without the luck, the other seats' sealed answers or their hands.
    """

    def __init__(self, position: Position, seat: int | None) -> None:
        self.position = position
        self.seat = seat

    def options(self) -> list[str]:
        """The keys that this seat may choose from now. Empty if it is not being asked."""
        return [] if self.seat is None else list(flow.options_for(self.position, self.seat))

    def sealed(self) -> str | None:
        """This seat's own answer to the simultaneous question, if it has given one."""
        return None if self.seat is None else self.position.state.sealed.get(self.seat)

    def closed(self) -> dict[str, Obstacle]:
        """The spaces and Free Actions that this seat could not use now, with the reasons."""
        if self.seat is None or self.position.state.phase != "action_rounds":
            return {}
        return closed_options(self.position, self.seat)

    def preview(self, key: str) -> Preview:
        """What an option would do. Raises `IllegalMove` if it is not one of this seat's.

        It is run on a copy, so that the answer cannot disagree with the rules.
        """
        if self.seat is None or key not in self.options():
            raise IllegalMove(f"seat {self.seat} cannot choose {key!r}")
        if self.simultaneous:
            return Preview((), (), (), final=self.waiting() == (self.seat,))
        trial = Game._resume(self.position.copy(NoLuck()))
        events = trial.position.events
        # It stays so if the option runs into a roll or a draw.
        final = True
        with suppress(ChanceReached):
            final = any(map(reveals, trial.apply(self.seat, key)))
        own = list(takewhile(lambda event: not ends_turn(event), events))
        return Preview(
            pay=total(e.goods for e in own if isinstance(e, Paid) and e.seat == self.seat),
            gain=total(e.goods for e in own if isinstance(e, Gained) and e.seat == self.seat),
            events=tuple(own),
            final=final,
        )

    def sample(self, seed: int) -> Game:
        """A playable game that agrees with this view, with all that is hidden made up afresh."""
        position = self.position.copy(SeededLuck(seed))
        guess_secrets(position, Random(seed))
        return Game._resume(position)
