"""Laying out and conducting Experiments, moving the trackers, and the moving Impact."""

from engine.events import Event, SeatEvent
from engine.model.goods import goods
from engine.model.manifest import with_item, without
from engine.model.position import Position
from engine.model.steps import TABLE, Actor, Decision, Effect, Step
from engine.model.terms import ERAS, Obstacle
from engine.modules.doomsday.board import (
    DOOMSDAY,
    TRACKER_OF,
    Tracker,
    has_arrived,
    is_planned,
    track_symbols,
    trackers_are_frozen,
)
from engine.modules.doomsday.experiments import Experiment, count, experiment
from engine.modules.pieces import LoseBreakthrough, can_spare_any_worker
from engine.rules.actions.construct import can_spare_worker
from engine.rules.effects import Gain, LoseWorker, pay_one_of
from engine.rules.holdings import after_rebate, can_pay, gain
from engine.rules.phases.clean_up import CheckImpact


class ExperimentLaid(Event, frozen=True):
    experiment: str
    # None for the face-up top of the Level 2 stack.
    era: int | None = None


class ExperimentClaimed(SeatEvent, frozen=True):
    experiment: str
    era: int


class TrackerMoved(SeatEvent, frozen=True):
    tracker: Tracker
    step: int
    at_end: bool


class TrajectoryRolled(Event, frozen=True):
    """The Trajectory dice were rolled, which may have moved the Impact tile."""

    # Each is plus symbols less minus symbols.
    dice: tuple[int, ...]
    track: int
    # The Era after which the Impact tile lay, and now lies.
    was: int
    now: int


class FateSealed(Event, frozen=True):
    """The Seal Fate tracker has arrived, so the Impact comes at once."""


class EarthSaved(Event, frozen=True):
    """The Save Earth tracker has arrived, so the game ends with no Impact."""


def turn_up_level_1(position: Position) -> None:
    """Turns up the next Era's Level 1 Experiment, unless all are face up."""
    board = DOOMSDAY.state(position)
    if len(board.experiments) < ERAS:
        card = position.draw("experiment_1", board.level_1)
        laid = (*board.experiments, card)
        DOOMSDAY.update(position, experiments=laid, level_1=without(board.level_1, card))
        position.emit(ExperimentLaid(card, len(laid)))


def _draw_level_2(position: Position) -> str | None:
    deck = DOOMSDAY.state(position).level_2
    card = position.draw("experiment_2", deck) if deck else None
    DOOMSDAY.update(position, level_2=without(deck, card))
    return card


def turn_up_next(position: Position) -> None:
    """Turns up the top of the Level 2 stack, for Planned Experiments."""
    card = _draw_level_2(position)
    DOOMSDAY.update(position, next_up=card)
    if card:
        position.emit(ExperimentLaid(card))


def _put(position: Position, era: int, card: str | None) -> None:
    """Lays a card on an Era, or with None leaves the Era empty."""
    experiments = DOOMSDAY.state(position).experiments
    DOOMSDAY.update(position, experiments=with_item(experiments, era - 1, card))
    if card:
        position.emit(ExperimentLaid(card, era))


class LayExperiments(Effect, frozen=True):
    """At Preparation, turns up the next Experiment and refills the claimed ones' places."""

    def run(self, position: Position, actor: Actor) -> None:
        turn_up_level_1(position)
        for era, card in enumerate(DOOMSDAY.state(position).experiments, start=1):
            if card is None and not is_planned(position):
                _put(position, era, _draw_level_2(position))


def in_focus(position: Position, seat: int) -> Experiment | None:
    """The Experiment on the Era that a player has in Focus, if one lies there face up."""
    face_up, era = DOOMSDAY.state(position).experiments, position.players[seat].focus
    card = face_up[era - 1] if era <= len(face_up) else None
    return experiment(position, card) if card else None


def obstacle_to_claiming(position: Position, actor: Actor, card: Experiment) -> Obstacle | None:
    player = position.players[actor.seat]
    if any(count(position, actor, what) < needed for what, needed in card.needs):
        return "card_condition_unmet"
    if card.worker == "any":
        has_worker = can_spare_any_worker(player, actor)
    else:
        has_worker = can_spare_worker(player, actor, card.worker)
    return None if has_worker and can_pay(player, after_rebate(card.pay, actor)) else "cannot_pay"


def claim(position: Position, seat: int, card: Experiment, era: int) -> None:
    """Takes an Experiment off its Era, and gives it to a seat."""
    position.players[seat].cards += (card.id,)
    position.emit(ExperimentClaimed(seat, card.id, era))
    _put(position, era, None)


def advance(position: Position, seat: int, tracker: Tracker) -> int:
    """Moves a tracker one step, and returns the step that it reaches."""
    step = DOOMSDAY.state(position).steps(tracker) + 1
    DOOMSDAY.update(position, **{tracker: step})
    position.emit(TrackerMoved(seat, tracker, step, has_arrived(position, tracker)))
    return step


class ConductExperiment(Effect, frozen=True):
    """The Experiment Action: claims the card in Focus, pays for it and scores it."""

    def obstacle(self, position: Position, actor: Actor) -> Obstacle | None:
        card = in_focus(position, actor.seat)
        return obstacle_to_claiming(position, actor, card) if card else "no_card"

    def run(self, position: Position, actor: Actor) -> None:
        player, card = position.players[actor.seat], in_focus(position, actor.seat)
        assert card
        claim(position, actor.seat, card, player.focus)
        steps: list[Step] = [pay_one_of(after_rebate(card.pay, actor))]
        if card.worker:
            steps.append(LoseWorker(None if card.worker == "any" else card.worker))
        steps += [LoseBreakthrough()] * card.breakthroughs
        steps += [Gain(goods(paradox=card.paradoxes)), Gain(goods(vp=card.vp)), MoveTracker()]
        if is_planned(position):
            # Last, so that nothing is revealed until the player has made every choice.
            steps.append(ReplaceExperiment(player.focus))
        position.follow(Actor(actor.seat), *steps)


class ReplaceExperiment(Effect, frozen=True):
    """With Planned Experiments, moves the face-up Level 2 card to an emptied Era."""

    era: int

    def run(self, position: Position, actor: Actor) -> None:
        _put(position, self.era, DOOMSDAY.state(position).next_up)
        turn_up_next(position)


class MoveTracker(Decision[Tracker], frozen=True):
    """Offers a step on the track of the player's Path."""

    def options(self, position: Position, actor: Actor) -> dict[str, Tracker]:
        tracker = TRACKER_OF[position.players[actor.seat].path]
        return {} if trackers_are_frozen(position) else {f"tracker:{tracker}": tracker}

    def choose(self, position: Position, actor: Actor, choice: Tracker) -> None:
        step = advance(position, actor.seat, choice)
        track = DOOMSDAY.numbers(position.box).vp_for(position.players[actor.seat].path)
        gain(position, actor.seat, goods(vp=track[step - 1]))

    def may_skip(self) -> bool:
        return True


def earth_is_saved(position: Position) -> bool:
    return has_arrived(position, "save_earth")


def fate_is_sealed(position: Position) -> bool:
    return has_arrived(position, "seal_fate")


def impact_after(position: Position, symbols: int) -> int:
    """The Era after which this total of symbols puts the Impact tile.

    Contested: it may lie anywhere from the present Era to the last.
    """
    state = position.state
    era = state.impact_after_era
    if symbols > 0:
        era += 1
    elif symbols < 0:
        era -= 1
    return min(ERAS, max(state.era, era))


class CheckTrajectory(Effect, frozen=True):
    """At Clean up, settles where the Impact tile lies before the Impact is checked."""

    def run(self, position: Position, actor: Actor) -> None:
        state = position.state
        if state.after_impact:
            return
        if earth_is_saved(position):
            position.emit(EarthSaved())
            return
        if fate_is_sealed(position):
            state.impact_after_era = state.era
            position.emit(FateSealed())
        else:
            dice = DOOMSDAY.numbers(position.box).trajectory_dice
            rolled = tuple(
                position.roll(f"trajectory_die_{number}", TABLE.seat, faces)
                for number, faces in enumerate(dice, start=1)
            )
            track, was = track_symbols(position), state.impact_after_era
            state.impact_after_era = impact_after(position, sum(rolled) + track)
            position.emit(TrajectoryRolled(rolled, track, was, state.impact_after_era))
        position.push(TABLE, CheckImpact())
