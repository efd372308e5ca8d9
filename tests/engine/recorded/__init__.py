"""Replaying games that an independent implementation played. Their README gives the format."""
