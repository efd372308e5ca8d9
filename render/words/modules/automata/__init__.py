"""The words that the solo opponents have in common. It is no module itself."""
