"""What Doomsday, Pioneers and Guardians add to the evaluation."""

from engine.agents.evaluation.terms import EXPECTED, Fact, Features, ladder
from engine.agents.modules.doomsday import forecast
from engine.model.position import Position
from engine.model.steps import Actor
from engine.model.terms import ERAS, TOP_MORALE
from engine.modules.doomsday.board import DOOMSDAY, TRACKER_OF, has_arrived, track_symbols
from engine.modules.doomsday.experiments import EXPERIMENTS, count
from engine.modules.doomsday.steps import obstacle_to_claiming
from engine.modules.pioneers.board import PIONEERS
from engine.modules.pioneers.venturing import adventures_of, exosuit_power, next_slot_power
from engine.rules.phases.scoring import ENDGAME_CARD_VP


def doomsday_eras_left(position: Position) -> float:
    """Before the Impact, which the trackers move or call off."""
    state = position.state
    if has_arrived(position, "save_earth"):
        return 0
    if has_arrived(position, "seal_fate"):
        return min(2, ERAS - state.era)
    dice = DOOMSDAY.numbers(position.box).trajectory_dice
    return forecast(state.era, state.impact_after_era, track_symbols(position), dice).eras_left


def module_facts(position: Position, seat: int, exosuits: int) -> list[Fact]:
    player, facts = position.players[seat], list[Fact]()
    if DOOMSDAY.in_play(position):
        facts += _doomsday_facts(position, seat, exosuits)
    if PIONEERS.in_play(position):
        cards = adventures_of(position, seat)
        bonus = sum(card.top_morale_vp for card in cards) * 0.6 ** (TOP_MORALE - player.morale)
        bonus += ENDGAME_CARD_VP * sum(card.extra_endgame_cards for card in cards)
        power, slot = exosuit_power(position, seat), next_slot_power(position)
        facts.append((pioneers, power, slot, len(player.installed), min(2, exosuits), bonus))
    if player.drones_owned:
        facts.append((guardians, player.drones_owned))
    return facts


def _doomsday_facts(position: Position, seat: int, exosuits: int) -> list[Fact]:
    player, board, actor = position.players[seat], DOOMSDAY.state(position), Actor(seat)
    steps = board.steps(TRACKER_OF[player.path])
    ahead = DOOMSDAY.numbers(position.box).vp_for(player.path)[steps : steps + 2]
    facts: list[Fact] = [(tracker, 0 if position.state.after_impact else sum(ahead))]
    for when, era in (("now", player.focus if exosuits else 0), ("next", position.state.era + 1)):
        if 0 < era <= len(board.experiments) and (name := board.experiments[era - 1]):
            card = EXPERIMENTS[name]
            gap = sum(max(0, n - count(position, actor, what)) for what, n in card.needs)
            claimable = not gap and obstacle_to_claiming(position, actor, card) is None
            facts.append((experiment, when, min(gap, 2), claimable))
    return facts


def tracker(vp_ahead: int) -> Features:
    yield "tracker:ahead", vp_ahead / 3


def experiment(when: str, gap: int, claimable: bool) -> Features:
    yield f"experiment:{when}:near", 1 - gap / 2
    yield f"experiment:{when}:claimable", claimable


def pioneers(power: int, slot: int, sensors: int, exosuits: int, bonus: float) -> Features:
    yield EXPECTED, bonus
    yield from ladder("power", power, 2, 4, 7, 10)
    yield from ladder("sensors", sensors, 1, 2)
    yield "power:now", exosuits * max(0, min(12, power + slot)) / 10


def guardians(owned: int) -> Features:
    yield from ladder("guardians", owned, 1, 2)
