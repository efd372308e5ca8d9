"""The entries of Guardians of the Council in `/rules`."""

from collections.abc import Iterator
from functools import partial

from engine.model.box import Box
from engine.modules.guardians import GUARDIANS, Guardian
from render.catalogue import N_, _
from render.words.kit.topic import Scope, Topic
from render.words.modules.guardians.cards import guardian_cost_text, guardian_name
from render.words.reference.topic import component, term


def guardian_topics(box: Box) -> Iterator[Topic]:
    for key, card in box.cards.items():
        if isinstance(card, Guardian):
            title = partial(guardian_name, key)
            yield component(
                key, "guardians", _guardian, icon="guardian", title=title, module=GUARDIANS.name
            )


def _guardian(key: str, scope: Scope) -> list[str]:
    card = scope.box.cards[key]
    assert isinstance(card, Guardian)
    text = _("Enlist this Guardian at the World Council for {price}.")
    return [text.format(price=guardian_cost_text(card))]


# Translators: An entry of the rules reference: its text, its title, or another name that finds it.
TERMS = (
    term(
        "guardians",
        N_(
            "A Guardian is an Exosuit that needs no Worker and acts as a Genius. Enlist one at the "
            "World Council, and power it up like any Exosuit. It also has a space of its own, "
            "where it can Construct, Recruit or Research for 1 Water."
        ),
        "council power_up capital_action",
        title=N_("Guardians of the Council"),
        icon="guardian",
        covers="guardian",
    ),
)

# Translators: A ruling, shown under the topics named before it. "It" is that topic.
RULINGS = (
    (
        "guardians",
        N_(
            "You can enlist one on each visit, after any copied Action. It arrives unpowered, and "
            "the Worker in its price is lost."
        ),
    ),
    (
        "guardians",
        N_(
            "Guardians are powered before your other Exosuits. They never count as Workers, and "
            "cannot use your own board."
        ),
    ),
)
