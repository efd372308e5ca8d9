"""Doing in Discord what a server's settings, wishes and leagues call for."""
