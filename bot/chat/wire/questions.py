"""Laying out a question in the few rows of a classic message."""

from typing import NamedTuple

from bot.chat.wire.items import BUTTONS_PER_ROW, Row
from bot.chat.wire.options import (
    by_group,
    chunks,
    main_choices,
    option_button,
    option_menus,
    question_lines,
    tiles_menu,
)
from bot.screens.kit.screen import Question
from render.catalogue import _
from render.words.kit.choice import Choice

# A button takes one tap and a menu two, but only a menu has room for many or long options.
_MOST_EXPLAINED_BUTTONS = 4
_MOST_BUTTON_ROWS = 3
# So many buttons with long labels fit across a phone.
_ABREAST = 3
_LONGEST_BUTTON_LABEL = 44
_LONGEST_SHORT_LABEL = 13


class QuestionLayout(NamedTuple):
    """A question's lines, and the rows of its options."""

    lines: list[str]
    rows: list[Row]


def lay_out_question(question: Question, room: int) -> QuestionLayout:
    """The question in at most so many rows."""
    choices = main_choices(question)
    if question.prompt.parts:
        menu = tiles_menu(question)
        return QuestionLayout(question_lines(question, [menu]), [menu])

    all_short = all(len(choice.label) <= _LONGEST_SHORT_LABEL for choice in choices)
    in_rows = chunks(choices, BUTTONS_PER_ROW if all_short else _ABREAST)
    if len(in_rows) <= min(room, _MOST_BUTTON_ROWS) and _suit_buttons(choices):
        details = [f"• **{c.name}**: {c.detail}" for c in choices if c.detail]
        rows: list[Row] = [[option_button(question, c, c.label) for c in row] for row in in_rows]
        return QuestionLayout([*question_lines(question, []), *details], rows)

    groups = by_group(choices)
    menus = option_menus(question, groups)
    if len(menus) > room:
        menus = option_menus(question, {"": [c for group in groups.values() for c in group]})
    lines = question_lines(question, menus)
    if len(menus) > room:
        lines.append(_("-# There are more options than fit here; `/choose` has them all."))
    return QuestionLayout(lines, [*menus[:room]])


def _suit_buttons(choices: list[Choice]) -> bool:
    if any(choice.detail for choice in choices) and len(choices) > _MOST_EXPLAINED_BUTTONS:
        return False
    return all(len(choice.label) <= _LONGEST_BUTTON_LABEL for choice in choices)
