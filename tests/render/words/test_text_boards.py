import re
from random import Random

import pytest

from engine import Game, Setup
from engine.model.state import Placement, Stacks
from render.words import boards
from tests.engine.driver import Table
from tests.render.picture_positions import POSITIONS, crowded, view_of

PLAYERS = ["Ann", "Bob"]
LONG = [letter * 70 for letter in "ABCD"]


@pytest.fixture
def table():
    return Table()


def every_board(view, names):
    players = names[: view.setup.players]
    shared = (
        boards.table_lines,
        boards.main_board_lines,
        boards.timeline_lines,
        boards.offer_lines,
        boards.score_lines,
    )
    lines = [board(view, players) for board in shared]
    lines += [boards.player_lines(view, players, seat) for seat in range(len(players))]
    lines += [boards.warp_lines(view, players, 0)]
    return ["\n".join(board) for board in lines]


def check(view):
    for text in every_board(view, LONG):
        assert len(text) < 4000
        assert not re.search(r"[→↔↳+/−{}·]|-\d", text.replace("Side B · ", ""))


@pytest.mark.parametrize("position", POSITIONS)
def test_boards_fit_and_can_be_read_aloud(position):
    check(view_of(position))


@pytest.mark.parametrize("side", "ab")
def test_boards_fit_through_a_whole_game(side):
    game, random = Game(Setup(players=4, side=side), 2), Random(2)
    moves = 0
    while not game.over:
        seat = game.waiting()[0]
        options = game.options(seat)
        game.apply(seat, random.choice([key for key in options if key != "pass"] or options))
        if (moves := moves + 1) % 5 == 0 or game.over:
            check(game.view())


def test_with_every_exosuit_out_long_names_give_way_to_paths():
    game = crowded()
    spaces = [*game.position.box.spaces, *["purify", "trade"] * 3, "evacuation"]
    for seat, player in enumerate(game.position.players):
        player.busy = tuple(Placement(s, "administrator", "tired", True) for s in spaces[seat::4])
    check(game.view())
    lines = boards.table_lines(game.view(), LONG)
    assert lines[0].startswith(f"Harmony is {LONG[0]}. Dominance is {LONG[1]}.")
    assert lines[4].startswith("Dominance (Captain Wolfe): ")
    assert "Busy: Administrator on Construct #2; Administrator on Recruit #3;" in lines[5]


def test_names_are_written_as_given():
    names = ["1/2 + T/U/G", "a → b"]
    for text in every_board(view_of("two_after_impact"), names):
        assert any(name in text for name in names)


def test_the_main_board_tells_who_stands_where_and_what_collapses(table):
    tiles = {"research_1": "research_2_vp", "construct_1": "construct_spot_vp"}
    table.lay(era=5, capital_tiles=tiles, collapsed=["recruit_1"])
    ann = table.seat(active="2 scientist")
    bob = table.seat(path="progress", evacuation="apex_of_humanity", has="8 water", active="genius")
    ann.play("place:purify")
    bob.play("place:evacuation")
    ann.play("place:purify")
    assert set(boards.main_board_lines(ann.view, PLAYERS)) >= {
        "The Impact has happened, and 5 Capital tiles are left.",
        "Recruit #1: collapsed.",
        "Research #1: open, with a Collapsing Capital tile. Scientist: Research, then gain 2 VP.",
        "Purify Water: open, used by Ann (2 Scientists)."
        " Worker: gain 3 Water, or 4 with a Scientist.",
        "Evacuation: open, used by Bob (Genius). Worker: score your Evacuation.",
        "Bob: evacuated.",
    }


def test_the_timeline_tells_debts_rolls_focus_and_endgame_cards(table):
    table.lay(era=2, endgame_cards=["most_water"], superprojects={1: "exocrawler"})
    ann = table.seat(has="3 water", warped={1: "gold, water"}, focus=1, builds=["exocrawler"])
    table.rival(has="2 water", warped={1: "titanium"})
    lines = boards.timeline_lines(ann.view, PLAYERS)
    assert lines[:2] == [
        "Era 1: Exocrawler, 6 VP. Free Action: place a Worker on the Main board. Built by Ann.",
        "Ann owes Gold and 2 Water. Bob owes Titanium."
        " Next Paradox roll: Ann. In the Focus of Ann.",
    ]
    assert lines[3] == "In the Focus of Bob."
    # Ann must repay 2 Water before the card is scored.
    assert lines[-1] == "Most Water: led by Bob. Ann has 3, Bob has 2."


def test_the_offer_tells_the_secondary_stack_and_each_players_price(table):
    table.seat(path="harmony", builds=[201])
    table.rival(path="progress", builds=[202, 203, 204])
    table.state.stacks["factory"] = Stacks(None, (), (), ("205", "206", "212", "215"))
    lines = boards.offer_lines(table.game.view(), PLAYERS)
    assert lines[lines.index("**Factory**") + 1 : lines.index("**Life Support**")] == [
        "Primary stack: empty.",
        "Secondary stack: Factory 215, 1 VP. Free Action and 1 Water:"
        " gain 1 Titanium, Uranium or Gold.",
        "Under it lies Factory 212, 2 VP. Engineer: gain 1 Core.",
        "Further down: 206, 205.",
        "Price for Ann: 2 Titanium, 1 Gold, 2 Water.",
        "Price for Bob: no free spot.",
    ]
    assert "Price for Progress: no free spot." in boards.offer_lines(table.game.view())


def test_a_player_board_tells_every_spot_and_the_tiles_in_hand(table):
    ann = table.lay(era=5).seat(
        has="4 vp",
        builds=[303, 406, 101],
        anomalies=["power_plant_1"],
        warped={1: "gold, water", 3: "scientist, exosuit"},
        morale=2,
    )
    ann.play("free:303")
    assert set(boards.player_lines(ann.view, PLAYERS, 0)) >= {
        "VP tokens: 4.",
        "Exosuit slots: 1 free; 3 for 1 Core each. The Impact has covered 2 more."
        " Each empty slot gives 1 Water.",
        "Owes: Gold and 2 Water to Era 1; Scientist and Exosuit to Era 3.",
        "Warp tiles in hand: Titanium, Uranium, Neutronium, Engineer, Administrator.",
        "Free Actions unused: Force Workers. Used: Life Support 303.",
        "Power Plant spot 1: Anomaly on Power Plant 101.",
        "Factory spot 3: empty, costs 2 Titanium, 2 Gold, 2 Water.",
        "Life Support spot 1: Life Support 303, 1 VP. Free Action: gain 2 Water.",
    }
    text = "\n".join(boards.player_lines(ann.view, PLAYERS, 0))
    assert "Morale 2 of 7, worth minus 4 VP." in text
    assert "Each Anomaly is worth minus 1 VP." in text


def test_before_the_choice_both_leaders_and_evacuation_sides_are_told():
    game = Game(Setup(players=2, paths=("harmony",), choose_evacuation=True), 1)
    text = "\n".join(boards.player_lines(game.view(), PLAYERS, 0))
    for choice in ("Haulani", "Zaida", "Welfare and Prosperity", "Nature's Resurgence"):
        assert choice in text


def test_the_score_names_endgame_cards_and_the_tie_break(table):
    table.lay(era=7, endgame_cards=["most_water", "most_workers"])
    ann = table.seat(active="engineer", has="gold, 2 vp", warped={6: "uranium"})
    table.rival(has="water")
    assert boards.score_lines(ann.view, PLAYERS) == [
        "Bob 3 VP: Endgame cards 3. Would win Most Water. Tie-break: 1 Water, then 0 in Resources.",
        "Ann 3 VP: VP tokens 2, Unpaid Warp tiles minus 2, Endgame cards 3."
        " Would win Most Workers. Tie-break: 0 Water, then 1 in Resources.",
    ]
    ann.play("pass")
    assert "Won Most Water." in boards.score_lines(ann.view, PLAYERS)[0]


def test_the_chart_as_text():
    assert boards.era_score_lines([[3, -2], [10, 1]], PLAYERS) == [
        "Ann: 3 VP after Era 1, 10 VP after Era 2.",
        "Bob: minus 2 VP after Era 1, 1 VP after Era 2.",
    ]
    so_far = boards.era_score_lines([[3, -2], [10, 1]], PLAYERS, over=False)
    assert so_far[0] == "Ann: 3 VP after Era 1, 10 VP in Era 2."
    assert boards.era_score_lines([], PLAYERS) == []
