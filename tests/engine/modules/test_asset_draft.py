"""The Starting Asset draft: the deal, the passing, what it gives and what it hides."""

from collections import Counter

import pytest

from engine import Game, ScriptedLuck, Setup
from engine.modules.asset_draft import DRAFT, AssetsDrafted
from tests.engine.driver import Pile

PATHS = ("progress", "harmony", "dominance", "salvation")
IN_ORDER = range(1, 17)
# Card n gives n VP, so that a player's VP are the sum of their cards.
CARDS = [{"number": number, "assets": {"vp": number}} for number in IN_ORDER]


def dealt(players, deal=IN_ORDER, cards=CARDS, **flags):
    """`deal` lists seat 0's hand, then seat 1's, and so on."""
    setup = Setup(
        players=players,
        paths=PATHS[:players],
        modules=("asset-draft",),
        components={"asset_draft": {"cards": cards}},
        **flags,
    )
    return Game(setup, ScriptedLuck({"asset_card": deal}))


def hand(game, seat):
    return [int(key.removeprefix("asset:")) for key in game.options(seat)]


def pick(game, *rounds):
    """Each round lists a card for each seat. Returns the events."""
    return [
        event
        for numbers in rounds
        for seat, number in enumerate(numbers)
        for event in game.apply(seat, f"asset:{number}")
    ]


def drafted(events):
    return [event.numbers for event in events if isinstance(event, AssetsDrafted)]


def holding(game, asset):
    return [player.stock[asset] for player in game.position.players]


def test_two_players_swap_hands_of_eight_and_leave_eight():
    game = dealt(2)
    assert [hand(game, 0), hand(game, 1)] == [[*range(1, 9)], [*range(9, 17)]]
    pick(game, (1, 9))
    assert [hand(game, 0), hand(game, 1)] == [[*range(10, 17)], [*range(2, 9)]]
    events = pick(game, (16, 2), (3, 10), (15, 8))
    assert drafted(events) == [(1, 3, 15, 16), (2, 8, 9, 10)] and holding(game, "vp") == [35, 29]
    assert game.options(0) == ["leader:valerian", "leader:cornella"]


def test_three_players_pass_hands_of_five_to_the_right_and_leave_one_card_each():
    game = dealt(3)
    assert [hand(game, seat) for seat in range(3)] == [[*range(n, n + 5)] for n in (1, 6, 11)]
    pick(game, (1, 6, 11))
    assert [hand(game, seat) for seat in range(3)] == [[*range(n, n + 4)] for n in (7, 12, 2)]
    pick(game, (7, 12, 2), (13, 3, 8))
    assert [hand(game, seat) for seat in range(3)] == [[4, 5], [9, 10], [14, 15]]
    assert drafted(pick(game, (5, 9, 15))) == [(1, 5, 7, 13), (3, 6, 9, 12), (2, 8, 11, 15)]


def test_four_players_pass_hands_of_four_and_the_last_card_needs_no_choice():
    game = dealt(4)
    assert [hand(game, seat) for seat in range(4)] == [[*range(n, n + 4)] for n in (1, 5, 9, 13)]
    events = pick(game, (1, 5, 9, 13), (6, 10, 14, 2), (11, 15, 3, 7))
    assert drafted(events) == [(1, 6, 11, 16), (4, 5, 10, 15), (3, 8, 9, 14), (2, 7, 12, 13)]


@pytest.mark.parametrize("first", [0, 1])
def test_on_equal_sums_the_lowest_card_is_first_player(first):
    game = dealt(2, [*range(1, 9), *range(9, 17)] if first == 0 else [*range(9, 17), *range(1, 9)])
    rounds = [(1, 10), (9, 2), (8, 15), (16, 7)]
    pick(game, *(rounds if first == 0 else [picks[::-1] for picks in rounds]))
    assert holding(game, "vp") == [34, 34] and game.position.state.first_player == first


def test_the_lowest_sum_is_first_player_and_the_water_for_turn_order_counts_from_there():
    game = dealt(4)
    assert holding(game, "water") == [2, 2, 2, 2]
    pick(game, (1, 8, 9, 16), (7, 12, 13, 4), (11, 15, 2, 6))
    assert holding(game, "vp") == [33, 38, 29, 36]
    assert game.position.state.first_player == 2
    assert holding(game, "water") == [2 + 1, 2 + 2, 2 + 0, 2 + 1]
    for seat in range(4):
        game.apply(seat, game.options(seat)[0])
    assert game.waiting() == (2,)


def test_it_replaces_all_that_the_path_boards_give_and_nothing_else():
    game = dealt(4, side="b")
    usual = Game(Setup(players=4, paths=PATHS, side="b"), 0)
    for player, twin in zip(game.position.players, usual.position.players, strict=True):
        assert Pile(player.stock.items()) == "2 water, 2 core" and player.breakthroughs == ()
        assert Pile(player.active.items()) == "2 scientist, engineer"
        assert Pile(player.tired.items()) == ""
        assert (player.morale, player.evacuation) == (twin.morale, twin.evacuation)


def test_a_card_can_give_assets_workers_and_breakthroughs():
    cards = [
        {"number": 1, "assets": {"gold": 2, "core": 1}, "active": {"genius": 1}},
        {"number": 2, "tired": {"engineer": 1}, "random_breakthroughs": 2},
        *({"number": number} for number in range(3, 17)),
    ]
    game = dealt(2, cards=cards)
    pick(game, (1, 9), (10, 3), (2, 11), (12, 8))
    you = game.position.players[0]
    assert Pile(you.stock.items()) == "2 water, 3 core, 2 gold" and len(you.breakthroughs) == 2
    assert Pile(you.active.items()) == "2 scientist, engineer, genius"
    assert Pile(you.tired.items()) == "engineer"


def test_it_comes_after_evacuation_sides_and_endgame_cards_and_before_leaders():
    game, asked = dealt(2, choose_evacuation=True, endgame_draft=True), []
    while game.position.state.phase == "setup":
        asked.append(game.options(0)[0].partition(":")[0])
        for seat in (0, 1):
            game.apply(seat, game.options(seat)[0])
    assert asked == ["evacuation", "draft", *["asset"] * 4, "leader"]


def test_a_pick_can_be_changed_until_the_last_is_in_and_survives_a_restart():
    game = dealt(2)
    pick(game, (1,), (5,))
    game = Game.load(game.save(), 0)
    game.apply(1, "asset:9")
    assert hand(game, 1) == [1, 2, 3, 4, 6, 7, 8]


# Secrecy.


def seen(game, seat, events):
    view = game.view(seat)
    visible = [event for event in events if event.visible_to(seat)]
    return view.position.state, view.position.stack, visible, view.sample(7).save()


@pytest.mark.parametrize(("players", "size"), [(2, 8), (3, 5), (4, 4)])
def test_onlookers_see_the_same_whatever_is_dealt_and_picked(players, size):
    games = [dealt(players), dealt(players, IN_ORDER[::-1])]
    events = [list(game.opening) for game in games]
    for _ in range(min(4, size - 1)):
        for seat in range(players):
            assert games[0].secret
            assert seen(games[0], None, events[0]) == seen(games[1], None, events[1])
            events[0] += games[0].apply(seat, games[0].options(seat)[0])
            events[1] += games[1].apply(seat, games[1].options(seat)[-1])
    public = DRAFT.state(games[0].view().position)
    assert public.hands == () and list(public.kept) == drafted(events[0])


def test_a_player_sees_their_own_cards_and_nothing_of_the_others():
    # Seat 0 has the same hand in both, and is passed the same cards.
    one = dealt(3, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15])
    other = dealt(3, [1, 2, 3, 4, 5, 16, 7, 8, 9, 10, 11, 12, 13, 14, 6])
    assert seen(one, 0, one.opening) == seen(other, 0, other.opening)
    events = [pick(one, (1, 6, 11), (7, 12)), pick(other, (1, 16, 6), (7, 14))]
    assert seen(one, 0, events[0]) == seen(other, 0, events[1])
    own = DRAFT.state(one.view(0).position)
    assert own.hands[0] == (7, 8, 9, 10) and own.kept[0] == (1,)


@pytest.mark.parametrize(("players", "cards"), [(2, 16), (3, 15), (4, 16)])
def test_a_sample_keeps_the_players_own_cards_makes_up_the_rest_and_plays_on(players, cards):
    game = dealt(players)
    pick(game, [hand(game, seat)[0] for seat in range(players)])
    game.apply(1, game.options(1)[0])
    true, guesses = DRAFT.state(game.position), set()
    for seed in range(10):
        sample = game.view(0).sample(seed)
        draft = DRAFT.state(sample.position)
        guesses.add(draft.kept[1])
        assert (draft.hands[0], draft.kept[0]) == (true.hands[0], true.kept[0])
        everything = Counter(number for own in (*draft.hands, *draft.kept) for number in own)
        assert len(everything) == everything.total() == cards and set(everything) <= {*IN_ORDER}
        while sample.secret:
            sample.apply(sample.waiting()[0], sample.options(sample.waiting()[0])[0])
        assert [len(own) for own in DRAFT.state(sample.position).kept] == [4] * players
    assert len(guesses) > 2
