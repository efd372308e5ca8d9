"""Pioneers of New Earth: Adventures, and upgrading the Exosuits for them."""

from typing import TYPE_CHECKING

from msgspec.structs import replace

from engine.components.shorthand import ENGINEER, SCIENTIST, free, worker
from engine.model.goods import bundle, goods
from engine.model.kinds import Action, EndgameCard, Space
from engine.model.manifest import Module, all_public
from engine.model.position import Position
from engine.model.score import Score
from engine.model.terms import PATHS, TOP_MORALE, WORKERS
from engine.modules.pioneers.adventures import ADVENTURES
from engine.modules.pioneers.board import DECK_WATER, NUMBERS, PIONEERS, AdventureBoard, Deck
from engine.modules.pioneers.upgrading import UpgradePower, UpgradeSensor
from engine.modules.pioneers.venturing import ClearPowerSlots, GoAdventuring, adventures_of
from engine.rules.phases.clean_up import CleanUp
from engine.rules.phases.scoring import ENDGAME_CARD_VP

if TYPE_CHECKING:
    from engine.model.box import Box

_POWER_UPGRADES: dict[str, Action] = {
    "harmony": worker(UpgradePower()),
    "dominance": worker(UpgradePower(), only=ENGINEER),
    "progress": worker(UpgradePower()),
    "salvation": free(UpgradePower(), pay=goods(water=1)),
}


def _equip(box: "Box") -> None:
    box.spaces["adventure"] = Space("adventure", "adventure", worker(GoAdventuring()), pool=True)
    box.cards |= {card.id: card for card in ADVENTURES}
    box.endgame_cards["most_adventures"] = EndgameCard("most_adventures", most="adventures")
    for path in PATHS:
        price = bundle(PIONEERS.numbers(box).board_of(path).sensor_price)
        sensor = worker(
            UpgradeSensor(), pay=price, only=WORKERS if path == "salvation" else SCIENTIST
        )
        upgrades = (("power_upgrade", _POWER_UPGRADES[path]), ("sensor_upgrade", sensor))
        box.boards[path] = replace(box.boards[path], actions=box.boards[path].actions + upgrades)


def _set_up(position: Position) -> None:
    decks = tuple(
        Deck(name, tuple(card.id for card in ADVENTURES if card.deck == name))
        for name in DECK_WATER
    )
    PIONEERS.keep(position, AdventureBoard(decks, ((),) * len(position.players)))


def _rescore(position: Position, seat: int, score: Score) -> Score:
    cards = adventures_of(position, seat)
    at_top = position.players[seat].morale == TOP_MORALE
    missed = len(position.state.endgame_cards) - len(score.endgame_cards_won)
    granted = min(missed, sum(card.extra_endgame_cards for card in cards))
    return replace(
        score,
        morale=score.morale + at_top * sum(card.top_morale_vp for card in cards),
        endgame_cards=score.endgame_cards + ENDGAME_CARD_VP * granted,
    )


MODULE = Module(
    name=PIONEERS.name,
    numbers=NUMBERS,
    stand_ins=PATHS,
    equip=_equip,
    state=AdventureBoard,
    set_up=_set_up,
    conceal=all_public,
    rewrites={CleanUp: lambda step, actor: (ClearPowerSlots(), step)},
    rescore=_rescore,
)
