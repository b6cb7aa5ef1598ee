"""Watching a game or a search from above, with no display: in a notebook, a page or a GIF."""

from libjaeger.films.film import Film, watch

__all__ = ["Film", "watch"]
