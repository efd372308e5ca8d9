"""Finding the option that a player typed, forgiving case, spaces and accents.

An option answers to its key, its name in the player's language, and its English name.
"""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from render.words.kit.choice import Choice

# Longer than any key or label, so that a pasted essay is refused without being searched.
MAX_TYPED = 200


def folded(text: str) -> str:
    """The first `MAX_TYPED` characters of a text, in lower case and without accents."""
    plain = unicodedata.normalize("NFKD", text[:MAX_TYPED]).casefold()
    return "".join(char for char in plain if not unicodedata.combining(char))


# Every key that a player presses is matched against the same labels again.
@lru_cache(maxsize=1024)
def _words(text: str) -> tuple[str, ...]:
    # A leading minus stays with its number, so that -1 is never taken for 1.
    return tuple(re.findall(r"^[-−]\d+|\d+|[^\W\d_]+", folded(text).strip()))


def _names(choice: Choice) -> list[tuple[str, ...]]:
    """The words of each text that a choice answers to."""
    subject = choice.key.partition(":")[2]
    texts = (choice.key, subject, choice.name, choice.label, *choice.english)
    return [_words(text) for text in texts if text]


def _begin_words(typed: Sequence[str], words: Sequence[str]) -> bool:
    """Whether each part that was typed begins one of the words.

    A number must be whole: 20 does not name Factory 208.
    """
    return all(
        any(word.startswith(part) if part.isalpha() else word == part for word in words)
        for part in typed
    )


def names_in_full(text: str, choice: Choice) -> bool:
    """Whether the text is a whole key, name or label of the choice, and no mere part of one."""
    letters = "".join(_words(text))
    if not letters:
        return False
    # Discord sends a suggestion's text, cut short, when a command is edited after picking it.
    label, suggestion = ("".join(_words(t)) for t in (choice.label[:80], choice.suggestion))
    is_its_suggestion = letters.startswith(label) and suggestion.startswith(letters)
    return is_its_suggestion or letters in map("".join, _names(choice))


def meant(text: str, choices: Sequence[Choice]) -> list[Choice]:
    """The choices that fit a typed text best. Only a single one is safe to play."""
    typed = _words(text)
    if not typed:
        return []
    # An exchange has the same words as its reverse, so it is never guessed at.
    guessable = [choice for choice in choices if ">" not in choice.key]
    return (
        [choice for choice in choices if choice.key == text]
        or [choice for choice in choices if names_in_full(text, choice)]
        or [choice for choice in guessable if sorted(typed) in map(sorted, _names(choice))]
        or [c for c in guessable if _begin_words(typed, _words(f"{c.key} {c.name}"))]
        or [c for c in guessable if c.english and _begin_words(typed, _words(c.english[0]))]
    )


def suggested(text: str, choices: Sequence[Choice]) -> list[Choice]:
    """The choices worth showing while a player types."""
    typed = _words(text)

    def fits(choice: Choice) -> bool:
        texts = (f"{choice.key} {choice.label}", *choice.english[:1])
        letters = "".join(word for known in texts for word in _words(known))
        return all(part in letters for part in typed)

    best = meant(text, choices)
    return best + [choice for choice in choices if fits(choice) and choice not in best]
