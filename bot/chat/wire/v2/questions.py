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
from render.catalogue import _, pgettext
from render.words.kit.choice import Choice

# A longer label leaves its price to the text.
_LONGEST_LABEL = 32
# A longer name beside its description would leave a phone no room for that.
_LONGEST_NAME_BESIDE = 13
_MOST_DESCRIBED = 8
# Beside its button an option's text is narrow, and more of them would be taller than a phone.
_MOST_BESIDE = 3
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
    # Options in groups, as a turn's are, keep one look however few are left.
    if list(groups) == [""] and not _labels_say_it_all(choices):
        if len(choices) > _MOST_BESIDE and _have_much_to_say(choices):
            yield [*question_lines(question, []), *_two_by_two(question, choices)]
        if len(choices) <= _MOST_DESCRIBED:
            yield [*question_lines(question, []), *_each_described(question, choices)]
    usual = [c for c in choices if not c.seldom or c.key == question.recommended]
    if seldom := [choice for choice in choices if choice not in usual]:
        # Translators: The heading of a menu. {options} are names, such as "Trade with Nomads".
        heading = _("Also: {options}").format(options=", ".join(c.name for c in seldom[::-1]))
        apart = by_group(usual) | {heading: seldom[::-1]}
        for in_a_row in (_TWO_BY_TWO, BUTTONS_PER_ROW):
            yield _buttons_then_menus(question, apart, len(apart) - 1, in_a_row)
    yield _buttons_then_menus(question, groups, len(groups), _TWO_BY_TWO)
    # The first group is the one that is used most, so it keeps its buttons longest.
    for with_buttons in range(len(groups), -1, -1):
        yield _buttons_then_menus(question, groups, with_buttons, BUTTONS_PER_ROW)
    yield _buttons_then_menus(question, {"": choices}, 0, BUTTONS_PER_ROW)


def _labels_say_it_all(choices: Sequence[Choice]) -> bool:
    return all(not c.detail and len(c.label) <= _LONGEST_LABEL for c in choices)


def _have_much_to_say(choices: Sequence[Choice]) -> bool:
    return _are_named_apart(choices) and all(choice.detail for choice in choices)


def _are_named_apart(choices: Sequence[Choice]) -> bool:
    return len({choice.name for choice in choices}) == len(choices)


def _each_described(question: Question, choices: Sequence[Choice]) -> Iterator[Part]:
    """Each option on a line of its own, with its button beside it."""
    by_name = _are_named_apart(choices) and all(
        len(c.name) <= _LONGEST_NAME_BESIDE and (c.terms or c.detail) for c in choices
    )
    # Translators: A button beside the option that it picks. At most 10 letters.
    choose = pgettext("button", "Choose")
    for choice in choices:
        if by_name:
            lines = [choice.terms, choice.detail]
            button = option_button(question, choice, choice.name)
        else:
            # The icon goes with the name, which leaves the text more room.
            lines = [_title(choice), _small(choice.detail)]
            button = replace(option_button(question, choice, choose), icon="")
        yield Described("\n".join(filter(None, lines)), button)


def _title(choice: Choice) -> str:
    return " · ".join(filter(None, [f"{icon(choice.icon)}**{choice.name}**", choice.terms]))


def _two_by_two(question: Question, choices: Sequence[Choice]) -> Iterator[Part]:
    """Like options in pairs, each pair's buttons below its words, which get the whole width."""
    for _icon, alike in groupby(choices, lambda choice: choice.icon):
        for pair in chunks(list(alike), 2):
            # The icon goes with the words, so that both buttons fit one line.
            yield from (_small(f"{_title(c)} — {c.detail}") for c in pair)
            yield [replace(option_button(question, c, c.name), icon="") for c in pair]


def _buttons_then_menus(
    question: Question, groups: dict[str, list[Choice]], with_buttons: int, in_a_row: int
) -> list[Part]:
    """So many groups as buttons, below a legend if they need one, and the others as menus."""
    listed = list(groups.items())
    menus = option_menus(question, dict(listed[with_buttons:]))
    parts: list[Part] = [*question_lines(question, menus)]
    for group, choices in listed[:with_buttons]:
        if _needs_heading(question, group, len(groups)):
            parts.append(_heading(group))
        explained = [choice for choice in choices if not _labels_say_it_all([choice])]
        parts += _legend(explained)
        by_name = explained if _are_named_apart(choices) else []
        buttons = [option_button(question, c, c.name if c in by_name else c.label) for c in choices]
        parts += chunks(buttons, in_a_row)
    return [*parts, *menus]


def _legend(choices: Sequence[Choice]) -> Iterator[str]:
    """The options' prices and results. Neighbours that differ only in their terms share a line."""
    for (detail, _has_terms), neighbours in groupby(choices, lambda c: (c.detail, bool(c.terms))):
        alike = list(neighbours)
        names = _without_repeats([choice.name for choice in alike])
        priced = [_priced(name, choice) for name, choice in zip(names, alike, strict=True)]
        if detail:
            yield _small(f"{' / '.join(priced)} — {detail}")
        else:
            yield from (_small(_priced(c.name, c)) for c in alike if c.terms)


def _priced(name: str, choice: Choice) -> str:
    # A dot keeps a building's number apart from its price.
    between = " · " if name[-1].isdigit() and choice.terms[:1].isdigit() else " "
    return f"**{name}**{between}{choice.terms}".strip()


def _without_repeats(names: Sequence[str]) -> Sequence[str]:
    """The names, as "Construct #1" and "#2" where only their last words differ."""
    beginnings, _spaces, ends = zip(*(name.rpartition(" ") for name in names), strict=True)
    return [names[0], *ends[1:]] if len(set(beginnings)) == 1 else names


def _needs_heading(question: Question, group: str, groups: int) -> bool:
    """Whether a group needs its heading. The question says enough of a turn's first."""
    first = question.prompt.choices[0]
    return groups > 1 and not (group == first.group and first.key.startswith("place:"))


def _heading(group: str) -> str:
    return f"__{group.rstrip('… ')}__" if group else ""


def _small(line: str) -> str:
    return f"-# {line}" if line else ""
