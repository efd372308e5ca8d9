"""Untangling the Timeline and adding up the points."""

from collections.abc import Sequence

from engine.model.measures import measure, owned
from engine.model.position import Position
from engine.model.score import Score
from engine.model.state import Player
from engine.model.terms import RESOURCES, SHAPES, WARP_TILES, WarpTile, shape_of
from engine.rules.actions.time_travel import WARP_GOODS
from engine.rules.holdings import can_pay, deduct

ANOMALY_VP = -3
UNPAID_WARP_VP = -2
ENDGAME_CARD_VP = 3
BREAKTHROUGH_SET_VP = 2


def retrieve_workers(player: Player) -> None:
    """Brings a player's busy Workers back, Active or Tired, except for those that die."""
    for placed in player.busy:
        if placed.worker and placed.fate != "dies":
            column = player.active if placed.fate == "active" else player.tired
            column[placed.worker] += 1
    player.busy = ()


def untangle(player: Player) -> tuple[WarpTile, ...]:
    """Repays every Warp tile that can be repaid, which is compulsory, and returns them."""
    payable = tuple(t for t in WARP_TILES if t in player.warps and can_pay(player, WARP_GOODS[t]))
    for tile in payable:
        deduct(player, WARP_GOODS[tile])
        del player.warps[tile]
    return payable


def score_now(position: Position) -> list[Score]:
    """The scores if the game ended now, after retrieving Workers and untangling."""
    final = position.copy(position.luck)
    for seat in final.choosers():
        retrieve_workers(final.players[seat])
        untangle(final.players[seat])
    won: list[list[str]] = [[] for _ in final.players]
    for card in final.state.endgame_cards:
        most = final.box.endgame_cards[card].most
        counts = [measure(final.box, player, most) for player in final.players]
        for seat, count in enumerate(counts):
            if count == max(counts):
                won[seat].append(card)
    scores = [_score(final, seat, tuple(cards)) for seat, cards in enumerate(won)]
    for module in final.box.modules:
        if module.rescore:
            scores = [module.rescore(final, seat, score) for seat, score in enumerate(scores)]
    return scores


def _score(position: Position, seat: int, cards_won: tuple[str, ...]) -> Score:
    box, player = position.box, position.players[seat]
    board, passives = position.board(seat), position.passives(seat)
    morale = board.morale_vp[player.morale - 1]
    shapes = [shape_of(tile) for tile in player.breakthroughs]
    return Score(
        buildings=sum(box.tiles[tile].vp for tile in owned(player, box.buildings)),
        superprojects=sum(
            box.tiles[tile].vp + passives.vp_per_superproject
            for tile in owned(player, box.superprojects)
        ),
        anomalies=len(player.anomalies) * (ANOMALY_VP + passives.vp_per_anomaly),
        time_travel=board.time_travel_vp[player.time_travel]
        + player.time_travel * passives.vp_per_time_travel,
        morale=max(0, morale) if passives.spared_low_morale else morale,
        breakthroughs=len(shapes) + BREAKTHROUGH_SET_VP * min(map(shapes.count, SHAPES)),
        vp_tokens=player.stock["vp"],
        warp_tiles=UNPAID_WARP_VP * len(player.warps),
        endgame_cards=ENDGAME_CARD_VP * len(cards_won),
        endgame_cards_won=cards_won,
        tie_break=(player.stock["water"], sum(player.stock[kind] for kind in RESOURCES)),
    )


def winners(scores: Sequence[Score]) -> tuple[int, ...]:
    """The seats with the highest total, after tie-breaks."""
    ranks = [(score.total, score.tie_break) for score in scores]
    return tuple(seat for seat, rank in enumerate(ranks) if rank == max(ranks))
