"""A module from outside adds a building and an automaton, and leaves no trace when it goes."""

from random import Random

import pytest
from msgspec.structs import replace

from engine import Game, Participant, Recorder, Setup, Unreadable, read_record, write_record
from engine.assembly import box_for
from engine.model.manifest import Conflict, Module
from engine.model.steps import Actor
from engine.modules import MODULES, first_conflict, plugged_in, solo_levels
from engine.publishing import for_publication
from engine.records.plausibility import Plausibility
from engine.sections import components_for, corrections_in
from engine.snapshot import decode_events, encode_events
from tests.plug_in import rules
from tests.plug_in.rules import SCARECROW, CrowsScared, Harvest, Harvested

ORCHARD = Setup(players=2, modules=("orchard",))


@pytest.fixture
def plugged():
    with plugged_in(*rules.MODULES):
        yield


def test_the_building_is_in_its_stack_and_in_every_lookup(plugged):
    box = box_for(ORCHARD)
    assert box.rows["life_support"][-1] == "316"
    assert box.tiles["316"] is box.buildings["316"]
    assert box.printed_ranges["316"] == 0
    assert "316" in Game(ORCHARD, 0).position.state.stacks["life_support"].unseen
    assert "316" not in box_for(Setup(players=2)).tiles


def test_the_building_is_built_used_and_scored(plugged, table):
    table.lay(modules=("orchard",), offer=[316])
    you = table.seat(active="2 scientist", has="2 titanium")
    you.play("place:construct_1", "place:316")
    assert table.happened(Harvested) == [Harvested(0, 4)]
    assert you.has == "4 water"
    assert you.score.buildings == 2


def test_a_host_corrects_its_numbers_beside_the_base_games(plugged):
    document = {"orchard": {"water": 9}, "building_vp": {"life_support": [1] * 15}}
    components = corrections_in(document)
    box = box_for(replace(ORCHARD, components=components))
    assert box.tiles["316"].action.effects == (Harvest(9),)
    assert (box.tiles["315"].vp, box.tiles["316"].vp) == (1, 2)
    assert list(components_for(components, ())) == ["building_vp"]


def test_its_step_is_saved_and_loaded(plugged):
    game = Game(ORCHARD, 0)
    game.position.stack.insert(0, (Harvest(4), Actor(1)))
    assert Game.load(game.save(), 0).position.stack == game.position.stack


@pytest.mark.parametrize(
    ("level", "crows", "variants"),
    [
        ("scarecrow", 1, {}),
        ("scarecrow-wild", 2, {"simultaneous_power_up": True, "choose_evacuation": True}),
    ],
)
def test_a_game_against_the_automaton_is_played_saved_and_recorded(plugged, level, crows, variants):
    setup = Setup(players=2, modules=("orchard", *solo_levels()[level].modules), **variants)
    recorder, random = Recorder(setup, 1), Random(1)
    game, events = recorder.game, []
    while not game.over:
        assert game.waiting() == (1,)
        key = random.choice(game.options(1))
        loaded = Game.load(game.save(), 1)
        happened = recorder.apply(1, key)
        assert loaded.apply(1, key) == happened
        events += happened
    assert [e for e in events if isinstance(e, CrowsScared)] == [CrowsScared(0, crows)] * game.era
    assert SCARECROW.state(game.view().position).scared == crows * game.era
    assert game.scores()[0].vp_tokens == crows * game.era
    assert decode_events(encode_events(events)) == events

    record = recorder.record([Participant("Scarecrow"), Participant("Ada")])
    # One that is played again, one that is only looked over, and one without its secrets.
    for kept in (record, replace(record, rules=0), for_publication(record, finished=False)):
        assert read_record(write_record(kept)).view_after(len(kept.moves)).scores() == game.scores()


@pytest.mark.parametrize(
    ("module", "event", "reason"),
    [
        ("scarecrow", CrowsScared(0, 3), "no such thing as 3"),
        ("scarecrow", Harvested(1, 4), "not in play"),
        ("orchard", CrowsScared(0, 1), "not in play"),
    ],
)
def test_the_manifest_says_which_events_are_plausible(plugged, module, event, reason):
    with pytest.raises(Unreadable, match=reason):
        Plausibility(Setup(players=2, modules=(module,))).check_events([event])


def test_two_automata_cannot_be_combined(plugged):
    both = ("scarecrow", "chronobot")
    assert first_conflict(both, (), None) == Conflict("chronobot", "excludes", "scarecrow")
    with pytest.raises(ValueError, match="chronobot cannot be played with scarecrow"):
        Game(Setup(players=2, modules=both), 0)


def test_nothing_of_a_module_is_known_before_or_after():
    stored = [Harvested(0, 4)]
    built_in = list(MODULES)

    def assert_unknown():
        assert list(MODULES) == built_in
        assert "scarecrow" not in solo_levels()
        with pytest.raises(ValueError, match="no module 'orchard'"):
            box_for(ORCHARD)
        with pytest.raises(ValueError, match="no such key"):
            corrections_in({"orchard": {}})
        with pytest.raises(Unreadable):
            decode_events(encode_events(stored))

    assert_unknown()
    with plugged_in(*rules.MODULES):
        assert "316" in box_for(ORCHARD).tiles
        assert decode_events(encode_events(stored)) == stored
    assert_unknown()
    with plugged_in(Module(name="orchard")):
        assert "316" not in box_for(ORCHARD).tiles


def test_a_built_in_module_cannot_be_replaced():
    with pytest.raises(ValueError, match="'doomsday' already"), plugged_in(Module(name="doomsday")):
        pass
    assert MODULES["doomsday"].equip
