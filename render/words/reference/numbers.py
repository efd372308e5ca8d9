"""The printed numbers behind a term. They depend on the box: its side, modules and corrections."""

from collections.abc import Iterable

from engine.model.goods import goods
from engine.model.kinds import Board, FreeAction
from engine.model.terms import COLUMNS, ROWS, Row
from render.catalogue import _
from render.words.kit.topic import Scope
from render.words.names import goods_text, name, one_of
from render.words.odds import unsigned


def number_lines(key: str, scope: Scope) -> list[str]:
    """The base game's numbers behind the term with this key. Most terms have none."""
    lines = []
    if scope.board:
        lines += _on_the_board(key, scope.board)
    if lines and scope.view is None:
        lines.append(_("These are side A's. Each Path's entry has its side B."))
    if key in ("construct", "recruit", "research", "council"):
        lines += _space_lines(key, scope)
    if key == "paradox" and scope.view and scope.view.setup.fixed_paradox:
        lines.append(_("Every roll counts as 1."))
    elif key == "paradox":
        lines.append(die_text(scope.box.dice.paradox))
    return lines


def board_lines(board: Board) -> list[str]:
    """All the numbers on a Player board."""
    keys = ("power_up", "morale", "supply", "time_travel", *ROWS)
    return [line for key in keys for line in _on_the_board(key, board)]


def track_text(values: Iterable[int]) -> str:
    return " · ".join(map(unsigned, values))


def die_text(faces: Iterable[int]) -> str:
    return _("The die shows {faces}.").format(faces=track_text(faces))


def _on_the_board(key: str, board: Board) -> list[str]:
    match key:
        case "power_up" | "exosuit":
            prices = (one_of(map(goods_text, slot.prices)) or "0" for slot in board.slots)
            return [
                _("Exosuit slot prices: {prices}.").format(prices=" · ".join(prices)),
                _("An empty slot gives {goods}.").format(
                    goods=goods_text(goods(water=board.water_per_empty_slot))
                ),
            ]
        case "morale" | "force_workers":
            text = _("VP by Morale step: {track}. You start on step {step}.")
            return [text.format(track=track_text(board.morale_vp), step=board.morale_start)]
        case "supply":
            text = _("Water for Supply by Morale step: {track}. At the top it gives {vp} VP.")
            lines = [text.format(track=track_text(board.supply_water), vp=board.supply_at_top_vp)]
            if isinstance(board.supply, FreeAction):
                return [*lines, _("Supply is a Free Action on this board.")]
            if board.supply.motivated:
                return [*lines, _("Supply takes a Worker, and keeps an Administrator Motivated.")]
            return [*lines, _("Supply takes a Worker, and keeps nobody Motivated.")]
        case "time_travel":
            text = _("VP by Time Travel step: {track}.")
            return [text.format(track=track_text(board.time_travel_vp[1:]))]
    return [_spot_line(row, board) for row in ROWS if key in (row, "building")]


def _spot_line(row: Row, board: Board) -> str:
    first = ROWS.index(row) * COLUMNS
    prices = " · ".join(map(goods_text, board.spot_costs[first : first + COLUMNS]))
    return _("{row}, spot by spot: {prices}.").format(row=name(row), prices=prices)


def _space_lines(group: str, scope: Scope) -> list[str]:
    tiles = scope.view.position.state.capital_tiles if scope.view else ()
    actions = scope.box.main_board_actions(tiles)
    lines = [
        _("{space} costs {price}.").format(space=name(key), price=goods_text(actions[key].pay))
        for key, space in scope.box.spaces.items()
        if space.group == group
    ]
    if scope.view is None and group != "council":
        lines.append(_("The third space is there only with four players."))
    return lines
