"""The rules of the base game, as steps, and the loop that runs them."""
