"""The entries of Pioneers of New Earth in `/rules`."""

from collections.abc import Iterator

from engine import View
from engine.model.box import Box
from engine.model.goods import bundle
from engine.modules.pioneers.board import NO_SLOT_POWER, PIONEERS
from engine.modules.pioneers.venturing import Adventure, exosuit_power, printed_adventures
from render.catalogue import N_, _
from render.words.kit.topic import Scope, Topic
from render.words.modules.pioneers.adventures import adventure_text
from render.words.names import counted, goods_text, name
from render.words.odds import signed
from render.words.reference.components import passive_terms
from render.words.reference.numbers import die_text
from render.words.reference.rulings import LOST_EXOSUIT
from render.words.reference.topic import component, term


def adventure_topics(box: Box) -> Iterator[Topic]:
    for card in printed_adventures(box):
        related = passive_terms(card.passives)
        declined = (card.if_declined,) if card.if_declined else ()
        yield component(
            card.id, "adventure", _adventure, *related, module=PIONEERS.name, covers=declined
        )


def _adventure(key: str, scope: Scope) -> list[str]:
    card = scope.box.cards[key]
    assert isinstance(card, Adventure)
    choice = _("You may decline the benefit when you succeed. The Adventure still counts.")
    return [
        adventure_text(card),
        *([choice] if card.if_declined else []),
        _("This card belongs to the {deck}+ deck.").format(deck=card.deck),
    ]


def _power_slots(scope: Scope) -> list[str]:
    printed = PIONEERS.numbers(scope.box)
    slots = _("Power slots, in order: {slots}. With none left: {last}.").format(
        slots=" · ".join(map(signed, printed.power_slots)), last=signed(NO_SLOT_POWER)
    )
    return [slots, die_text(printed.adventure_die)]


def _upgrade_slots(scope: Scope) -> list[str]:
    lines = []
    for path in scope.paths:
        board = PIONEERS.numbers(scope.box).board_of(path)
        slots = (f"{counted(slot.takes, 1)} → {signed(slot.power)}" for slot in board.slots)
        text = _("{path} starts with Power {power}. Its slots: {slots}.")
        lines.append(text.format(path=name(path), power=board.base_power, slots=" · ".join(slots)))
    return lines


def _sensor_prices(scope: Scope) -> list[str]:
    printed, text = PIONEERS.numbers(scope.box), _("{path} pays {price} for a Sensor.")
    return [
        text.format(path=name(path), price=goods_text(bundle(printed.board_of(path).sensor_price)))
        for path in scope.paths
    ]


def _own_power(view: View, seat: int) -> list[str]:
    return [_("Your Power is {power}.").format(power=exosuit_power(view.position, seat))]


# Translators: An entry of the rules reference: its text, its title, or another name that finds it.
TERMS = (
    term(
        "pioneers",
        N_(
            "Your Exosuits can go on Adventures for rich rewards. Power makes success likelier, "
            "and Sensors give you more cards to choose from."
        ),
        "adventure power power_upgrade sensor_upgrade",
        title=N_("Pioneers of New Earth"),
        icon="adventure",
    ),
    term(
        "adventure",
        N_(
            "On this Main board space, pay 1 Water for the 5+ deck or 2 for the 10+ deck. Draw a "
            "card, plus one for each Sensor, and pick one to attempt. You succeed if your Power "
            "plus a die reaches its number, and the other cards go under the deck."
        ),
        "power sensor_upgrade pioneers",
        numbers=_power_slots,
        for_the_asker=_own_power,
    ),
    term(
        "power",
        N_(
            "Power is what you add to the die on an Adventure. Each Adventure also takes the next "
            "Power slot, which changes your Power for that roll. The slots are cleared every Era."
        ),
        "adventure power_upgrade",
        title=N_("Power"),
        numbers=_power_slots,
        for_the_asker=_own_power,
    ),
    term(
        "power_upgrade",
        N_(
            "Put a Resource on a matching slot of your Upgrade board, and keep that slot's Power "
            "for good. It takes a Worker but no Exosuit, and Dominance needs an Engineer. For "
            "Salvation it is a Free Action that costs 1 Water."
        ),
        "power adventure sensor_upgrade",
        icon="power",
        also=(N_("Upgrade board"),),
        numbers=_upgrade_slots,
        for_the_asker=_own_power,
    ),
    term(
        "sensor_upgrade",
        N_(
            "Turn a Breakthrough into a Sensor, at most one of each shape, to draw one more card "
            "on every Adventure. You also gain 2 VP, or as Harmony 2 Power. It takes a Scientist, "
            "or as Salvation any Worker."
        ),
        "adventure breakthrough power_upgrade",
        icon="sensor",
        also=(N_("Sensor"),),
        numbers=_sensor_prices,
    ),
)

# Translators: A ruling, shown under the topics named before it. "It" is that topic.
RULINGS = (
    (
        "adventure",
        N_("On a failure you lose what you can, and still get the rest."),
    ),
    (
        "adventure secret_tunnels",
        N_(
            "An Action that a card grants needs no space, and ignores your Worker's limits and "
            "bonuses."
        ),
    ),
    (
        "metropolis_ruins",
        N_(
            "Any face-up, unbuilt Superproject will do, whatever your Focus. It costs no "
            "Breakthroughs or Workers either."
        ),
    ),
    (
        "adrenaline_shots",
        N_("Each further Adventure takes a new Power slot, and you pay for its deck."),
    ),
    (
        "unstable_neutronium_core",
        N_("You build first, and remove the Anomaly afterwards."),
    ),
    (
        "power_upgrade sensor_upgrade",
        N_("What lies on your Upgrade board counts for no score or condition."),
    ),
    ("deserted_carrier", LOST_EXOSUIT),
)
