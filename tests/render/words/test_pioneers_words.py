"""Adventures in words, and the chances that a player is shown before committing."""

from fractions import Fraction
from itertools import permutations

import pytest

from engine import ScriptedLuck
from engine.modules.pioneers.adventures import ADVENTURES
from engine.modules.pioneers.board import Deck
from engine.modules.pioneers.venturing import AdventureRolled
from render.words import boards
from render.words.decks import deck_lines
from render.words.ledger import ledger_lines
from render.words.modules.pioneers import board
from render.words.modules.pioneers.adventures import adventure_text
from render.words.modules.pioneers.odds import deck_chance
from render.words.options.prompts import closed_choices, prompt_for
from render.words.story import tell
from tests.engine.driver import Table
from tests.engine.modules.test_adventures import attempt
from tests.engine.modules.test_pioneers import SENSORS, pioneers
from tests.render.words.test_module_words import check_prompt

PLAYERS = ["Ann", "Bob"]
CARDS = {card.id: card for card in ADVENTURES}
# Of Power 5, 6, 7, 9 and 9, and then 5 and 8.
SHUFFLED = ("mystical_teachings", "data_archives", "ancient_gold_mine", "old_sewers")
SHUFFLED += ("giant_sandworm",)
UNDER = ("exosuit_malfunction", "temporal_crack")
LOW_DECK = tuple(card.id for card in ADVENTURES if card.power < 10)


@pytest.fixture
def table():
    return Table()


def adventurer(table, power=0, sensors=0, has="2 water", active="engineer", builds=(), **state):
    return pioneers(table, base_power=power, **state).seat(
        path="progress", active=active, has=has, installed=SENSORS[:sensors], builds=builds
    )


def successes(game, hand, card):
    """On how many faces of the die the engine lets this card of this hand succeed."""
    count = 0
    for face in range(1, 7):
        twin = game.copy(ScriptedLuck({"adventure_5": list(hand), "adventure_die": [face]}))
        events = twin.apply(0, "adventure:5")
        while not (rolls := [e for e in events if isinstance(e, AdventureRolled)]):
            options = twin.options(0)
            events = twin.apply(0, f"attempt:{card}" if "attempt:" in options[0] else options[0])
        assert rolls[0].adventure == card
        count += rolls[0].succeeded
    return count


@pytest.mark.parametrize(
    ("unseen", "sensors", "markers"),
    [
        (LOW_DECK[1:12] + LOW_DECK[13:], 0, ()),
        (SHUFFLED, 1, (1,)),
        (SHUFFLED[1:], 2, (1, 1, 1)),
        (SHUFFLED[1:], 3, ()),
        (SHUFFLED[3:], 2, (1, 1)),
        (SHUFFLED[4:], 3, (1, 1, 1, 1)),
        ((), 0, ()),
    ],
)
def test_a_decks_chance_is_that_of_every_draw_and_roll_played_out(table, unseen, sensors, markers):
    decks = (Deck(5, unseen, UNDER), Deck(10, ("rogue_ai",)))
    you = adventurer(table, power=2, sensors=sensors, decks=decks, markers=markers)
    you.play("place:adventure")
    hands = list(permutations(unseen, min(sensors + 1, len(unseen))))
    from_under = UNDER[: sensors + 1 - len(hands[0])]
    best = [max(successes(table.game, h, card) for card in h + from_under) for h in hands]
    assert deck_chance(you.view.position, 0, 5) == Fraction(sum(best), 6 * len(hands))


def test_the_space_and_the_decks_show_the_chance_and_the_price(table):
    # With Power 6, of the 108 pairs of a card and a roll 96 succeed in one deck, 16 in the other.
    you = adventurer(table, power=4)
    assert prompt_for(you.view).choice("place:adventure").detail == (
        "Engineer: Power 6. Success: 5+ deck 88.9% for 1 Water; 10+ deck 14.8% for 2 Water"
    )
    you.play("place:adventure")
    prompt = prompt_for(you.view)
    assert [choice.marked(choice.label) for choice in prompt.choices] == [
        "🎲 5+ deck · pay 1 Water · 88.9% to succeed",
        "🎲 10+ deck · pay 2 Water · 14.8% to succeed",
    ]
    assert prompt.notes[0].startswith("Your Power is 4, and +2 from the next Power slot makes 6.")


def test_the_grand_reservoirs_saving_shows_in_the_space_and_the_ledger(table):
    you = adventurer(table, power=4, builds=["grand_reservoir"])
    assert "88.9% for free; " in prompt_for(you.view).choice("place:adventure").detail
    ledger = ledger_lines(you.view, PLAYERS, 0)
    assert "Chance of success with the 5+ deck, for free: 8 in 9 (88.9%)." in ledger
    assert "Chance of success with the 10+ deck, for 1 Water: 4 in 27 (14.8%)." in ledger


@pytest.mark.parametrize(
    ("card", "die", "told"),
    [
        (
            "giant_sandworm",
            4,
            "Ann succeeds at Giant Sandworm: Power 5 + roll 4 = 9, needing 9"
            " · keeps it: 4 more Power",
        ),
        (
            "ancient_gold_mine",
            1,
            "Ann fails at Ancient Gold Mine: Power 5 + roll 1 = 6, short of 7"
            " · loses 1 Water · gains 1 Gold, 1 VP",
        ),
    ],
)
def test_each_drawn_card_shows_its_chance_and_the_roll_is_told(table, card, die, told):
    you = adventurer(table, power=4, sensors=1, markers=(1,))
    table.luck(adventure_5=["giant_sandworm", "ancient_gold_mine"], adventure_die=[die])
    you.play("place:adventure", "adventure:5")
    prompt = prompt_for(you.view)
    assert [choice.label for choice in prompt.choices] == [
        "Giant Sandworm · 1 in 2 (50%)",
        "Ancient Gold Mine · 5 in 6 (83.3%)",
    ]
    assert prompt.notes[1] == (
        "**Ancient Gold Mine** needs 7. Your chance: 5 in 6 (83.3%). Success: gain 2 Gold, 2 VP. "
        "Failure: lose 2 Water, then gain 1 Gold, 1 VP."
    )
    you.play(f"attempt:{card}")
    assert tell(table.events, PLAYERS)[:2] == [
        "Ann sends an Engineer to Adventure · takes the 5+ deck with Power 5 (+1 from the slot)"
        " · pays 1 Water · draws Giant Sandworm and Ancient Gold Mine",
        told,
    ]


@pytest.mark.parametrize("deck", [5, 10])
def test_every_card_fits_an_option_and_the_four_longest_fit_the_notes(deck):
    cards = [card for card in ADVENTURES if card.deck == deck]
    cards = [card.id for card in sorted(cards, key=lambda c: -len(c.id + adventure_text(c)))]
    for first in range(0, len(cards), 4):
        table, hand = Table(), cards[first : first + 4]
        you = adventurer(table, power=4, sensors=len(hand) - 1)
        table.luck(**{f"adventure_{deck}": hand})
        you.play("place:adventure", f"adventure:{deck}")
        prompt = check_prompt(you.view)
        assert all("Success: " in note and "Failure: " in note for note in prompt.notes)


@pytest.mark.parametrize(
    ("card", "text"),
    [
        ("cargo_ship_wreckage", "Failure: lose 1 T/U/G, then gain 1 VP"),
        ("adrenaline_shots", "gain 3 Water, then you may go on a further Adventure, twice."),
        ("trails_to_the_lost_city", "Success: Free Action for 1 Water to gain 1 Morale (lasting)."),
        ("passage_of_the_five_beasts", "4 more VP if you end at top Morale"),
        ("metropolis_ruins", "Power 18. Success: build a face-up Superproject or 2 buildings for"),
    ],
)
def test_a_card_says_what_it_does(card, text):
    assert text in adventure_text(CARDS[card])


@pytest.mark.parametrize(
    ("key", "reason"),
    [
        ("place:adventure", "you lack the Water for a deck"),
        ("place:power_upgrade", "you have no Resource that fits an empty slot of your Upgrade"),
    ],
)
def test_a_closed_space_says_what_is_missing(table, key, reason):
    you = adventurer(table, has="")
    assert next(c.detail for c in closed_choices(you.view) if c.key == key).startswith(reason)


def test_the_decks_list_what_lies_underneath_in_order(table):
    you = adventurer(table, decks=(Deck(5, SHUFFLED, UNDER), Deck(10, ())))
    lines = deck_lines(you.view)
    assert "- Power 9: Giant Sandworm, Old Sewers" in lines
    assert lines[-2:] == [
        "Underneath, in the order they come up: Exosuit Malfunction (5), Temporal Crack (8).",
        "**Adventures, 10+ deck**, 0 cards left",
    ]


def test_the_score_sheet_says_what_a_lasting_card_added(table):
    you = pioneers(table).seat(cards=("passage_of_the_five_beasts",), morale=7)
    sheet = boards.score_lines(you.view, PLAYERS)[0]
    assert sheet.endswith("Morale 10. Morale includes 4 VP from Passage of the Five Beasts.")


def test_the_rift_is_offered_and_a_declined_one_is_shown_without_its_benefit(table):
    you = attempt(table, "journey_through_the_rift", wins=True)
    prompt = prompt_for(you.view)
    assert prompt.question == "Do you take the lasting benefit of Journey through the Rift?"
    assert [(choice.name, choice.detail) for choice in prompt.choices] == [
        ("Take the benefit", "For the rest of the game: An Anomaly takes 1 more Paradox"),
        ("Decline the benefit", "You never get it, but the Adventure still counts as a success"),
    ]
    events = table.game.apply(0, "benefit:decline")
    assert "declines the benefit of Journey through the Rift" in " ".join(tell(events, PLAYERS))
    shown = " ".join(board.lines(you.view, PLAYERS) + board.player_lines(you.view, 0))
    assert "Journey through the Rift (declined)" in shown
    assert "1 Adventure." in shown
    assert "more Paradox" not in shown
