"""Why the revised Chronobot or the Chronossus chose as it did, told with the deed."""

from collections.abc import Sequence

from engine import events as ev
from engine.model.box import Box
from engine.modules.automata.events import BotFailed, BotRolled, BotTileRemoved
from engine.modules.automata.terms import SEAT
from render.catalogue import _
from render.words.names import all_of, counted, goods_text, name
from render.words.story.deeds import deed_text


def _rolled_action(earlier: Sequence[ev.Event]) -> str:
    """The Action that it rolled, if it has at most sent an Exosuit there since."""
    for event in reversed(earlier):
        if isinstance(event, BotRolled):
            return event.action
        if not isinstance(event, ev.SentOut | ev.BecameFirstPlayer):
            break
    return ""


# Translators: What a solo opponent did, to follow its name or an earlier deed. Start in lower case.
# {deed} is another such message, as in "gains 2 Gold"; {vp} is such as "3 VP".
def retell(event: ev.SeatEvent, earlier: Sequence[ev.Event], box: Box) -> str:
    """Its deed with the rule that decided it. Empty where it had no choice."""
    if event.seat != SEAT:
        return ""
    action = _rolled_action(earlier)
    match event:
        case ev.Built(tile=tile):
            text = _("builds {tile} ({vp}, the most on offer)")
            return text.format(tile=name(tile), vp=counted("vp", box.tiles[tile].vp))
        case ev.BreakthroughsSpent(breakthroughs=tiles):
            text = _("spends {tiles} (of the shape it has most of)")
            return text.format(tiles=all_of(map(name, tiles)))
        case ev.Gained(goods=goods) if action == "mine":
            text = _("mines {goods} (what it lacks comes first, then the rarest)")
            return text.format(goods=goods_text(goods))
        case ev.Gained() if action == "recruit":
            text = _("{deed} (a type that it lacks comes first)")
        case ev.DieRolled() if action == "genius_or_research":
            text = _("{deed} (the pool has no Genius)")
        case ev.SentOut(space=space) if action and _is_fallback(action, space, box):
            text = _("{deed} (the Action's own spaces are full)")
        case ev.Paid():
            text = _("{deed} (what it has most of)")
        case BotTileRemoved(era=era, time_travel=int(step)):
            text = _(
                "takes back a Warp tile from Era {era}, the oldest where it has most "
                "(Time Travel step {step})"
            )
            return text.format(era=era, step=step)
        case BotFailed():
            text = _("{deed}: a Failed Action")
        case _:
            return ""
    return text.format(deed=deed_text(event))


def _is_fallback(action: str, space: str, box: Box) -> bool:
    """Whether it took a Capital Action at the World Council, or on a space of its own."""
    is_capital = action.startswith(("construct", "recruit", "research", "genius"))
    return is_capital and box.spaces[space].group not in box.capital_spaces
