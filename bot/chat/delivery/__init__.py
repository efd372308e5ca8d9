"""Sending what commits have left in the outbox."""
