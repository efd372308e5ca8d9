"""Putting a backup in the place of the database, and noticing that somebody has."""
