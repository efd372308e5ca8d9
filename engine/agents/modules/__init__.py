"""What the computers know about each module."""
