"""Laying out the table, and the choices that come before the first Era."""

from itertools import combinations
from typing import ClassVar

from engine.events import EndgameCardsLaid, EvacuationChosen, LeaderChosen
from engine.model.box import Box
from engine.model.goods import amount
from engine.model.luck import Luck
from engine.model.position import Position
from engine.model.state import Player, Setup, Stacks, State
from engine.model.steps import TABLE, Actor, Effect, Simultaneous
from engine.model.terms import ASSETS, BREAKTHROUGHS, PATHS, ROWS, SPOTS, WORKERS
from engine.rules import stacks
from engine.rules.actions.research import take_breakthrough
from engine.rules.phases.clean_up import BeginEra
from engine.rules.phases.preparation import reveal_superproject

ENDGAME_CARDS = 5
# Cards dealt to each player in the Endgame draft, by player count. Half of them are kept.
DRAFT_HAND = {2: 4, 3: 2, 4: 2}


def lay_out(setup: Setup, box: Box, luck: Luck) -> Position:
    """A new game's position, with the first steps on its stack and none of them run."""
    state = State(
        setup=setup,
        players=[],
        stacks={row: Stacks(None, box.rows[row]) for row in ROWS},
        recruit_pool=dict.fromkeys(WORKERS, 0),
        recruit_deck=tuple(range(len(box.recruit_cards))),
        mine_deck=tuple(range(len(box.mine_cards))),
        rolls={},
        sealed={},
        revision=box.revision,
    )
    position = Position(state, [], box, luck)
    position.begin("setup")
    for seat, path in enumerate(_deal_paths(position)):
        state.players.append(_new_player(box, path, seat))
        for _ in range(box.starts[path].random_breakthroughs):
            take_breakthrough(position, seat, position.draw("breakthrough", BREAKTHROUGHS))
        if not setup.choose_evacuation and seat not in box.automata:
            state.players[seat].evacuation = position.draw("evacuation", _evacuations(box, path))
    for row in ROWS:
        stacks.reveal_next(position, row)
    reveal_superproject(position)
    for module in box.modules:
        if module.set_up:
            module.set_up(position)
    position.follow(TABLE, DealEndgameCards(), ChooseLeader(), BeginEra())
    if setup.choose_evacuation:
        position.push(TABLE, ChooseEvacuation())
    return position


def _deal_paths(position: Position) -> list[str]:
    """Each seat's Path: the one that the setup names, or else a random one of the rest."""
    setup, automata = position.state.setup, position.box.automata
    left = [path for path in PATHS if path not in setup.paths]
    paths: list[str] = []
    for seat in range(setup.players):
        named = setup.paths[seat] if seat < len(setup.paths) else None
        if seat in automata:
            if named:
                raise ValueError(f"seat {seat} is the {automata[seat]}'s, and has no Path")
            paths.append(automata[seat])
        elif named:
            paths.append(named)
        else:
            dealt = position.draw("path", left)
            left.remove(dealt)
            paths.append(dealt)
    return paths


def _new_player(box: Box, path: str, seat: int) -> Player:
    start = box.starts[path]
    player = Player(
        path=path,
        stock={asset: amount(start.assets, asset) for asset in ASSETS},
        active={worker: amount(start.active, worker) for worker in WORKERS},
        tired={worker: amount(start.tired, worker) for worker in WORKERS},
        morale=box.boards[path].morale_start,
        spots=(None,) * len(SPOTS),
        warps={},
    )
    player.stock["water"] += box.turn_order_water[seat]
    return player


def _evacuations(box: Box, path: str) -> list[str]:
    return [side.id for side in box.evacuations.values() if side.path == path]


class ChooseEvacuation(Simultaneous[str], frozen=True):
    """Has all players choose a side of their Path board."""

    def options(self, position: Position, seat: int) -> dict[str, str]:
        sides = _evacuations(position.box, position.players[seat].path)
        return {f"evacuation:{side}": side for side in sides}

    def reveal(self, position: Position, choices: dict[int, str]) -> None:
        for seat, side in choices.items():
            position.players[seat].evacuation = side
            position.emit(EvacuationChosen(seat, side))


class DealEndgameCards(Effect, frozen=True):
    """Lays out the Endgame cards at random, or deals the hands for their draft."""

    def run(self, position: Position, actor: Actor) -> None:
        state = position.state
        deck = list(position.box.endgame_cards)
        if not state.setup.endgame_draft:
            _lay_endgame_cards(position, position.draw_several("endgame", deck, ENDGAME_CARDS))
            return
        size = DRAFT_HAND[len(state.players)]
        for seat in range(len(state.players)):
            hand = position.draw_several("endgame", deck, size, private_to=seat)
            state.hands += (tuple(sorted(hand)),)
            deck = [card for card in deck if card not in hand]
        position.push(TABLE, DraftEndgameCards())


class DraftEndgameCards(Simultaneous[tuple[str, ...]], frozen=True):
    """Has all players keep half of their hand of Endgame cards."""

    secret: ClassVar[bool] = True
    drafts: ClassVar[bool] = True

    def options(self, position: Position, seat: int) -> dict[str, tuple[str, ...]]:
        hand = position.state.hands[seat]
        return {f"draft:{'+'.join(kept)}": kept for kept in combinations(hand, len(hand) // 2)}

    def reveal(self, position: Position, choices: dict[int, tuple[str, ...]]) -> None:
        kept = tuple(card for choice in choices.values() for card in choice)
        dealt = [card for hand in position.state.hands for card in hand]
        undealt = [card for card in position.box.endgame_cards if card not in dealt]
        # With two or four players every card is dealt, so a rejected one fills the row.
        spare = undealt or sorted(card for card in dealt if card not in kept)
        position.state.hands = ()
        # A deck of its own: by the first one's order, seat 0's rejects would always come first.
        filling = position.draw_several("endgame_fill", spare, ENDGAME_CARDS - len(kept))
        _lay_endgame_cards(position, kept + filling)

    def put_back(self, position: Position) -> None:
        position.state.hands = ()
        position.stack[-1] = (DealEndgameCards(), TABLE)


def _lay_endgame_cards(position: Position, cards: tuple[str, ...]) -> None:
    position.state.endgame_cards = cards
    position.emit(EndgameCardsLaid(cards))


class ChooseLeader(Simultaneous[str], frozen=True):
    """Has all players choose one of their Path's Leaders."""

    def options(self, position: Position, seat: int) -> dict[str, str]:
        path = position.players[seat].path
        leaders = position.box.leaders.values()
        return {f"leader:{leader.id}": leader.id for leader in leaders if leader.path == path}

    def reveal(self, position: Position, choices: dict[int, str]) -> None:
        for seat, leader in choices.items():
            position.players[seat].leader = leader
            position.emit(LeaderChosen(seat, leader))
