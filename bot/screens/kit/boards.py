"""Putting a board on a screen: as a picture or, for whoever prefers that, as text."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.screens.kit import text
from bot.screens.kit.screen import Screen, draw
from bot.tables.model.table import Table
from engine import Event, View
from render import pictures
from render.catalogue import ENGLISH, _, speaking
from render.words import boards
from render.words.modules import boards_in_play, module_board_name, module_lines
from render.words.names import name
from render.words.options.choices import Choice


def board_choices(table: Table) -> list[Choice]:
    """They answer to their English names as well."""
    own = _board_choices(table)
    with speaking(ENGLISH):
        for choice, english in zip(own, _board_choices(table), strict=True):
            choice.english = english.name, english.label
    return own


def _board_choices(table: Table) -> list[Choice]:
    """A player's board has their Path for a key. An automaton's is that of its module."""
    view = table.view()
    paths, modules = [player.path for player in view.position.players], boards_in_play(view.setup)
    return [
        Choice(key="table", name=_("Whole table")),
        Choice(key="main", name=_("Main board")),
        Choice(key="timeline", name=_("Timeline")),
        Choice(key="offer", name=_("Buildings on offer")),
        *(Choice(key=key, name=module_board_name(key)) for key in modules),
        *(
            Choice(key=path, name=f"{text.seat_name(seat)} ({name(path)})", icon=path)
            for seat, path in zip(table.seats, paths, strict=True)
            if path not in modules
        ),
    ]


@dataclass(frozen=True)
class Board:
    # A key of `board_choices`, or what a question is about, or "scores".
    which: str
    table: Table
    view: View
    # What to mark.
    events: Sequence[Event] = ()
    by_era: Sequence[Sequence[int]] = ()

    async def put_on(self, screen: Screen, *, as_text: bool, below: bool = False) -> Screen:
        """A picture that fails gives way to the text, too. `below` keeps it out of the content."""
        screen.picture = None if as_text else await self._picture()
        if screen.picture is None:
            (screen.add_below if below else screen.add_lines)(self.lines())
        return screen

    @property
    def _seat(self) -> int:
        paths = [player.path for player in self.view.position.players]
        return next((n for n, path in enumerate(paths) if path == self.which), self.view.seat or 0)

    async def _picture(self) -> pictures.Picture | None:
        view, names = self.view, text.picture_names(self.table)
        shared = {
            "table": pictures.draw_table,
            "main": pictures.draw_main_board,
            "timeline": pictures.draw_timeline,
            "offer": pictures.draw_offer,
        }
        if self.which in shared:
            return await draw(shared[self.which], view, names, self.events)
        if self.which in boards_in_play(view.setup):
            return await draw(pictures.draw_module, self.which, view, names, self.events)
        if self.which == "scores":
            return await draw(pictures.draw_scores, view, names, self.by_era)
        own = pictures.draw_warp if self.which == "warp" else pictures.draw_player
        return await draw(own, view, names, self._seat, self.events)

    def lines(self) -> list[str]:
        view, players = self.view, text.players(self.table)
        match self.which:
            case "table":
                return boards.table_lines(view, players)
            case "main":
                return boards.main_board_lines(view, players)
            case "timeline":
                return boards.timeline_lines(view, players)
            case "warp":
                return boards.warp_lines(view, players, self._seat)
            case "offer":
                return boards.offer_lines(view, players)
            case "scores":
                winners = [boards.waiting_line(view, players)] if view.over else []
                chart = boards.era_score_lines(self.by_era, players, over=view.over)
                return [*winners, *boards.score_lines(view, players), *chart]
            case module if module in boards_in_play(view.setup):
                return module_lines(module, view, players)
            case _:
                return boards.player_lines(view, players, self._seat)
