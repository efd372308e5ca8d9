import pytest

from engine import Game, Setup, events
from engine.assembly import box_for
from engine.model.goods import goods
from engine.model.terms import ASSETS, WORKERS
from render.words import components
from render.words.kit.choice import Choice
from render.words.options.prompts import prompt_for
from render.words.options.typed import meant
from render.words.story import tell

BOX = box_for(Setup(players=4))
PLAYERS = ["Ann", "Bob"]


@pytest.mark.parametrize(
    ("tile", "text"),
    [
        ("101", "Worker: Focus 1 Era back to repay a Warp tile"),
        ("114", "Scientist + 1 Water: Focus up to 3 Eras back to repay a Warp tile, twice"),
        ("208", "Worker + 1 Gold, 1 Water: gain 1 Neutronium, 1 VP"),
        ("211", "Engineer (Motivated) + 1 Titanium: gain 1 Core"),
        ("301", "Free Action: gain 1 Water. When built: gain 3 Water"),
        ("310", "Worker (dies): gain 7 Water"),
        ("404", "Scientist: remove 1 Paradox"),
        ("408", "Worker (Administrator Motivated): wake your Tired Workers"),
        ("the_ultimate_plan", "3 more VP for each of your Superprojects"),
    ],
)
def test_a_tile_says_what_it_does(tile, text):
    assert components.tile_text(BOX.tiles[tile]) == text


def test_every_component_has_words_that_fit_a_menus_description():
    texts = [f"8 VP · {components.tile_text(tile)}" for tile in BOX.tiles.values()]
    texts += map(components.leader_text, BOX.leaders.values())
    texts += map(components.evacuation_text, BOX.evacuations.values())
    texts += (components.effects_text(tile.effects) for tile in BOX.capital_tiles.values())
    assert len(texts) == 60 + 18 + 8 + 8 + 15
    assert [text for text in texts if not 12 < len(text) <= 100] == []


def test_dice_and_anomalies_are_told_with_their_numbers():
    happened = [
        events.Chance("paradox_die", "2"),
        events.ParadoxRolled(0, era=1, paradoxes=2, held=4),
        events.AnomalyStruck(0),
        events.ParadoxRolled(1, era=2, paradoxes=0, held=1),
        events.AnomalyPlaced(0, spot=4),
        events.Retrieved(0, "gold", era=1),
    ]
    assert tell(happened, PLAYERS) == [
        "Ann gets 2 Paradoxes for Era 1 and now has 4 · suffers an Anomaly!",
        "Bob gets 0 Paradoxes for Era 2 and now has 1",
        "Ann puts the Anomaly on Factory spot 2 · takes back the Gold tile from Era 1",
    ]


def test_payments_in_a_row_are_added_up():
    paid = [events.Paid(0, goods(water=1)), events.Paid(0, goods(water=2, titanium=1))]
    assert tell(paid, PLAYERS) == ["Ann pays 1 Titanium, 3 Water"]


def test_private_events_are_never_told():
    game = Game(Setup(players=2), seed=1)
    assert tell(game.apply(0, game.options(0)[0]), PLAYERS) == []


@pytest.mark.parametrize(
    ("totals", "winners", "verdict"),
    [
        ((40, 41), (1,), "🏆 Bob wins!"),
        ((40, 40), (0,), "🏆 Ann wins on the tie-break: most Water, then most Resources."),
        ((40, 40), (0, 1), "🏆 Ann and Bob share the victory!"),
    ],
)
def test_the_end_names_the_winner(totals, winners, verdict):
    assert tell([events.GameEnded(totals, winners)], PLAYERS)[-1] == verdict


CHOICES = [
    Choice(key="construct:208", name="Factory 208"),
    Choice(key="construct:exocrawler", name="Exocrawler"),
    Choice(key="trade:3water>core", name="3 Water → 1 Core"),
    Choice(key="trade:core>3water", name="1 Core → 3 Water"),
    Choice(key="warp:gold+water", name="Gold + 2 Water"),
]


@pytest.mark.parametrize(
    ("typed", "keys"),
    [
        ("208", ["construct:208"]),
        ("FACTORY208", ["construct:208"]),
        ("éxo", ["construct:exocrawler"]),
        ("core > 3 water", ["trade:core>3water"]),
        ("water+gold", ["warp:gold+water"]),
        ("construct", ["construct:208", "construct:exocrawler"]),
        ("20", []),
        ("-208", []),
        ("", []),
    ],
)
def test_what_was_typed(typed, keys):
    assert [choice.key for choice in meant(typed, CHOICES)] == keys


@pytest.mark.parametrize("typed", ["1 Core → 3 Water", "trade:core>3water", "core", "water core"])
def test_an_exchange_is_never_taken_for_its_reverse(typed):
    assert meant(typed, [Choice(key="trade:3water>core", name="3 Water → 1 Core")]) == []


def test_the_impact_is_told_with_its_numbers_and_bonuses():
    impact = events.Impact((("research_1", "research_2_vp"),), slots_lost=(2, 0))
    lines = tell([impact], PLAYERS)
    assert "Exosuit slots lost: Ann (2), Bob (0)." in lines[0]
    assert lines[-1] == "• Research #1: Research, then gain 2 VP"


def turn_choices(side="a", **changes):
    game = Game(Setup(players=2, paths=("harmony",), side=side), seed=1)
    while "pass" not in game.options(0):
        seat = game.waiting()[0]
        game.apply(seat, game.options(seat)[0])
    for field, value in changes.items():
        setattr(game.position.players[0], field, value)
    return prompt_for(game.view(0)).choice


@pytest.mark.parametrize(
    ("side", "morale", "reward"), [("a", 6, "1 Morale"), ("a", 7, "2 VP"), ("b", 7, "3 VP")]
)
def test_supply_names_its_real_reward(side, morale, reward):
    choice = turn_choices(side, morale=morale)("place:supply")
    assert choice.detail == f"Wake 1 Worker and gain {reward}"


def test_sealing_names_its_whole_price():
    stock = dict.fromkeys(ASSETS, 3)
    choice = turn_choices(anomalies=(0,), stock=stock)("place:anomaly")
    assert choice.terms == "pay 2 Water + (2 T/U/G or 1 Neutronium) · lose 1 Worker"


def test_sealing_with_the_only_worker_names_it_and_still_fits():
    only = dict.fromkeys(WORKERS, 0) | {"administrator": 1}
    choice = turn_choices(anomalies=(0,), active=only)("place:anomaly")
    assert choice.detail.startswith("Administrator: ") and "2 Water" in choice.terms
    assert choice.detail.endswith("lose this Worker; spares you its 3 VP")
    assert len(choice.detail) <= 100


def test_force_workers_at_the_bottom_names_its_real_price():
    assert "costs a Worker" in turn_choices(morale=1)("free:force_workers").detail
    spots = ("synthetic_endorphins",) * 2 + (None,) * 10
    assert "costs you nothing" in turn_choices(morale=1, spots=spots)("free:force_workers").detail


def test_force_workers_asks_first_only_when_nobody_is_tired():
    assert not turn_choices()("free:force_workers").warning
    nobody = dict.fromkeys(WORKERS, 0)
    assert "for nothing" in turn_choices(tired=nobody)("free:force_workers").warning
