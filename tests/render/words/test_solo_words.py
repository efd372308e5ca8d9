"""The revised Chronobot and the Chronossus in words: the lobby, their turns and their boards."""

import pytest
from msgspec.structs import replace

from engine import Setup
from engine.assembly import box_for
from engine.events import GameEnded
from engine.modules import first_conflict, solo_level_in, solo_levels, solo_modules
from render.catalogue import LANGUAGES, speaking
from render.words import boards, solo, variants
from render.words.ledger import ledger_lines
from render.words.modules import module_lines
from render.words.modules.pioneers.adventures import as_played, success_text
from render.words.names import name
from render.words.options.facts import facts_for
from render.words.options.prompts import prompt_for
from render.words.reference import entry_for, find
from render.words.story import Setting, tell
from tests.engine.driver import Table
from tests.engine.modules.solo.solo_table import (
    BOTH,
    CHRONOSSUS,
    REVISED,
    ROUTES,
    STARTS,
    full,
    loops,
    modules_of,
    occupying,
    rolling,
    sit,
)

PLAYERS = ["Bot", "Ann"]


@pytest.fixture
def table():
    return Table()


def story(table):
    setting = Setting(table.game.position.box)
    return tell(table.events, PLAYERS, setting)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_menus_tell_every_level_and_option_apart_within_discords_limit(language):
    levels = [*solo_levels().values(), solo_level_in(modules_of(CHRONOSSUS, "council"))]
    with speaking(language):
        labels = list(map(solo.level_label, levels))
        texts = [*labels, *map(solo.level_about, levels)]
        texts += map(variants.option_about, solo_modules())
        opponents = {solo.opponent_name(level.modules[0]) for level in levels}
        for level in levels:
            options = level.automaton.options
            assert len(set(map(variants.option_name, options))) == len(options)
    assert (len(set(labels)), len(opponents)) == (10, 3)
    assert [text for text in texts if len(text) > 100] == []


def test_a_difficulty_is_named_and_an_own_mix_is_listed():
    brutal = Setup(players=2, modules=("pioneers", *solo_levels()["chronossus-brutal"].modules))
    assert variants.variants_text(brutal) == (
        "Variants: Pioneers of New Earth · Solo against the Chronossus: Brutal"
    )
    mix = Setup(players=2, modules=modules_of(REVISED, "no-leader"))
    assert variants.variants_text(mix) == "Variants: Solo against the revised Chronobot · No Leader"


@pytest.mark.parametrize(
    ("options", "also", "text"),
    [
        ("", ["doomsday", "guardians"], "With **Solo against the Chronossus**, pick either"),
        ("cores-1 cores-2", [], "Pick either **1 more core** or **2 more cores**, and not both."),
        ("first-guardian", [], "**A first Guardian** needs **Guardians of the Council**."),
        ("", ["asset-draft"], "**Solo against the Chronossus** cannot be played with"),
        ("", ["chronobot"], "Pick either **Solo against the Chronobot** or"),
    ],
)
def test_each_kind_of_conflict_has_its_sentence(options, also, text):
    conflict = first_conflict(modules_of(CHRONOSSUS, options, also), [], 2)
    assert variants.conflict_text(conflict).startswith(text)


@pytest.mark.parametrize("opponent", BOTH)
@pytest.mark.parametrize(
    ("action", "holdings", "reason"),
    [
        ("construct_lab", {}, "VP, the most on offer)"),
        ("mine", {}, "(what it lacks comes first, then the rarest)"),
        ("recruit", {}, "(a type that it lacks comes first)"),
        ("construct_superproject", {}, "has no Breakthrough to spend: a Failed Action · gains 1"),
        ("research", {"you": full("research")}, "finds no free space: a Failed Action"),
        (
            "research",
            {"you": occupying("research_1", "research_2")},
            "World Council left (the Action's own spaces are full)",
        ),
    ],
)
def test_a_turn_is_one_line_with_its_roll_and_its_reason(table, opponent, action, holdings, reason):
    rolling(table, opponent, action, **holdings)
    (line,) = story(table)
    assert line.startswith("Bot rolls ") and reason in line and " moves on to " in line


def test_an_autoleap_is_told_in_the_same_line(table):
    rolling(table, CHRONOSSUS, "construct_factory", "c01-b")
    (line,) = story(table)
    assert line.endswith(
        "token 4 moves on to Reboot (C01) · resolves it at once (Autoleap) · gains 1 VP"
        " · token 4 leaps on to Mine"
    )


def test_a_failure_on_a_tile_says_what_the_tile_adds(table):
    you = occupying("council_left")
    rolling(table, CHRONOSSUS, "time_travel", "c11-b", also=["guardians"], you=you)
    assert "a Failed Action · gains 3 VP (2 of them from the Action tile)" in story(table)[0]


def test_the_chronossus_passes_in_the_line_of_its_roll(table):
    rolling(table, CHRONOSSUS, "mine", exosuits=0)
    assert story(table) == ["Bot rolls 2: Mine · has no Exosuit for that, and passes"]


def test_the_chronobots_closing_time_travel_says_why_it_came(table):
    table.lay(era=2)
    sit(table, REVISED, exosuits=0, warps={"gold": 1})
    assert story(table) == [
        "Bot has no Exosuit left, so it ends with a Time Travel: takes back a Warp tile from Era 1,"
        " the oldest where it has most (Time Travel step 1) · passes"
    ]


def test_a_power_up_is_told_with_its_draw(table):
    table.lay(phase="power_up")
    sit(table, CHRONOSSUS, exosuits=0, luck={"energy_pool": ["charged", "charged", "exhausted"]})
    assert story(table)[-1] == (
        "Bot draws 2 charged cores and 1 exhausted core from its bag · powers up 5 Exosuits"
    )


@pytest.mark.parametrize("opponent", [*BOTH, "chronobot"])
def test_only_the_first_chronobot_has_a_tie_break(opponent):
    setting = Setting(box_for(Setup(players=2, modules=(opponent,))))
    result = tell([GameEnded((40, 40), (0,))], PLAYERS, setting)[-1]
    assert ("tie-break" in result) == (opponent == "chronobot")


@pytest.mark.parametrize(
    ("opponent", "options", "detail"),
    [
        (REVISED, "", "The Chronobot takes 2 more turns, and then the Era ends"),
        (REVISED, "last-turn", "The Chronobot takes 3 more turns, and then the Era ends"),
        (
            REVISED,
            "last-turn more-actions",
            "The Chronobot takes up to 6 more turns, and then the Era ends",
        ),
        (CHRONOSSUS, "", "The Chronossus plays on, with 5 Exosuits left"),
    ],
)
def test_passing_says_what_the_opponent_then_does(table, opponent, options, detail):
    rolling(table, opponent, "recruit", options)
    assert prompt_for(table.game.view(1)).choice("pass").detail == detail


def test_the_ledger_has_its_next_roll_and_power_up(table):
    rolling(table, CHRONOSSUS, "construct_power_plant", exosuits=1)
    table.state.modules[CHRONOSSUS] = replace(table.state.modules[CHRONOSSUS], steps=(0, 1, 0, 0))
    lines = ledger_lines(table.game.view(1), PLAYERS, 1)
    rolls = "on 2, 4 or 5 (66.7%), Pass; on 3 (33.3%), Time Travel (it would fail)"
    assert f"Its next roll: {rolls}." in lines
    # Three of ten cores, of which five are charged: 10, 50, 50 and 10 ways in 120.
    odds = "3 Exosuits 8.3%, 4 Exosuits 41.7%, 5 Exosuits 41.7%, 6 Exosuits 8.3%"
    assert f"Its next Power up: {odds}." in lines


@pytest.mark.parametrize("opponent", BOTH)
@pytest.mark.parametrize("action", ["remove_anomaly", "time_travel", "construct_superproject"])
def test_a_roll_that_is_sure_to_fail_is_foretold(table, opponent, action):
    rolling(table, opponent, "recruit")
    token_three = {"steps": (0, ROUTES[3].index(action), 0, 0)}
    if opponent == REVISED:
        token_three = loops(*(STARTS | {3: action}).items())
    table.state.modules[opponent] = replace(table.state.modules[opponent], **token_three)
    forecast = next(fact for fact in facts_for(table.game.view(1)) if "opponent next" in fact)
    assert f"{name(action)} (it would fail) 33.3%" in forecast
    assert forecast.count("would fail") == 1


def test_the_energy_pools_entry_counts_the_options(table):
    sit(table, CHRONOSSUS, "cores-2 free-exosuit")
    text = str(entry_for(find("energy_pool"), table.game.view(1)))
    assert "starts with 7 charged and 5 exhausted" in text
    assert "powers 4 to 6 Exosuits, and 3 to 4 after" in text


def test_solo_objectives_are_in_the_panel_on_the_board_and_in_the_score(table):
    state = {CHRONOSSUS: {"objectives": ("water",)}}
    rolling(table, CHRONOSSUS, "recruit", state=state, you={"has": "13 water"})
    view = table.game.view(1)
    assert "**Solo Objectives** Water 13 (4 VP at 18)" in facts_for(view)
    assert module_lines(CHRONOSSUS, view, PLAYERS)[-1] == (
        "Solo Objective, Water: 8 for 1 VP, 12 for 2 VP, 18 for 4 VP. You have 13, worth 2 VP."
    )
    scores = " ".join(boards.score_lines(view, PLAYERS))
    assert "Solo Objectives 2. Solo Objectives: Water 13 for 2 VP." in scores
    assert "Endgame" not in scores


def test_its_markers_are_on_the_doomsday_board(table):
    rolling(table, CHRONOSSUS, "recruit", also=["doomsday"], state={CHRONOSSUS: {"marked": (2, 3)}})
    assert module_lines("doomsday", table.game.view(1), PLAYERS)[-1].endswith("has marked: 2, 3.")


@pytest.mark.parametrize(("first", "note"), [(0, "slots 1 to 4"), (1, "You place first")])
def test_the_warp_slots_within_reach_count_its_tiles(table, first, note):
    table.lay(phase="warp", first_player=first)
    _, you = sit(table, CHRONOSSUS, also=["alternate-timeline"])
    assert note in prompt_for(you.view).notes[0]


def test_the_time_capsule_promises_nothing_without_endgame_cards(table):
    rolling(table, CHRONOSSUS, "recruit", also=["pioneers"])
    position = table.game.position
    card = position.box.cards["forgotten_time_capsule"]
    assert success_text(as_played(position, card)) == "nothing"


@pytest.mark.parametrize("opponent", BOTH)
def test_a_shared_term_is_part_of_either_game(table, opponent):
    rolling(table, opponent, "recruit")
    entry = entry_for(find("failed_action"), table.game.view(1))
    assert len(entry.explanation) == 1 and entry.rulings[0].startswith("House ruling")


def test_the_made_up_tiers_are_labelled():
    assert "Stand-in numbers" in entry_for(find("objective_range")).explanation[-1]
