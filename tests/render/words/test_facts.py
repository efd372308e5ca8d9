import pytest

from engine import Setup
from engine.assembly import box_for
from render.catalogue import LANGUAGES, speaking
from render.words.boards.position import impact_text
from render.words.components import breakthrough_price, brief_tile_text
from render.words.options.facts import facts_for
from render.words.options.prompts import prompt_for
from tests.engine.driver import Table
from tests.pseudo import speaking_pseudo, untranslated
from tests.render.language_samples import PLAYERS, games

BOX = box_for(Setup(players=4))


@pytest.fixture
def table():
    return Table()


@pytest.mark.parametrize("phase", ["power_up", "warp"])
def test_an_era_is_planned_with_the_offer_and_both_pools(table, phase):
    table.lay(phase=phase, offer=[202, 205], recruit_pool="2 genius", mine_pool="gold")
    facts = facts_for(table.seat().view)
    assert facts[0] == (
        "**Factory** 2 Titanium, 1 Gold · `202` (1 VP) 1 Water → 3 Titanium"
        " · `205` (2 VP) 1 Water → 2 Gold"
    )
    assert {"**Recruit pool** 2 Geniuses", "**Mine pool** 1 Gold"} <= set(facts)


def test_a_turn_has_the_tired_the_debts_and_from_the_impact_on_the_evacuation(table):
    table.lay(era=5)
    you = table.seat(
        tired="2 engineer",
        warped={2: "gold water"},
        paradoxes=2,
        builds=[201],
        evacuation="industrial_revolution",
    )
    assert facts_for(you.view) == [
        "**Capital** 6 tiles are unused; once all are taken, that Era is the last",
        "**Tired** 2 Engineers",
        "**Morale** 4 of 7, worth 0 VP",
        "**You owe** Gold and 2 Water (Era 2)",
        "**Paradox** 2 of 3 · 83.3% risk of an Anomaly next Era",
        "**Evacuation** needs 3 Factories, you have 1 · worth 5 VP now"
        " · the last player to evacuate gets 3 VP less",
    ]


def test_the_last_to_evacuate_is_told_why_it_is_worth_less(table):
    you = table.lay(era=5).seat(builds=[201], evacuation="industrial_revolution")
    table.game.position.state.evacuated = (1,)
    assert facts_for(you.view)[-1].endswith(
        "worth 2 VP now · with 3 VP taken off, since you are the last"
    )


@pytest.mark.parametrize(
    ("builds", "question"), [([], "Which face do you set?"), ([411], "Set both dice")]
)
def test_research_says_whether_both_dice_can_be_set(table, builds, question):
    you = table.seat(active="scientist", has="water", builds=builds)
    you.play("place:research_1")
    assert prompt_for(you.view).question.startswith(question)


def test_a_capital_tile_counts_as_used_once_an_exosuit_stands_on_it(table):
    table.lay(era=5)
    table.seat(active="scientist").play("place:research_1")
    assert "5 Capital tiles are left" in impact_text(table.game.view())


@pytest.mark.parametrize("phase", ["power_up", "warp", "action_rounds"])
def test_the_era_before_the_impact_says_so(table, phase):
    table.lay(era=4, phase=phase)
    assert facts_for(table.seat().view)[0] == "**Impact** at the end of this Era"


def test_an_action_that_is_open_but_too_dear_is_named(table):
    facts = facts_for(table.seat(active="engineer").view)
    assert facts[-1] == "**Beyond your means** Construct, World Council, Trade with Nomads"


def test_research_has_the_superprojects_in_reach_and_the_odds(table):
    laid = ["exocrawler", "rescue_pods", "cloning_vat", "tectonic_drill"]
    table.lay(era=3, superprojects=dict(enumerate(laid, start=1)))
    you = table.seat(active="scientist", builds=[101], breakthroughs="circle/warfare")
    you.play("place:research_1")
    assert facts_for(you.view) == [
        "**Era 2** Rescue Pods: Society Triangle or [Circle + Square]",
        "**Era 3** Cloning Vat: Circle + Circle",
        "**Era 4** Tectonic Drill: Warfare Square or [Triangle + Circle]",
        "**You hold** Warfare Circle",
        "**Odds** a given shape 33.3%, a given icon 33.3% (with the wildcard)",
    ]


def test_whoever_is_not_asked_gets_no_facts(table):
    table.seat()
    assert facts_for(table.game.view(1)) == facts_for(table.game.view()) == []


@pytest.mark.parametrize(
    ("tile", "text"),
    [
        ("107", "1 Uranium → range 3, +1 VP"),
        ("211", "Engineer: 1 Titanium → 1 Core, Motivated"),
        ("301", "Free Action: +1 Water; once +3 Water"),
        ("415", "Scientist (dies): +2 Water, 2 VP"),
    ],
)
def test_a_building_in_brief(tile, text):
    assert brief_tile_text(BOX.tiles[tile]) == text


def test_a_superprojects_breakthroughs_have_one_reading():
    assert breakthrough_price(BOX.superprojects["continuum_stabilizer"]) == (
        "either Time Travel Square or a pair of Breakthroughs (Triangle and Circle)"
    )


def some_views():
    moves = [move for game in games() for move in game]
    return [move.before.view(move.seat) for move in moves[::3]]


@pytest.mark.parametrize("language", LANGUAGES)
def test_facts_leave_room_for_the_options(language):
    with speaking(language):
        for view in some_views():
            room = 1100 if view.position.state.phase in ("power_up", "warp") else 600
            assert len("\n".join(facts_for(view))) <= room


def test_facts_are_all_translated():
    with speaking_pseudo():
        lines = [line for view in some_views() for line in facts_for(view)]
        assert [word for line in lines for word in untranslated(line, PLAYERS)] == []
