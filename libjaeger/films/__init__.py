"""Watching a game or a search from above, with no display: in a notebook, a page or a GIF."""
