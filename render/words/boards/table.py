"""The whole table in brief."""

from collections.abc import Sequence

from engine import View
from engine.rules.actions.placement import occupied_hexes
from engine.rules.anomalies import paradox_limit
from render.catalogue import _
from render.words.boards.holdings import (
    automaton_summary,
    debts,
    evacuation_progress,
    identity,
    module_summaries,
    stock_and_workers,
)
from render.words.boards.position import endgame_lines, impact_text, pool_lines
from render.words.boards.speech import aloud, fitted, listing
from render.words.names import counted, name
from render.words.variants import variants_text


def table_lines(view: View, players: Sequence[str]) -> list[str]:
    """All that changes in play. What the components do is left to the other boards, for room."""
    return fitted(_table, view, players)


def _table(view: View, players: Sequence[str]) -> list[str]:
    state, spaces = view.position.state, view.position.box.spaces
    lines = [impact_text(view)]
    for seat in state.turn_order():
        if seat in view.position.box.automata:
            parts = automaton_summary(view, seat)
        else:
            parts = [_summary(view, seat), *module_summaries(view, seat)]
        lines += [identity(view, players, seat), " ".join(parts)]
    taken = (space for space in occupied_hexes(view.position) if not spaces[space].pool)
    closed = {*state.collapsed, *taken, *(s.id for s in spaces.values() if s.owner_card)}
    if not state.after_impact:
        closed.add("evacuation")
    projects = (
        _("Era {era}, {tile}").format(era=era, tile=name(tile))
        for era, tile in enumerate(state.superprojects, 1)
        if state.builder_of(tile) is None
    )
    offer = (name(tile) for stacks in state.stacks.values() for tile in stacks.on_offer())
    lines += [
        # Translators: The spaces that are not occupied.
        _("Open: {spaces}.").format(spaces=listing(name(s) for s in spaces if s not in closed)),
        *pool_lines(view),
        _("Buildings on offer: {tiles}.").format(tiles=listing(offer)),
        _("Superprojects to build: {tiles}.").format(tiles="; ".join(projects) or _("none")),
        *endgame_lines(view, players, with_counts=False),
    ]
    if variants := variants_text(view.setup):
        lines.append(aloud(variants) + ".")
    return lines


# Translators: {holdings} is whole sentences. {morale}, {held} and {focus} are bare numbers; the
# next are amounts: "1 of 3 Paradoxes".
def _summary(view: View, seat: int) -> str:
    player = view.position.players[seat]
    return _(
        "{holdings} Morale {morale}, {travels}, {held} of {paradoxes}, "
        "{anomalies}, {breakthroughs}. Focus on Era {focus}. Owes: {owed}. Evacuation: {progress}."
    ).format(
        holdings=stock_and_workers(view, seat),
        morale=player.morale,
        travels=counted("time_travel", player.time_travel),
        held=player.paradoxes,
        paradoxes=counted("paradox", paradox_limit(view.position, seat)),
        anomalies=counted("anomalies", len(player.anomalies)),
        breakthroughs=counted("breakthroughs", len(player.breakthroughs)),
        focus=player.focus,
        owed=debts(player),
        progress=evacuation_progress(view, seat),
    )
