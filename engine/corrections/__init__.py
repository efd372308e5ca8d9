"""The printed numbers that a host may correct, and laying corrections over ours."""
