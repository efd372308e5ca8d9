"""The scores at the end of an Era, a moment that falls inside a move and so has no snapshot."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import takewhile

from engine.events import Event, PhaseBegan
from engine.game import Game
from engine.model.luck import ChanceReached, NoLuck, ScriptedLuck, T
from engine.records.record import Move, outcomes_in


def _begins_era(event: Event) -> bool:
    return isinstance(event, PhaseBegan) and event.phase == "preparation"


class _ThisEraOnly(ScriptedLuck):
    """The luck that some moves had before the next Era began. Its first draw stops the game."""

    def __init__(self, moves: Sequence[Move]) -> None:
        events = (event for move in moves for event in move.events)
        super().__init__(outcomes_in(takewhile(lambda event: not _begins_era(event), events)))

    def draw(self, deck: str, items: Sequence[T]) -> T:
        if not self._outcomes.get(deck):
            raise ChanceReached(deck)
        return super().draw(deck, items)


def totals_at_era_end(snapshot: bytes, moves: Sequence[Move]) -> list[int]:
    """Each seat's total, had the game ended with the Era that `snapshot` is in.

    `moves` lead from that snapshot into the next Era.
    """
    game = Game.load(snapshot, _ThisEraOnly(moves))
    exosuits: list[int] = []
    try:
        with suppress(ChanceReached):
            for move in moves:
                exosuits = [player.exosuits for player in game.position.players]
                game.apply(move.seat, move.key)
    except ValueError:
        # The rules have been mended since, and these moves no longer follow.
        game = Game.load(snapshot, NoLuck())
    else:
        # A new Era clears unused Exosuits, which at the end would have repaid a Warp tile.
        for player, unused in zip(game.position.players, exosuits, strict=True):
            player.exosuits = unused
    return [score.total for score in game.scores()]
