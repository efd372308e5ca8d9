"""Voidfall in words: reading what people type, and telling the answers."""
