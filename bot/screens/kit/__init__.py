"""What screens are made of, and how their commands and buttons are declared."""
