"""Reads time zones, dates and durations as people type them, or refuses with an example.

A `read_` function takes typed text. A `parse_` function takes plain words, which are that text in
the one spelling of `vocabulary`.
"""

from bot.times.duration import read_duration
from bot.times.quiet import read_quiet_hours
from bot.times.text import NotUnderstood
from bot.times.until import read_until
from bot.times.zone_rules import zone_of
from bot.times.zones import read_zone, suggest_zones

__all__ = [
    "NotUnderstood",
    "read_duration",
    "read_quiet_hours",
    "read_until",
    "read_zone",
    "suggest_zones",
    "zone_of",
]
