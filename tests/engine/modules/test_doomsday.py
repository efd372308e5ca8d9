"""Doomsday: the Experiment Action, the trackers, the moving Impact and Planned Experiments."""

import pytest

from engine import Game, Setup
from engine.events import Chance, GameEnded, Impact, Untangled
from engine.modules.doomsday.board import DOOMSDAY
from engine.modules.doomsday.experiments import EXPERIMENTS
from engine.modules.doomsday.steps import EarthSaved, FateSealed, TrackerMoved, TrajectoryRolled
from tests.engine.driver import Table
from tests.engine.modules.doomsday_table import board, doomsday

# Anyone with few Warp tiles out can claim it, for 2 VP and a Paradox.
EASY = "timeline_protection_doctrine"
PLANNED = ("planned-experiments",)
TRACKERS = {
    "harmony": "save_earth",
    "dominance": "save_earth",
    "progress": "seal_fate",
    "salvation": "seal_fate",
}


def levels(cards):
    return [card and EXPERIMENTS[card].level for card in cards]


def rolls(table):
    return [event for event in table.happened(Chance) if event.source.startswith("trajectory")]


def next_era(you):
    you.play("pass", "power:0", "warp:none")


# Setup and Preparation.


def test_the_impact_starts_after_era_5_and_only_the_first_experiment_is_face_up():
    game = Game(Setup(players=2, modules=("doomsday",)), 1)
    laid = DOOMSDAY.state(game.position)
    assert game.position.state.impact_after_era == 5
    assert levels(laid.experiments) == [1] and laid.next_up is None
    assert (laid.save_earth, laid.seal_fate, len(laid.level_2)) == (0, 0, 10)


def test_face_down_experiments_look_the_same_whatever_their_order():
    setup = Setup(players=2, modules=("doomsday",))
    by_first_card = {}
    for seed in range(30):
        seen = DOOMSDAY.state(Game(setup, seed).view(0).position)
        assert by_first_card.setdefault(seen.experiments, seen) == seen
    assert len(by_first_card) > 5


def test_each_preparation_turns_up_the_next_eras_level_1_card_until_there_are_seven():
    game, face_up = Game(Setup(players=2, modules=("doomsday",)), 1), {}
    while not game.over:
        seat = game.waiting()[0]
        if "pass" in game.options(seat):
            face_up[game.era] = DOOMSDAY.state(game.position).experiments
        game.apply(seat, "pass" if "pass" in game.options(seat) else game.options(seat)[0])
    assert [levels(face_up[era]) for era in face_up] == [[1] * n for n in (2, 3, 4, 5, 6, 7, 7)]
    assert len(set(face_up[7])) == 7


def test_a_claimed_experiment_is_replaced_from_level_2_in_the_next_preparation(table):
    you = table.seat(active="2 scientist")
    doomsday(table, EASY)
    you.play("place:experiment", "skip")
    assert levels(board(table).experiments) == [None, 1]
    assert you.closed["place:experiment"] == "no_card"
    you.play("pass")
    assert levels(board(table).experiments) == [2, 1, 1] and len(board(table).level_2) == 9


def test_the_last_level_2_cards_fill_the_oldest_places(table):
    you = table.seat()
    doomsday(table, None, EASY, None, None, era=4, level_2=("hive_mind", "alien_studies"))
    you.play("pass")
    assert levels(board(table).experiments) == [2, 1, 2, None, 1, 1]


# The Action.


@pytest.mark.parametrize("worker", ["scientist", "engineer", "administrator", "genius"])
def test_any_worker_can_experiment_in_an_exosuit(table, worker):
    you = table.seat(active=worker)
    doomsday(table, EASY)
    you.play("place:experiment", "skip")
    assert you.exosuits == 1 and you.busy == worker
    you.play("pass")
    assert you.tired == worker


def test_only_the_experiment_in_focus_is_claimed_and_the_space_never_fills(table):
    you = table.seat(active="3 scientist", builds=[101], has="10 water")
    rival = table.seat(active="engineer", has="10 water")
    doomsday(table, "irrigation_systems", EASY, era=2)
    you.play("place:experiment", "skip")
    assert you.cards == (EASY,) and rival.closed["place:experiment"] == "no_card"
    rival.play("pass")
    you.play("place:101", "place:experiment", "skip")
    assert you.cards == (EASY, "irrigation_systems") and you.has == "6 water, 5 vp"


def test_an_experiments_vp_are_tokens_and_are_not_scored_again(table):
    you = table.seat(active="scientist")
    doomsday(table, EASY)
    you.play("place:experiment", "skip")
    assert you.score.vp_tokens == you.score.total == 2


# The trackers.


@pytest.mark.parametrize(
    ("path", "track"),
    [
        ("harmony", [0, 0, 0, 2, 3]),
        ("dominance", [1, 1, 1, 2, 0]),
        ("progress", [1, 1, 2, 0]),
        ("salvation", [0, 0, 2, 2]),
    ],
)
def test_each_path_moves_its_own_tracker_for_its_own_vp(path, track):
    tracker = TRACKERS[path]
    ally = next(other for other in TRACKERS if other != path and TRACKERS[other] == tracker)
    for step, vp in enumerate(track, start=1):
        table = Table()
        you, other = table.seat(path=path, active="scientist"), table.rival(path=ally)
        doomsday(table, EASY, **{tracker: step - 1})
        you.play("place:experiment")
        assert you.options == [f"tracker:{tracker}", "skip"]
        you.play(f"tracker:{tracker}")
        assert you.has == f"{2 + vp} vp" and other.has == ""
        assert table.happened(TrackerMoved) == [TrackerMoved(0, tracker, step, step == len(track))]
        assert board(table).save_earth + board(table).seal_fate == step


def test_moving_the_tracker_is_optional(table):
    you = table.seat(path="dominance", active="scientist")
    doomsday(table, EASY)
    you.play("place:experiment", "skip")
    assert you.has == "2 vp" and board(table).save_earth == 0


@pytest.mark.parametrize("path", ["dominance", "progress"])
@pytest.mark.parametrize("frozen", [{"save_earth": 5}, {"seal_fate": 4}, {"impact_after": 4}])
def test_the_impact_or_either_trackers_arrival_freezes_both_but_not_the_vp(table, path, frozen):
    you = table.seat(path=path, active="scientist", focus=1)
    doomsday(table, EASY, era=5, **frozen)
    you.play("place:experiment")
    assert you.has == "2 vp" and you.can("pass") and not table.happened(TrackerMoved)


# The moving Impact.


@pytest.mark.parametrize(
    ("dice", "after"), [((1, 1), 6), ((1, 0), 6), ((1, -1), 5), ((0, 0), 5), ((-1, -1), 4)]
)
def test_the_majority_of_symbols_moves_the_impact_one_era(table, dice, after):
    you = table.seat()
    doomsday(table, dice=dice)
    you.play("pass")
    assert table.happened(TrajectoryRolled) == [TrajectoryRolled(dice, 0, 5, after)]
    assert table.state.impact_after_era == after and not table.happened(Impact)


@pytest.mark.parametrize(
    ("up", "down", "total"), [(0, 0, 1), (1, 0, 3), (0, 1, -3), (2, 1, -1), (3, 2, 0), (4, 3, -1)]
)
def test_only_the_symbols_beside_the_two_trackers_count(table, up, down, total):
    symbols = {
        "start_symbols": 1,
        "save_earth_symbols": [2, 3, 5, 7, 9],
        "seal_fate_symbols": [-4, -5, -8, -9],
    }
    you = table.seat()
    doomsday(table, symbols=symbols, save_earth=up, seal_fate=down)
    you.play("pass")
    assert table.happened(TrajectoryRolled)[0].track == total


def test_the_impact_drifts_closer_and_then_fate_is_sealed(table):
    you = table.seat(path="progress", active="scientist")
    symbols = {"seal_fate_symbols": [0, 0, -1, -1]}
    doomsday(
        table, "hive_mind", "ai_research", EASY, era=2, symbols=symbols, seal_fate=3, dice=(1, -1)
    )
    you.play("pass")
    assert table.state.impact_after_era == 4
    you.play("power:1", "warp:none", "place:experiment", "tracker:seal_fate")
    assert not table.happened(Impact)
    you.play("pass")
    assert len(rolls(table)) == 2 and table.happened(FateSealed) and table.happened(Impact)
    assert (table.state.era, table.state.impact_after_era) == (4, 3)


@pytest.mark.parametrize(
    ("era", "before", "dice", "after", "strikes"),
    [
        pytest.param(4, 5, (-1, 0), 4, True, id="a minus brings it at once"),
        pytest.param(5, 5, (1, 0), 6, False, id="a plus puts it off"),
        pytest.param(5, 5, (0, 0), 5, True, id="on time"),
        pytest.param(4, 5, (0, 0), 5, False, id="not after Era 4"),
        pytest.param(3, 3, (-1, -1), 3, True, id="never into the past"),
        pytest.param(3, 7, (1, 1), 7, False, id="never beyond Era 7"),
    ],
)
def test_the_tile_moves_first_and_then_the_impact_is_checked(
    table, era, before, dice, after, strikes
):
    you = table.seat()
    doomsday(table, era=era, impact_after=before, dice=dice)
    you.play("pass")
    assert (table.state.impact_after_era, table.state.after_impact) == (after, strikes)


def test_an_impact_after_era_7_lets_nobody_evacuate(table):
    you = table.seat(active="scientist", builds=["rescue_pods"])
    doomsday(table, era=7, impact_after=7, dice=(1, 1))
    assert you.closed["place:evacuation"] == "before_impact"
    you.play("pass")
    assert table.game.over and table.state.impact_after_era == 7


def test_an_early_impact_brings_all_that_follows_and_ends_the_rolls(table):
    you = table.seat(active="scientist", builds=["rescue_pods"], has="3 core")
    doomsday(table, era=2, impact_after=2)
    you.play("pass")
    assert you.offered("power") == {"0", "1", "2", "3", "4"}
    assert table.state.mine_pool[0] == "neutronium" and len(table.state.capital_tiles) == 6
    you.play("power:1", "warp:none")
    assert you.can("place:evacuation")
    for _ in range(4):
        next_era(you)
    you.play("pass")
    assert table.game.over and table.state.era == 7
    assert len(rolls(table)) == 2 and len(table.happened(Impact)) == 1


def test_before_a_late_impact_all_six_slots_work(table):
    you = table.seat(has="3 core")
    doomsday(table, era=5, impact_after=7)
    you.play("pass")
    assert you.can("power:6") and table.state.capital_tiles == ()


def test_a_sealed_fate_fetches_the_impact_from_wherever_it_lies(table):
    you = table.seat()
    doomsday(table, impact_after=7, seal_fate=4)
    you.play("pass")
    assert table.state.after_impact and table.state.impact_after_era == 1 and not rolls(table)
    you.play("power:0", "warp:none", "pass")
    assert len(table.happened(FateSealed)) == 1 and table.state.impact_after_era == 1


def test_a_saved_earth_ends_the_game_at_that_clean_up_with_no_roll_and_no_impact(table):
    you = table.seat(
        path="harmony", active="scientist", has="gold", focus=1, warped={1: "gold exosuit uranium"}
    )
    rival = table.seat(active="scientist")
    doomsday(table, EASY, era=5, save_earth=4)
    you.play("place:experiment", "tracker:save_earth")
    rival.play("place:purify")
    you.play("pass")
    rival.play("pass")
    assert table.happened(EarthSaved) and not rolls(table) and not table.happened(Impact)
    (untangled,) = table.happened(Untangled)
    assert set(untangled.repaid) == {"gold", "exosuit"} and untangled.unpaid == ("uranium",)
    assert table.game.over and table.happened(GameEnded) == [GameEnded((2 + 3 - 2, 0), (0,))]


# Planned Experiments.


def test_planned_experiments_show_the_top_of_the_level_2_stack_from_the_start():
    game = Game(Setup(players=2, modules=("doomsday", *PLANNED)), 1)
    seen = DOOMSDAY.state(game.view().position)
    assert levels([seen.next_up]) == [2] and len({seen.next_up, *seen.level_2}) == 10
    with pytest.raises(ValueError, match="needs doomsday"):
        Game(Setup(players=2, modules=PLANNED), 1)


def test_a_planned_experiment_replaces_the_claimed_one_at_once_until_the_stack_ends(table):
    you = table.seat(active="3 scientist", exosuits=3, has="10 water")
    doomsday(
        table, EASY, also=PLANNED, next_up="irrigation_systems", level_2=("austerity_measures",)
    )
    you.play("place:experiment", "skip")
    assert board(table).experiments[0] == "irrigation_systems"
    assert board(table).next_up == "austerity_measures"
    you.play("place:experiment", "skip", "place:experiment", "skip")
    assert you.has == "6 water, 8 vp"
    assert board(table).experiments[0] is None and board(table).next_up is None


def test_with_planned_experiments_preparation_lays_no_level_2_card(table):
    you = table.seat()
    doomsday(table, None, also=PLANNED)
    you.play("pass")
    assert levels(board(table).experiments) == [None, 1, 1] and len(board(table).level_2) == 9


# The Endgame card, and other modules.


@pytest.mark.parametrize(("theirs", "vp"), [(["hive_mind"], (3, 0)), (["hive_mind", EASY], (3, 3))])
def test_the_most_experiments_of_any_level_score_3_vp(table, theirs, vp):
    you = table.seat(cards=("ai_research", "quantum_mechanics"))
    rival = table.rival(cards=(*theirs, "guardian_1"))
    doomsday(table, also=["guardians"], endgame_cards=["most_experiments"])
    assert (you.score.endgame_cards, rival.score.endgame_cards) == vp


@pytest.mark.parametrize(
    ("module", "card"), [("doomsday", "most_experiments"), ("guardians", "most_guardians")]
)
def test_a_modules_endgame_card_is_shuffled_in_and_never_guaranteed(module, card):
    def row(seed, *modules):
        return Game(Setup(players=2, modules=modules), seed).position.state.endgame_cards

    assert {(len(row(seed, module)), card in row(seed, module)) for seed in range(20)} == {
        (5, True),
        (5, False),
    }
    assert not any(card in row(seed) for seed in range(20))


@pytest.mark.parametrize("players", [2, 4])
def test_in_an_endgame_draft_of_nine_cards_the_undealt_one_is_the_fifth(players):
    for seed in range(5):
        game = Game(Setup(players=players, modules=("doomsday",), endgame_draft=True), seed)
        dealt = {card for hand in game.position.state.hands for card in hand}
        for seat in range(players):
            game.apply(seat, game.options(seat)[0])
        *kept, fifth = game.position.state.endgame_cards
        assert len(dealt) == 8 and len(kept) == 4 and set(kept) < dealt and fifth not in dealt


def test_doomsday_may_be_played_with_pioneers_and_guardians(table):
    you = table.seat(active="scientist", has="2 water")
    doomsday(table, EASY, also=["pioneers", "guardians"])
    assert {"experiment", "adventure"} <= you.offered("place")
