"""All topics, and the entry that one makes for a game or for none."""

from collections.abc import Iterator
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from engine import Setup, View
from engine.assembly import box_for
from engine.corrections.schema import Components, uses_stand_ins
from engine.model.box import Box
from engine.model.manifest import Module
from engine.model.state import MAX_PLAYERS
from engine.modules import MODULES
from render.catalogue import _
from render.words.hooks import WORDS, ModuleWords
from render.words.kit.topic import Scope, Topic
from render.words.reference import actions, course, features, pieces
from render.words.reference.components import component_topics, variant_topic
from render.words.reference.numbers import number_lines
from render.words.reference.rulings import rulings_on
from render.words.reference.standing import standing_lines
from render.words.variants import lobby_lines, stand_ins_text


class Entry(Struct, frozen=True, kw_only=True):
    """All that `/rules` says about one topic, in the language of the moment."""

    topic: Topic
    scope: Scope
    title: str
    # What kind of thing a component is.
    kind: str
    explanation: list[str]
    numbers: list[str]
    rulings: list[str]
    related: list[Topic]


def topics() -> dict[str, Topic]:
    """Every topic, by its key. Terms come first, and so win a tie in a search."""
    return _topics(known_modules())


def known_modules() -> tuple[Module, ...]:
    """The modules that have both rules and words. The topics depend on these alone."""
    return tuple(MODULES[name] for words in WORDS for name in words.lobby if name in MODULES)


def find(key: str) -> Topic | None:
    """The topic with this key, or the one that covers it, as Construct does its spaces."""
    if topic := topics().get(key) or _covered(known_modules()).get(key):
        return topic
    return next(filter(None, (words.find_topic(key) for words in WORDS)), None)


def kind_of(topic: Topic) -> str:
    """What kind of component a topic is. It is empty for a term, and if the name says it."""
    kind = topics()[topic.kind].title() if topic.kind else ""
    return "" if kind in topic.title() or topic.kind == "capital_tile" else kind


def label(topic: Topic) -> str:
    """The topic's title, with its kind where that helps."""
    return " · ".join(filter(None, [topic.title(), kind_of(topic)]))


def entry_for(topic: Topic, view: View | None = None, components: Components = None) -> Entry:
    """What there is to say about a topic, with the numbers of the view's game if it is in that.

    Otherwise the numbers are the usual ones, under the host's corrections in `components`.
    """
    if view and topic.module in ("", *view.setup.modules):
        scope = Scope(view.position.box, view.setup.side, view)
    else:
        # A Path's own board is its side B.
        side = "b" if topic.kind == "path" else "a"
        scope = Scope(_box_with(topic.module, components, side_b=side == "b"), side)
    explanation = topic.explain(scope)
    numbers = number_lines(topic.key, scope) + topic.numbers(scope)
    if scope.view:
        numbers = standing_lines(topic, scope.view) + numbers
    elif view:
        explanation.append(_("This game is played without that module."))
    if _has_stand_ins(topic, scope.view.setup.components if scope.view else components):
        explanation.append(f"-# {stand_ins_text([topic.module])}")
    return Entry(
        topic=topic,
        scope=scope,
        title=topic.title(),
        kind=topics()[topic.kind].title() if topic.kind else "",
        explanation=explanation,
        numbers=numbers,
        rulings=rulings_on(topic.key),
        related=_related(topic, scope),
    )


@WORDS.clears
@cache
def _topics(known: tuple[Module, ...]) -> dict[str, Topic]:
    names = [module.name for module in known]
    boxes = {name: _box_with(name) for name in ("", *names)}
    modules = WORDS.among(names)
    listed = [*course.TERMS, *actions.TERMS, *pieces.TERMS, *features.TERMS]
    for words in modules:
        listed += [replace(topic, module=words.key) for topic in words.terms]
        listed += words.shared_terms
    listed += component_topics(boxes)
    listed += _variant_topics(modules)
    for words in modules:
        listed += words.components(boxes[words.key])
    by_key: dict[str, Topic] = {}
    for topic in listed:
        # A term says more than a line of the lobby with the same key.
        by_key.setdefault(topic.key, topic)
    overview = by_key["variants"]
    related = (*(words.key for words in modules), *overview.related)
    return by_key | {"variants": replace(overview, related=related)}


def _variant_topics(modules: list[ModuleWords]) -> Iterator[Topic]:
    """The topics that are only a line of the lobby."""
    for key, line in lobby_lines().items():
        if line.term:
            yield variant_topic(key, line.term)
    for words in modules:
        has_own_term = any(topic.key == words.key for topic in words.terms)
        if not has_own_term and not words.lobby[words.key].term:
            yield variant_topic(words.key)


@WORDS.clears
@cache
def _covered(known: tuple[Module, ...]) -> dict[str, Topic]:
    return {key: topic for topic in _topics(known).values() for key in topic.covers}


def _box_with(name: str, components: Components = None, *, side_b: bool = False) -> Box:
    """The box of the largest game with a module and those that it needs, or for "" with none."""
    chosen = (*MODULES[name].needs, name) if name else ()
    seats = [count for each in chosen if (count := MODULES[each].players)]
    setup = Setup(
        players=min(seats, default=MAX_PLAYERS),
        side="b" if side_b else "a",
        modules=chosen,
        components=dict(components) if components else None,
    )
    return box_for(setup)


def _has_stand_ins(topic: Topic, components: Components) -> bool:
    words = WORDS.get(topic.module)
    if words is None or (topic.kind or topic.key) not in words.stand_in_topics:
        return False
    return uses_stand_ins(MODULES[topic.module], components)


def _related(topic: Topic, scope: Scope) -> list[Topic]:
    """The topics to offer next: its kind, those it names, and for a kind all that are of it."""
    every = topics()
    named = [every[key] for key in (topic.kind, *topic.related) if key]
    if topic.members:
        return named + topic.members(scope)
    members = [other for other in every.values() if other.kind == topic.key]
    if scope.view:
        members = [other for other in members if other.module in ("", *scope.view.setup.modules)]
    return list({other.key: other for other in named + members}.values())
