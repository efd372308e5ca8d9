"""The components, as data that can be checked against the box."""
