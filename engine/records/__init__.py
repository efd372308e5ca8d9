"""Game records: writing them, reading them, and checking that they can be trusted."""
