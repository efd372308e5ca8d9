"""Laying out a screen as a classic message: text, embeds for the rest, and five rows."""

from collections.abc import Sequence

from bot.chat.wire.message import Message
from bot.chat.wire.questions import ABREAST, BUTTONS_PER_ROW, MAX_ROWS, QuestionLayout, Row
from bot.screens.kit.screen import (
    Aside,
    Block,
    Button,
    ButtonList,
    Control,
    Menu,
    News,
    Passage,
    Question,
    Screen,
    Story,
    Toolbar,
)
from bot.screens.kit.text import CONTENT_LIMIT, EMBEDS_LIMIT, clip, latest_lines, length, pages
from render.catalogue import speaking

# About a phone's screen of catching up; the rest is in /log.
NEWS_LIMIT = 900


def lay_out(screen: Screen) -> Message:
    """The screen as a classic message. It has at most one question, and one piece of narration."""
    with speaking(screen.language):
        asked = next((block for block in screen.body if isinstance(block, Question)), None)
        question = QuestionLayout(asked) if asked else None
        content, overflow = _texts(screen.body, question)
        rows = _rows(screen.controls, question)
    return Message(content, overflow, rows, screen.picture, screen.ping, screen.download)


# The text.


def _texts(body: Sequence[Block], question: QuestionLayout | None) -> tuple[str, str]:
    """The message's content, and what does not fit there and so goes in embeds."""
    content, overflow = "\n".join(_running_lines(body, question)), []
    if length(content) > CONTENT_LIMIT:
        content, *overflow = pages(content.split("\n"), CONTENT_LIMIT)
    for block in body:
        if isinstance(block, Passage):
            longer = "\n".join([content, *block.lines])
            if length(longer) <= CONTENT_LIMIT and not overflow:
                content = longer
            else:
                overflow += block.lines
        elif isinstance(block, Aside):
            overflow += block.lines
    return content, clip("\n".join(overflow).strip("\n"), EMBEDS_LIMIT)


def _running_lines(body: Sequence[Block], question: QuestionLayout | None) -> list[str]:
    """The body without its passages and asides. Narration takes the room that the rest leaves."""
    lines: list[str] = []
    narration, position = None, 0
    for block in body:
        if isinstance(block, str):
            lines.append(block)
        elif isinstance(block, Question) and question:
            lines += question.lines
        elif isinstance(block, News | Story):
            narration, position = block, len(lines)
    room = CONTENT_LIMIT - length("\n".join(lines)) - 1
    if isinstance(narration, Story):
        lines.insert(position, latest_lines(narration.lines, room))
    elif narration and (news := narration.within(min(room - 2, NEWS_LIMIT))):
        lines[position:position] = [news, ""]
    return lines


# The controls.


def _rows(controls: Sequence[Control], question: QuestionLayout | None) -> list[Row]:
    """The question's rows, then the other controls. Its ways out lead the first buttons."""
    rows = list(question.rows) if question else []
    ways_out = question.ways_out if question else []
    for control in controls:
        match control:
            case Menu():
                rows.append(control)
            case ButtonList(buttons):
                rows += [buttons[start::MAX_ROWS][:BUTTONS_PER_ROW] for start in range(MAX_ROWS)]
            case Toolbar():
                rows += _toolbar_rows(control, ways_out, MAX_ROWS - len(rows))
                ways_out = []
                if control.urgent:
                    rows = [*rows[: MAX_ROWS - 1], control.urgent]
            case _:
                rows.append([*ways_out, *control])
                ways_out = []
    rows = [row for row in [*rows, ways_out] if row]
    if len(rows) > MAX_ROWS:
        rows = [row for row in rows if not (isinstance(row, Menu) and row.spare)]
    return rows


def _toolbar_rows(toolbar: Toolbar, ways_out: Sequence[Button], room: int) -> list[Row]:
    """The toolbar in at most so many rows. Where they run short, its tools give way."""
    steps = [*ways_out, *toolbar.steps]
    if room == 1:
        return [[*steps, *toolbar.explanations, *toolbar.tools][:BUTTONS_PER_ROW]]
    first = [*steps, *toolbar.aids, *toolbar.explanations]
    if room > 2 and len(first) > ABREAST:
        return [[*steps, *toolbar.aids], toolbar.explanations, toolbar.tools]
    spilt = first[BUTTONS_PER_ROW:]
    return [first[:BUTTONS_PER_ROW], [*toolbar.tools[: BUTTONS_PER_ROW - len(spilt)], *spilt]]
