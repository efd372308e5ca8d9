"""The Starting Asset draft: four cards each, picked in secret from hands that go round."""

from collections.abc import Sequence
from itertools import islice
from random import Random
from typing import Annotated, ClassVar

from msgspec import Meta, Struct, field

from engine.corrections.schema import Amounts, Crew, Numbers
from engine.events import BecameFirstPlayer, Event, Gained, SeatEvent
from engine.model.box import Box
from engine.model.goods import bundle, goods, total
from engine.model.kinds import Start
from engine.model.manifest import AllowedValues, Own, without
from engine.model.position import Position
from engine.model.steps import TABLE, Actor, Effect, Simultaneous
from engine.modules.pieces import MadeUpDraft, ModuleWithDraft
from engine.rules.actions.research import in_stock, take_breakthrough
from engine.rules.holdings import gain
from engine.rules.phases.setup import ChooseLeader

START = Start(assets=goods(water=2, core=2), active=goods(scientist=2, engineer=1), tired=())
# The cards dealt to each player, by player count.
HAND = {2: 8, 3: 5, 4: 4}
PICKS = 4
DECK = "asset_card"
PICK = "asset:"
# Stands for a card that the viewer cannot see.
FACE_DOWN = 0

# The numbers of each seat's cards.
CardsBySeat = tuple[tuple[int, ...], ...]


class AssetCard(Numbers, frozen=True, omit_defaults=True):
    """A Starting Asset card."""

    number: Annotated[int, Meta(ge=1, le=99)]
    assets: Amounts = field(default_factory=dict)
    active: Crew = field(default_factory=dict)
    tired: Crew = field(default_factory=dict)
    random_breakthroughs: Annotated[int, Meta(ge=0, le=2)] = 0


class DraftNumbers(Numbers, frozen=True):
    cards: Annotated[tuple[AssetCard, ...], Meta(min_length=16, max_length=16)]

    def __post_init__(self) -> None:
        if len({card.number for card in self.cards}) < len(self.cards):
            raise ValueError("two cards have the same number")

    def card(self, number: int) -> AssetCard:
        return next(card for card in self.cards if card.number == number)


# The higher the number, the better the card, since the lowest sum goes first.
NUMBERS = DraftNumbers(
    cards=(
        AssetCard(1, {"titanium": 1, "water": 2}),
        AssetCard(2, {"titanium": 2}),
        AssetCard(3, {"gold": 1, "core": 1}),
        AssetCard(4, {"uranium": 1, "core": 1}),
        AssetCard(5, {"water": 2}, {"administrator": 1}),
        AssetCard(6, {"titanium": 1}, {"engineer": 1}),
        AssetCard(7, {"uranium": 1}, {"scientist": 1}),
        AssetCard(8, {"titanium": 1, "neutronium": 1}),
        AssetCard(9, {"gold": 1}, {"administrator": 1}),
        AssetCard(10, {"titanium": 1, "uranium": 1, "gold": 1}),
        AssetCard(11, {"titanium": 1, "core": 1, "water": 2}),
        AssetCard(12, {"titanium": 1, "water": 1}, random_breakthroughs=1),
        AssetCard(13, {"titanium": 1, "core": 1}, {"engineer": 1}),
        AssetCard(14, {"neutronium": 1}, {"scientist": 1}),
        AssetCard(15, {"titanium": 2, "water": 1}, {"administrator": 1}),
        AssetCard(16, {"titanium": 1, "water": 1}, {"genius": 1}),
    )
)


class Draft(Struct, frozen=True):
    """The module's state: the cards that each seat holds and has kept."""

    # Both are secret while there are hands.
    hands: CardsBySeat = ()
    kept: CardsBySeat = ()


DRAFT: Own[Draft, DraftNumbers] = Own("asset-draft")


class AssetsDrafted(SeatEvent, frozen=True):
    """A player showed the cards that they kept."""

    numbers: tuple[int, ...]


class DealAssetCards(Effect, frozen=True):
    """Deals the hands, and lines up the rounds of the draft."""

    def run(self, position: Position, actor: Actor) -> None:
        deck = [str(card.number) for card in DRAFT.numbers(position.box).cards]
        players, hands = len(position.players), []
        for seat in range(players):
            hand = position.draw_several(DECK, deck, HAND[players], private_to=seat)
            hands.append(tuple(sorted(map(int, hand))))
            deck = [card for card in deck if card not in hand]
        DRAFT.keep(position, Draft(tuple(hands), ((),) * players))
        position.push(TABLE, *[DraftAssetCard()] * PICKS, ShareOutAssets())


class DraftAssetCard(Simultaneous[int], frozen=True):
    """One round of the draft: all keep a card in secret, and pass the rest on."""

    secret: ClassVar[bool] = True
    drafts: ClassVar[bool] = True

    def options(self, position: Position, seat: int) -> dict[str, int]:
        return {f"{PICK}{number}": number for number in DRAFT.state(position).hands[seat]}

    def reveal(self, position: Position, choices: dict[int, int]) -> None:
        DRAFT.keep(position, _after_round(DRAFT.state(position), list(choices.values())))

    def put_back(self, position: Position) -> None:
        DRAFT.keep(position, Draft())
        while isinstance(position.stack[-1][0], DraftAssetCard | ShareOutAssets):
            position.stack.pop()
        position.push(TABLE, DealAssetCards())


def _after_round(draft: Draft, picks: Sequence[int]) -> Draft:
    """The draft once each seat has kept its pick and passed its hand to the right."""
    left = [without(hand, pick) for hand, pick in zip(draft.hands, picks, strict=True)]
    kept = tuple(tuple(sorted((*own, pick))) for own, pick in zip(draft.kept, picks, strict=True))
    # To the right is against the turn order.
    return Draft((*left[1:], left[0]), kept)


class ShareOutAssets(Effect, frozen=True):
    """Ends the draft: all gain what they kept, and the lowest sum of cards goes first."""

    def run(self, position: Position, actor: Actor) -> None:
        DRAFT.update(position, hands=())
        state, kept = position.state, DRAFT.state(position).kept
        for seat, numbers in enumerate(kept):
            position.emit(AssetsDrafted(seat, numbers))
            receive_assets(position, seat, [DRAFT.numbers(position.box).card(n) for n in numbers])
        state.first_player = min(range(len(kept)), key=lambda s: (sum(kept[s]), min(kept[s])))
        position.emit(BecameFirstPlayer(state.first_player))
        for seat, water in zip(state.turn_order(), position.box.turn_order_water, strict=False):
            gain(position, seat, goods(water=water))


def receive_assets(position: Position, seat: int, cards: list[AssetCard]) -> None:
    """Gives a seat all that these cards show."""
    gain(
        position, seat, total(bundle(part) for card in cards for part in (card.assets, card.active))
    )
    for card in cards:
        for worker, count in card.tired.items():
            position.players[seat].tired[worker] += count
        if tired := bundle(card.tired):
            position.emit(Gained(seat, tired))
        for _ in range(card.random_breakthroughs):
            tile = position.roll("asset_breakthrough", seat, in_stock(position))
            take_breakthrough(position, seat, tile)


def _equip(box: Box) -> None:
    box.starts = dict.fromkeys(box.starts, START)


def _set_up(position: Position) -> None:
    DRAFT.keep(position, Draft())
    # It is given again once the draft has settled the order.
    for player, water in zip(position.players, position.box.turn_order_water, strict=False):
        player.stock["water"] -= water


def _conceal(draft: Draft, seat: int | None) -> Draft:
    if not draft.hands:
        return draft

    def as_seen(by_seat: CardsBySeat) -> CardsBySeat:
        return tuple(own if s == seat else (FACE_DOWN,) * len(own) for s, own in enumerate(by_seat))

    return Draft(as_seen(draft.hands), as_seen(draft.kept))


def _guess(position: Position, random: Random) -> None:
    draft = DRAFT.state(position)
    known = {number for own in (*draft.hands, *draft.kept) for number in own}
    unseen = [card.number for card in DRAFT.numbers(position.box).cards if card.number not in known]
    random.shuffle(unseen)

    def turned_up(by_seat: CardsBySeat) -> CardsBySeat:
        return tuple(
            tuple(sorted(unseen.pop() if number == FACE_DOWN else number for number in own))
            for own in by_seat
        )

    DRAFT.keep(position, Draft(turned_up(draft.hands), turned_up(draft.kept)))


def _make_up(box: Box, events: Sequence[Event]) -> MadeUpDraft:
    """A draft that agrees with the public events, for a published record.

    Everyone picks what they ended with, lowest first. Until that is shown, any cards will do.
    """
    shown = {event.seat: event.numbers for event in events if isinstance(event, AssetsDrafted)}
    taken = {number for own in shown.values() for number in own}
    spare = iter(sorted({card.number for card in DRAFT.numbers(box).cards} - taken))
    seats = range(box.players)
    kept = [shown.get(seat) or tuple(islice(spare, PICKS)) for seat in seats]
    rounds = list(zip(*kept, strict=False))
    hands = []
    for seat in seats:
        picked = [picks[(seat - passes) % box.players] for passes, picks in enumerate(rounds)]
        hands.append(tuple(sorted((*picked, *islice(spare, HAND[box.players] - PICKS)))))

    def fill_in(position: Position) -> None:
        face_down = DRAFT.state(position)
        if face_down.hands:
            draft = Draft(tuple(hands), ((),) * box.players)
            for picks in rounds[: len(face_down.kept[0])]:
                draft = _after_round(draft, picks)
            DRAFT.keep(position, draft)

    return MadeUpDraft(
        deck=DECK,
        hands=tuple(tuple(map(str, hand)) for hand in hands),
        picks=tuple(tuple(f"{PICK}{number}" for number in own) for own in kept),
        prefix=PICK,
        fill_in=fill_in,
    )


def _allowed_values(box: Box) -> AllowedValues:
    numbers = {card.number for card in DRAFT.numbers(box).cards}
    return {"Draft.hands Draft.kept": {*numbers, FACE_DOWN}, "AssetsDrafted.numbers": numbers}


def _is_whole(position: Position) -> bool:
    draft, players = DRAFT.state(position), len(position.players)
    return (len(draft.hands), len(draft.kept)) in ((0, 0), (players, players), (0, players))


_NUMBER_NOTES = {
    "asset_draft": "The Starting Asset draft.",
    "asset_draft.cards": (
        "Each card has a number, and any of: assets, active and tired (Workers), and "
        "random_breakthroughs."
    ),
}

MODULE = ModuleWithDraft(
    name=DRAFT.name,
    numbers=NUMBERS,
    stand_ins=("cards",),
    number_notes=_NUMBER_NOTES,
    equip=_equip,
    steps=(DealAssetCards, ShareOutAssets, DraftAssetCard),
    events=(AssetsDrafted,),
    state=Draft,
    set_up=_set_up,
    conceal=_conceal,
    guess=_guess,
    make_up=_make_up,
    rewrites={ChooseLeader: lambda step, actor: (DealAssetCards(), step)},
    allowed_values=_allowed_values,
    is_whole=_is_whole,
)
