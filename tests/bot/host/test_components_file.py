"""The host's components file, from printing it to playing with it."""

import json
import os
import tomllib
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot import create_bot
from bot.cli import app
from bot.host.components_file import reading
from bot.host.components_file.notes import NOTES, STAND_IN
from bot.host.components_file.reading import BadFile, read_components
from bot.host.components_file.writing import inline
from bot.host.settings import BadSettings
from engine import Game, Setup
from engine.modules import MODULES, plugged_in
from render.people import Name
from render.pictures import draw_player
from render.words.components import evacuation_text
from tests.bot.driver import running_bot
from tests.plug_in import rules

FILE = Path("mine.toml")


@pytest.fixture(autouse=True)
def no_file_set(monkeypatch):
    monkeypatch.delenv("ANACHRONY_COMPONENTS", raising=False)


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def read(text):
    FILE.write_bytes(text if isinstance(text, bytes) else text.encode())
    return read_components(FILE)


def use(text):
    FILE.write_text(text)
    Path(".env").write_text(f"ANACHRONY_COMPONENTS={FILE}\n")


def test_the_printed_file_reads_back_to_no_corrections():
    printed = run("components").stdout
    assert read(printed) is None
    assert printed.isascii()
    assert max(map(len, printed.splitlines())) <= 120
    prose = " ".join(line.removeprefix("# ") for line in printed.splitlines())
    for notes in (NOTES, *(module.number_notes for module in MODULES.values())):
        assert [key for key, note in notes.items() if note not in prose] == []


def test_a_further_modules_numbers_are_printed_with_its_notes_and_can_be_corrected():
    with plugged_in(*rules.MODULES):
        assert "[orchard]\n# What a Harvest yields.\nwater = 4\n" in run("components").stdout
        assert read("orchard.water = 5") == {"orchard": {"water": 5}}


def test_the_hosts_values_are_printed_and_are_no_longer_marked():
    stand_ins = sum(len(module.stand_ins) for module in MODULES.values())
    assert run("components").stdout.count(STAND_IN) == stand_ins
    use('doomsday.start_symbols = 9\nguardians.confirmed = ["costs"]\nboard.a.morale_start = 2')
    corrections, printed = read_components(FILE), run("components").stdout
    assert printed.count(STAND_IN) == stand_ins - 2
    assert f"{STAND_IN}\nstart_symbols" not in printed
    assert f"{STAND_IN}\nsave_earth_symbols" in printed
    assert read(printed) == corrections


def test_the_solo_numbers_can_be_typed_over_in_the_printed_file():
    printed = run("components").stdout
    assert f"{STAND_IN}\ndoubtful_objectives = [" in printed
    for ours, theirs in (
        ("needs = [6, 9, 10], vp = [1, 2, 4]", "needs = [6, 9, 10], vp = [1, 2, 5]"),
        ('"nuclear_winter", gain = { vp = 4 }', '"nuclear_winter", gain = { gold = 1 }'),
        ('a = { action = "nothing", vp = 2,', 'a = { action = "nothing", vp = 3,'),
        ("fewest_actions_if_harder = 6", "fewest_actions_if_harder = 5"),
    ):
        assert printed.count(ours) == 1
        printed = printed.replace(ours, theirs)
    corrections = read(printed)
    own = corrections["chronossus"]
    assert own.keys() == {"doubtful_objectives", "adventure_rewards", "tiles"}
    assert own["doubtful_objectives"][1]["vp"] == [1, 2, 5]
    assert {"adventure": "nuclear_winter", "gain": {"gold": 1}} in own["adventure_rewards"]
    assert own["tiles"] == {"c02": {"a": {"vp": 3}}}
    assert corrections["chronobot_revised"] == {"fewest_actions_if_harder": 5}
    use(printed)
    again = run("components").stdout
    assert f"{STAND_IN}\ndoubtful_objectives" not in again
    assert read(again) == corrections


def test_check_says_what_differs_and_which_stand_ins_remain():
    FILE.write_text("[dice]\nparadox = [0, 1, 1, 1, 2, 2]\n[doomsday]\nstart_symbols = 9")
    differs, _, remain = run("components", "--check", FILE).stdout.partition("Still stand-ins")
    assert "dice.paradox, item 5: 2 (ours: 1)" in differs
    assert "doomsday.start_symbols: 9" in differs
    assert "guardians.costs" in remain
    assert "start_symbols" not in remain


@pytest.mark.parametrize(
    ("text", "assets"),
    [
        ("[start.harmony]\nassets = { water = 9 }", {"water": 9}),
        ("[start.harmony]\nassets = { }", {}),
        ("start = { harmony = { assets = { water = 9 } } } # it's {", {"water": 9}),
        ("[start.harmony.assets]\nwater = 9\ncore = 0", {"titanium": 3, "uranium": 1, "water": 9}),
        ("Start.Harmony.assets.Water = 9", {"titanium": 3, "uranium": 1, "water": 9, "core": 3}),
    ],
)
def test_braces_hold_a_whole_cost_and_a_single_key_changes_one_good(text, assets):
    assert read(text) == {"start": {"harmony": {"assets": assets}}}


def test_headings_may_come_in_any_order_that_toml_allows():
    cards = [f"[[asset_draft.cards]]\nnumber = {number}" for number in range(1, 17)]
    between = "[start.harmony]\nassets = { water = 9 }"
    corrections = read("\n".join([*cards, between, "[asset_draft.cards.assets]\ngold = 1"]))
    assert corrections["asset_draft"]["cards"][-1]["assets"] == {"gold": 1}
    assert corrections["start"] == {"harmony": {"assets": {"water": 9}}}


def test_a_row_that_looks_like_a_heading_is_still_a_row():
    rows = ",\n".join(['["blank"]'] * 7)
    text = f"alternate_timeline.tiles = [\n{rows}\n]\nstart.harmony.assets = {{ water = 9 }}"
    assert read(text) == {
        "alternate_timeline": {"tiles": [["blank"]] * 7},
        "start": {"harmony": {"assets": {"water": 9}}},
    }


def test_a_heading_with_nothing_under_it_changes_nothing():
    assert read("[start.harmony.assets]\n# water = 9\n[doomsday]") is None


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r\r\n"])
def test_it_reads_the_same_however_it_was_saved(encoding, newline):
    text = "# Zoë's\n[superprojects.Cloning-Vat]\ntwo = [“Square”, 'circle']\n"
    saved = text.replace("\n", newline).encode(encoding)
    assert read(saved) == {"superprojects": {"cloning_vat": {"two": ["square", "circle"]}}}


@pytest.mark.parametrize("comment", ["日本語".encode("shift_jis"), b"\x81\x8d", "🎲★彡".encode()])
def test_a_comment_may_be_in_any_code_page(comment):
    assert read(b"# %s\ndoomsday.start_symbols = 9" % comment) == {"doomsday": {"start_symbols": 9}}


def test_a_word_processors_dash_is_read_beside_a_byte_that_windows_1252_lacks():
    assert read(b"doomsday.start_symbols = \x969 # \x81") == {"doomsday": {"start_symbols": -9}}


def test_the_limit_on_keys_leaves_room_for_any_file_that_is_fit_to_play():
    levels = list(reading._key_levels(tomllib.loads(run("components").stdout)))
    assert 3 * len(levels) < reading._MOST_KEYS
    assert max(levels) < reading._MOST_LEVELS


def test_every_value_may_be_written_as_a_dotted_key():
    def lines(table, keys):
        for key, value in table.items():
            if isinstance(value, dict):
                yield from lines(value, [*keys, key])
            else:
                yield f"{'.'.join([*keys, key])} = {inline(value)}  # Checked. It is right."

    text = "\n".join(lines(tomllib.loads(run("components").stdout), []))
    assert read(text.replace("start_symbols = ", "start_symbols = 9 # ")) == {
        "doomsday": {"start_symbols": 9}
    }


def test_a_file_copied_from_a_chat_message_may_keep_its_fence():
    assert read("```toml\r\ndoomsday.start_symbols = 9\r\n```") == {
        "doomsday": {"start_symbols": 9}
    }
    with pytest.raises(BadFile, match="line 3: "):
        read("```\n[dice]\nshape = [circle]\n```")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[Dise]", "Dise: there is no such key here. Did you mean dice? Allowed: dice, "),
        ("doomsday.start_symbol = 1", "doomsday.start_symbol: there is no such key here. Did you"),
        ("[asset-draft]\nCards = []", "asset-draft.Cards: the list has 0. It takes a list of 16"),
        ("dice.paradox = [0,1,1,1,1,7]", "item 6: 7 is not allowed. It takes a whole number from"),
        ("Dice.Shape = " + str(["circle"] * 6), "Dice.Shape: no face shows triangle"),
        ("dice.icon = " + str(["any"] * 6), "dice.icon: no face shows time_travel"),
        ("dice = 3", "dice: 3 is not allowed. It takes a table with any of paradox, shape, icon"),
        ("board.a.morale_start = true", "true is not allowed. It takes a whole number from 1 to 7"),
        ("board.a.morale_start = '2'", "from 1 to 7, without quotes"),
        ("board.a.morale_start = 2.5", "2.5 is not allowed"),
        ("board.a.morale_vp = [1, 2]", "the list has 2. It takes a list of 7 items"),
        ("board.a.lab = [{}, {morale = 1}, {}]", "board.a.lab, item 2, morale: there is no such"),
        ("board.a.morale_start = 1\nboard.A.morale_start = 2", "board.A: a is given twice"),
        ("pool_cards.recruit = [{genius = 4}]", "It takes a list of 7 to 20 items"),
        (f"pool_cards.recruit = [{'{},' * 7}]", "recruit, item 1: it has 0 Workers"),
        ("superprojects.exocrawler.cost.genius = 2", "exocrawler.cost: it has 2 Workers"),
        ("superprojects.exocrawler.one = ['circle']", "a shape and then an icon"),
        ("superprojects.exocrawler.two = ['circel', 'a']", "Did you mean circle? It takes one of"),
        (f"guardians.costs = [{'{},' * 6}]", "guardians.costs, item 1: workers is missing"),
        ("guardians.confirmed = ['cost']", "guardians.confirmed, item 1: "),
        ("chronobot.morale_vp = [1, 2]", "morale_vp and supply_water differ in length"),
        ("chronobot_revised.die = [1, 2, 3, 4, 5, 6]", "die, item 1: 1 is not allowed. It takes a"),
        ("chronobot_revised.positions = []", "positions: each token from 2 to 5 must start on"),
        (
            "chronobot_revised.positions = [{ id = 1, action = 'mine', next = 2 }]",
            "chronobot_revised.positions: each needs an id of its own, and a next that exists.",
        ),
        ("chronossus.routes = []", "chronossus.routes: it takes one route for each token"),
        ("chronossus.tiles.c04.a.vp = 1", "tiles.c04: there is no such key here."),
        ("chronossus.tiles.c01.a.autoleap = 1", "1 is not allowed. It takes true or false"),
        ("chronossus.energy_pool.most_after_impact = 7", "a whole number from 0 to 6"),
        (
            "chronossus.doubtful_objectives = [{ subject = 'water', needs = [1], vp = [1] }]",
            "chronossus: water is the subject of two objectives.",
        ),
        (
            "chronossus.objectives = [{ subject = 'water', needs = [1, 2], vp = [1] }]",
            "chronossus.objectives, item 1: needs and vp differ in length.",
        ),
        (
            "chronossus.adventure_rewards = [{ adventure = 'Exosuit Malfunction' }]",
            "chronossus.adventure_rewards: mystical_teachings is missing. It takes each card once.",
        ),
        ("chronossus.adventure_rewards = [{ adventure = 'rouge_ai' }]", "Did you mean rogue_ai?"),
        ("[dice]\n\nparadox = [0 1]", "line 3: a comma or a closing ] is missing"),
        ("[dice]\nshape = [circle]", "line 2: a value is missing or miswritten"),
        ("[dice]\n[dice]", "line 2: this key or table is given twice"),
        ("[dice]\nparadox = [0,\n", "line 2: "),
        ('"\\u001b[2J\\n" = 1', "no such key"),
        pytest.param("a = " + "[" * 3000, "too deep", id="deep"),
        # tomlkit would take minutes over these two.
        pytest.param("".join(f"{'a.' * 90}b{n} = 1\n" for n in range(9)), "no such", id="dotted"),
        pytest.param("".join(f"a.b.c{n} = 1\n" for n in range(8000)), "no such key", id="many"),
        pytest.param(
            "".join(f"{'a.' * 7}b{n} = 1\n" for n in range(2900)), "no such", id="many and dotted"
        ),
        pytest.param(
            f"[{'a.' * 1990}a]\n" + "".join(f"b{n}{'.a' * 1990} = 1\n" for n in range(30)),
            "line 1 has too many dots",
            id="124 kB of dots",
        ),
        pytest.param("[dice]\nshape = '''\n" + "[a]\n" * 30000 + "'''", "dice.shape", id="rows"),
        pytest.param(
            "[a]\n" + "".join(f"b.c{n} = {{}}\n" for n in range(2900)), "no such", id="one prefix"
        ),
        pytest.param("a." * 9000 + "a = 1", "line 1 is too long", id="long"),
        pytest.param("board.a.morale_start = 0x" + "f" * 3900, "so long a number", id="number"),
        (b"PK\3\4\0\0", "not plain text"),
    ],
)
def test_a_wrong_file_gets_one_line_with_the_place_and_the_reason(text, message):
    with pytest.raises(BadFile) as refusal:
        read(text)
    line = str(refusal.value)
    assert line.startswith("mine.toml: ")
    assert message in line
    assert line.isprintable()


def test_what_is_no_components_file_is_refused_unread():
    with Path("huge.toml").open("wb") as file:
        file.truncate(2**31)
    refused = {"huge.toml": "at most 128 kB", "missing.toml": "no such file", ".": "not a file"}
    if hasattr(os, "mkfifo"):
        os.mkfifo("pipe")
        refused["pipe"] = "not a file"
    for name, reason in refused.items():
        result = run("components", "--check", name)
        assert (result.exit_code, result.stdout) == (1, "")
        assert reason in result.stderr


@pytest.mark.parametrize("command", ["run", "demo", "simulate", "components"])
def test_a_wrong_file_stops_each_command_at_its_start(command):
    use("board.a.morale_start = 8")
    result = run(command)
    assert (result.exit_code, result.stdout) == (1, "")
    (line,) = result.stderr.splitlines()
    assert "ANACHRONY_COMPONENTS: mine.toml: board.a.morale_start: 8 is not allowed" in line


async def test_the_bot_is_created_with_the_hosts_values(tmp_path):
    async def values_of_a_new_bot():
        async with running_bot(tmp_path / "games.sqlite3") as server:
            return server.env.bot.services.components

    assert await values_of_a_new_bot() is None
    use("board.a.morale_start = 2")
    assert await values_of_a_new_bot() == {"board": {"a": {"morale_start": 2}}}


def test_no_bot_is_created_without_the_file_that_is_named():
    use("board.a.morale_start = 2")
    FILE.unlink()
    with pytest.raises(BadSettings, match="no such file"):
        create_bot()


def test_a_simulated_game_uses_the_file_and_its_record_outlives_it():
    use(f"board.a.morale_vp = {[30] * 7}\ndoomsday.start_symbols = 9")
    options = ("--players", 2, "--games", 1, "--json", "--out", "games")
    scores = json.loads(run("simulate", *options).stdout)["results"][0]["scores"]
    setup = json.loads(Path("games/game-1.json").read_bytes())["setup"]
    assert setup["components"] == {"board": {"a": {"morale_vp": [30] * 7}}}
    FILE.unlink()
    rows = [line.split() for line in run("replay", "games/game-1.json").stdout.splitlines()]
    assert ["Morale", "30", "30"] in rows
    assert ["Total", *map(str, scores)] in rows


def test_corrections_reach_the_words_and_the_pictures():
    corrections = read("evacuation.power_of_unity.vp = 17\nboard.a.lab = [{gold = 9}, {}, {}]")
    ours, theirs = (Game(Setup(players=2, components=c), 1) for c in (None, corrections))
    assert "17 VP" in evacuation_text(theirs.position.box.evacuations["power_of_unity"])
    names = [Name("Ann", ""), Name("Bob", "")]
    assert len({draw_player(game.view(None), names, 0).png for game in (ours, theirs)}) == 2
