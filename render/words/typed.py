"""Finding the option that a player typed, forgiving case, spaces and accents."""

import re
import unicodedata
from collections.abc import Callable, Sequence

from render.words.choices import Choice

# Longer than any key or label, so that a pasted essay is refused without being searched.
MAX_TYPED = 200


def _words(text: str) -> list[str]:
    plain = unicodedata.normalize("NFKD", text[:MAX_TYPED]).casefold()
    plain = "".join(char for char in plain if not unicodedata.combining(char))
    # A leading minus stays with its number, so that -1 is never taken for 1.
    return re.findall(r"^[-−]\d+|\d+|[^\W\d_]+", plain.strip())


def _names(choice: Choice) -> list[list[str]]:
    subject = choice.key.partition(":")[2]
    return [_words(text) for text in (choice.key, subject, choice.name, choice.label) if text]


def _begin_words(typed: list[str], words: list[str]) -> bool:
    """A number must be whole: 20 does not name Factory 208."""
    return all(
        any(word.startswith(part) if part.isalpha() else word == part for word in words)
        for part in typed
    )


def _is_its_suggestion(letters: str, choice: Choice) -> bool:
    """Discord sends a suggestion's text, cut short, when a command is edited after picking it."""
    label, whole = ("".join(_words(text)) for text in (choice.label[:80], choice.suggestion))
    return letters.startswith(label) and whole.startswith(letters)


def meant(text: str, choices: Sequence[Choice]) -> list[Choice]:
    """The choices that fit best. Only a single one is safe to play."""
    if exact := [choice for choice in choices if choice.key == text]:
        return exact
    typed = _words(text)
    if not typed:
        return []
    tests: list[Callable[[Choice], bool]] = [
        lambda choice: "".join(typed) in map("".join, _names(choice)),
        lambda choice: _is_its_suggestion("".join(typed), choice),
        lambda choice: sorted(typed) in map(sorted, _names(choice)),
        lambda choice: _begin_words(typed, _words(f"{choice.key} {choice.name}")),
    ]
    return next(filter(None, (list(filter(test, choices)) for test in tests)), [])


def suggested(text: str, choices: Sequence[Choice]) -> list[Choice]:
    """The choices worth showing while a player types."""
    typed = _words(text)

    def fits(choice: Choice) -> bool:
        letters = "".join(_words(f"{choice.key} {choice.label}"))
        return all(part in letters for part in typed)

    best = meant(text, choices)
    return best + [choice for choice in choices if fits(choice) and choice not in best]
