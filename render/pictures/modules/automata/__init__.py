"""What the solo opponents' pictures have in common. It is no module itself."""
