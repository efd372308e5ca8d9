"""The Starting Asset draft in words, none of which gives away a hand."""

import pytest

from engine import Game, ScriptedLuck, Setup
from render.words import boards
from render.words.decks import deck_lines
from render.words.ledger import ledger_lines
from render.words.modules import module_lines
from render.words.options.prompts import prompt_for, task_text
from render.words.story import tell

PLAYERS = ["Ann", "Bob", "Cy"]
SETUP = Setup(players=3, modules=("asset-draft",))


def dealt(cards):
    return Game(SETUP, ScriptedLuck({"asset_card": list(cards)}))


def every_word(game, events, viewer):
    view = game.view(viewer)
    shared = (boards.table_lines, boards.timeline_lines, boards.score_lines)
    return [
        tell(events, PLAYERS),
        prompt_for(view),
        task_text(view),
        boards.waiting_line(view, PLAYERS),
        module_lines("asset-draft", view, PLAYERS),
        deck_lines(view),
        [board(view, PLAYERS) for board in shared],
        [boards.player_lines(view, PLAYERS, seat) for seat in range(3)],
        [ledger_lines(view, PLAYERS, seat) for seat in range(3)],
    ]


def words_while_drafting(cards, picks, viewer):
    game = dealt(cards)
    events = list(game.opening)
    seen = [every_word(game, events, viewer)]
    for number, pick in enumerate(picks):
        events += game.apply(number % 3, f"asset:{pick}")
        seen.append(every_word(game, events, viewer))
    return seen


def test_onlookers_read_the_same_whatever_is_dealt_and_picked():
    one = words_while_drafting(range(1, 16), [1, 6, 11, 7, 12, 2, 13, 3, 8, 4, 9], None)
    other = words_while_drafting(range(16, 1, -1), [16, 7, 2, 8, 3, 15, 4, 14, 9, 13, 10], None)
    assert one == other


def test_a_player_reads_nothing_of_what_others_hold_or_keep():
    # Ann has 1 to 5 and is then passed 7 to 10; all else differs.
    own, passed = [1, 2, 3, 4, 5], [7, 8, 9, 10]
    one = words_while_drafting([*own, 6, *passed, 11, 12, 13, 14, 15], [1, 6, 11, 7, 12], 0)
    other = words_while_drafting([*own, 16, *passed, 6, 11, 12, 13, 14], [1, 16, 14, 7, 6], 0)
    assert one == other


def test_a_pick_shows_the_assets_the_sum_and_what_is_kept():
    game = dealt(range(1, 16))
    for seat, card in enumerate((2, 6, 11)):
        game.apply(seat, f"asset:{card}")
    prompt = prompt_for(game.view(0))
    assert "pick 2 of 4" in prompt.question
    assert prompt.notes[0] == "Kept so far: card 2 (2 Titanium)."
    choice = prompt.choice("asset:8")
    assert (choice.label, choice.detail) == (
        "Card 8 · 1 Titanium, 1 Neutronium",
        "Brings your sum to 10",
    )


@pytest.mark.parametrize("viewer", [None, 1])
def test_once_it_is_over_all_read_what_each_kept(viewer):
    game, events = dealt(range(1, 16)), []
    for number, card in enumerate([1, 6, 11, 7, 12, 2, 13, 3, 8, 4, 9, 14]):
        events += game.apply(number % 3, f"asset:{card}")
    assert tell(events, PLAYERS)[0].startswith("Ann drafted cards 1, 4, 7 and 13 (sum 25) · gains")
    assert module_lines("asset-draft", game.view(viewer), PLAYERS)[0].endswith("Sum: 25.")
