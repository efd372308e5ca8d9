"""The Adventure board, its decks and the Upgrade boards as text."""

from collections import Counter
from collections.abc import Iterable, Sequence

from engine import View
from engine.model.position import Position
from engine.model.steps import Actor
from engine.model.terms import TOP_MORALE
from engine.modules.pioneers.board import DECK_WATER, NO_SLOT_POWER, PIONEERS
from engine.modules.pioneers.upgrading import empty_slots
from engine.modules.pioneers.venturing import (
    GoAdventuring,
    adventure,
    adventures_of,
    cards_drawn,
    exosuit_power,
    next_slot_power,
)
from engine.rules.holdings import water_rebate
from engine.rules.phases.scoring import ENDGAME_CARD_VP
from render.catalogue import _, ngettext
from render.words.boards.speech import aloud, listing
from render.words.components import action_text
from render.words.modules.pioneers.adventures import as_played, lasting_text
from render.words.modules.pioneers.odds import deck_chance, power_now
from render.words.names import all_of, counted, goods_text, name
from render.words.odds import odds_text, signed, unsigned


def deck_name(deck: int) -> str:
    # Translators: One of two Adventure decks: "5+ deck". It stands for {deck} in other messages.
    return _("{power}+ deck").format(power=deck)


def powers_text(position: Position, cards: Iterable[str]) -> str:
    """The span of Power that these cards need."""
    powers = sorted({adventure(position, card).power for card in cards})
    # Translators: A span of numbers.
    span = _("{least} to {most}").format(least=powers[0], most=powers[-1])
    return span if len(powers) > 1 else str(powers[0])


def deck_price_text(position: Position, seat: int, deck: int) -> str:
    price = GoAdventuring().price(position, Actor(seat, rebate=water_rebate(position, seat)), deck)
    # Translators: The price of drawing from a deck. It stands for {price} in "{deck} {chance}
    # {price}" and "Chance of success with the {deck}, …".
    return _("for {price}").format(price=goods_text(price)) if price else _("for free")


def outlook_lines(position: Position, seat: int) -> list[str]:
    """The player's Power, then their chance with each deck."""
    # Translators: {own}, {slot} and {power} are numbers; {slot} has a sign.
    lines = [
        ngettext(
            "Your Power is {own}, and {slot} from the next Power slot makes {power}. "
            "You draw {n} card and add a die.",
            "Your Power is {own}, and {slot} from the next Power slot makes {power}. "
            "You draw {n} cards and add a die; the chances are for the easiest of them.",
            cards_drawn(position, seat),
            own=exosuit_power(position, seat),
            slot=signed(next_slot_power(position)),
            power=unsigned(power_now(position, seat)),
        )
    ]
    return lines + [
        _("Chance of success with the {deck}, {price}: {odds}.").format(
            deck=deck_name(deck.name),
            price=deck_price_text(position, seat, deck.name),
            odds=odds_text(deck_chance(position, seat, deck.name)),
        )
        for deck in PIONEERS.state(position).decks
        if deck.cards
    ]


def summary(view: View, seat: int) -> str:
    if seat in view.position.box.automata:
        return ""
    return _("Power {power}, {sensors}, {adventures}.").format(
        power=exosuit_power(view.position, seat),
        sensors=counted("sensors", len(view.position.players[seat].installed)),
        adventures=counted("adventures", len(adventures_of(view.position, seat))),
    )


def _slots_text(position: Position, seat: int) -> str:
    # Translators: An Upgrade slot: "1 Gold for 2 Power".
    text = _("{price} for {power} Power")
    slots = (
        text.format(price=counted(slot.takes, 1), power=slot.power)
        for slot in empty_slots(position, seat).values()
    )
    return _("Empty Upgrade slots: {slots}.").format(slots="; ".join(slots) or _("none"))


def _sensor_lines(view: View, seat: int) -> list[str]:
    installed = view.position.players[seat].installed
    if not installed:
        return []
    return [_("Sensors: {tiles}.").format(tiles=listing(map(name, installed)))]


def player_lines(view: View, seat: int) -> list[str]:
    position = view.position
    lines = [
        summary(view, seat),
        *_sensor_lines(view, seat),
        _slots_text(position, seat),
        *(
            f"{name(space)}. {action_text(action)}."
            for space, action in position.board(seat).actions
        ),
        *(
            f"{name(card.id)}: {lasting}."
            for card in adventures_of(position, seat)
            if (lasting := lasting_text(as_played(position, card)))
        ),
    ]
    return list(map(aloud, lines))


def main_lines(view: View) -> list[str]:
    prices = all_of(
        # Translators: "1 Water for the 5+ deck".
        _("{price} for the {deck}").format(price=counted("water", water), deck=deck_name(deck))
        for deck, water in DECK_WATER.items()
    )
    text = _("An Adventure costs {prices}. The next Power slot gives {slot}.")
    return [aloud(text.format(prices=prices, slot=signed(next_slot_power(view.position))))]


def _by_power(position: Position, cards: Iterable[str]) -> str:
    counts = Counter(adventure(position, card).power for card in cards)
    # Translators: {n} cards.
    text = _("{n} of Power {power}")
    return listing(text.format(n=n, power=power) for power, n in sorted(counts.items()))


def lines(view: View, players: Sequence[str]) -> list[str]:
    position, board = view.position, PIONEERS.state(view.position)
    numbers = PIONEERS.numbers(position.box)
    takers = [players[seat] for seat in board.markers]
    slots = []
    # Translators: A Power slot: "plus 2, free". Free means unoccupied.
    for index, power in enumerate(numbers.power_slots):
        spoken = aloud(signed(power))
        if index < len(takers):
            slots.append(_("{power}, taken by {who}").format(power=spoken, who=takers[index]))
        else:
            slots.append(_("{power}, free").format(power=spoken))
    found = [
        *main_lines(view),
        _("Power slots: {slots}. With none free: {penalty}.").format(
            slots="; ".join(slots) or _("none"), penalty=aloud(signed(NO_SLOT_POWER))
        ),
        _("Your Power, the slot and a die must reach the card's Power. The die: {faces}.").format(
            faces=listing(map(str, numbers.adventure_die))
        ),
    ]
    for deck in board.decks:
        # Translators: {shuffled} lists cards by Power; {under} is the number of cards put under the
        # deck.
        text = _("The {deck}, shuffled: {shuffled}. Underneath: {under}.").format(
            deck=deck_name(deck.name),
            shuffled=_by_power(position, deck.unseen),
            under=len(deck.under),
        )
        found.append(aloud(text))
    for seat in sorted(position.choosers()):
        won = listing(name(card.id) for card in adventures_of(position, seat))
        parts = [summary(view, seat), *_sensor_lines(view, seat), _slots_text(position, seat)]
        parts.append(_("Succeeded at: {cards}.").format(cards=won))
        found.append(f"{players[seat]}: {aloud(' '.join(parts))}")
    return found


def deck_lines(view: View) -> list[str]:
    position, found = view.position, []
    for deck in PIONEERS.state(position).decks:
        found.append(
            ngettext(
                "**Adventures, {deck}**, {n} card left",
                "**Adventures, {deck}**, {n} cards left",
                len(deck.cards),
                deck=deck_name(deck.name),
            )
        )
        powers = {card: adventure(position, card).power for card in deck.cards}
        found += [
            _("- Power {power}: {cards}").format(
                power=power,
                cards=", ".join(sorted(name(c) for c in deck.unseen if powers[c] == power)),
            )
            for power in sorted({powers[card] for card in deck.unseen})
        ]
        if under := ", ".join(f"{name(card)} ({powers[card]})" for card in deck.under):
            found.append(_("Underneath, in the order they come up: {cards}.").format(cards=under))
    return found


def ledger_lines(view: View, seat: int) -> list[str]:
    if view.over:
        return []
    return [*outlook_lines(view.position, seat), _slots_text(view.position, seat)]


def score_note(view: View, seat: int) -> str:
    """The points that a lasting card adds to a category."""
    score, notes = view.scores()[seat], []
    granted = score.endgame_cards - ENDGAME_CARD_VP * len(score.endgame_cards_won)
    at_top = view.position.players[seat].morale == TOP_MORALE
    for card in adventures_of(view.position, seat):
        if card.top_morale_vp and at_top:
            text = _("Morale includes {vp} VP from {card}.")
            notes.append(text.format(vp=card.top_morale_vp, card=name(card.id)))
        if card.extra_endgame_cards and granted and view.position.state.endgame_cards:
            text = _("Endgame cards include {vp} VP from {card}.")
            notes.append(text.format(vp=granted, card=name(card.id)))
    return " ".join(notes)
