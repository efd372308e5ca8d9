"""The channel's message for a turn."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from bot.host.painting import Painters
from bot.screens.kit import names, text
from bot.screens.kit.boards import Board
from bot.screens.kit.screen import Aside, Screen
from bot.screens.kit.verbs import links
from bot.screens.play.seed import sealed_seed_text, seed_text
from bot.tables.model.posts import TurnPost
from bot.tables.model.table import Table
from engine import Event, View
from render.catalogue import _
from render.words.names import all_of
from render.words.options.prompts import task_text
from render.words.story import tell

# A longer story is set aside, which leaves room for the lines about who is next.
STORY_IN_CONTENT = 1100
# The room that the longest line about an undo leaves.
BESIDE_UNDO = text.CONTENT_LIMIT - 200


@dataclass(frozen=True)
class TurnMessage:
    """What the channel is told of a turn: its story, the table after it, and who is next."""

    table: Table
    post: TurnPost
    # Both are public.
    view: View
    events: Sequence[Event]
    # The seats that have been asked by DM, which is their ping, and those that could not be.
    asked_by_dm: Collection[int] = ()
    without_dm: Collection[int] = ()
    by_era: Sequence[Sequence[int]] = ()

    @cached_property
    def _story(self) -> str:
        return text.latest_lines(tell(self.events, names.players(self.table)), text.EMBED_LIMIT)

    @property
    def _story_fits(self) -> bool:
        # Any waiting seat may drop out of the call later, which only makes it shorter.
        rest = text.length("\n".join(self._closing(self.view.waiting())))
        return text.length(self._story) <= min(STORY_IN_CONTENT, BESIDE_UNDO - rest)

    @cached_property
    def _pinged(self) -> dict[int, int]:
        """By seat, the users to mention. Whoever was asked by DM has had their ping."""
        seats = (seat for seat in self.post.ping if seat not in self.asked_by_dm)
        return {seat: user for seat in seats if (user := self.table.seats[seat].user_id)}

    def content(self, waiting: Sequence[int]) -> str:
        """The message's text while these seats are still to move."""
        lines = []
        if self.post.undone_by is not None:
            undone = _("↩️ **Undo.** The game is back to before a move by {who}.")
            lines.append(undone.format(who=text.bold(self.post.undone_by)))
        if self._story and self._story_fits:
            lines.append(self._story)
        return "\n".join([*lines, *self._closing(waiting)])

    def _closing(self, waiting: Sequence[int]) -> list[str]:
        """The lines after the story: who is next, and at the start and the end, the seed."""
        lines = [seed_text(self.table)] if self.view.over else self._call(waiting)
        if self.post.after < 0:
            lines.append(sealed_seed_text(self.table))
        return lines

    def _call(self, waiting: Sequence[int]) -> list[str]:
        """The lines that say what is asked, and of whom."""
        view, players = self.view, names.players(self.table)

        def named(seat: int) -> str:
            who = f"<@{self._pinged[seat]}>" if seat in self._pinged else players[seat]
            return who + names.away_note(self.table, seat)

        task = _("▶ Era {era} · **{task}**").format(era=view.era, task=task_text(view))
        listed = all_of(map(named, waiting))
        if not view.simultaneous:
            return [f"{task}: {listed}"]
        if not waiting:
            return [_("{task}: everyone has chosen.").format(task=task)]
        lines = [_("{task}: waiting for {players}.").format(task=task, players=listed)]
        if unreached := [players[seat] for seat in waiting if seat in self.without_dm]:
            hint = _("I cannot DM {players}: press the button below to choose in private.")
            lines.append(hint.format(players=all_of(unreached)))
        elif view.secret and self.table.asks_by_dm:
            lines.append(_("-# Choose in the DM that I sent you, or with the button below."))
        return lines

    async def screen(self, painters: Painters) -> Screen:
        view = self.view
        if view.over:
            buttons = links(self.table, "rematch", "score", "boards", "log", "export")
        else:
            buttons = links(self.table, "play", "boards", "score")
            if view.secret:
                buttons[0] = replace(buttons[0], label=task_text(view))
        pinged = list(self._pinged.values())
        screen = Screen(self.content(view.waiting()), controls=[buttons], ping=pinged)
        if not self._story_fits:
            screen.body.append(Aside([self._story]))
        if view.over or self.post.picture:
            which = "scores" if view.over else "table"
            board = Board(which, self.table, view, self.events, self.by_era)
            await board.put_on(screen, painters, as_text=False, aside=True)
        return screen
