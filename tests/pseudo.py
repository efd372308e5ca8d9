"""A language made by changing every letter, so that a plain word in its text is untranslated."""

import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from gettext import NullTranslations
from string import ascii_letters

from render import catalogue

# A real tag, so that Discord and Babel know it.
PSEUDO = "cs"

# All are in the pictures' font.
_LETTERS = str.maketrans(ascii_letters, "áþçđéŧġĥíĵķĺœñóðøŕšťúŷŵżýž" + "ÁÞÇĐÉŦĠĤÍĴĶĹŒÑÓÐØŔŠŤÚŶŴŻÝŽ")
# What a translator copies: placeholders, code, commands, icons, addresses, Discord's tags.
_KEPT = r"\{[^{}]*\}|`[^`]*`|(?<![\w/\]}])/[a-z]+|\[[a-z_/-]+\]|https?://\S+|<(?:[@#]|\w?:)[^>]*>"
# The letters on the Resources' icons, an unknown number, and the names of products.
_SAME_EVERYWHERE = {"T", "U", "G", "N", "X", "Anachrony", "Discord"}


@cache
def translate(message: str, stretch: float = 1) -> str:
    def changed(found: re.Match[str]) -> str:
        if not (word := found["word"]):
            return found[0]
        extra = round(len(word) * (stretch - 1))
        return (word + word.lower()[:extra]).translate(_LETTERS)

    return re.sub(rf"{_KEPT}|(?P<word>[A-Za-z]+)", changed, message)


class _Pseudo(NullTranslations):
    def __init__(self, stretch: float) -> None:
        super().__init__()
        self._stretch = stretch

    def gettext(self, message: str) -> str:
        return translate(message, self._stretch)

    def pgettext(self, context: str, message: str) -> str:
        return self.gettext(message)

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return self.gettext(msgid1 if n == 1 else msgid2)


def _rebind(name: str, old: object, new: object) -> None:
    """Also in the modules that have imported it by name."""
    for module_name, module in list(sys.modules.items()):
        if module_name.startswith(("bot", "render")) and vars(module).get(name) is old:
            setattr(module, name, new)


@contextmanager
def installed(stretch: float = 1) -> Iterator[str]:
    """Offers the language, as if it had a file, and gives its tag. `stretch` lengthens words."""
    languages, translations, pseudo = catalogue.LANGUAGES, catalogue.translations, _Pseudo(stretch)
    swaps = {
        "LANGUAGES": (languages, tuple(dict.fromkeys((*languages, PSEUDO)))),
        "translations": (translations, lambda tag: pseudo if tag == PSEUDO else translations(tag)),
    }
    for name, (real, made_up) in swaps.items():
        _rebind(name, real, made_up)
    try:
        yield PSEUDO
    finally:
        for name, (real, made_up) in swaps.items():
            _rebind(name, made_up, real)


@contextmanager
def speaking_pseudo(stretch: float = 1) -> Iterator[None]:
    with installed(stretch) as tag, catalogue.speaking(tag):
        yield


def untranslated(text: str, allowed: Iterable[str] = ()) -> list[str]:
    """The runs of plain letters in a text. `allowed` is for names, such as the players'."""
    for name in sorted(allowed, key=len, reverse=True):
        text = re.sub(rf"(?<![A-Za-z]){re.escape(name)}(?![A-Za-z])", " ", text)
    words = re.findall("[A-Za-z]+", re.sub(_KEPT, " ", text))
    return [word for word in words if word not in _SAME_EVERYWHERE]
