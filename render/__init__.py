"""Turns a view or events into pictures or words. Internal: nothing here is public API."""
