"""`anachrony review`, as typed, and the words that it shares with the bot."""

import json

import pytest
from msgspec.structs import replace

from engine import Game, Recorder, Setup, write_record
from engine.agents import review as analysis
from engine.agents.review import Point, view_before
from engine.publishing import for_publication
from render.words.review.moments import moment_lines
from render.words.review.summary import (
    chart_lines,
    decisive_era_lines,
    lesser_mistakes_lines,
    luck_lines,
    turning_point_text,
)
from tests.bot.cli.test_cli import error_of, run
from tests.engine.agents.review.games import (
    NAMES,
    TWO,
    at_warp,
    blunder_reviewed,
    play,
    record_of,
    with_a_blunder,
)
from tests.pseudo import installed, untranslated


@pytest.fixture
def saved(tmp_path):
    def save(record):
        path = tmp_path / "game.json"
        path.write_bytes(write_record(record))
        return path

    return save


@pytest.fixture
def blunder(saved, monkeypatch):
    """The record's file. Ann's review is made once, and Bob's is one with only a best decision."""
    ann = blunder_reviewed()
    bob = replace(ann, seat=1, mistakes=[], best=ann.mistakes[0], luck={})
    monkeypatch.setattr(analysis, "review", lambda record, seat: (ann, bob)[seat])
    return saved(with_a_blunder()[0])


def test_the_json_has_each_mistake_by_its_move_and_option_keys(blunder):
    printed = json.loads(run("review", blunder, "--json").stdout)
    (moment,), (best,) = printed["moments"], printed["best"]
    assert (moment["seat"], moment["move"], moment["played"]) == (0, with_a_blunder()[1], "pass")
    assert moment["better"] == moment["better_line"][0] and moment["loss"] > 2
    assert (best["next_best"], best["gain"]) == (moment["better"], moment["loss"])
    assert [each["seat"] for each in printed["luck"]] == [0, 1]


def test_every_player_is_reviewed_unless_a_seat_is_named(blunder):
    whole, bobs = run("review", blunder).stdout, run("review", blunder, "--seat", 1).stdout
    heading = f"Ann: a mistake in Era 7, at move {with_a_blunder()[1]}"
    assert f"{heading}\n  In the game: Ann passes" in whole
    assert "Bob: no clear mistake" in bobs and "Ann: luck" not in bobs
    assert "You rolled no dice." in bobs


def test_all_of_it_follows_the_language(blunder):
    with installed() as tag:
        assert untranslated(run("review", blunder, "--lang", tag).stdout, NAMES) == []


def test_a_game_that_was_ended_early_is_reviewed(saved):
    record = record_of(play(Recorder(TWO, seed=1), until=lambda game: game.waiting() == (1,)))
    assert "When the game stopped: Ann " in run("review", saved(record)).stdout


def test_a_running_game_is_refused_with_the_reason(saved):
    record = record_of(play(Recorder(TWO, seed=1), until=at_warp))
    path = saved(for_publication(record, finished=False))
    assert "the game is still running" in error_of("review", path)
    assert run("review", path).exit_code == 1


@pytest.mark.parametrize("seat", [-1, 0, 2])
def test_a_seat_that_is_no_players_gets_the_list(saved, seat):
    path = saved(record_of(Recorder(Setup(players=2, modules=("chronobot",)), seed=1)))
    assert error_of("review", path, "--seat", seat).endswith("Choose from: 1 (Bob).")
    assert run("review", path, "--seat", seat).exit_code == 2


def test_a_difference_within_the_error_is_called_so():
    (record, move), (mistake,) = with_a_blunder(), blunder_reviewed().mistakes
    view = view_before(record, move, 0)
    clear = moment_lines(view, replace(mistake, loss=4.4, error=1), NAMES)
    close = moment_lines(view, replace(mistake, loss=1.4, error=2), NAMES, is_best=True)
    assert clear[1] == "Against it: 1 Exosuit goes unused."
    assert clear[2].startswith("Better by about 4 VP: Ann ") and "error" not in "".join(clear)
    assert any(line.startswith("Next best, about 1.5 VP behind: ") for line in close)
    assert close[-1] == "That is within the estimate's error of 2 VP, so the two may be equal."


def told(view, played, better, **fields):
    moment = replace(blunder_reviewed().mistakes[0], played=played, better=better, points=())
    return "\n".join(moment_lines(view, replace(moment, **fields), NAMES))


def test_a_way_is_told_by_what_it_does_and_stops_short_of_its_roll():
    game = play(Recorder(TWO, seed=1), until=lambda game: "pass" in game.options(0)).game
    ann = game.position.players[0]
    ann.exosuits, ann.active["scientist"], ann.tired = 1, 1, dict.fromkeys(ann.tired, 0)
    game = Game.load(game.save(), 1)
    research = ("place:research_1", "worker:scientist", "set:circle")
    text = told(game.view(0), ("free:force_workers", "pass"), research)
    assert (
        "In the game: Ann uses Force Workers · wakes 0 Workers · loses 1 Morale. Ann passes" in text
    )
    assert "VP: Ann sends a Scientist to Research #1\n" in text


@pytest.mark.parametrize(
    ("fields", "sentence"),
    [
        (
            {"points": (("evacuation", 9), ("most_water", 3), ("warp_tiles", -2))},
            "Compared with the other move, you usually score: Evacuation +9 VP, "
            "the card “Most Water” +3 VP, Unpaid Warp tiles −2 VP.",
        ),
        (
            {"holdings": (("buildings", 1), ("warp_tiles", -2), ("water", -3))},
            "Compared with the other move, you usually end the Era with: "
            "+1 building, −2 Warp tiles, −3 Water.",
        ),
    ],
)
def test_what_playing_on_showed_is_told(fields, sentence):
    record, move = with_a_blunder()
    assert sentence in told(view_before(record, move, 0), ("pass",), ("pass",), **fields)


def test_luck_is_told_in_all_and_by_source_and_adds_up():
    found = replace(blunder_reviewed(), luck={"paradox": -2.7, "research": 0.2, "adventure": 0.8})
    assert luck_lines(found) == [
        "Your rolls brought you about 1.5 VP less than their odds promised.",
        "Paradox rolls: −2.5 VP",
        "Research rolls: 0 VP",
        "Adventure: +1 VP",
    ]


def test_lesser_mistakes_are_told_only_once_they_add_up():
    few = replace(blunder_reviewed(), lesser_mistakes=3, lesser_loss=4.2)
    assert lesser_mistakes_lines(few) == []
    many = replace(few, lesser_mistakes=14, lesser_loss=21.3)
    assert lesser_mistakes_lines(many) == ["14 smaller slips cost roughly 20 VP more."]


def test_the_era_that_mattered_most_is_named_if_any_did():
    def lines(*leads):
        points = [Point(era, min(era, 3), (50 + lead, 50)) for era, lead in enumerate(leads, 1)]
        return decisive_era_lines(replace(blunder_reviewed(), expected=points))

    lost = "You lost the most ground in Era 2: about 9 VP over the whole Era."
    assert lines(0, 5, -4, -2) == [lost]
    assert lines(0, 2, -1, 1) == []


def test_a_turning_point_and_the_chart_are_told_in_text():
    (record, move), found = with_a_blunder(), blunder_reviewed()
    index = [point.move for point in found.expected].index(move)
    slip = turning_point_text(record, replace(found, slips=[index]), index, NAMES[:2])
    other = turning_point_text(record, replace(found, slips=[]), index, NAMES[:2])
    assert slip == "Era 7, a slip: Ann passes"
    assert other.startswith("Era 7, −") and other.endswith(" VP for Ann: Ann passes")
    *eras, end = chart_lines(found, NAMES[:2])
    assert len(eras) == 7
    assert end == "In the end: Ann {:.0f} · Bob {:.0f}".format(*found.expected[-1].scores)
