"""Rules of thumb for Doomsday: Experiments, the trackers, and when to expect the Impact."""

from functools import cached_property, lru_cache
from itertools import product
from statistics import fmean
from typing import Any, NamedTuple

from engine.agents.heuristics.outlook import AFTER_IMPACT
from engine.agents.heuristics.rating import Rating
from engine.model.goods import goods
from engine.model.steps import Actor, Step
from engine.model.terms import ERAS, WORKERS, Measure
from engine.modules.doomsday.board import (
    DOOMSDAY,
    TRACKER_OF,
    has_arrived,
    track_symbols,
    trackers_are_frozen,
)
from engine.modules.doomsday.experiments import EXPERIMENTS, Experiment, count
from engine.modules.doomsday.steps import ConductExperiment, in_focus, obstacle_to_claiming
from engine.rules.actions.evacuate import evacuation_vp, meets_condition
from engine.rules.phases.scoring import score_now

# What meeting the last condition of an Experiment that is within reach is worth.
QUALIFYING = 0.8


class Forecast(NamedTuple):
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
        moved = min(ERAS, max(era, tile + (net > 0) - (net < 0)))
        if moved == era:
            outcomes.append(_impact_after(era))
        else:
            later = forecast(era + 1, moved, symbols, dice)
            outcomes.append(Forecast(later.eras_left + 1, later.evacuation))
    return Forecast(*map(fmean, zip(*outcomes, strict=True)))


class DoomsdayRating(Rating):
    @cached_property
    def forecast(self) -> Forecast:
        position, state = self.position, self.state
        if state.after_impact:
            return Forecast(super()._eras_left(), 1)
        if has_arrived(position, "save_earth"):
            return Forecast(0, 0)
        if has_arrived(position, "seal_fate"):
            return _impact_after(state.era)
        dice = DOOMSDAY.numbers(position.box).trajectory_dice
        return forecast(state.era, state.impact_after_era, track_symbols(position), dice)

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
        if isinstance(step, ConductExperiment) and (card := in_focus(self.position, self.seat)):
            return self.experiment(card)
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
        card = EXPERIMENTS[name]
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
            needs = EXPERIMENTS[name].needs
            gaps = {what: max(0, n - count(self.position, actor, what)) for what, n in needs}
            if sum(gaps.values()) == 1:
                lacking.update(what for what, gap in gaps.items() if gap)
        return lacking

    def stake(self, what: Measure | str) -> float:
        return super().stake(what) + QUALIFYING * (what in self.lacking)

    def breakthrough(self, tile: str) -> float:
        icon = tile.partition("/")[2]
        return super().breakthrough(tile) + QUALIFYING * (f"{icon}_icon" in self.lacking)

    # The trackers.

    @cached_property
    def tracker_move(self) -> float:
        """An early Impact suits whoever is readier to evacuate, and an early end the leader."""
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
        return evacuation_vp(self.position, seat) if meets_condition(self.position, seat) else 0
