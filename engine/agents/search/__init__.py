"""Searching a seat's own turn, and trying the best lines against the rest of the Era."""
