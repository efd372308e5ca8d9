"""The ledger: a player's debts, Power Plants, Paradox odds and Evacuation."""

from collections.abc import Sequence
from itertools import groupby

from engine import View
from engine.forecasts import ledger
from engine.forecasts.ledger import Debt, Rift, Route
from engine.model.measures import measure
from engine.model.terms import ERAS, Obstacle
from engine.rules.actions.evacuate import (
    LAST_EVACUEE_PENALTY,
    MAX_EVACUATION_VP,
    evacuation_of,
    evacuation_vp,
    meets_condition,
)
from engine.rules.anomalies import paradox_limit
from engine.rules.phases.clean_up import is_cut_short
from engine.rules.phases.scoring import UNPAID_WARP_VP
from render.catalogue import N_, _, ngettext
from render.words.boards.holdings import automaton_summary
from render.words.boards.module import module_board_name
from render.words.hooks import first_text, in_play
from render.words.names import all_of, counted, goods_text, name, warp_tile_text
from render.words.odds import odds_text

# Translators: "It" is a Power Plant.
_OBSTACLES: dict[Obstacle | None, str] = {
    "occupied": N_("It is occupied this Era."),
    "used": N_("It is used up this Era."),
    "wrong_worker": N_("No Active Worker suits it."),
    "cannot_pay": N_("You cannot pay for it."),
}


def ledger_lines(view: View, players: Sequence[str], seat: int) -> list[str]:
    """The ledger under its headings. `players` are written as given."""
    modules = in_play(view.setup)
    if seat in view.position.box.automata:
        return automaton_summary(view, seat)
    sections = {
        _("Warp tiles owed"): _debt_lines(view, seat),
        # Translators: A heading: the Power Plants that can reach the player's debts.
        _("Ways back"): _rift_lines(view, seat),
        _("Next Paradox phase"): _paradox_lines(view, players, seat),
        name("evacuation"): _evacuation_lines(view, seat),
        **{module_board_name(words.key): words.ledger_lines(view, seat) for words in modules},
    }
    return [line for title, lines in sections.items() if lines for line in (f"**{title}**", *lines)]


# Translators: Era numbers: "Eras 1 and 3". Stands for {eras} in the other messages of this file.
def _eras(eras: Sequence[int]) -> str:
    if len(eras) > 2 and eras[-1] - eras[0] == len(eras) - 1:
        return _("Eras {first} to {last}").format(first=eras[0], last=eras[-1])
    numbers = [str(era) for era in eras]
    return ngettext("Era {eras}", "Eras {eras}", len(numbers), eras=all_of(numbers))


def _debt_lines(view: View, seat: int) -> list[str]:
    debts = ledger.debts(view.position, seat)
    if not debts:
        return [_("You owe nothing.")]
    lines = [
        _("Era {era}: {tiles}.").format(era=era, tiles=", ".join(_debt(view, d) for d in owed))
        for era, owed in groupby(debts, key=lambda debt: debt.era)
    ]
    lost = -view.scores()[seat].warp_tiles
    if view.over:
        return [*lines, _("Left unpaid, which cost you {lost} VP.").format(lost=lost)]
    text = _("A tile unpaid at the end costs {each} VP. If that were now, you would lose {lost}.")
    return [*lines, text.format(each=-UNPAID_WARP_VP, lost=lost)]


# Translators: {tile} is what a Warp tile owes: "Gold".
def _debt(view: View, debt: Debt) -> str:
    tile = warp_tile_text(debt.tile)
    if view.over:
        return tile
    if debt.repayable:
        return _("{tile} (can repay now)").format(tile=tile)
    text = _("{tile} (you have it)") if debt.held else _("{tile} (you lack it)")
    return text.format(tile=tile)


def _rift_lines(view: View, seat: int) -> list[str]:
    position = view.position
    if view.over or not position.players[seat].warps:
        return []
    rifts = ledger.rifts(position, seat)
    if not rifts:
        return [_("You have no Power Plant.")]
    lines = [_rift_text(view, seat, rift) for rift in rifts]
    if bonus := position.passives(seat).range_bonus:
        lines.append(
            _("Your Labs add {n} to a Power Plant's range, included above.").format(n=bonus)
        )
    if not ledger.has_turns_left(position, seat):
        lines.append(_("You have no more turns this Era."))
    elif any(rift.obstacle == "no_worker" for rift in rifts):
        lines.append(_("You have no Active Worker."))
    return lines


# Translators: {tile} is a Power Plant; {eras} is such as "Eras 1 to 3", perhaps with a price.
def _rift_text(view: View, seat: int, rift: Rift) -> str:
    """Which of the player's debts a Power Plant reaches, now and in the next Era."""
    tile = name(rift.tile)
    if rift.covered:
        return _("{tile} is covered by an Anomaly.").format(tile=tile)
    owed = set(view.position.players[seat].warps.values())
    now = {era: route for era, route in rift.now.items() if era in owed}
    later = [era for era in rift.next_era if era in owed]
    if now:
        reached = all_of(
            _route_text(rift, route, [era for era in now if now[era] == route])
            for route in dict.fromkeys(now.values())
        )
        parts = [_("{tile} reaches {eras}.").format(tile=tile, eras=reached)]
    else:
        parts = [_("{tile} reaches no debt now.").format(tile=tile)]
    # That it is taken is always worth saying, any other obstacle only if it reaches a debt.
    if rift.obstacle in ("occupied", "used") or (now and rift.obstacle in _OBSTACLES):
        parts.append(_(_OBSTACLES[rift.obstacle]))
    if later:
        parts.append(_("Next Era: {eras}.").format(eras=_eras(later)))
    elif now and ledger.has_next_era(view.position):
        parts.append(_("Next Era: none."))
    return " ".join(parts)


def _route_text(rift: Rift, route: Route, eras: list[int]) -> str:
    text = _eras(eras)
    if route.via != rift.tile:
        # Translators: Those Eras are reached by copying the building {tile}: "Era 2 as Power Plant
        # 105".
        text = _("{eras} as {tile}").format(eras=text, tile=name(route.via))
    if route.price:
        # Translators: "Era 2 for 1 Water".
        text = _("{eras} for {price}").format(eras=text, price=goods_text(route.price))
    return text


# Translators: Under the heading "Next Paradox phase".
def _paradox_lines(view: View, players: Sequence[str], seat: int) -> list[str]:
    position, state = view.position, view.position.state
    if view.over:
        return [_("There is none: the game is over.")]
    if view.era == ERAS or is_cut_short(position):
        return [_("There is none: this is the last Era.")]
    if not ledger.has_next_era(position):
        return [_("There is none: the Capital falls this Era, which ends the game.")]
    lines = [
        # Translators: {who} is one player; {eras} is such as "Eras 1 and 3".
        _("{who} rolls for {eras}.").format(who=players[roller], eras=_eras(eras))
        for roller, eras in ledger.next_rolls(position).items()
    ]
    if not lines:
        lines.append(_("Nobody rolls, as the Timeline lies."))
    if state.setup.fixed_paradox:
        lines.append(_("Every roll counts as 1."))
    lines.append(
        # Translators: {held} is such as "2 Paradoxes"; {limit} is a bare number of them.
        _("You hold {held}, and {limit} bring an Anomaly. Your chance of one: **{odds}**.").format(
            held=counted("paradox", position.players[seat].paradoxes),
            limit=paradox_limit(position, seat),
            odds=odds_text(ledger.anomaly_chance(position, seat)),
        )
    )
    if state.phase not in ("action_rounds", "clean_up"):
        lines.append(_("This Era's Warp is still to come, and may change that."))
    elif state.after_impact and state.phase == "action_rounds":
        lines.append(_("Nobody rolls if the Capital falls first."))
    return lines


# Translators: "It" is the Evacuation.
def _evacuation_lines(view: View, seat: int) -> list[str]:
    position, state = view.position, view.position.state
    if seat in state.evacuated:
        return [_("You have evacuated.")]
    if view.over:
        return [_("You did not evacuate.")]
    unsettled = first_text(words.evacuation_text(view) for words in in_play(view.setup))
    if unsettled and is_cut_short(position):
        return [unsettled]
    if position.players[seat].evacuation is None:
        return [_("Your condition is not chosen yet.")]
    lines = [_condition_text(view, seat), _worth_text(view, seat)]
    if unsettled:
        lines.append(unsettled)
    elif not state.after_impact:
        text = _("It opens after the Impact, which ends Era {era}.")
        lines.append(text.format(era=state.impact_after_era))
    elif position.box.automata:
        # An automaton never goes, so nobody is the last.
        lines.append(_("It is open."))
    elif len(state.evacuated) == len(state.players) - 1:
        text = _("It is open. You would be the last to go, so that is after a penalty of {n} VP.")
        lines.append(text.format(n=LAST_EVACUEE_PENALTY))
    else:
        text = _("It is open. If all others go before you, it pays {n} VP less.")
        lines.append(text.format(n=LAST_EVACUEE_PENALTY))
    return lines


# Translators: {side} is an Evacuation condition's name, {condition} an amount ("3 Factories"),
# {held} a bare number.
def _condition_text(view: View, seat: int) -> str:
    position = view.position
    side = evacuation_of(position, seat)
    held = measure(position.box, position.players[seat], side.needs[0])
    if held >= side.needs[1]:
        text = _("{side} needs {condition}, and you have {held}: met.")
    elif meets_condition(position, seat):
        text = _("{side} needs {condition}, and you have {held}, but that is waived.")
    else:
        text = _("{side} needs {condition}, and you have {held}: not met.")
    return text.format(side=name(side.id), condition=counted(*side.needs), held=held)


# Translators: "It" is the Evacuation. {set} is such as "1 Engineer and 1 Titanium"; the rest are
# numbers.
def _worth_text(view: View, seat: int) -> str:
    side, vp = evacuation_of(view.position, seat), evacuation_vp(view.position, seat)
    if vp == MAX_EVACUATION_VP:
        return _("Today it would pay **{vp} VP**, the most that it can.").format(vp=vp)
    return _("Today it would pay **{vp} VP** ({base}, plus {more} per {set}).").format(
        vp=vp, base=side.vp, more=side.set_vp, set=all_of(counted(*part) for part in side.set_of)
    )
