"""The promises of the public API: repeatable games, fair luck, refusals and the stored format."""

import json
import os
import subprocess
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from typing import Any

import pytest
from msgspec.structs import fields

from engine import Event, Game, IllegalMove, ScriptedLuck, Setup, Unreadable
from engine.events import Chance
from engine.model.luck import SeededLuck
from engine.model.state import Placement, Player, Stacks, State
from engine.model.steps import Actor, Step
from engine.modules import MODULES
from engine.modules.pioneers.board import Deck
from engine.rules.effects import Offer
from engine.rules.saved import BASE_EVENTS, BASE_STEPS
from engine.snapshot import encode_events
from tests.engine.properties.run import Curious, play

ROOT = Path(__file__).resolve().parents[2]
SEED = 0x5EED_5EED_5EED_5EED_5EED_5EED_5EED_5EED
DICE = ("paradox_die", "shape_die", "icon_die", "treasure")


def play_out(game: Game, choices: int) -> list[Event]:
    """Plays to the end, with choices that have a seed of their own."""
    random = Random(choices)
    moves = play(game, 0, "game", random, Curious(random))
    return [event for move in moves for event in move.events]


def at_first_turn() -> Game:
    game = Game(Setup(players=2, paths=("harmony", "salvation")), SEED)
    while "pass" not in game.options(0):
        seat = game.waiting()[0]
        options = game.options(seat)
        game.apply(seat, "power:3" if "power:3" in options else options[0])
    return game


# The same game everywhere.

# Rich games reach the most code; their options, events and saves all go into the digest.
FINGERPRINT = """
import hashlib, random
from engine import Game
from engine.snapshot import encode_events
from tests.engine.properties.run import Curious, play
from tests.engine.properties.tables import Benefactor, setups

choices = random.Random(0)
benefactor, policy = Benefactor(choices), Curious(choices)
for seed, setup in enumerate(setups(choices)):
    game = Game(setup, seed)
    digest = hashlib.sha256(encode_events(game.opening))
    game = benefactor.enrich(game, seed) if seed % 3 else game
    for move in play(game, seed, "game", choices, policy):
        digest.update(str(move.options).encode() + encode_events(move.events) + move.after.save())
        if move.after.simultaneous:
            digest.update(move.after.view().sample(seed).save())
    print(digest.hexdigest(), game.scores())
"""


def fingerprints(hash_seed: str) -> list[str]:
    done = subprocess.run(
        [sys.executable, "-c", FINGERPRINT],
        cwd=ROOT,
        env={**os.environ, "PYTHONHASHSEED": hash_seed},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()


def test_the_same_seed_and_choices_give_the_same_game_in_another_process() -> None:
    first = fingerprints("1")
    assert len(set(first)) == 12
    assert fingerprints("2") == first


def test_a_seed_keeps_its_meaning() -> None:
    """Games under way draw on these. A change needs a revision that breaks their replay."""
    luck = SeededLuck(SEED)
    assert [luck.roll("paradox_die", 1, count, range(6)) for count in range(8)] == [
        0,
        5,
        2,
        1,
        1,
        1,
        1,
        5,
    ]
    assert luck.draw("lab", [str(number) for number in range(401, 416)]) == "401"


# Luck.


def outcomes(events: list[Event]) -> dict[str, list[str]]:
    by_source = defaultdict(list)
    for event in events:
        if isinstance(event, Chance):
            by_source[event.source].append(event.outcome)
    return by_source


class Watched(SeededLuck):
    """Notes each seat's rolls of each die, which the events do not tell apart."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.rolled: dict[object, list[object]] = defaultdict(list)

    def roll(self, die, seat, count, faces):
        self.rolled[die, seat].append(super().roll(die, seat, count, faces))
        return self.rolled[die, seat][-1]


@pytest.mark.parametrize("side", ["a", "b"])
def test_different_moves_change_no_deck_and_no_seats_dice(side: str) -> None:
    stories, lucks = [], []
    for choices in (1, 2):
        luck = Watched(SEED)
        events = play_out(Game(Setup(players=4, side=side), luck), choices)
        decks = {name: drawn for name, drawn in outcomes(events).items() if name not in DICE}
        stories.append(encode_events(events))
        lucks.append(decks | luck.rolled)
    assert stories[0] != stories[1]
    shared = lucks[0].keys() & lucks[1].keys()
    assert shared >= {"factory", "superproject", "mine_card", "capital_tile", ("paradox_die", 0)}
    for source in shared:
        # One game may have gone further into a deck, or rolled more often, than the other.
        one, other = sorted((lucks[0][source], lucks[1][source]), key=len)
        assert one == other[: len(one)], source


def test_every_roll_of_a_die_has_a_count_of_its_own() -> None:
    counts = defaultdict(list)

    class Counting(SeededLuck):
        def roll(self, die, seat, count, faces):
            counts[die, seat].append(count)
            return super().roll(die, seat, count, faces)

    play_out(Game(Setup(players=3), Counting(SEED)), choices=1)
    assert max(map(len, counts.values())) > 3
    assert all(seen == list(range(len(seen))) for seen in counts.values())


def test_seats_dice_and_seeds_do_not_roll_alike() -> None:
    series = [
        tuple(SeededLuck(seed).roll(die, seat, count, range(6)) for count in range(20))
        for seed in (SEED, SEED + 1, SEED + 2**100)
        for die in DICE
        for seat in range(4)
    ]
    assert len(set(series)) == len(series)


def test_dice_and_decks_are_fair() -> None:
    """Each of six outcomes is due 1,000 times; 120 either way is four standard deviations."""
    rolled = Counter(SeededLuck(SEED).roll("die", 0, count, range(6)) for count in range(6000))
    drawn = Counter(SeededLuck(seed).draw("deck", range(6)) for seed in range(6000))
    for counts in (rolled, drawn):
        assert all(abs(counts[outcome] - 1000) < 120 for outcome in range(6)), counts


def test_a_draw_does_not_depend_on_the_order_of_the_deck_or_on_what_else_has_left_it() -> None:
    luck, deck = SeededLuck(SEED), list(range(15))
    top = luck.draw("deck", deck)
    assert luck.draw("deck", deck[::-1]) == top
    for gone in set(deck) - {top}:
        assert luck.draw("deck", [item for item in deck if item != gone]) == top


def test_a_copy_never_inherits_the_luck() -> None:
    game = at_first_turn()
    unseeded, reseeded, real = (
        play_out(g, choices=1) for g in (game.copy(), game.copy(SEED), game)
    )
    assert reseeded == real
    assert outcomes(unseeded)["mine_card"][:4] != outcomes(real)["mine_card"][:4]


def test_a_save_does_not_hold_the_seed() -> None:
    game = at_first_turn()
    assert Game.load(game.save(), 1).save() == game.save() == game.copy(2).save()


def test_scripted_luck_gives_what_it_lists_and_then_follows_its_seed() -> None:
    luck, seeded = ScriptedLuck({"lab": [402, "401"], "die": [5]}, SEED), SeededLuck(SEED)
    labs = [str(number) for number in range(401, 416)]
    assert [luck.draw("lab", labs) for _ in range(3)] == ["402", "401", seeded.draw("lab", labs)]
    assert luck.roll("die", 0, 0, range(6)) == 5
    assert luck.roll("die", 0, 1, range(1000)) == seeded.roll("die", 0, 1, range(1000))


def test_scripted_luck_refuses_an_outcome_that_is_not_possible() -> None:
    with pytest.raises(ValueError, match="lab cannot yield 101"):
        Game(Setup(players=2), ScriptedLuck({"lab": [101]}))


# Refusals.


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ({"players": 1}, "2 to 4 players"),
        ({"players": 5}, "2 to 4 players"),
        ({"players": 2, "paths": ("harmony", None, "progress")}, "3 Paths for 2 players"),
        ({"players": 3, "paths": ("harmony", None, "harmony")}, "must differ"),
        ({"players": 2, "paths": ("unity",)}, "among harmony"),
        ({"players": 2, "side": "B"}, "side must be"),
        ({"players": 3, "tough_council": True}, "for two players"),
        ({"players": 4, "tough_council": True}, "for two players"),
    ],
)
def test_an_impossible_setup_is_refused(settings: dict[str, Any], reason: str) -> None:
    with pytest.raises(ValueError, match=reason):
        Setup(**settings)


def test_named_paths_keep_their_seats_and_the_rest_are_dealt() -> None:
    dealt = set()
    for seed in range(20):
        game = Game(Setup(players=3, paths=(None, "progress")), seed)
        first, second, third = (player.path for player in game.position.players)
        assert second == "progress" and len({first, second, third}) == 3
        dealt.add(first)
    assert dealt == {"harmony", "dominance", "salvation"}


@pytest.mark.parametrize(("seat", "key"), [(None, "pass"), (1, "pass"), (0, "place:evacuation")])
def test_only_a_listed_option_can_be_previewed(seat: int | None, key: str) -> None:
    with pytest.raises(IllegalMove):
        at_first_turn().view(seat).preview(key)


@pytest.mark.parametrize(
    "data",
    [b"", b"hello", b"null", b"[]", b"{}", b'{"version":1}', b"\xff\xfe\x00", b"[" * 100_000],
    ids=lambda data: repr(data[:16]),
)
def test_what_is_no_save_is_unreadable(data: bytes) -> None:
    with pytest.raises(Unreadable):
        Game.load(data, SEED)


def test_endless_nesting_is_unreadable() -> None:
    with pytest.raises(Unreadable):
        Game.load(b'{"unknown":' + b"[" * 100_000, SEED)


def test_a_save_that_is_cut_short_is_unreadable() -> None:
    saved = at_first_turn().save()
    for length in range(len(saved)):
        with pytest.raises(Unreadable):
            Game.load(saved[:length], SEED)


@pytest.mark.parametrize(
    ("edit", "naming"),
    [
        (lambda save: save.update(version=999), "newer release"),
        (lambda save: save.pop("stack"), "stack"),
        (lambda save: save["stack"][0][0].update(type="no_such_step"), "no_such_step"),
        (lambda save: save["state"].update(phase="siesta"), "phase"),
        (lambda save: save["state"]["players"][1].update(morale="high"), r"players\[1\].morale"),
        (lambda save: save["state"]["setup"].update(players=9), "players"),
        (lambda save: save["state"]["setup"].update(paths=["harmony"] * 2), "must differ"),
        (lambda save: save["state"]["setup"].update(no_such_variant=True), "no_such_variant"),
    ],
)
def test_a_damaged_save_is_unreadable_and_says_where(edit: Callable, naming: str) -> None:
    save = json.loads(at_first_turn().save())
    edit(save)
    with pytest.raises(Unreadable, match=naming):
        Game.load(json.dumps(save).encode(), SEED)


# The stored format. A new kind, or a new field with a default, is safe: add it here. Any other
# change strands the games under way, unless SNAPSHOT_VERSION is raised and the old form migrated.

STEPS = """
action_rounds() advance_time_travel(steps) become_first_player() begin_era() bot_powers_up()
bot_suffers_anomaly() bot_turn() bot_warps(as_first_player) buy_research(price) check_impact()
check_trajectory() choose_evacuation() choose_leader() choose_worker(space) chronossus_powers_up()
chronossus_turn() chronossus_warps(as_first_player,on_slots) clean_up() clear_power_slots() clone()
commit_to_adventure(adventures,power) conduct_experiment()
construct(discount,column_vp,superproject_vp,superproject_only,further,free,rows,any_era)
copy_capital_action(only_if_full,optional) copy_or_enlist() copy_worker_action() deal_asset_cards()
deal_endgame_cards() displace_marker() draft_asset_card() draft_endgame_cards() end_era() end_turn()
enlist() erect(tile) evacuate() exchange(offers,optional) exchange_cores()
extra_placement(main_board) focus_for_resources() focus_for_water() force_workers() further_action()
gain(goods) go_adventuring(further) hire_from_card(price) lay_experiments() lose(goods)
lose_breakthrough() lose_worker(only) mine() move_tracker() offer_benefit(adventure)
order_warp_tiles(tiles) paradox_phase() place_anomaly() place_warp_tiles(tiles)
power_exosuits(count) power_up() power_up_phase() power_up_together() preparation()
purify(water,scientist_bonus) put_adventures_under(adventures) rebuild_metropolis()
recruit(bonuses,further) refresh(optional) repay() replace_experiment(era) reroll(shape,icon)
research(free_second_die,further) retrieve(up_to,optional) revised_bot_powers_up()
revised_bot_turn() roll_for_adventure(adventure,power) seal_anomaly(optional)
set_focus(range,at_least,power_plant) share_out_assets() spend_breakthroughs(superproject) supply()
take_breakthrough(shape,icon) trade() treasure_hunt(price) turn() upgrade_power() upgrade_sensor()
warp() warp_phase()
"""
EVENTS = """
adventure_begun(seat,deck,power,slot_power) adventure_rolled(seat,adventure,power,rolled,needed)
adventures_drawn(seat,adventures) anomaly_placed(seat,spot) anomaly_sealed(seat,spot)
anomaly_struck(seat) assets_drafted(seat,numbers) autoleapt(seat,token,action_tile)
became_first_player(seat) benefit_chosen(seat,adventure,taken) bot_advanced(seat,time_travel)
bot_adventured(seat,power,rolled,adventure) bot_anomalies(seat,change,held)
bot_cashed_set(seat,goods,vp) bot_failed(seat,why) bot_rolled(seat,token,action)
bot_tile_removed(seat,era,time_travel) bot_token_moved(seat,token,place,action,pushed)
bot_upgraded(seat,resource,power) bot_warped(seat,rolled,tiles)
breakthroughs_spent(seat,breakthroughs) building_given_up(seat,building) building_revealed(building)
built(seat,tile,spot) chance(source,outcome) collapsed(spaces,tiles_left) copied(seat,action)
cores_added(seat,cores) die_rolled(seat,face) earth_saved() endgame_cards_laid(cards)
energy_drawn(seat,charged,exhausted) evacuated(seat,vp) evacuation_chosen(seat,evacuation)
exosuit_discarded(seat) experiment_claimed(seat,experiment,era) experiment_laid(experiment,era)
experiment_marked(seat,era) fate_sealed() focus_set(seat,era) free_action_used(seat,space)
gained(seat,goods) game_ended(totals,winners) guardian_enlisted(seat,guardian)
impact(capital_tiles,slots_lost) leader_acted(seat,leader) leader_chosen(seat,leader)
marker_displaced(seat,era,to_era) objectives_laid(objectives) paid(seat,goods)
paradox_rolled(seat,era,paradoxes,held) passed(seat) phase_began(era,phase)
placed(seat,space,worker) pools_filled(recruit_pool,mine_pool) power_upgraded(seat,gained,power)
powered_up(seat,exosuits) refreshed(seat,workers) repaid(seat,tile,era,time_travel)
researched(seat,breakthrough) retrieved(seat,tile,era) reward_slots_filled(seat,count)
sealed(seat,key) sensor_installed(seat,breakthrough,power) sent_out(seat,space,piece)
slot_filled(seat,tile,slot) superproject_revealed(era,superproject)
time_travelled(seat,steps,time_travel) tracker_moved(seat,tracker,step,at_end)
trajectory_rolled(dice,track,was,now) turn_ended(seat) unsealed() untangled(seat,repaid,unpaid)
warped(seat,tiles) wasted(seat,goods) worker_died(seat,worker,space)
"""
STATE = {
    "Setup": """
        players paths side choose_evacuation endgame_draft fixed_paradox simultaneous_power_up
        tough_council modules components
    """,
    "State": """
        setup players stacks recruit_pool recruit_deck mine_deck rolls sealed hands era phase
        first_player impact_after_era after_impact superprojects endgame_cards recruit_card
        mine_pool capital_tiles collapsed evacuated modules revision
    """,
    "Player": """
        path stock active tired morale spots warps leader evacuation busy exosuits
        on_covered_slots time_travel paradoxes focus breakthroughs anomalies used_free_actions
        passed cards installed drones_owned drones
    """,
    "Stacks": "top unseen under secondary",
    "Placement": "space worker fate in_exosuit",
    "Actor": "seat worker role rebate placed reserved_water",
    "Offer": "pay gain",
    "Deck": "name unseen under",
}
MODULE_STATES = {
    "doomsday": "experiments level_1 level_2 next_up save_earth seal_fate",
    "planned-experiments": "",
    "pioneers": "decks upgrades markers",
    "guardians": "",
    "alternate-timeline": "tiles placed",
    "asset-draft": "hands kept",
    "chronobot": "places turns_this_era",
    "chronobot-beginner": "",
    "chronobot-expert": "",
    "chronobot-revised": "tokens actions_this_era had_last_turn",
    "chronossus": (
        "steps tiles charged exhausted objectives marked upgrades power_tokens adventures"
    ),
}
# They have no state.
SOLO_OPTIONS = {
    "chronobot-revised": "council no-leader no-reboot last-turn more-actions",
    "chronossus": """
        council tiles-b c01-b c02-b c03-b c07-b c08-b c09-b c10-b c11-b swapped-tiles dealt-tiles
        cores-1 cores-2 cores-3 free-exosuit cores-score objectives-2 objectives-1 objectives-0
        failures-score new-shapes marked-1 marked-2 marked-3 upgrades-b tokens-score
        late-guardians-score first-guardian slots-score
    """,
}


def kinds(base: type) -> Iterator[type]:
    for child in base.__subclasses__():
        if child.__module__.startswith("engine."):
            yield from list(kinds(child)) or [child]


def layout(name: str, kind: type, common: tuple[str, ...] = ()) -> str:
    stored = [field.encode_name for field in fields(kind) if field.name not in common]
    return f"{name}({','.join(stored)})"


def tagged(base: type, common: tuple[str, ...] = ()) -> list[str]:
    assert {kind.__struct_config__.tag_field for kind in kinds(base)} == {"type"}
    return sorted(layout(kind.__struct_config__.tag, kind, common) for kind in kinds(base))


def test_steps_keep_their_tags_and_fields() -> None:
    assert tagged(Step) == STEPS.split()


def test_events_keep_their_tags_and_fields() -> None:
    assert layout("event", Event) == "event(private_to)"
    assert tagged(Event, common=("private_to",)) == EVENTS.split()


def test_every_kind_of_step_and_event_is_listed_so_that_it_can_be_loaded() -> None:
    for module in (None, *MODULES.values()):
        steps, events = (module.steps, module.events) if module else (BASE_STEPS, BASE_EVENTS)
        for kind in (*steps, *events):
            assert kind.__module__.startswith("engine.modules.") == bool(module), kind
    assert set(kinds(Step)) == set(BASE_STEPS).union(*(m.steps for m in MODULES.values()))
    assert set(kinds(Event)) == set(BASE_EVENTS).union(*(m.events for m in MODULES.values()))


def test_the_state_keeps_its_fields() -> None:
    records = (Setup, State, Player, Stacks, Placement, Actor, Offer, Deck)
    stored = {kind.__name__: [field.encode_name for field in fields(kind)] for kind in records}
    assert stored == {name: names.split() for name, names in STATE.items()}


def test_modules_keep_their_names_and_the_fields_of_their_states() -> None:
    stored = {
        name: " ".join(field.encode_name for field in fields(module.state)) if module.state else ""
        for name, module in MODULES.items()
    }
    options = {f"{name}-{key}": "" for name, keys in SOLO_OPTIONS.items() for key in keys.split()}
    assert stored == MODULE_STATES | options
