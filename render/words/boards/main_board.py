"""The Main board: its spaces, who is on them and what they do."""

from collections.abc import Sequence
from itertools import groupby

from engine import View
from engine.rules.actions.evacuate import LAST_EVACUEE_PENALTY
from engine.rules.actions.placement import main_board_actions, occupied_hexes
from engine.rules.actions.recruit import RECRUIT_BONUSES
from engine.rules.phases.clean_up import is_cut_short
from render.catalogue import N_, _
from render.words.boards.holdings import evacuation_progress, workers_at
from render.words.boards.position import impact_text, pool_lines
from render.words.boards.speech import aloud, fitted
from render.words.components import action_text
from render.words.hooks import in_play
from render.words.names import all_of, goods_text, name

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


def main_board_lines(view: View, players: Sequence[str]) -> list[str]:
    return fitted(_main_board, view, players)


def _main_board(view: View, players: Sequence[str]) -> list[str]:
    bonuses = all_of(
        # Translators: What recruiting brings: "2 Water with each Scientist".
        _("{bonus} with each {worker}").format(bonus=goods_text(bonus), worker=name(worker))
        for worker, bonus in RECRUIT_BONUSES.items()
    )
    lines = [impact_text(view), *pool_lines(view)]
    box = view.position.box
    # A player's own spaces are on their module's board.
    shared = (space for space in box.spaces.values() if not space.owner_card)
    for group, spaces in groupby(shared, key=lambda space: space.group):
        lines += [_space_text(view, players, space.id) for space in spaces]
        if group in _ACTION_NOTES:
            lines.append(_(_ACTION_NOTES[group]).format(bonuses=bonuses))
    penalty = _("The last player to evacuate gets {n} VP less.").format(n=LAST_EVACUEE_PENALTY)
    return [
        *lines,
        *(line for words in in_play(view.setup) for line in words.main_lines(view)),
        *(
            f"{who}: {evacuation_progress(view, seat)}."
            for seat, who in enumerate(players)
            if seat not in box.automata
        ),
        *([] if box.automata else [penalty]),
    ]


# Translators: The state of a space: "Construct #1: open". {who} is such as "Ann (Scientist)".
def _space_text(view: View, players: Sequence[str], space: str) -> str:
    position, state = view.position, view.position.state
    if space in state.collapsed:
        return _("{space}: collapsed.").format(space=name(space))
    if space == "evacuation" and not state.after_impact:
        status = _("closed") if is_cut_short(position) else _("closed until the Impact")
    elif space not in occupied_hexes(position):
        status = _("open")
    else:
        text = _("open, used by {who}") if position.box.spaces[space].pool else _("taken by {who}")
        status = text.format(who=_occupants(view, players, space))
    if space in dict(state.capital_tiles):
        status = _("{status}, with a Collapsing Capital tile").format(status=status)
    return f"{name(space)}: {status}. {aloud(action_text(main_board_actions(position)[space]))}."


def _occupants(view: View, players: Sequence[str], space: str) -> str:
    return all_of(
        f"{players[seat]} ({workers})"
        for seat in view.position.state.turn_order()
        if (workers := workers_at(view, seat, space))
    )
