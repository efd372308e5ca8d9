"""The rules of Anachrony. Pure: no I/O, clock, global randomness or sentences.

The names below are the public API, described in docs/engine.md. So are `engine.events`,
`engine.publishing.for_publication` and `engine.agents.AGENTS`; the other submodules are internal.
"""

from engine.events import Event
from engine.game import Game, Preview, View
from engine.model.errors import IllegalMove, Unreadable
from engine.model.luck import Luck, ScriptedLuck
from engine.model.score import Score
from engine.model.state import Setup
from engine.records.files import MAX_RECORD_BYTES, read_record, write_record
from engine.records.record import Move, Participant, Record, Recorder
from engine.records.reseeding import LaterSeed

__all__ = [
    "MAX_RECORD_BYTES",
    "Event",
    "Game",
    "IllegalMove",
    "LaterSeed",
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
