"""What every picture is drawn from: a view, who is playing, and what has just changed."""

from collections.abc import Iterable, Sequence

from engine import Event, View
from engine.modules import chronobot
from engine.modules.doomsday.board import DOOMSDAY, has_arrived
from render.people import Name
from render.pictures.colours import PATH_COLOURS, Colour
from render.pictures.marks import Marks
from render.pictures.player_names import drawable_name


class Scene:
    def __init__(self, view: View, names: Sequence[Name], events: Iterable[Event] = ()) -> None:
        self.position = view.position
        self.state = view.position.state
        self.box = view.position.box
        self.players = self.state.players
        self.seats = range(len(self.players))
        # All but the Chronobot, which has no Focus, prices, Leader or Evacuation.
        self.choosers = [seat for seat in self.seats if seat not in self.box.automata]
        self.viewer = view.seat
        self.modules = view.setup.modules
        self.names = [
            drawable_name(names[seat] if seat < len(names) else Name(""), player.path)
            for seat, player in enumerate(self.players)
        ]
        self.marks = Marks(self.box, events)
        self.over = view.over
        self.waiting = view.waiting()
        self.scores = view.scores()
        self.winners = view.winners()

    @property
    def has_leaders(self) -> bool:
        return chronobot.EXPERT.name not in self.modules

    @property
    def impact_after_era(self) -> int | None:
        """None once Earth is saved. A sealed fate moves the tile only at Clean up, but surely."""
        if DOOMSDAY.in_play(self.position) and not self.state.after_impact:
            if has_arrived(self.position, "save_earth"):
                return None
            if has_arrived(self.position, "seal_fate"):
                return self.state.era
        return self.state.impact_after_era

    def focused_on(self, era: int) -> list[int]:
        return [seat for seat in self.choosers if self.players[seat].focus == era]

    def colour(self, seat: int) -> Colour:
        return PATH_COLOURS[self.players[seat].path]

    def signs(self, seats: Iterable[int]) -> str:
        """The Paths' signs, as markup."""
        return "".join(f"[{self.players[seat].path}]" for seat in seats)
