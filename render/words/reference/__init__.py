"""The rules reference: an entry for each term and component, and ways to find it."""

from render.words.kit.topic import Topic
from render.words.reference.finding import EXACT, search
from render.words.reference.library import Entry, entry_for, find, kind_of, label, topics
from render.words.reference.questions import option_topics, present_topic

__all__ = [
    "EXACT",
    "Entry",
    "Topic",
    "entry_for",
    "find",
    "kind_of",
    "label",
    "option_topics",
    "present_topic",
    "search",
    "topics",
]
