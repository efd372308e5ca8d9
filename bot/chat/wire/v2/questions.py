"""The ways to lay out a question in a V2 message. A button is one tap, and a menu two."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from bot.chat.wire.items import BUTTONS_PER_ROW
from bot.chat.wire.options import (
    by_group,
    chunks,
    main_choices,
    option_button,
    option_menus,
    question_lines,
    tiles_menu,
)
from bot.chat.wire.v2.message import Part
from bot.screens.kit.icons import icon
from bot.screens.kit.screen import Described, Question
from render.catalogue import pgettext
from render.words.kit.choice import Choice

# A longer label leaves its price to the text.
_LONGEST_LABEL = 32
# A longer name beside its description would leave a phone no room for that.
_LONGEST_NAME_BESIDE = 13
_MOST_DESCRIBED = 8
# A phone wraps a row of four into two lines of two.
_TWO_BY_TWO = 4


def layouts_of(question: Question) -> Iterator[list[Part]]:
    """The ways to lay it out, from the easiest to use to the one that takes least room."""
    if question.prompt.parts:
        menu = tiles_menu(question)
        yield [*question_lines(question, [menu]), menu]
        return
    choices = main_choices(question)
    groups = by_group(choices)
    if len(choices) <= _MOST_DESCRIBED and not _labels_say_it_all(choices):
        yield [*question_lines(question, []), *_each_described(question, groups)]
    yield _buttons_then_menus(question, groups, len(groups), _TWO_BY_TWO)
    # The first group is the one that is used most, so it keeps its buttons longest.
    for with_buttons in range(len(groups), -1, -1):
        yield _buttons_then_menus(question, groups, with_buttons, BUTTONS_PER_ROW)
    yield _buttons_then_menus(question, {"": choices}, 0, BUTTONS_PER_ROW)


def _labels_say_it_all(choices: Sequence[Choice]) -> bool:
    return all(not c.detail and len(c.label) <= _LONGEST_LABEL for c in choices)


def _are_named_apart(choices: Sequence[Choice]) -> bool:
    return len({choice.name for choice in choices}) == len(choices)


def _each_described(question: Question, groups: dict[str, list[Choice]]) -> Iterator[Part]:
    """Each option on a line of its own, with its button beside it."""
    every = main_choices(question)
    by_name = _are_named_apart(every) and all(
        len(c.name) <= _LONGEST_NAME_BESIDE and (c.terms or c.detail) for c in every
    )
    # Translators: A button beside the option that it picks. At most 10 letters.
    choose = pgettext("button", "Choose")
    for group, choices in groups.items():
        for choice in choices:
            lines = [_heading(group)] if len(groups) > 1 and choice is choices[0] else []
            if by_name:
                lines += [choice.terms, choice.detail]
                button = option_button(question, choice, choice.name)
            else:
                # The icon goes with the name, which leaves the text more room.
                title = f"{icon(choice.icon)}**{choice.name}**"
                lines += [" · ".join(filter(None, [title, choice.terms])), _small(choice.detail)]
                button = replace(option_button(question, choice, choose), icon="")
            yield Described("\n".join(filter(None, lines)), button)


def _buttons_then_menus(
    question: Question, groups: dict[str, list[Choice]], with_buttons: int, in_a_row: int
) -> list[Part]:
    """So many groups as buttons, below a legend if they need one, and the others as menus."""
    listed = list(groups.items())
    menus = option_menus(question, dict(listed[with_buttons:]))
    parts: list[Part] = [*question_lines(question, menus)]
    for group, choices in listed[:with_buttons]:
        if len(groups) > 1:
            parts.append(_heading(group))
        needs_legend = not _labels_say_it_all(choices)
        if needs_legend:
            parts += _legend(choices)
        by_name = needs_legend and _are_named_apart(choices)
        buttons = [option_button(question, c, c.name if by_name else c.label) for c in choices]
        parts += chunks(buttons, in_a_row)
    return [*parts, *menus]


def _legend(choices: Sequence[Choice]) -> Iterator[str]:
    """The options' prices and results. Neighbours that differ only in price share a line."""
    for detail, neighbours in groupby(choices, lambda choice: choice.detail):
        alike = list(neighbours)
        names = _without_repeats([choice.name for choice in alike])
        priced = [f"**{name}** {c.terms}".strip() for name, c in zip(names, alike, strict=True)]
        if detail:
            yield _small(f"{' / '.join(priced)} — {detail}")
        elif any(choice.terms for choice in alike):
            yield _small(" / ".join(priced))


def _without_repeats(names: Sequence[str]) -> Sequence[str]:
    """The names, as "Construct #1" and "#2" where only their last words differ."""
    beginnings, _spaces, ends = zip(*(name.rpartition(" ") for name in names), strict=True)
    return [names[0], *ends[1:]] if len(set(beginnings)) == 1 else names


def _heading(group: str) -> str:
    return f"__{group.rstrip('… ')}__" if group else ""


def _small(line: str) -> str:
    return f"-# {line}" if line else ""
