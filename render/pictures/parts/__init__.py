"""The parts that several pictures share, such as cards, spaces and Warp tiles."""
