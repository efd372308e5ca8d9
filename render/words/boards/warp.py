"""What a Warp pick depends on: what to borrow for, how to pay it back, and who would roll."""

from collections.abc import Sequence

from engine import View
from engine.model.terms import COLUMNS, ROWS
from render.catalogue import _
from render.words.boards.holdings import next_price, stock_and_workers
from render.words.boards.player import spot_lines, time_lines
from render.words.boards.speech import fitted
from render.words.boards.timeline import era_lines
from render.words.names import name


def warp_lines(view: View, players: Sequence[str], seat: int) -> list[str]:
    if seat in view.position.box.automata:
        return fitted(era_lines, view, players)
    prices = "; ".join(f"{name(row)}, {next_price(view, seat, row)}" for row in ROWS)
    own = [
        stock_and_workers(view, seat),
        *time_lines(view, seat),
        *spot_lines(view, seat, range(COLUMNS)),
        _("Next building: {prices}.").format(prices=prices),
    ]
    return fitted(lambda view, names: [*own, *era_lines(view, names)], view, players)
