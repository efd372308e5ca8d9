"""Laying out a question's options as buttons and menus."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import TypeVar

from discord import ButtonStyle

from bot.screens.kit.press import Press
from bot.screens.kit.screen import (
    BUTTONS_PER_ROW,
    MAX_ROWS,
    MENU_OPTIONS,
    Button,
    Menu,
    Option,
    Row,
)
from render.catalogue import _
from render.words.options.choices import FINAL_MARK, Choice
from render.words.options.prompts import Prompt

T = TypeVar("T")

# These go in the last row, beside Back.
_WAYS_OUT = ("pass", "skip", "warp:none")
# A button takes one tap and a menu two, but only a menu has room for many or long options.
_MOST_BUTTONS = 9
_MOST_EXPLAINED_BUTTONS = 4
_BUTTON_LABEL = 44


def _chunks(items: Sequence[T], size: int) -> list[Sequence[T]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


class Controls:
    """The rows for a prompt, the notes that its buttons have no room for, and its ways out."""

    def __init__(self, prompt: Prompt, pick: Press, sealed: str | None) -> None:
        self._pick = pick
        self._sealed = sealed
        self.notes = list(prompt.notes)
        self.ways_out = [self._button(c) for c in prompt.choices if c.key in _WAYS_OUT]
        choices = [choice for choice in prompt.choices if choice.key not in _WAYS_OUT]
        self.rows: list[Row]
        if prompt.parts:
            press = replace(pick, verb=f"{pick.verb}_parts")
            self.rows = [parts_menu(_("Pick one or two Warp tiles"), press, prompt, sealed)]
        elif not prompt.choice("pass") and _fit_on_buttons(choices):
            self.rows = self._button_rows(choices)
        else:
            self.rows = self._menu_rows(choices, prompt.question)
        if any(choice.final for choice in prompt.choices):
            self.notes.append(
                _("-# {mark} leads to a roll or a reveal: no way back").format(mark=FINAL_MARK)
            )

    def _button(self, choice: Choice) -> Button:
        style = ButtonStyle.secondary if choice.key in _WAYS_OUT else ButtonStyle.primary
        if choice.key == self._sealed:
            style = ButtonStyle.success
        press = replace(self._pick, subject=choice.key)
        return Button(choice.marked(choice.label), press, style, choice.icon)

    def _button_rows(self, choices: list[Choice]) -> list[Row]:
        self.notes += [f"• **{c.name}**: {c.detail}" for c in choices if c.detail]
        per_row = BUTTONS_PER_ROW if all(len(c.label) < 14 for c in choices) else 3
        return [[self._button(c) for c in row] for row in _chunks(choices, per_row)]

    def _menu_rows(self, choices: list[Choice], question: str) -> list[Row]:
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
            self.notes.append(_("-# There are more options than fit here; `/choose` has them all."))
        return [
            Menu(
                group or (_("More options…") if number else question),
                replace(self._pick, subject=str(number)),
                [
                    Option(c.marked(c.label), c.key, c.detail, c.key == self._sealed, c.icon)
                    for c in members
                ],
            )
            for number, (group, members) in enumerate(menus[: MAX_ROWS - 1])
        ]


def parts_menu(placeholder: str, press: Press, prompt: Prompt, chosen: str | None) -> Menu:
    """For a pick of several things. `chosen` is the key of the pick made so far."""
    picked = (chosen or "").partition(":")[2].split("+")
    options = [Option(p.label, p.key, default=p.key in picked, icon=p.icon) for p in prompt.parts]
    return Menu(placeholder, press, options, most=prompt.most_parts)


def _fit_on_buttons(choices: list[Choice]) -> bool:
    most = _MOST_EXPLAINED_BUTTONS if any(c.detail for c in choices) else _MOST_BUTTONS
    return len(choices) <= most and all(len(choice.label) <= _BUTTON_LABEL for choice in choices)
