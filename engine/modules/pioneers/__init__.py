"""Pioneers of New Earth: Adventures, and upgrading the Exosuits for them."""

from msgspec.structs import replace

from engine.components.shorthand import ENGINEER, SCIENTIST, free, worker
from engine.model.box import Box
from engine.model.goods import bundle, goods
from engine.model.kinds import Action, EndgameCard, Space
from engine.model.manifest import ANY_SIGN, AllowedValues, Module, Revision, all_public
from engine.model.position import Position
from engine.model.score import Score
from engine.model.terms import PATHS, TOP_MORALE, WORKERS
from engine.modules.pieces import LoseBreakthrough, cards_of_kind
from engine.modules.pioneers import rewards, upgrading, venturing
from engine.modules.pioneers.adventures import ADVENTURES, RIFT_DECLINED
from engine.modules.pioneers.board import DECK_WATER, NUMBERS, PIONEERS, AdventureBoard, Deck
from engine.rules.phases.clean_up import CleanUp
from engine.rules.phases.scoring import ENDGAME_CARD_VP

_POWER_UPGRADES: dict[str, Action] = {
    "harmony": worker(upgrading.UpgradePower()),
    "dominance": worker(upgrading.UpgradePower(), only=ENGINEER),
    "progress": worker(upgrading.UpgradePower()),
    "salvation": free(upgrading.UpgradePower(), pay=goods(water=1)),
}


def _equip(box: Box) -> None:
    box.spaces["adventure"] = Space(
        "adventure", "adventure", worker(venturing.GoAdventuring()), pool=True
    )
    box.cards |= {card.id: card for card in (*ADVENTURES, RIFT_DECLINED)}
    box.endgame_cards["most_adventures"] = EndgameCard("most_adventures", most="adventures")
    for path in PATHS:
        price = bundle(PIONEERS.numbers(box).board_of(path).sensor_price)
        sensor = worker(
            upgrading.UpgradeSensor(), pay=price, only=WORKERS if path == "salvation" else SCIENTIST
        )
        upgrades = (("power_upgrade", _POWER_UPGRADES[path]), ("sensor_upgrade", sensor))
        box.boards[path] = replace(box.boards[path], actions=box.boards[path].actions + upgrades)


def _force_the_rift(box: Box) -> None:
    """Until revision 2, the benefit of Journey through the Rift could not be declined."""
    rift = box.cards["journey_through_the_rift"]
    box.cards[rift.id] = replace(rift, if_declined="")
    del box.cards[RIFT_DECLINED.id]


def _set_up(position: Position) -> None:
    cards = venturing.printed_adventures(position.box)
    decks = tuple(
        Deck(name, tuple(card.id for card in cards if card.deck == name)) for name in DECK_WATER
    )
    PIONEERS.keep(position, AdventureBoard(decks, ((),) * len(position.players)))


def _rescore(position: Position, seat: int, score: Score) -> Score:
    cards = venturing.adventures_of(position, seat)
    morale = score.morale
    if position.players[seat].morale == TOP_MORALE:
        morale += sum(card.top_morale_vp for card in cards)
    missed = len(position.state.endgame_cards) - len(score.endgame_cards_won)
    granted = min(missed, sum(card.extra_endgame_cards for card in cards))
    endgame_cards = score.endgame_cards + ENDGAME_CARD_VP * granted
    return replace(score, morale=morale, endgame_cards=endgame_cards)


def _allowed_values(box: Box) -> AllowedValues:
    return {
        "adventure adventures Deck.unseen Deck.under": cards_of_kind(box, "adventures"),
        "Deck.name AdventureBegun.deck": DECK_WATER,
        "AdventureBoard.markers": range(box.players),
        "power slot_power": ANY_SIGN,
    }


def _is_whole(position: Position) -> bool:
    board, numbers = PIONEERS.state(position), PIONEERS.numbers(position.box)
    slots = [len(numbers.board_of(player.path).slots) for player in position.players]
    return (
        [deck.name for deck in board.decks] == list(DECK_WATER)
        and len(board.markers) <= len(numbers.power_slots)
        and len(board.upgrades) == len(slots)
        and all(max(own, default=-1) < n for own, n in zip(board.upgrades, slots, strict=True))
    )


_NUMBER_NOTES = {
    "pioneers": "Pioneers of New Earth: the Adventure board, then each Path's Upgrade board.",
    "pioneers.power_slots": "The Power of each slot, top first.",
    "pioneers.adventure_die": "Its six faces.",
    "pioneers.*.slots": 'Each takes a Resource, or "tug" for any of Titanium, Uranium and Gold.',
    "pioneers.*.sensor_price": "What the Sensor Upgrade costs, besides its Breakthrough.",
}

MODULE = Module(
    name=PIONEERS.name,
    numbers=NUMBERS,
    stand_ins=PATHS,
    number_notes=_NUMBER_NOTES,
    equip=_equip,
    revisions=(Revision(number=2, put_back=_force_the_rift),),
    steps=(
        rewards.AdvanceTimeTravel,
        venturing.RollForAdventure,
        venturing.ClearPowerSlots,
        rewards.RebuildMetropolis,
        rewards.FurtherAction,
        venturing.GoAdventuring,
        venturing.CommitToAdventure,
        venturing.PutAdventuresUnder,
        venturing.OfferBenefit,
        upgrading.UpgradePower,
        upgrading.UpgradeSensor,
        LoseBreakthrough,
    ),
    events=(
        rewards.TimeTravelled,
        venturing.AdventureBegun,
        venturing.AdventuresDrawn,
        venturing.AdventureRolled,
        venturing.BenefitChosen,
        upgrading.PowerUpgraded,
        upgrading.SensorInstalled,
    ),
    state=AdventureBoard,
    set_up=_set_up,
    conceal=all_public,
    rewrites={CleanUp: lambda step, actor: (venturing.ClearPowerSlots(), step)},
    rescore=_rescore,
    allowed_values=_allowed_values,
    is_whole=_is_whole,
)
