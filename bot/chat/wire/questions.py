"""Laying out a question's options as the buttons and menus of a classic message."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import TypeVar

from bot.screens.kit.screen import (
    MENU_OPTIONS,
    POINTER,
    Button,
    Menu,
    Option,
    Question,
    Style,
    parts_menu,
)
from render.catalogue import _
from render.words.options.choices import FINAL_MARK, Choice

T = TypeVar("T")

MAX_ROWS = 5
BUTTONS_PER_ROW = 5
# So many buttons with long labels fit across a phone.
ABREAST = 3
Row = Sequence[Button] | Menu

# These go in the last row, beside Back.
_WAYS_OUT = ("pass", "skip", "warp:none")
# A button takes one tap and a menu two, but only a menu has room for many or long options.
_MOST_BUTTONS = 9
_MOST_EXPLAINED_BUTTONS = 4
_LONGEST_BUTTON_LABEL = 44
_LONGEST_SHORT_LABEL = 13


class QuestionLayout:
    """A question's lines, the rows of its options, and the buttons that decline it."""

    def __init__(self, question: Question) -> None:
        self._question, prompt = question, question.prompt
        self.lines = [f"**{prompt.question}**", *prompt.notes]
        self.ways_out = [self._button(c) for c in prompt.choices if c.key in _WAYS_OUT]
        choices = [choice for choice in prompt.choices if choice.key not in _WAYS_OUT]

        self.rows: list[Row]
        if prompt.parts:
            placeholder = _("Pick one or two Warp tiles")
            self.rows = [parts_menu(placeholder, question.answer_in_parts, prompt, question.sealed)]
        elif not prompt.choice("pass") and _fit_on_buttons(choices):
            self.rows = self._button_rows(choices)
        else:
            self.rows = self._menu_rows(choices)
        if any(choice.final for choice in prompt.choices):
            line = _("-# {mark} leads to a roll or a reveal: no way back")
            self.lines.append(line.format(mark=FINAL_MARK))
        if recommended := prompt.choice(question.recommended):
            self._point_at(recommended)

    def _button(self, choice: Choice) -> Button:
        label = choice.marked(choice.label)
        if choice.key == self._question.recommended:
            label = f"{POINTER} {label}"
        if choice.key in (self._question.sealed, self._question.recommended):
            style = Style.SUCCESS
        elif choice.key in _WAYS_OUT:
            style = Style.PLAIN
        else:
            style = Style.PRIMARY
        return Button(label, replace(self._question.answer, subject=choice.key), style, choice.icon)

    def _button_rows(self, choices: list[Choice]) -> list[Row]:
        # A button has no room for what its option does.
        self.lines += [f"• **{c.name}**: {c.detail}" for c in choices if c.detail]
        all_short = all(len(choice.label) <= _LONGEST_SHORT_LABEL for choice in choices)
        rows = _chunks(choices, BUTTONS_PER_ROW if all_short else ABREAST)
        return [[self._button(choice) for choice in row] for row in rows]

    def _menu_rows(self, choices: list[Choice]) -> list[Row]:
        """A menu for each group of options, or if that takes too many rows, as few as will do."""
        order = list(dict.fromkeys(choice.group for choice in choices))
        in_groups = sorted(choices, key=lambda choice: order.index(choice.group))
        menus = [
            (group, chunk)
            for group, members in groupby(in_groups, lambda choice: choice.group)
            for chunk in _chunks(list(members), MENU_OPTIONS)
        ]
        if len(menus) >= MAX_ROWS:
            menus = [("", chunk) for chunk in _chunks(in_groups, MENU_OPTIONS)]
        if len(menus) >= MAX_ROWS:
            self.lines.append(_("-# There are more options than fit here; `/choose` has them all."))
        return [self._menu(number, *menu) for number, menu in enumerate(menus[: MAX_ROWS - 1])]

    def _menu(self, number: int, group: str, choices: Sequence[Choice]) -> Menu:
        question = self._question
        placeholder = group or (_("More options…") if number else question.prompt.question)
        options = [
            Option(c.marked(c.label), c.key, c.detail, c.key == question.sealed, c.icon)
            for c in choices
        ]
        # The number only keeps the menus' ids apart.
        return Menu(placeholder, replace(question.answer, subject=str(number)), options)

    def _point_at(self, choice: Choice) -> None:
        """Says how to pick an option, and marks the menu that holds it if it is in one."""
        # A Warp menu lists tiles, not whole picks.
        value = choice.key.removeprefix("warp:")
        menus = [row for row in self.rows if isinstance(row, Menu)]
        holding = next((m for m in menus if any(o.value == value for o in m.options)), None)
        if holding is None:
            line = _("Press **{option}**.").format(option=choice.name)
        elif len(menus) == 1:
            line = _("Pick **{option}** from the menu.").format(option=choice.name)
        else:
            line = _("Pick **{option}** from the menu “{menu}”.")
            line = line.format(option=choice.name, menu=holding.placeholder)
        self.lines.append(f"{POINTER} {line}")
        if holding:
            self.rows[self.rows.index(holding)] = _with_pointer(holding, value)


def _with_pointer(menu: Menu, value: str) -> Menu:
    options = [
        replace(option, label=f"{POINTER} {option.label}") if option.value == value else option
        for option in menu.options
    ]
    return replace(menu, placeholder=f"{POINTER} {menu.placeholder}", options=options)


def _fit_on_buttons(choices: list[Choice]) -> bool:
    most = _MOST_EXPLAINED_BUTTONS if any(c.detail for c in choices) else _MOST_BUTTONS
    return len(choices) <= most and all(len(c.label) <= _LONGEST_BUTTON_LABEL for c in choices)


def _chunks(items: Sequence[T], size: int) -> list[Sequence[T]]:
    return [items[start : start + size] for start in range(0, len(items), size)]
