"""Every board as text: the same facts as the pictures. `players` are written as given."""

from collections.abc import Sequence

from engine import View
from engine.actions.anomalies import paradox_limit
from engine.actions.evacuate import evacuation_vp, meets_condition
from engine.actions.placement import main_board_actions
from engine.actions.supply import supply_water
from engine.exosuits import working_slots
from engine.goods import bundle
from engine.measures import measure
from engine.phases.scoring import CATEGORIES
from engine.state import Player
from engine.terms import BESIDE_BOARD, ERAS, WARP_TILES, Worker
from render.words.catalogue import _
from render.words.components import (
    action_text,
    board_text,
    breakthrough_price,
    evacuation_text,
    leader_text,
    tile_text,
)
from render.words.names import SCORE_CATEGORIES, counted, goods_text, name, one_of, spot_name
from render.words.pools import mine_pool_text, recruit_pool_text
from render.words.story import warp_tile_text


def _listed(parts: Sequence[str]) -> str:
    return ", ".join(parts) or _("none")


def _workers(column: dict[Worker, int]) -> str:
    return goods_text(bundle(column)) if any(column.values()) else _("nobody")


def holdings_text(player: Player) -> str:
    """What a player can spend now, in a line."""
    stock = bundle({**player.stock, "vp": 0, "exosuit": player.exosuits})
    return _("{stock}. Active: {workers}").format(
        stock=goods_text(stock), workers=_workers(player.active)
    )


def table_lines(view: View, players: Sequence[str]) -> list[str]:
    state = view.position.state
    lines = []
    for seat in state.turn_order():
        player = state.players[seat]
        notes = [name(player.path)]
        notes += [_("First Player")] if seat == state.first_player else []
        notes += [_("passed")] if player.passed else []
        lines.append(f"{players[seat]} ({', '.join(notes)}): {holdings_text(player)}")
    return [*lines, *main_board_lines(view, players)]


def main_board_lines(view: View, players: Sequence[str]) -> list[str]:
    state = view.position.state
    lines = []
    for space, action in main_board_actions(view.position).items():
        there = [
            f"{players[seat]} ({name(placed.worker)})"
            for seat, player in enumerate(state.players)
            for placed in player.busy
            if placed.space == space
        ]
        if space in state.collapsed:
            text = _("collapsed")
        elif view.position.box.spaces[space].pool or not there:
            text = action_text(action)
        else:
            text = _("taken by {who}").format(who=there[0])
        lines.append(f"{name(space)} · {text}")
    return [
        *lines,
        _("Recruit pool: {pool}").format(pool=recruit_pool_text(state)),
        _("Mine pool: {pool}").format(pool=mine_pool_text(state)),
    ]


def offer_lines(view: View) -> list[str]:
    box = view.position.box
    return [
        f"{name(tile)} · {counted('vp', box.tiles[tile].vp)} · {tile_text(box.tiles[tile])}"
        for stacks in view.position.state.stacks.values()
        for tile in stacks.on_offer()
    ]


def timeline_lines(view: View, players: Sequence[str]) -> list[str]:
    state = view.position.state
    lines = []
    for era in range(1, ERAS + 1):
        lines.append(_("Era {era}: {tile}").format(era=era, tile=_project(view, era, players)))
        for who, player in zip(players, state.players, strict=True):
            owed = [warp_tile_text(tile) for tile in WARP_TILES if player.warps.get(tile) == era]
            if owed:
                lines.append("↳ " + _("{who} owes {tiles}").format(who=who, tiles=_listed(owed)))
        if era == state.impact_after_era:
            lines.append(_("The Impact"))
    cards = _listed([name(card) for card in state.endgame_cards])
    return [*lines, _("Endgame cards: {cards}.").format(cards=cards)]


def _project(view: View, era: int, players: Sequence[str]) -> str:
    state = view.position.state
    if era > len(state.superprojects):
        return _("face down")
    tile = view.position.box.superprojects[state.superprojects[era - 1]]
    if (builder := state.builder_of(tile.id)) is not None:
        return _("{tile}, built by {who}").format(tile=name(tile.id), who=players[builder])
    price = f"{goods_text(tile.cost)} + {breakthrough_price(tile)}"
    return f"{name(tile.id)} · {counted('vp', tile.vp)} · {price} · {tile_text(tile)}"


def player_lines(view: View, players: Sequence[str], seat: int) -> list[str]:
    position = view.position
    player, board = position.players[seat], position.board(seat)
    busy = [f"{name(placed.worker)} ({name(placed.space)})" for placed in player.busy]
    slots = [one_of(map(goods_text, s.prices)) or _("free") for s in working_slots(position, seat)]
    owed = [
        _("{tile} to Era {era}").format(tile=warp_tile_text(tile), era=era)
        for tile, era in player.warps.items()
    ]
    unused = position.abilities(seat).free_actions.keys() - set(player.used_free_actions)
    return [
        f"{players[seat]} · {name(player.path)} · {counted('vp', view.scores()[seat].total)}",
        holdings_text(player),
        _("Tired: {tired}. Busy: {busy}").format(tired=_workers(player.tired), busy=_listed(busy)),
        _("Exosuit slots: {slots}").format(slots=_listed(slots)),
        _("Morale {step} of 7 ({vp} VP). Supply costs {water} Water").format(
            step=player.morale,
            vp=board.morale_vp[player.morale - 1],
            water=supply_water(position, seat),
        ),
        _("Time Travel {steps} ({vp} VP). Focus on Era {era}. Paradoxes {held} of {limit}").format(
            steps=player.time_travel,
            vp=board.time_travel_vp[player.time_travel],
            era=player.focus,
            held=player.paradoxes,
            limit=paradox_limit(position, seat),
        ),
        _("Owes: {tiles}").format(tiles=_listed(owed)),
        _("Breakthroughs: {tiles}").format(tiles=_listed([name(b) for b in player.breakthroughs])),
        _("Unused Free Actions: {actions}").format(actions=_listed(sorted(map(name, unused)))),
        *_path_lines(view, seat),
        *_spot_lines(view, seat),
    ]


def _path_lines(view: View, seat: int) -> list[str]:
    position = view.position
    player = position.players[seat]
    lines = []
    if ability := board_text(position.board(seat)):
        lines.append(_("Side B · {ability}").format(ability=ability))
    if player.leader:
        lines.append(f"{name(player.leader)} · {leader_text(position.box.leaders[player.leader])}")
    if player.evacuation:
        side = position.box.evacuations[player.evacuation]
        if seat in position.state.evacuated:
            progress = _("Evacuated")
        elif meets_condition(position, seat):
            progress = _("Met, and worth {vp} VP today").format(vp=evacuation_vp(position, seat))
        else:
            has = measure(position.box, player, side.needs[0])
            progress = _("{has} of {needs} so far").format(has=has, needs=side.needs[1])
        lines.append(f"{name(side.id)} · {evacuation_text(side)}. {progress}")
    return lines


def _spot_lines(view: View, seat: int) -> list[str]:
    position = view.position
    player = position.players[seat]
    lines = [
        f"{name(tile)} · {tile_text(position.box.tiles[tile])}"
        for tile in dict.fromkeys(player.spots)
        if tile
    ]
    for spot in player.anomalies:
        covered = None if spot == BESIDE_BOARD else player.spots[spot]
        where = name(covered) if covered else spot_name(spot)
        lines.append(_("Anomaly on {spot}").format(spot=where))
    for row, spot in position.abilities(seat).next_spots.items():
        price = goods_text(position.board(seat).spot_costs[spot])
        lines.append(_("Next {row}: {price}").format(row=name(row), price=price))
    return lines


def score_lines(view: View, players: Sequence[str]) -> list[str]:
    scores = view.scores()
    ranked = sorted(enumerate(scores), key=lambda it: (it[1].total, it[1].tie_break), reverse=True)
    lines = []
    for seat, score in ranked:
        points = {category: getattr(score, category) for category in CATEGORIES}
        parts = [f"{_(SCORE_CATEGORIES[category])} {vp}" for category, vp in points.items() if vp]
        lines.append(f"{players[seat]} {counted('vp', score.total)}: {_listed(parts)}")
    return lines


def era_score_lines(by_era: Sequence[Sequence[int]], players: Sequence[str]) -> list[str]:
    """The score chart. `by_era[i][seat]` is a seat's total at the end of Era i + 1."""
    lines = []
    for who, totals in zip(players, zip(*by_era, strict=True), strict=False):
        steps = [
            _("{vp} VP after Era {era}").format(vp=vp, era=era) for era, vp in enumerate(totals, 1)
        ]
        lines.append(_("{who}: {scores}.").format(who=who, scores=_listed(steps)))
    return lines
