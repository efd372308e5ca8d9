"""The Guardians' names, their prices and what they do."""

from collections import Counter

from engine.modules.guardians import OWN_SPACE_PRICE, Guardian
from render.catalogue import _
from render.words.names import counted, goods_text


def guardian_cost_text(card: Guardian) -> str:
    workers = Counter("workers" if kind == "any" else kind for kind in card.workers)
    return ", ".join(counted(*part) for part in (*workers.items(), *card.pay))


def guardian_name(card: str) -> str:
    """The name of the piece. `name` gives that of its space, which has the same id."""
    return _("Guardian {number}").format(number=card.rpartition("_")[2])


def rules_text() -> str:
    return _(
        "A Guardian is an Exosuit that needs no Worker and acts as a Genius. "
        "On its own space it can Construct, Recruit or Research for {price}."
    ).format(price=goods_text(OWN_SPACE_PRICE))
