"""Voidfall's combat and economy. It is another game, and shares no rule with Anachrony."""
