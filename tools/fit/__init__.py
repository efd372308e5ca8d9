"""Fits the computer players' evaluation by self-play. docs/computers.md says how to run it."""
