"""`anachrony simulate`, `render` and `replay`, as typed."""

import json
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli import app, matches, simulate
from engine import Game, Setup
from engine.modules import plugged_in
from tests.plug_in import rules

FLAGS = (
    "endgame-draft",
    "fixed-paradox",
    "simultaneous-power-up",
    "tough-council",
    "choose-evacuation",
)
SOLO = ("--agents", "chronobot,greedy")


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def error_of(*arguments) -> str:
    result = run(*arguments)
    assert result.exit_code != 0
    assert result.stdout == ""
    (line,) = result.stderr.splitlines()
    return line


@pytest.fixture(scope="module")
def simulated(tmp_path_factory):
    """The report on one game, and its record."""
    folder = tmp_path_factory.mktemp("records") / "new"
    options = ("--players", 2, "--games", 1, "--seed", 7, "--agents", "greedy")
    report = json.loads(run("simulate", *options, "--json", "--out", folder).stdout)
    return report["results"][0], folder / "game-7.json"


@pytest.fixture
def edited(simulated, tmp_path):
    def edit(change=lambda file: None, **fields) -> Path:
        file = json.loads(simulated[1].read_bytes()) | fields
        change(file)
        path = tmp_path / "edited.json"
        path.write_text(json.dumps(file))
        return path

    return edit


def test_the_version_is_the_projects():
    project = tomllib.loads((Path(__file__).parents[3] / "pyproject.toml").read_text("utf-8"))
    assert run("--version").stdout == f"anachrony {project['project']['version']}\n"


def test_simulate_prints_one_object_and_rotates_the_seats():
    options = ("--players", 2, "--games", 2, "--seed", 5, "--agents", "greedy, Random")
    report = json.loads(run("simulate", *options, "--json").stdout)
    assert list(report) == ["games", "decisions", "cpu_seconds", "results"]
    assert report["games"] == 2
    assert report["decisions"] > 200
    one, two = report["results"]
    assert list(one) == ["seed", "eras", "agents", "scores", "winners"]
    assert (one["seed"], one["agents"], one["winners"]) == (5, ["greedy", "random"], [0])
    assert (two["seed"], two["agents"], two["winners"]) == (6, ["random", "greedy"], [1])


def test_simulate_prints_a_table_and_keeps_progress_out_of_it(monkeypatch):
    monkeypatch.setattr(simulate, "SECONDS_BEFORE_PROGRESS", 0)
    result = run("simulate", "--games", 2)
    assert result.stdout.splitlines()[2].split()[:3] == ["random", "8", "100%"]
    assert "Played 2 of 2 games" in result.stderr


def test_side_and_modules_reach_the_game(tmp_path):
    options = ("--players", 2, "--games", 1, "--side", "b", "--modules")
    run("simulate", *options, " ".join(FLAGS), "--out", tmp_path)
    assert json.loads((tmp_path / "game-1.json").read_bytes())["setup"] == {
        "players": 2,
        "side": "b",
        **{module.replace("-", "_"): True for module in FLAGS},
    }


def test_modules_are_named_in_any_case_and_order_and_reach_the_pictures(tmp_path):
    typed = " Alternate Timeline , PIONEERS doomsday,asset_draft,guardians,doomsday,"
    run("simulate", "--players", 2, "--games", 1, "--modules", typed, "--out", tmp_path)
    record = tmp_path / "game-1.json"
    modules = json.loads(record.read_bytes())["setup"]["modules"]
    assert modules == ["doomsday", "pioneers", "guardians", "alternate-timeline", "asset-draft"]
    run("render", record, "--out", tmp_path / "pictures")
    drawn = set(pictures(tmp_path / "pictures"))
    assert {"doomsday.png", "pioneers.png", "guardians.png"} <= drawn
    assert "Trajectory" in run("replay", record).stdout


@pytest.mark.parametrize(
    ("options", "modules"),
    [
        (("--players", 2, "--agents", "chronobot,random"), []),
        (("--agents", "random,Chronobot", "--modules", "chronobot-expert"), ["chronobot-expert"]),
        (("--modules", "chronobot"), []),
    ],
)
def test_the_chronobot_keeps_the_first_seat(options, modules, tmp_path):
    report = json.loads(run("simulate", *options, "--games", 2, "--json", "--out", tmp_path).stdout)
    assert [result["agents"] for result in report["results"]] == [["chronobot", "random"]] * 2
    record = json.loads((tmp_path / "game-2.json").read_bytes())
    assert record["setup"]["modules"] == ["chronobot", *modules]
    assert [player["name"] for player in record["players"]] == ["Chronobot", "Random 2"]
    assert {move["seat"] for move in record["moves"]} == {1}


def test_any_automaton_can_be_named_among_the_agents(tmp_path):
    options = ("--modules", "orchard,scarecrow-wild", "--games", 1, "--out", tmp_path)
    with plugged_in(*rules.MODULES):
        assert run("simulate", "--agents", "Scarecrow,random", *options).exit_code == 0
        assert "the Scarecrow plays against exactly" in error_of(
            "simulate", "--agents", "scarecrow"
        )
        assert "exactly one other" in error_of("simulate", "--agents", "scarecrow,chronobot")
    record = json.loads((tmp_path / "game-1.json").read_bytes())
    assert record["setup"]["modules"] == ["orchard", "scarecrow", "scarecrow-wild"]
    assert record["players"][rules.SEAT] == {"name": "Scarecrow"}


def test_several_processes_play_the_same_games_as_one():
    match = matches.Match(Setup(players=2), ("random", "greedy"), 3, recorded=True)
    shared = matches.play_shared(match, range(3), batch=2, processes=2)
    for one, other in zip(match.play_each(range(3)), shared, strict=True):
        assert (one.result, one.record) == (other.result, other.record)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (("--modules", "doomsday,moon base"), "'moon-base'. Choose from: doomsday, planned-"),
        (("--modules", "planned-experiments"), "planned-experiments needs doomsday"),
        (("--modules", "chronobot-expert"), "chronobot-expert needs chronobot"),
        ((*SOLO, "--players", 3), "chronobot takes --players 2"),
        ((*SOLO, "--modules", "pioneers"), "chronobot cannot be played with pioneers"),
        ((*SOLO, "--modules", "endgame-draft"), "cannot be played with endgame-draft"),
        ((*SOLO, "--modules", "chronobot-expert,chronobot-beginner"), "with chronobot-expert"),
        (("--agents", "chronobot"), "exactly one other agent"),
        (("--agents", "chronobot,chronobot"), "exactly one other agent"),
        (("--agents", "chronobot,greedy,random"), "exactly one other agent"),
        (("--modules", "tough-council"), "for two players"),
        (("--agents", "genius"), "random, greedy"),
        (("--agents", ""), "random, greedy"),
        (("--players", 5), "2 to 4 players"),
        (("--games", 0), "--games takes 1 or more"),
        (("--side", "c"), "a, b"),
        (("--seed", 2**128), "128 bits"),
        (("--out", __file__), "it is a file"),
    ],
)
def test_simulate_refuses_bad_options(options, message):
    assert message in error_of("simulate", *options)


def test_simulate_fails_where_nobody_can_move(monkeypatch):
    options = Game.options
    monkeypatch.setattr(Game, "options", lambda g, seat: options(g, seat) if g.era < 2 else [])
    line = error_of("simulate", "--seed", 9, "--json")
    assert "seed 9, Era 2" in line
    assert "nobody can move" in line


def replayed(path: Path) -> tuple[list[str], list[str]]:
    """The lines of the story and scores, and those that say what was checked."""
    story, _, checked = run("replay", path).stdout.rpartition("\n\n")
    return story.splitlines(), checked.splitlines()


def test_replay_tells_the_story_and_the_scores(simulated):
    result, path = simulated
    story, checked = replayed(path)
    assert any(line.startswith("Greedy 1") and "builds" in line for line in story)
    assert all(" — " in line.partition("builds")[2] for line in story if " builds " in line)
    assert sum(line.startswith("⌛ The last Era!") for line in story) == 1
    assert story[-1].split() == ["Total", *map(str, result["scores"])]
    assert checked[0].startswith("Checked: all")


def test_replay_ends_with_the_seed_and_its_hash(simulated):
    assert replayed(simulated[1])[1][1:] == [
        "Every roll and draw follows from the seed.",
        "Seed: 7",
        # From `printf %s 7 | sha256sum`.
        "SHA-256 of the seed: 7902699be42c8a8e46fbbb4501726517e86b22c56a189f7625a6da49081b2451",
        "Compare this with the hash that was posted when the game began.",
    ]


def test_replay_says_what_it_could_not_check(simulated, edited):
    story, checked = replayed(simulated[1])
    old, unchecked = replayed(edited(rules=0))
    assert old == story
    assert unchecked[0].startswith("Not checked")
    assert unchecked[1:] == ["Its rolls and draws were not checked against the seed.", *checked[2:]]

    legal, unverified = replayed(edited(seed=None))[1]
    assert legal.startswith("Checked: all")
    assert "taken on trust" in legal
    assert "cannot be verified until the game ends" in unverified
    assert replayed(edited(rules=0, seed=None))[1] == unchecked[:1]


def test_a_name_is_only_text(edited):
    players = [{"name": "[/b]:cat:[red]A"}, {"name": "\x1b]0;x\x07\x9b2J\nB\u202e" + "o" * 9999}]
    out = run("replay", edited(players=players)).stdout
    assert "[/b]:cat:[red]A passes" in out
    assert not set(out) & set("\x1b\x07\x9b\u202e")
    assert "o" * 100 not in out


def pictures(folder: Path) -> dict[str, bytes]:
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_render_writes_every_picture_of_the_position(simulated, tmp_path):
    assert run("render", simulated[1], "--out", tmp_path / "end").exit_code == 0
    assert run("render", simulated[1], "--out", tmp_path / "start", "--at", 0).exit_code == 0
    end, start = pictures(tmp_path / "end"), pictures(tmp_path / "start")
    # The overview, table, Main board, Timeline, offer and scores, and one for each player.
    assert len(end) == len(start) == 6 + 2
    assert all(png.startswith(b"\x89PNG") for png in end.values())
    assert not set(end.values()) & set(start.values())


def test_render_under_other_rules_draws_the_last_finished_turn(simulated, edited, tmp_path):
    moves = json.loads(simulated[1].read_bytes())["moves"]
    at = next(n for n in range(60, 99) if "snapshot" in moves[n - 1] and "snapshot" not in moves[n])
    old = run("render", edited(rules=0), "--out", tmp_path / "old", "--at", at + 1).stdout
    run("render", simulated[1], "--out", tmp_path / "new", "--at", at)
    assert "Not checked" in old
    assert f"the one after move {at}." in old
    assert pictures(tmp_path / "old") == pictures(tmp_path / "new")


@pytest.mark.parametrize("at", [-1, 9999])
def test_render_refuses_a_move_that_is_not_there(simulated, tmp_path, at):
    assert "--at takes 0 to" in error_of("render", simulated[1], "--out", tmp_path, "--at", at)


@pytest.mark.parametrize("name", ["replay", "render"])
def test_a_bad_file_or_language_gets_one_line(name, simulated, edited, tmp_path):
    command = (name, "--out", tmp_path / "out") if name == "render" else (name,)
    assert "Choose from: en" in error_of(*command, simulated[1], "--lang", "tlh")
    assert "cannot read" in error_of(*command, tmp_path / "missing.json")
    assert "cannot read" in error_of(*command, tmp_path)
    (tmp_path / "notes.txt").write_text("Dear diary")
    assert "line 1, column 1: not a record" in error_of(*command, tmp_path / "notes.txt")
    illegal = edited(lambda file: file["moves"][9].update(key="\x1b[2Jcheat"))
    assert "move 10: seat" in error_of(*command, illegal)
    huge = tmp_path / "huge.json"
    with huge.open("wb") as file:
        file.truncate(20_000_000)
    assert "at most 8 MB" in error_of(*command, huge)
    assert not (tmp_path / "out").exists()


def test_an_unchecked_record_that_cannot_be_told_gets_one_line(edited, monkeypatch):
    def tell(events, players, setting):
        raise KeyError

    monkeypatch.setattr("render.words.story.tell", tell)
    assert "the opening: no game could come to this" in error_of("replay", edited(rules=0))


def test_starting_loads_neither_discord_nor_pillow():
    code = "import sys, bot.cli; print({'discord', 'PIL', 'aiosqlite'} & set(sys.modules))"
    root = Path(__file__).parents[3]
    done = subprocess.run([sys.executable, "-c", code], cwd=root, capture_output=True, text=True)
    assert done.stdout.strip() == "set()", done.stderr


def test_help_lists_every_command():
    listed = run("--help").stdout.partition("Commands:")[2].splitlines()
    commands = [line.split()[0] for line in listed if line]
    assert commands == [
        "run",
        "demo",
        "doctor",
        "backup",
        "restore",
        "simulate",
        "render",
        "replay",
        "review",
        "components",
        "voidfall",
    ]
