"""Laying out a screen as a V2 message, in the order of its body."""

from collections.abc import Iterator, Sequence

from bot.chat.wire.layout import LEAST_NARRATION, control_rows
from bot.chat.wire.options import ways_out
from bot.chat.wire.v2.message import (
    MOST_COMPONENTS,
    TEXT_LIMIT,
    Attached,
    Part,
    V2Message,
    components_in,
    joined,
    text_in,
)
from bot.chat.wire.v2.questions import layouts_of
from bot.screens.kit.screen import (
    NEWS_LIMIT,
    Aside,
    Facts,
    News,
    Passage,
    Question,
    Screen,
    Showcase,
    Story,
)
from bot.screens.kit.text import latest_lines
from render.catalogue import speaking


def lay_out_v2(screen: Screen) -> V2Message | None:
    """The screen as a V2 message, or None if it has more text than one can hold."""
    with speaking(screen.language):
        question = next((block for block in screen.body if isinstance(block, Question)), None)
        rows = control_rows(screen.controls, ways_out(question))
        for options in layouts_of(question) if question else [[]]:
            bare = [*_body(screen, options, room=0), *rows]
            room = TEXT_LIMIT - text_in(bare, {}) - 2
            if room < LEAST_NARRATION and _has_narration(screen):
                continue
            parts = joined([*_body(screen, options, room), *rows])
            if components_in(parts) <= MOST_COMPONENTS and text_in(parts, {}) <= TEXT_LIMIT:
                return V2Message(parts, screen.picture, screen.download)
    return None


def _has_narration(screen: Screen) -> bool:
    return any(isinstance(block, News | Story) for block in screen.body)


def _at_hand(screen: Screen) -> list[Facts]:
    return [block for block in screen.body if isinstance(block, Facts) and block.at_hand]


def _body(screen: Screen, options: Sequence[Part], room: int) -> Iterator[Part]:
    """The body's parts, with its narration in so much room, or with none left out."""
    for block in screen.body:
        match block:
            case News():
                if room:
                    yield block.within(min(room, NEWS_LIMIT))
            case Story():
                if room:
                    yield latest_lines(block.lines, room)
            case Question():
                yield from options
                yield from (line for facts in _at_hand(screen) for line in facts.lines)
            case Facts(at_hand=True):
                pass
            case Facts() | Passage():
                yield from block.lines
            case Showcase():
                yield from _shown(screen)
                yield block.tabs
            case Aside():
                pass
            case _:
                yield block
    if not screen.is_panel:
        yield from _shown(screen)


def _shown(screen: Screen) -> Iterator[Part]:
    """The picture or the file, and any text that stands in for a picture or goes with it."""
    if screen.picture or screen.download:
        yield Attached()
    for block in screen.body:
        if isinstance(block, Aside):
            yield from ["", *block.lines]
