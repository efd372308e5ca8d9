"""A battle's report in words."""

from engine.voidfall.best_play import Blow, Step
from engine.voidfall.changes import Change
from engine.voidfall.combat import Ending
from engine.voidfall.disputes import Reading
from engine.voidfall.forces import (
    DEFENDER,
    IMPROVED,
    INVADER,
    ROLES,
    TECHNOLOGIES,
    TOKENS_IN_A_SECTOR,
    Battle,
)
from engine.voidfall.report import Report
from render.catalogue import N_, _, ngettext
from render.words.voidfall.names import amount, fleet_text, role_name, side_text, technology

# Translators: Voidfall: the other reading of a disputed rule. A comma and a result follow.
_READINGS = {
    Reading.LATE_BONUS: N_("If the slower side counts its bonus damage after its losses"),
    Reading.CHOSEN_SALVO: N_("If the invader picks the Salvo for the Destroyers' damage"),
    Reading.ABSORB_AT_ONCE: N_("If Dreadnoughts and Carriers spend all their absorption at once"),
    Reading.EACH_TOKEN: N_("If Shields, Targeting and Torpedoes count for each Corvette token"),
    Reading.EACH_DESTROYER: N_("If every improved Destroyer deals Approach damage"),
    Reading.SENTRIES_FIRE: N_("If improved Targeting lets Sentries fire on their own"),
    Reading.DEFENDER_PICKS_FIRST: N_("If the defender picks first when both lose cubes at once"),
}
_VERDICTS = {
    "invader": N_("The invader wins"),
    "defender": N_("The defender holds"),
    "tie": N_("Both fleets are lost"),
}
_FIRST = N_("invader first"), N_("defender first")


def verdict(ending: Ending) -> str:
    return _(_VERDICTS[ending.winner])


def left_text(ending: Ending) -> str:
    if not any(ending.left):
        return _("No cube is left.")
    return _("Left: {fleet}.").format(fleet=fleet_text(ending.left))


def side_lines(battle: Battle) -> list[str]:
    """Both sides, as they were understood."""
    lines = [
        f"**{role_name(role)}**: {side_text(battle[role], invades=role == INVADER)}"
        for role in ROLES
    ]
    defender = battle.defender
    if not defender.voidborn and defender.tokens > TOKENS_IN_A_SECTOR:
        line = _("-# ⚠️ The defender needs {tokens} fleet tokens. A sector keeps 2 after a turn.")
        lines.append(line.format(tokens=defender.tokens))
    return lines


def step_name(step: Step) -> str:
    return _("Salvo {number}").format(number=step.number) if step.number else _("Approach")


def losses_text(blow: Blow) -> str:
    return ", ".join(f"−{amount(kind, cubes)}" for kind, cubes in blow.lost.by_type().items())


def absorbed_text(blow: Blow) -> str:
    return _("absorbs {damage}").format(damage=blow.absorbed) if blow.absorbed else ""


def step_lines(report: Report) -> list[str]:
    """Each step with the Fleet Power after it, and below it what each side gives up."""
    lines = []
    for step in report.steps:
        heading = f"**{step_name(step)}** → {step.power[INVADER]} : {step.power[DEFENDER]}"
        if step.number:
            heading += f" · {_('both at once') if step.first is None else _(_FIRST[step.first])}"
        blows = (
            f"{role_name(blow.target)}: {', '.join(filter(None, _effects(blow)))}"
            for blow in step.blows
        )
        lines += [heading, f"-# {' · '.join(blows) or _('no damage')}"]
    return lines


def _effects(blow: Blow) -> tuple[str, str]:
    # Missiles can hit a sector that has no cube to lose.
    return absorbed_text(blow), losses_text(blow) or ("" if blow.absorbed else _("no damage"))


def doubt_lines(report: Report) -> list[str]:
    """What worse play could change, and what the other readings would."""
    high, low = report.endings[0], report.endings[-1]
    if high.margin == low.margin:
        lines = [_("No other choice of losses changes the winner, or how many cubes are left.")]
    elif high.winner == low.winner:
        fewest, most = sorted((sum(high.left), sum(low.left)))
        line = _(
            "Worse play by either side cannot change the winner, "
            "who keeps {fewest} to {most} cubes."
        )
        lines = [line.format(fewest=fewest, most=most)]
    else:
        line = _(
            "⚠️ **The choice of losses decides it.** At one extreme, {high}; at the other, {low}."
        )
        lines = [line.format(high=_outcome(high), low=_outcome(low))]
    for reading, ending in report.otherwise.items():
        mark = "⚠️ " if ending.winner != report.ending.winner else ""
        line = _("Disputed rule. {reading}, {outcome}.")
        lines.append(mark + line.format(reading=_(_READINGS[reading]), outcome=_outcome(ending)))
    return lines if report.otherwise else [*lines, _("No disputed rule changes the result.")]


def _outcome(ending: Ending) -> str:
    cubes = sum(ending.left)
    if ending.winner == "invader":
        return ngettext("the invader wins with {n} cube", "the invader wins with {n} cubes", cubes)
    if ending.winner == "defender":
        return ngettext(
            "the defender holds with {n} cube", "the defender holds with {n} cubes", cubes
        )
    return _("both fleets are lost")


def aftermath_lines(report: Report) -> list[str]:
    """What a tie, and the Technologies that do not fight, bring afterwards."""
    invader, lines = report.battle.invader, []
    if report.ending.winner == "tie" or (invader.voidborn and report.is_conquest):
        is_voidborn = report.battle.defender.voidborn
        lines.append(
            _("A tie: the sector is not taken.")
            if is_voidborn
            else _("The defender discards a Glory token, and the sector falls to the Voidborn.")
        )
    for role in ROLES:
        if cubes := report.escaped(role):
            line = ngettext(
                "Escape Pods may take {n} lost cube to the Home sector.",
                "Escape Pods may take {n} lost cubes to the Home sector.",
                cubes,
            )
            lines.append(f"{role_name(role)}: {line}")
    if report.is_conquest and invader.combat_replicators:
        lines.append(_("Combat Replicators give 1 Bounty, and the installations may stay."))
    if report.replicates:
        lines.append(_("They also deploy 1 cube in the sector, which makes a win of a tie."))
    if invader.salvage_scanner and report.battle.defender.voidborn:
        lines.append(_("The Salvage Scanner adds a Reclaim token to the sector beforehand."))
    elif invader.salvage_scanner == IMPROVED:
        lines.append(_("If the sector is Corrupted, the Salvage Scanner adds a Reclaim token."))
    if report.is_conquest and invader.salvage_scanner == IMPROVED:
        lines.append(_("After the win, it removes the sector's Corruption."))
    return lines


def change_text(change: Change, role: int) -> str:
    """A change to a side, such as "+2 Corvettes" or "improved Shields"."""
    if change.field in TECHNOLOGIES:
        return technology(change.field, change.battle[role].number(change.field))
    return f"{'+' if change.by > 0 else '−'}{amount(change.field, abs(change.by))}"
