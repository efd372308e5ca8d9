"""Every module, step, question and event has its words, and every step on a card its icons."""

import pytest
from msgspec import Struct
from msgspec.structs import astuple

import engine.modules
import render.pictures.modules
import render.words.modules
from engine import Setup, events
from engine.assembly import box_for
from engine.model.state import VARIANTS
from engine.model.steps import Decision, Simultaneous, Step
from engine.modules import MODULES, solo_levels
from engine.modules.alternate_timeline import SLOT_EFFECTS
from engine.modules.pioneers.venturing import Adventure
from render.pictures.kit.icons import icon_names
from render.pictures.modules.alternate_timeline import slot_row
from render.pictures.modules.pioneers.adventures import failure_row, lasting_row, success_row
from render.pictures.parts import icon_rows
from render.words import solo, variants
from render.words.components import step_text
from render.words.hooks import WORDS
from render.words.options.questions import question_for
from render.words.reference import find
from tests.plug_in import pictures, rules, words

EVERY_MODULE = [*MODULES, *(module.name for module in rules.MODULES)]


@pytest.fixture(scope="module", autouse=True)
def plug():
    with (
        engine.modules.plugged_in(*rules.MODULES),
        render.words.modules.plugged_in(*words.WORDS),
        render.pictures.modules.plugged_in(*pictures.PICTURES),
    ):
        yield


@pytest.fixture(params=EVERY_MODULE)
def box(request):
    chosen = (*MODULES[request.param].needs, request.param)
    return box_for(Setup(players=2, side="b", modules=chosen))


def steps_in(thing):
    """The steps that stand anywhere in a component, or in a table of them."""
    if isinstance(thing, Step):
        yield thing
    elif isinstance(thing, Struct):
        yield from steps_in(astuple(thing))
    elif isinstance(thing, dict):
        yield from steps_in(tuple(thing.values()))
    elif isinstance(thing, tuple):
        for part in thing:
            yield from steps_in(part)


def kinds_of(base):
    """All that the engine defines."""
    below = {kind for child in base.__subclasses__() for kind in (child, *kinds_of(child))}
    return {kind for kind in below if kind.__module__.startswith("engine.")}


def test_every_step_of_a_component_has_words(box):
    parts = (box.tiles, box.leaders, box.cards, box.spaces, box.capital_tiles, box.boards)
    steps = set(steps_in((*parts, box.force_workers, box.seal_anomaly, SLOT_EFFECTS)))
    assert len({type(step) for step in steps}) > 20
    assert [step for step in steps if not step_text(step)] == []


def test_every_step_on_a_card_has_icons(box):
    """A space shows its Action's icon instead, with a note of its own."""
    rows = [
        *map(icon_rows.tile_row, box.tiles.values()),
        *map(icon_rows.leader_row, box.leaders.values()),
        *map(icon_rows.capital_tile_row, box.capital_tiles.values()),
        *map(icon_rows.action_row, (box.force_workers, box.seal_anomaly)),
        *map(slot_row, SLOT_EFFECTS),
    ]
    for card in box.cards.values():
        if isinstance(card, Adventure):
            rows.append(success_row(card) + failure_row(card) + lasting_row(card))
        else:
            rows += [icon_rows.effects_row([step]) for step in steps_in(card)]
    assert all(rows)
    assert {space.group for space in box.spaces.values()} <= set(icon_names())


def test_a_step_without_words_or_icons_is_an_error():
    class Unheard(Step, frozen=True):
        pass

    with pytest.raises(KeyError):
        step_text(Unheard())
    with pytest.raises(TypeError, match="no icon row"):
        icon_rows.effects_row([Unheard()])


def test_every_kind_of_question_has_words_a_topic_and_a_board():
    boards = {"player", "main", "offer", "timeline", "warp", *(w.key for w in WORDS if w.board)}
    kinds = kinds_of(Decision) | kinds_of(Simultaneous)
    assert len(kinds) > 40
    for kind in kinds:
        question = question_for(kind)
        assert question.text and find(question.topic) and question.board in boards, kind


def test_every_event_of_a_module_is_told():
    told = {kind for words in WORDS for kind in (*words.deeds, *words.news)}
    brought = {kind for module in MODULES.values() for kind in module.events}
    assert len(brought) > 20
    assert {kind for kind in brought - told if not issubclass(kind, events.Chance)} == set()


def test_every_module_variant_and_level_has_its_line():
    for key in (*MODULES, *VARIANTS):
        assert variants.option_name(key) and variants.option_about(key)
    for module in MODULES.values():
        assert not module.stand_ins or WORDS[module.name].stand_ins, module.name
    levels = solo_levels().values()
    assert len({solo.level_label(level) for level in levels}) == len(levels)
