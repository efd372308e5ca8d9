"""The rules of Anachrony. Pure: no I/O, clock, global randomness or sentences.

The names below are the public API, described in docs/engine.md. Submodules are internal.
"""

from engine.errors import IllegalMove, Unreadable
from engine.events import Event
from engine.game import Game, Preview, View
from engine.luck import Luck, ScriptedLuck
from engine.phases.scoring import Score
from engine.state import Setup

__all__ = [
    "Event",
    "Game",
    "IllegalMove",
    "Luck",
    "Preview",
    "Score",
    "ScriptedLuck",
    "Setup",
    "Unreadable",
    "View",
]
