from fractions import Fraction
from functools import cache
from itertools import product
from random import Random

import pytest

from engine import Game, ScriptedLuck, Setup, events
from engine.forecasts import ledger
from engine.model.goods import goods, total
from engine.model.steps import TABLE
from engine.model.terms import ASSETS
from engine.rules.phases.action_rounds import Turn
from engine.rules.phases.paradox import ParadoxPhase


def reach(you, when="now"):
    return {
        rift.tile: {era: route.price for era, route in getattr(rift, when).items()}
        for rift in ledger.rifts(you.view.position, you.seat)
    }


def repayable(you):
    return {debt.tile for debt in ledger.debts(you.view.position, you.seat) if debt.repayable}


def test_debts_come_oldest_first_and_need_the_very_thing_borrowed(table):
    you = table.lay(era=3).seat(
        has="gold, water",
        active="genius",
        tired="engineer",
        warped={2: "gold, engineer", 1: "water", 3: "exosuit"},
    )
    assert [(d.era, d.tile, d.held) for d in ledger.debts(you.view.position, 0)] == [
        (1, "water", False),
        (2, "gold", True),
        (2, "engineer", False),
        (3, "exosuit", True),
    ]


def test_what_the_power_plant_takes_cannot_also_repay(table):
    you = table.lay(era=3).seat(
        builds=[115],
        has="gold, titanium, uranium",
        active="scientist",
        warped={1: "gold, scientist", 2: "titanium", 3: "uranium"},
    )
    assert repayable(you) == {"titanium"}


def test_a_repayment_stays_possible_in_the_middle_of_its_action(table):
    you = table.lay(era=3).seat(
        builds=[114],
        has="water, gold, uranium",
        active="scientist",
        warped={1: "gold", 2: "uranium"},
    )
    you.play("place:114", "focus:1")
    assert repayable(you) == {"gold", "uranium"}
    you.play("skip", "focus:1")
    assert repayable(you) == {"gold"}
    you.play("skip")
    assert repayable(you) == set()


def test_labs_extend_power_plants_but_not_temporal_tourism(table):
    you = table.lay(era=6).seat(builds=[101, 107, 401, "temporal_tourism"])
    assert reach(you) == {
        "101": dict.fromkeys((4, 5), ()),
        "107": dict.fromkeys((2, 3, 4, 5), goods(uranium=1)),
        "temporal_tourism": dict.fromkeys((3, 4, 5), ()),
    }
    assert list(reach(you, "next_era")["101"]) == [5, 6]


def test_bought_range_is_priced_at_its_cheapest(table):
    you = table.lay(era=5).seat(builds=[112, 113, 402])
    units = {1: 2, 2: 1, 3: 1, 4: 1}
    assert reach(you) == {
        "112": {era: goods(water=n) for era, n in units.items()},
        "113": {era: goods(tug=n) for era, n in units.items()},
    }


def test_grand_reservoir_lowers_the_price(table):
    you = table.lay(era=3).seat(builds=[110, 112, "grand_reservoir"])
    assert reach(you) == {"110": {1: (), 2: ()}, "112": {1: goods(water=1), 2: ()}}


def test_an_anomaly_switches_off_a_plant_and_a_lab(table):
    you = table.lay(era=4).seat(builds=[101, 105, 402], anomalies=["power_plant_2", "lab_1"])
    working, covered = ledger.rifts(you.view.position, 0)
    assert (list(working.now), working.covered, covered.covered) == ([3], False, True)


def test_quantum_chameleon_borrows_the_cheapest_plant_that_reaches(table):
    you = table.lay(era=4).seat(
        builds=["quantum_chameleon"], active="genius", has="gold, water", warped={1: "gold"}
    )
    table.rival(builds=[102, 107, 110, "outback_conditioner"])
    (rift,) = ledger.rifts(you.view.position, 0)
    assert {era: route.via for era, route in rift.now.items()} == {1: "110", 2: "102", 3: "102"}
    assert repayable(you) == {"gold"}


def test_the_most_tiles_roll_and_ties_all_roll(table):
    table.lay(era=3, first_player=1).seat(warped={1: "gold", 2: "water, titanium"})
    table.seat(warped={1: "gold", 2: "water", 3: "uranium"})
    table.seat(warped={2: "gold"})
    assert list(ledger.next_rolls(table.game.position).items()) == [(1, [1, 3]), (0, [1, 2])]


# The die shows 0, 1, 1, 1, 1 and 2.
@pytest.mark.parametrize(
    ("held", "rolls", "builds", "fixed", "chance"),
    [
        (2, 0, [], False, "0"),
        (0, 1, [], False, "0"),
        (1, 1, [], False, "1/6"),
        (2, 1, [], False, "5/6"),
        (0, 2, [], False, "1/4"),
        (2, 2, [], False, "35/36"),
        (2, 1, [405], False, "1/6"),
        (1, 1, [], True, "0"),
        (1, 2, [], True, "1"),
    ],
)
def test_the_chance_of_an_anomaly(table, held, rolls, builds, fixed, chance):
    warped = dict(enumerate(["gold", "water"][:rolls], 1))
    table.lay(era=3, fixed_paradox=fixed).seat(paradoxes=held, builds=builds, warped=warped)
    assert ledger.anomaly_chance(table.game.position, 0) == Fraction(chance)


def test_nobody_rolls_after_the_last_era(table):
    table.lay(era=7).seat(paradoxes=2, warped={6: "gold"})
    assert ledger.anomaly_chance(table.game.position, 0) == 0


def test_nobody_rolls_once_the_last_capital_space_is_taken(table):
    gone = ("construct_1", "construct_2", "recruit_1", "research_1", "research_2")
    table.lay(era=5, collapsed=gone, capital_tiles={"recruit_2": "recruit_exosuit"})
    you = table.seat(active="administrator", paradoxes=2, warped={4: "gold"})
    assert ledger.anomaly_chance(table.game.position, 0) == Fraction(5, 6)
    you.play("place:recruit_2", "recruit:scientist")
    assert ledger.anomaly_chance(table.game.position, 0) == 0
    you.play("pass")
    assert table.game.over


@cache
def turns():
    """Every turn of some random games, which are dealt the tiles that bear on Time Travel."""
    extras = ["temporal_tourism", "quantum_chameleon", "grand_reservoir"]
    found = []
    for seed in range(6):
        random = Random(seed)
        game = Game(Setup(players=3, side="ab"[seed % 2], fixed_paradox=seed == 5), seed)
        plants = [
            *random.sample(game.position.box.rows["power_plant"][:11], 6),
            "112",
            "113",
            "114",
        ]
        random.shuffle(plants)
        labs = random.sample(["401", "402", "405"], 3)
        for seat, player in enumerate(game.position.players):
            project = extras[(seat + seed) % 3]
            own = plants[3 * seat : 3 * seat + 3]
            player.spots = (*own, *[None] * 6, labs[seat], project, project)
        while not game.over:
            if isinstance(game.position.stack[-1][0], Turn):
                found.append(game.copy())
            seat = game.waiting()[0]
            game.apply(seat, random.choice(game.options(seat)))
    return found


def enumerated_chance(position, seat):
    """Runs the real Paradox phase for every way in which the player's dice can fall."""
    faces = position.box.dice.paradox
    chance = Fraction(0)
    for dice in product(set(faces), repeat=len(set(position.players[seat].warps.values()))):
        trial = position.copy(OwnDice(seat, dice))
        trial.state.era += 1
        ParadoxPhase().run(trial, TABLE)
        if events.AnomalyStruck(seat) in trial.events:
            weight = Fraction(1)
            for face in dice:
                weight *= Fraction(faces.count(face), len(faces))
            chance += weight
    return chance


class OwnDice(ScriptedLuck):
    def __init__(self, seat, dice):
        super().__init__({"paradox_die": dice})
        self.seat = seat

    def roll(self, die, seat, count, faces):
        return super().roll(die, seat, count, faces) if seat == self.seat else faces[-1]


def test_the_chance_agrees_with_the_real_paradox_phase():
    chances = set()
    for game in turns()[::3]:
        if ledger.has_next_era(game.position):
            (seat,) = game.waiting()
            chance = ledger.anomaly_chance(game.view().position, seat)
            assert chance == enumerated_chance(game.position, seat)
            chances.add(chance)
    assert len(chances) > 8


def outcomes(game, seat, key, so_far=()):
    """The events of every way to play out an option, up to the next turn."""
    game = game.copy()
    so_far = (*so_far, *game.apply(seat, key))
    copied = [event.action for event in so_far if isinstance(event, events.Copied)]
    if copied and not copied[0].startswith("1"):
        return
    if isinstance(game.position.stack[-1][0], Turn):
        yield so_far
        return
    for following in game.options(seat):
        yield from outcomes(game, seat, following, so_far)


def played_out(game, rift):
    (seat,) = game.waiting()
    keys = [key for key in game.options(seat) if key.partition(":")[2] == rift.tile]
    return [outcome for key in keys for outcome in outcomes(game, seat, key)]


def test_what_can_be_repaid_agrees_with_real_play():
    repaid_in_all = 0
    for game in turns()[::2]:
        (seat,) = game.waiting()
        position = game.view().position
        repaid = {
            event.tile
            for rift in ledger.rifts(position, seat)
            for outcome in played_out(game, rift)
            for event in outcome
            if isinstance(event, events.Repaid)
        }
        assert {debt.tile for debt in ledger.debts(position, seat) if debt.repayable} == repaid
        repaid_in_all += len(repaid)
    assert repaid_in_all > 50


def test_reach_and_price_agree_with_what_a_rich_player_is_offered():
    checked = set()
    for game in turns()[::5]:
        game = game.copy()
        (seat,) = game.waiting()
        player = game.position.players[seat]
        player.stock = dict.fromkeys(ASSETS, 6) | {"uranium": 1, "gold": 1}
        player.active = dict.fromkeys(player.active, 0) | {"genius": 1}
        player.warps = {}
        for rift in ledger.rifts(game.position, seat):
            cheapest = {}
            for outcome in played_out(game, rift):
                paid = total(event.goods for event in outcome if isinstance(event, events.Paid))
                for era in (event.era for event in outcome if isinstance(event, events.FocusSet)):
                    cheapest[era] = min(units(paid), cheapest.get(era, 99))
            if rift.covered or rift.obstacle:
                assert cheapest == {}
            else:
                assert cheapest == {era: units(route.price) for era, route in rift.now.items()}
                checked.add(rift.tile)
    assert checked > {"112", "113", "114", "temporal_tourism", "quantum_chameleon"}


def units(price):
    return sum(count for _, count in price)
