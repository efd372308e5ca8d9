import re

from render.words import boards
from render.words.decks import deck_lines
from render.words.ledger import ledger_lines
from render.words.modules import boards_in_play, module_lines
from render.words.prompts import closed_choices, prompt_for, task_text
from render.words.typed import meant

PLAYERS = ["Ann", "Bob", "Cy", "Di"]
LONG = [letter * 70 for letter in "ABCD"]
BASE_BOARDS = {"player", "main", "offer", "timeline", "warp"}


def check_text(text):
    assert not re.search(r"[_{}]|\bNone\b", text), text


def check_prompt(view):
    prompt = prompt_for(view)
    assert prompt.about in BASE_BOARDS.union(boards_in_play(view.setup))
    assert len(prompt.question) <= 100
    assert len("\n".join(prompt.notes)) <= 900
    assert len({choice.label for choice in prompt.choices}) == len(prompt.choices)
    for choice in prompt.choices:
        assert len(choice.marked(choice.label)) <= 100, choice
        assert meant(choice.label, prompt.choices) == [choice]
        check_text(f"{choice.label} {choice.detail} {choice.warning} {choice.group}")
    check_text(" ".join([prompt.question, *prompt.notes, task_text(view)]))
    return prompt


def check_boards(view):
    names = LONG[: view.setup.players]
    shared = (
        boards.table_lines,
        boards.main_board_lines,
        boards.timeline_lines,
        boards.offer_lines,
        boards.score_lines,
    )
    spoken = [board(view, names) for board in shared]
    spoken += [boards.player_lines(view, names, seat) for seat in range(len(names))]
    spoken += [boards.warp_lines(view, names, view.seat)]
    spoken += [module_lines(key, view, names) for key in boards_in_play(view.setup)]
    for text in map("\n".join, spoken):
        assert len(text) < 4000, text
        assert not re.search(r"[→↔↳+/−·]|-\d", text.replace("Side B · ", "")), text
        check_text(text)
    for lines in (deck_lines(view), ledger_lines(view, names, view.seat)):
        assert len("\n".join(lines)) < 4000
        check_text("\n".join(lines))
    for choice in closed_choices(view):
        check_text(f"{choice.name} {choice.detail}")
