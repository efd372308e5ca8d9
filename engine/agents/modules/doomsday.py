"""What the computer players know about Doomsday."""

from functools import cached_property, lru_cache
from itertools import product
from statistics import fmean
from typing import Any, NamedTuple

from engine.agents.evaluation.facts import ModuleReader
from engine.agents.evaluation.situation import Situation
from engine.agents.evaluation.terms import Fact, Features
from engine.agents.heuristics.outlook import AFTER_IMPACT
from engine.agents.heuristics.rating import Rating
from engine.agents.knowledge import ModuleKnowledge
from engine.model.goods import goods
from engine.model.position import Position
from engine.model.steps import Actor, Step
from engine.model.terms import ERAS, WORKERS, Measure
from engine.modules.doomsday.board import (
    DOOMSDAY,
    TRACKER_OF,
    has_arrived,
    track_symbols,
    trackers_are_frozen,
)
from engine.modules.doomsday.experiments import Experiment, count, experiment
from engine.modules.doomsday.steps import ConductExperiment, in_focus, obstacle_to_claiming
from engine.rules.actions.evacuate import evacuation_vp, meets_condition
from engine.rules.phases.scoring import score_now

# What meeting the last condition of an Experiment that is within reach is worth.
QUALIFYING = 0.8


class Forecast(NamedTuple):
    """How the game is expected to end."""

    eras_left: float
    # The chance that there will be an Era in which to evacuate.
    evacuation: float


def _impact_after(era: int) -> Forecast:
    return Forecast(min(AFTER_IMPACT, ERAS - era), era < ERAS)


@lru_cache(maxsize=1024)
def forecast(era: int, tile: int, symbols: int, dice: tuple[tuple[int, ...], ...]) -> Forecast:
    """What to expect with the Impact tile after Era `tile`, if the trackers stay as they are."""
    outcomes = []
    for faces in product(*dice):
        net = symbols + sum(faces)
        step = max(-1, min(1, net))
        moved = min(ERAS, max(era, tile + step))
        if moved == era:
            outcomes.append(_impact_after(era))
        else:
            later = forecast(era + 1, moved, symbols, dice)
            outcomes.append(Forecast(later.eras_left + 1, later.evacuation))
    return Forecast(*map(fmean, zip(*outcomes, strict=True)))


def _forecast_by_dice(position: Position) -> Forecast:
    state, dice = position.state, DOOMSDAY.numbers(position.box).trajectory_dice
    return forecast(state.era, state.impact_after_era, track_symbols(position), dice)


class DoomsdayRating(Rating):
    """Rules of thumb for Experiments, the trackers, and when to expect the Impact."""

    @cached_property
    def forecast(self) -> Forecast:
        position, state = self.position, self.state
        if state.after_impact:
            return Forecast(super()._eras_left(), 1)
        if has_arrived(position, "save_earth"):
            return Forecast(0, 0)
        if has_arrived(position, "seal_fate"):
            return _impact_after(state.era)
        return _forecast_by_dice(position)

    def _eras_left(self) -> float:
        return self.forecast.eras_left

    @cached_property
    def condition(self) -> tuple[Measure, int] | None:
        return super().condition if self.forecast.evacuation > 0.1 else None

    def _evacuation_stake(self, what: Measure | str) -> float:
        return super()._evacuation_stake(what) * self.forecast.evacuation

    def rate(self, key: str, choice: Any) -> float:
        return self.tracker_move if key.startswith("tracker:") else super().rate(key, choice)

    def step(self, step: Step, actor: Actor) -> float:
        if isinstance(step, ConductExperiment):
            card = in_focus(self.position, self.seat)
            return self.experiment(card) if card else 0
        return super().step(step, actor)

    # Experiments.

    def experiment(self, card: Experiment) -> float:
        worth = card.vp + self.stake(card.kind) + max(0, self.tracker_move)
        worth += self.change(card.pay, goods(paradox=card.paradoxes))
        if card.worker:
            kinds = WORKERS if card.worker == "any" else (card.worker,)
            worth += max(self.change(pay=((kind, 1),)) for kind in kinds)
        if card.breakthroughs:
            worth -= card.breakthroughs * min(map(self.parting_with, self.player.breakthroughs))
        return worth

    def focus(self, era: int, actor: Actor) -> float:
        shift = self._experiment_at(era) - self._experiment_at(self.player.focus)
        return super().focus(era, actor) + shift

    def _experiment_at(self, era: int) -> float:
        """How much better than an ordinary placement an Era's Experiment would be just now."""
        name = DOOMSDAY.state(self.position).experiments[era - 1]
        if not name or not self.player.exosuits:
            return 0
        card = experiment(self.position, name)
        if obstacle_to_claiming(self.position, Actor(self.seat, placed=False), card):
            return 0
        return max(0, self.experiment(card) - 1.5)

    @cached_property
    def lacking(self) -> set[str]:
        """What one more of would qualify the player for the Experiment in Focus, or the next."""
        laid, actor = DOOMSDAY.state(self.position).experiments, Actor(self.seat)
        coming = laid[self.state.era :] if self.eras_left > 0.5 else ()
        lacking: set[str] = set()
        for name in filter(None, (laid[self.player.focus - 1], *coming)):
            needs = experiment(self.position, name).needs
            gaps = {what: max(0, n - count(self.position, actor, what)) for what, n in needs}
            if sum(gaps.values()) == 1:
                lacking.update(what for what, gap in gaps.items() if gap)
        return lacking

    def stake(self, what: Measure | str) -> float:
        worth = super().stake(what)
        if what in self.lacking:
            worth += QUALIFYING
        return worth

    def breakthrough(self, tile: str) -> float:
        worth, icon = super().breakthrough(tile), tile.partition("/")[2]
        if f"{icon}_icon" in self.lacking:
            worth += QUALIFYING
        return worth

    # The trackers.

    @cached_property
    def tracker_move(self) -> float:
        """The worth of moving the player's tracker a step.

        An early Impact suits whoever is readier to evacuate, and an early end the leader.
        """
        if trackers_are_frozen(self.position):
            return 0
        tracker = TRACKER_OF[self.player.path]
        track = DOOMSDAY.numbers(self.position.box).vp_for(self.player.path)
        vp, *ahead = track[DOOMSDAY.state(self.position).steps(tracker) :]
        rivals = [seat for seat in range(len(self.state.players)) if seat != self.seat]
        readier = self._evacuation_now(self.seat) - max(map(self._evacuation_now, rivals))
        if ahead:
            haste = 0.04 * readier * (1 if tracker == "seal_fate" else -1)
            return vp + 0.2 + 0.15 * sum(ahead) * min(1, self.eras_left / 3) + haste
        if tracker == "seal_fate":
            return vp + 0.1 + 0.2 * readier
        scores = [score.total for score in score_now(self.position)]
        lead = scores[self.seat] + vp - max(scores[seat] for seat in rivals)
        return vp + 0.4 * (lead * min(1, self.eras_left) - readier * self.forecast.evacuation)

    def _evacuation_now(self, seat: int) -> int:
        if seat in self.position.box.automata:
            return 0
        return evacuation_vp(self.position, seat) if meets_condition(self.position, seat) else 0


class DoomsdayReader(ModuleReader):
    """Adds the trackers and the Experiments within reach to the evaluation."""

    def eras_left(self, position: Position) -> float | None:
        """Until the Impact the trackers decide, since they can move it or call it off."""
        state = position.state
        if state.after_impact:
            return None
        if has_arrived(position, "save_earth"):
            return 0
        if has_arrived(position, "seal_fate"):
            return min(2, ERAS - state.era)
        return _forecast_by_dice(position).eras_left

    def facts(self, now: Situation, eras_left: float) -> list[Fact]:
        position, player, actor = now.position, now.player, Actor(self.seat)
        board = DOOMSDAY.state(position)
        steps = board.steps(TRACKER_OF[player.path])
        ahead = DOOMSDAY.numbers(position.box).vp_for(player.path)[steps : steps + 2]
        facts: list[Fact] = [(tracker_features, 0 if position.state.after_impact else sum(ahead))]
        eras = {"now": player.focus} if now.exosuits else {}
        eras["next"] = position.state.era + 1
        for when, era in eras.items():
            if era <= len(board.experiments) and (name := board.experiments[era - 1]):
                card = experiment(position, name)
                gap = sum(max(0, n - count(position, actor, what)) for what, n in card.needs)
                claimable = not gap and obstacle_to_claiming(position, actor, card) is None
                facts.append((experiment_features, when, min(gap, 2), claimable))
        return facts


def tracker_features(vp_ahead: int) -> Features:
    yield "tracker:ahead", vp_ahead / 3


def experiment_features(when: str, gap: int, claimable: bool) -> Features:
    """An Experiment in Focus "now" or "next" Era, of whose conditions `gap` things are missing."""
    yield f"experiment:{when}:near", 1 - gap / 2
    yield f"experiment:{when}:claimable", claimable


KNOWLEDGE = ModuleKnowledge(
    name=DOOMSDAY.name,
    rating=DoomsdayRating,
    reader=DoomsdayReader,
    counts_icons=True,
    distinct_actions=("experiment",),
)
