"""The rules of Anachrony. Pure: no I/O, clock, global randomness or sentences.

The names below are the public API, described in docs/engine.md. So is `engine.agents`; the
other submodules are internal.
"""

from engine.errors import IllegalMove, Unreadable
from engine.events import Event
from engine.game import Game, Preview, View
from engine.luck import Luck, ScriptedLuck
from engine.phases.scoring import Score
from engine.record import (
    MAX_RECORD_BYTES,
    Move,
    Participant,
    Record,
    Recorder,
    read_record,
    write_record,
)
from engine.state import Setup

__all__ = [
    "MAX_RECORD_BYTES",
    "Event",
    "Game",
    "IllegalMove",
    "Luck",
    "Move",
    "Participant",
    "Preview",
    "Record",
    "Recorder",
    "Score",
    "ScriptedLuck",
    "Setup",
    "Unreadable",
    "View",
    "read_record",
    "write_record",
]
