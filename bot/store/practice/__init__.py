"""What is kept of a person's learning: their place in the tutorial, and their reviews."""
