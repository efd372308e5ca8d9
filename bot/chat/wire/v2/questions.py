"""The ways to lay out a question in a V2 message. A button is one tap, and a menu two."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from bot.chat.wire.items import BUTTONS_PER_ROW
from bot.chat.wire.options import (
    ABREAST,
    by_group,
    chunks,
    main_choices,
    option_button,
    option_menus,
    question_lines,
    tiles_menu,
)
from bot.chat.wire.v2.message import Part
from bot.screens.kit.screen import Described, Question
from render.catalogue import pgettext
from render.words.kit.choice import Choice

# A longer label leaves its price to the text.
_LONGEST_LABEL = 32
# A longer name beside its description would leave a phone no room for that.
_LONGEST_NAME_BESIDE = 13
_MOST_DESCRIBED = 8


def layouts_of(question: Question) -> Iterator[list[Part]]:
    """From the one that is easiest to use to the one that takes least room."""
    if question.prompt.parts:
        menu = tiles_menu(question)
        yield [*question_lines(question, [menu]), menu]
        return
    choices = main_choices(question)
    groups = by_group(choices)
    needs_words = any(c.detail or len(c.label) > _LONGEST_LABEL for c in choices)
    if needs_words and len(choices) <= _MOST_DESCRIBED:
        yield [*question_lines(question, []), *_each_described(question, groups)]
    yield _buttons_then_menus(question, groups, len(groups), ABREAST)
    # The first group is the one that is used most, so it keeps its buttons longest.
    for with_buttons in range(len(groups), -1, -1):
        yield _buttons_then_menus(question, groups, with_buttons, BUTTONS_PER_ROW)
    yield _buttons_then_menus(question, {"": choices}, 0, BUTTONS_PER_ROW)


def _each_described(question: Question, groups: dict[str, list[Choice]]) -> Iterator[Part]:
    """Each option on a line of its own, with its button beside it."""
    names = [choice.name for choices in groups.values() for choice in choices]
    by_name = len(set(names)) == len(names) and max(map(len, names)) <= _LONGEST_NAME_BESIDE
    # Translators: A button beside the option that it picks. At most 10 letters.
    choose = pgettext("button", "Choose")
    for group, choices in groups.items():
        for choice in choices:
            lines = [_heading(group)] if len(groups) > 1 and choice is choices[0] else []
            lines += [_in_bold(choice), choice.detail]
            button = option_button(question, choice, choice.name if by_name else choose)
            yield Described("\n".join(filter(None, lines)), button)


def _buttons_then_menus(
    question: Question, groups: dict[str, list[Choice]], with_buttons: int, abreast: int
) -> list[Part]:
    """So many groups as a legend above their buttons, and the others as menus."""
    listed = list(groups.items())
    menus = option_menus(question, dict(listed[with_buttons:]))
    parts: list[Part] = [*question_lines(question, menus)]
    for group, choices in listed[:with_buttons]:
        labels = _labels(choices)
        if len(groups) > 1:
            parts.append(_heading(group))
        parts += _legend(choices, labels)
        buttons = [option_button(question, choice, labels[choice.key]) for choice in choices]
        are_short = max(map(len, labels.values())) <= _LONGEST_NAME_BESIDE // 2
        parts += chunks(buttons, BUTTONS_PER_ROW if are_short else abreast)
    return [*parts, *menus]


def _labels(choices: Sequence[Choice]) -> dict[str, str]:
    """By key, each button's label: with the price if that fits, or if the name alone is no help."""
    names = [choice.name for choice in choices]
    return {
        c.key: c.label if len(c.label) <= _LONGEST_LABEL or names.count(c.name) > 1 else c.name
        for c in choices
    }


def _legend(choices: Sequence[Choice], labels: dict[str, str]) -> Iterator[str]:
    """What the buttons have no room for. Neighbours that do the same share a line."""

    def left_to_say(choice: Choice) -> str:
        is_whole = labels[choice.key] == choice.label and len(choice.label) <= _LONGEST_LABEL
        return " · ".join(filter(None, ["" if is_whole else choice.terms, choice.detail]))

    for said, alike in groupby(choices, left_to_say):
        if said:
            yield f"**{_shared_name([choice.name for choice in alike])}**: {said}"


def _shared_name(names: Sequence[str]) -> str:
    """Several names as one, such as "Construct #1/#2" where only their last words differ."""
    beginnings, _spaces, ends = zip(*(name.rpartition(" ") for name in names), strict=True)
    if beginnings[0] and len(set(beginnings)) == 1:
        return f"{beginnings[0]} {'/'.join(ends)}"
    return ", ".join(names)


def _heading(group: str) -> str:
    return f"-# {group.rstrip('…')}" if group else ""


def _in_bold(choice: Choice) -> str:
    return f"**{choice.name}** · {choice.terms}" if choice.terms else f"**{choice.name}**"
