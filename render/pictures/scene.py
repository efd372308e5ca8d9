"""What every picture is drawn from: a view, who is playing, and what has just changed."""

from collections.abc import Iterable, Sequence

from engine import Event, View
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
        self.names = [
            drawable_name(names[seat] if seat < len(names) else Name(""), player.path)
            for seat, player in enumerate(self.players)
        ]
        self.marks = Marks(self.box, events)
        self.over = view.over
        self.waiting = view.waiting()
        self.scores = view.scores()
        self.winners = view.winners()

    def colour(self, seat: int) -> Colour:
        return PATH_COLOURS[self.players[seat].path]

    def signs(self, seats: Iterable[int]) -> str:
        """The Paths' signs, as markup."""
        return "".join(f"[{self.players[seat].path}]" for seat in seats)
