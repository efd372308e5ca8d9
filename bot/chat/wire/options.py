"""A question's options as buttons and menus, for either kind of message."""

from collections.abc import Sequence
from dataclasses import replace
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
from render.words.kit.choice import FINAL_MARK, Choice

T = TypeVar("T")

# These go in the last row, beside Back.
_WAYS_OUT = ("pass", "skip", "warp:none")


def chunks(items: Sequence[T], size: int) -> list[Sequence[T]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def main_choices(question: Question) -> list[Choice]:
    """The options other than those that decline the question."""
    return [choice for choice in question.prompt.choices if choice.key not in _WAYS_OUT]


def by_group(choices: Sequence[Choice]) -> dict[str, list[Choice]]:
    groups: dict[str, list[Choice]] = {}
    for choice in choices:
        groups.setdefault(choice.group, []).append(choice)
    return groups


def ways_out(question: Question | None) -> list[Button]:
    """The buttons that decline the question."""
    if question is None:
        return []
    declining = [choice for choice in question.prompt.choices if choice.key in _WAYS_OUT]
    return [option_button(question, choice, choice.label) for choice in declining]


def option_button(question: Question, choice: Choice, label: str) -> Button:
    label = choice.marked(label)
    if choice.key == question.recommended:
        label = f"{POINTER} {label}"
    if choice.key in (question.sealed, question.recommended):
        style = Style.SUCCESS
    elif choice.key in _WAYS_OUT or choice.is_doubtful:
        style = Style.PLAIN
    else:
        style = Style.PRIMARY
    return Button(label, replace(question.answer, subject=choice.key), style, choice.icon)


def option_menus(question: Question, groups: dict[str, list[Choice]]) -> list[Menu]:
    """A menu for each group, or several for a long one."""
    menus: list[Menu] = []
    for group, choices in groups.items():
        for chunk in chunks(choices, MENU_OPTIONS):
            placeholder = group or (_("More options…") if menus else question.prompt.question)
            options = [
                Option(c.marked(c.label), c.key, c.detail, c.key == question.sealed, c.icon)
                for c in chunk
            ]
            # The number only keeps the menus' ids apart.
            press = replace(question.answer, subject=str(len(menus)))
            menus.append(_with_pointer(question, Menu(placeholder, press, options)))
    return menus


def tiles_menu(question: Question) -> Menu:
    """The menu of a Warp, in which one or two tiles are ticked."""
    placeholder = _("Pick one or two Warp tiles")
    menu = parts_menu(placeholder, question.answer_in_parts, question.prompt, question.sealed)
    return _with_pointer(question, menu)


def question_lines(question: Question, menus: Sequence[Menu]) -> list[str]:
    """The question, with its notes and the small print on the options in these menus or not."""
    prompt = question.prompt
    lines = [f"**{prompt.question}**", *prompt.notes]
    declining = (choice for choice in prompt.choices if choice.key in _WAYS_OUT)
    lines += [f"-# **{choice.name}**: {choice.detail}" for choice in declining if choice.detail]
    if any(choice.final for choice in prompt.choices):
        line = _("-# {mark} leads to a roll or a reveal: no way back")
        lines.append(line.format(mark=FINAL_MARK))
    if recommended := prompt.choice(question.recommended):
        lines.append(f"{POINTER} {_instruction(recommended, menus)}")
    return lines


def _instruction(choice: Choice, menus: Sequence[Menu]) -> str:
    holding = next((menu for menu in menus if menu.placeholder.startswith(POINTER)), None)
    if holding is None:
        return _("Press **{option}**.").format(option=choice.name)
    if len(menus) == 1:
        return _("Pick **{option}** from the menu.").format(option=choice.name)
    name = holding.placeholder.removeprefix(POINTER).strip()
    return _("Pick **{option}** from the menu “{menu}”.").format(option=choice.name, menu=name)


def _with_pointer(question: Question, menu: Menu) -> Menu:
    """The menu, marked if it holds the recommended option."""
    # A Warp menu lists tiles, not whole picks.
    value = (question.recommended or "").removeprefix("warp:")
    if all(option.value != value for option in menu.options):
        return menu
    options = [
        replace(option, label=f"{POINTER} {option.label}") if option.value == value else option
        for option in menu.options
    ]
    return replace(menu, placeholder=f"{POINTER} {menu.placeholder}", options=options)
