"""Looking ahead for a player: their debts and odds, and moves made in advance."""
