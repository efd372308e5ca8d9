"""The pictures that explain: the icon keys, the emoji and the entries of the rules."""
