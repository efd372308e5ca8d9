"""The events that all the automata have, narrated."""

from collections.abc import Callable
from typing import Any

from engine import Event
from engine.modules.automata import events as ev
from render.catalogue import N_, _
from render.words.hooks import Rank
from render.words.names import counted, goods_text, name

# Translators: What a solo opponent did, to follow its name or an earlier deed. Start in lower case.
# The Action that it cannot take was named just before.
_FAILURES: dict[ev.Reason, str] = {
    "no_space": N_("finds no free space"),
    "none_left": N_("finds none left"),
    "at_limit": N_("has its limit of those"),
    "no_past_tile": N_("has no Warp tile in the past"),
    "no_anomaly": N_("has no Anomaly"),
    "cannot_pay": N_("cannot pay for that"),
    "before_impact": N_("builds none before the Impact"),
    "no_breakthrough": N_("has no Breakthrough to spend"),
    "track_full": N_("is at the end of its Time Travel track"),
    "no_experiment": N_("finds no Experiment to take or to mark"),
    "no_worker": N_("can neither go to the World Council nor give up a Worker"),
    "after_impact": N_("gets none after the Impact"),
}


# Translators: What a solo opponent did, to follow its name or an earlier deed. Start in lower case.
# {token} is a number.
def _rolled(event: ev.BotRolled) -> str:
    return _("rolls {token}: {action}").format(token=event.token, action=name(event.action))


# Translators: What a solo opponent did, to follow its name or an earlier deed. Start in lower case.
def _token_moved(event: ev.BotTokenMoved) -> str:
    if event.pushed:
        text = _("three tokens meet, so token {token} goes on to {action}")
    else:
        text = _("token {token} moves on to {action}")
    return text.format(token=event.token, action=name(event.action))


# Translators: What a solo opponent did, to follow its name or an earlier deed. Start in lower case.
# {tiles} is an amount: "2 Warp tiles".
def _warped(event: ev.BotWarped) -> str:
    if event.tiles < event.rolled:
        text = _("rolls {rolled} for its Warp, but has {tiles} left to place")
    elif event.tiles:
        text = _("rolls {rolled} for its Warp and places {tiles}")
    else:
        text = _("rolls {rolled} for its Warp and places no tile")
    return text.format(rolled=event.rolled, tiles=counted("warp_tiles", event.tiles))


# Translators: What a solo opponent did, to follow its name or an earlier deed. Start in lower case.
def _tile_removed(event: ev.BotTileRemoved) -> str:
    if event.time_travel is None:
        return _("takes back a Warp tile from Era {era}").format(era=event.era)
    text = _("takes back a Warp tile from Era {era} (Time Travel step {step})")
    return text.format(era=event.era, step=event.time_travel)


# Translators: What a solo opponent did, to follow its name or an earlier deed. Start in lower case.
def _cashed_set(event: ev.BotCashedSet) -> str:
    return _("trades in {goods} for {vp} VP").format(goods=goods_text(event.goods), vp=event.vp)


# Translators: What a solo opponent did, to follow its name or an earlier deed. Start in lower case.
# {anomalies} is an amount.
def _anomalies(event: ev.BotAnomalies) -> str:
    if event.change > 0:
        text = _("now has {anomalies}")
    elif event.change < 0:
        text = _("removes an Anomaly and has {anomalies} left")
    else:
        text = _("is spared it, since it already has {anomalies}")
    return text.format(anomalies=counted("anomalies", event.held))


def opens_a_line(event: Event) -> bool:
    return isinstance(event, ev.BotRolled | ev.BotWarped)


def rank(event: Event) -> Rank | None:
    match event:
        case ev.BotAnomalies():
            return Rank.ESSENTIAL
        case ev.BotCashedSet() | ev.BotTileRemoved():
            return Rank.NOTABLE
        case _:
            return None


DEEDS: dict[type[Event], Callable[[Any], str]] = {
    ev.BotRolled: _rolled,
    ev.BotFailed: lambda event: _(_FAILURES[event.why]),
    ev.BotTokenMoved: _token_moved,
    ev.BotWarped: _warped,
    ev.BotTileRemoved: _tile_removed,
    ev.BotCashedSet: _cashed_set,
    ev.BotAnomalies: _anomalies,
}
