"""What a hint's reasons can be about in the base game. A module's manifest may add topics."""

from typing import Literal, get_args

# The parts of a position that the evaluation weighs. Each can speak for a turn or against it.
Factor = Literal[
    "score",
    "stock",
    "workers",
    "morale",
    "buildings",
    "warp_debt",
    "paradox",
    "evacuation",
    "superprojects",
    "endgame_cards",
    "actions_left",
    "modules",
]
# The last two can only speak for a turn.
BASE_TOPICS = (*get_args(Factor), "anomaly", "leader", "breakthrough", "first_player")
