"""The topics that explain the question before a player, and its options."""

from engine import View
from engine.rules.actions.copying import CopyCapitalAction
from engine.rules.actions.gathering import NOMAD_OFFERS
from engine.rules.actions.placement import ChooseWorker
from engine.rules.effects import Exchange
from render.words.hooks import WORDS
from render.words.kit.topic import Topic
from render.words.options.questions import question_for
from render.words.reference.library import find

# The options whose keys end in a number or the face of a die, and not in a thing.
_NAMING_NOTHING = ("power", "focus", "amount", "set")


def present_topic(view: View) -> Topic:
    """The topic of the seat's question or, if it has none, of the phase."""
    state = view.position.state
    if view.over:
        key = "scoring"
    elif not view.options():
        key = state.phase
    else:
        match step := view.position.stack[-1][0]:
            case ChooseWorker(space):
                key = space
            case Exchange(offers) if offers == NOMAD_OFFERS:
                key = "trade"
            case Exchange() if state.phase == "power_up":
                key = "power_up"
            case CopyCapitalAction(only_if_full=True):
                key = "council"
            case _:
                key = question_for(type(step)).topic
    topic = find(key)
    assert topic
    return topic


def option_topics(view: View) -> list[Topic]:
    """The topics of what the seat's options name, in their order."""
    found = {}
    for option in view.options():
        verb, _colon, subject = option.partition(":")
        if verb in _NAMING_NOTHING:
            continue
        if prefix := WORDS.look_up(lambda words: words.topic_prefixes, verb):
            subject = prefix + subject
        for topic in filter(None, map(find, (subject or verb).split("+"))):
            found[topic.key] = topic
    return list(found.values())
