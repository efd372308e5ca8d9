"""All topics, and the entry that one makes for a game or for none."""

import re
from functools import cache

from msgspec import Struct

from engine import Setup, View
from engine.assembly import box_for
from engine.corrections.schema import Components, uses_stand_ins
from engine.model.box import Box
from engine.modules import MODULES
from engine.modules.alternate_timeline import TIMELINE
from engine.modules.asset_draft import DRAFT
from render.catalogue import _
from render.words.reference import actions, course, modules, pieces
from render.words.reference.components import ASSET_CARD, asset_topic, component_topics
from render.words.reference.numbers import number_lines
from render.words.reference.rulings import rulings_on
from render.words.reference.standing import standing_lines
from render.words.reference.topic import Scope, Topic
from render.words.variants import stand_ins_text

# All that have components of their own to look up.
_MODULES = ("doomsday", "pioneers", "guardians", "alternate-timeline", "asset-draft")
# The topics, or kinds of them, whose numbers may be ours rather than the printed ones.
_MADE_UP = ("doomsday", "power_upgrade", "sensor_upgrade", "guardians", TIMELINE.name, DRAFT.name)
_ASSET_KEY = re.compile(ASSET_CARD + "([1-9][0-9]?)")


class Entry(Struct, frozen=True, kw_only=True):
    topic: Topic
    scope: Scope
    title: str
    # What kind of thing a component is.
    kind: str
    explanation: list[str]
    numbers: list[str]
    rulings: list[str]
    related: list[Topic]


def _whole_box(components: Components = None, side_b: bool = False, draft: bool = True) -> Box:
    chosen = tuple(module for module in _MODULES if draft or module != DRAFT.name)
    corrected = dict(components) if components else None
    return box_for(
        Setup(players=4, side="b" if side_b else "a", modules=chosen, components=corrected)
    )


@cache
def topics() -> dict[str, Topic]:
    """Terms come first, and so win a tie in a search."""
    terms = (*course.TERMS, *actions.TERMS, *pieces.TERMS, *modules.TERMS)
    return {topic.key: topic for topic in (*terms, *component_topics(_whole_box()))}


@cache
def _covered() -> dict[str, Topic]:
    return {key: topic for topic in topics().values() for key in topic.covers}


def find(key: str) -> Topic | None:
    if asset := _ASSET_KEY.fullmatch(key):
        return asset_topic(int(asset[1]))
    return topics().get(key) or _covered().get(key)


def entry_for(topic: Topic, view: View | None = None, components: Components = None) -> Entry:
    """`components` are the host's corrections, for what the game, if any, does not hold."""
    if view and topic.module in ("", *view.setup.modules):
        scope = Scope(view.position.box, view.setup.side, view)
    else:
        # A Path's own board is its side B, and the draft would replace its start.
        is_path = topic.kind == "path"
        scope = Scope(_whole_box(components, is_path, not is_path), "b" if is_path else "a")
    explanation, numbers = topic.explain(scope), number_lines(topic.key, scope)
    if scope.view:
        numbers = standing_lines(topic.key, scope.view) + numbers
    elif view:
        explanation.append(_("This game is played without that module."))
    corrected = scope.view.setup.components if scope.view else components
    if (topic.kind or topic.key) in _MADE_UP and uses_stand_ins(MODULES[topic.module], corrected):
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


def _related(topic: Topic, scope: Scope) -> list[Topic]:
    """Its kind, what it names, and for a kind all that are of it."""
    every = topics()
    named = [every[key] for key in (topic.kind, *topic.related) if key]
    if topic.key == DRAFT.name:
        return named + [asset_topic(card.number) for card in DRAFT.numbers(scope.box).cards]
    members = [other for other in every.values() if other.kind == topic.key]
    if scope.view:
        members = [other for other in members if other.module in ("", *scope.view.setup.modules)]
    return list({other.key: other for other in named + members}.values())
