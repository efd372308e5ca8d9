"""A host's corrections: what they change, and that whatever is accepted can be played."""

from copy import deepcopy
from random import Random

import msgspec
import pytest

from engine import Game, Recorder, Setup, read_record, write_record
from engine.assembly import assemble, box_for
from engine.corrections.base_game import BASE, correct
from engine.corrections.overlay import BadNumbers
from engine.corrections.schema import stand_ins_left, uses_stand_ins
from engine.events import ParadoxRolled
from engine.model.goods import goods
from engine.model.terms import GOODS, ICONS, SHAPES
from engine.modules import MODULES
from engine.records.files import MAX_MOVES
from engine.records.record import Participant
from engine.rules.actions.evacuate import evacuation_vp
from engine.sections import components_for, corrections_in, values_in_use

OURS = msgspec.json.decode(msgspec.json.encode(values_in_use(None)))
ALL_MODULES = ("doomsday", "pioneers", "guardians", "alternate-timeline", "asset-draft")


def game_with(components, **setup):
    return Game(Setup(players=2, paths=("harmony", "progress"), components=components, **setup), 1)


@pytest.mark.parametrize("side", ["a", "b"])
def test_our_own_numbers_change_no_component(side):
    ours = box_for(Setup(players=4, side=side))
    again = assemble(Setup(players=4, side=side))
    correct(again, BASE, side)
    parts = "dice mine_cards recruit_cards buildings superprojects evacuations starts boards"
    for part in parts.split():
        assert getattr(again, part) == getattr(ours, part)
    assert corrections_in(OURS) is None


def test_only_what_differs_is_kept():
    document = deepcopy(OURS)
    document["board"]["a"]["morale_start"] = 2
    document["superprojects"]["cloning_vat"]["cost"] = {"gold": 1, "water": 0}
    document["start"]["harmony"]["tired"]["engineer"] = 0
    assert corrections_in(document) == {
        "board": {"a": {"morale_start": 2}},
        "superprojects": {"cloning_vat": {"cost": {"gold": 1}}},
    }


def test_starting_assets_tracks_and_evacuation_vp_count():
    pays = {"vp": 20, "set_vp": 0}
    game = game_with(
        {
            "start": {"harmony": {"assets": {"gold": 7}, "tired": {"scientist": 3}}},
            "board": {"a": {"morale_start": 1, "morale_vp": [-20, 0, 0, 0, 0, 0, 0]}},
            "evacuation": {"welfare_and_prosperity": pays, "natures_resurgence": pays},
        }
    )
    harmony, progress = game.position.players
    assert {good: count for good, count in harmony.stock.items() if count} == {"gold": 7}
    assert (harmony.tired["scientist"], harmony.active["scientist"]) == (3, 2)
    assert progress.stock["core"] == 4
    assert game.scores()[1].morale == -20
    assert evacuation_vp(game.position, 0) == 20


def test_tiles_spots_and_pools_are_the_hosts():
    game = game_with(
        {
            "building_vp": {"lab": [*range(15)]},
            "superprojects": {"exocrawler": {"vp": 11, "one": [], "two": ["circle", "circle"]}},
            "board": {"harmony_b": {"factory": [{}, {"gold": 9}, {}]}},
            "pool_cards": {"mine": [["gold"] * 5] * 7, "recruit": [{"genius": 4}] * 7},
        },
        side="b",
    )
    box, state = game.position.box, game.position.state
    assert (box.tiles["401"].vp, box.tiles["415"].vp, box.tiles["101"].vp) == (0, 14, 4)
    tile = box.tiles["exocrawler"]
    assert (tile.vp, tile.one, tile.two) == (11, None, ("circle", "circle"))
    assert box.boards["harmony"].spot_costs[3:6] == ((), goods(gold=9), ())
    assert box.boards["progress"].spot_costs[3] == goods(titanium=2, gold=1)
    while not state.mine_pool:
        game.apply(seat := game.waiting()[0], game.options(seat)[0])
        state = game.position.state
    assert (state.mine_pool, state.recruit_pool["genius"]) == (("gold",) * 5, 4)
    assert game_with(None).position.box.tiles["exocrawler"].vp == 6


def test_a_game_rolls_the_hosts_dice_and_its_record_keeps_them():
    setup = Setup(players=2, components=corrections_in({"dice": {"paradox": [3] * 6}}))
    record = read_record(write_record(play(setup, 1).record([Participant("A"), Participant("B")])))
    assert record.setup == setup
    events = [event for _, turn in record.turns() for event in turn]
    assert {event.paradoxes for event in events if isinstance(event, ParadoxRolled)} == {3}


def test_a_setup_with_bad_numbers_is_refused():
    with pytest.raises(ValueError, match=r"dice\.paradox: the list has 0"):
        game_with({"dice": {"paradox": []}})
    with pytest.raises(ValueError, match="Did you mean dice"):
        game_with({"dise": {}})


def test_a_setup_keeps_only_the_sections_in_play():
    components = {"dice": {"a": 1}, "asset_draft": {"b": 2}, "doomsday": {"c": 3}}
    assert list(components_for(components, ["asset-draft"])) == ["dice", "asset_draft"]
    assert components_for({"doomsday": {"c": 3}}, ()) is None
    assert components_for(None, ["doomsday"]) is None


def test_a_stand_in_ends_when_it_is_changed_or_confirmed():
    doomsday = MODULES["doomsday"]
    first, *others = doomsday.stand_ins
    changed = {first: OURS["doomsday"][first] + 1}
    assert stand_ins_left(doomsday, {"doomsday": changed}) == tuple(others)
    assert uses_stand_ins(doomsday, {"doomsday": changed})
    both = corrections_in({"doomsday": changed | {"confirmed": others}})
    assert not uses_stand_ins(doomsday, both)
    assert game_with(both, modules=("doomsday",)).waiting()
    assert not uses_stand_ins(MODULES["chronobot"], None)


def places_in(value):
    for key in list(value) if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places_in(value[key])


def mutant(value, random):
    match value:
        case int():
            return random.choice([-30, -1, 0, 0, 1, 2, 3, 4, 7, 9, 30, 31])
        case str():
            return random.choice([*GOODS, *SHAPES, *ICONS, "any", "blank", "water", "mine"])
        case [first, *_]:
            one, size = random.choice(value), len(value)
            shapes = [[], [one] * size, value[: random.randrange(size)], [*value, first, one]]
            return deepcopy(random.choice(shapes))
        case dict():
            return random.choice([{}, value | {random.choice(GOODS): random.choice([1, 2, 9, 30])}])
    return 1


def mutated(seed, tries=12):
    """Our file after many blind edits, of which those that are accepted stay."""
    random, document = Random(seed), {}
    for section, ours in OURS.items():
        for _ in range(tries):
            edited = msgspec.json.decode(msgspec.json.encode(document.get(section, ours)))
            places = list(places_in(edited))
            if not places:
                break
            holder, key = random.choice(places)
            holder[key] = mutant(holder[key], random)
            try:
                corrections_in({section: edited})
            except BadNumbers:
                continue
            document[section] = edited
    return corrections_in(document)


def setups(seed, components):
    side = "ab"[seed % 2]
    for players, modules in (
        (2 + seed % 3, ALL_MODULES[: 4 + seed // 2 % 2]),
        (2, ("chronobot",)),
        (2, ("chronobot-revised", "chronobot-revised-no-reboot")),
        (
            2,
            ("chronossus", "alternate-timeline", *(ALL_MODULES[1:3] if seed % 2 else ["doomsday"])),
        ),
    ):
        kept = components_for(components, modules)
        yield Setup(players=players, side=side, modules=modules, components=kept)


def play(setup, seed):
    recorder, random = Recorder(setup, seed), Random(seed)
    for _ in range(MAX_MOVES):
        if recorder.game.over:
            return recorder
        seat = recorder.game.waiting()[0]
        recorder.apply(seat, random.choice(recorder.game.options(seat)))
    raise AssertionError("the game does not end")


@pytest.mark.parametrize("seed", range(8))
def test_whatever_is_accepted_plays_to_the_end(seed):
    components = mutated(seed)
    assert len(components) >= 9
    for setup in setups(seed, components):
        assert play(setup, seed).game.winners()
