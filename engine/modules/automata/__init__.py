"""What the solo opponents have in common. It is no module itself, and any of them may use it."""
