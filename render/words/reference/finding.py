"""Finding topics by their names in any language, forgiving typos and the words of a question."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from rapidfuzz import fuzz, process

from engine.model.manifest import Module
from render import catalogue
from render.words.hooks import WORDS
from render.words.kit.topic import Topic
from render.words.names import COUNTED, counted
from render.words.options.typed import folded
from render.words.reference import everyday
from render.words.reference.library import known_modules, label, topics

EXACT = 100.0
# A name that begins with the words typed scores above this, and a likeness below it.
_BEGUN = 90.0
# A name among other words scores a little above this, and so below a close likeness.
_MENTIONED = 68.0
# Of 100: about one slip in four letters.
_LEAST_LIKENESS = 74
# People seldom get a word's first letter wrong.
_OTHER_INITIAL = 15
_MOST_WORDS = 16
# A number with so many digits can only be a tile's.
_TILE_DIGITS = 3
_COUNTED_AS = {
    "worker": "workers",
    "building": "buildings",
    "superproject": "superprojects",
    "anomaly": "anomalies",
    "breakthrough": "breakthroughs",
}

Words = tuple[str, ...]


class _Name(NamedTuple):
    """One name of a topic in one language, as its words and with those run together."""

    words: Words
    letters: str
    language: str
    is_title: bool
    topic: Topic


class Match(NamedTuple):
    """A topic that fits a search, with a score of at most `EXACT`."""

    topic: Topic
    score: float


class _Index:
    """Every name of every topic, with ways to the few that are worth scoring."""

    def __init__(self, names: list[_Name], filler: set[str]) -> None:
        self.names = names
        self.filler = filler
        # Each leads to places in `names`.
        self.by_word: dict[str, list[int]] = defaultdict(list)
        self.by_letters: dict[str, list[int]] = defaultdict(list)
        for place, name in enumerate(names):
            self.by_letters[name.letters].append(place)
            for word in name.words:
                self.by_word[word].append(place)

    def near(self, typed: Words) -> list[int]:
        """The names that are like the whole text, or have a word for each of its words."""
        with_each = []
        for part in typed:
            begun = [word for word in self.by_word if word.startswith(part)]
            words = begun + _alike(part, list(self.by_word))
            with_each.append({place for word in words for place in self.by_word[word]})
        alike = _alike("".join(typed), list(self.by_letters))
        like_it = {place for letters in alike for place in self.by_letters[letters]}
        return sorted(like_it | set.intersection(*with_each))


def _alike(text: str, others: list[str]) -> list[str]:
    found = process.extract(
        text, others, scorer=fuzz.ratio, score_cutoff=_LEAST_LIKENESS, limit=None
    )
    return [other for other, _likeness, _place in found]


def _words(text: str) -> Words:
    return tuple(re.findall(r"\d+|[^\W\d_]+", folded(text))[:_MOST_WORDS])


def _plural(key: str) -> list[str]:
    """The plural of a topic's name, if it has one, lest "Workers" find Most Workers first."""
    thing = _COUNTED_AS.get(key, key)
    if thing not in COUNTED:
        return []
    return [counted(thing, 2).replace("2", "")]


def _texts(topic: Topic) -> list[str]:
    """All that a topic is called in the language of the moment, its title first."""
    texts = [topic.title(), label(topic), *topic.aliases(), *_plural(topic.key)]
    if topic.kind == "leader":
        # Leaders go by the last word of their names.
        texts.append(topic.title().split()[-1])
    return list(dict.fromkeys(texts + everyday.synonyms(topic.key)))


@WORDS.clears
@cache
def _index(languages: tuple[str, ...], modules: tuple[Module, ...]) -> _Index:
    """`modules` only keeps the cache true to the topics."""
    names, filler = [], set[str]()
    for language in languages:
        with catalogue.speaking(language):
            for listed in everyday.filler().split(","):
                filler.update(_words(listed))
            for topic in topics().values():
                for number, words in enumerate(map(_words, _texts(topic))):
                    names.append(_Name(words, "".join(words), language, number == 0, topic))
    return _Index(names, filler)


def _likeness(typed: str, known: str) -> float:
    """From 0 to 100, where anything below `_LEAST_LIKENESS` counts as 0."""
    likeness = fuzz.ratio(typed, known, score_cutoff=_LEAST_LIKENESS)
    if likeness and typed[0] != known[0]:
        return likeness - _OTHER_INITIAL
    return likeness


def _score(typed: Words, name: _Name) -> float:
    """How well the typed words fit a name, from 0 for not at all to `EXACT`."""
    letters = "".join(typed)
    if letters == name.letters:
        return EXACT
    # Of the names that fit, the one with least left over scores highest.
    covered = min(1.0, len(letters) / max(1, len(name.letters)))
    begun = [part for part in typed if any(word.startswith(part) for word in name.words)]
    if len(begun) == len(typed):
        # A Capital tile is named by a whole sentence, in which many words happen to occur.
        if name.topic.kind == "capital_tile" and covered < 0.5:
            return _MENTIONED - 1 + covered
        whole_words, is_term = all(part in name.words for part in typed), not name.topic.kind
        return _BEGUN + 3 * whole_words + 2.5 * is_term + 4 * covered
    # A wrong digit is another tile, not a typo.
    if any(part.isdecimal() and part not in name.words for part in typed):
        return 0
    by_word = min(max((_likeness(p, word) for word in name.words), default=0) for p in typed)
    likeness = max(_likeness(letters, name.letters), by_word - 4 * (1 - covered))
    return likeness * _BEGUN / 100


def _mentioned(typed: Words, index: _Index) -> Iterator[tuple[float, _Name]]:
    """The names that stand among the words, as in "get rid of anomalies". A longer one wins."""
    for start in range(len(typed)):
        for end in range(start + 1, len(typed) + 1):
            if index.filler.issuperset(typed[start:end]):
                continue
            letters = "".join(typed[start:end])
            # The last letter may make a plural.
            places = index.by_letters.get(letters) or index.by_letters.get(letters[:-1], [])
            for name in (index.names[place] for place in places):
                share = len(letters) / len("".join(typed))
                # A tile or a card says more than the kind of thing that it is.
                yield _MENTIONED + 5 * share + 3 * bool(name.topic.kind) + name.is_title, name


def _hits(typed: Words, index: _Index) -> Iterator[tuple[float, _Name]]:
    """Each name that fits, with its score. One name can come several times."""
    numbers = [part for part in typed if part.isdecimal() and len(part) >= _TILE_DIGITS]
    tiles = [number for number in numbers if number in topics()]
    if tiles:
        for number in tiles:
            yield EXACT, _Name((number,), number, "", True, topics()[number])
        return
    for place in index.near(typed):
        yield _score(typed, index.names[place]), index.names[place]
    telling = tuple(part for part in typed if part not in index.filler)
    if telling and telling != typed:
        for place in index.near(telling):
            score = _score(telling, index.names[place])
            # A name that has the other words too comes first: "the ult" is The Ultimate Plan.
            yield score if score == EXACT else score - 3, index.names[place]
    if not numbers:
        yield from _mentioned(typed, index)


def search(text: str) -> list[Match]:
    """The topics that a text could mean, the best first.

    The first call reads every catalogue, so make it off the event loop.
    """
    if not (typed := _words(text)):
        return []
    own, index = catalogue.language(), _index(catalogue.LANGUAGES, known_modules())
    hits = [hit for hit in _hits(typed, index) if hit[0] > 0]
    # One word may mean different things in two languages.
    hits.sort(key=lambda hit: (-hit[0], hit[1].language != own, not hit[1].is_title))
    best: dict[str, Match] = {}
    for score, name in hits:
        best.setdefault(name.topic.key, Match(name.topic, score))
    return list(best.values())
