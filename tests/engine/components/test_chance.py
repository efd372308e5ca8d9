"""The dice and the pool cards, as they are printed."""

from collections import Counter

import pytest

from engine import Game, ScriptedLuck
from tests.engine.driver import Pile

MINE_CARDS = [
    "gold uranium uranium uranium titanium",
    "neutronium gold uranium titanium titanium",
    "neutronium gold gold uranium titanium",
    "neutronium gold uranium uranium titanium",
    "neutronium neutronium gold titanium titanium",
    "neutronium neutronium uranium uranium uranium",
    "gold gold gold uranium titanium",
    "gold gold uranium titanium titanium",
    "gold gold uranium uranium titanium",
    "gold uranium titanium titanium titanium",
    "neutronium gold titanium titanium titanium",
]
RECRUIT_CARDS = [
    "2 scientist administrator genius",
    "scientist engineer 2 administrator",
    "2 engineer administrator genius",
    "scientist engineer 2 administrator",
    "scientist 2 administrator genius",
    "2 scientist 2 engineer",
    "scientist engineer administrator genius",
    "2 scientist engineer genius",
    "scientist 2 engineer genius",
    "2 engineer 2 genius",
    "scientist administrator 2 genius",
]


@pytest.mark.parametrize("era", [4, 5])
@pytest.mark.parametrize("card", range(11))
def test_the_cards_replace_the_pools_with_a_neutronium_on_top_after_the_impact(table, card, era):
    table.lay(era=era, phase="preparation").luck(mine_card=[card], recruit_card=[card])
    table.seat()
    top, *rest = MINE_CARDS[card].split()
    assert table.state.mine_pool == ("neutronium" if era == 5 else top, *rest)
    assert Pile(table.state.recruit_pool.items()) == RECRUIT_CARDS[card]


class WatchedLuck(ScriptedLuck):
    def __init__(self):
        super().__init__({})
        self.faces = {}

    def roll(self, die, seat, count, faces):
        self.faces[die] = Counter(faces)
        return super().roll(die, seat, count, faces)


def test_the_faces_of_the_dice(table):
    table.seat(leader="samira", active="2 scientist", has="water", warped={1: "gold"})
    luck = WatchedLuck()
    game = Game.load(table.game.save(), luck)
    for key in ["place:research_1", "set:circle", "place:research_2", "set:warfare", "pass"]:
        while key not in game.options(0):
            [seat] = game.waiting()
            game.apply(seat, game.options(seat)[-1])
        game.apply(0, key)
    assert luck.faces == {
        "paradox_die": {0: 1, 1: 4, 2: 1},
        "shape_die": {"circle": 2, "triangle": 2, "square": 2},
        "icon_die": Counter(["time_travel", "warfare", "genetics", "technology", "society", "any"]),
        "treasure": {"titanium": 1, "uranium": 1, "gold": 1},
    }
