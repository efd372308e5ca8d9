"""Reading a typed list of things with numbers, such as "three corvettes, destroyer x2"."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from rapidfuzz import process
from rapidfuzz.distance import OSA

from render.catalogue import _
from render.words.options.typed import folded
from render.words.voidfall.vocabulary import JOINERS, NOTHING, NUMBERS

LONGEST_TEXT = 500
_LONGEST_NUMBER = 3
_CLAUSE_ENDS = frozenset(",;+&/).\n")
# A sign or a decimal mark stays with its number, so that -1 and 1.5 are refused, not misread.
# A closing bracket ends a clause, unless another opens.
_TOKEN = re.compile(r"[-−]?\d+(?:\.\d+)?|[^\W\d_]+|[,;+&/.\n]|\)(?! *\()")

# A number, or the meaning of a word.
Token = int | str


class NotUnderstood(Exception):
    """Typed text that cannot be read. `reason` has `{words}` where the person's own belong."""

    def __init__(self, reason: str, words: str = "") -> None:
        super().__init__(reason)
        self.reason, self.words = reason, words


@dataclass
class Item:
    """A thing that was named, with its number if it has one, and the adjectives on it."""

    thing: str
    count: int | None = None
    marks: set[str] = field(default_factory=set)


@dataclass(frozen=True)
class Clause:
    """What stands between two commas: as it was typed, and what it means."""

    words: str
    tokens: list[Token]

    def unclear(self) -> NotUnderstood:
        return NotUnderstood(_("I cannot tell what “{words}” means."), self.words)

    def items(self, adjectives: frozenset[str] = frozenset()) -> list[Item]:
        """Its things. Numbers go before them, or after them if the clause ends in one."""
        nouns = [token for token in self.tokens if token not in adjectives]
        trailing = bool(nouns) and isinstance(nouns[-1], int)
        items: list[Item] = []
        count, marks = None, set[str]()
        for token in self.tokens:
            if isinstance(token, str) and token not in adjectives:
                items.append(Item(token, count, marks))
                count, marks = None, set()
            elif isinstance(token, str):
                follows = items and count is None and token.endswith("_after")
                (items[-1].marks if follows else marks).add(token.removesuffix("_after"))
            elif trailing and items and items[-1].count is None:
                items[-1].count = token
            elif count is None:
                count = token
            else:
                raise self.unclear()
        if count is not None or not items:
            raise self.unclear()
        items[-1].marks |= marks
        return items


def clauses_in(text: str, vocabulary: Mapping[str, str]) -> Iterator[Clause]:
    """The text's clauses. Raises `NotUnderstood` at a word that has no meaning, or two."""
    if len(text) > LONGEST_TEXT:
        raise NotUnderstood(_("That is longer than {most} characters.").format(most=LONGEST_TEXT))
    words: list[str] = []
    # An accent that was typed apart from its letter would split the word.
    for word in [*_TOKEN.findall(unicodedata.normalize("NFC", text)), ","]:
        if word not in _CLAUSE_ENDS and folded(word) not in JOINERS:
            words.append(word)
        elif words:
            meanings = (_meaning(one, vocabulary) for one in words)
            yield Clause(" ".join(words), [token for token in meanings if token != NOTHING])
            words = []


def _meaning(typed: str, vocabulary: Mapping[str, str]) -> Token:
    word = folded(typed)
    if word.isdecimal() and len(word) <= _LONGEST_NUMBER:
        return int(word)
    if word in NUMBERS:
        return NUMBERS[word]
    if word in vocabulary:
        return vocabulary[word]
    if word.startswith("x") and word[1:] in vocabulary:
        # As in "3xcorvette".
        return vocabulary[word[1:]]
    slips = 0 if len(word) < 5 else 1 if len(word) < 8 else 2
    known: dict[str, Token] = {**vocabulary, **NUMBERS}
    near = process.extract(word, list(known), scorer=OSA.distance, score_cutoff=slips, limit=None)
    meanings = {known[one] for one, distance, _index in near if distance == near[0][1]}
    if len(meanings) != 1:
        raise NotUnderstood(_("I do not understand “{words}”."), typed)
    return meanings.pop()
