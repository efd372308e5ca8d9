"""Rules of thumb against the Chronobot, whose turns end when the player passes."""

from typing import Any

from engine.agents.heuristics.rating import Rating
from engine.modules.chronobot.board import CHRONOBOT, SEAT
from engine.modules.chronobot.steps import FEWEST_TURNS

# What denying the Chronobot a turn is worth.
BOT_TURN = 1.0


class SoloRating(Rating):
    def rate(self, key: str, choice: Any) -> float:
        worth = super().rate(key, choice)
        if key == "pass" and self._passing_stops_it():
            return worth + BOT_TURN
        return worth

    def _passing_stops_it(self) -> bool:
        turns = CHRONOBOT.state(self.position).turns_this_era
        return turns >= FEWEST_TURNS and self.state.players[SEAT].exosuits > 0
