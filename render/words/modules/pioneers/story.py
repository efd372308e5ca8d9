"""Adventures and upgrades, narrated."""

from collections.abc import Callable
from typing import Any

from engine import Event
from engine.modules.pioneers.adventures import ADVENTURES
from engine.modules.pioneers.rewards import TimeTravelled
from engine.modules.pioneers.upgrading import PowerUpgraded, SensorInstalled
from engine.modules.pioneers.venturing import (
    AdventureBegun,
    AdventureRolled,
    AdventuresDrawn,
    BenefitChosen,
)
from render.catalogue import _, ngettext
from render.words.hooks import Rank
from render.words.modules.pioneers.adventures import lasting_text
from render.words.names import all_of, name
from render.words.odds import signed, unsigned

_CARDS = {card.id: card for card in ADVENTURES}


# Translators: What a player did, to follow their name or an earlier deed: "Ann passes". Start with
# the verb, in lower case. {deck} is 5 or 10; {slot} is a signed number.
def _begun(event: AdventureBegun) -> str:
    return _("takes the {deck}+ deck with Power {power} ({slot} from the slot)").format(
        deck=event.deck, power=unsigned(event.power), slot=signed(event.slot_power)
    )


# Translators: What a player did, to follow their name or an earlier deed: "Ann passes". Start with
# the verb, in lower case.
def _drawn(event: AdventuresDrawn) -> str:
    return _("draws {cards}").format(cards=all_of(map(name, event.adventures)))


# Translators: What a player did, to follow their name or an earlier deed: "Ann passes". Start with
# the verb, in lower case.
def _rolled(event: AdventureRolled) -> str:
    lasting = lasting_text(_CARDS[event.adventure])
    if not event.succeeded:
        text = _("fails at {card}: Power {power} + roll {rolled} = {total}, short of {needed}")
    elif _CARDS[event.adventure].if_declined:
        text = _(
            "succeeds at {card}: Power {power} + roll {rolled} = {total}, needing {needed}"
            " · its benefit: {lasting}"
        )
    elif lasting:
        text = _(
            "succeeds at {card}: Power {power} + roll {rolled} = {total}, needing {needed}"
            " · keeps it: {lasting}"
        )
    else:
        text = _("succeeds at {card}: Power {power} + roll {rolled} = {total}, needing {needed}")
    return text.format(
        card=name(event.adventure),
        power=unsigned(event.power),
        rolled=event.rolled,
        total=unsigned(event.power + event.rolled),
        needed=event.needed,
        lasting=lasting,
    )


# Translators: What a player did, to follow their name or an earlier deed: "Ann passes". Start with
# the verb, in lower case.
def _chosen(event: BenefitChosen) -> str:
    text = _("takes the benefit of {card}") if event.taken else _("declines the benefit of {card}")
    return text.format(card=name(event.adventure))


# Translators: What a player did, to follow their name or an earlier deed: "Ann passes". Start with
# the verb, in lower case.
def _upgraded(event: PowerUpgraded) -> str:
    return _("gains {n} Power and now has {power}").format(n=event.gained, power=event.power)


# Translators: What a player did, to follow their name or an earlier deed: "Ann passes". Start with
# the verb, in lower case. {tile} is a Breakthrough.
def _installed(event: SensorInstalled) -> str:
    text = _("makes {tile} a Sensor (one more card per Adventure; Power {power})")
    return text.format(tile=name(event.breakthrough), power=event.power)


# Translators: What a player did, to follow their name or an earlier deed: "Ann passes". Start with
# the verb, in lower case.
def _travelled(event: TimeTravelled) -> str:
    if not event.steps:
        return _("is already at the end of the Time Travel track")
    return ngettext(
        "gains {n} Time Travel step and is on step {step}",
        "gains {n} Time Travel steps and is on step {step}",
        event.steps,
        step=event.time_travel,
    )


def opens_a_line(event: Event) -> bool:
    return isinstance(event, AdventureRolled)


def is_setback(event: Event) -> bool:
    return isinstance(event, AdventureRolled) and not event.succeeded


def rank(event: Event) -> Rank | None:
    return Rank.NOTABLE if isinstance(event, AdventureRolled | SensorInstalled) else None


DEEDS: dict[type[Event], Callable[[Any], str]] = {
    AdventureBegun: _begun,
    AdventuresDrawn: _drawn,
    AdventureRolled: _rolled,
    BenefitChosen: _chosen,
    PowerUpgraded: _upgraded,
    SensorInstalled: _installed,
    TimeTravelled: _travelled,
}
