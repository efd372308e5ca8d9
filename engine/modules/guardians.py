"""Guardians of the Council: Exosuits that need no Worker, each with a space of its own.

To the core a Guardian is a drone. The card that its owner keeps is the Path marker on its hex.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from engine.components.shorthand import worker
from engine.corrections.schema import Amounts, Numbers
from engine.events import SeatEvent
from engine.model.box import Box
from engine.model.goods import Goods, amount, bundle, goods
from engine.model.kinds import Card, EndgameCard, Space
from engine.model.manifest import AllowedValues, Module, Own
from engine.model.position import Position
from engine.model.steps import Actor, Decision
from engine.model.terms import CAPITAL_ACTIONS, Obstacle, Worker
from engine.modules.pieces import cards_of_kind
from engine.rules.actions.copying import CopyCapitalAction
from engine.rules.effects import LoseWorker
from engine.rules.holdings import can_pay, pay

OWN_SPACE_PRICE = goods(water=1)


class EnlistCost(Numbers, frozen=True):
    """What one Guardian costs: Workers given up for good, and assets."""

    workers: Annotated[tuple[Worker | Literal["any"], ...], Meta(min_length=1, max_length=3)]
    assets: Amounts


class GuardiansNumbers(Numbers, frozen=True):
    costs: Annotated[tuple[EnlistCost, ...], Meta(min_length=6, max_length=6)]


NUMBERS = GuardiansNumbers(
    costs=(
        EnlistCost(("scientist",), {"titanium": 1, "gold": 1}),
        EnlistCost(("scientist",), {"core": 1, "water": 1}),
        EnlistCost(("engineer",), {"titanium": 1, "uranium": 1}),
        EnlistCost(("engineer",), {"water": 3}),
        EnlistCost(("administrator",), {"neutronium": 1}),
        EnlistCost(("genius",), {"water": 1}),
    )
)

GUARDIANS: Own[Struct, GuardiansNumbers] = Own("guardians")


class Guardian(Card, frozen=True, kw_only=True):
    """The card for one Guardian, with its cost. Its id is also that of its space."""

    kind: str = "guardians"
    workers: tuple[Worker | Literal["any"], ...]
    pay: Goods


class GuardianEnlisted(SeatEvent, frozen=True):
    guardian: str


def guardians(position: Position) -> dict[Guardian, int | None]:
    """Every Guardian, with the seat that has enlisted it or None."""
    owners = {card: seat for seat, player in enumerate(position.players) for card in player.cards}
    cards = position.box.cards.values()
    return {card: owners.get(card.id) for card in cards if isinstance(card, Guardian)}


def _can_enlist(position: Position, actor: Actor, guardian: Guardian) -> bool:
    player = position.players[actor.seat]
    spare = {kind: player.active[kind] + player.tired[kind] for kind in player.active}
    if actor.worker and not actor.placed:
        spare[actor.worker] -= 1
    return (
        sum(spare.values()) >= len(guardian.workers)
        and all(count >= guardian.workers.count(kind) for kind, count in spare.items())
        and can_pay(player, guardian.pay)
        and player.stock["water"] - actor.reserved_water >= amount(guardian.pay, "water")
    )


def enlist(position: Position, seat: int, guardian: str) -> None:
    player = position.players[seat]
    player.cards += (guardian,)
    player.drones_owned += 1
    position.emit(GuardianEnlisted(seat, guardian))


class Enlist(Decision[str], frozen=True):
    """Offers a Guardian that nobody has yet, at its cost."""

    def options(self, position: Position, actor: Actor) -> dict[str, str]:
        return {
            f"enlist:{guardian.id}": guardian.id
            for guardian, owner in guardians(position).items()
            if owner is None and _can_enlist(position, actor, guardian)
        }

    def choose(self, position: Position, actor: Actor, choice: str) -> None:
        guardian = position.box.cards[choice]
        assert isinstance(guardian, Guardian)
        enlist(position, actor.seat, choice)
        pay(position, actor.seat, guardian.pay)
        # Named types first, so that a free choice cannot use up one of them.
        kinds = sorted(guardian.workers, key=lambda kind: kind == "any")
        position.push(actor, *(LoseWorker(None if kind == "any" else kind) for kind in kinds))

    def may_skip(self) -> bool:
        return True


class CopyOrEnlist(Decision[str], frozen=True):
    """The right Council space: copy an Action, enlist a Guardian, or both, but not neither."""

    def obstacle(self, position: Position, actor: Actor) -> Obstacle | None:
        return None if self.options(position, actor) else "nothing_to_copy"

    def options(self, position: Position, actor: Actor) -> dict[str, str]:
        copies = CopyCapitalAction(only_if_full=True).options(position, actor)
        return {**copies, **Enlist().options(position, actor)}

    def choose(self, position: Position, actor: Actor, choice: str) -> None:
        if action := next((name for name in CAPITAL_ACTIONS if name == choice), None):
            position.push(actor, Enlist())
            CopyCapitalAction().choose(position, actor, action)
        else:
            Enlist().choose(position, actor, choice)


def _equip(box: Box) -> None:
    box.drone = "guardian"
    box.endgame_cards["most_guardians"] = EndgameCard("most_guardians", most="guardians")
    left = box.spaces["council_left"]
    box.spaces[left.id] = replace(
        left, action=replace(left.action, effects=(*left.action.effects, Enlist()))
    )
    if box.players == 2:
        box.spaces.pop("council_right", None)
    else:
        right = box.spaces["council_right"]
        box.spaces[right.id] = replace(
            right, action=replace(right.action, effects=(CopyOrEnlist(),))
        )
    action = worker(CopyCapitalAction(), pay=OWN_SPACE_PRICE)
    for number, cost in enumerate(GUARDIANS.numbers(box).costs, start=1):
        name = f"guardian_{number}"
        box.cards[name] = Guardian(id=name, workers=cost.workers, pay=bundle(cost.assets))
        box.spaces[name] = Space(name, "guardian", action, owner_card=name)


def _allowed_values(box: Box) -> AllowedValues:
    return {"guardian": cards_of_kind(box, "guardians")}


_NUMBER_NOTES = {
    "guardians": "Guardians of the Council.",
    "guardians.costs": 'The cost of enlisting each Guardian. "any" is a Worker of any type.',
}

MODULE = Module(
    name=GUARDIANS.name,
    numbers=NUMBERS,
    stand_ins=("costs",),
    number_notes=_NUMBER_NOTES,
    equip=_equip,
    steps=(Enlist, CopyOrEnlist),
    events=(GuardianEnlisted,),
    allowed_values=_allowed_values,
)
