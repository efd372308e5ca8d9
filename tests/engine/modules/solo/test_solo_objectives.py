"""The Solo Objectives of a game against the Chronossus."""

import pytest

from engine import Game, Setup
from engine.model.terms import BREAKTHROUGHS
from engine.modules.chronossus.objectives import in_play, vp_at
from engine.modules.doomsday.experiments import EXPERIMENTS
from engine.modules.pioneers.adventures import ADVENTURES
from tests.engine.modules.solo.solo_table import CHRONOSSUS, TIMELINE, Faces, modules_of, sit

# What 1, 2 and 4 VP take. The 4 VP of `occupied_spots` and `range` are stand-ins.
TIERS = {
    "workers": (8, 13, 16),
    "breakthroughs": (3, 6, 9),
    "water": (8, 12, 18),
    "occupied_spots": (8, 10, 12),
    "range": (6, 9, 10),
    "superprojects": (2, 3, 4),
    "time_travel": (5, 7, 8),
    "experiments": (4, 7, 10),
    "adventures": (6, 9, 12),
    "guardians": (2, 4, 5),
}
OF_MODULES = {"doomsday": "experiments", "pioneers": "adventures", "guardians": "guardians"}
BASE = {*TIERS, "morale"} - {*OF_MODULES.values()}


def holding(table, *subjects, also=(), **you):
    table.lay(first_player=1)
    state = {CHRONOSSUS: {"objectives": subjects}}
    rich = {"has": "30 water", "time_travel": 6}
    return sit(table, CHRONOSSUS, also=also, state=state, you={"active": ""} | you, **rich)


@pytest.mark.parametrize(
    ("options", "count"), [("", 3), ("objectives-2", 2), ("objectives-1", 1), ("objectives-0", 0)]
)
def test_three_are_revealed_or_fewer_to_be_harder(options, count):
    game = Game(Setup(players=2, modules=modules_of(CHRONOSSUS, options)), 0)
    assert len({one.subject for one in in_play(game.position)}) == count


@pytest.mark.parametrize(
    "also", [(), ("doomsday",), ("pioneers",), ("guardians",), ("pioneers", "guardians")]
)
def test_each_modules_card_is_shuffled_in_with_the_eight(also):
    luck = Faces()
    Game(Setup(players=2, modules=(CHRONOSSUS, *also)), luck)
    assert sorted(luck.seen["solo_objective"]) == sorted([*BASE, *map(OF_MODULES.get, also)])
    assert len(BASE) == 8


@pytest.mark.parametrize("subject", TIERS)
def test_the_best_tier_reached_scores(table, subject):
    holding(table, subject)
    (objective,) = in_play(table.game.position)
    counts = [count for needed in TIERS[subject] for count in (needed - 1, needed)]
    low, middle, top = TIERS[subject]
    expected = [4 if n >= top else 2 if n >= middle else 1 if n >= low else 0 for n in counts]
    assert [vp_at(objective, count) for count in (*counts, 40)] == [*expected, 4]


@pytest.mark.parametrize(
    ("subject", "you", "vp"),
    [
        ("workers", {"active": "6 genius", "tired": "7 engineer"}, 2),
        ("breakthroughs", {"breakthroughs": " ".join(BREAKTHROUGHS[:9])}, 4),
        ("water", {"has": "8 water"}, 1),
        # Warp tiles are repaid first.
        ("water", {"has": "9 water", "warped": {1: "water"}}, 0),
        ("superprojects", {"builds": [TIMELINE[5], TIMELINE[6], TIMELINE[7]]}, 2),
        ("time_travel", {"time_travel": 8}, 4),
        ("morale", {"morale": 7}, 2),
        ("morale", {"morale": 6}, 0),
        # An Anomaly takes up one spot, and a Superproject two.
        (
            "occupied_spots",
            {"builds": [101, 102, 103, 201, 202, TIMELINE[7]], "anomalies": ["factory_3"]},
            1,
        ),
        ("range", {"builds": [112, 113, 114, 401]}, 1),
        ("range", {"builds": [112, 113, 401, 402]}, 0),
        ("range", {"builds": [114, 401, 402, "temporal_tourism"]}, 2),
        ("experiments", {"cards": tuple(EXPERIMENTS)[:7]}, 2),
        ("adventures", {"cards": tuple(card.id for card in ADVENTURES[:6])}, 1),
        ("guardians", {"cards": tuple(f"guardian_{n}" for n in range(1, 6))}, 4),
    ],
)
def test_what_each_counts(table, subject, you, vp):
    also = [module for module, own in OF_MODULES.items() if own == subject]
    assert holding(table, subject, also=also, **you)[1].score.endgame_cards == vp


def test_they_add_up_and_only_the_player_scores_them(table):
    bot, you = holding(table, "water", "time_travel", "morale", has="12 water", morale=7)
    assert (bot.score.endgame_cards, you.score.endgame_cards) == (0, 2 + 0 + 2)


def test_the_forgotten_time_capsule_gives_the_player_nothing(table):
    cards = ("forgotten_time_capsule",)
    _, you = holding(table, "water", "morale", also=["pioneers"], cards=cards)
    assert you.score.total == 0
