"""How a topic stands in one game, and for the asker. It reads only the asker's own view."""

from engine import View
from engine.model.measures import measure
from engine.model.terms import ASSETS, ROWS, WORKERS
from engine.rules.actions.evacuate import evacuation_vp, meets_condition
from engine.rules.actions.supply import supply_water
from engine.rules.actions.time_travel import SetFocus
from engine.rules.anomalies import paradox_limit
from render.catalogue import _
from render.words.kit.topic import Topic
from render.words.names import all_of, counted, goods_text, name
from render.words.odds import unsigned
from render.words.pools import mine_pool_text, recruit_pool_text
from render.words.variants import variants_text

# By term: what to count of the asker's.
_COUNTS: dict[str, str] = {
    **{good: good for good in (*ASSETS, *WORKERS) if good != "vp"},
    "worker": "workers",
    "anomaly": "anomalies",
    "breakthrough": "breakthroughs",
}


def standing_lines(topic: Topic, view: View) -> list[str]:
    """How the topic stands on the table, and then for the view's seat while it plays."""
    lines = _on_the_table(topic.key, view) + topic.on_the_table(view)
    if view.seat is not None and not view.over:
        lines += _for_the_asker(topic.key, view, view.seat) + topic.for_the_asker(view, view.seat)
    return lines


def impact_lines(view: View) -> list[str]:
    state = view.position.state
    if state.after_impact:
        return [_("The Impact has struck.")]
    return [_("The Impact tile lies after Era {era}.").format(era=state.impact_after_era)]


def focus_lines(view: View, seat: int) -> list[str]:
    return [_("Your Focus is on Era {era}.").format(era=view.position.players[seat].focus)]


def _on_the_table(key: str, view: View) -> list[str]:
    state, box = view.position.state, view.position.box
    for player in state.players:
        if key in (*player.spots, *player.cards, player.leader, player.evacuation):
            return [_("Owner: {path}.").format(path=name(player.path))]
    if key in box.buildings:
        offered = key in state.stacks[box.buildings[key].row].on_offer()
        return [
            _("This building is on offer now.")
            if offered
            else _("This building is not on offer now.")
        ]
    if key in box.superprojects:
        if key not in state.superprojects:
            return [_("This Superproject has not been revealed.")]
        return [
            _("This Superproject lies in Era {era}.").format(era=state.superprojects.index(key) + 1)
        ]
    if key in box.endgame_cards and state.endgame_cards:
        return [
            _("This card is in play.")
            if key in state.endgame_cards
            else _("This card is not in play.")
        ]
    for space, tile in state.capital_tiles:
        if tile == key:
            gone = space in state.collapsed
            return [
                _("This tile has collapsed.")
                if gone
                else _("This tile is on {space}.").format(space=name(space))
            ]
    match key:
        case "endgame" if state.endgame_cards:
            return [_("In play: {cards}.").format(cards=all_of(map(name, state.endgame_cards)))]
        case "impact":
            return impact_lines(view)
        case "mine" | "recruit" if state.phase != "setup":
            pool = mine_pool_text(state) if key == "mine" else recruit_pool_text(state)
            return [_("The pool holds {goods}.").format(goods=pool)]
        case "first_player":
            return [
                _("{path} is First Player.").format(
                    path=name(state.players[state.first_player].path)
                )
            ]
        case "variants" if variants := variants_text(view.setup):
            return [variants]
    return []


def _for_the_asker(key: str, view: View, seat: int) -> list[str]:
    position = view.position
    box, player, board = position.box, position.players[seat], position.board(seat)
    if key in _COUNTS:
        held = counted(_COUNTS[key], measure(box, player, _COUNTS[key]))
        return [_("You have {goods}.").format(goods=held)]
    if key in position.state.endgame_cards:
        count = measure(box, player, box.endgame_cards[key].most)
        return [_("Your count is {n}.").format(n=count)]
    if key in box.buildings or key in ROWS:
        return _building_lines(key, view, seat)
    match key:
        case "supply":
            price = counted("water", supply_water(position, seat))
            return [_("Supply costs you {price} now.").format(price=price)]
        case "morale" | "force_workers":
            return [_step_line(player.morale, board.morale_vp[player.morale - 1])]
        case "time_travel":
            return [_step_line(player.time_travel, board.time_travel_vp[player.time_travel])]
        case "focus" | "superproject":
            return focus_lines(view, seat)
        case "range":
            own = dict.fromkeys(tile for tile in player.spots if tile)
            ranges = [line for tile in own for line in _range_lines(tile, view, seat)]
            return ranges or [_("You have no tile with a fixed range.")]
        case "paradox":
            text = _("You hold {held}, and {limit} bring an Anomaly.")
            limit = paradox_limit(position, seat)
            return [text.format(held=counted("paradox", player.paradoxes), limit=limit)]
        case "warp" | "retrieve":
            owed = _("You owe {tiles}.").format(tiles=all_of(map(name, player.warps)))
            return [owed if player.warps else _("You owe nothing.")]
    if player.evacuation and key in ("evacuation", player.evacuation):
        if seat in position.state.evacuated:
            return [_("You have evacuated.")]
        text = (
            _("You meet your condition, {side}. Today it is worth {vp} VP.")
            if meets_condition(position, seat)
            else _("You do not meet your condition, {side}. Today it would be worth {vp} VP.")
        )
        return [text.format(side=name(player.evacuation), vp=evacuation_vp(position, seat))]
    return []


def _step_line(step: int, vp: int) -> str:
    return _("You are on step {step}, which shows {vp} VP.").format(step=step, vp=unsigned(vp))


def _range_lines(tile: str, view: View, seat: int) -> list[str]:
    action = view.position.box.tiles[tile].action
    if not action or not isinstance(trip := action.effects[0], SetFocus):
        return []
    reach = trip.range
    if trip.power_plant:
        reach += view.position.passives(seat).range_bonus
    return [_("For you, {tile} has range {n}.").format(tile=name(tile), n=reach)]


def _building_lines(key: str, view: View, seat: int) -> list[str]:
    """For a building or a type of building: its range, and the seat's price for one."""
    position = view.position
    building = position.box.buildings.get(key)
    lines = []
    if building:
        lines += _range_lines(key, view, seat)
        if any(key in player.spots for player in position.players):
            return lines
    row = building.row if building else next(row for row in ROWS if row == key)
    spot = position.abilities(seat).next_spots.get(row)
    if spot is None:
        return [*lines, _("Your row for this type is full.")]
    price = goods_text(position.board(seat).spot_costs[spot])
    text = _("Your next building of this type costs {price}, before discounts.")
    return [*lines, text.format(price=price)]
