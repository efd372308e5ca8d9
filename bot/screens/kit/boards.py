"""Putting a board on a screen: as a picture or, for whoever prefers that, as text."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.host.painting import Painters
from bot.screens.kit import names
from bot.screens.kit.screen import Aside, Passage, Screen
from bot.tables.model.table import Table
from engine import Event, View
from render import pictures
from render.catalogue import ENGLISH, _, speaking
from render.words import boards
from render.words.modules import boards_in_play, module_board_name, module_lines
from render.words.names import name
from render.words.options.choices import Choice


def board_choices(table: Table) -> list[Choice]:
    """The boards that can be looked at in this game. Each answers to its English name as well."""
    own = _board_choices(table)
    with speaking(ENGLISH):
        for choice, english in zip(own, _board_choices(table), strict=True):
            choice.english = english.name, english.label
    return own


def _board_choices(table: Table) -> list[Choice]:
    """The same in one language. A player's board is keyed by their Path."""
    view = table.view()
    paths, modules = [player.path for player in view.position.players], boards_in_play(view.setup)
    return [
        Choice(key="table", name=_("Whole table")),
        Choice(key="main", name=_("Main board")),
        Choice(key="timeline", name=_("Timeline")),
        Choice(key="offer", name=_("Buildings on offer")),
        *(Choice(key=key, name=module_board_name(key)) for key in modules),
        *(
            Choice(key=path, name=f"{who} ({name(path)})", icon=path)
            for who, path in zip(names.seat_names(table), paths, strict=True)
            if path not in modules
        ),
    ]


@dataclass(frozen=True)
class Board:
    """One board of a game, which can be shown as a picture or as text."""

    # A key of `board_choices`, or what a question is about, or "overview" or "scores".
    which: str
    table: Table
    view: View
    # The changes to mark, and for the scores each Era's totals.
    events: Sequence[Event] = ()
    by_era: Sequence[Sequence[int]] = ()

    async def put_on(
        self, screen: Screen, painters: Painters, *, as_text: bool, aside: bool = False
    ) -> Screen:
        """Adds the board's picture to a screen, or its text if that is wanted or drawing fails.

        With `aside` the text is set apart, for a screen that is about something else.
        """
        screen.picture = None if as_text else await self._picture(painters)
        if screen.picture is None:
            screen.body.append(Aside(self.lines()) if aside else Passage(self.lines()))
        return screen

    @property
    def _seat(self) -> int:
        """The seat whose Player board is meant: the one with that Path, or else the viewer's."""
        paths = [player.path for player in self.view.position.players]
        return next((n for n, path in enumerate(paths) if path == self.which), self.view.seat or 0)

    async def _picture(self, painters: Painters) -> pictures.Picture | None:
        view, players, draw = self.view, names.picture_names(self.table), painters.try_to_draw
        shared = {
            "overview": pictures.draw_overview,
            "table": pictures.draw_table,
            "main": pictures.draw_main_board,
            "timeline": pictures.draw_timeline,
            "offer": pictures.draw_offer,
        }
        if self.which in shared:
            return await draw(shared[self.which], view, players, self.events)
        if self.which in boards_in_play(view.setup):
            return await draw(pictures.draw_module, self.which, view, players, self.events)
        if self.which == "scores":
            return await draw(pictures.draw_scores, view, players, self.by_era)
        own = pictures.draw_warp if self.which == "warp" else pictures.draw_player
        return await draw(own, view, players, self._seat, self.events)

    def lines(self) -> list[str]:
        """The board in words."""
        view, players = self.view, names.players(self.table)
        match self.which:
            case "table" | "overview":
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
