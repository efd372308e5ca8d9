"""A Skirmish in words."""

from engine.voidfall.forces import BASIC, IMPROVED, Side
from engine.voidfall.report import Report
from engine.voidfall.skirmish import Skirmish
from render.catalogue import N_, _
from render.words.voidfall.battle import (
    aftermath_lines,
    doubt_lines,
    left_text,
    side_lines,
    verdict,
)

# Translators: Voidfall: the parts of a sum. {n} is a number with its sign.
_PARTS = {
    "corruption": N_("Corruption {n}"),
    "cycle": N_("Cycle {n}"),
    "crisis": N_("Crisis row {n}"),
    "war_card": N_("War card {n}"),
    "shiveus": N_("House Shiveus {n}"),
    "event": N_("Event {n}"),
}


def strength_lines(skirmish: Skirmish) -> list[str]:
    """The Voidborn's strength, and what it is the sum of."""
    parts = [
        _(_PARTS[key]).format(n=f"{count:+}".replace("-", "−"))
        for key, count in skirmish.parts.items()
        if count or key == "corruption"
    ]
    heading = _("**Skirmish: the Voidborn's strength is {strength}**")
    return [heading.format(strength=skirmish.strength), f"-# {', '.join(parts)}"]


def unfought_lines(skirmish: Skirmish, defender: Side | None) -> list[str]:
    """Why the defence succeeds without a fight. Empty if there is one."""
    if not skirmish.strength:
        return [_("**The defence succeeds** without a fight."), *_reward(skirmish)]
    if defender and skirmish.in_evaluation and defender.autonomous_drones == IMPROVED:
        line = _("**The sector holds**: improved Autonomous Drones win it without a fight.")
        return [line, *_reward(skirmish)]
    return []


def fought_lines(skirmish: Skirmish, report: Report) -> list[str]:
    """Whether the sector holds, with best play."""
    _voidborn, *sector = side_lines(report.battle)
    if report.ending.winner == "defender":
        lines = [f"{_('**The sector holds.**')} {left_text(report.ending)}", *_reward(skirmish)]
    else:
        lines = [f"{_('**The sector falls.**')} {verdict(report.ending)}."]
    lines += aftermath_lines(report)
    if skirmish.in_evaluation and report.battle.defender.autonomous_drones == BASIC:
        lines.append(_("With Autonomous Drones, returning a Trade token wins it without a fight."))
    return [*sector, "", *lines, *doubt_lines(report)]


def _reward(skirmish: Skirmish) -> list[str]:
    return [_("House Shiveus gains 2 Influence.")] if skirmish.is_shiveus else []
