"""A game's seeds. The row's `seed` is the one in use, and its `options` keep any before it."""

import json

from msgspec import Struct, convert, to_builtins

from bot.store.rows import GameRow

# In the row's `options`.
RETIRED_KEY = "retired_seeds"
# Begins the key of a stored move that only takes back a computer's sealed pick. The seat follows.
WITHDRAW = "withdraw:"


class RetiredSeed(Struct, frozen=True):
    """A seed that decided the moves numbered up to `through`.

    No number is given twice, so a move that is made after an undo never falls to a retired seed.
    """

    seed: str
    through: int


def retired(row: GameRow) -> list[RetiredSeed]:
    """The seeds that the game had before its present one, from the first."""
    return convert(json.loads(row.options).get(RETIRED_KEY, []), list[RetiredSeed])


def in_order(row: GameRow) -> list[int]:
    """All the game's seeds, from the one that it began with to the one in use."""
    return [*(int(old.seed) for old in retired(row)), int(row.seed)]


def of_move(row: GameRow, number: int) -> int:
    """The seed that decided the move with this number."""
    return int(next((old.seed for old in retired(row) if number <= old.through), row.seed))


def switch_to(row: GameRow, seed: int) -> None:
    """Retires the seed in use, so that this one decides every move from now on."""
    earlier = [*retired(row), RetiredSeed(row.seed, row.last_move)]
    row.options = json.dumps(json.loads(row.options) | {RETIRED_KEY: to_builtins(earlier)})
    row.seed = str(seed)


def options_without_seeds(row: GameRow) -> str:
    """The row's `options` as another game may inherit them."""
    stored = json.loads(row.options)
    stored.pop(RETIRED_KEY, None)
    return json.dumps(stored)
