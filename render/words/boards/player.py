"""One player's board."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from engine import View
from engine.model.goods import goods
from engine.model.terms import BESIDE_BOARD, TOP_MORALE, WARP_TILES
from engine.rules.actions.supply import supply_water
from engine.rules.anomalies import paradox_limit
from engine.rules.exosuits import slot_is_covered, working_slots
from engine.rules.phases.clean_up import is_cut_short
from engine.rules.phases.scoring import ANOMALY_VP
from engine.rules.phases.setup import ChooseLeader
from render.catalogue import _, ngettext
from render.words.boards.holdings import debts, evacuation_progress, identity, stock_and_workers
from render.words.boards.module import automaton_board, module_lines
from render.words.boards.speech import aloud, described, listing, number, points
from render.words.components import action_text, as_owned, board_text, evacuation_text, leader_text
from render.words.hooks import in_play
from render.words.names import counted, goods_text, name, one_of, spot_name, warp_tile_text


def player_lines(view: View, players: Sequence[str], seat: int) -> list[str]:
    """A Player board as text, or the board that an automaton has in its place."""
    position, player = view.position, view.position.players[seat]
    modules = in_play(view.setup)
    if own_board := automaton_board(view, seat):
        return module_lines(own_board, view, players)
    free_actions = position.abilities(seat).free_actions
    return [
        identity(view, players, seat),
        stock_and_workers(view, seat),
        _("VP tokens: {n}.").format(n=player.stock["vp"]),
        _slots_text(view, seat),
        *_track_lines(view, seat),
        *time_lines(view, seat),
        _("Free Actions unused: {unused}. Used: {used}.").format(
            unused=listing(name(a) for a in free_actions if a not in player.used_free_actions),
            used=listing(map(name, player.used_free_actions)),
        ),
        *spot_lines(view, seat, range(len(player.spots))),
        *_anomaly_lines(view, seat),
        *_printed_action_lines(view, seat),
        *_path_lines(view, seat),
        *(line for words in modules for line in words.player_lines(view, seat)),
    ]


def time_lines(view: View, seat: int) -> list[str]:
    """A player's Focus, Paradoxes, Warp tiles and Breakthroughs."""
    position, player = view.position, view.position.players[seat]
    in_hand = (warp_tile_text(tile) for tile in WARP_TILES if tile not in player.warps)
    return [
        _("Focus on Era {era}. Paradoxes {held} of {limit}.").format(
            era=player.focus, held=player.paradoxes, limit=paradox_limit(position, seat)
        ),
        _("Owes: {tiles}.").format(tiles=debts(player)),
        _("Warp tiles in hand: {tiles}.").format(tiles=listing(in_hand)),
        _("Breakthroughs: {tiles}.").format(tiles=listing(map(name, player.breakthroughs))),
    ]


def _slots_text(view: View, seat: int) -> str:
    position, board = view.position, view.position.board(seat)
    working = working_slots(position, seat)
    prices = Counter(aloud(one_of(map(goods_text, slot.prices))) for slot in working)
    # Translators: {n} Exosuit slots, for a price or at no cost.
    slots = (
        ngettext("{n} for {price}", "{n} for {price} each", n, price=price)
        if price
        else ngettext("{n} free", "{n} free", n)
        for price, n in prices.items()
    )
    parts = [_("Exosuit slots: {slots}.").format(slots="; ".join(slots))]
    if covered := sum(slot_is_covered(position, seat, slot) for slot in board.slots):
        # Translators: {n} Exosuit slots.
        parts.append(_("The Impact has covered {n} more.").format(n=covered))
    elif not position.passives(seat).slots_survive_impact and not is_cut_short(position):
        doomed = sum(slot.lost_at_impact for slot in board.slots)
        # Translators: {n} Exosuit slots.
        parts.append(_("The Impact will cover {n}.").format(n=doomed))
    if on_covered := position.players[seat].on_covered_slots:
        text = _("On covered slots: {exosuits}.")
        parts.append(text.format(exosuits=counted("exosuit", on_covered)))
    if board.water_per_empty_slot:
        parts.append(_("Each empty slot gives {n} Water.").format(n=board.water_per_empty_slot))
    return " ".join(parts)


# Translators: {vp} is such as "3 VP"; {track} and {water} are lists of numbers, one for each step.
def _track_lines(view: View, seat: int) -> list[str]:
    player, board = view.position.players[seat], view.position.board(seat)
    return [
        _("Morale {step} of {top}, worth {vp}. VP by step: {track}. Supply Water: {water}.").format(
            step=player.morale,
            top=TOP_MORALE,
            vp=points(board.morale_vp[player.morale - 1]),
            track=listing(map(number, board.morale_vp)),
            water=listing(map(str, board.supply_water)),
        ),
        _("Time Travel {step} of {top}, worth {vp}. VP by step: {track}.").format(
            step=player.time_travel,
            top=len(board.time_travel_vp) - 1,
            vp=points(board.time_travel_vp[player.time_travel]),
            track=listing(map(number, board.time_travel_vp[1:])),
        ),
    ]


# Translators: What is on a building spot: "Factory spot 2: empty, costs 3 Titanium."
def spot_lines(view: View, seat: int, spots: range) -> list[str]:
    """A line for each of these building spots: what is on it, or what it costs."""
    position, player = view.position, view.position.players[seat]
    lines = []
    for spot in spots:
        tile = player.spots[spot]
        if spot in player.anomalies:
            text = _("Anomaly on {tile}.").format(tile=name(tile)) if tile else _("Anomaly.")
        elif tile is None:
            price = goods_text(position.board(seat).spot_costs[spot])
            text = _("empty, costs {price}.").format(price=price)
        elif player.spots.index(tile) == spot:
            text = described(as_owned(position, seat, position.box.tiles[tile]))
        else:
            text = _("the other half of {tile}.").format(tile=name(tile))
        lines.append(f"{spot_name(spot)}: {text}")
    return lines


def _anomaly_lines(view: View, seat: int) -> list[str]:
    position, player = view.position, view.position.players[seat]
    lines = []
    if beside := player.anomalies.count(BESIDE_BOARD):
        lines.append(
            _("Beside the board: {anomalies}.").format(anomalies=counted("anomalies", beside))
        )
    if player.anomalies:
        lines.append(
            # Translators: {vp} is such as "minus 3 VP"; {action} is the Worker, the price, a colon
            # and the effect.
            _("Each Anomaly is worth {vp}. To seal one, {action}.").format(
                vp=points(ANOMALY_VP + position.passives(seat).vp_per_anomaly),
                action=aloud(action_text(position.box.seal_anomaly)),
            )
        )
    return lines


def _printed_action_lines(view: View, seat: int) -> list[str]:
    position, board = view.position, view.position.board(seat)
    supply = replace(board.supply, pay=goods(water=supply_water(position, seat)))
    # Translators: "It" is the Supply Action; {vp} is such as "2 VP".
    at_top = _("At top Morale it gives {vp} instead.").format(vp=points(board.supply_at_top_vp))
    return [
        f"{name('supply')}. {aloud(action_text(supply))}. {at_top}",
        f"{name('force_workers')}. {action_text(position.box.force_workers)}.",
    ]


def _path_lines(view: View, seat: int) -> list[str]:
    """The Leader and the Evacuation side, or both of each until one is chosen."""
    box, player = view.position.box, view.position.players[seat]
    lines = []
    if ability := board_text(view.position.board(seat)):
        lines.append(_("Side B · {ability}.").format(ability=ability))
    text = (
        _("Leader: {name}. {ability}.")
        if player.leader
        else _("Leader on offer: {name}. {ability}.")
    )
    to_choose = any(isinstance(step, ChooseLeader) for step, _actor in view.position.stack)
    for leader in box.leaders.values():
        if leader.id == player.leader or (to_choose and leader.path == player.path):
            lines.append(text.format(name=name(leader.id), ability=aloud(leader_text(leader))))
    for side in box.evacuations.values():
        if side.path == player.path and player.evacuation in (None, side.id):
            lines.append(
                # Translators: {side} is the condition's name, {progress} such as "2 of 3 Factories,
                # worth 5 VP", {terms} its text.
                _("Evacuation, {side}: {progress}. {terms}.").format(
                    side=name(side.id),
                    progress=evacuation_progress(view, seat),
                    terms=evacuation_text(side),
                )
            )
    return lines
