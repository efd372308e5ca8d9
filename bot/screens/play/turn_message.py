"""The channel's message for a turn."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from bot.screens.kit import text
from bot.screens.kit.boards import Board
from bot.screens.kit.buttons import links
from bot.screens.kit.screen import Screen, draw
from bot.screens.table.notices import sealed_seed_text, seed_text
from bot.tables.model.posts import TurnPost
from bot.tables.model.table import Table
from engine import Event, View
from render import pictures
from render.catalogue import _
from render.words.names import all_of
from render.words.options.prompts import task_text
from render.words.story import tell

# A longer story goes in an embed, which leaves room for the lines about who is next.
STORY_IN_CONTENT = 1100
# The room that the longest line about an undo leaves.
BESIDE_UNDO = text.CONTENT_LIMIT - 200


@dataclass(frozen=True)
class TurnMessage:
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
        return text.latest_lines(tell(self.events, text.players(self.table)), text.EMBED_LIMIT)

    @property
    def _story_fits(self) -> bool:
        # Any waiting seat may drop out of the call later, which only makes it shorter.
        rest = text.length("\n".join(self._closing(self.view.waiting())))
        return text.length(self._story) <= min(STORY_IN_CONTENT, BESIDE_UNDO - rest)

    @cached_property
    def _pinged(self) -> dict[int, int]:
        seats = (seat for seat in self.post.ping if seat not in self.asked_by_dm)
        return {seat: user for seat in seats if (user := self.table.seats[seat].user_id)}

    def content(self, waiting: Sequence[int]) -> str:
        lines = []
        if self.post.undone_by is not None:
            undone = _("↩️ **Undo.** The game is back to before a move by {who}.")
            lines.append(undone.format(who=text.bold(self.post.undone_by)))
        lines += [self._story] if self._story and self._story_fits else []
        return "\n".join([*lines, *self._closing(waiting)])

    def _closing(self, waiting: Sequence[int]) -> list[str]:
        lines = [seed_text(self.table)] if self.view.over else self._call(waiting)
        return [*lines, sealed_seed_text(self.table)] if self.post.after < 0 else lines

    def _call(self, waiting: Sequence[int]) -> list[str]:
        view, players = self.view, text.players(self.table)

        def named(seat: int) -> str:
            who = f"<@{self._pinged[seat]}>" if seat in self._pinged else players[seat]
            return who + text.away_note(self.table, seat)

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

    async def screen(self) -> Screen:
        view, names = self.view, text.picture_names(self.table)
        picture = None
        if view.over:
            picture = await draw(pictures.draw_scores, view, names, self.by_era)
            row = links(self.table, "rematch", "score", "boards", "log", "export")
        else:
            if self.post.picture:
                picture = await draw(pictures.draw_table, view, names, self.events)
            row = links(self.table, "play", "boards", "score")
            if view.secret:
                row[0] = replace(row[0], label=task_text(view))
        overflow = "" if self._story_fits else self._story
        screen = Screen(
            self.content(view.waiting()), picture, [row], overflow, list(self._pinged.values())
        )
        if picture is None and (view.over or self.post.picture):
            screen.add_below(Board("scores" if view.over else "table", self.table, view).lines())
        return screen
