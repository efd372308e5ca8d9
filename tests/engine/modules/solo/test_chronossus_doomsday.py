"""The Chronossus with Doomsday. C07, for level 1, is on slot I, and C08 on slot II."""

import pytest

from engine import Game, Setup
from engine.modules.doomsday.steps import TrackerMoved
from tests.engine.modules.solo.solo_table import (
    CHRONOSSUS,
    board,
    failures,
    modules_of,
    rolling,
    sit,
    spaces,
)

SLOT_OF = {1: "I", 2: "II"}
# By level. The player can meet those of level 1 with the Warp tiles that they start with.
CARDS = {
    1: ["timeline_protection_doctrine", "ai_research", "quantum_mechanics", "resistant_genotype"],
    2: ["hive_mind", "alien_studies", "caste_system", "pocket_universe"],
}


def lying(levels, marked, **track):
    """The state with Experiments of these levels from Era 1 on. 0 is a gap."""
    decks = {level: iter(cards) for level, cards in CARDS.items()}
    cards = tuple(next(decks[level]) if level else None for level in levels)
    return {"doomsday": {"experiments": cards} | track, CHRONOSSUS: {"marked": marked}}


def experiment(table, level, levels, marked, options="", path="progress", also=(), **track):
    """The last of `levels` lies under the next Era."""
    table.lay(era=len(levels) - 1)
    state, also = lying(levels, marked, **track), ["doomsday", *also]
    you = {"path": path}
    return rolling(table, CHRONOSSUS, SLOT_OF[level], options, also=also, state=state, you=you)


def doomsday(table):
    return table.state.modules["doomsday"]


@pytest.mark.parametrize(
    ("levels", "marked", "after"),
    [
        ((1, 1, 1, 1), (), (1,)),
        ((2, 2, 1, 1), (), (3,)),
        ((0, 2, 2, 1), (), (2,)),
        ((1, 2, 1, 1), (1,), (1, 3)),
    ],
)
def test_it_marks_level_1_first_and_then_the_earliest(table, levels, marked, after):
    bot = experiment(table, 2, levels, marked)
    assert (board(table).marked, spaces(bot), bot.has) == (after, ["experiment"], "")
    assert failures(table) == []


@pytest.mark.parametrize(("level", "era", "vp"), [(1, 2, 2), (2, 1, 3)])
def test_it_takes_the_leftmost_marked_one_of_the_tiles_level(table, level, era, vp):
    bot = experiment(table, level, (2, 1, 2, 1, 1), (1, 2, 3, 4))
    assert bot.cards == (CARDS[level][0],) and doomsday(table).experiments[era - 1] is None
    assert era not in board(table).marked and len(board(table).marked) == 3
    # It pays nothing, and the tracker's first step gives it 1 VP.
    assert (bot.has, bot.paradoxes, failures(table)) == (f"{vp + 1} vp", 0, [])


def test_it_takes_one_and_marks_another_in_the_same_action(table):
    bot = experiment(table, 1, (1, 1, 1), (1,))
    assert (len(bot.cards), board(table).marked, bot.exosuits) == (1, (2,), 5)


@pytest.mark.parametrize(("options", "vp", "cores"), [("", 1, 5), ("c08-b", 2, 6)])
def test_if_it_can_do_neither_it_fails_and_the_tile_still_pays(table, options, vp, cores):
    bot = experiment(table, 2, (1, 0, 1), (1,), options)
    assert (failures(table), spaces(bot)) == (["no_experiment"], ["experiment"])
    assert (board(table).marked, bot.has["vp"], board(table).charged) == ((1,), vp, cores)


@pytest.mark.parametrize(
    ("path", "tracker", "step", "vp"),
    [
        (path, tracker, step, vp)
        for paths, tracker, track in (
            (("progress", "salvation"), "save_earth", (1, 1, 1, 4, 3)),
            (("harmony", "dominance"), "seal_fate", (1, 1, 4, 2)),
        )
        for path in paths
        for step, vp in enumerate(track, start=1)
    ],
)
def test_it_moves_the_other_tracker_for_both_paths_vp(table, path, tracker, step, vp):
    bot = experiment(table, 1, (1, 1), (1,), path=path, **{tracker: step - 1})
    assert [(e.tracker, e.step) for e in table.happened(TrackerMoved)] == [(tracker, step)]
    assert bot.has["vp"] == 2 + vp


@pytest.mark.parametrize(
    ("levels", "track"),
    [((1, 1), {"seal_fate": 4}), ((1, 1), {"save_earth": 5}), ((1, 0, 0, 0, 0, 1), {})],
)
def test_a_locked_tracker_stays(table, levels, track):
    bot = experiment(table, 1, levels, (1,), **track)
    assert (bot.has, table.happened(TrackerMoved)) == ("2 vp", [])


def test_with_planned_experiments_it_can_mark_the_replacement(table):
    experiment(table, 1, (1, 1), (1,), also=["planned-experiments"], next_up="hive_mind")
    assert (doomsday(table).experiments[0], board(table).marked) == ("hive_mind", (1,))


@pytest.mark.parametrize(
    ("levels", "marked", "after"),
    [
        ((1, 2, 1, 1), (1,), (2,)),
        ((1, 2, 1, 1), (1, 2), (2, 3)),
        ((1, 0, 2, 1), (1,), (3,)),
        # Never to the next Era's, and never back.
        ((1, 2, 2, 1), (1, 2, 3), (2, 3)),
        ((2, 2, 1, 1), (3,), ()),
        ((1, 2, 2, 1), (2,), (2,)),
    ],
)
def test_the_players_claim_moves_its_marker_on(table, levels, marked, after):
    table.lay(era=3, first_player=1)
    you = {"focus": levels.index(1) + 1}
    state = lying(levels, marked)
    _, you = sit(table, CHRONOSSUS, also=["doomsday"], state=state, you=you, passed=True)
    you.play("place:experiment")
    assert (you.cards, board(table).marked) == ((CARDS[1][0],), after)


@pytest.mark.parametrize(("count", "marked"), [(1, (2,)), (2, (2, 3)), (3, (2, 3, 4))])
def test_it_can_start_with_markers_on_the_next_eras(count, marked):
    modules = modules_of(CHRONOSSUS, f"marked-{count}", ["doomsday"])
    game = Game(Setup(players=2, modules=modules), 0)
    assert game.position.state.modules[CHRONOSSUS].marked == marked


@pytest.mark.parametrize(("levels", "taken"), [((0, 1), 0), ((0, 1, 1), 1)])
def test_such_a_marker_counts_only_once_its_era_has_come(table, levels, taken):
    assert len(experiment(table, 1, levels, (2,)).cards) == taken
