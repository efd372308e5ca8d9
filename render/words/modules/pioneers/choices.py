"""Decks, Adventure cards and upgrades, as options."""

from engine.model.goods import amount, goods
from engine.model.steps import SKIP, Actor
from engine.model.terms import Obstacle, Resource
from engine.modules.pioneers.board import PIONEERS
from engine.modules.pioneers.rewards import RebuildMetropolis
from engine.modules.pioneers.upgrading import SENSOR_VP, UpgradePower, empty_slots
from engine.modules.pioneers.venturing import (
    SENSOR_POWER,
    CommitToAdventure,
    GoAdventuring,
    OfferBenefit,
    adventure,
    cards_drawn,
    chance_of_success,
    exosuit_power,
)
from engine.rules.effects import Exchange
from engine.rules.holdings import water_rebate
from render.catalogue import _, ngettext
from render.words.kit.choice import OPTION_LIMIT, Choice
from render.words.kit.question import Asked
from render.words.modules.pieces import (
    breakthrough_loss_text,
    is_sending_to,
)
from render.words.modules.pioneers.adventures import (
    as_played,
    lasting_text,
    outcomes_text,
    success_text,
)
from render.words.modules.pioneers.board import (
    deck_name,
    deck_price_text,
    outlook_lines,
    powers_text,
)
from render.words.modules.pioneers.odds import deck_chance, power_now
from render.words.names import name, one_of
from render.words.odds import odds_text, percent_text, signed, unsigned
from render.words.options.choices import terms_text
from render.words.options.results.result import joined


# Translators: Part of an option in a menu. Its name with its price, and its detail, are each cut at
# 100 characters. {chance} is a percentage, {left} the cards in the deck, {powers} such as "5 to 9".
def deck(asked: Asked, which: int) -> Choice:
    step, position = asked.step, asked.position
    assert isinstance(step, GoAdventuring)
    cards = PIONEERS.state(position).deck(which).cards
    chance = percent_text(deck_chance(position, asked.seat, which))
    price = terms_text(step.price(position, asked.actor, which)) or _("free")
    return Choice(
        name=deck_name(which),
        terms=_("{price} · {chance} to succeed").format(price=price, chance=chance),
        detail=ngettext(
            "Draw {n} card of {left}, with Power {powers}",
            "Draw {n} cards of {left}, with Power {powers}, and attempt one",
            min(cards_drawn(position, asked.seat), len(cards)),
            left=len(cards),
            powers=powers_text(position, cards),
        ),
        icon="adventure",
    )


def _outcomes(asked: Asked, card_id: str) -> str:
    """A card's success and failure, or only its success if an option has no room for both."""
    card = as_played(asked.position, adventure(asked.position, card_id))
    both = outcomes_text(card)
    fits = len(both) <= OPTION_LIMIT
    return both if fits else _("Success: {success}").format(success=success_text(card))


def _odds(asked: Asked, card: str) -> str:
    assert isinstance(asked.step, CommitToAdventure)
    return odds_text(chance_of_success(asked.position, asked.step.power, card))


def attempt(asked: Asked, card: str) -> Choice:
    terms, detail = _odds(asked, card), _outcomes(asked, card)
    return Choice(name=name(card), terms=terms, detail=detail, icon="adventure")


def under(asked: Asked, card: str) -> Choice:
    terms = _("Power {power}").format(power=adventure(asked.position, card).power)
    return Choice(name=name(card), terms=terms, detail=_outcomes(asked, card), icon="adventure")


# Translators: An option in a menu, and its detail, which is cut at 100 characters.
def benefit(asked: Asked, taken: bool) -> Choice:
    assert isinstance(asked.step, OfferBenefit)
    if not taken:
        detail = _("You never get it, but the Adventure still counts as a success")
        return Choice(name=_("Decline the benefit"), detail=detail, icon="adventure")
    lasting = lasting_text(adventure(asked.position, asked.step.adventure))
    detail = _("For the rest of the game: {benefit}").format(benefit=lasting)
    return Choice(name=_("Take the benefit"), detail=detail, icon="adventure")


def upgrade(asked: Asked, value: tuple[int, Resource]) -> Choice:
    index, resource = value
    gained = empty_slots(asked.position, asked.seat)[index].power
    power = exosuit_power(asked.position, asked.seat)
    return Choice(
        name=_("{resource} on slot {slot}").format(resource=name(resource), slot=index + 1),
        # Translators: {n} has a sign: "+2".
        terms=joined(terms_text(((resource, 1),)), _("{n} Power").format(n=signed(gained))),
        detail=_("Your Power goes from {was} to {now}").format(was=power, now=power + gained),
        icon="power",
    )


def _sensor_reward(asked: Asked) -> str:
    if power := SENSOR_POWER.get(asked.player.path):
        return _("{n} Power").format(n=signed(power))
    return terms_text((), goods(vp=SENSOR_VP))


def sensor(asked: Asked, tile: str) -> Choice:
    detail = breakthrough_loss_text(asked, tile)
    return Choice(name=name(tile), terms=_sensor_reward(asked), detail=detail, icon="sensor")


def which_deck(asked: Asked) -> str:
    assert isinstance(asked.step, GoAdventuring)
    if asked.step.further:
        text = _("You may go on a further Adventure, with Power {power}. Which deck?")
    else:
        text = _("You set out with Power {power}. Which deck do you draw from?")
    return text.format(power=unsigned(power_now(asked.position, asked.seat)))


def which_card(asked: Asked) -> str:
    assert isinstance(asked.step, CommitToAdventure)
    text = _("Which Adventure do you attempt, with Power {power} and a die?")
    return text.format(power=unsigned(asked.step.power))


def whether_benefit(asked: Asked) -> str:
    assert isinstance(asked.step, OfferBenefit)
    return _("Do you take the lasting benefit of {card}?").format(card=name(asked.step.adventure))


def reword(asked: Asked) -> str:
    match asked.step:
        case Exchange((offer,), optional=True) if amount(offer.gain, "morale") and not offer.pay:
            return _("Do you take the Morale? Higher Morale can make Supply dearer.")
        case _:
            return ""


def notes(asked: Asked) -> list[str]:
    position, step = asked.position, asked.step
    if isinstance(step, GoAdventuring):
        return outlook_lines(position, asked.seat)[:1]
    if is_sending_to(asked, "adventure"):
        return outlook_lines(position, asked.seat)
    if isinstance(step, CommitToAdventure):
        # Translators: {power} is a number; {outcomes} is "Success: …. Failure: …".
        text = _("**{card}** needs {power}. Your chance: {odds}. {outcomes}.")
        return [
            text.format(
                card=name(card.id),
                power=card.power,
                odds=_odds(asked, card.id),
                outcomes=outcomes_text(as_played(position, card)),
            )
            for card in (adventure(position, drawn) for drawn in step.adventures)
        ]
    return []


# Translators: The detail of an option in a menu, cut at 100 characters.
def space_text(asked: Asked, space: str) -> str:
    position, seat = asked.position, asked.seat
    actor = Actor(seat, rebate=water_rebate(position, seat))
    if space == "adventure":
        decks = "; ".join(
            # Translators: "5+ deck 83% for 1 Water".
            _("{deck} {chance} {price}").format(
                deck=deck_name(which),
                chance=percent_text(deck_chance(position, seat, which)),
                price=deck_price_text(position, seat, which),
            )
            for which in GoAdventuring().options(position, actor).values()
        )
        power = unsigned(power_now(position, seat))
        return _("Power {power}. Success: {decks}").format(power=power, decks=decks)
    if space == "power_upgrade":
        slots = empty_slots(position, seat)
        offers = dict.fromkeys(
            # Translators: "Gold +2".
            _("{resource} {power}").format(resource=name(cube), power=signed(slots[index].power))
            for index, cube in UpgradePower().options(position, actor).values()
        )
        return _("A Resource for lasting Power: {offers}").format(offers=one_of(offers))
    if space == "sensor_upgrade":
        text = _("Spend a Breakthrough: {reward}, and one more card on every Adventure")
        return text.format(reward=_sensor_reward(asked))
    return ""


# Translators: Part of an option in a menu. Its name with its price, and its detail, are each cut at
# 100 characters.
def amend(asked: Asked, choice: Choice) -> None:
    kind, _colon, subject = choice.key.partition(":")
    if subject in ("power_upgrade", "sensor_upgrade"):
        choice.icon = subject.removesuffix("_upgrade")
    elif kind == "free" and subject in asked.player.cards:
        choice.icon = "adventure"
    elif isinstance(asked.step, RebuildMetropolis) and subject in asked.position.box.buildings:
        choice.terms = _("free, and a second building")
    elif choice.key == SKIP and isinstance(asked.step, GoAdventuring):
        choice.name = _("Go no further")


# Translators: Why a space is closed. It follows a colon: "You cannot use Mine now: it is occupied."
def why_closed(asked: Asked, space: str, why: Obstacle) -> str:
    is_upgrade = (space, why) == ("power_upgrade", "cannot_pay")
    if is_upgrade and not UpgradePower().options(asked.position, Actor(asked.seat)):
        return _("you have no Resource that fits an empty slot of your Upgrade board")
    return {
        ("adventure", "no_card"): _("both Adventure decks are empty"),
        ("adventure", "cannot_pay"): _("you lack the Water for a deck"),
        ("power_upgrade", "no_slot"): _("every slot of your Upgrade board is filled"),
        ("sensor_upgrade", "no_new_shape"): _(
            "you have no Breakthrough of a shape new to your Sensors"
        ),
    }.get((space, why), "")
