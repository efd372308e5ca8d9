"""Clean up, the Impact, and the step from one Era to the next or to the end."""

from engine.events import Collapsed, GameEnded, Impact, Untangled, WorkerDied
from engine.model.position import Position
from engine.model.steps import TABLE, Actor, Effect
from engine.model.terms import ERAS, EXOSUITS
from engine.rules.exosuits import working_slots
from engine.rules.phases.action_rounds import ActionRounds
from engine.rules.phases.paradox import ParadoxPhase
from engine.rules.phases.power_up import PowerUpPhase
from engine.rules.phases.preparation import Preparation
from engine.rules.phases.scoring import retrieve_workers, score_now, untangle, winners
from engine.rules.phases.warp import WarpPhase


class BeginEra(Effect, frozen=True):
    """Lines up the six phases of an Era."""

    def run(self, position: Position, actor: Actor) -> None:
        position.follow(
            TABLE,
            Preparation(),
            ParadoxPhase(),
            PowerUpPhase(),
            WarpPhase(),
            ActionRounds(),
            CleanUp(),
        )


class CleanUp(Effect, frozen=True):
    """The Clean up phase: Workers come back, Leaders act, and the Era draws to its end."""

    def run(self, position: Position, actor: Actor) -> None:
        state = position.state
        position.begin("clean_up")
        _flip_used_capital_tiles(position)
        for seat, player in enumerate(state.players):
            for placed in player.busy:
                if placed.worker and placed.fate == "dies":
                    position.emit(WorkerDied(seat, placed.worker, placed.space))
            retrieve_workers(player)
            player.used_free_actions = ()
            player.passed = False
        position.follow(TABLE, CheckImpact(), EndEra())
        for seat in reversed(state.turn_order()):
            if leader := state.players[seat].leader:
                position.push(Actor(seat), *position.box.leaders[leader].at_clean_up)


def _flip_used_capital_tiles(position: Position) -> None:
    state = position.state
    used = {placed.space for player in state.players for placed in player.busy}
    if flipped := tuple(space for space, _ in state.capital_tiles if space in used):
        state.collapsed += flipped
        position.emit(Collapsed(flipped, len(state.capital_tiles) - len(state.collapsed)))


class CheckImpact(Effect, frozen=True):
    """Brings the Impact if it is due after this Era."""

    def run(self, position: Position, actor: Actor) -> None:
        state, box = position.state, position.box
        if state.after_impact or state.era < state.impact_after_era:
            return
        state.after_impact = True
        for action, spaces in box.capital_spaces.items():
            pile = [tile.id for tile in box.capital_tiles.values() if tile.capital_action == action]
            tiles = position.draw_several("capital_tile", pile, len(spaces))
            state.capital_tiles += tuple(zip(sorted(spaces), tiles, strict=True))
        working = (len(working_slots(position, seat)) for seat in range(len(state.players)))
        position.emit(Impact(state.capital_tiles, tuple(EXOSUITS - count for count in working)))


class EndEra(Effect, frozen=True):
    """Moves on to the next Era, or ends the game."""

    def run(self, position: Position, actor: Actor) -> None:
        state = position.state
        capital_fell = state.after_impact and len(state.collapsed) == len(state.capital_tiles)
        if capital_fell or state.era == ERAS or is_cut_short(position):
            _end_game(position)
            return
        state.era += 1
        for player in state.players:
            player.exosuits = player.on_covered_slots = player.drones = 0
            player.focus = state.era
        position.push(TABLE, BeginEra())


def is_cut_short(position: Position) -> bool:
    """Whether a module makes this Era the last."""
    return any(module.ends_game and module.ends_game(position) for module in position.box.modules)


def _end_game(position: Position) -> None:
    position.begin("ended")
    for seat in position.choosers():
        player = position.players[seat]
        if player.warps:
            repaid = untangle(player)
            position.emit(Untangled(seat, repaid, tuple(sorted(player.warps))))
    scores = score_now(position)
    position.emit(GameEnded(tuple(score.total for score in scores), winners(scores)))
