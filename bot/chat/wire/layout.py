"""Laying out a screen as a classic message: text, embeds for the rest, and five rows."""

from collections.abc import Sequence

from bot.chat.wire.items import BUTTONS_PER_ROW, Row
from bot.chat.wire.message import Message
from bot.chat.wire.options import chunks, ways_out
from bot.chat.wire.questions import QuestionLayout, lay_out_question
from bot.screens.kit.screen import (
    NEWS_LIMIT,
    Aside,
    Block,
    Button,
    ButtonList,
    Control,
    Described,
    Facts,
    Menu,
    News,
    Passage,
    Question,
    Screen,
    Showcase,
    Story,
)
from bot.screens.kit.text import CONTENT_LIMIT, EMBEDS_LIMIT, clip, latest_lines, length, pages
from render.catalogue import speaking

MAX_ROWS = 5
# Other things give way until the news has this much.
LEAST_NARRATION = 600


def lay_out(screen: Screen) -> Message:
    """The screen as a classic message. It has at most one question, and one piece of narration."""
    with speaking(screen.language):
        asked = next((block for block in screen.body if isinstance(block, Question)), None)
        described = [block.button for block in screen.body if isinstance(block, Described)]
        rows = [
            *chunks(described, BUTTONS_PER_ROW),
            *control_rows(screen.controls, ways_out(asked)),
        ]
        question = None
        if asked:
            question = lay_out_question(asked, MAX_ROWS - sum(not _is_spare(row) for row in rows))
            rows = [*question.rows, *rows]
        content, overflow = _texts(screen.body, question)
    if len(rows) > MAX_ROWS:
        rows = [row for row in rows if not _is_spare(row)]
    for block in screen.body:
        if isinstance(block, Showcase) and block.tabs and len(rows) < MAX_ROWS:
            rows.insert(0, block.tabs)
    return Message(content, overflow, rows, screen.picture, screen.ping, screen.download)


# The text.


def _texts(body: Sequence[Block], question: QuestionLayout | None) -> tuple[str, str]:
    """The message's content, and what does not fit there and so goes in embeds."""
    fixed = [block for block in body if not isinstance(block, News | Story)]
    if length("\n".join(_running_lines(fixed, question))) > CONTENT_LIMIT - LEAST_NARRATION:
        body = [Aside(block.lines) if isinstance(block, Facts) else block for block in body]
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
        elif isinstance(block, Facts):
            lines += block.lines
        elif isinstance(block, Described):
            lines.append(block.text)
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


def control_rows(controls: Sequence[Control], leading: Sequence[Button] = ()) -> list[Row]:
    """The controls in rows. The `leading` buttons go before the first group of buttons."""
    rows: list[Row] = []
    for control in controls:
        match control:
            case Menu():
                rows.append(control)
            case ButtonList(buttons):
                rows += [buttons[start::MAX_ROWS][:BUTTONS_PER_ROW] for start in range(MAX_ROWS)]
            case _:
                rows += chunks([*leading, *control], BUTTONS_PER_ROW)
                leading = ()
    return [row for row in [*rows, leading] if row]


def _is_spare(row: Row) -> bool:
    return isinstance(row, Menu) and row.spare
