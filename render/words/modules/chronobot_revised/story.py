"""How the revised Chronobot's Era ends, narrated."""

from collections.abc import Sequence
from itertools import takewhile

from engine import events as ev
from engine.model.box import Box
from engine.modules.automata.events import BotRolled, BotTileRemoved, BotTokenMoved
from engine.modules.automata.terms import RIVAL, SEAT
from render.catalogue import _
from render.words.modules.automata import reasons
from render.words.names import name


def carries_on(event: ev.Event, cause: ev.Event | None) -> bool:
    """Its pass stays with the Time Travel that closes its Era."""
    is_travel = isinstance(cause, BotTileRemoved) and cause.time_travel is not None
    return is_travel and event == ev.Passed(SEAT)


# Translators: What the Chronobot did, to follow its name or an earlier deed. Start in lower case.
# {deed} is another such message.
def retell(event: ev.SeatEvent, earlier: Sequence[ev.Event], box: Box) -> str:
    told, last = reasons.retell(event, earlier, box), earlier[-1] if earlier else None
    match event:
        case BotTileRemoved(time_travel=int()) if not isinstance(last, BotRolled):
            return _("has no Exosuit left, so it ends with a Time Travel: {deed}").format(deed=told)
        case BotTokenMoved(token=token) if _skips_reboot(event, last):
            text = _("token {token} skips it, to {action}")
            return text.format(token=token, action=name(event.action))
        case ev.Passed(seat=seat) if seat == SEAT and not carries_on(event, last):
            return _pass_text(earlier)
        case _:
            return told


def _skips_reboot(event: BotTokenMoved, last: ev.Event | None) -> bool:
    return isinstance(last, BotTokenMoved) and (last.token, last.action) == (event.token, "reboot")


# Translators: What the Chronobot did, to follow its name or an earlier deed. Start in lower case.
def _pass_text(earlier: Sequence[ev.Event]) -> str:
    """Why it passed. Empty if the events do not show what the player did last."""
    this_phase = takewhile(lambda event: not isinstance(event, ev.PhaseBegan), reversed(earlier))
    theirs = [one for one in this_phase if isinstance(one, ev.SeatEvent) and one.seat == RIVAL]
    if any(isinstance(one, ev.Passed) for one in theirs):
        return _("passes too")
    return _("has no Exosuit left, and passes") if theirs else ""
