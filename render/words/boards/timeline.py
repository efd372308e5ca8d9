"""The Timeline: Superprojects, Warp tiles and Focus, Era by Era."""

from collections.abc import Sequence

from engine import View
from engine.forecasts.ledger import next_rolls
from engine.model.terms import ERAS
from render.catalogue import _
from render.words.boards.holdings import owed_to
from render.words.boards.position import endgame_lines, impact_text
from render.words.boards.speech import aloud, described, fitted
from render.words.components import breakthrough_price
from render.words.hooks import in_play
from render.words.names import all_of, goods_text


def timeline_lines(view: View, players: Sequence[str]) -> list[str]:
    return fitted(_timeline, view, players)


def _timeline(view: View, players: Sequence[str]) -> list[str]:
    return [*era_lines(view, players), *endgame_lines(view, players, with_counts=True)]


def era_lines(view: View, players: Sequence[str]) -> list[str]:
    """Each Era's Superproject, Warp tiles, Paradox rolls and Focus markers."""
    state = view.position.state
    # An automaton owes nothing and has no Focus.
    seated = [(players[seat], state.players[seat]) for seat in sorted(view.position.choosers())]
    rolls = next_rolls(view.position)
    lines = []
    for era in range(1, ERAS + 1):
        lines.append(_("Era {era}: {tile}").format(era=era, tile=_project(view, era, players)))
        facts = [
            _("{who} owes {tiles}.").format(who=who, tiles=owed)
            for who, player in seated
            if (owed := owed_to(player, era))
        ]
        facts += filter(None, (words.era_text(view, era) for words in in_play(view.setup)))
        if rolling := all_of(players[seat] for seat, eras in rolls.items() if era in eras):
            facts.append(_("Next Paradox roll: {who}.").format(who=rolling))
        if focused := all_of(who for who, player in seated if player.focus == era):
            # Translators: An Era is; {who} is one player or several.
            facts.append(_("In the Focus of {who}.").format(who=focused))
        if facts:
            lines.append(" ".join(facts))
        if era == state.impact_after_era:
            lines.append(impact_text(view))
    return lines


# Translators: What follows "Era 3:". {tile} is a Superproject with its whole text, ending in a full
# stop.
def _project(view: View, era: int, players: Sequence[str]) -> str:
    state = view.position.state
    if era > len(state.superprojects):
        return _("face down.")
    tile = view.position.box.superprojects[state.superprojects[era - 1]]
    if (builder := state.builder_of(tile.id)) is not None:
        return _("{tile} Built by {who}.").format(tile=described(tile), who=players[builder])
    return _("{tile} Costs {price}, with {breakthroughs}.").format(
        tile=described(tile),
        price=goods_text(tile.cost),
        breakthroughs=aloud(breakthrough_price(tile)),
    )
