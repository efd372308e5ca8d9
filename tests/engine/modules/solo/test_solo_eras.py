"""What both share outside their turns: setup, Paradoxes, the Warp and the final score."""

import pytest

from engine import Game, Setup
from engine.events import ParadoxRolled, Warped
from engine.modules.automata.events import BotWarped
from tests.engine.modules.solo.solo_table import BOTH, TIMELINE, Faces, eras, sit

pytestmark = pytest.mark.parametrize("opponent", BOTH)
SEVEN_TILES = "titanium uranium gold neutronium scientist engineer administrator"


@pytest.mark.parametrize("side", "ab")
def test_it_starts_first_with_nothing_and_the_player_with_one_more_water(opponent, side):
    paths = (None, "harmony")
    game = Game(Setup(players=2, paths=paths, side=side, modules=(opponent,)), 0)
    as_first = Game(Setup(players=2, paths=paths[::-1], side=side), 0).position.players[0]
    bot, you = game.position.players
    assert not any((*bot.stock.values(), *bot.active.values(), *bot.tired.values()))
    assert (game.position.state.first_player, game.position.state.endgame_cards) == (0, ())
    assert you.stock["water"] == as_first.stock["water"] + 1
    assert (game.scores()[0].total, game.waiting()) == (0, (1,))


def test_the_ai_die_favours_3_and_4(opponent):
    luck = Faces()
    game = Game(Setup(players=2, modules=(opponent,)), luck)
    while "ai_die" not in luck.seen:
        game.apply(1, game.options(1)[0])
    assert luck.seen["ai_die"] == [2, 3, 3, 4, 4, 5]
    assert luck.seen["paradox_die"] == [0, 1, 1, 1, 1, 2]


def paradox_phase(table, opponent, rolls, **holdings):
    table.lay(era=4, phase="paradox")
    you = {"exosuits": 0} | holdings.pop("you", {})
    return sit(table, opponent, luck={"paradox_die": rolls}, you=you, **holdings)[0]


def test_it_rolls_for_paradoxes_after_the_player(table, opponent):
    you = {"warped": {1: "gold", 2: "water uranium"}}
    paradox_phase(table, opponent, [0, 1, 2], warped={1: "gold", 2: "uranium"}, you=you)
    rolls = [(event.seat, event.era) for event in table.happened(ParadoxRolled)]
    assert rolls == [(1, 1), (1, 2), (0, 1)]


@pytest.mark.parametrize(
    ("warped", "left"),
    [
        ({1: "gold", 2: "uranium titanium", 3: "engineer"}, [1, 2, 3]),
        ({1: "gold", 2: "uranium"}, [2]),
    ],
)
def test_an_anomaly_stops_its_rolls_and_takes_a_tile_and_all_paradoxes(
    table, opponent, warped, left
):
    bot = paradox_phase(table, opponent, [2], warped=warped, paradoxes=2)
    assert (len(bot.anomalies), bot.paradoxes, eras(bot), bot.time_travel) == (1, 0, left, 0)
    assert len(table.happened(ParadoxRolled)) == 1


def test_with_three_anomalies_it_takes_none_and_keeps_its_tile(table, opponent):
    bot = paradox_phase(table, opponent, [1], warped={1: "gold"}, paradoxes=2, anomalies=3)
    assert (len(bot.anomalies), bot.paradoxes, eras(bot)) == (3, 0, [1])


@pytest.mark.parametrize("fixed", [False, True])
@pytest.mark.parametrize("roll", [0, 1, 2])
def test_it_warps_as_many_tiles_as_it_rolls_for_nothing(table, opponent, roll, fixed):
    table.lay(era=2, phase="warp", fixed_paradox=fixed)
    bot, you = sit(table, opponent, luck={"paradox_die": [roll]}, exosuits=3)
    assert you.can("warp:none")
    assert (eras(bot), bot.has, bot.active, bot.exosuits) == ([2] * roll, "", "", 3)


def test_as_second_player_it_warps_after_the_player(table, opponent):
    table.lay(phase="warp", first_player=1)
    bot, you = sit(table, opponent, luck={"paradox_die": [2]})
    assert eras(bot) == []
    you.play("warp:gold")
    assert [type(event) for event in table.happened(Warped | BotWarped)] == [Warped, BotWarped]
    assert eras(bot) == [1, 1]


def test_it_has_eight_warp_tiles(table, opponent):
    table.lay(era=2, phase="warp")
    bot, _ = sit(table, opponent, luck={"paradox_die": [2]}, warped={1: SEVEN_TILES})
    assert eras(bot) == [1] * 7 + [2]


def scoring(table, opponent, **more):
    table.lay(first_player=1)
    state = {opponent: {"objectives": ()}} if opponent == "chronossus" else None
    return sit(table, opponent, state=state, **more)


def test_its_final_score(table, opponent):
    table.lay(era=3)
    bot, _ = scoring(
        table,
        opponent,
        has="7 vp 3 gold",
        spots=("101", *[None] * 8, "404", None, None, TIMELINE[6], TIMELINE[7]),
        breakthroughs="circle/warfare circle/society square/warfare triangle/warfare",
        time_travel=3,
        anomalies=2,
        warped={1: "gold uranium titanium"},
    )
    assert bot.score.total == 7 + (4 + 3) + (8 + 7) + 6 + (4 + 2) - 2 * 3


@pytest.mark.parametrize(("step", "vp"), list(enumerate([0, 2, 4, 6, 8, 10, 12])))
def test_its_time_travel_track(table, opponent, step, vp):
    assert scoring(table, opponent, time_travel=step)[0].score.total == vp


@pytest.mark.parametrize(("yours", "winner"), [(9, 0), (10, 0), (11, 1)])
def test_the_player_needs_more_vp_and_loses_a_tie_whatever_they_hold(
    table, opponent, yours, winner
):
    table.lay(era=7)
    has = f"{yours} vp 9 water 9 gold"
    _, you = scoring(table, opponent, has="10 vp", passed=True, you={"has": has})
    you.play("pass")
    assert [score.total for score in table.game.scores()] == [10, yours]
    assert table.game.winners() == (winner,)
