"""What holds throughout any game, checked on seeded play over every kind of table.

Most properties are checked twice: on the base game, and on setups that hold every pair of modules,
variants, sides and player counts, and every option of an automaton. ANACHRONY_SOAK=50 plays fifty
batches in place of one, and every combination of modules in each. A failure names its batch, game
and decision.
"""

import gc
import os
from collections.abc import Iterable, Iterator
from itertools import product
from random import Random

import pytest

from engine import Event, Game, IllegalMove, Setup, View
from engine.assembly import assemble
from engine.events import Chance, Gained, Paid, PhaseBegan, TurnEnded, Unsealed
from engine.model.goods import total
from engine.model.luck import SeededLuck
from engine.modules.asset_draft import DRAFT, PICK, Draft
from engine.records.plausibility import Plausibility
from engine.snapshot import decode_events, encode, encode_events
from tests.engine.properties import firing
from tests.engine.properties.invariants import (
    idle_actions,
    out_of_range,
    pieces_astray,
    unaccounted_for,
)
from tests.engine.properties.module_invariants import module_pieces_astray
from tests.engine.properties.pairs import (
    OPTIONS,
    all_pairs,
    choices_of,
    covering_setups,
    every_combination,
    pairs_in,
    solo_setups,
)
from tests.engine.properties.run import (
    ExhaustiveModuleRun,
    ModuleRun,
    Move,
    Run,
    between_actions,
    errands,
    play,
    uniformly,
)
from tests.engine.properties.sharing import reachable, shared_mutables
from tests.engine.properties.tables import PLAYER_COUNTS, SIDES, SWITCHES

SOAK = os.environ.get("ANACHRONY_SOAK")
BATCHES = int(SOAK or 1)
LARGEST_SAVE = 10_000
NOT_KEYS = ("", "skip", "pass", "PASS", " pass", "place:", "place:nowhere", "power:7", "warp:?")


@pytest.fixture(scope="module", params=range(BATCHES), ids="batch{}".format)
def batch(request: pytest.FixtureRequest) -> Iterator[int]:
    # A run is a mass of live objects with no cycles, which the collector would walk over and over.
    gc.disable()
    yield request.param
    gc.enable()


@pytest.fixture(scope="module")
def played(batch: int) -> tuple[Run, list[str]]:
    """A run of the base game, and the abilities that never fired in it."""
    run = Run(batch)
    return run, firing.play_until_all_fire(run)


@pytest.fixture
def base(played: tuple[Run, list[str]]) -> Run:
    return played[0]


@pytest.fixture(scope="module")
def modules(batch: int) -> Run:
    return ExhaustiveModuleRun(batch) if SOAK else ModuleRun(batch)


@pytest.fixture(params=["base", "modules"])
def run(request: pytest.FixtureRequest, batch: int) -> Run:
    return request.getfixturevalue(request.param)


def assert_none(faults: Iterable[str], *where: object) -> None:
    assert list(faults) == [], where


def each_option(moves: list[Move]) -> Iterator[tuple[Move, str, Game, list[Event]]]:
    """The roads not taken too: each listed option, with the game and the events that follow."""
    for move in moves:
        for key in move.options:
            game = move.resume()
            yield move, key, game, game.apply(move.seat, key)


def viewers(game: Game) -> list[int | None]:
    return [None, *range(game.setup.players)]


def all_that_shows(view: View) -> tuple[object, ...]:
    options = view.options()
    return (
        encode(view.position),
        view.waiting(),
        view.sealed(),
        view.closed(),
        view.scores(),
        options,
        [view.preview(key) for key in options[:3]],
        view.sample(1).save(),
    )


# The run itself.


def test_every_player_count_and_side_is_played_with_every_switch_on_and_off(base: Run) -> None:
    setups = [game[0].before.setup for game in base.games]
    for players, side, switch in product(PLAYER_COUNTS, SIDES, SWITCHES):
        seen = {getattr(s, switch) for s in setups if (s.players, s.side) == (players, side)}
        allowed = switch != "tough_council" or players == 2
        assert seen == {False, allowed}, (players, side, switch)
    assert {bool(setup.paths) for setup in setups} == {False, True}


def forbidden_pairs() -> set[frozenset]:
    """Written out from the rules, so as not to rely on the code that picks the setups."""
    solo = ("chronobot", "chronobot-beginner", "chronobot-expert")
    drafts = ("asset-draft", "endgame_draft")
    not_solo = ("doomsday", "planned-experiments", "pioneers", "guardians", "alternate-timeline")
    not_solo += (*drafts, "chronossus")
    revised = ("chronobot-revised", "chronossus")
    pairs = [
        (("planned-experiments", True), ("doomsday", False)),
        (("chronobot-beginner", True), ("chronobot", False)),
        (("chronobot-expert", True), ("chronobot", False)),
        (("chronobot-beginner", True), ("chronobot-expert", True)),
        *(((one, True), (other, True)) for one in solo for other in (*not_solo, *revised)),
        *((("chronobot-revised", True), (other, True)) for other in not_solo),
        *((("chronossus", True), (other, True)) for other in drafts),
        *(((n, True), ("players", p)) for n in (*solo, *revised, "tough_council") for p in (3, 4)),
    ]
    return set(map(frozenset, pairs))


def pairs_left_out(setups: Iterable[Setup]) -> set[frozenset]:
    return set(all_pairs()).difference(*(pairs_in(choices_of(setup)) for setup in setups))


def test_every_allowed_pair_of_choices_is_played(modules: Run) -> None:
    setups = [game[0].before.setup for game in modules.games]
    assert pairs_left_out(setups) == forbidden_pairs()
    everything = ("doomsday", "planned-experiments", "pioneers", "guardians")
    everything += ("alternate-timeline", "asset-draft")
    assert {s.players for s in setups if s.modules == everything} == set(PLAYER_COUNTS)


@pytest.mark.parametrize("seed", range(3))
def test_a_few_setups_cover_the_pairs_whatever_the_seed(seed: int) -> None:
    setups = covering_setups(Random(f"pairs/{seed}"))
    assert pairs_left_out(setups) == forbidden_pairs()
    assert len(setups) < 24


def test_a_soak_plays_every_allowed_combination_at_every_player_count() -> None:
    setups = [setup for setups in every_combination(Random(0)) for setup in setups]
    tables = {(without_options(setup), setup.players) for setup in setups}
    # Doomsday in, planned or out; four others in or out; not the base game; three levels of the
    # first Chronobot; the revised one; and the Chronossus's twelve.
    assert len(tables) == (3 * 2**4 - 1) * len(PLAYER_COUNTS) + 3 + 1 + 12


def without_options(setup: Setup) -> frozenset[str]:
    return frozenset(setup.modules).difference(OPTIONS)


@pytest.mark.parametrize("seed", range(3))
def test_the_solo_setups_hold_every_allowed_combination_and_every_option(seed: int) -> None:
    setups = solo_setups(Random(f"solo/{seed}"))
    classic = [(), ("doomsday",), ("doomsday", "planned-experiments")]
    classic += [("pioneers",), ("guardians",), ("pioneers", "guardians")]
    assert set(map(without_options, setups)) == {frozenset({"chronobot-revised"})} | {
        frozenset({"chronossus", *modules, *timeline})
        for modules, timeline in product(classic, [(), ("alternate-timeline",)])
    }
    assert {name for setup in setups for name in setup.modules} >= {*OPTIONS}
    assert len(OPTIONS) == 5 + 30


def test_the_modules_see_real_play(modules: Run) -> None:
    seen = {type(event).__name__ for move in modules.moves for event in move.events}
    assert seen >= {
        *("ExperimentClaimed", "TrackerMoved", "TrajectoryRolled", "GuardianEnlisted", "SentOut"),
        *("AdventureRolled", "PowerUpgraded", "SensorInstalled", "SlotFilled", "AssetsDrafted"),
        *("BotRolled", "BotFailed", "BotWarped", "BotTileRemoved", "BotAnomalies"),
        *("EnergyDrawn", "Autoleapt", "ExosuitDiscarded", "ExperimentMarked", "BotAdventured"),
        *("BotUpgraded", "BotCashedSet", "RewardSlotsFilled"),
    }


def test_every_ability_fires(played: tuple[Run, list[str]]) -> None:
    run, never_fired = played
    assert never_fired == []
    assert firing.endgame_cards_that_never_told(run) == set()


def test_nothing_counts_as_firing_when_nothing_is_blanked_out(base: Run) -> None:
    for game in base.games[::7]:
        box = assemble(game[0].before.setup)
        assert [errand for errand in errands(game) if firing.differs(errand, box)] == []


# The pieces.


def test_nothing_goes_negative_or_off_its_track(run: Run) -> None:
    for move in run.moves:
        assert_none(out_of_range(move.after), move)


def test_exosuits_warp_tiles_breakthroughs_buildings_and_cards_are_conserved(run: Run) -> None:
    for move in run.moves:
        assert_none(pieces_astray(move.after), move)


def test_the_events_account_for_all_that_comes_and_goes(run: Run) -> None:
    for move in run.moves:
        assert_none(unaccounted_for(move.before, move.events, move.after), move)


# The options.


def test_every_listed_option_applies_and_leaves_a_sound_game(run: Run) -> None:
    for move, key, game, events in each_option(run.sample(25)):
        assert_none(out_of_range(game), move, key)
        assert_none(pieces_astray(game), move, key)
        assert_none(unaccounted_for(move.before, events, game), move, key)
        assert bool(game.waiting()) != game.over, (move, key)
        assert all(game.options(seat) for seat in game.waiting()), (move, key)


def test_anything_else_is_refused_and_changes_nothing(run: Run) -> None:
    random = Random(run.batch)
    keys = sorted({key for move in run.moves for key in move.options})
    for move in [*run.sample(10), *(game[-1] for game in run.games[::5])]:
        # Played up to here, so that it holds whatever a game in progress remembers.
        game = move.resume()
        game.apply(move.seat, move.key)
        saved = game.save()
        listed = {seat: game.options(seat) for seat in range(-1, game.setup.players + 1)}
        asked = game.position.choosers() if game.simultaneous else game.waiting()
        assert {seat for seat in listed if listed[seat]} == set(asked), move
        anyones = [key for options in listed.values() for key in options[:3]]
        for seat, options in listed.items():
            for key in (*NOT_KEYS, move.key, *anyones, *random.sample(keys, 5)):
                if key not in options:
                    with pytest.raises(IllegalMove):
                        game.apply(seat, key)
        assert game.save() == saved, move
        assert {seat: game.options(seat) for seat in listed} == listed, move


def test_a_space_is_either_offered_or_closed_for_a_reason(run: Run) -> None:
    for move in [move for move in run.moves if move.question == "Turn"][::10]:
        closed = move.before.view(move.seat).closed()
        position = move.before.position
        theirs = (None, *position.players[move.seat].cards)
        main_board = {
            f"place:{s.id}" for s in position.box.spaces.values() if s.owner_card in theirs
        }
        assert not closed.keys() & move.options, move
        assert main_board <= {*closed, *move.options}, move


def test_only_a_turn_is_asked_with_a_single_option(run: Run) -> None:
    for move in run.moves:
        if len(move.options) == 1 and not move.before.simultaneous:
            assert move.options == ["pass"], move


def test_no_action_in_the_run_came_to_nothing(run: Run) -> None:
    for errand in errands(run.moves):
        assert_none(idle_actions([event for move in errand for event in move.events]), errand)


def test_no_offered_action_comes_to_nothing_even_if_all_is_declined(run: Run) -> None:
    random = Random(run.batch)
    turns = [move for move in run.moves if move.question == "Turn"]
    for move, key, game, events in each_option(random.sample(turns, 500)):
        while not between_actions(game) and not any(isinstance(e, TurnEnded) for e in events):
            options = game.options(move.seat)
            events += game.apply(move.seat, "skip" if "skip" in options else random.choice(options))
        assert events, (move, key)
        assert_none(idle_actions(events), move, key)


def test_a_preview_agrees_with_what_then_happens(run: Run) -> None:
    for move, key, _, events in each_option(run.sample(15)):
        view = move.before.view(move.seat)
        preview = view.preview(key)
        assert preview.final == any(isinstance(e, Chance | Unsealed) for e in events), (move, key)
        stops = (i for i, e in enumerate(events) if isinstance(e, Chance | TurnEnded | PhaseBegan))
        foreseen = [] if view.simultaneous else events[: next(stops, None)]
        assert list(preview.events) == foreseen, (move, key)
        own = [e for e in foreseen if isinstance(e, Paid | Gained) and e.seat == move.seat]
        assert preview.pay == total(e.goods for e in own if isinstance(e, Paid)), (move, key)
        assert preview.gain == total(e.goods for e in own if isinstance(e, Gained)), (move, key)
        assert view.position.state == move.before.view(move.seat).position.state, (move, key)


# Saves and copies.


def test_a_save_at_any_decision_is_small_and_loading_it_changes_nothing(run: Run) -> None:
    for move in run.moves:
        game = Game.load(move.before.save(), move.seed)
        assert game.options(move.seat) == move.options, move
        assert game.apply(move.seat, move.key) == move.events, move
        saved = game.save()
        assert saved == move.after.save(), move
        assert len(saved) < LARGEST_SAVE, move


def test_events_survive_being_stored(run: Run) -> None:
    for game in run.games:
        events = [event for move in game for event in move.events]
        assert decode_events(encode_events(events)) == events, game[0]


def test_a_true_game_is_plausible(run: Run) -> None:
    for move in run.sample(8) + [game[-1] for game in run.games[::5]]:
        Plausibility(move.after.setup).check_position(move.after)
    solo = [game for game in run.games if game[0].before.position.box.automata]
    for game in run.games if SOAK else run.games[::4] + run.games[:6] + solo:
        opening = Game(game[0].before.setup, game[0].seed).opening
        events = [*opening, *(event for move in game for event in move.events)]
        Plausibility(game[0].before.setup).check_events(events)


def test_copies_views_and_samples_share_nothing_mutable(run: Run) -> None:
    for move in run.sample(4):
        game = move.resume()
        game.apply(move.seat, move.key)
        view = game.view(move.seat)
        assert shared_mutables(game, game.copy()) == [], move
        assert shared_mutables(game, view) == [], move
        assert shared_mutables(view, view.sample(0)) == [], move


def test_looking_at_a_game_or_playing_its_copy_leaves_it_alone(run: Run) -> None:
    random = Random(run.batch)
    for move in run.sample(8):
        game = move.resume()
        saved = game.save()
        game.scores()
        game.options(move.seat).clear()
        all_that_shows(game.view(move.seat))
        twin = game.copy(1)
        for _ in range(10):
            for seat in twin.waiting()[:1]:
                twin.apply(seat, random.choice(twin.options(seat)))
        assert game.save() == saved, move
        assert game.apply(move.seat, move.key) == move.events, move


# Secrets.


def test_a_view_does_not_depend_on_the_seed_or_hold_it(run: Run) -> None:
    for move in run.sample(5):
        view = move.resume().view(move.seat)
        assert all_that_shows(view) == all_that_shows(move.before.copy(1).view(move.seat)), move
        assert not any(isinstance(thing, SeededLuck) for thing in reachable(view)), move


def test_nothing_shows_what_another_seat_has_sealed(run: Run) -> None:
    random = Random(run.batch)
    compared = set()
    for move in run.sample(25):
        if not move.before.simultaneous or move.before.waiting() == (move.seat,):
            continue
        one, other = move.resume(), move.resume()
        instead = random.choice([key for key in move.options if key != move.key] or [move.key])
        told, told_instead = one.apply(move.seat, move.key), other.apply(move.seat, instead)
        assert other.view(move.seat).sealed() == instead, move
        for viewer in viewers(one):
            if viewer != move.seat:
                assert all_that_shows(one.view(viewer)) == all_that_shows(other.view(viewer)), move
                assert [e for e in told if e.visible_to(viewer)] == [
                    e for e in told_instead if e.visible_to(viewer)
                ], move
        compared.add(move.question)
    assert compared >= {"Warp", "DraftEndgameCards", "ChooseLeader", "PowerUpTogether"}
    assert ("DraftAssetCard" in compared) == isinstance(run, ModuleRun)


def with_others_cards_moved_on(game: Game, viewer: int | None) -> Game:
    """Each Starting Asset card that the viewer does not hold trades places with another."""
    twin, draft = game.copy(1), DRAFT.state(game.position)
    own = () if viewer is None else draft.hands[viewer] + draft.kept[viewer]
    deck = [card.number for card in DRAFT.numbers(game.position.box).cards]
    others = [number for number in deck if number not in own]
    swap = dict(zip(others, others[1:] + others[:1], strict=True))
    hands, kept = (
        tuple(tuple(sorted(swap.get(number, number) for number in held)) for held in by_seat)
        for by_seat in (draft.hands, draft.kept)
    )
    DRAFT.keep(twin.position, Draft(hands, kept))
    sealed = twin.position.state.sealed
    for seat, key in sealed.items():
        number = int(key.removeprefix(PICK))
        sealed[seat] = f"{PICK}{swap.get(number, number)}"
    return Game.load(twin.save(), 1)


def test_nothing_shows_another_seats_asset_cards(modules: Run) -> None:
    compared = set()
    picks = [move for move in modules.moves if move.question == "DraftAssetCard"]
    for move in Random(modules.batch).sample(picks, 60):
        game, players = move.before, move.before.setup.players
        draft = DRAFT.state(game.position)
        for viewer in viewers(game):
            twin = with_others_cards_moved_on(game, viewer)
            # Two players are dealt all 16 cards, so at first one's own hand tells the other's.
            deducible = players == 2 and viewer is not None and not draft.kept[0]
            assert (DRAFT.state(twin.position) == draft) == deducible, (move, viewer)
            seen = all_that_shows(game.view(viewer))
            assert all_that_shows(twin.view(viewer)) == seen, (move, viewer)
            if not deducible:
                compared.add((players, viewer is None))
    assert compared == set(product(PLAYER_COUNTS, (False, True)))


class Redealt(SeededLuck):
    """The same luck, but for the Endgame cards, which come in the order given."""

    def __init__(self, seed: int, cards: list[str]) -> None:
        super().__init__(seed)
        self._cards = cards

    def draw(self, deck, items):
        if deck == "endgame":
            return next(card for card in self._cards if card in items)
        return super().draw(deck, items)


def test_nothing_shows_another_seats_hand(base: Run) -> None:
    random = Random(base.batch)
    drafts = [game[0] for game in base.games if game[0].before.setup.endgame_draft]
    for first in drafts[::3]:
        setup = first.before.setup
        deck = random.sample(list(first.before.position.box.endgame_cards), 8)
        size = 4 if setup.players == 2 else 2
        for viewer in viewers(first.before):
            own = [] if viewer is None else deck[viewer * size : (viewer + 1) * size]
            others = [card for card in deck if card not in own]
            others = others[1:] + others[:1]
            redealt = [card if card in own else others.pop(0) for card in deck]
            seen, hands = [], []
            for cards in (deck, redealt):
                game = Game(setup, Redealt(first.seed, cards))
                events = list(game.opening)
                while not game.secret:
                    seat = game.waiting()[0]
                    events += game.apply(seat, game.options(seat)[0])
                visible = [event for event in events if event.visible_to(viewer)]
                seen.append((visible, all_that_shows(game.view(viewer))))
                hands.append(game.position.state.hands)
            # With two players, one's own hand tells the other's.
            assert hands[0] != hands[1] or (setup.players == 2 and own), first
            assert seen[0] == seen[1], (first, viewer)


def test_a_sample_agrees_with_its_view(run: Run) -> None:
    for number, move in enumerate(run.sample(10)):
        for viewer in viewers(move.after):
            view = move.after.view(viewer)
            game = view.sample(number)
            assert encode(game.view(viewer).position) == encode(view.position), (move, viewer)
            assert viewer is None or game.options(viewer) == move.after.options(viewer), move
            for seat, key in game.position.state.sealed.items():
                assert key in game.options(seat), (move, viewer)
            assert_none(module_pieces_astray(game), move, viewer)
            cards = [card for hand in game.position.state.hands for card in hand]
            assert len(cards) == len(game.position.box.endgame_cards.keys() & cards), move


def test_a_sample_can_be_played_to_the_end(run: Run) -> None:
    random = Random(run.batch)
    for number, move in enumerate(run.sample(1)):
        game = move.after.view(random.choice(viewers(move.after))).sample(number)
        for later in play(game, number, f"a sample after {move}", random, uniformly(random)):
            assert_none(out_of_range(later.after), later)
        assert game.over
        assert_none(pieces_astray(game), move)
        assert game.winners()
