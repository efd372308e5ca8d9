"""What a review names, what it keeps quiet about, and which records it takes."""

import msgspec
import pytest
from msgspec.structs import replace

import engine.modules
from engine import LaterSeed, Move, Recorder, Setup, read_record
from engine.agents import modules
from engine.agents.review import (
    Point,
    Progress,
    Review,
    Unreviewable,
    advance,
    begin,
    chart,
    effects,
    review,
    turning,
    verdicts,
    view_before,
    work,
)
from engine.agents.review.replaying import decisions
from engine.agents.review.scanning import Suspect
from engine.agents.review.trials import Trial, open_trial, with_another_pair
from engine.events import Built, PoweredUp
from engine.publishing import for_publication
from engine.records.reseeding import REDEAL, redeal, use_seed
from tests.engine.agents.review.games import (
    TWO,
    at_warp,
    blunder_reviewed,
    play,
    record_of,
    try_little,
    with_a_blunder,
)
from tests.plug_in import agents, rules
from tests.released.release import captured


def everything_in(record):
    return range(len(record.moves) + 1)


def totals_of(record):
    return tuple(score.total for score in record.view_after(len(record.moves)).scores())


def test_passing_with_the_last_era_unplayed_is_named():
    record, move = with_a_blunder()
    (mistake,) = blunder_reviewed().mistakes
    assert (mistake.seat, mistake.move, mistake.era, mistake.played) == (0, move, 7, ("pass",))
    assert mistake.better[0] in set(view_before(record, move, 0).options()) - {"pass"}
    assert mistake.loss > max(2, mistake.error)
    assert [topic for topic, _vp in mistake.drawbacks] == ["actions_left"]
    assert mistake.points[0][1] > 0 and not mistake.holdings


def test_a_move_that_was_somebody_elses_is_never_named():
    record, move = with_a_blunder()
    assert review(record, 0, skip=range(move + 1)).mistakes == []


def test_the_chart_runs_from_the_first_era_to_the_real_scores_and_falls_at_the_blunder():
    (record, move), found = with_a_blunder(), blunder_reviewed()
    moves = [point.move for point in found.expected]
    assert moves == sorted(set(moves)) and found.expected[0].era == 1
    assert found.expected[-1] == Point(len(record.moves), 7, totals_of(record))
    before, after = found.expected[moves.index(move) - 1 :][:2]
    assert after.scores[0] < before.scores[0] - 2
    assert 1 <= len(found.turning_points) <= 3
    assert not found.ended_early


def test_work_that_is_stored_after_every_slice_comes_to_the_same(monkeypatch):
    record, move = with_a_blunder()
    whole = blunder_reviewed()
    monkeypatch.setattr(work, "SLICE", 100)
    progress, fractions = begin(record, 0, skip=range(move)), []
    while not progress.review:
        stored = msgspec.json.encode(advance(record, progress))
        progress = msgspec.json.decode(stored, type=Progress)
        fractions.append(progress.fraction)
    assert progress.review == whole == msgspec.json.decode(msgspec.json.encode(whole), type=Review)
    assert len(fractions) > 3 and fractions == sorted(set(fractions)) and fractions[-1] == 1
    assert advance(record, progress) == progress


def test_a_verdict_depends_neither_on_a_sealed_pick_nor_on_the_luck_to_come():
    def tried(bobs_pick, seed):
        recorder = play(Recorder(TWO, seed=1), until=at_warp)
        use_seed(recorder.game, seed)
        recorder.apply(1, bobs_pick)
        view = recorder.game.view(0)
        trial = open_trial(view, Suspect(1, ("warp:none",), gap=2))
        return with_another_pair(view, trial)[0]

    assert tried("warp:none", 5) == tried("warp:gold+water", 6)


def test_a_game_that_was_ended_early_is_reviewed_as_far_as_it_went(monkeypatch):
    try_little(monkeypatch)
    record = record_of(play(Recorder(TWO, seed=2), until=lambda game: game.era == 2))
    found = review(for_publication(record, finished=True), 1)
    assert found.ended_early and found.expected[-1].scores == totals_of(record)
    assert len(found.expected) - 1 not in found.turning_points
    for moment in filter(None, [*found.mistakes, found.best]):
        made = record.moves[moment.move - 1 :][: len(moment.played)]
        assert [(move.seat, move.key) for move in made] == [(1, key) for key in moment.played]
        assert moment.better[0] != moment.played[0]
    assert found.mistakes or found.best


def test_a_game_without_a_move_has_only_its_scores():
    found = review(record_of(Recorder(TWO, seed=1)), 0)
    assert (len(found.expected), found.mistakes, found.best, found.luck) == (1, [], None, {})


@pytest.mark.parametrize("name", ["all-modules", "doomsday", "variants", "corrected"])
def test_a_record_of_the_first_release_is_reviewed(name, monkeypatch):
    try_little(monkeypatch)
    record = read_record(captured("records.json.gz")[name].encode())
    found = review(record, 1, skip=range(len(record.moves) - 20))
    assert found.expected[-1].scores == totals_of(record)
    assert all(len(point.scores) == record.setup.players for point in found.expected)


def test_a_draft_that_was_dealt_again_after_a_restore_counts_only_the_second_time():
    recorder = Recorder(replace(TWO, endgame_draft=True), seed=1)
    recorder.apply(0, recorder.game.options(0)[0])
    use_seed(recorder.game, 9)
    dealt = Move(0, REDEAL, tuple(redeal(recorder.game)))
    record = record_of(play(recorder, until=at_warp))
    moves = (record.moves[0], dealt, *record.moves[1:])
    record = replace(record, moves=moves, later_seeds=(LaterSeed(1, 9),))
    assert decisions(record, 0, ())[0] == range(3, 4)
    assert moves[2].key in view_before(record, 3, 0).options()
    assert advance(record, begin(record, 0)).scanned == len(moves)


def test_only_the_pick_that_was_revealed_is_a_decision():
    recorder = play(Recorder(TWO, seed=1), until=at_warp)
    before = len(record_of(recorder).moves)
    recorder.apply(0, "warp:gold")
    recorder.apply(0, "warp:water")
    assert decisions(record_of(recorder), 0, range(before + 1)) == []
    recorder.apply(1, "warp:none")
    assert decisions(record_of(recorder), 0, range(before + 1)) == [range(before + 2, before + 3)]


def test_a_turn_that_somebody_else_finished_is_no_decision():
    record, _move = with_a_blunder()
    turn = next(moves for moves in decisions(record, 0, ()) if len(moves) > 2)
    assert all(turn[0] not in moves for moves in decisions(record, 0, [turn[-1]]))
    assert turn[1:] in decisions(record, 0, [turn[0]])


@pytest.mark.parametrize(
    ("gaps", "is_named"),
    [
        ((3, 4, 2, 3, 4, 2), True),
        ((3, 4), False),
        ((0, 0, 0, 0, 0, 0), False),
        ((14, -9, 12, -8, 9, -6), False),
    ],
)
def test_a_mistake_is_named_only_once_the_play_outs_leave_no_doubt(gaps, is_named):
    trial = Trial(Suspect(1, ("pass",), gap=3), ("place:supply",), gaps, is_last_era=False)
    assert verdicts.mistakes([trial]) == [trial] * is_named


def test_two_placements_in_another_order_are_no_mistake():
    record, _move = with_a_blunder()
    keys = {moves[0]: record.moves[moves[0] - 1].key for moves in decisions(record, 0, ())}
    first, second = [move for move, key in keys.items() if key.startswith("place:")][:2]
    action = keys[second].partition("_")[0]
    other = next(key for key in view_before(record, first, 0).options() if key.startswith(action))
    trial = Trial(Suspect(first, (keys[first],), gap=2), (other,), (2,) * 6, swaps=6)

    def named(trial):
        progress = replace(begin(record, 0), scanned=len(record.moves), trials=(trial,))
        return [mistake.move for mistake in advance(record, progress).review.mistakes]

    assert named(trial) == []
    # The other way would have done without the first placement.
    assert named(replace(trial, swaps=0)) == [first]
    assert not work._only_reorders(record, replace(trial, gaps=(2,), swaps=1))


def test_a_swing_that_is_taken_back_at_once_is_no_turning_point():
    leads = [0, 0, 5, 0, 0, 0, 4, 4, 4, 4]
    points = [Point(move, 1, (50 + lead, 50)) for move, lead in enumerate(leads)]
    assert 6 in turning.lasting_swings(points) and 2 not in turning.lasting_swings(points)


def with_a_swing(record, move, vp):
    """A flat chart in which the mover's line jumps for good at this move."""
    seat = record.moves[move - 1].seat
    scores = [[50, 50], [50, 50]]
    scores[1][seat] += vp
    return [Point(move - 1, 1, tuple(scores[0])), Point(move, 1, tuple(scores[1]))]


def test_a_swing_is_a_turning_point_only_if_something_plain_caused_it():
    record, blunder = with_a_blunder()

    def first_with(kind):
        moves = enumerate(record.moves, start=1)
        return next(n for n, move in moves if any(isinstance(e, kind) for e in move.events))

    def found(move, vp, reviewed=1, mistakes=()):
        return turning.turning_points(record, with_a_swing(record, move, vp), reviewed, mistakes)

    assert found(blunder, -4) == found(blunder, -4, 0, [blunder]) == ([1], [1])
    # In her own review, Ann's slip must be one that she can open.
    assert found(blunder, -4, 0, []) == ([], [])
    assert found(first_with(Built), 4) == ([1], [])
    assert found(first_with(PoweredUp), 4) == found(blunder, 4) == ([], [])


def test_only_the_differences_that_most_pairs_agree_on_are_told():
    pairs = [{"buildings": 1, "water": -3, "gold": gold} for gold in (2, -2, 1, 0)]
    assert effects.usual(pairs, 0, in_points=False) == (("buildings", 1), ("water", -3))
    assert effects.usual([{"anomalies": -1}] * 4, 0, in_points=False) == (("anomalies", -1),)
    assert effects.usual([{"morale": 1, "buildings": -3}] * 4, 0, in_points=True) == ()


def test_mistakes_that_pass_over_one_tile_are_one_lesson():
    def missed(move, gap, tile):
        return Trial(Suspect(move, ("pass",), gap), (f"construct:{tile}",), (gap,) * 6)

    trials = [missed(1, 3, 308), missed(2, 5, 308), missed(3, 4, 204)]
    assert verdicts.mistakes(trials) == trials[1:]


def test_the_parts_of_a_final_score_add_up_to_it():
    record, _move = with_a_blunder()
    position = record.view_after(len(record.moves)).position
    events = [event for move in record.moves for event in move.events]
    parts = [effects.points(position, seat, events) for seat in (0, 1)]
    assert tuple(sum(own.values()) for own in parts) == totals_of(record)
    assert any(own["evacuation"] for own in parts)


@pytest.mark.parametrize("automaton", ["chronobot", "chronossus", "scarecrow"])
def test_against_an_automaton_the_chart_has_scores_and_not_margins(automaton, monkeypatch):
    monkeypatch.setattr(chart, "ENDINGS", 1)
    with engine.modules.plugged_in(*rules.MODULES), modules.plugged_in(*agents.KNOWLEDGE):
        recorder = play(Recorder(Setup(players=2, modules=(automaton,)), seed=1), until=at_warp)
        record, (seat,) = record_of(recorder), recorder.game.position.choosers()
        first = review(record, seat, skip=everything_in(record)).expected[0]
        with pytest.raises(Unreviewable, match="no player"):
            begin(record, 1 - seat)
    assert first.scores[seat] > 25 and first.scores[1 - seat] > 3


def test_a_running_game_rules_that_are_gone_and_a_missing_seat_are_refused():
    record = record_of(play(Recorder(TWO, seed=1), until=at_warp))
    with pytest.raises(Unreviewable, match="still running"):
        begin(for_publication(record, finished=False), 0)
    with pytest.raises(Unreviewable, match="rules"):
        begin(replace(record, rules=999), 0)
    with pytest.raises(Unreviewable, match="seat 2"):
        begin(record, 2)
    with pytest.raises(ValueError, match="not 0"):
        view_before(record, 0, 0)


def test_a_whole_game_needs_no_seed():
    record, move = with_a_blunder()
    assert review(replace(record, seed=None), 0, skip=range(move)) == blunder_reviewed()


def test_an_automatons_line_is_the_mean_of_its_play_outs():
    view = Recorder(Setup(players=2, modules=("chronossus",)), seed=1).game.view()
    assert chart.point_at(view, 0, [[40, 60], [50, 70]]).scores[0] == 45


@pytest.mark.parametrize(("automaton", "own"), [("chronobot", (52, 53)), ("chronossus", (50, 50))])
def test_its_step_is_evened_out_and_leaves_a_margin_as_it_was(automaton, own):
    position = Recorder(Setup(players=2, modules=(automaton,)), seed=1).game.position
    points = [Point(1, 1, (30, 50)), Point(2, 1, (30, 50)), Point(3, 2, (34, 60))]
    scores = [point.scores for point in chart.smoothed(points, position)]
    assert scores == [(32, own[0]), (33, own[1]), (34, 60)]
