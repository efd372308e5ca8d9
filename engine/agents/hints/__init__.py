"""Explaining to a player why the computer likes a turn."""
