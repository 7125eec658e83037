"""A review or a game as something to keep: JSON, a page, a GIF."""
