"""The channel's message for a turn."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from bot.host.painting import Painters
from bot.screens.kit import names, text
from bot.screens.kit.boards import Board
from bot.screens.kit.screen import Screen
from bot.screens.kit.verbs import links
from bot.screens.play.news import abridged, digest
from bot.screens.play.seed import sealed_seed_text, seed_text
from bot.screens.play.undo import taken_back_text
from bot.tables.model.languages import only_reader
from bot.tables.model.options import CHANNEL_PICTURE
from bot.tables.model.posts import TurnPost
from bot.tables.model.table import Table
from engine import Event, View
from engine.events import GameEnded, Impact
from engine.forecasts.ledger import is_last_era
from render.catalogue import _
from render.words.names import all_of
from render.words.options.prompts import task_text
from render.words.story import Digest, winners_text

# A story that is taken in at a glance is not even folded.
SHORT_STORY = 400
# About a phone's screen. An occasion's story takes all the room that there is.
STORY_LIMIT = 1100
# An edit may add a line about how to choose.
_SPARE = 100


@dataclass(frozen=True)
class TurnMessage:
    """What the channel is told of a turn: who is next, what was done, and the table after it."""

    table: Table
    post: TurnPost
    # Both are public.
    view: View
    events: Sequence[Event]
    # The seats that have been asked by DM, which is their ping, and those that could not be.
    asked_by_dm: Collection[int] = ()
    without_dm: Collection[int] = ()
    by_era: Sequence[Sequence[int]] = ()
    # The indices of the events that a caretaker brought about.
    by_caretaker: Collection[int] = ()
    # The public events that the post's undo took back.
    taken_back: Sequence[Event] = ()

    @cached_property
    def _digest(self) -> Digest:
        # The result opens the message.
        events = [event for event in self.events if not isinstance(event, GameEnded)]
        return digest(self.table, events, self.view, self.by_caretaker, "## {}\n{}".format)

    @cached_property
    def _whole_story(self) -> str:
        unfolded = "\n".join(self._digest.unfolded())
        is_short = text.length(unfolded) <= SHORT_STORY
        return unfolded if is_short else "\n".join(self._digest.whole())

    @cached_property
    def _story(self) -> str:
        # Any waiting seat may drop out of the call later, which only makes it shorter.
        waiting = self.view.waiting()
        rest = "\n".join([*self._opening(waiting), *self._closing(waiting)])
        room = text.CONTENT_LIMIT - _SPARE - text.length(rest)
        if not any(isinstance(event, Impact) for event in self.events):
            room = min(room, STORY_LIMIT)
        if text.length(self._whole_story) <= room:
            return self._whole_story
        note = _("-# Lesser moves are left out.")
        return abridged(self._digest, room, lambda lines: "\n".join([*lines, note]))

    @cached_property
    def _pinged(self) -> dict[int, int]:
        """By seat, the users to mention. Whoever was asked by DM has had their ping."""
        seats = (seat for seat in self.post.ping if seat not in self.asked_by_dm)
        return {seat: user for seat in seats if (user := self.table.seats[seat].user_id)}

    def content(self, waiting: Sequence[int]) -> str:
        """The message's text while these seats are still to move."""
        story = text.unless_empty(self._story)
        return "\n".join([*self._opening(waiting), *story, *self._closing(waiting)])

    def _opening(self, waiting: Sequence[int]) -> list[str]:
        """The lines before the story, which are all that a notification shows."""
        if self.post.cut_short:
            return [_("The last moves before the game was ended:")]
        lines = self._result() if self.view.over else [self._call(waiting)]
        if self.post.undone_by:
            undone = _("↩️ **Undo.** The game is back to before a move by {who}.")
            lines.append(undone.format(who=text.bold(self.post.undone_by)))
        if self.post.taken_back:
            lines.append(taken_back_text(self.table, self.taken_back))
        return lines

    def _result(self) -> list[str]:
        """Who won. The standings, which ping everyone, are put before it when it is sent."""
        totals, players = [score.total for score in self.view.scores()], names.players(self.table)
        winners = self.view.winners()
        if any(self.table.seats[seat].resigned for seat in winners):
            winners = tuple(n for n, place in enumerate(self.table.places()) if place == 1)
            line = _("🏆 First place goes to {players}, as a seat that has resigned is last.")
            return [line.format(players=all_of(players[seat] for seat in winners))]
        return [winners_text(totals, winners, players, self.view.position.box)]

    def _call(self, waiting: Sequence[int]) -> str:
        """Whose move it is, in which game, and what is asked."""
        view, table = self.view, self.table
        if not waiting:
            call = _("Everyone has chosen.")
        elif view.simultaneous and table.in_dm:
            call = _("Waiting for {players}.")
        elif view.simultaneous:
            # Translators: {game} is a channel, such as #games.
            call = _("{game} is waiting for {players}.")
        elif table.in_dm:
            # Translators: {players} is the one player whose move it is.
            call = _("{players} to move.")
        else:
            # Translators: {players} is the one player whose move it is; {game} is a channel.
            call = _("{players} to move in {game}.")
        players = all_of(self._named(seat) + names.away_note(table, seat) for seat in waiting)
        era = _("⌛ Era {era}, the last") if is_last_era(view.position) else _("Era {era}")
        call = call.format(players=players, game=f"<#{table.row.channel_id}>")
        return f"▶ {call} {era.format(era=view.era)} · **{task_text(view)}**"

    def _named(self, seat: int) -> str:
        """A seat's mention, if it is pinged, or else its player's name."""
        if seat not in self._pinged:
            return names.players(self.table)[seat]
        mention, row = f"<@{self._pinged[seat]}>", self.table.seats[seat]
        # Discord shows a mention as the nickname, even one that two players share.
        is_shared = names.seat_names(self.table)[seat] != names.seat_name(row)
        return f"{mention} ({text.escaped(text.plain(row.username))})" if is_shared else mention

    def _closing(self, waiting: Sequence[int]) -> list[str]:
        """The lines after the story: how to choose, and at the start and the end, the seed."""
        lines = [seed_text(self.table)] if self.view.over else self._how_to_choose(waiting)
        if self.post.after < 0:
            lines.append(sealed_seed_text(self.table))
        return lines

    def _how_to_choose(self, waiting: Sequence[int]) -> list[str]:
        if self.post.cut_short or not (self.view.simultaneous and waiting):
            return []
        players = names.players(self.table)
        if unreached := [players[seat] for seat in waiting if seat in self.without_dm]:
            hint = _("I cannot DM {players}: press the button below to choose in private.")
            return [hint.format(players=all_of(unreached))]
        if self.view.secret and self.table.asks_by_dm:
            return [_("-# Choose in the DM that I sent you, or with the button below.")]
        return []

    async def screen(self, painters: Painters) -> Screen:
        view = self.view
        what_next = [links(self.table, "rematch", "review")] if view.over else []
        if view.over:
            buttons = links(self.table, "score", "boards", "log", "export")
        elif self.post.cut_short:
            buttons = links(self.table, "log")
        else:
            buttons = links(self.table, "play", "boards", "score")
            if view.secret:
                buttons[0] = replace(buttons[0], label=task_text(view))
            if self._story != self._whole_story:
                buttons += links(self.table, "log")
        pinged = list(self._pinged.values())
        screen = Screen(self.content(view.waiting()), controls=[*what_next, buttons], ping=pinged)
        if view.over or self.post.picture:
            which = "scores" if view.over else CHANNEL_PICTURE.of(self.table)
            board = Board(which, self.table, view, self.events, self.by_era)
            reader = only_reader(self.table)
            as_text = reader is not None and reader.text_only
            await board.put_on(screen, painters, as_text=as_text, aside=True)
        return screen
