"""A review in words."""
