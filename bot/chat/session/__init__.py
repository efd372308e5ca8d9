"""Keeping the connection to Discord: the gateway, syncing, logs and stopping."""
