"""Seeded games over every kind of table, and what must hold throughout them."""
