"""The boards that modules bring, an automaton's among them."""

from collections.abc import Sequence

from engine import Setup, View
from render.catalogue import _
from render.words.boards.speech import fitted
from render.words.hooks import WORDS, in_play
from render.words.variants import option_name


def boards_in_play(setup: Setup) -> list[str]:
    """The keys of the game's modules that have a board of their own."""
    return [words.key for words in in_play(setup) if words.board]


def module_board_name(key: str) -> str:
    return _(WORDS[key].board_name) or option_name(key)


def module_lines(key: str, view: View, players: Sequence[str]) -> list[str]:
    """One of `boards_in_play`, for a screen reader. `players` are written as given."""
    board = WORDS[key].board
    assert board, f"{key} has no board"
    guests = (words.on_other_boards.get(key) for words in in_play(view.setup))
    added = [line for lines in guests if lines for line in lines(view)]
    return fitted(lambda view, names: [*board(view, names), *added], view, players)


def automaton_board(view: View, seat: int) -> str | None:
    """The key of the board that an automaton has in place of a Player board.

    None for a person's seat, and for an automaton that makes do with a Player board.
    """
    for module in view.position.box.modules:
        if module.automaton and module.automaton.seat == seat and WORDS[module.name].board:
            return module.name
    return None
