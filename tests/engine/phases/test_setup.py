"""Setup for 2, 3 and 4 players, and the variants that change it."""

import pytest

from engine import Game, ScriptedLuck, Setup
from tests.engine.driver import Pile

# Path: assets, Active Workers, Tired Workers, Morale on side B.
STARTS = {
    "harmony": ("3 titanium uranium 6 water 3 core", "2 scientist 2 engineer", "genius", 3),
    "dominance": (
        "2 titanium 2 uranium gold 3 water 4 core",
        "2 scientist 2 engineer",
        "engineer",
        4,
    ),
    "progress": (
        "2 titanium uranium gold 3 water 4 core",
        "2 scientist 2 administrator",
        "engineer",
        4,
    ),
    "salvation": (
        "2 titanium 2 gold neutronium 4 water 3 core",
        "3 scientist engineer",
        "administrator",
        5,
    ),
}
PATHS = tuple(STARTS)
LEADERS = [("haulani", "zaida"), ("wolfe", "samira"), ("valerian", "cornella")]
LEADERS += [("caratacus", "amena")]
EVACUATIONS = [
    ("welfare_and_prosperity", "natures_resurgence"),
    ("industrial_revolution", "power_of_unity"),
    ("technological_superiority", "apex_of_humanity"),
    ("overwhelming_power", "masters_of_time"),
]
CARDS = [
    "most_workers",
    "most_water",
    "most_breakthroughs",
    "most_occupied_spots",
    "highest_morale",
    "highest_range_sum",
    "most_superprojects",
    "most_time_travels",
]


def all_take_their_first_option(game):
    for seat in game.waiting():
        game.apply(seat, game.options(seat)[0])


@pytest.mark.parametrize("side", ["a", "b"])
@pytest.mark.parametrize("path", PATHS)
def test_a_path_starts_with_what_its_board_shows(path, side):
    player = Game(Setup(players=2, paths=(path,), side=side), 1).position.players[0]
    assets, active, tired, morale_b = STARTS[path]
    assert Pile(player.stock.items()) == assets
    assert Pile(player.active.items()) == active and Pile(player.tired.items()) == tired
    assert player.morale == (morale_b if side == "b" else 4)
    assert len(player.breakthroughs) == (path == "progress")
    assert (player.focus, player.time_travel, player.paradoxes, player.exosuits) == (1, 0, 0, 0)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_later_seats_get_water(players):
    game = Game(Setup(players=players, paths=PATHS[:players]), 1)
    water = [player.stock["water"] for player in game.position.players]
    assert water == [6 + 0, 3 + 1, 3 + 1, 4 + 2][:players]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_table_when_the_first_player_powers_up(players):
    game = Game(Setup(players=players), 1)
    all_take_their_first_option(game)
    state = game.position.state
    assert game.waiting() == (0,) and "power:0" in game.options(0)
    assert len({player.path for player in state.players}) == players
    assert len(set(state.endgame_cards)) == 5 and set(state.endgame_cards) < set(CARDS)
    assert len(set(state.superprojects)) == 2
    assert sum(state.recruit_pool.values()) == 4 and len(state.mine_pool) == 5
    for hundreds, stacks in enumerate(state.stacks.values(), 1):
        assert len(stacks.on_offer()) == 2
        buildings = sorted(map(int, stacks.on_offer() + stacks.unseen))
        assert buildings == list(range(100 * hundreds + 1, 100 * hundreds + 16))


def test_each_player_picks_one_of_their_paths_two_leaders_having_seen_the_endgame_cards():
    game = Game(Setup(players=4, paths=PATHS), 1)
    assert len(game.position.state.endgame_cards) == 5
    for seat, pair in enumerate(LEADERS):
        assert game.options(seat) == [f"leader:{leader}" for leader in pair]
        game.apply(seat, f"leader:{pair[1]}")
    assert [player.leader for player in game.position.players] == [pair[1] for pair in LEADERS]


def test_the_evacuation_side_and_progresss_breakthrough_are_random():
    games = [Game(Setup(players=4, paths=PATHS), seed).position for seed in range(20)]
    for seat, sides in enumerate(EVACUATIONS):
        assert {game.players[seat].evacuation for game in games} == set(sides)
    assert len({game.players[2].breakthroughs for game in games}) > 1


def test_the_evacuation_side_may_be_chosen_after_the_assets_and_before_the_endgame_cards():
    game = Game(Setup(players=4, paths=PATHS, choose_evacuation=True), 1)
    assert game.position.players[2].breakthroughs and not game.position.state.endgame_cards
    for seat, sides in enumerate(EVACUATIONS):
        assert game.options(seat) == [f"evacuation:{side}" for side in sides]
        game.apply(seat, f"evacuation:{sides[1]}")
    assert [player.evacuation for player in game.position.players] == [s[1] for s in EVACUATIONS]
    assert game.options(0) == ["leader:haulani", "leader:zaida"]


def draft(players, **luck):
    """The cards are dealt in the order of the rulebook's list."""
    return Game(Setup(players=players, endgame_draft=True), ScriptedLuck({"endgame": CARDS} | luck))


def picks(game, seat):
    return [set(key.removeprefix("draft:").split("+")) for key in game.options(seat)]


@pytest.mark.parametrize(("players", "dealt", "kept"), [(2, 4, 2), (3, 2, 1), (4, 2, 1)])
def test_the_endgame_draft_keeps_half_of_each_hand_and_fills_up_to_five(players, dealt, kept):
    game = draft(players)
    chosen = set()
    for seat in range(players):
        assert {len(pick) for pick in picks(game, seat)} == {kept}
        assert set().union(*picks(game, seat)) == set(CARDS[seat * dealt : (seat + 1) * dealt])
        chosen |= picks(game, seat)[0]
    all_take_their_first_option(game)
    cards = game.position.state.endgame_cards
    assert len(cards) == len(set(cards)) == 5 and chosen < set(cards)
    assert game.options(0)[0].startswith("leader:")


def test_with_three_players_the_two_undealt_cards_fill_the_row():
    game = draft(3)
    all_take_their_first_option(game)
    assert set(CARDS[6:]) < set(game.position.state.endgame_cards)


@pytest.mark.parametrize("seat", range(4))
def test_with_all_cards_dealt_anyones_rejected_card_may_fill_the_row(seat):
    rejected = CARDS[2 * seat + 1]
    game = draft(4, endgame_fill=[rejected])
    for drafter in range(4):
        game.apply(drafter, f"draft:{CARDS[2 * drafter]}")
    assert set(game.position.state.endgame_cards) == {*CARDS[::2], rejected}


def test_a_drafted_hand_is_seen_by_its_owner_alone():
    game = draft(3)
    game.apply(0, "draft:most_water")
    seen = repr(game.view(1).position.state) + repr([e for e in game.opening if e.visible_to(1)])
    assert game.secret and [card for card in CARDS if card in seen] == CARDS[2:4]


@pytest.mark.parametrize(
    "options",
    [
        {"players": 1},
        {"players": 5},
        {"players": 2, "paths": ("harmony", "harmony")},
        {"players": 3, "tough_council": True},
        {"players": 2, "side": "c"},
    ],
)
def test_a_setup_outside_the_rules_is_refused(options):
    with pytest.raises(ValueError, match=r"\w"):
        Setup(**options)
