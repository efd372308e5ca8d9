"""Translating between Discord and the screens: requests come in, and messages go out."""
