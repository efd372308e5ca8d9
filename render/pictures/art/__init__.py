"""Scenery, which knows nothing of a game: skies, the Capital, the Paths' banners and homes."""
