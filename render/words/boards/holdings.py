"""Facts about one player that several boards state."""

from collections import Counter
from collections.abc import Sequence

from engine import View
from engine.model.goods import bundle
from engine.model.measures import measure
from engine.model.state import Player
from engine.model.terms import WARP_TILES, WORKERS, Row, Worker
from engine.rules.actions.evacuate import evacuation_vp, meets_condition
from render.catalogue import _
from render.words.boards.speech import points
from render.words.hooks import in_play
from render.words.names import all_of, counted, goods_text, name, warp_tile_text


def identity(view: View, players: Sequence[str], seat: int) -> str:
    """A player's name, Path, Leader and score, in a line."""
    player = view.position.players[seat]
    path = None if seat in view.position.box.automata else player.path
    notes = [name(thing) for thing in (path, player.leader) if thing]
    if seat == view.position.state.first_player:
        notes.append(_("First Player"))
    # Translators: The player has passed for this Era.
    if player.passed:
        notes.append(_("passed"))
    listed = ", ".join(note for note in notes if note != players[seat])
    # Translators: {notes} are the Path, the Leader and so on; {vp} is such as "12 VP".
    text = _("{who} ({notes}): {vp}.") if listed else _("{who}: {vp}.")
    return text.format(who=players[seat], notes=listed, vp=points(view.scores()[seat].total))


def holdings_text(player: Player) -> str:
    """What a player can spend now, in a line."""
    stock = bundle({**player.stock, "vp": 0, "exosuit": player.exosuits})
    # Translators: Two lists of amounts: goods, and Active Workers.
    return _("{stock}. Active: {workers}").format(
        stock=goods_text(stock), workers=_workers(player.active)
    )


def module_summaries(view: View, seat: int) -> list[str]:
    """What each module in play has to say about a seat, in a sentence or two."""
    return [text for words in in_play(view.setup) if (text := words.summary(view, seat))]


def automaton_summary(view: View, seat: int) -> list[str]:
    """What an automaton holds: in its module's words, or else as for a player."""
    return module_summaries(view, seat) or [stock_and_workers(view, seat)]


def _workers(column: dict[Worker, int]) -> str:
    return goods_text(bundle(column)) if any(column.values()) else _("nobody")


def stock_and_workers(view: View, seat: int) -> str:
    """A player's goods, and their Active, Tired and busy Workers."""
    player = view.position.players[seat]
    busy = (
        # Translators: Busy Workers: "Scientist on Mine (Gold)".
        _("{workers} on {space}").format(workers=workers_at(view, seat, space), space=name(space))
        for space in dict.fromkeys(placed.space for placed in player.busy)
    )
    # Translators: {holdings} is the stock and the Active Workers; the others are lists of Workers.
    return _("{holdings}. Tired: {tired}. Busy: {busy}.").format(
        holdings=holdings_text(player),
        tired=_workers(player.tired),
        busy="; ".join(busy) or _("nobody"),
    )


def workers_at(view: View, seat: int, space: str) -> str:
    """The player's Workers on a space, and Exosuits without one; empty if there are none."""
    box, busy = view.position.box, view.position.players[seat].busy
    # All of an automaton's are empty, and the position does not say which are drones.
    empty = "exosuit" if seat in box.automata else box.drone or "exosuit"
    pieces = Counter(placed.worker or empty for placed in busy if placed.space == space)
    if pieces.total() == 1:
        [piece] = pieces
        return name(piece)
    return ", ".join(counted(piece, pieces[piece]) for piece in (*WORKERS, empty) if pieces[piece])


def owed_to(player: Player, era: int) -> str:
    """The player's Warp tiles on one Era, as a list; empty if there are none."""
    return all_of(warp_tile_text(tile) for tile in WARP_TILES if player.warps.get(tile) == era)


def debts(player: Player) -> str:
    """The player's Warp tiles, Era by Era."""
    return "; ".join(
        # Translators: A debt: "Owes: Gold and 2 Water to Era 1".
        _("{tiles} to Era {era}").format(tiles=owed_to(player, era), era=era)
        for era in sorted(set(player.warps.values()))
    ) or _("nothing")


# Translators: A player's Evacuation, after a colon. {held} is a bare number, {needed} an amount: "2
# of 3 Factories".
def evacuation_progress(view: View, seat: int) -> str:
    """How near a player is to their Evacuation condition, and what it would pay."""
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


def next_price(view: View, seat: int, row: Row) -> str:
    """What the player's next building of a type costs, before discounts."""
    spot = view.position.abilities(seat).next_spots.get(row)
    costs = view.position.board(seat).spot_costs
    return _("no free spot") if spot is None else goods_text(costs[spot])
