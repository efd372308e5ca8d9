"""The Doomsday board as text, where the Impact is heading, and what an Experiment still takes."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import product

from engine import View
from engine.model.goods import goods, less
from engine.model.position import Position
from engine.model.steps import Actor
from engine.model.terms import ERAS
from engine.modules.doomsday.board import (
    DOOMSDAY,
    TRACKER_OF,
    Tracker,
    has_arrived,
    is_planned,
    track_symbols,
    trackers_are_frozen,
)
from engine.modules.doomsday.experiments import EXPERIMENTS, Experiment, count, experiment
from engine.modules.doomsday.steps import earth_is_saved, impact_after, in_focus
from engine.modules.pieces import can_spare_any_worker
from engine.rules.actions.construct import can_spare_worker
from engine.rules.actions.placement import ready_workers
from engine.rules.holdings import can_pay, water_rebate
from render.catalogue import _, ngettext
from render.words.boards.speech import aloud, listing, number
from render.words.modules.doomsday.experiments import experiment_text, need_text, worker_text
from render.words.names import all_of, counted, name
from render.words.odds import percent_text, signed


def impact_chances(position: Position) -> dict[int, Fraction]:
    """The chance, by Era, that this Clean up's dice leave the Impact at that Era's end."""
    dice, track = DOOMSDAY.numbers(position.box).trajectory_dice, track_symbols(position)
    ways = Counter(impact_after(position, sum(faces) + track) for faces in product(*dice))
    return {era: Fraction(ways[era], ways.total()) for era in sorted(ways)}


def _settled_text(position: Position) -> str:
    """What a tracker at its last step has settled, or nothing if neither is there."""
    if earth_is_saved(position):
        text = _("Earth is saved: the game ends with Era {era}, with no Impact and no Evacuation.")
    elif has_arrived(position, "seal_fate"):
        text = _("Fate is sealed: the Impact comes after Era {era}.")
    else:
        text = ""
    return text.format(era=position.state.era)


# Translators: What the Impact may do: "The Impact at this Clean up: 25% to strike, 75% to stay
# after Era 4."
def forecast_text(position: Position) -> str:
    """What this Era's Clean up will do to the Impact."""
    if settled := _settled_text(position):
        return settled
    state, parts = position.state, []
    for era, chance in impact_chances(position).items():
        if era == state.era:
            text = _("{chance} to strike")
        elif era == state.impact_after_era:
            text = _("{chance} to stay after Era {era}")
        else:
            text = _("{chance} to move to after Era {era}")
        parts.append(text.format(era=era, chance=percent_text(chance)))
    return _("The Impact at this Clean up: {outcomes}.").format(outcomes=", ".join(parts))


def impact_text(view: View) -> str:
    state = view.position.state
    if state.after_impact:
        return ""
    text = _("The Impact lies after Era {era}, and may move at each Clean up.")
    return _settled_text(view.position) or text.format(era=state.impact_after_era)


# Translators: About the Evacuation.
def evacuation_text(view: View) -> str:
    position, state = view.position, view.position.state
    if state.after_impact:
        return ""
    if earth_is_saved(position):
        return _("There will be none, since Earth is saved.")
    sealed = has_arrived(position, "seal_fate")
    era = state.era if sealed else state.impact_after_era
    if era == ERAS:
        return _("It opens after the Impact. If that ends Era {era}, nobody can go.").format(
            era=era
        )
    if sealed:
        return _("It opens after the Impact, which ends Era {era}.").format(era=era)
    text = _("It opens after the Impact, now due to end Era {era}, and never if Earth is saved.")
    return text.format(era=era)


# Translators: An item of {missing} in "You still need {missing}." {held} is a number; the rest are
# amounts.
def lacking(position: Position, seat: int, card: Experiment) -> list[str]:
    """What a player still lacks for an Experiment, item by item; empty if they could claim it."""
    player, missing = position.players[seat], []
    for what, needed in card.needs:
        held = count(position, Actor(seat, placed=False), what)
        if held < needed:
            # With no Exosuit at all, there is not even the one to send.
            shown = held if what == "morale_vp" else max(0, held)
            text = _("{need} (you have {held})")
            missing.append(text.format(need=need_text(what, needed), held=number(shown)))
    price = less(card.pay, goods(water=water_rebate(position, seat)))
    text = _("{goods} to pay")
    missing += [text.format(goods=counted(*part)) for part in price if not can_pay(player, (part,))]
    if card.worker:
        # The Worker that is sent cannot also be the price.
        senders = ready_workers(position, seat)
        if player.drones or not senders:
            senders = [Actor(seat)]
        can_spare = (
            can_spare_any_worker(player, sender)
            if card.worker == "any"
            else can_spare_worker(player, sender, card.worker)
            for sender in senders
        )
        if not any(can_spare):
            missing.append(_("{worker} to spare").format(worker=worker_text(card.worker)))
    return missing


def _described(view: View, card: str) -> str:
    return f"{name(card)}. {aloud(experiment_text(experiment(view.position, card)))}."


def era_text(view: View, era: int) -> str:
    laid = DOOMSDAY.state(view.position).experiments
    if era <= len(laid) and (card := laid[era - 1]):
        return _("Experiment: {card}.").format(card=name(card))
    return ""


def _claimed(view: View, seat: int) -> list[str]:
    return [card for card in view.position.players[seat].cards if card in EXPERIMENTS]


def summary(view: View, seat: int) -> str:
    return counted("experiments", len(_claimed(view, seat))) + "."


def player_lines(view: View, seat: int) -> list[str]:
    own = TRACKER_OF[view.position.players[seat].path]
    # Translators: The player is one who moves that tracker, "Save Earth" or "Seal Fate".
    text = _("Moves {tracker}. Experiments claimed: {n}.")
    return [text.format(tracker=name(own), n=len(_claimed(view, seat)))]


# Translators: {tracker} is "Save Earth" or "Seal Fate". {symbols} and {track} are lists of numbers.
def _tracker_lines(view: View, players: Sequence[str], tracker: Tracker) -> list[str]:
    numbers, board = DOOMSDAY.numbers(view.position.box), DOOMSDAY.state(view.position)
    symbols = numbers.symbols(tracker)
    return [
        _("{tracker} is on step {step} of {last}. By step it adds to the dice: {symbols}.").format(
            tracker=name(tracker),
            step=board.steps(tracker),
            last=len(symbols),
            symbols=aloud(listing(map(signed, symbols))),
        ),
        *(
            _("It is the tracker of {who}. VP by step: {track}.").format(
                who=who, track=listing(map(str, numbers.vp_for(player.path)))
            )
            for who, player in zip(players, view.position.players, strict=True)
            if player.path in TRACKER_OF and TRACKER_OF[player.path] == tracker
        ),
    ]


def _trajectory_lines(view: View) -> list[str]:
    position = view.position
    if position.state.after_impact:
        return [_("The Impact has happened. The trackers no longer move.")]
    if trackers_are_frozen(position):
        return [impact_text(view), _("The trackers no longer move.")]
    # Translators: {symbols} is a signed number. The Impact comes later or earlier.
    text = _("The trackers add {symbols} to the dice. Above 0 is later, below 0 is earlier.")
    return [
        impact_text(view),
        aloud(text.format(symbols=signed(track_symbols(position)))),
        forecast_text(position),
    ]


def lines(view: View, players: Sequence[str]) -> list[str]:
    board = DOOMSDAY.state(view.position)
    laid = [_described(view, card) if card else _("no Experiment.") for card in board.experiments]
    laid += [_("face down.")] * (ERAS - len(laid))
    next_up = []
    if board.next_up:
        next_up.append(
            _("Next from the stack: {card}").format(card=_described(view, board.next_up))
        )
    claimed = (
        _("{who} has {n}").format(who=who, n=len(_claimed(view, seat)))
        for seat, who in enumerate(players)
    )
    return [
        *_trajectory_lines(view),
        *_tracker_lines(view, players, "save_earth"),
        *_tracker_lines(view, players, "seal_fate"),
        _("Save Earth's last step ends the game that Era. Seal Fate's brings the Impact that Era."),
        *(_("Era {era}: {tile}").format(era=era, tile=text) for era, text in enumerate(laid, 1)),
        *next_up,
        _("Experiments claimed: {counts}.").format(counts=listing(claimed)),
    ]


def _card_names(cards: Sequence[str]) -> str:
    return ", ".join(sorted(map(name, cards))) + "."


def deck_lines(view: View) -> list[str]:
    board, found = DOOMSDAY.state(view.position), []
    # The other Level 1 cards went back into the box unseen.
    if face_down := ERAS - len(board.experiments):
        title = ngettext(
            "**Level 1 Experiments**, {n} face down on the Timeline, out of:",
            "**Level 1 Experiments**, {n} face down on the Timeline, out of:",
            face_down,
        )
        found += [title, _card_names(board.level_1)]
    title = ngettext(
        "**Level 2 Experiments**, {n} unseen",
        "**Level 2 Experiments**, {n} unseen",
        len(board.level_2),
    )
    found.append(title)
    if board.level_2:
        found.append(_card_names(board.level_2))
    if board.next_up and is_planned(view.position):
        found.append(_("Face up on the stack: {card}.").format(card=name(board.next_up)))
    return found


def ledger_lines(view: View, seat: int) -> list[str]:
    position = view.position
    if view.over:
        return []
    found = []
    if not position.state.after_impact:
        found.append(forecast_text(position))
    era = position.players[seat].focus
    if (card := in_focus(position, seat)) is None:
        return [*found, _("There is no Experiment in your Focus, Era {era}.").format(era=era)]
    missing = all_of(lacking(position, seat, card))
    return [
        *found,
        _("In your Focus, Era {era}: {experiment}. {text}.").format(
            era=era, experiment=name(card.id), text=experiment_text(card)
        ),
        _("You still need {missing}.").format(missing=missing)
        if missing
        else _("You meet its condition and can pay."),
    ]
