"""Finding topics by their names in any language, forgiving typos."""

import re
from functools import cache
from typing import NamedTuple

from rapidfuzz import fuzz

from engine.model.manifest import Module
from render import catalogue
from render.words.hooks import WORDS
from render.words.kit.topic import Topic
from render.words.names import COUNTED, counted
from render.words.options.typed import folded
from render.words.reference.library import known_modules, topics

EXACT = 100.0
# A name that begins with the words typed scores above this, and a likeness below it.
_BEGUN = 90.0
# Of 100: about one slip in four letters.
_LEAST_LIKENESS = 74
_MOST_WORDS = 16
_COUNTED_AS = {
    "worker": "workers",
    "building": "buildings",
    "superproject": "superprojects",
    "anomaly": "anomalies",
    "breakthrough": "breakthroughs",
}


class _Name(NamedTuple):
    """One name of a topic in one language, as its words and with those run together."""

    words: tuple[str, ...]
    letters: str
    language: str
    is_title: bool
    topic: Topic


class Match(NamedTuple):
    """A topic that fits a search, with a score of at most `EXACT`."""

    topic: Topic
    score: float


def _words(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\d+|[^\W\d_]+", folded(text))[:_MOST_WORDS])


def _plural(key: str) -> list[str]:
    """The plural of a topic's name, if it has one, lest "Workers" find Most Workers first."""
    thing = _COUNTED_AS.get(key, key)
    if thing not in COUNTED:
        return []
    return [counted(thing, 2).replace("2", "")]


@WORDS.clears
@cache
def _index(languages: tuple[str, ...], modules: tuple[Module, ...]) -> list[_Name]:
    """Every name of every topic. `modules` only keeps the cache true to the topics."""
    names = []
    for language in languages:
        with catalogue.speaking(language):
            for topic in topics().values():
                texts = [topic.title(), *topic.aliases(), *_plural(topic.key)]
                for number, text in enumerate(texts):
                    words = _words(text)
                    names.append(_Name(words, "".join(words), language, number == 0, topic))
    return names


def _score(typed: tuple[str, ...], letters: str, name: _Name) -> float:
    """How well the typed words fit a name, from 0 for not at all to `EXACT`."""
    if letters == name.letters:
        return EXACT
    # Of the names that fit, the one with least left over scores highest.
    covered = min(1.0, len(letters) / max(1, len(name.letters)))
    begun = [part for part in typed if any(word.startswith(part) for word in name.words)]
    if len(begun) == len(typed):
        score = _BEGUN
        if all(part in name.words for part in typed):
            score += 4
        return score + 5 * covered
    # A wrong digit is another tile, not a typo.
    if any(part.isdecimal() and part not in name.words for part in typed):
        return 0
    by_word = min(max((fuzz.ratio(p, word) for word in name.words), default=0) for p in typed)
    likeness = max(fuzz.ratio(letters, name.letters), by_word - 4 * (1 - covered))
    return likeness * _BEGUN / 100 if likeness >= _LEAST_LIKENESS else 0


def search(text: str) -> list[Match]:
    """The topics that a text could mean, the best first.

    The first call reads every catalogue, so make it off the event loop.
    """
    if not (typed := _words(text)):
        return []
    letters, own = "".join(typed), catalogue.language()
    index = _index(catalogue.LANGUAGES, known_modules())
    scored = [(_score(typed, letters, name), name) for name in index]
    hits = [hit for hit in scored if hit[0]]
    # One word may mean different things in two languages.
    hits.sort(key=lambda hit: (-hit[0], hit[1].language != own, not hit[1].is_title))
    best: dict[str, Match] = {}
    for score, name in hits:
        best.setdefault(name.topic.key, Match(name.topic, score))
    return list(best.values())
