"""Every board as text: the same facts as the pictures, in words that can be read aloud.

`players` are written as given.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby

from msgspec.structs import replace

from engine import View
from engine.actions.anomalies import paradox_limit
from engine.actions.evacuate import LAST_EVACUEE_PENALTY, evacuation_vp, meets_condition
from engine.actions.placement import main_board_actions, occupied_hexes
from engine.actions.recruit import RECRUIT_BONUSES
from engine.actions.supply import supply_water
from engine.components.kinds import Tile
from engine.exosuits import slot_is_covered, working_slots
from engine.goods import bundle, goods
from engine.ledger import next_rolls
from engine.measures import measure
from engine.phases.scoring import ANOMALY_VP, CATEGORIES, ENDGAME_CARD_VP
from engine.state import Player
from engine.terms import BESIDE_BOARD, ERAS, ROWS, TOP_MORALE, WARP_TILES, Row, Worker
from render.words.catalogue import N_, _, ngettext
from render.words.components import (
    action_text,
    board_text,
    breakthrough_price,
    evacuation_text,
    leader_text,
    tile_text,
)
from render.words.names import (
    SCORE_CATEGORIES,
    all_of,
    counted,
    goods_text,
    name,
    one_of,
    spot_name,
)
from render.words.pools import mine_pool_text, recruit_pool_text
from render.words.story import warp_tile_text
from render.words.variants import variants_text

TEXT_LIMIT = 4000

_SYMBOLS = {
    "T/U/G": N_("Titanium, Uranium or Gold"),
    " + ": N_(" and "),
    " → ": N_(" spent for: "),
    " ↔ ": N_(" to or from "),
    " · ": N_(", "),
}

_ACTION_NOTES = {
    "construct": N_(
        "Construct builds a building, or the Superproject in Focus. "
        "An Engineer pays 1 Titanium less."
    ),
    "recruit": N_(
        "Recruit bonuses: {bonuses}. A Genius brings any one, and an Engineer cannot recruit it."
    ),
    "research": N_("Research sets one die and rolls the other for a Breakthrough."),
}


def _aloud(text: str) -> str:
    """Spells out the shorthand of component texts. Never give it a player's name."""
    for symbol, words in _SYMBOLS.items():
        text = text.replace(symbol, _(words))
    # A screen reader takes 1/2/3 for a date.
    return re.sub(r"\d+(/\d+)+", lambda found: one_of(found[0].split("/")), text)


def _number(n: int) -> str:
    return _("minus {n}").format(n=-n) if n < 0 else str(n)


def _vp(n: int) -> str:
    return _("minus {vp}").format(vp=counted("vp", -n)) if n < 0 else counted("vp", n)


def _listed(parts: Iterable[str]) -> str:
    return ", ".join(parts) or _("none")


def _workers(column: dict[Worker, int]) -> str:
    return goods_text(bundle(column)) if any(column.values()) else _("nobody")


def _tile_text(tile: Tile) -> str:
    return f"{name(tile.id)}, {_vp(tile.vp)}. {_aloud(tile_text(tile))}."


def _paths(view: View) -> list[str]:
    return [name(player.path) for player in view.position.players]


def _fitted(
    board: Callable[[View, Sequence[str]], list[str]], view: View, players: Sequence[str]
) -> list[str]:
    """The board with the players' names or, if those make it too long, with their Paths."""
    lines = [_moment(view, players), *board(view, players)]
    if len("\n".join(lines).encode("utf-16-le", "replace")) // 2 < TEXT_LIMIT:
        return lines
    paths = _paths(view)
    key = (
        _("{path} is {who}.").format(path=path, who=who)
        for path, who in zip(paths, players, strict=True)
    )
    return [" ".join(key), _moment(view, paths), *board(view, paths)]


def _moment(view: View, players: Sequence[str]) -> str:
    if view.over:
        winners = all_of(players[seat] for seat in view.winners())
        return _("The game ended in Era {era}, won by {who}.").format(era=view.era, who=winners)
    return _("Era {era}, {phase}, waiting for {who}.").format(
        era=view.era,
        phase=name(view.position.state.phase),
        who=all_of(players[seat] for seat in view.waiting()),
    )


def _impact_text(view: View) -> str:
    state = view.position.state
    if not state.after_impact:
        return _("The Impact comes after Era {era}.").format(era=state.impact_after_era)
    return ngettext(
        "The Impact has happened, and {n} Capital tile is left.",
        "The Impact has happened, and {n} Capital tiles are left.",
        len(state.capital_tiles) - len(state.collapsed),
    )


def holdings_text(player: Player) -> str:
    """What a player can spend now, in a line."""
    stock = bundle({**player.stock, "vp": 0, "exosuit": player.exosuits})
    return _("{stock}. Active: {workers}").format(
        stock=goods_text(stock), workers=_workers(player.active)
    )


def table_lines(view: View, players: Sequence[str]) -> list[str]:
    """What changes in play. What the components do is left to the other boards, for room."""
    return _fitted(_table, view, players)


def _table(view: View, players: Sequence[str]) -> list[str]:
    state, spaces = view.position.state, view.position.box.spaces
    lines = [_impact_text(view)]
    for seat in state.turn_order():
        lines += [_identity(view, players, seat), _summary(view, seat)]
    taken = (space for space in occupied_hexes(view.position) if not spaces[space].pool)
    closed = {*state.collapsed, *taken}
    if not state.after_impact:
        closed.add("evacuation")
    projects = (
        _("Era {era}, {tile}").format(era=era, tile=name(tile))
        for era, tile in enumerate(state.superprojects, 1)
        if state.builder_of(tile) is None
    )
    offer = (name(tile) for stacks in state.stacks.values() for tile in stacks.on_offer())
    variants = _aloud(variants_text(view.setup))
    return [
        *lines,
        _("Open: {spaces}.").format(spaces=_listed(name(s) for s in spaces if s not in closed)),
        *_pool_lines(view),
        _("Buildings on offer: {tiles}.").format(tiles=_listed(offer)),
        _("Superprojects to build: {tiles}.").format(tiles="; ".join(projects) or _("none")),
        *_endgame_lines(view, players, with_counts=False),
        *([variants + "."] if variants else []),
    ]


def _identity(view: View, players: Sequence[str], seat: int) -> str:
    player = view.position.players[seat]
    notes = [name(thing) for thing in (player.path, player.leader) if thing]
    notes += [_("First Player")] if seat == view.position.state.first_player else []
    notes += [_("passed")] if player.passed else []
    return _("{who} ({notes}): {vp}.").format(
        who=players[seat],
        notes=", ".join(note for note in notes if note != players[seat]),
        vp=_vp(view.scores()[seat].total),
    )


def _summary(view: View, seat: int) -> str:
    player = view.position.players[seat]
    return _(
        "{holdings} Morale {morale}, {travels}, {held} of {paradoxes}, "
        "{anomalies}, {breakthroughs}. Focus on Era {focus}. Owes: {owed}. Evacuation: {progress}."
    ).format(
        holdings=_stock_and_workers(player),
        morale=player.morale,
        travels=counted("time_travel", player.time_travel),
        held=player.paradoxes,
        paradoxes=counted("paradox", paradox_limit(view.position, seat)),
        anomalies=counted("anomalies", len(player.anomalies)),
        breakthroughs=counted("breakthroughs", len(player.breakthroughs)),
        focus=player.focus,
        owed=_debts(player),
        progress=_evacuation_progress(view, seat),
    )


def _stock_and_workers(player: Player) -> str:
    busy = (
        _("{workers} on {space}").format(workers=_at(player, space), space=name(space))
        for space in dict.fromkeys(placed.space for placed in player.busy)
    )
    return _("{holdings}. Tired: {tired}. Busy: {busy}.").format(
        holdings=holdings_text(player),
        tired=_workers(player.tired),
        busy="; ".join(busy) or _("nobody"),
    )


def _at(player: Player, space: str) -> str:
    """The player's Workers on a space; empty if there are none."""
    workers = Counter(placed.worker for placed in player.busy if placed.space == space)
    return goods_text(bundle(workers)) if workers.total() > 1 else "".join(map(name, workers))


def _owed(player: Player, era: int) -> str:
    return all_of(warp_tile_text(tile) for tile in WARP_TILES if player.warps.get(tile) == era)


def _debts(player: Player) -> str:
    return "; ".join(
        _("{tiles} to Era {era}").format(tiles=_owed(player, era), era=era)
        for era in sorted(set(player.warps.values()))
    ) or _("nothing")


def _occupants(view: View, players: Sequence[str], space: str) -> str:
    return all_of(
        f"{players[seat]} ({workers})"
        for seat in view.position.state.turn_order()
        if (workers := _at(view.position.players[seat], space))
    )


def _pool_lines(view: View) -> list[str]:
    return [
        _("Recruit pool: {pool}.").format(pool=recruit_pool_text(view.position.state)),
        _("Mine pool: {pool}.").format(pool=mine_pool_text(view.position.state)),
    ]


def _evacuation_progress(view: View, seat: int) -> str:
    position, player = view.position, view.position.players[seat]
    if player.evacuation is None:
        return _("not chosen yet")
    if seat in position.state.evacuated:
        return _("evacuated")
    what, needed = position.box.evacuations[player.evacuation].needs
    held = measure(position.box, player, what)
    if held >= needed:
        text = _("met with {held} of {needed}, worth {vp} VP")
    elif meets_condition(position, seat):
        text = _("condition waived, worth {vp} VP")
    else:
        text = _("{held} of {needed}, worth {vp} VP")
    return text.format(held=held, needed=counted(what, needed), vp=evacuation_vp(position, seat))


def main_board_lines(view: View, players: Sequence[str]) -> list[str]:
    return _fitted(_main_board, view, players)


def _main_board(view: View, players: Sequence[str]) -> list[str]:
    bonuses = all_of(
        _("{bonus} with each {worker}").format(bonus=goods_text(bonus), worker=name(worker))
        for worker, bonus in RECRUIT_BONUSES.items()
    )
    lines = [_impact_text(view), *_pool_lines(view)]
    for group, spaces in groupby(view.position.box.spaces.values(), key=lambda space: space.group):
        lines += [_space_text(view, players, space.id) for space in spaces]
        if group in _ACTION_NOTES:
            lines.append(_(_ACTION_NOTES[group]).format(bonuses=bonuses))
    return [
        *lines,
        *(f"{who}: {_evacuation_progress(view, seat)}." for seat, who in enumerate(players)),
        _("The last player to evacuate gets {n} VP less.").format(n=LAST_EVACUEE_PENALTY),
    ]


def _space_text(view: View, players: Sequence[str], space: str) -> str:
    position, state = view.position, view.position.state
    if space in state.collapsed:
        return _("{space}: collapsed.").format(space=name(space))
    if space == "evacuation" and not state.after_impact:
        status = _("closed until the Impact")
    elif space not in occupied_hexes(position):
        status = _("open")
    else:
        text = _("open, used by {who}") if position.box.spaces[space].pool else _("taken by {who}")
        status = text.format(who=_occupants(view, players, space))
    if space in dict(state.capital_tiles):
        status = _("{status}, with a Collapsing Capital tile").format(status=status)
    return f"{name(space)}: {status}. {_aloud(action_text(main_board_actions(position)[space]))}."


def offer_lines(view: View, players: Sequence[str] = ()) -> list[str]:
    """With no `players`, they go by their Paths."""
    return _fitted(_offer, view, players or _paths(view))


def _offer(view: View, players: Sequence[str]) -> list[str]:
    lines = []
    for row in ROWS:
        stacks, tiles = view.position.state.stacks[row], view.position.box.tiles
        lines.append(f"**{name(row)}**")
        for text, top in (
            (_("Primary stack: {tile}"), stacks.top),
            (_("Secondary stack: {tile}"), stacks.secondary[-1] if stacks.secondary else None),
        ):
            lines.append(text.format(tile=_tile_text(tiles[top]) if top else _("empty.")))
        if below := stacks.secondary[-2::-1]:
            lines.append(_("Under it lies {tile}").format(tile=_tile_text(tiles[below[0]])))
        if below[1:]:
            lines.append(_("Further down: {tiles}.").format(tiles=_listed(below[1:])))
        lines += _price_lines(view, players, row)
    return [*lines, _("Prices are for each player's next free spot, before discounts.")]


def _price_lines(view: View, players: Sequence[str], row: Row) -> list[str]:
    payers: dict[str, list[str]] = {}
    for seat, who in enumerate(players):
        spot = view.position.abilities(seat).next_spots.get(row)
        costs = view.position.board(seat).spot_costs
        price = _("no free spot") if spot is None else goods_text(costs[spot])
        payers.setdefault(price, []).append(who)
    return [
        _("Price for {who}: {price}.").format(who=all_of(who), price=price)
        for price, who in payers.items()
    ]


def timeline_lines(view: View, players: Sequence[str]) -> list[str]:
    return _fitted(_timeline, view, players)


def _timeline(view: View, players: Sequence[str]) -> list[str]:
    state = view.position.state
    seated = list(zip(players, state.players, strict=True))
    rolls = next_rolls(view.position)
    lines = []
    for era in range(1, ERAS + 1):
        lines.append(_("Era {era}: {tile}").format(era=era, tile=_project(view, era, players)))
        facts = [
            _("{who} owes {tiles}.").format(who=who, tiles=owed)
            for who, player in seated
            if (owed := _owed(player, era))
        ]
        if rolling := all_of(players[seat] for seat, eras in rolls.items() if era in eras):
            facts.append(_("Next Paradox roll: {who}.").format(who=rolling))
        if focused := all_of(who for who, player in seated if player.focus == era):
            facts.append(_("In the Focus of {who}.").format(who=focused))
        lines += [" ".join(facts)] if facts else []
        lines += [_impact_text(view)] if era == state.impact_after_era else []
    return [*lines, *_endgame_lines(view, players, with_counts=True)]


def _project(view: View, era: int, players: Sequence[str]) -> str:
    state = view.position.state
    if era > len(state.superprojects):
        return _("face down.")
    tile = view.position.box.superprojects[state.superprojects[era - 1]]
    if (builder := state.builder_of(tile.id)) is not None:
        return _("{tile} Built by {who}.").format(tile=_tile_text(tile), who=players[builder])
    return _("{tile} Costs {price}, with {breakthroughs}.").format(
        tile=_tile_text(tile),
        price=goods_text(tile.cost),
        breakthroughs=_aloud(breakthrough_price(tile)),
    )


def _endgame_lines(view: View, players: Sequence[str], *, with_counts: bool) -> list[str]:
    """The counts are what is held now; the lead is reckoned after untangling, as the score is."""
    position, scores = view.position, view.scores()
    lines = []
    for card in position.state.endgame_cards:
        leaders = [players[s] for s, score in enumerate(scores) if card in score.endgame_cards_won]
        text = (
            _("{card}: all tied.") if len(leaders) == len(players) else _("{card}: led by {who}.")
        )
        parts = [text.format(card=name(card), who=all_of(leaders))]
        if with_counts:
            most = position.box.endgame_cards[card].most
            counts = (
                _("{who} has {n}").format(who=who, n=measure(position.box, player, most))
                for who, player in zip(players, position.players, strict=True)
            )
            parts.append(_listed(counts) + ".")
        lines.append(" ".join(parts))
    title = _("Endgame cards, {vp} each:").format(vp=_vp(ENDGAME_CARD_VP))
    return [title, *lines] if lines else []


def player_lines(view: View, players: Sequence[str], seat: int) -> list[str]:
    position, player = view.position, view.position.players[seat]
    free_actions = position.abilities(seat).free_actions
    in_hand = (warp_tile_text(tile) for tile in WARP_TILES if tile not in player.warps)
    return [
        _identity(view, players, seat),
        _moment(view, players),
        _stock_and_workers(player),
        _("VP tokens: {n}.").format(n=player.stock["vp"]),
        _slots_text(view, seat),
        *_track_lines(view, seat),
        _("Focus on Era {era}. Paradoxes {held} of {limit}.").format(
            era=player.focus, held=player.paradoxes, limit=paradox_limit(position, seat)
        ),
        _("Owes: {tiles}.").format(tiles=_debts(player)),
        _("Warp tiles in hand: {tiles}.").format(tiles=_listed(in_hand)),
        _("Breakthroughs: {tiles}.").format(tiles=_listed(map(name, player.breakthroughs))),
        _("Free Actions unused: {unused}. Used: {used}.").format(
            unused=_listed(name(a) for a in free_actions if a not in player.used_free_actions),
            used=_listed(map(name, player.used_free_actions)),
        ),
        *_spot_lines(view, seat),
        *_printed_action_lines(view, seat),
        *_path_lines(view, seat),
    ]


def _slots_text(view: View, seat: int) -> str:
    position, board = view.position, view.position.board(seat)
    working = working_slots(position, seat)
    prices = Counter(_aloud(one_of(map(goods_text, slot.prices))) for slot in working)
    slots = (
        ngettext("{n} for {price}", "{n} for {price} each", n, price=price)
        if price
        else _("{n} free").format(n=n)
        for price, n in prices.items()
    )
    parts = [_("Exosuit slots: {slots}.").format(slots="; ".join(slots))]
    if covered := sum(slot_is_covered(position, seat, slot) for slot in board.slots):
        parts.append(_("The Impact has covered {n} more.").format(n=covered))
    elif not position.passives(seat).slots_survive_impact:
        doomed = sum(slot.lost_at_impact for slot in board.slots)
        parts.append(_("The Impact will cover {n}.").format(n=doomed))
    if on_covered := position.players[seat].on_covered_slots:
        text = _("On covered slots: {exosuits}.")
        parts.append(text.format(exosuits=counted("exosuit", on_covered)))
    if board.water_per_empty_slot:
        parts.append(_("Each empty slot gives {n} Water.").format(n=board.water_per_empty_slot))
    return " ".join(parts)


def _track_lines(view: View, seat: int) -> list[str]:
    player, board = view.position.players[seat], view.position.board(seat)
    return [
        _("Morale {step} of {top}, worth {vp}. VP by step: {track}. Supply Water: {water}.").format(
            step=player.morale,
            top=TOP_MORALE,
            vp=_vp(board.morale_vp[player.morale - 1]),
            track=_listed(map(_number, board.morale_vp)),
            water=_listed(map(str, board.supply_water)),
        ),
        _("Time Travel {step} of {top}, worth {vp}. VP by step: {track}.").format(
            step=player.time_travel,
            top=len(board.time_travel_vp) - 1,
            vp=_vp(board.time_travel_vp[player.time_travel]),
            track=_listed(map(_number, board.time_travel_vp[1:])),
        ),
    ]


def _spot_lines(view: View, seat: int) -> list[str]:
    position, player = view.position, view.position.players[seat]
    lines = []
    for spot, tile in enumerate(player.spots):
        if spot in player.anomalies:
            text = _("Anomaly on {tile}.").format(tile=name(tile)) if tile else _("Anomaly.")
        elif tile is None:
            price = goods_text(position.board(seat).spot_costs[spot])
            text = _("empty, costs {price}.").format(price=price)
        elif player.spots.index(tile) == spot:
            text = _tile_text(_as_owned(view, seat, position.box.tiles[tile]))
        else:
            text = _("the other half of {tile}.").format(tile=name(tile))
        lines.append(f"{spot_name(spot)}: {text}")
    if beside := player.anomalies.count(BESIDE_BOARD):
        lines.append(_("Beside the board: {n}.").format(n=counted("anomalies", beside)))
    if player.anomalies:
        lines.append(
            _("Each Anomaly is worth {vp}. To seal one, {action}.").format(
                vp=_vp(ANOMALY_VP + position.passives(seat).vp_per_anomaly),
                action=_aloud(action_text(position.box.seal_anomaly)),
            )
        )
    return lines


def _as_owned(view: View, seat: int, tile: Tile) -> Tile:
    """The Action as the owner's board improves it, without a reward that is long since paid."""
    action = view.position.abilities(seat).worker_actions.get(tile.id, tile.action)
    return replace(tile, action=action, when_built=()) if action else tile


def _printed_action_lines(view: View, seat: int) -> list[str]:
    position, board = view.position, view.position.board(seat)
    supply = replace(board.supply, pay=goods(water=supply_water(position, seat)))
    at_top = _("At top Morale it gives {vp} instead.").format(vp=_vp(board.supply_at_top_vp))
    return [
        f"{name('supply')}. {_aloud(action_text(supply))}. {at_top}",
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
    for leader in box.leaders.values():
        if leader.path == player.path and player.leader in (None, leader.id):
            lines.append(text.format(name=name(leader.id), ability=_aloud(leader_text(leader))))
    for side in box.evacuations.values():
        if side.path == player.path and player.evacuation in (None, side.id):
            lines.append(
                _("Evacuation, {side}: {progress}. {terms}.").format(
                    side=name(side.id),
                    progress=_evacuation_progress(view, seat),
                    terms=evacuation_text(side),
                )
            )
    return lines


def score_lines(view: View, players: Sequence[str]) -> list[str]:
    """A line for each player, the leader first."""
    scores = view.scores()
    ranked = sorted(enumerate(scores), key=lambda it: (it[1].total, it[1].tie_break), reverse=True)
    lines = []
    for seat, score in ranked:
        points = {category: getattr(score, category) for category in CATEGORIES}
        listed = _listed(
            f"{_(SCORE_CATEGORIES[k])} {_number(vp)}" for k, vp in points.items() if vp
        )
        parts = [f"{players[seat]} {_vp(score.total)}: {listed}."]
        if cards := all_of(map(name, score.endgame_cards_won)):
            parts.append(
                (_("Won {cards}.") if view.over else _("Would win {cards}.")).format(cards=cards)
            )
        if sum(other.total == score.total for other in scores) > 1:
            water, resources = score.tie_break
            text = _("Tie-break: {water} Water, then {resources} in Resources.")
            parts.append(text.format(water=water, resources=resources))
        lines.append(" ".join(parts))
    return lines


def era_score_lines(by_era: Sequence[Sequence[int]], players: Sequence[str]) -> list[str]:
    """The score chart. `by_era[i][seat]` is a seat's total at the end of Era i + 1."""
    lines = []
    for who, totals in zip(players, zip(*by_era, strict=True), strict=False):
        steps = [
            _("{vp} after Era {era}").format(vp=_vp(vp), era=era)
            for era, vp in enumerate(totals, 1)
        ]
        lines.append(_("{who}: {scores}.").format(who=who, scores=_listed(steps)))
    return lines
