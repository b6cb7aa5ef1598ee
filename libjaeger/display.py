"""How a notebook gets the picture of a labyrinth or a game, which know nothing of pictures."""

import functools


@functools.singledispatch
def as_picture(value: object) -> str | None:
    """SVG, or None for the plain repr. The writer of SVG registers what it can draw."""
    return None
