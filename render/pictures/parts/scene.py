"""What every picture is drawn from: a view, who is playing, and what has just changed."""

from collections.abc import Iterable, Sequence

from engine import Event, View
from engine.corrections.schema import uses_stand_ins
from engine.events import PhaseBegan
from engine.forecasts.ledger import is_last_era
from engine.model.score import places_by
from engine.model.terms import ERAS
from render.people import Name
from render.pictures.kit.artwork import path_colour
from render.pictures.kit.colours import Colour
from render.pictures.parts.hooks import PICTURES, Goals, Note, Outlook
from render.pictures.parts.marks import Marks
from render.pictures.parts.player_names import drawable_name


class Scene:
    """A view with the facts that many parts of a picture need, worked out once."""

    def __init__(self, view: View, names: Sequence[Name], events: Iterable[Event] = ()) -> None:
        self.view = view
        self.position = view.position
        self.state = view.position.state
        self.box = view.position.box
        self.players = self.state.players
        self.seats = range(len(self.players))
        # All but an automaton, which has no Focus, prices, Leader or Evacuation.
        self.choosers = [seat for seat in self.seats if seat not in self.box.automata]
        self.modules = PICTURES.among(view.setup.modules)
        self.names = [
            drawable_name(names[seat] if seat < len(names) else Name(""), player.path)
            for seat, player in enumerate(self.players)
        ]
        self.marks = Marks(self.box, events, [module.mark for module in self.modules])
        self.over = view.over
        self.waiting = view.waiting()
        self.scores = view.scores()
        self.winners = view.winners()

    @property
    def has_leaders(self) -> bool:
        options = self.state.setup.modules
        return not any(name in options for module in self.modules for name in module.leaderless)

    @property
    def outlook(self) -> Outlook | None:
        """What a module says of the Impact, if it is not simply due where its tile lies."""
        return next(filter(None, (module.outlook(self) for module in self.modules)), None)

    @property
    def impact_after_era(self) -> int | None:
        """The Era after which the Impact comes, or None if there will be none."""
        return outlook.after_era if (outlook := self.outlook) else self.state.impact_after_era

    @property
    def impact_icon(self) -> str:
        return outlook.icon if (outlook := self.outlook) else "impact"

    @property
    def ranking(self) -> list[int]:
        """The seats, from the highest score down."""
        return sorted(self.seats, key=self.place)

    def place(self, seat: int) -> int:
        """A seat's place in the standings, from 1. Those who are level share one."""
        return places_by([(score.total, score.tie_break) for score in self.scores])[seat]

    @property
    def is_last_era(self) -> bool:
        return not self.over and is_last_era(self.position)

    @property
    def last_era_is_news(self) -> bool:
        """Whether the marked events began the last Era, or made the present one the last."""
        if not self.is_last_era:
            return False
        if any(began.phase == "preparation" for began in self.marks.of(PhaseBegan)):
            return True
        tiles = dict(self.state.capital_tiles)
        took_a_tile = any(space in tiles for _seat, space in self.marks.used)
        return self.state.era < ERAS and (took_a_tile or self.marks.impact_moved)

    def stand_ins(self) -> list[str]:
        """The modules that this game plays with made-up numbers."""
        components = self.state.setup.components
        return [module.name for module in self.box.modules if uses_stand_ins(module, components)]

    def era_notes(self, era: int) -> list[Note]:
        return [note for module in self.modules if (note := module.era_note(self, era))]

    def era_marker(self, era: int) -> Note | None:
        return next(filter(None, (module.era_marker(self, era) for module in self.modules)), None)

    def guest_note(self, place: str) -> Note | None:
        """What an automaton has where another module has a note for each player."""
        notes = (module.guest_notes.get(place) for module in self.modules)
        return next((note(self) for note in notes if note), None)

    @property
    def goals(self) -> Goals | None:
        """What a module scores in the place of Endgame cards."""
        return next(filter(None, (module.goals(self) for module in self.modules)), None)

    def focused_on(self, era: int) -> list[int]:
        return [seat for seat in self.choosers if self.players[seat].focus == era]

    def colour(self, seat: int) -> Colour:
        return path_colour(self.players[seat].path)

    def signs(self, seats: Iterable[int]) -> str:
        """The Paths' signs, as markup."""
        return "".join(f"[{self.players[seat].path}]" for seat in seats)
