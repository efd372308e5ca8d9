"""`anachrony simulate` with the computer levels, and the intervals that it prints."""

import json

import pytest
from typer.testing import CliRunner

from bot.cli import app, matches, simulate
from bot.cli.intervals import mean_interval, mean_text, share_interval, share_text
from bot.cli.line_up import line_up
from bot.cli.matches import Result
from engine import Setup
from engine.modules import MODULES, solo_level_in


def test_a_level_plays_the_chronobot():
    result = CliRunner().invoke(app, ["simulate", "--agents", "Easy,chronobot", "--games", "1"])
    assert result.exit_code == 0, result.output
    rows = [line.split() for line in result.stdout.splitlines()[2:4]]
    assert [row[:2] for row in rows] == [["chronobot", "1"], ["easy", "1"]]
    assert "95% confidence intervals" in result.stdout


def invoke(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)))


@pytest.mark.parametrize(
    ("agents", "modules", "level"),
    [
        ("chronossus,random", "", "chronossus-standard"),
        ("random,Chronossus-Brutal", "pioneers,guardians", "chronossus-brutal"),
        ("chronossus,random", "doomsday,chronossus-marked-2", ""),
        ("chronobot-revised,random", "", "revised-standard"),
        ("revised-hard,random", "", "revised-hard"),
        ("revised-hard,random", "chronobot-revised-last-turn", ""),
        ("expert,random", "", "expert"),
    ],
)
def test_an_opponent_is_named_by_its_module_or_its_level(agents, modules, level, tmp_path):
    options = ("--agents", agents, "--modules", modules, "--games", 1, "--out", tmp_path)
    assert invoke("simulate", *options).exit_code == 0
    played = json.loads((tmp_path / "game-1.json").read_bytes())["setup"]["modules"]
    assert solo_level_in(played).key == level
    assert set(filter(None, modules.split(","))) <= set(played)


def test_normal_stays_the_computer_level():
    result = invoke("simulate", "--agents", "normal,hard,random,random,beginner")
    assert "exactly one other agent, as in --agents beginner,greedy" in result.stderr
    assert line_up(2, "a", "", "normal,hard") == (Setup(players=2), ("normal", "hard"))


@pytest.mark.parametrize(
    ("modules", "said", "unsaid"),
    [
        ("moon", "chronossus, chronossus-OPTION, endgame-draft", "tiles-b"),
        ("chronossus-tiles", "After chronossus- choose from: council, tiles-b", "doomsday"),
        ("chronossus-hard", "as in --agents chronossus-hard,greedy", "tiles-b"),
    ],
)
def test_an_unknown_module_is_met_with_the_names_that_may_be_meant(modules, said, unsaid):
    result = invoke("simulate", "--modules", modules)
    assert result.exit_code == 2
    assert said in result.stderr and unsaid not in result.stderr


def test_the_help_has_every_option_and_level_without_its_prefix():
    shown = "".join(invoke("simulate", "--help").stdout.split())
    for name in ("chronobot-revised", "chronossus"):
        automaton = MODULES[name].automaton
        assert all(key in shown for key in automaton.levels)
        for option in automaton.options:
            assert option.removeprefix(f"{name}-") in shown and option not in shown


@pytest.mark.parametrize(
    ("opponent", "name"), [("revised-brutal", "Chronobot"), ("chronossus-hard", "Chronossus")]
)
def test_a_solo_record_is_replayed_and_drawn(opponent, name, tmp_path):
    invoke("simulate", "--agents", f"{opponent},greedy", "--games", 1, "--out", tmp_path)
    told = invoke("replay", tmp_path / "game-1.json")
    assert told.exit_code == 0 and name in told.stdout, told.output
    drawn = invoke("render", tmp_path / "game-1.json", "--out", tmp_path / "pictures")
    assert drawn.exit_code == 0, drawn.output
    assert list((tmp_path / "pictures").glob(f"{name.lower()}*.png"))


def test_the_table_splits_a_shared_victory_and_counts_a_game_once(capsys):
    simulate._print_standings(
        [
            Result(1, 6, ("hard", "easy", "hard"), (60, 60, 40), (0, 1)),
            Result(2, 6, ("easy", "hard", "easy"), (30, 70, 40), (1,)),
        ]
    )
    hard, easy = (" ".join(line.split()) for line in capsys.readouterr().out.splitlines()[2:4])
    assert hard == "hard 3 75% (20 to 97) 60.0 (-67.1 to 187.1) 40 70"
    assert easy.startswith("easy 3 25% (3 to 80) 47.5 ")


def test_games_with_hard_are_shared_out_from_the_first(monkeypatch):
    shared = []
    monkeypatch.setattr(matches, "cores", lambda: 8)
    monkeypatch.setattr(matches, "play_shared", lambda _, *how: shared.append(how) or ())
    list(matches.play_all(matches.Match(Setup(players=2), ("hard", "random"), 1), 3))
    assert shared == [(range(3), 1, 3)]


@pytest.mark.parametrize(
    ("successes", "trials", "interval"),
    # Newcombe's examples of the score method.
    [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (29, 29, (0.8830, 1))],
)
def test_a_share_has_wilsons_interval(successes, trials, interval):
    assert share_interval(successes, trials) == pytest.approx(interval, abs=1e-4)


@pytest.mark.parametrize(("count", "t"), [(2, 12.706), (6, 2.571), (10, 2.262), (100, 1.984)])
def test_a_mean_has_students_interval(count, t):
    reach = t / (count - 1) ** 0.5
    assert mean_interval([4, 6] * (count // 2)) == pytest.approx((5 - reach, 5 + reach), abs=5e-3)


def test_one_game_gives_a_mean_without_an_interval():
    assert (mean_text([52]), share_text(1, 1)) == ("52.0", "100% (21 to 100)")
