"""The news: what has happened, ranked and folded for the top of a panel or for the channel."""

from collections.abc import Callable, Collection, Sequence
from functools import cache

from bot.screens.kit import names, text
from bot.screens.kit.screen import NEWS_LIMIT, News
from bot.tables.model.table import Table
from engine import Event, View
from engine.events import SeatEvent
from render.catalogue import _
from render.words.story import Digest, Setting, narrate


def news(
    table: Table, events: Sequence[Event], view: View, by_caretaker: Collection[int] = ()
) -> News:
    """What the events that led to a view mean to its seat, or to an onlooker.

    `by_caretaker` are the indices of those that a caretaker brought about.
    """
    told = digest(table, events, view, by_caretaker, lambda title, rest: f"**{title}** {rest}")
    whole, note = _quoted(told.whole()), _("-# Lesser moves are left out.")

    @cache
    def within(room: int) -> str:
        if text.length(whole) <= room:
            return whole
        return abridged(told, room, lambda lines: _quoted([*lines, note]))

    return News(within, is_abridged=text.length(whole) > NEWS_LIMIT)


def _quoted(lines: Sequence[str]) -> str:
    return "\n".join(f"> {line}" for line in lines)


def digest(
    table: Table,
    events: Sequence[Event],
    view: View,
    by_caretaker: Collection[int],
    headline: Callable[[str, str], str],
) -> Digest:
    """The events as news for the view's seat, each deed under the name of whoever really did it."""
    players = names.players(table, caretaken=())
    movers = {
        index: names.caretaker_of(players[event.seat])
        for index in by_caretaker
        if isinstance(event := events[index], SeatEvent)
    }
    lines = narrate(events, players, Setting.of(view.position, events), movers)
    return Digest(lines, view.seat, headline, is_solo=bool(view.position.box.automata))


def abridged(told: Digest, room: int, written: Callable[[list[str]], str]) -> str:
    """As much of the news as fits the room once it is written out. Empty if nothing does."""
    shown = written(told.abridged(lambda lines: text.length(written(lines)) <= room))
    return shown if text.length(shown) <= room else ""
